//! Putting the pieces of the analysis board anywhere, by key or by mouse.

use crossterm::event::KeyCode;
use cubilete_table::{BoardEdit, Colour, Message, Study, message};

use crate::coach::AnalysisLine;
use crate::screen::board::Spot;
use crate::screen::keys::{Binding, Command};

/// How many places a page key slides a piece.
const LEAP: isize = 10;

/// The piece that is in hand.
pub struct Arranging {
    colour: Colour,
    place: String,
    /// Whether it was picked up by a click, so that the next click puts it down.
    is_lifted: bool,
}

impl Arranging {
    pub const KEYS: [Binding; 6] = [
        Binding::up_down("key-piece"),
        Binding::left_right("key-slide"),
        Binding::new(&[(KeyCode::Char('t'), Command::Next)], "key-turn"),
        Binding::new(
            &[(KeyCode::Enter, Command::Arrange), (KeyCode::Char('m'), Command::Arrange)],
            "screen-key-done",
        ),
        Binding::pages("key-slide-far"),
        Binding::BACK,
    ];

    pub fn new(study: &Study) -> Arranging {
        let first = &study.view.stacks[0];
        Arranging { colour: first.colour, place: first.place.clone(), is_lifted: false }
    }

    pub fn message(&self) -> Message {
        let id = if self.is_lifted { "analysis-lifted" } else { "analysis-in-hand" };
        message!(id, piece = self.colour.piece_on(&self.place))
    }

    pub fn update(&mut self, command: Command, line: &mut AnalysisLine) -> Result<(), Message> {
        let view = &line.study.view;
        let at =
            view.stacks.iter().position(|it| (it.colour, &it.place) == (self.colour, &self.place));
        let (at, count) = (at.unwrap_or(0), view.stacks.len());
        let was_lifted = std::mem::take(&mut self.is_lifted);
        let picked = match command {
            Command::Left => return self.slide(-1, line),
            Command::Right => return self.slide(1, line),
            Command::PageUp => return self.slide(-LEAP, line),
            Command::PageDown => return self.slide(LEAP, line),
            Command::Next => {
                let due = view.players.iter().position(|it| Some(it.colour) == view.player);
                let colour =
                    view.players[due.map_or(0, |due| (due + 1) % view.players.len())].colour;
                return line.edit(&BoardEdit::Turn { colour });
            }
            Command::Touch(spot) if was_lifted => {
                let mut route = line.study.routes[&self.colour].iter();
                let to = route.find(|place| Spot::of(self.colour, place) == spot).cloned();
                return self.put(to.ok_or(message!("analysis-off-route"))?, line);
            }
            Command::Touch(spot) => {
                let found = view.stacks.iter().rfind(|it| Spot::of(it.colour, &it.place) == spot);
                self.is_lifted = found.is_some();
                found
            }
            Command::Up => view.stacks.get((at + count - 1) % count),
            Command::Down => view.stacks.get((at + 1) % count),
            _ => None,
        };
        if let Some(stack) = picked {
            (self.colour, self.place) = (stack.colour, stack.place.clone());
        }
        Ok(())
    }

    fn put(&mut self, to: String, line: &mut AnalysisLine) -> Result<(), Message> {
        line.edit(&BoardEdit::Shift {
            colour: self.colour,
            from: self.place.clone(),
            to: to.clone(),
        })?;
        self.place = to;
        Ok(())
    }

    /// Goes on past the places where the piece cannot stand.
    fn slide(&mut self, steps: isize, line: &mut AnalysisLine) -> Result<(), Message> {
        let route = line.study.routes[&self.colour].clone();
        let from = route.iter().position(|place| *place == self.place).unwrap_or(0);
        let mut to = from.saturating_add_signed(steps).min(route.len() - 1);
        loop {
            let outcome = self.put(route[to].clone(), line);
            match to.checked_add_signed(steps.signum()) {
                Some(next) if outcome.is_err() && next < route.len() => to = next,
                _ => return outcome,
            }
        }
    }
}
