//! Many games that are stepped together, with their dice and their bots.

use cubilete_bot::{Bot, Rng};
use cubilete_core::{Due, Seat, Seats};
use cubilete_table::Level;

use crate::encoding::Encoding;

pub struct BatchPlan {
    pub count: usize,
    pub players: Seats,
    /// The seats that the caller does not play.
    pub bots: Vec<(Seat, Level)>,
    /// After this many rolls and moves, a game is cut short.
    pub most_actions: u32,
}

/// How a game has ended. It ends as soon as a side wins, even if others could play on for places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won(Seats),
    CutShort,
}

/// Each game either has ended, or waits for a move by one of the caller's seats.
pub trait Batch: Send + Sync {
    /// Begins every game anew. A game's dice depend on the seed and its own index alone.
    fn reset(&mut self, seed: u64);

    /// Makes a move in each game that has not ended. If one is refused, none is made.
    fn step(&mut self, actions: &[i64]) -> Result<(), String>;

    /// Replaces each game that has ended with one in which the caller has a move.
    fn restart_ended(&mut self);

    fn outcome(&self, game: usize) -> Option<Outcome>;

    /// The caller's seat that must move in a game, or that moved last if it has ended.
    fn mover(&self, game: usize) -> Seat;

    /// Writes what the mover sees into an observation that is all zeros.
    fn observe(&self, game: usize, observation: &mut [u8]);

    /// Sets the legal actions in a mask that is all zeros.
    fn mark_legal(&self, game: usize, mask: &mut [i8]);
}

pub(crate) struct Games<G: Encoding> {
    rules: Rules<G>,
    games: Vec<Game<G>>,
    chosen: Vec<Option<G::Move>>,
}

/// What the games of a batch share.
struct Rules<G: Encoding> {
    game: G,
    start: G::State,
    bots: [Option<Bot<G>>; Seat::MAX],
    most_actions: u32,
}

struct Game<G: Encoding> {
    state: G::State,
    dice: Rng,
    actions: u32,
    mover: Seat,
    outcome: Option<Outcome>,
    /// The mover's moves, each with its action. There are none once the game has ended.
    legal: Vec<(u16, G::Move)>,
}

impl<G: Encoding> Games<G> {
    pub fn new(game: G, plan: BatchPlan) -> Result<Games<G>, String> {
        let start = game.start(plan.players).map_err(|error| error.to_string())?;
        let mut bots = [const { None }; Seat::MAX];
        for (seat, level) in plan.bots {
            bots[seat.index()] = Some(Bot::new(game.clone(), level));
        }
        let mover = plan.players.iter().find(|seat| bots[seat.index()].is_none());
        let mover = mover.ok_or("every seat has a bot; leave one for the policy")?;
        let unplayed = |_| Game {
            state: start,
            dice: Rng::new(0, 0),
            actions: 0,
            mover,
            outcome: None,
            legal: Vec::new(),
        };
        Ok(Games {
            games: (0..plan.count).map(unplayed).collect(),
            chosen: Vec::new(),
            rules: Rules { game, start, bots, most_actions: plan.most_actions },
        })
    }
}

impl<G: Encoding> Game<G> {
    fn begin(&mut self, rules: &Rules<G>) {
        (self.state, self.actions) = (rules.start, 0);
        self.advance(rules, None);
    }

    /// Makes the caller's move, if there is one. Then it rolls, and plays the bots' moves, until the
    /// caller must move again or the game ends.
    fn advance(&mut self, rules: &Rules<G>, mut choice: Option<G::Move>) {
        let Rules { game, bots, .. } = rules;
        self.legal.clear();
        self.outcome = loop {
            if let Some(choice) = choice.take() {
                game.play_unchecked(&mut self.state, choice, &mut ());
                self.actions += 1;
                if G::finishes_a_piece(choice)
                    && let Some(side) = game.standings(&self.state).winner()
                {
                    break Some(Outcome::Won(side));
                }
            }
            match game.due(&self.state) {
                _ if self.actions >= rules.most_actions => break Some(Outcome::CutShort),
                Due::Nothing => break Some(Outcome::CutShort),
                Due::Roll { dice, .. } => {
                    game.roll_unchecked(&mut self.state, self.dice.roll(dice), &mut ());
                    self.actions += 1;
                }
                Due::Move { seat } => {
                    let Some(bot) = &bots[seat.index()] else {
                        let with_action = |legal| (game.action(&self.state, legal) as u16, legal);
                        self.legal.extend(game.moves(&self.state).map(with_action));
                        self.mover = seat;
                        break None;
                    };
                    let seed = self.dice.below(usize::MAX) as u64;
                    choice = Some(bot.choose(&self.state, seed).expect("a move is due"));
                }
            }
        };
    }
}

impl<G: Encoding> Batch for Games<G> {
    fn reset(&mut self, seed: u64) {
        for (index, game) in self.games.iter_mut().enumerate() {
            game.dice = Rng::new(seed, index as u64);
            game.begin(&self.rules);
        }
    }

    fn step(&mut self, actions: &[i64]) -> Result<(), String> {
        let Games { rules, games, chosen } = self;
        if actions.len() != games.len() {
            return Err(format!("there are {} games, but {} actions", games.len(), actions.len()));
        }
        chosen.clear();
        for (index, (Game { legal, .. }, &action)) in games.iter().zip(actions).enumerate() {
            let found = legal.iter().find(|legal| i64::from(legal.0) == action);
            if found.is_none() && !legal.is_empty() {
                let legal = Vec::from_iter(legal.iter().map(|legal| legal.0));
                return Err(format!(
                    "action {action} is not legal in game {index}; its legal actions are {legal:?}"
                ));
            }
            chosen.push(found.map(|legal| legal.1));
        }
        for (game, &mut choice) in games.iter_mut().zip(chosen).filter(|it| it.1.is_some()) {
            game.advance(rules, choice);
        }
        Ok(())
    }

    fn restart_ended(&mut self) {
        for game in &mut self.games {
            // With few pieces, the bots can win before the caller has had a move.
            while game.outcome.is_some() {
                game.begin(&self.rules);
            }
        }
    }

    fn outcome(&self, game: usize) -> Option<Outcome> {
        self.games[game].outcome
    }

    fn mover(&self, game: usize) -> Seat {
        self.games[game].mover
    }

    fn observe(&self, game: usize, observation: &mut [u8]) {
        let Game { state, mover, .. } = &self.games[game];
        self.rules.game.observe(state, *mover, observation);
    }

    fn mark_legal(&self, game: usize, mask: &mut [i8]) {
        self.games[game].legal.iter().for_each(|&(action, _)| mask[usize::from(action)] = 1);
    }
}
