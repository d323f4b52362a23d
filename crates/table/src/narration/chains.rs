//! Chains: one piece taking several of the dice in hand, one after another.

use cubilete_core::Due;

use super::wording::way;
use super::{Narrated, Wording, place};
use crate::{Arg, Choice, message};

/// Tells whether a chain is wanted, from the places on which its piece stands and from its dice.
pub(crate) type ChainFilter<'a> = &'a dyn Fn(&[String], &str) -> bool;

struct Chain<G: Narrated> {
    /// Each move, with the state in which it is made.
    moves: Vec<(G::State, G::Move)>,
    /// Where the piece stands at first, and after each move.
    stops: Vec<String>,
    after: G::State,
}

/// The wanted chains. Of those between the same two places, only the ones with the fewest dice
/// are given, and of those that leave the game in the same state, only the first.
pub(super) fn chains<G: Narrated>(
    game: &G,
    state: &G::State,
    is_wanted: ChainFilter,
    wording: Wording,
) -> Vec<Choice> {
    let mut kept: Vec<Chain<G>> = Vec::new();
    let mut round = Chain { moves: Vec::new(), stops: Vec::new(), after: *state }.extended(game);
    while !round.is_empty() {
        round.retain(|chain| game.due(&chain.after) == game.due(state));
        round = round.iter().flat_map(|chain| chain.extended(game)).collect();
        for chain in round.iter().filter(|chain| is_wanted(&chain.stops, &chain.spent())) {
            if !kept.iter().any(|earlier| earlier.makes_needless(chain)) {
                kept.push(Chain {
                    moves: chain.moves.clone(),
                    stops: chain.stops.clone(),
                    ..*chain
                });
            }
        }
    }
    kept.iter().map(|chain| chain.choice(game, wording)).collect()
}

impl<G: Narrated> Chain<G> {
    /// This chain with each move that its piece can make next. A count that is due ends a chain.
    fn extended(&self, game: &G) -> Vec<Chain<G>> {
        let state = self.after;
        if !matches!(game.due(&state), Due::Move { .. }) || game.hand(&state).bonus.is_some() {
            return Vec::new();
        }
        let extend = |legal| {
            let [_, from, to] = G::parts(legal);
            let stops = match self.stops.last() {
                None => vec![from, to],
                Some(last) if *last == from => [&self.stops[..], &[to]].concat(),
                Some(_) => return None,
            };
            let mut after = state;
            game.play_unchecked(&mut after, legal, &mut ());
            Some(Chain { moves: [&self.moves[..], &[(state, legal)]].concat(), stops, after })
        };
        game.moves(&state).filter_map(extend).collect()
    }

    fn ends(&self) -> [&str; 2] {
        [&self.stops[0], &self.stops[self.stops.len() - 1]]
    }

    fn dice(&self) -> Vec<String> {
        self.moves.iter().map(|&(_, legal)| G::parts(legal)).map(|[spent, ..]| spent).collect()
    }

    fn spent(&self) -> String {
        self.dice().join("+")
    }

    fn makes_needless(&self, other: &Chain<G>) -> bool {
        self.ends() == other.ends()
            && (self.moves.len() < other.moves.len() || self.after == other.after)
    }

    /// "8 to 14 with 4 and 2, hits on 12, safe".
    fn choice(&self, game: &G, wording: Wording) -> Choice {
        let mut effects = Vec::new();
        for (index, (state, legal)) in self.moves.iter().enumerate() {
            let on = place("on-place", &self.stops[index + 1]);
            effects.extend(game.effects(state, *legal, wording).into_iter().filter_map(|effect| {
                match effect.id() {
                    _ if index + 1 == self.moves.len() => Some(effect),
                    "effect-captures" | "effect-hits" => {
                        Some(message!("effect-on-the-way", effect = effect, on = on.clone()))
                    }
                    _ => None,
                }
            }));
        }
        let [from, to] = self.ends();
        let phrase =
            message!("way-with-dice", way = way(from, to, None), dice = Arg::all(self.dice()));
        let steps = self.moves.iter().map(|(state, legal)| game.choice(state, *legal, wording));
        let whole = steps.reduce(|so_far, next| Choice {
            action: format!("{} {}", so_far.action, next.action),
            to: next.to,
            path: [&so_far.path, &next.path[1..]].concat(),
            captures: so_far.captures || next.captures,
            ..so_far
        });
        Choice {
            spent: self.spent(),
            text: wording.say(&phrase.with_effects(effects)),
            ..whole.expect("a chain has moves")
        }
    }
}
