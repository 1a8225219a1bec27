//! Work that takes a while, which a host does wherever it holds nothing up.

/// What sort of work a job is. A host keeps the slower sorts from delaying the quicker.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Work {
    /// No slower than a move.
    Trivial,
    /// Going through a file, a record, a log or a puzzle's lines.
    Reading,
    /// A bot's move.
    StrongSearch,
    ExpertSearch,
    /// Searches that someone has asked for: a hint, a review or a par.
    Coaching,
}

impl Work {
    /// Whether it needs the bots' networks.
    pub fn searches(self) -> bool {
        !matches!(self, Work::Trivial | Work::Reading)
    }
}

pub struct Job<T> {
    pub work: Work,
    run: Box<dyn FnOnce() -> T + Send>,
}

impl<T> Job<T> {
    pub fn new(work: Work, run: impl FnOnce() -> T + Send + 'static) -> Self {
        Job { work, run: Box::new(run) }
    }

    pub fn run(self) -> T {
        (self.run)()
    }
}
