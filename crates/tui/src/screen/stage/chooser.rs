//! Choosing one of the legal moves, by key or by mouse.

use cubilete_table::{Choice, View};

use crate::screen::board::Spot;
use crate::screen::keys::{Binding, Command};

/// Which move is selected.
#[derive(Default)]
pub struct Chooser {
    pub selected: usize,
    /// Which of the selected piece's chains is shown in place of its move.
    chain: Option<usize>,
    /// Whether the piece was selected by a click on it, and not just by being first in the list.
    is_picked: bool,
    /// The first digit of a number that may have two.
    tens: Option<usize>,
}

/// What a command came to.
pub enum Selection {
    Nothing,
    /// The [chosen](Chooser::chosen) move is to be made.
    Play,
    /// A piece that cannot move was clicked; this says why it cannot.
    Stuck(String),
}

impl Chooser {
    /// The keys that choose among a view's moves.
    pub fn keys(view: &View) -> Vec<Binding> {
        let mut keys = vec![
            Binding::accept("screen-key-move"),
            Binding::up_down("screen-key-choose"),
            Binding::digits("1-9", "screen-key-number"),
        ];
        if view.offer.as_ref().is_some_and(|offer| !offer.chains.is_empty()) {
            keys.insert(2, Binding::left_right("screen-key-more-dice"));
        }
        keys
    }

    pub fn select(&mut self, index: usize) {
        *self = Chooser { selected: index, ..Chooser::default() };
    }

    /// The chain that is shown in place of the selected move.
    pub fn chain<'a>(&self, view: &'a View) -> Option<&'a Choice> {
        self.chains(view).get(self.chain?).copied()
    }

    /// What Enter would play.
    pub fn chosen<'a>(&self, view: &'a View) -> Option<&'a Choice> {
        self.chain(view).or(view.choices.get(self.selected))
    }

    /// The ways for the selected piece to take several dice.
    fn chains<'a>(&self, view: &'a View) -> Vec<&'a Choice> {
        let piece = view.choices.get(self.selected).map(Spot::origin);
        let all = view.offer.iter().flat_map(|offer| &offer.chains);
        all.filter(|chain| Some(Spot::origin(chain)) == piece).collect()
    }

    pub fn update(&mut self, command: Command, view: &View) -> Selection {
        let count = view.choices.len();
        let tens = self.tens.take();
        let last_chain = self.chains(view).len().checked_sub(1);
        match command {
            _ if count == 0 => {}
            Command::Up => self.select((self.selected + count - 1) % count),
            Command::Down => self.select((self.selected + 1) % count),
            Command::Right => self.chain = Some(self.chain.map_or(0, |at| at + 1)).min(last_chain),
            Command::Left => self.chain = self.chain.and_then(|at| at.checked_sub(1)),
            Command::Accept => return Selection::Play,
            Command::Pick(index) if index == self.selected => return Selection::Play,
            Command::Pick(index) if index < count => {
                self.select(index);
                return Selection::Play;
            }
            Command::Type(digit @ '0'..='9') => {
                let number = 10 * tens.unwrap_or(0) + digit as usize - '0' as usize;
                if (1..=count).contains(&number) {
                    // The number of a line that shows a chain plays that chain.
                    if number - 1 != self.selected {
                        self.select(number - 1);
                    }
                    if 10 * number > count {
                        return Selection::Play;
                    }
                    self.tens = Some(number);
                }
            }
            Command::Touch(spot) => return self.touch(spot, view),
            _ => {}
        }
        Selection::Nothing
    }

    /// A click that can mean only one move makes it. Any other click selects, and a click on
    /// a piece that can move is always taken to mean that piece.
    fn touch(&mut self, spot: Spot, view: &View) -> Selection {
        let (leaving, landing) = (moves(view, Spot::origin, spot), moves(view, Spot::target, spot));
        if let Some(&first) = leaving.first() {
            if self.is_picked && self.chain.is_none() && leaving == [self.selected] {
                return Selection::Play;
            }
            let next =
                leaving.iter().skip_while(|&&it| it != self.selected).nth(self.is_picked.into());
            self.select(next.copied().unwrap_or(first));
            self.is_picked = true;
            return Selection::Nothing;
        }
        if self.chosen(view).map(Spot::target) == Some(spot) {
            return Selection::Play;
        }

        let piece = Spot::origin(&view.choices[self.selected]);
        let own = landing.iter().copied().find(|&it| Spot::origin(&view.choices[it]) == piece);
        let chains = self.chains(view).into_iter().enumerate();
        let chains: Vec<_> = chains.filter(|(_, chain)| Spot::target(chain) == spot).collect();
        let is_sure = match (own, &landing[..], &chains[..]) {
            (Some(own), ..) => {
                self.select(own);
                true
            }
            (_, _, [(first, _), others @ ..]) if self.is_picked || landing.is_empty() => {
                self.chain = Some(*first);
                self.is_picked && landing.is_empty() && others.is_empty()
            }
            (_, [first, others @ ..], _) => {
                self.select(*first);
                others.is_empty()
            }
            _ => {
                let stuck = view.stuck.iter().filter(|it| Spot::of(it.colour, &it.from) == spot);
                let why: Vec<&str> = stuck.map(|stuck| stuck.text.as_str()).collect();
                if !why.is_empty() {
                    return Selection::Stuck(why.join(" "));
                }
                false
            }
        };
        if is_sure { Selection::Play } else { Selection::Nothing }
    }

    /// Selects the move that the pointer is on in the list, and tells whether that is a change.
    pub fn hover(&mut self, command: Command, view: &View) -> bool {
        // A long list scrolls with its selection, and would run from under the pointer.
        const LONGEST_STILL_LIST: usize = 6;
        match command {
            Command::Pick(index)
                if view.choices.len() <= LONGEST_STILL_LIST && index < view.choices.len() =>
            {
                let is_new = index != self.selected;
                if is_new {
                    self.select(index);
                }
                is_new
            }
            _ => false,
        }
    }
}

/// The indices of the moves that have this spot at one end.
fn moves(view: &View, end: fn(&Choice) -> Spot, spot: Spot) -> Vec<usize> {
    (0..view.choices.len()).filter(|&index| end(&view.choices[index]) == spot).collect()
}
