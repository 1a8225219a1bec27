// Generated from the Rust types by `UPDATE_WIRE=1 cargo test --lib wire`.

import type { Words } from '../words/message';

/**
 * Everything about a game and its edition that play does not change.
 */
export type Catalog<P> = { 
/**
 * The game's id.
 */
game: string, 
/**
 * The game's name.
 */
title: Words, 
/**
 * The edition's name.
 */
edition: string, 
/**
 * In a table's catalogue or a replay's, whether its edition is the built-in one. Another may have kept that one's name.
 */
built_in?: boolean, 
/**
 * For any edition but the built-in one, what follows `/box#` in a link to it.
 */
link?: string, 
/**
 * The fewest and the most players.
 */
players: [number, number], 
/**
 * Who can be played.
 */
characters: Array<Character>, 
/**
 * How people decide who starts.
 */
ritual: Words, 
/**
 * A sentence on which values are not known to match the printed game, if any.
 */
stand_ins: Words | null, 
/**
 * How to play.
 */
manual: Array<Section>, 
/**
 * Our answers where the published rules are silent.
 */
rulings: Array<Words>, 
/**
 * Advice for a first game, by the kind of prompt.
 */
tips: { [key in string]: Words }, 
/**
 * What a seat may always accept or always turn down, in words, by the kind of prompt.
 */
standing_answers: { [key in string]: Words }, 
/**
 * The cards, spaces and the like.
 */
pieces: P, };

/**
 * What most of a change in prospects came from.
 */
export type Cause = "choice" | "rivals" | "luck";

/**
 * Someone to play as.
 */
export type Character = { 
/**
 * The id in records.
 */
id: string, 
/**
 * The short name.
 */
name: string, 
/**
 * What is special about them.
 */
ability: Words, };

/**
 * An edition, and what the engine makes of it.
 */
export type Checked<E, P> = { 
/**
 * As records and requests carry it.
 */
edition: E, 
/**
 * As a file.
 */
toml: string, 
/**
 * Its deck, or its stories, as a spreadsheet's rows.
 */
csv: string, 
/**
 * Empty if it can be played.
 */
faults: Array<FieldFault>, 
/**
 * What is legal, and surely a slip.
 */
warnings: Array<FieldFault>, totals: Array<Total>, 
/**
 * Present if it can be played.
 */
catalog: Catalog<P> | null, };

export type Child = { character: string, space: Space, money: number, allowance: number, bars: number, tickets: number, 
/**
 * The chance that these bars hold a ticket, from 0 to 1.
 */
odds: number, hand_size: number, mat: { [key in string]: number }, };

/**
 * A legal move, with its parts and words.
 */
export type Choice = { 
/**
 * The move in notation.
 */
move: string, 
/**
 * The spots to tap, in order.
 */
path: Array<string>, 
/**
 * The move in words.
 */
label: Words, 
/**
 * What it would do.
 */
forecast: Forecast, 
/**
 * What follows it.
 */
then: Then, 
/**
 * Present on the one choice, if any, that a page can spare a person the trouble of.
 */
ready?: Ready, };

/**
 * The answer to a preview.
 */
export type Choices<S> = { version: Version, can_undo: boolean, 
/**
 * The table as it would be.
 */
view: S, 
/**
 * Whether the prompt would be put to this seat.
 */
asked: boolean, 
/**
 * What would be asked.
 */
prompt: Prompt, 
/**
 * What the seat could do.
 */
choices: Array<Choice>, 
/**
 * What it could not, and why.
 */
obstacles: Array<Obstacle>, };

export type Collection = { 
/**
 * None for a set of only Wilds.
 */
story: string | null, cards: number, wilds: number, 
/**
 * The magic that trading it now would earn, colour included; none until its first box.
 */
worth: number | null, 
/**
 * Its next box, colour included.
 */
next: RewardBox | null, own_color: boolean, };

/**
 * A new table, as its creator is told of it.
 */
