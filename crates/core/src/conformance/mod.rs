//! What every game must pass: a seeded property suite, and its own rule cases.

mod cases;

use std::collections::BTreeMap;

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

#[doc(hidden)]
pub use self::cases::play_cases;
use crate::{Configurable, Die, Domain, Due, Game, Notation, OptionSet, Roll, Seat, Seats, Value};

/// Random play with harsh options can pass 20,000 moves; one that passes this does not end.
const MOST_ACTIONS: usize = 2_000_000;
/// Moves kept from earlier states, to be offered where they are not legal.
const REMEMBERED_MOVES: usize = 64;

/// What the suite must be told about a game's pieces.
#[non_exhaustive]
pub struct Pieces<G: Game> {
    /// How many each player has.
    pub each: usize,
    /// The place of each piece of a seat, in notation.
    pub places: fn(&G, &G::State, Seat) -> Vec<String>,
    /// Whether a place has room for pieces of these seats, one entry for each piece.
    pub fits: fn(&str, &[Seat]) -> bool,
    /// How many each player has under a game's rules, where that is an option. It replaces `each`.
    pub each_under: Option<fn(&G) -> usize>,
}

impl<G: Game> Pieces<G> {
    /// Describes a game in which each player has `each` pieces. `places` lists where a seat's are,
    /// and `fits` says whether a place has room for them.
    pub const fn new(
        each: usize,
        places: fn(&G, &G::State, Seat) -> Vec<String>,
        fits: fn(&str, &[Seat]) -> bool,
    ) -> Pieces<G> {
        Pieces { each, places, fits, each_under: None }
    }
}

/// Options drawn evenly from all those that are allowed together.
pub fn random_options<O: OptionSet>(seed: u64) -> O {
    let mut rng = StdRng::seed_from_u64(seed);
    loop {
        let options: O = draw_options(&mut rng);
        if options.check().is_ok() {
            return options;
        }
    }
}

fn draw_options<O: OptionSet>(rng: &mut StdRng) -> O {
    let mut options = O::default();
    for spec in O::SPECS {
        let value = match spec.domain {
            Domain::Range(min, max) => Value::Number(rng.random_range(min..=max)),
            domain => domain.values().choose(rng).expect("a domain has a value"),
        };
        options.set(spec.name, &value).expect("a value from the domain is allowed");
    }
    options
}

/// Plays one random game under random options for each seed, and checks every state in it.
///
/// `observe` sees each state's position, so that a test can assert that the rare ones were reached.
///
/// # Panics
/// When a property does not hold. The seed is printed first.
pub fn check<G: Notation + Configurable>(
    seeds: std::ops::Range<u64>,
    pieces: &Pieces<G>,
    mut observe: impl FnMut(&G::Position),
) {
    for seed in seeds {
        let mut rng = StdRng::seed_from_u64(seed);
        let game =
            G::new(random_options(rng.random())).expect("options from their domains are a game");
        println!("seed {seed}: {:?}", game.options());
        let state = loop {
            let seats: Seats =
                Seats::first(game.capacity()).iter().filter(|_| rng.random()).collect();
            if let Ok(state) = game.start(seats) {
                break state;
            }
        };
        Playout { game: &game, pieces, state, rng, seen: Vec::new() }.run(&mut observe);
    }
}

struct Playout<'a, G: Game> {
    game: &'a G,
    pieces: &'a Pieces<G>,
    state: G::State,
    rng: StdRng,
    seen: Vec<G::Move>,
}

