use crate::{Seat, Seats};

/// Who plays with whom, who has finished, and the chips.
///
/// ```
/// use cubilete_core::{Seat, Seats, Standings};
///
/// let mut standings = Standings::new(Seats::first(2));
/// standings.finish(Seat::FIRST);
/// assert_eq!(standings.winner(), Some(Seats::only(Seat::FIRST)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standings {
    players: Seats,
    sides: [Seats; Seat::MAX],
    finished: [Seats; Seat::MAX],
    chips: [i64; Seat::MAX],
}

impl Standings {
    /// Everyone plays alone, nobody has finished and nobody has chips.
    #[inline]
    pub fn new(players: Seats) -> Standings {
        Standings {
            players,
            sides: std::array::from_fn(|index| Seats::only(Seat::wrapping(index))),
            finished: [Seats::NONE; Seat::MAX],
            chips: [0; Seat::MAX],
        }
    }

    /// Makes these seats one side.
    #[inline]
    pub fn unite(&mut self, side: Seats) {
        for seat in side.iter() {
            self.sides[seat.index()] = side;
        }
    }

    /// Gives the next place to this seat's side.
    #[inline]
    pub fn finish(&mut self, seat: Seat) {
        let side = self.side(seat);
        if let Some(place) = self.finished.iter_mut().find(|place| place.is_empty()) {
            *place = side;
        }
    }

    /// Sets a seat's balance.
    #[inline]
    pub fn set_chips(&mut self, seat: Seat, chips: i64) {
        self.chips[seat.index()] = chips;
    }

    /// The seats that are taken.
    #[inline]
    pub fn players(&self) -> Seats {
        self.players
    }

    /// The seat and its partners.
    #[inline]
    pub fn side(&self, seat: Seat) -> Seats {
        self.sides[seat.index()]
    }

    /// Every side once, in the order of their first seats.
    pub fn sides(&self) -> impl Iterator<Item = Seats> {
        let leads = |seat: &Seat| self.side(*seat).iter().next() == Some(*seat);
        self.players.iter().filter(leads).map(|seat| self.side(seat))
    }

    /// The sides that have finished, the winner first.
    pub fn finished(&self) -> impl Iterator<Item = Seats> {
        self.finished.into_iter().take_while(|side| !side.is_empty())
    }

    /// The side that finished first. Others may still be playing for places.
    #[inline]
    pub fn winner(&self) -> Option<Seats> {
        self.finished().next()
    }

    /// A seat's balance. All balances add up to zero.
    #[inline]
    pub fn chips(&self, seat: Seat) -> i64 {
        self.chips[seat.index()]
    }
}
