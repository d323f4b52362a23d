//! Choosing one of the legal moves, by key or by mouse.

use cubilete_table::View;

use crate::screen::board::Spot;
use crate::screen::keys::{Binding, Command};

/// Which move is selected.
#[derive(Default)]
pub struct Chooser {
    pub selected: usize,
    /// The first digit of a number that may have two.
    tens: Option<usize>,
}

/// What a command came to.
pub enum Selection {
    Nothing,
    /// The selected move is to be made.
    Play,
    /// A piece that cannot move was clicked; this says why it cannot.
    Stuck(String),
}

impl Chooser {
    pub const KEYS: [Binding; 3] = [
        Binding::accept("screen-key-move"),
        Binding::up_down("screen-key-choose"),
        Binding::digits("1-9", "screen-key-number"),
    ];

    pub fn update(&mut self, command: Command, view: &View) -> Selection {
        let count = view.choices.len();
        let tens = self.tens.take();
        match command {
            _ if count == 0 => {}
            Command::Up => self.selected = (self.selected + count - 1) % count,
            Command::Down => self.selected = (self.selected + 1) % count,
            Command::Accept => return Selection::Play,
            Command::Pick(index) if index < count => {
                self.selected = index;
                return Selection::Play;
            }
            Command::Type(digit @ '0'..='9') => {
                let number = 10 * tens.unwrap_or(0) + digit as usize - '0' as usize;
                if (1..=count).contains(&number) {
                    self.selected = number - 1;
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

    /// A click on a destination makes the move; one on a piece selects it, and makes its move if it
    /// was selected and has one.
    fn touch(&mut self, spot: Spot, view: &View) -> Selection {
        let (leaving, landing) = (moves(view, Spot::origin, spot), moves(view, Spot::target, spot));
        if landing.contains(&self.selected) || leaving == [self.selected] {
            return Selection::Play;
        }
        if let Some(&first) = leaving.first() {
            self.selected = leaving.into_iter().find(|&it| it > self.selected).unwrap_or(first);
        } else if let Some(&first) = landing.first() {
            let piece = Spot::origin(&view.choices[self.selected]);
            let own = landing.iter().copied().find(|&it| Spot::origin(&view.choices[it]) == piece);
            self.selected = own.unwrap_or(first);
            if own.is_some() || landing.len() == 1 {
                return Selection::Play;
            }
        } else if let Some(stuck) =
            view.stuck.iter().find(|it| Spot::of(it.colour, &it.from) == spot)
        {
            return Selection::Stuck(stuck.text.clone());
        }
        Selection::Nothing
    }

    /// Selects the move that the pointer is on in the list, and tells whether that is a change.
    pub fn hover(&mut self, command: Command, view: &View) -> bool {
        // A long list scrolls with its selection, and would run from under the pointer.
        const LONGEST_STILL_LIST: usize = 6;
        match command {
            Command::Pick(index)
                if view.choices.len() <= LONGEST_STILL_LIST && index < view.choices.len() =>
            {
                std::mem::replace(&mut self.selected, index) != index
            }
            _ => false,
        }
    }
}

/// The indices of the moves that have this spot at one end.
fn moves(view: &View, end: fn(&cubilete_table::Choice) -> Spot, spot: Spot) -> Vec<usize> {
    (0..view.choices.len()).filter(|&index| end(&view.choices[index]) == spot).collect()
}
