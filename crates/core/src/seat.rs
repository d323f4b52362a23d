use std::fmt;

/// A place at the table, counted from 0 in order of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(u8);

impl Seat {
    /// How many seats the largest table has.
    pub const MAX: usize = 8;
    /// The seat that comes first in order of play.
    pub const FIRST: Seat = Seat(0);

    /// The seat with this index, if it is below [`Seat::MAX`].
    pub const fn new(index: usize) -> Option<Seat> {
        if index < Self::MAX { Some(Seat(index as u8)) } else { None }
    }

    /// The seat with this index, counting on round the largest table.
    #[inline]
    pub const fn wrapping(index: usize) -> Seat {
        Seat((index % Self::MAX) as u8)
    }

    /// The seat's index, always below [`Seat::MAX`].
    #[inline]
    pub const fn index(self) -> usize {
        // The remainder changes nothing, but lets the compiler drop bounds checks.
        self.0 as usize % Self::MAX
    }
}

/// A set of seats.
///
/// ```
/// use cubilete_core::{Seat, Seats};
///
/// let seats = Seats::first(3).without(Seat::wrapping(1));
/// assert_eq!(seats.after(Seat::FIRST), Seat::new(2));
/// assert_eq!(seats.after(Seat::wrapping(2)), Some(Seat::FIRST));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Seats(u8);

impl Seats {
    /// No seat.
    pub const NONE: Seats = Seats(0);

    /// The first `count` seats, or all of them if `count` is larger.
    pub const fn first(count: usize) -> Seats {
        if count >= Seat::MAX { Seats(u8::MAX) } else { Seats((1 << count) - 1) }
    }

    /// That seat alone.
    #[inline]
    pub const fn only(seat: Seat) -> Seats {
        Seats(1 << seat.index())
    }

    /// These seats and that one.
    #[inline]
    #[must_use]
    pub const fn with(self, seat: Seat) -> Seats {
        Seats(self.0 | Seats::only(seat).0)
    }

    /// These seats less that one.
    #[inline]
    #[must_use]
    pub const fn without(self, seat: Seat) -> Seats {
        self.minus(Seats::only(seat))
    }

    /// These seats less those.
    #[inline]
    #[must_use]
    pub const fn minus(self, others: Seats) -> Seats {
        Seats(self.0 & !others.0)
    }

    /// Whether the seat is one of these.
    #[inline]
    pub const fn contains(self, seat: Seat) -> bool {
        self.0 & Seats::only(seat).0 != 0
    }

    /// How many seats there are.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there is no seat.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The next of these seats round the table from `seat`, which is `seat` itself if it is alone.
    #[inline]
    pub const fn after(self, seat: Seat) -> Option<Seat> {
        if self.is_empty() {
            return None;
        }
        let next = seat.index() as u32 + 1;
        Some(Seat::wrapping((next + self.0.rotate_right(next).trailing_zeros()) as usize))
    }

    /// The seats in order of play.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Seat> + Clone {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let seat = Seat::new(left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(seat)
        })
    }
}

impl<S: Into<Seat>> FromIterator<S> for Seats {
    fn from_iter<I: IntoIterator<Item = S>>(seats: I) -> Seats {
        seats.into_iter().map(Into::into).fold(Seats::NONE, Seats::with)
    }
}

impl fmt::Debug for Seats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(Seat::index)).finish()
    }
}
