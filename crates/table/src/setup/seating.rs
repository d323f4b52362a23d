//! Who sits where.

use cubilete_core::{SeatingError, Seats};

use crate::play::catalogue::colour_of;
use crate::{Catalogued, Colour, Rules, Seed, SetupError, Visitor};

/// The smallest board has a custom for every number of players; larger ones are drawn by lot.
const LARGEST_BOARD_WITH_CUSTOM: usize = 4;

impl Rules {
    /// The sides of a full table, each a colour and its partner if it has one.
    pub fn sides(&self) -> Vec<Vec<Colour>> {
        self.visit(Sides)
    }

    /// The colours of this board, in order of play.
    pub fn colours(&self) -> Vec<Colour> {
        let mut colours = self.sides().concat();
        colours.sort();
        colours
    }

    /// The numbers of players that can sit down.
    pub fn player_counts(&self) -> Vec<usize> {
        let sides = self.sides();
        (2..=sides.len()).map(|count| sides[..count].concat().len()).collect()
    }

    /// Refuses colours that cannot play together under these rules.
    pub fn check_seats(&self, colours: &[Colour]) -> Result<(), SetupError> {
        self.visit(CheckSeats(self.seats(colours)?)).map_err(SetupError::Seating)
    }

    /// These colours as the game's own seats.
    pub fn seats(&self, colours: &[Colour]) -> Result<Seats, SetupError> {
        colours.iter().try_fold(Seats::NONE, |seats, &colour| match self.game().seat(colour) {
            Some(seat) if seats.contains(seat) => Err(SetupError::SeatedTwice(colour)),
            Some(seat) => Ok(seats.with(seat)),
            None => Err(SetupError::Seating(SeatingError::NoSuchSeat { colour: colour.name() })),
        })
    }

    /// Where this many players sit by default, in order of play: by custom, or by lot on a larger board that is not full.
    pub fn default_seats(&self, players: usize, lot: &Seed) -> Result<Vec<Colour>, SetupError> {
        if self.colours().len() <= LARGEST_BOARD_WITH_CUSTOM {
            return self.visit(CustomarySeats(players)).map_err(SetupError::Seating);
        }
        let mut colours = self.draw_seats(players, lot)?;
        colours.sort();
        Ok(colours)
    }

    /// A colour for each of this many players, drawn by lot. In pairs, whole sides are drawn.
    pub fn draw_seats(&self, players: usize, lot: &Seed) -> Result<Vec<Colour>, SetupError> {
        let mut sides = self.sides();
        if !self.player_counts().contains(&players) {
            return Err(SetupError::PlayerCount { given: players, allowed: self.player_counts() });
        }
        sides.sort_by_cached_key(|side| lot.derive(&format!("side {}", side[0])));
        let mut colours = sides.concat();
        colours.truncate(players);
        colours.sort_by_cached_key(|colour| lot.derive(&format!("seat {colour}")));
        Ok(colours)
    }
}

struct Sides;

impl Visitor for Sides {
    type Output = Vec<Vec<Colour>>;

    fn visit<G: Catalogued>(self, game: G) -> Self::Output {
        let full = game.start(Seats::first(game.capacity())).expect("a full table can play");
        game.standings(&full)
            .sides()
            .map(|side| side.iter().map(colour_of::<G>).collect())
            .collect()
    }
}

struct CheckSeats(Seats);

impl Visitor for CheckSeats {
    type Output = Result<(), SeatingError>;

    fn visit<G: Catalogued>(self, game: G) -> Self::Output {
        game.start(self.0).map(drop)
    }
}

struct CustomarySeats(usize);

impl Visitor for CustomarySeats {
    type Output = Result<Vec<Colour>, SeatingError>;

    fn visit<G: Catalogued>(self, game: G) -> Self::Output {
        Ok(game.seating(self.0)?.iter().map(colour_of::<G>).collect())
    }
}
