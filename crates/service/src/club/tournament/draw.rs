//! Seating a round: how large the tables are, who meets whom, and in which colour.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use super::{DrawnSeat, Round};

/// A generator whose numbers are the same on every machine.
pub(super) type DrawRng = Xoshiro256PlusPlus;

/// One repeated meeting is worse than any number of repeated colours.
const MEETING_COST: i64 = 1 << 20;
/// How many seats at other tables are tried for someone who is badly seated.
const CANDIDATES: usize = 48;
/// A small field is the hardest to seat well and the cheapest to search, so the number of passes is
/// this over the number of seats.
const EFFORT: usize = 3000;
const FEWEST_PASSES: usize = 12;

/// What the earlier rounds have given each entrant.
pub(super) struct History {
    entrants: usize,
    /// By the two entrants.
    meetings: Vec<u16>,
    /// By entrant and side.
    sides: Vec<Vec<u16>>,
    pub byes: Vec<u16>,
}

impl History {
    pub fn of(rounds: &[Round], entrants: usize, sides: usize) -> History {
        let mut history = History {
            entrants,
            meetings: vec![0; entrants * entrants],
            sides: vec![vec![0; sides]; entrants],
            byes: vec![0; entrants],
        };
        for group in rounds.iter().flat_map(|round| &round.groups) {
            for &DrawnSeat { entrant, side } in &group.seats {
                history.byes[entrant] += u16::from(group.is_bye());
                history.sides[entrant][side] += u16::from(!group.is_bye());
                for other in group.entrants().filter(|&other| other != entrant) {
                    history.meetings[entrant * entrants + other] += 1;
                }
            }
        }
        history
    }

    pub fn meetings(&self, one: usize, other: usize) -> u16 {
        self.meetings[one * self.entrants + other]
    }

    /// How much more often an entrant has had this side than their rarest one.
    fn side_cost(&self, DrawnSeat { entrant, side }: DrawnSeat) -> i64 {
        let counts = &self.sides[entrant];
        i64::from(counts[side] - counts.iter().min().unwrap_or(&0))
    }

    /// How badly `entrant` would be seated in one of a table's seats.
    fn cost(&self, entrant: usize, table: &[DrawnSeat], seat: usize) -> i64 {
        let mut cost = self.side_cost(DrawnSeat { entrant, side: table[seat].side });
        for (index, other) in table.iter().enumerate() {
            if index != seat {
                cost += MEETING_COST * i64::from(self.meetings(entrant, other.entrant)).pow(2);
            }
        }
        cost
    }
}

/// The fewest tables that seat everyone, as equal as can be, the larger first.
pub(super) fn table_sizes(entrants: usize, full: usize) -> Vec<usize> {
    let tables = entrants.div_ceil(full);
    (0..tables).map(|table| (entrants + tables - 1 - table) / tables).collect()
}

/// Cuts a line of entrants into groups of these sizes.
pub(super) fn cut(line: &[usize], sizes: &[usize]) -> Vec<Vec<usize>> {
    let mut line = line.iter().copied();
    sizes.iter().map(|&size| line.by_ref().take(size).collect()).collect()
}

/// Spreads a group evenly round a board of so many sides. `turn` moves it on from round to round.
pub(super) fn spread(group: &[usize], sides: usize, turn: usize) -> Vec<DrawnSeat> {
    let side = |nth: usize| (turn + nth * sides / group.len()) % sides;
    group.iter().enumerate().map(|(nth, &entrant)| DrawnSeat { entrant, side: side(nth) }).collect()
}

/// Exchanges the entrants of two seats, each named by a table and a place at it.
fn exchange(tables: &mut [Vec<DrawnSeat>], a: (usize, usize), b: (usize, usize)) {
    let moved = tables[a.0][a.1].entrant;
    tables[a.0][a.1].entrant = std::mem::replace(&mut tables[b.0][b.1].entrant, moved);
}

/// Has entrants change colours within each table, until no exchange helps.
pub(super) fn rotate_colours(tables: &mut [Vec<DrawnSeat>], history: &History) {
    for table in 0..tables.len() {
        let size = tables[table].len();
        let pairs = || (0..size).flat_map(|a| (0..a).map(move |b| (a, b)));
        let helps = |seats: &[DrawnSeat], a: usize, b: usize| {
            let cost = |who: usize, at: usize| {
                history.side_cost(DrawnSeat { side: seats[at].side, ..seats[who] })
            };
            cost(a, b) + cost(b, a) < cost(a, a) + cost(b, b)
        };
        while let Some((a, b)) = pairs().find(|&(a, b)| helps(&tables[table], a, b)) {
            exchange(tables, (table, a), (table, b));
        }
        tables[table].sort_by_key(|seat| seat.side);
    }
}

/// Has entrants change tables, so that they meet new people and have new colours. It is a local
/// search: whoever is badly seated takes the first exchange that helps, or else one that does no
/// harm, which lets the search move on.
pub(super) fn mix(tables: &mut [Vec<DrawnSeat>], history: &History, rng: &mut DrawRng) {
    let seats_of = |table: usize| (0..tables[table].len()).map(move |seat| (table, seat));
    let seats: Vec<(usize, usize)> = (0..tables.len()).flat_map(seats_of).collect();
    for _ in 0..FEWEST_PASSES.max(EFFORT / seats.len().max(1)) {
        let mut is_perfect = true;
        rotate_colours(tables, history);
        for &a in &seats {
            let entrant = tables[a.0][a.1].entrant;
            let cost = history.cost(entrant, &tables[a.0], a.1);
            if cost == 0 {
                continue;
            }
            is_perfect = false;
            let (first, mut chosen) = (rng.random_range(0..seats.len()), None);
            let others = seats[first..].iter().chain(&seats[..first]).filter(|b| b.0 != a.0);
            for &b in others.take(CANDIDATES) {
                let other = tables[b.0][b.1].entrant;
                let before = cost + history.cost(other, &tables[b.0], b.1);
                let after = history.cost(other, &tables[a.0], a.1)
                    + history.cost(entrant, &tables[b.0], b.1);
                if after < before {
                    chosen = Some(b);
                    break;
                }
                // A repeated meeting is worth moving on from, whatever that does to the colours.
                let is_stuck =
                    cost >= MEETING_COST && after / MEETING_COST == before / MEETING_COST;
                chosen = chosen.or((after == before || is_stuck).then_some(b));
            }
            chosen.into_iter().for_each(|b| exchange(tables, a, b));
        }
        if is_perfect {
            break;
        }
    }
}
