//! How things stand at the end of the turn that begins with a move.

use std::collections::BTreeMap;

use crate::narration::{Odds, Threat};
use crate::play::in_progress::with_game;
use crate::{Action, Colour, Due, GameKind, Lang, Level, Shape, Stack, Table};

/// What is the same whichever move is made.
pub(super) struct Situation<'a> {
    pub table: &'a Table,
    pub mover: Colour,
    /// The mover and any partner.
    pub side: Vec<Colour>,
    pub before: Vec<Stack>,
    /// For each colour, every place of its way: the first is for waiting, and the last for the done.
    routes: BTreeMap<Colour, Vec<String>>,
    safe_squares: Vec<String>,
}

/// The end of a turn.
pub(super) struct Outcome {
    /// The moves that `expert` makes with the rest of the dice and with any bonus.
    pub following: Vec<String>,
    pub stacks: Vec<Stack>,
    /// What each player could capture with a roll from here.
    pub threats: Vec<Threat>,
    /// For each player, the next rolls that allow a move.
    pub playable: BTreeMap<Colour, Odds>,
    /// The mover's next rolls that allow a move with no safe square or barrier given up.
    pub spare: Odds,
    /// Whether dice are left for the opponent to play.
    pub hands_over: bool,
}

impl<'a> Situation<'a> {
    /// `None` unless a move is due.
    pub fn of(table: &'a Table) -> Option<Situation<'a>> {
        let Due::Move { player: mover } = table.due() else { return None };
        let (narration, setup) = (table.narration(Lang::En), table.setup());
        let colours = setup.colours().into_iter();
        Some(Situation {
            table,
            mover,
            side: setup.rules.sides().into_iter().find(|side| side.contains(&mover))?,
            before: narration.stacks(),
            routes: colours.map(|colour| (colour, narration.route(colour))).collect(),
            safe_squares: match narration.shape() {
                Shape::Parchis { safe, .. } => safe.iter().map(u8::to_string).collect(),
                Shape::Duodecim { .. } => Vec::new(),
            },
        })
    }

    pub fn after(&self, action: &str) -> Outcome {
        let (mut end, mut line) = (self.table.clone(), Vec::new());
        let mut next = Some(action.to_owned());
        while let Some(action) = next.filter(|it| end.act(&Action::Move(it.clone())).is_ok()) {
            line.push(action);
            let goes_on = end.due() == self.table.due();
            next =
                goes_on.then(|| with_game!(&end.game, it => it.choose(Level::Expert, 0))).flatten();
        }
        let narration = end.narration(Lang::En);
        let stacks = narration.stacks();
        // A third piece can leave a square, and it is still held.
        let is_pair = |stack: &Stack| stack.blocks && stack.count <= 2;
        let is_held = |place: &str| {
            self.is_safe_square(place)
                || self.own(&stacks).any(|it| it.place == place && is_pair(it))
        };
        let colours = self.routes.keys().copied();
        Outcome {
            following: line.into_iter().skip(1).collect(),
            threats: colours.clone().flat_map(|colour| narration.threats_by(colour)).collect(),
            playable: colours.map(|it| (it, narration.rolls_with_move(it, &|_| true))).collect(),
            spare: narration.rolls_with_move(self.mover, &|from| !is_held(from)),
            hands_over: matches!(end.due(), Due::Move { .. }),
            stacks,
        }
    }

    pub fn is_roman(&self) -> bool {
        self.table.setup().rules.game() == GameKind::Duodecim
    }

    pub fn is_own(&self, colour: Colour) -> bool {
        self.side.contains(&colour)
    }

    pub fn own<'s>(&self, stacks: &'s [Stack]) -> impl Iterator<Item = &'s Stack> {
        stacks.iter().filter(|stack| self.is_own(stack.colour))
    }

    pub fn rivals<'s>(&self, stacks: &'s [Stack]) -> impl Iterator<Item = &'s Stack> {
        stacks.iter().filter(|stack| !self.is_own(stack.colour))
    }

    pub fn is_safe_square(&self, place: &str) -> bool {
        self.safe_squares.iter().any(|safe| safe == place)
    }

    /// How many steps along a colour's way a place is, if it is on it.
    pub fn step(&self, colour: Colour, place: &str) -> Option<usize> {
        self.routes[&colour].iter().position(|other| other == place)
    }

    /// How far a stack is from its corridor, or from the squares where pieces are borne off.
    pub fn steps_to_last_stretch(&self, stack: &Stack) -> usize {
        let first = if self.is_roman() { "31" } else { "c1" };
        let [from, to] = [&stack.place, first].map(|place| self.step(stack.colour, place));
        to.unwrap_or(0).saturating_sub(from.unwrap_or(0))
    }

    pub fn is_waiting(&self, stack: &Stack) -> bool {
        self.routes[&stack.colour].first() == Some(&stack.place)
    }

    pub fn is_done(&self, stack: &Stack) -> bool {
        self.routes[&stack.colour].last() == Some(&stack.place)
    }

    /// For each rival piece that has yet to pass a square, how far from it the piece is.
    pub fn yet_to_pass(&self, stacks: &[Stack], square: &str) -> Vec<usize> {
        let distances = |stack: &Stack| {
            let [from, to] = [&stack.place, square].map(|place| self.step(stack.colour, place));
            let distance = to?.checked_sub(from?).filter(|&distance| distance > 0)?;
            Some(std::iter::repeat_n(distance, stack.count.into()))
        };
        self.rivals(stacks).filter_map(distances).flatten().collect()
    }
}
