use std::collections::HashMap;
use std::hash::BuildHasher;

use cubilete_core::{Due, Roll, Seat, Seats, Standings};
use foldhash::{fast, quality};

use crate::network::{Network, Row};
use crate::{Observation, Playable};

/// For each seat, the chance that its side wins. An empty seat has 0.
pub type Chances = [f32; Seat::MAX];

/// The work of reading one observation, against 1 for a value that is cached. A unit is about 0.2
/// µs.
const OBSERVATION_WORK: u64 = 5;
/// One turn is planned in full only up to this much work, which only contrived chains of bonuses
/// reach.
const MOST_PLANNING: u64 = 50_000;

/// The sides that are still playing for the next place.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Contenders {
    sides: [Seats; Seat::MAX],
    count: usize,
    places_taken: usize,
}

impl Contenders {
    pub fn new(standings: &Standings) -> Contenders {
        let places_taken = standings.finished().count();
        let mut contenders = Contenders { sides: [Seats::NONE; Seat::MAX], count: 0, places_taken };
        for side in standings.sides().filter(|side| standings.finished().all(|done| done != *side))
        {
            contenders.sides[contenders.count] = side;
            contenders.count += 1;
        }
        contenders
    }

    /// The softmax of each side's summed strengths.
    #[inline]
    pub fn chances(&self, strengths: &[f32; Seat::MAX]) -> Chances {
        let sides = &self.sides[..self.count];
        let mut odds = [0.0_f32; Seat::MAX];
        let mut greatest = f32::MIN;
        for (sum, side) in odds.iter_mut().zip(sides) {
            *sum = side.iter().map(|seat| strengths[seat.index()]).sum();
            greatest = greatest.max(*sum);
        }
        let mut total = 0.0;
        for odds in &mut odds[..self.count] {
            // Not the platform's `exp`, whose last bit varies.
            *odds = libm::expf(*odds - greatest);
            total += *odds;
        }
        let mut chances = [0.0; Seat::MAX];
        for (odds, side) in odds.iter().zip(sides) {
            side.iter().for_each(|seat| chances[seat.index()] = odds / total);
        }
        chances
    }
}

pub(crate) fn certainty(winner: Seats) -> Chances {
    std::array::from_fn(|index| f32::from(winner.contains(Seat::wrapping(index))))
}

pub(crate) fn add_scaled(sum: &mut Chances, chances: &Chances, scale: f32) {
    sum.iter_mut().zip(chances).for_each(|(sum, chance)| *sum += chance * scale);
}

/// A state and what it is worth.
pub(crate) struct Evaluated<G: Playable> {
    pub state: G::State,
    pub chances: Chances,
}

/// Puts a network's value on states that follow from one state.
///
/// What it calls winning is taking the next place, so that bots play on sensibly for second.
pub(crate) struct Evaluator<'a, G: Playable> {
    pub game: &'a G,
    pub contenders: Contenders,
    /// What has been spent so far: the measure of a search's cost.
    pub work: u64,
    network: &'a Network,
    base: Row,
    /// The transposition table: values by the hash of a state and a depth.
    cache: Option<HashMap<u64, Chances, fast::FixedState>>,
}

impl<'a, G: Playable> Evaluator<'a, G> {
    pub fn new(game: &'a G, network: &'a Network, from: &G::State) -> Self {
        let mut rules = Observation::default();
        game.view_rules(&mut rules);
        let contenders = Contenders::new(&game.standings(from));
        Evaluator {
            game,
            contenders,
            work: 0,
            network,
            base: network.base(rules.inputs()),
            cache: None,
        }
    }

    /// Starts counting work from nothing, with an empty cache that keeps values from now on.
    pub fn start_caching(&mut self) {
        self.work = 0;
        self.cache.get_or_insert_default().clear();
    }

    /// What `find` says of a state at some depth, unless that is cached.
    #[inline]
    pub fn cached(
        &mut self,
        state: &G::State,
        depth: usize,
        find: impl FnOnce(&mut Self) -> Chances,
    ) -> Chances {
        let Some(cache) = &self.cache else { return find(self) };
        let key = quality::FixedState::default().hash_one((state, depth));
        if let Some(&known) = cache.get(&key) {
            self.work += 1;
            return known;
        }
        let found = find(self);
        self.cache.as_mut().map(|cache| cache.insert(key, found));
        found
    }

