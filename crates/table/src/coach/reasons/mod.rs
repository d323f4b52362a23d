//! Why one move is better than another: the facts in which the ends of the two turns differ.
//!
//! The network says which move is better. Every fact comes from the rules alone.

mod compare;
mod fact;
mod outcome;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;

pub(super) use self::fact::Fact;
use self::outcome::{Outcome, Situation};
use crate::narration::way_of;
use crate::{Arg, Level, Message, Table, message};

/// Moves whose chances differ by less than this are called equal.
const EQUAL: f32 = 0.002;
/// A move that gives away less than this is about as good as the best, and solves a puzzle.
pub(super) const AS_GOOD: f32 = 0.005;
/// Beside a much worse move, another counts as good if it gives up less than this share of the
/// difference.
const GOOD_SHARE: f32 = 0.3;
/// More good moves than this are not looked at.
const MOST_GOOD: usize = 3;
/// A fact counts for this much if another good move does without it.
const UNSHARED: f32 = 0.05;
/// A second fact is told if it weighs this share of the first.
const SECOND_FACT: f32 = 0.4;

/// The legal moves of one position, ready to be compared.
pub(super) struct Comparison<'a> {
    situation: Situation<'a>,
    /// The best first. Each outcome is worked out when it is first needed.
    moves: Vec<(String, Option<f32>, OnceCell<Outcome>)>,
    /// `master`'s ranking, once it has been needed.
    searched: OnceCell<Vec<(String, Option<f32>)>>,
}

/// What one move has over another. It holds no words, so one serves every language.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Difference {
    /// The weightiest first. Empty if no reason was found.
    pub facts: Vec<Fact>,
    /// The rest of the turn after the better move, and after the worse.
    following: [Vec<String>; 2],
    /// Other moves that are about as good as the better one, and come to something else.
    pub as_good: Vec<String>,
}

impl<'a> Comparison<'a> {
    /// `ranked` is every legal move. Without chances, its order is taken for their merit.
    pub fn new(table: &'a Table, ranked: &[(String, Option<f32>)]) -> Option<Comparison<'a>> {
        let mut moves: Vec<_> =
            ranked.iter().map(|(action, win)| (action.clone(), *win, OnceCell::new())).collect();
        moves.sort_by(|one, other| other.1.unwrap_or(0.0).total_cmp(&one.1.unwrap_or(0.0)));
        Some(Comparison { situation: Situation::of(table)?, moves, searched: OnceCell::new() })
    }

    fn index(&self, action: &str) -> Option<usize> {
        self.moves.iter().position(|(other, ..)| other == action)
    }

    fn outcome(&self, index: usize) -> &Outcome {
        let (action, _, outcome) = &self.moves[index];
        outcome.get_or_init(|| self.situation.after(action))
    }

    /// How much chance the first move has over the second, if the level knows.
    fn lead(&self, better: usize, worse: usize) -> Option<f32> {
        Some(self.moves[better].1? - self.moves[worse].1?)
    }

    /// Why a move is no worse than the best, if it is not.
    fn likeness(&self, index: usize) -> Option<Message> {
        let id = if self.are_one_turn(0, index) {
            "reason-same"
        } else if self.lead(0, index)? < EQUAL {
            "reason-equal"
        } else {
            return None;
        };
        Some(message!(id, best = way_of(&self.moves[0].0)))
    }

    /// Whether the two moves, with the rest of the turn, leave every piece on the same place.
    pub fn come_to_the_same(&self, one: &str, other: &str) -> bool {
        let indices = self.index(one).zip(self.index(other));
        indices.is_some_and(|(one, other)| self.are_one_turn(one, other))
    }

    fn are_one_turn(&self, one: usize, other: usize) -> bool {
        let are_apart = |lead: Option<f32>| lead.is_some_and(|lead| lead.abs() >= AS_GOOD);
        // Outcomes are `expert`'s, and now and then the search ends one of the two turns better.
        let lead_by_search = || {
            let ranked = self.searched.get_or_init(|| self.situation.table.rank(Level::Master, 0));
            let win = |index: usize| ranked.iter().find(|it| it.0 == self.moves[index].0)?.1;
            Some(win(one)? - win(other)?)
        };
        self.outcome(one).stacks == self.outcome(other).stacks
            && !(are_apart(self.lead(one, other)) && are_apart(lead_by_search()))
    }

    /// What is to be said of a legal move: for the best, what it has over the next; for any other,
    /// what it lacks. It lacks its subject: "captures a red piece on 33".
    pub fn reason(&self, action: &str) -> Option<Message> {
        let index = self.index(action)?;
        if index > 0 {
            return self.likeness(index).or_else(|| self.between(0, index).against_worse());
        }
        match (1..self.moves.len()).find(|&other| self.likeness(other).is_none()) {
            Some(next) => self.between(0, next).for_better(),
            None => (self.moves.len() > 1).then(|| message!("reason-all-equal")),
        }
    }

    /// What one legal move has over another.
    pub fn difference(&self, better: &str, worse: &str) -> Difference {
        let indices = self.index(better).zip(self.index(worse));
        indices.map(|(better, worse)| self.between(better, worse)).unwrap_or_default()
    }

    fn between(&self, better: usize, worse: usize) -> Difference {
        let facts_for = |index| self.situation.compare(self.outcome(index), self.outcome(worse));
        let margin = self.lead(better, worse).unwrap_or(0.0) * GOOD_SHARE;
        let good: Vec<usize> = (0..self.moves.len())
            .filter(|&other| other != better && other != worse)
            .filter(|&other| self.lead(better, other).is_some_and(|lead| lead < margin))
            .take(MOST_GOOD)
            .collect();

        // What the good moves have in common is what the bad one threw away.
        let mut weighed = facts_for(better);
        for theirs in good.iter().map(|&other| facts_for(other)) {
            for (fact, weight) in &mut weighed {
                if !theirs.iter().any(|(other, _)| other.id() == fact.id()) {
                    *weight *= UNSHARED;
                }
            }
        }
        weighed.sort_by(|one, other| other.1.total_cmp(&one.1));
        let least = weighed.first().map_or(0.0, |(_, weight)| weight * SECOND_FACT);
        let told = weighed.into_iter().take(2).filter(|(_, weight)| *weight >= least);
        let as_good = good.into_iter().filter(|&other| {
            self.lead(better, other) < Some(AS_GOOD)
                && self.outcome(other).stacks != self.outcome(better).stacks
        });
        Difference {
            facts: told.map(|(fact, _)| fact).collect(),
            following: [better, worse].map(|index| self.outcome(index).following.clone()),
            as_good: as_good.map(|other| self.moves[other].0.clone()).collect(),
        }
    }
}

impl Difference {
    /// What the better move does: "captures a red piece on 33".
    pub fn for_better(&self) -> Option<Message> {
        self.say("for", &self.following[0])
    }

    /// What the worse move does instead: "passes up a capture".
    pub fn against_worse(&self) -> Option<Message> {
        self.say("against", &self.following[1])
    }

    fn say(&self, form: &str, following: &[String]) -> Option<Message> {
        let facts = self.facts.iter().map(|fact| fact.message(form));
        let facts =
            facts.reduce(|first, second| message!("reason-two", first = first, second = second))?;
        if following.is_empty() {
            return Some(facts);
        }
        let ways = following.iter().map(|action| way_of(action));
        Some(message!("reason-followed", reason = facts, moves = Arg::all(ways)))
    }
}