export type Created = { id: TableId, 
/**
 * By seat; only a `here` seat has one.
 */
tokens: Array<Token | null>, 
/**
 * The first of `tokens`, or else a token with no seat.
 */
host: Token, };

export type Daily = { 
/**
 * Such as `2026-12-27`.
 */
date: string, 
/**
 * The score that `strong` makes in the person's seat.
 */
par: number, 
/**
 * How many of the day's deals were passed over because `strong` lost them, if any were.
 */
redeals?: number, };

/**
 * A sort of effect, as a menu offers it.
 */
export type EffectFace = { 
/**
 * Its word in an edition.
 */
word: string, 
/**
 * The heading that it comes under.
 */
group: Words, 
/**
 * What it does, with `…` for its amount, for the editor.
 */
text: Words, 
/**
 * The same, for an amount of 1.
 */
once: Words, 
/**
 * Whether an amount follows its word.
 */
counted: boolean, 
/**
 * Whether a bonus may have it.
 */
for_bonuses: boolean, };

export type Emote = "cheer" | "laugh" | "wow" | "oops" | "think" | "thanks";

export type Emoted = { seat: Seat, id: Emote, };

export type Experiment = { edition: unknown, 
/**
 * Side A of a comparison, of which `edition` is side B.
 */
against?: unknown, options?: Record<string, unknown>, 
/**
 * In place of a report on the edition as it is, a search for values that meet an aim.
 */
tune?: TuneRequest, players: Array<number>, bot: string, games: number, seconds?: number, seed?: number, viewer: string, };

/**
 * A card's type, which matters when sweeping.
 */
export type Family = "sweet" | "rowdy" | "mystery";

export type FieldFault = { 
/**
 * Such as `story[2].count`.
 */
path: string, cause: string, };

/**
 * What a move would do.
 */
export type Forecast = { 
/**
 * In a few words, such as "+2 bars, −$3"; empty when the label says it all.
 */
gist: Words, 
/**
 * Whether the move gains nothing.
 */
idle: boolean, 
/**
 * A danger that the player should confirm first.
 */
warning: Words | null, };

/**
 * The game after one step. Whoever has the record knows every card, so nothing is narrowed.
 */
export type Frame<S> = { 
/**
 * Whose view it is: the seat to act, or the last that did.
 */
seat: Seat, to_act: Seat | null, winners: Array<Seat> | null, prompt: Prompt, view: S, events: Array<Told>, };

/**
 * A move to make, and why.
 */
export type Hint = { move: string, seat: Seat, bot: string, 
/**
 * The spots to tap, in order.
 */
path: Array<string>, label: Words, forecast: Forecast, 
/**
 * The reason, in a sentence.
 */
why: Words, 
/**
 * The move and the reason, together.
 */
text: Words, };

/**
 * One line of the answer. The last is a report or an error.
 */
export type LabNews = { "played": number } | { "report": LabReport } | { "error": string };

export type LabReport = { 
/**
 * Fewer than were asked for, if time ran out.
 */
played: number, html: string, csv: string, results: unknown, };

/**
 * How other devices reach this server.
 */
export type LanStatus = { 
/**
 * Whether this caller may open the server to the network, or choose its address.
 */
can_open: boolean, 
/**
 * Whether it listens beyond this computer.
 */
open: boolean, 
/**
 * The addresses to choose from, best first. A caller who may not choose gets only the chosen one.
 */
urls: Array<string>, chosen: string | null, 
/**
 * Where it is set, invitations use it in place of `chosen`.
 */
public_url: string | null, };

export type Level = { id: string, name: Words, wizard_start: number, };

export type Mistake = { 
/**
 * The number of moves made before it.
 */
step: number, 
/**
 * The move that was made, in a sentence.
 */
played: Words, 
/**
 * The better move and the reason, in a sentence.
 */
better: Words, 
/**
 * The two moves in notation.
 */
moves: [string, string], 
/**
 * The spots that are tapped for each of them.
 */
paths: [Array<string>, Array<string>], cost: number, 
/**
 * The prospects that it gave up.
 */
chance: number, 
/**
 * Every move that there was, for another go.
 */
tries: Array<Try>, };

