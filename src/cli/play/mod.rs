//! `storytable play`: a game in the terminal, against or with bots.

mod asking;
mod golden_ticket;
mod menu;
mod screen;
mod sitting;
mod wicked;

use super::house_rules::{HouseRules, read_bots};
use super::roster::{BoardTask, with_board};
use super::rules::Inventory;
use super::{Failure, files};
use crate::bots::{Bot, Coached};
use crate::engine::{Catalog, Fault, MAX_SEATS, Playthrough, Random, Seat};
use screen::Screen;
use sitting::Sitting;
use std::path::PathBuf;
use std::time::Duration;

#[derive(clap::Args)]
pub struct Args {
    /// golden-ticket or wicked
    game: String,
    /// How many people share this terminal; they take the first seats
    #[arg(long, value_name = "N", default_value_t = 1, allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u8).range(0..=MAX_SEATS as i64))]
    people: u8,
    /// A bot for each other seat: random, casual, strong or expert [default: casual, as many as it takes]
    #[arg(long, value_name = "A,B,…", value_delimiter = ',')]
    bots: Vec<String>,
    #[command(flatten)]
    rules: HouseRules,
    /// The same seed and the same choices give the same game [default: a new one each time]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
    /// Save the game's record to this file as it goes
    #[arg(long, value_name = "FILE", visible_alias = "save")]
    record: Option<PathBuf>,
    /// Go on from where this record stops
    #[arg(long, value_name = "FILE", conflicts_with_all = ["characters", "edition", "options"])]
    resume: Option<PathBuf>,
    /// A bot's pause on a terminal, in milliseconds
    #[arg(long, value_name = "MS", default_value_t = 400, allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u16).range(0..=10_000))]
    pace: u16,
}

/// A game that can be drawn in a terminal.
pub trait Board: Coached + Inventory {
    /// The table, in lines of at most [`screen::WIDTH`] columns.
    fn draw(picture: &Picture<Self>) -> Vec<String>;

    /// What to call a spot in a menu and what to say beside it, if the game has anything better than a move's label.
    fn caption(picture: &Picture<Self>, spot: &str) -> Option<Caption>;
}

/// All that a board is drawn from. None of it is hidden from the viewer.
pub struct Picture<'a, G: Board> {
    catalog: &'a Catalog<G::Pieces>,
    scene: &'a G::Scene,
    /// The kind of prompt.
    asking: &'a str,
    names: &'a [String],
    you: Option<Seat>,
}

pub struct Caption {
    name: String,
    note: String,
}

pub fn run(args: Args) -> Result<(), Failure> {
    with_board(&args.game, &args)
}

impl BoardTask for &Args {
    fn run<G: Board>(self) -> Result<(), Failure> {
        let seed = self.seed.unwrap_or_else(|| rand::random::<u32>().into());
        let mut luck = Random::seeded(seed);
        let (game, players, names) = match &self.resume {
            Some(path) => {
                let record = files::read_record(path)?;
                let game = Playthrough::<G>::replay(&record).map_err(|fault| Failure::in_file(path, fault))?;
                let players = self.players::<G>(record.header.setup.characters.len())?;
                (game, players, record.header.names)
            }
            None => {
                let mut setup = self.rules.setup::<G>()?;
                let players = self.players::<G>(setup.characters.len())?;
                if setup.characters.is_empty() {
                    setup.characters = draw_cast(G::characters(&setup.edition::<G>()?), players.len(), &mut luck)?;
                }
                (Playthrough::<G>::begin(&setup, &mut luck)?, players, None)
            }
        };
        let screen = Screen::new(Duration::from_millis(self.pace.into()));
        Sitting::new(game, players, names, luck, screen, self.record.clone())?.play(seed)
    }
}

impl Args {
    /// By seat, the bot or none for a person. `characters` is 0 when they are yet to be drawn.
    fn players<G: Board>(&self, characters: usize) -> Result<Vec<Option<Bot>>, Fault> {
        let (people, (fewest, most)) = (usize::from(self.people), G::PLAYERS.into_inner());
        let mut bots = read_bots(&self.bots)?;
        if bots.is_empty() {
            bots = vec![Bot::Casual; characters.max(fewest).saturating_sub(people)];
        }
        let seats = people + bots.len();
        if !G::PLAYERS.contains(&seats) {
            let cause = format!("{} takes {fewest} to {most} players, but --people and --bots make {seats}", G::ID);
            return Err(Fault::new(cause));
        } else if characters > 0 && characters != seats {
            let cause = format!("--people and --bots make {seats} players, so it takes {seats}, not {characters}");
            return Err(Fault::at("characters", cause));
        }
        Ok(std::iter::repeat_n(None, people).chain(bots.into_iter().map(Some)).collect())
    }
}

fn draw_cast(mut known: Vec<&str>, players: usize, luck: &mut Random) -> Result<Vec<String>, Fault> {
    if known.len() < players {
        return Err(Fault::new(format!("the edition has characters for only {} players, not {players}", known.len())));
    }
    Ok((0..players).map(|_| known.swap_remove(luck.below(known.len())).into()).collect())
}