    /// The side that has taken the place that is being played for.
    #[inline]
    pub fn decided(&self, state: &G::State) -> Option<Seats> {
        self.game.standings(state).finished().nth(self.contenders.places_taken)
    }

    /// What is due, which is nothing once the place is taken.
    #[inline]
    pub fn due(&self, state: &G::State) -> Due {
        if self.decided(state).is_some() { Due::Nothing } else { self.game.due(state) }
    }

    #[inline]
    pub fn after_move(&self, state: &G::State, choice: G::Move) -> G::State {
        let mut next = *state;
        self.game.play_unchecked(&mut next, choice, &mut ());
        next
    }

    #[inline]
    pub fn after_roll(&self, state: &G::State, roll: Roll) -> G::State {
        let mut next = *state;
        self.game.roll_unchecked(&mut next, roll, &mut ());
        next
    }

    /// The value of any state: the network's, at the first state from here on that it can see.
    pub fn value(&mut self, state: &G::State) -> Evaluated<G> {
        self.value_within(state, self.work + MOST_PLANNING)
    }

    /// The best that `seat`, who must move, can get by one move.
    pub fn best(&mut self, state: &G::State, seat: Seat) -> Evaluated<G> {
        self.best_within(state, seat, self.work + MOST_PLANNING)
    }

    /// Makes the best move, one at a time, until none is due.
    pub fn finish_turn(&mut self, state: &G::State) -> Evaluated<G> {
        let Due::Move { seat } = self.due(state) else { return self.value(state) };
        let mut reached = self.best(state, seat);
        while let Due::Move { seat } = self.due(&reached.state) {
            reached = self.best(&reached.state, seat);
        }
        reached
    }

    /// A chance node: the exact mean, over every roll of so many dice, of what `value` says of the
    /// state after it.
    pub fn mean(
        &mut self,
        state: &G::State,
        dice: u8,
        mut value: impl FnMut(&mut Self, &G::State) -> Chances,
    ) -> Chances {
        let mut mean = [0.0; Seat::MAX];
        let all_ways = 6_u32.pow(dice.into()) as f32;
        for &(roll, ways) in Roll::outcomes(dice) {
            let next = self.after_roll(state, roll);
            add_scaled(&mut mean, &value(self, &next), ways as f32 / all_ways);
        }
        mean.map(|chance| chance.min(1.0))
    }

    fn value_within(&mut self, state: &G::State, limit: u64) -> Evaluated<G> {
        if let Some(side) = self.decided(state) {
            self.work += 1;
            return Evaluated { state: *state, chances: certainty(side) };
        }
        if let (false, Due::Move { seat }) = (G::SEES_MID_TURN, self.game.due(state)) {
            return self.best_within(state, seat, limit);
        }
        Evaluated {
            state: *state,
            chances: self.cached(state, 0, |evaluator| evaluator.evaluate(state)),
        }
    }

    fn evaluate(&mut self, state: &G::State) -> Chances {
        let mut strengths = [0.0; Seat::MAX];
        self.game.view_seats(state, |seat, observation| {
            debug_assert!(
                observation.inputs().iter().all(|it| (it.index as usize) < G::INPUT_COUNT)
            );
            strengths[seat.index()] = self.network.strength(&self.base, observation.inputs());
            self.work += OBSERVATION_WORK;
        });
        self.contenders.chances(&strengths)
    }

    fn best_within(&mut self, state: &G::State, seat: Seat, limit: u64) -> Evaluated<G> {
        let mut best = Evaluated { state: *state, chances: [f32::MIN; Seat::MAX] };
        for (index, choice) in self.game.moves(state).enumerate() {
            let next = self.value_within(&self.after_move(state, choice), limit);
            if index == 0 || next.chances[seat.index()] > best.chances[seat.index()] {
                best = next;
            }
            if self.work > limit {
                break;
            }
        }
        best
    }
}