/**
 * Things of one sort that travel from one spot to another.
 */
export type Motion = { 
/**
 * `card`, or one of the game's tokens.
 */
thing: string, 
/**
 * The card's id, if the viewer sees its face.
 */
id: string | null, 
/**
 * How many.
 */
count: number, 
/**
 * Where from.
 */
from: string, 
/**
 * Where to.
 */
to: string, };

export type NewSeat = { 
/**
 * May be left out for an `invited` seat, or with `record`.
 */
character?: string, 
/**
 * `here`, `invited` or a bot's name.
 */
player: string, name?: string, 
/**
 * `false` turns hints off for this seat.
 */
hints?: boolean, };

export type NewTable = { 
/**
 * May be left out with `record`.
 */
game?: string, 
/**
 * Needed, except with `daily` or `gathering`.
 */
seats?: Array<NewSeat>, options?: Record<string, unknown>, 
/**
 * As JSON, or as the text of an edition file.
 */
edition?: unknown, 
/**
 * A bot's pause in milliseconds, up to 600,000; 0 also removes every other wait. The default is 1000.
 */
pace?: number, 
/**
 * `false` turns hints off.
 */
hints?: boolean, 
/**
 * A record's text, from whose end play goes on.
 */
record?: string, 
/**
 * `true` for a game over days.
 */
slow?: boolean, 
/**
 * `true` for a waiting room in which whoever comes plays. `seats` are those who are there already, if any.
 */
gathering?: boolean, 
/**
 * A date, such as `2026-12-27`, for that day's deal. It brings its own seats and rules.
 */
daily?: string, };

/**
 * Something that cannot be done now.
 */
export type Obstacle = { 
/**
 * The spots that a player would tap to try it.
 */
path: Array<string>, 
/**
 * Why not, in a sentence.
 */
reason: Words, };

export type Offer = { 
/**
 * Whether a visit could be used.
 */
open: boolean, 
/**
 * What it gives, or else what it needs.
 */
gist: Words, };

export type Oz = { turn: Seat, first: Seat, plays_left: number, track: number, wizard_start: number, magic: number, 
/**
 * How many chapters are complete.
 */
chapter: number, 
/**
 * What the next one costs.
 */
cost: number | null, pardons: number, hand: { [key in string]: number }, 
/**
 * For each story in the hand, the seats with a set of it.
 */
collectors: { [key in string]: Array<Seat> }, city: { [key in string]: number }, draw: { [key in string]: number }, discard: { [key in string]: number }, wizard_deck: { [key in string]: number }, 
/**
 * While a bonus is being chosen: what each would do now.
 */
bonuses: Array<Forecast>, 
/**
 * While a card or a bonus is being played by hand: what it says.
 */
by_hand: Words | null, players: Array<Student>, };

export type OzPieces = { 
/**
 * The Wild is last, and has no boxes.
 */
stories: Array<StoryFace>, wizard: Array<WizardFace>, introduction: Words, 
/**
 * The chapters, by the number of players.
 */
books: { [key in number]: Array<Page> }, 
/**
 * Each character's colour, by id.
 */
colors: { [key in string]: string | null }, 
/**
 * The pictures that the edition chooses for characters, by id.
 */
portraits: { [key in string]: string }, magic_supply: number, track_end: number, 
/**
 * The named values of `wizard_start` that fit on the track, easiest first.
 */
levels: Array<Level>, 
/**
 * Every effect that a card can have.
 */
effects: Array<EffectFace>, };

export type Page = { title: Words, text: Words, 
/**
 * Which of the five pictures goes with it, from 1, unless the edition chooses one.
 */
plate: number, picture: string | null, cost: number, bonuses: Array<Words>, stand_in: Array<string>, };

/**
 * How far a choice of several cards has got.
 */
export type Pick = { 
/**
 * How many more may be picked, at most.
 */
left: number, 
/**
 * Whether the player may stop before that.
 */
open_ended: boolean, };