impl<G: Notation> Playout<'_, G> {
    fn run(mut self, observe: &mut impl FnMut(&G::Position)) {
        for _ in 0..MOST_ACTIONS {
            self.pieces_are_conserved_and_have_room();
            self.chips_add_up_to_zero();
            self.refused_actions_change_nothing();
            observe(&self.position_round_trips());
            if !self.act() {
                return;
            }
        }
        panic!("the game does not end");
    }

    fn pieces_are_conserved_and_have_room(&self) {
        let mut occupants: BTreeMap<String, Vec<Seat>> = BTreeMap::new();
        for seat in self.game.standings(&self.state).players().iter() {
            let places = (self.pieces.places)(self.game, &self.state, seat);
            let each = self.pieces.each_under.map_or(self.pieces.each, |each| each(self.game));
            assert_eq!(places.len(), each, "pieces of {seat:?}");
            for place in places {
                occupants.entry(place).or_default().push(seat);
            }
        }
        for (place, seats) in occupants {
            assert!((self.pieces.fits)(&place, &seats), "{place} holds {seats:?}");
        }
    }

    fn chips_add_up_to_zero(&self) {
        let standings = self.game.standings(&self.state);
        assert_eq!(standings.players().iter().map(|seat| standings.chips(seat)).sum::<i64>(), 0);
    }

    fn refused_actions_change_nothing(&mut self) {
        let (mut copy, mut events) = (self.state, Vec::new());
        for count in 1..=Roll::MAX_DICE as u8 {
            if !matches!(self.game.due(&copy), Due::Roll { dice, .. } if dice == count) {
                let roll = self.roll(count);
                assert!(self.game.roll(&mut copy, roll, &mut events).is_err());
            }
        }
        let stray = self.seen.choose(&mut self.rng).copied();
        let illegal =
            stray.filter(|stray| self.game.moves(&self.state).all(|legal| legal != *stray));
        if let Some(illegal) = illegal {
            assert!(self.game.play(&mut copy, illegal, &mut events).is_err());
        }
        assert_eq!(copy, self.state);
        assert!(events.is_empty());

        // Forced through, they may leave nonsense, but no panic.
        if let Some(illegal) = illegal {
            self.game.play_unchecked(&mut copy, illegal, &mut events);
        }
        self.game.roll_unchecked(&mut copy, self.roll(2), &mut events);
        self.game.position(&copy);
    }

    fn position_round_trips(&self) -> G::Position {
        let position = self.game.position(&self.state);
        let json = serde_json::to_string(&position).expect("a position can be written");
        let read: G::Position = serde_json::from_str(&json).expect("a position can be read");
        assert_eq!(read, position);
        match self.game.restore(&read) {
            Ok(state) => assert_eq!(state, self.state, "{json}"),
            Err(error) => panic!("{json} is refused: {error}"),
        }
        position
    }

    fn roll(&mut self, dice: u8) -> Roll {
        Roll::from_fn(dice, || Die::ALL[self.rng.random_range(0..Die::ALL.len())])
    }

    /// Takes a random action, with and without a listener. False when the game is over.
    fn act(&mut self) -> bool {
        let (game, mut unheard) = (self.game, self.state);
        let (standings, due) = (game.standings(&self.state), game.due(&self.state));
        let moves: Vec<G::Move> = game.moves(&self.state).collect();
        assert_eq!(moves.len(), game.moves(&self.state).len());
        assert_eq!(moves.is_empty(), !matches!(due, Due::Move { .. }), "{due:?} with {moves:?}");
        assert!(due.seat().is_none_or(|seat| standings.players().contains(seat)));
        for (index, &legal) in moves.iter().enumerate() {
            assert!(!moves[..index].contains(&legal), "{legal} is offered twice");
            assert_eq!(game.moves(&self.state).nth(index), Some(legal));
            assert_eq!(G::parse_move(&legal.to_string()).ok(), Some(legal));
        }

        let mut events = Vec::new();
        match due {
            Due::Roll { dice, .. } => {
                let roll = self.roll(dice);
                game.roll(&mut self.state, roll, &mut events)
                    .expect("the roll that is due is taken");
                game.roll_unchecked(&mut unheard, roll, &mut ());
            }
            Due::Move { .. } => {
                let chosen = moves[self.rng.random_range(0..moves.len())];
                game.play(&mut self.state, chosen, &mut events).expect("a legal move is taken");
                game.play_unchecked(&mut unheard, chosen, &mut ());
                self.seen.insert(0, chosen);
                self.seen.truncate(REMEMBERED_MOVES);
            }
            Due::Nothing => {
                assert!(standings.winner().is_some(), "the game is over with no winner");
                return false;
            }
        }
        assert!(!events.is_empty(), "an action went unreported");
        assert_eq!(unheard, self.state, "listening changed the game");
        true
    }
}
