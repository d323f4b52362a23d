//! A game in words and in shapes to draw. Each game has a file here; the rest is written once.

mod chains;
mod duodecim;
pub(crate) mod line;
mod move_list;
mod narrator;
mod outcome;
mod parchis;
pub(crate) mod sheet;
mod threats;
pub(crate) mod view;
mod wording;

use cubilete_core::{Notation, Seat, Seats};

use self::narrator::{Narration, Narrator};
use self::wording::Wording;

pub(crate) use self::threats::{Odds, Threat};
pub(crate) use self::wording::{capitalised, is_square, place, way_of};
use crate::play::in_progress::with_game;
use crate::{
    Choice, Cue, Due, Entry, Hand, Lang, Line, Message, Motto, Shape, Stack, Stuck, Table, View,
    message,
};

/// What the narration asks of a game.
trait Narrated: Notation {
    fn shape(&self, motto: Motto) -> Shape;
    /// The board's layout, for someone who cannot see it.
    fn tour(&self, motto: Motto, players: Seats) -> Vec<Message>;
    /// Every place that a seat's pieces can be on, least advanced first.
    fn route(&self, seat: Seat) -> Vec<String>;
    /// Whether the option makes no difference under the other options, or is off and needs no
    /// mention.
    fn is_moot(&self, option: &str) -> bool;
    fn stacks(&self, state: &Self::State) -> Vec<Stack>;
    /// The turn so far; the last roll is not the game's to know.
    fn hand(&self, state: &Self::State) -> Hand;
    fn piece_counts(&self, state: &Self::State, seat: Seat) -> PieceCounts;
    fn choice(&self, state: &Self::State, legal: Self::Move, wording: Wording) -> Choice;
    /// What else is to be said of a legal move: "safe", "captures a red piece".
    fn effects(&self, state: &Self::State, legal: Self::Move, wording: Wording) -> Vec<Message>;
    /// What a move spends, where it begins and where it ends, in notation.
    fn parts(legal: Self::Move) -> [String; 3];
    fn stuck(&self, state: &Self::State, wording: Wording) -> Vec<Stuck>;
    /// The lines for one action's events.
    fn lines(&self, events: &[Self::Event], wording: Wording) -> Vec<Line>;
    /// The same pieces at the beginning of this seat's turn, if it still plays.
    fn turn_of(&self, state: &Self::State, seat: Seat) -> Option<Self::State>;
    /// Whose piece an event captures, and where.
    fn victim(event: &Self::Event) -> Option<(Seat, String)>;
    /// False if the search for captures can leave out this move, after the last of the same roll.
    fn may_lead_to_capture(
        &self,
        _: &Self::State,
        _last: Option<Self::Move>,
        _: Self::Move,
    ) -> bool {
        true
    }
}

/// How one player's pieces stand.
struct PieceCounts {
    waiting: u8,
    done: u8,
    /// The share of the whole way that all the pieces must go, in percent.
    progress: u8,
    phase: Option<Message>,
}

/// The state after a legal move, and what the move sets going.
fn try_out<G: Notation>(game: &G, state: &G::State, legal: G::Move) -> (G::State, Vec<G::Event>) {
    let (mut after, mut events) = (*state, Vec::new());
    game.play_unchecked(&mut after, legal, &mut events);
    (after, events)
}

impl Table {
    fn wording(&self, lang: Lang) -> Wording<'_> {
        Wording { lang, setup: self.as_named() }
    }

    pub(crate) fn narration(&self, lang: Lang) -> Box<dyn Narration + '_> {
        let wording = self.wording(lang);
        with_game!(&self.game, played => Box::new(Narrator { played, wording }))
    }

    /// The shape of the board.
    pub fn shape(&self) -> Shape {
        self.narration(Lang::En).shape()
    }

    /// The game as it stands.
    pub fn view(&self, lang: Lang) -> View {
        self.with_outcome(self.view_of_play(lang), lang)
    }

    fn view_of_play(&self, lang: Lang) -> View {
        let view = self.narration(lang).view();
        let Some(ending) = self.ending(lang) else { return view };
        let (expects, status) = (Due::Nothing.expects(), ending.text);
        View {
            expects,
            player: None,
            dice_due: 0,
            choices: Vec::new(),
            stuck: Vec::new(),
            offer: None,
            result: vec![status.clone()],
            status,
            ..view
        }
    }

    /// What the action with this index set going. It costs the same late in a game as early.
    pub fn lines(&self, index: usize, lang: Lang) -> Vec<Line> {
        let stood_in = self.as_stood_in(index, lang);
        let wording = Wording { lang, setup: stood_in.as_ref().unwrap_or(self.as_named()) };
        with_game!(&self.game, played => Narrator { played, wording }.lines(index))
    }

    /// The forfeit, resignation or abandonment that cut the game short.
    pub fn ending(&self, lang: Lang) -> Option<Line> {
        let wording = self.wording(lang);
        Some(wording.announce(&match self.cut_short.as_ref()? {
            Entry::Forfeit { by, reason, detail } => {
                let forfeit = message!("forfeits", who = wording.who(*by), reason = reason);
                let detailed =
                    |detail| message!("forfeit-detail", forfeit = forfeit.clone(), detail = detail);
                detail.as_ref().map(detailed).unwrap_or(forfeit)
            }
            Entry::Resigned { colours } => {
                let who = crate::Arg::all(colours.iter().map(|&colour| wording.who(colour)));
                message!("resigned", who = who, count = colours.len())
            }
            _ if self.is_won_on_time() => {
                let names = crate::Arg::all(self.won_on_time.iter().map(|&it| wording.who(it)));
                message!("server-time-up", names = names, count = self.won_on_time.len())
            }
            _ => message!("abandoned"),
        }))
    }

    /// The stakes account: a sentence for each payment so far.
    pub fn account(&self, lang: Lang) -> Vec<String> {
        let narration = self.narration(lang);
        let lines = narration.paying_actions().into_iter().flat_map(|index| narration.lines(index));
        lines
            .filter(|line| matches!(line.cue, Some(Cue::Pay { .. })))
            .map(|line| line.text)
            .collect()
    }
}