export type Place = { number: Space, 
/**
 * Its key in an edition.
 */
id: string, name: Words, 
/**
 * Side A, then Side B.
 */
sides: [PlaceSide, PlaceSide], };

export type PlaceSide = { text: Words, 
/**
 * The text in icons, such as `$3 → 2{bar}`.
 */
brief: Words, 
/**
 * Its price and its payouts, by their keys in an edition.
 */
terms: { [key in string]: number }, };

export type Praise = { 
/**
 * The number of moves made before it.
 */
step: number, 
/**
 * The move and why it was good, in a sentence.
 */
text: Words, path: Array<string>, };

export type Presence = { 
/**
 * A bot's own seat always is, and an open seat never.
 */
connected: boolean, 
/**
 * Whether the seat's person has been gone, or has kept the table waiting, long enough for a bot to stand in.
 */
replaceable: boolean, };

/**
 * How far a cutscene has got that every page shows together. It only ever grows, so a repeat or a loss does no harm.
 */
export type Progress = { 
/**
 * By seat, how many steps its person has taken, such as bars unwrapped.
 */
steps: Array<number>, 
/**
 * Whether nobody is waited for any longer.
 */
finished: boolean, };

/**
 * The line that says whose move it is and what to do.
 */
export type Prompt = { 
/**
 * What sort of prompt it is, such as `sweep`.
 */
kind: string, 
/**
 * The line itself.
 */
text: Words, 
/**
 * Present when the same question is asked several times running.
 */
pick: Pick | null, };

/**
 * A puzzle, with nothing that gives it away.
 */
export type PuzzleEntry = { id: string, 
/**
 * What its stretch of the path teaches.
 */
idea: string, 
/**
 * The bars, or the magic, to gain.
 */
goal: number, characters: Array<string>, };

/**
 * A puzzle after some moves.
 */
export type PuzzleFrame<S> = { 
/**
 * The solver's.
 */
seat: Seat, view: S, prompt: Prompt, 
/**
 * None once the goal is reached, or the turn is over.
 */
choices: Array<Choice>, obstacles: Array<Obstacle>, 
/**
 * All since the start.
 */
events: Array<Told>, gained: number, help: PuzzleHelp | null, };

/**
 * The way to the goal from where the solver has got to.
 */
export type PuzzleHelp = { 
/**
 * The next move; none if the goal is out of reach.
 */
next: string | null, 
/**
 * Each action that is left, in words, with what it gains.
 */
steps: Array<PuzzleStep>, 
/**
 * What the most tempting other move would come to.
 */
trap: Words | null, };

/**
 * A game's puzzles, easiest first, and the cards that they are played with.
 */
export type PuzzlePath<P> = { catalog: Catalog<P>, puzzles: Array<PuzzleEntry>, };

/**
 * One action of a solution.
 */
export type PuzzleStep = { text: Words, gain: number, };

/**
 * A record file as the other routes take it.
 */
export type ReadRecord = { record: string, 
/**
 * What was passed over, in sentences.
 */
warnings: Array<string>, };

/**
 * How a page makes short work of a choice. The table itself still asks.
 */
export type Ready = "taken";

/**
 * A line on what happened since the viewer's last turn.
 */
export type Recap = { 
/**
 * Who did it; none for the game itself.
 */
seat: Seat | null, 
/**
 * The line.
 */
text: Words, 
/**
 * Whether it was done to the viewer.
 */
to_you: boolean, };

/**
 * A stretch of a record, ready to show.
 */
export type Replay<S, P> = { catalog: Catalog<P>, characters: Array<string>, names: Array<string>, 
/**
 * Who played each seat, if the record says: `person`, or a bot's name.
 */
players: Array<string> | null, 
/**
 * How many moves the whole record has.
 */
moves: number, from: number, frames: Array<Frame<S>>, };

/**
 * What the coach makes of a finished game. Leads and costs are counted in `unit`.
 */
