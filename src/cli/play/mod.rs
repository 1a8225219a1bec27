//! `storytable play`: a game in the terminal, against or with bots.

mod asking;
mod host;
mod menu;
mod session;

use super::board::{Board, Caption, Picture};
use super::house_rules::{HouseRules, read_bots};
use super::{CommandError, files, screen};
use crate::bots::Bot;
use crate::engine::{Fault, Header, MAX_SEATS, Playthrough, Random, Seat};
use crate::games::with_game;
use crate::table::{Entry, Occupant, Player, Seating};
use host::{Host, token};
use rand::SeedableRng;
use rand::rngs::StdRng;
use screen::Screen;
use session::Session;
use std::path::PathBuf;
use std::time::Duration;

#[derive(clap::Args)]
pub struct Args {
    /// golden-ticket or wicked
    game: String,
    /// How many people share this terminal; they take the first seats [default: 1; with --resume, as in the record]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u8).range(0..=MAX_SEATS as i64))]
    people: Option<u8>,
    /// A bot for each other seat: random, casual, strong or expert [default: casual, as many as it takes]
    #[arg(long, value_name = "A,B,…", value_delimiter = ',')]
    bots: Vec<String>,
    #[command(flatten)]
    rules: HouseRules,
    /// The same seed and the same choices give the same game [default: a new one each time]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
    /// Save the game's record to this file as it goes
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Go on from where this record stops
    #[arg(long, value_name = "FILE", conflicts_with_all = ["characters", "edition", "options"])]
    resume: Option<PathBuf>,
    /// A bot's pause on a terminal, in milliseconds
    #[arg(long, value_name = "MS", default_value_t = 400, allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u16).range(0..=10_000))]
    pace: u16,
}

pub fn run(args: Args) -> Result<(), CommandError> {
    with_game!(&args.game, G => play::<G>(&args))?
}

fn play<G: Board>(args: &Args) -> Result<(), CommandError> {
    let seed = args.seed.unwrap_or_else(|| rand::random::<u32>().into());
    let mut luck = Random::seeded(seed);
    let (game, players, names) = match &args.resume {
        Some(path) => {
            let record = files::read_record(path)?;
            let game = Playthrough::<G>::replay(&record).map_err(|fault| CommandError::in_file(path, fault))?;
            let players = args.players_in::<G>(&record.header)?;
            (game, players, record.header.names)
        }
        None => {
            let mut setup = args.rules.setup::<G>()?;
            let players = args.players::<G>(1, setup.characters.len())?;
            if setup.characters.is_empty() {
                setup.characters = draw_cast(G::characters(&setup.edition::<G>()?), players.len(), &mut luck)?;
            }
            (Playthrough::<G>::begin(&setup, &mut luck)?, players, None)
        }
    };
    let screen = Screen::new(Duration::from_millis(args.pace.into()));
    let occupant = |(seat, bot): (Seat, Option<Bot>)| {
        let person = Player::Person { token: token(seat).hash(), stand_in: None };
        let player = bot.map_or(person, |bot| Player::Bot(bot.to_string()));
        let name = names.as_ref().map(|names: &Vec<String>| names[seat.index()].clone());
        Occupant {
            name: name.filter(|name| !name.is_empty()),
            ..Occupant::new(&game.setup().characters[seat.index()], player)
        }
    };
    let seats = Seat::all(game.rules().players()).zip(players).map(occupant).collect();
    let seating = Seating::new(&game, seats, token(Seat(0)).hash())?;
    let opening = Entry::Opening { seating: seating.clone().into(), record: game.record().to_string() };
    let host = Host::new(opening, seating.people(), StdRng::seed_from_u64(seed));
    Session::<G>::new(host, screen, args.record.clone())?.play(seed)
}

impl Args {
    /// The players of a game that is resumed. People go back to their own seats first, and bots keep their strength.
    fn players_in<G: Board>(&self, header: &Header) -> Result<Vec<Option<Bot>>, Fault> {
        let people = header.people().unwrap_or_default();
        let players = self.players::<G>(people.len().max(1), header.setup.characters.len())?;
        let mut seats = Vec::from_iter(Seat::all(players.len() as u8));
        seats.sort_by_key(|seat| !people.contains(seat));
        let recorded = |seat: Seat| header.players.as_ref()?[seat.index()].parse().ok();
        let mut seated = vec![None; players.len()];
        for (seat, bot) in seats.into_iter().zip(players) {
            seated[seat.index()] = bot.map(|bot| recorded(seat).filter(|_| self.bots.is_empty()).unwrap_or(bot));
        }
        Ok(seated)
    }

    /// By seat, the bot or none for a person. `characters` is 0 when they are yet to be drawn.
    fn players<G: Board>(&self, usual_people: usize, characters: usize) -> Result<Vec<Option<Bot>>, Fault> {
        let people = self.people.map_or(usual_people, usize::from);
        let (fewest, most) = G::PLAYERS.into_inner();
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
