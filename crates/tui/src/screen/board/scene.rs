//! What is on a board at one moment.

use cubilete_table::{Choice, Colour, Shape, Table, View};

/// A place on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    /// A numbered square, which all colours share.
    Square(u8),
    Corridor(Colour, u8),
    Drill(Colour, u8),
    /// The home or the reserve.
    Waiting(Colour),
    /// The goal, or off the board.
    Done(Colour),
}

impl Spot {
    /// The spot that a colour's place in notation means.
    pub fn of(colour: Colour, place: &str) -> Spot {
        let numbered = |prefix| place.strip_prefix(prefix).and_then(|rest| rest.parse().ok());
        match (numbered(""), numbered("c"), numbered("d"), place) {
            (Some(number), ..) => Spot::Square(number),
            (_, Some(number), ..) => Spot::Corridor(colour, number),
            (_, _, Some(number), _) => Spot::Drill(colour, number),
            (.., "goal" | "off") => Spot::Done(colour),
            _ => Spot::Waiting(colour),
        }
    }

    pub fn origin(choice: &Choice) -> Spot {
        Spot::of(choice.colour, &choice.from)
    }

    pub fn target(choice: &Choice) -> Spot {
        Spot::of(choice.colour, &choice.to)
    }
}

/// Every piece and its spot. Of those on one spot, the earlier to arrive is first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pieces(Vec<(Colour, Spot)>);

impl FromIterator<(Colour, Spot)> for Pieces {
    fn from_iter<I: IntoIterator<Item = (Colour, Spot)>>(pieces: I) -> Pieces {
        Pieces(pieces.into_iter().collect())
    }
}

impl Pieces {
    pub fn of(view: &View) -> Pieces {
        let each = view.stacks.iter().flat_map(|stack| {
            let piece = (stack.colour, Spot::of(stack.colour, &stack.place));
            std::iter::repeat_n(piece, stack.count.into())
        });
        each.collect()
    }

    pub fn on(&self, spot: Spot) -> Vec<Colour> {
        self.0.iter().filter(|(_, at)| *at == spot).map(|(colour, _)| *colour).collect()
    }

    /// Moves one piece of a colour.
    pub fn shift(&mut self, colour: Colour, from: Spot, to: Spot) {
        if let Some(index) = self.0.iter().rposition(|piece| *piece == (colour, from)) {
            self.0.remove(index);
            self.0.push((colour, to));
        }
    }
}

/// What does not change during a game.
#[derive(Clone, Debug)]
pub struct Board {
    pub shape: Shape,
    pub has_drill: bool,
    /// What a Roman board's motto means.
    pub sense: Option<cubilete_table::Message>,
}

impl Board {
    pub fn of(table: &Table) -> Board {
        let setup = table.setup();
        Board {
            shape: table.shape(),
            has_drill: setup.rules.get("drill") == Some(&cubilete_table::Value::Switch(true)),
            sense: setup.motto.unwrap_or_default().sense(),
        }
    }
}

/// How a spot stands to the legal moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    /// The selected move begins here, with a piece of this colour.
    Origin(Colour),
    /// The selected move passes over it.
    Trail,
    /// The move with this number in the list lands here.
    Target { number: usize, is_selected: bool },
}

/// All that a board's painter needs.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub board: &'a Board,
    pub view: &'a View,
    /// These differ from the view's while a move is being shown.
    pub pieces: &'a Pieces,
    /// The moves to mark.
    pub choices: &'a [Choice],
    pub selected: usize,
}

impl Scene<'_> {
    pub fn highlight(&self, spot: Spot) -> Option<Highlight> {
        let selected = self.choices.get(self.selected)?;
        let lands = |choice: &Choice| Spot::target(choice) == spot;
        if lands(selected) {
            Some(Highlight::Target { number: self.selected + 1, is_selected: true })
        } else if Spot::origin(selected) == spot {
            Some(Highlight::Origin(selected.colour))
        } else if let Some(index) = self.choices.iter().position(lands) {
            Some(Highlight::Target { number: index + 1, is_selected: false })
        } else {
            let passes = |place: &String| Spot::of(selected.colour, place) == spot;
            selected.path.iter().any(passes).then_some(Highlight::Trail)
        }
    }

    /// The colour whose piece on this spot would move.
    pub fn chosen(&self, spot: Spot) -> Option<Colour> {
        match self.highlight(spot)? {
            Highlight::Origin(colour) => Some(colour),
            _ => None,
        }
    }
}