export type Review = { game: string, moves: number, unit: string, 
/**
 * What prospects are the chance of.
 */
hope: string, 
/**
 * One for each player, or one for a whole team.
 */
sides: Array<Side>, 
/**
 * By seat.
 */
players: Array<Showing>, };

export type RewardBox = { cards: number, magic: number, };

/**
 * A player, counted clockwise from 0, who starts.
 */
export type Seat = number;

export type SeatInfo = { 
/**
 * As it was given, or else the character's.
 */
name: string, 
/**
 * The name that sentences and screens use. No two seats' look alike.
 */
shown_as: string, character: string, 
/**
 * The name of the bot that plays the seat now; none for a person.
 */
bot: string | null, 
/**
 * Invited, and not yet taken.
 */
open: boolean, 
/**
 * Whether `bot` only plays until the seat's person is back.
 */
standing_in: boolean, };

/**
 * A part of the rules page.
 */
export type Section = { 
/**
 * What it is about, such as `aim`.
 */
id: string, 
/**
 * Its heading.
 */
title: Words, 
/**
 * Its paragraphs.
 */
paragraphs: Array<Words>, };

/**
 * What was made of a sheet.
 */
export type Sheet<E> = { 
/**
 * With the sheet's cards, unless there are `faults`.
 */
edition: E | null, cards: Array<SheetCard>, 
/**
 * Each row that could not be placed, and why.
 */
faults: Array<string>, 
/**
 * What was passed over, and the cards that have gone.
 */
warnings: Array<string>, };

/**
 * A row, as it was understood.
 */
export type SheetCard = { name: string, holds: string, 
/**
 * Whether the edition did not have it just so.
 */
differs: boolean, };

/**
 * How well one player chose.
 */
export type Showing = { name: string, 
/**
 * How many moves were a choice, and how many of those were as good as the best, or all but.
 */
choices: number, sound: number, 
/**
 * The choice that most outdid the next best, of those that were as good as any.
 */
proud: Praise | null, 
/**
 * The costliest first.
 */
mistakes: Array<Mistake>, };

export type Side = { name: Words, seats: Array<Seat>, 
/**
 * Its prospects at the start of each of its turns and at the end, each with the number of moves made by then.
 */
prospects: Array<[number, number]>, 
/**
 * How its lead changed through its own moves, through its rivals' mistakes, and through cards and dice.
 */
choices: number, rivals: number, luck: number, 
/**
 * How it ended, in a sentence.
 */
verdict: Words, turning_points: Array<TurningPoint>, };

/**
 * Something that a seat tells the table outside the game.
 */
export type Signal = { "signal": "hurry", 
/**
 * Leaves a last call alone, such as one that began while the signal was on its way.
 */
keep_last_call?: boolean, } | { "signal": "hold" } | { "signal": "release" } | { "signal": "point", spot: string | null, } | { "signal": "emote", id: Emote, } | { "signal": "progress" } & Progress;

/**
 * The snapshot of a game that has begun.
 */
export type Snapshot<S> = { waiting: false, 
/**
 * The version at which the present question was put. No change since then has made a move stale.
 */
asked_at: Version, 
/**
 * How many of the game's events come before `events`. It falls after an undo.
 */
log_from: number, 
/**
 * Who took a move back, if that is the latest change.
 */
undone_by: Seat | null, can_undo: boolean, 
/**
 * The person whom the table is waiting for, unless that is any of them.
 */
awaited: Seat | null, 
/**
 * Shown while a bot leaves a move that anyone may make to the people who are watching.
 */
cue?: Words, 
/**
 * The furthest that any page has said the cutscene that they share has got.
 */
progress?: Progress, 
/**
 * Whether people are looking at a page that has no seat, such as a television.
 */
watched: boolean, 
/**
 * What the others did since the viewer's last turn, until the viewer's next move.
 */
recap: Array<Recap>, 
/**
 * What a bot said with the move that has just been made.
 */
said: [Seat, Words] | null, 
/**
 * By seat, once the game is over: bars in Golden Ticket, and in a win at Wicked the steps that the Wizard had left.
 */
scores: Array<number> | null, 
/**
 * The moves of `legal` with their words, unless there are none.
 */
choices?: Array<Choice>, 
/**
 * What the seat cannot do, and why. It comes with `choices`.
 */
obstacles?: Array<Obstacle>, version: Version, 
/**
 * The viewer's seat; a spectator has none.
 */
seat: Seat | null, 
/**
 * Whether the viewer is the host.
 */
host: boolean, 
/**
 * The host's seat, if the host has one.
 */
host_seat: Seat | null, game: string, seats: Array<SeatInfo>, pace: number, 
/**
 * Whether the viewer may ask for hints; for a spectator, whether anyone may.
 */
hints: boolean, 
/**
 * Whether it is a game over days.
 */
slow: boolean, daily: Daily | null, 
/**
 * The kinds of prompt that the viewer always accepts.
 */
standing: Array<string>, 
/**
 * Those that the viewer always turns down.
 */
declines: Array<string>, 
/**
 * The options that are set.
 */
options: Record<string, unknown>, 
/**
 * Whether play began from a record, whose owner may know the cards.
 */
from_record: boolean, 
/**
 * The latest seat changes in sentences, the latest last.
 */
notices: Array<Words>, 
/**
 * The table at which the same people play again.
 */
rematch: TableId | null, 
/**
 * By seat.
 */
presence: Array<Presence>, 
/**
 * Seats, and the spots that they are pointing at.
 */
points: Array<[Seat, string]>, 
/**
 * Shown while a bot gives people a moment before its move.
 */
last_call: Words | null, 
/**
 * Set in one snapshot only.
 */
emote: Emoted | null, 
/**
 * The seat that must decide, until the game is over.
 */
to_act: Seat | null, 
/**
 * What this seat may submit now, in notation.
 */
legal: Array<string>, 
/**
 * The winners, once the game is over.
 */
winners: Array<Seat> | null, 
/**
 * Whether the prompt is put to this seat.
 */
asked: boolean, 
/**
 * What is awaited.
 */
prompt: Prompt, 
/**
 * What this seat may know.
 */
view: S, 
/**
 * What has just happened, as this seat may know it.
 */
events: Array<Told>, };

/**
 * A space, by its printed number: 1 to 9, row by row.
 */
export type Space = number;

export type StoryFace = { id: string, name: Words, count: number, color: string | null, stamp: boolean, boxes: Array<RewardBox>, picture: string | null, stand_in: Array<string>, };

export type Student = { character: string, 
/**
 * By area.
 */
sets: Array<Collection | null>, };

export type SweetFace = { id: string, name: Words, family: Family, text: Words, 
/**
 * The text in a few words and icons, such as `{bar}`.
 */
brief: Words, count: number, 
/**
 * Whether its count is a stand-in.
 */
stand_in: boolean, };

/**
 * A table's name in its link: 100 random bits.
 */
export type TableId = string;

/**
 * What follows a choice.
 */
export type Then = "submit" | "step" | "pick";

/**
 * The proof of a seat: 160 random bits. It has no `Debug`, so that it cannot be logged by accident.
 */
export type Token = string;

/**
 * An event, as it is sent.
 */
export type Told = { 
/**
 * What sort of event it is, such as `drew`.
 */
kind: string, 
/**
 * The event in a sentence.
 */
text: Words, 
/**
 * The player that it is about.
 */
seat: Seat | null, 
/**
 * The id or number of the card, space, roll or chapter that it is about.
 */
subject: string | null, 
/**
 * What travelled across the table.
 */
motions: Array<Motion>, };

/**
 * How many of something the edition has, and how many the published rules say are in the box.
 */
export type Total = { what: string, count: number, published: number, };

export type Town = { turn: Seat, 
/**
 * The actions begun this turn, and how many it has: 2, or 3 once Mike has earned his third.
 */
actions: [number, number], wonka: Space, 
/**
 * The bars left. At 0 the tickets have been found.
 */
pile: number, 
/**
 * The bars in play, and how many of them hold a ticket.
 */
bars: number, tickets: number, 
/**
 * How many cards the draw pile holds.
 */
draw: number, discard: { [key in string]: number }, side_b: Array<Space>, 
/**
 * The viewer's cards; a spectator has none.
 */
hand: { [key in string]: number } | null, 
/**
 * How many cards the viewer has yet to discard before the first turn.
 */
opening_discards: number, 
/**
 * By space: what a visit would give the viewer, or for a spectator the player whose turn it is.
 */
offers: Array<Offer>, players: Array<Child>, };

export type TownPieces = { cards: Array<SweetFace>, spaces: Array<Place>, 
/**
 * The bars that Wonka gives.
 */
gift: number, 
/**
 * By the number of players: how many bars there are, and how many of them hold tickets.
 */
piles: { [key in number]: [number, number] }, };

/**
 * A move that could have been made, and how it compares.
 */
export type Try = { 
/**
 * Whether it is as good as the coach's.
 */
good: boolean, verdict: Words, 
/**
 * The move in notation.
 */
move: string, 
/**
 * The spots to tap, in order.
 */
path: Array<string>, 
/**
 * The move in words.
 */
label: Words, 
/**
 * What it would do.
 */
forecast: Forecast, 
/**
 * What follows it.
 */
then: Then, 
/**
 * Present on the one choice, if any, that a page can spare a person the trouble of.
 */
ready?: Ready, };

export type TuneRequest = { 
/**
 * As for `storytable tune`: `even`, or such as `win_rate=0.5`.
 */
aim: string, 
/**
 * The values to try, by key.
 */
vary: Record<string, unknown[]>, };

export type TurningPoint = { 
/**
 * The number of moves made before it.
 */
step: number, 
/**
 * The prospects at the turns before and after.
 */
from: number, to: number, 
/**
 * The change in the lead.
 */
change: number, cause: Cause, text: Words, };

/**
 * How many moves, undos and other changes a table has had, leaving out those that are one seat's secret.
 */
export type Version = number;

/**
 * The snapshot of a waiting room.
 */
export type Waiting = { waiting: true, 
/**
 * Whether whoever comes plays, so that the seats that are still open at the start are left out.
 */
gathering: boolean, 
/**
 * The seat that has the host's controls: the host's own, or else in a gathering a guest's.
 */
in_charge: Seat | null, 
/**
 * How often the edition has been changed, and the catalogue with it.
 */
edition_changes: number, legal: [], winners: null, to_act: null, view: null, version: Version, 
/**
 * The viewer's seat; a spectator has none.
 */
seat: Seat | null, 
/**
 * Whether the viewer is the host.
 */
host: boolean, 
/**
 * The host's seat, if the host has one.
 */
host_seat: Seat | null, game: string, seats: Array<SeatInfo>, pace: number, 
/**
 * Whether the viewer may ask for hints; for a spectator, whether anyone may.
 */
hints: boolean, 
/**
 * Whether it is a game over days.
 */
slow: boolean, daily: Daily | null, 
/**
 * The kinds of prompt that the viewer always accepts.
 */
standing: Array<string>, 
/**
 * Those that the viewer always turns down.
 */
declines: Array<string>, 
/**
 * The options that are set.
 */
options: Record<string, unknown>, 
/**
 * Whether play began from a record, whose owner may know the cards.
 */
from_record: boolean, 
/**
 * The latest seat changes in sentences, the latest last.
 */
notices: Array<Words>, 
/**
 * The table at which the same people play again.
 */
rematch: TableId | null, 
/**
 * By seat.
 */
presence: Array<Presence>, 
/**
 * Seats, and the spots that they are pointing at.
 */
points: Array<[Seat, string]>, 
/**
 * Shown while a bot gives people a moment before its move.
 */
last_call: Words | null, 
/**
 * Set in one snapshot only.
 */
emote: Emoted | null, };

export type WizardFace = { id: string, name: Words, count: number, text: Words, picture: string | null, stand_in: Array<string>, };
