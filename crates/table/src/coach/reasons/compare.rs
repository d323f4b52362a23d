//! Finds what one outcome has over another.
//!
//! Each fact gets a weight, roughly in steps of the race. Weights only choose which true facts are
//! told.

use super::Fact;
use super::outcome::{Outcome, Situation};
use crate::narration::{Odds, Threat, is_square};
use crate::{Colour, Stack};

/// What a capture is worth beyond the steps that the piece had come. In Parchís it earns a bonus.
const CAPTURE: f32 = 20.0;
const ROMAN_CAPTURE: f32 = 8.0;
/// A threat of one's own counts for less than a rival's, since the rival moves first.
const OWN_THREAT: f32 = 0.5;
const PIECE_IN_OR_OUT: f32 = 10.0;
const SAFE_PIECE: f32 = 2.5;
/// A rival piece this far from a square counts half as much as one beside it.
const NEAR: f32 = 12.0;
/// What it is worth that every roll can be played, against none.
const ALL_ROLLS: f32 = 8.0;
/// A smaller change in the odds of a capture is not worth telling.
const LEAST_ODDS: f32 = 0.02;

type Weighed = Option<(Fact, f32)>;

fn count<'a>(stacks: impl Iterator<Item = &'a Stack>) -> usize {
    stacks.map(|stack| usize::from(stack.count)).sum()
}

fn on(stacks: &[Stack], colour: Colour, place: &str) -> usize {
    count(stacks.iter().filter(|stack| stack.colour == colour && stack.place == place))
}

fn share(rolls: u32, out_of: u32) -> f32 {
    rolls as f32 / out_of.max(1) as f32
}

fn nearness(distances: &[usize]) -> f32 {
    distances.iter().map(|&distance| NEAR / (NEAR + distance as f32)).sum()
}

fn heaviest<T>(weighed: impl Iterator<Item = (T, f32)>) -> Option<(T, f32)> {
    weighed.max_by(|one, other| one.1.total_cmp(&other.1))
}

impl Situation<'_> {
    /// Every fact that speaks for the better outcome, with its weight.
    pub fn compare(&self, better: &Outcome, worse: &Outcome) -> Vec<(Fact, f32)> {
        let has_won = |it: &Outcome| self.own(&it.stacks).all(|stack| self.is_done(stack));
        if has_won(better) {
            return Vec::from_iter((!has_won(worse)).then_some((Fact::Finishes, 1.0)));
        }
        let gains =
            [self.capture(better, worse), self.goal(better, worse), self.entry(better, worse)];
        // The steps of a bonus go without saying.
        let race = gains.iter().all(Option::is_none).then(|| self.race(better, worse)).flatten();
        let gains_nothing = gains.iter().chain([&race]).all(Option::is_none);
        let others = [
            race,
            gains_nothing.then(|| self.approach(better, worse)).flatten(),
            self.singles(better, worse),
            self.partner(better, worse),
            self.risk(better, worse),
            self.attack(better, worse),
            self.safety(better, worse),
            self.barrier(better, worse),
            self.blockade(better, worse),
            self.timing(better, worse),
            self.rearguard(better, worse),
            (worse.hands_over && !better.hands_over).then_some((Fact::KeepsDice, PIECE_IN_OR_OUT)),
        ];
        gains.into_iter().chain(others).flatten().filter(|(_, weight)| *weight > 0.0).collect()
    }

    fn worth(&self, owner: Colour, place: &str) -> f32 {
        let capture = if self.is_roman() { ROMAN_CAPTURE } else { CAPTURE };
        capture + self.step(owner, place).unwrap_or(0) as f32
    }

    /// The piece on a square that is in the second outcome and not in the first, among some colours.
    fn taken(
        &self,
        [from, kept]: [&Outcome; 2],
        is_wanted: impl Fn(Colour) -> bool,
    ) -> Option<(&Stack, f32)> {
        let stacks = self.before.iter().filter(|it| is_wanted(it.colour) && is_square(&it.place));
        let is_taken = |it: &&Stack| {
            on(&from.stacks, it.colour, &it.place) < on(&kept.stacks, it.colour, &it.place)
        };
        heaviest(stacks.filter(is_taken).map(|it| (it, self.worth(it.colour, &it.place))))
    }

    fn capture(&self, better: &Outcome, worse: &Outcome) -> Weighed {
        let is_rival = |colour| !self.is_own(colour);
        let (victim, worth) = self.taken([better, worse], is_rival)?;
        let instead = self.taken([worse, better], is_rival).map_or(0.0, |(_, worth)| worth);
        let fact = Fact::Captures { owner: victim.colour, place: victim.place.clone() };
        // Of two captures, the one that is made is still worth telling.
        Some((fact, (worth - instead).max(1.0)))
    }

    fn partner(&self, better: &Outcome, worse: &Outcome) -> Weighed {
        let waiting = |stacks: &[Stack], colour| {
            count(stacks.iter().filter(|it| it.colour == colour && self.is_waiting(it)))
        };
        let is_sent_home = |colour| {
            let at_most = waiting(&self.before, colour).max(waiting(&better.stacks, colour));
            self.is_own(colour) && colour != self.mover && waiting(&worse.stacks, colour) > at_most
        };
        let (victim, worth) = self.taken([worse, better], is_sent_home)?;
        Some((Fact::SparesPartner { place: victim.place.clone() }, worth))
    }

    fn goal(&self, better: &Outcome, worse: &Outcome) -> Weighed {
        let done = |it: &Outcome| count(self.own(&it.stacks).filter(|stack| self.is_done(stack)));
        let stack = self.own(&better.stacks).find(|stack| self.is_done(stack))?;
        (done(better) > done(worse))
            .then(|| (Fact::BringsHome { place: stack.place.clone() }, PIECE_IN_OR_OUT))
    }

    fn entry(&self, better: &Outcome, worse: &Outcome) -> Weighed {
        let waiting = |stacks| count(self.own(stacks).filter(|stack| self.is_waiting(stack)));
        (waiting(&better.stacks) < waiting(&worse.stacks).min(waiting(&self.before)))
            .then_some((Fact::Enters, PIECE_IN_OR_OUT))
    }

    fn race(&self, better: &Outcome, worse: &Outcome) -> Weighed {
        let come = |it: &Outcome| -> usize {
            let steps = |stack: &Stack| self.step(stack.colour, &stack.place).unwrap_or(0);
            self.own(&it.stacks).map(|stack| steps(stack) * usize::from(stack.count)).sum()
        };
        let steps = come(better).checked_sub(come(worse)).filter(|&steps| steps > 0)?;
        Some((Fact::Race { steps }, 0.7 * steps as f32))
    }

    /// Among the threats that `is_wanted`, the one that the first outcome has most of over the
    /// second, with its rolls in the second. Its weight is the difference in them all.
    fn excess(
        &self,
        [more, less]: [&Outcome; 2],
        is_wanted: impl Fn(&Threat) -> bool,
    ) -> Option<(Threat, u32, f32)> {
        let cost = |it: &Threat, rolls| share(rolls, it.out_of) * self.worth(it.owner, &it.place);
        let total = |it: &Outcome| -> f32 {
            it.threats.iter().filter(|it| is_wanted(it)).map(|it| cost(it, it.rolls)).sum()
        };
        let grown = more.threats.iter().filter(|it| is_wanted(it)).filter_map(|threat| {
            let is_same = |it: &&Threat| {
                (it.owner, it.by, &it.place) == (threat.owner, threat.by, &threat.place)
            };
            let instead = less.threats.iter().find(is_same).map_or(0, |it| it.rolls);
            let more = threat.rolls.saturating_sub(instead);
            (share(more, threat.out_of) >= LEAST_ODDS)
                .then(|| ((threat, instead), cost(threat, more)))
        });
        let ((threat, instead), _) = heaviest(grown)?;
        Some((threat.clone(), instead, total(more) - total(less)))
    }

    fn risk(&self, better: &Outcome, worse: &Outcome) -> Weighed {
        let is_risk = |it: &Threat| self.is_own(it.owner) && !self.is_own(it.by);
        let (threat, instead, weight) = self.excess([worse, better], is_risk)?;
        let stays = on(&better.stacks, threat.owner, &threat.place) > 0;
        Some((Fact::Risk { threat, instead, stays }, weight))
    }

    fn attack(&self, better: &Outcome, worse: &Outcome) -> Weighed {
        // A piece that the other move captures at once is no argument for this one.
        let is_attack = |it: &Threat| {
            it.by == self.mover
                && !self.is_own(it.owner)
                && on(&worse.stacks, it.owner, &it.place) > 0
        };
        let (threat, instead, weight) = self.excess([better, worse], is_attack)?;
        Some((Fact::Threatens { threat, instead }, OWN_THREAT * weight))
    }

    /// The side's stacks that are on a safe square or in a corridor, and that no roll can capture.
    fn sheltered<'s>(&self, outcome: &'s Outcome) -> impl Iterator<Item = &'s Stack> {
        self.own(&outcome.stacks).filter(|stack| {
            let is_threatened = |it: &Threat| it.owner == stack.colour && it.place == stack.place;
            (self.is_safe_square(&stack.place) || stack.place.starts_with('c'))
                && !outcome.threats.iter().any(is_threatened)
        })
    }

    fn safety(&self, better: &Outcome, worse: &Outcome) -> Weighed {
        let in_corridor =
            |it: &Outcome| count(self.sheltered(it).filter(|it| !is_square(&it.place)));
        let gained = count(self.sheltered(better)) as f32 - count(self.sheltered(worse)) as f32;
        let fact = |stack: &Stack| {
            let (colour, place) = (stack.colour, stack.place.clone());
            let (instead, before) =
                (on(&worse.stacks, colour, &place), on(&self.before, colour, &place));
            let is_kept = before >= stack.count.into();
            let behind = self.yet_to_pass(&better.stacks, &place);
            if !is_square(&place) {
                let is_new = !is_kept && in_corridor(better) > in_corridor(worse);
                is_new.then_some((Fact::ReachesSafety { place }, 2.0 * SAFE_PIECE))
            } else if instead >= stack.count.into() {
                None
            } else if is_kept && instead == 0 && !behind.is_empty() {
                let weight = SAFE_PIECE * (gained.max(0.0) + nearness(&behind));
                Some((Fact::Ambush { place, rivals: behind.len() }, weight))
            } else if is_kept {
                Some((Fact::StaysSafe { place }, SAFE_PIECE * gained))
            } else {
                Some((Fact::ReachesSafety { place }, SAFE_PIECE * gained.max(0.2)))
            }
        };
        heaviest(self.sheltered(better).filter_map(fact))
    }

    fn barrier(&self, better: &Outcome, worse: &Outcome) -> Weighed {
        let only_in = |one: &Outcome, other: &Outcome| {
            let is_shared =
                |place| self.own(&other.stacks).any(|it| it.blocks && it.place == place);
            let barriers = self.own(&one.stacks).filter(|it| it.blocks && is_square(&it.place));
            heaviest(barriers.filter(|it| !is_shared(it.place.clone())).map(|stack| {
                let behind = self.yet_to_pass(&one.stacks, &stack.place);
                let (place, rivals) = (stack.place.clone(), behind.len());
                let fact = if self.is_roman() {
                    Fact::Holds { place, rivals }
                } else {
                    Fact::Barrier { place, rivals }
                };
                (fact, 2.0 * nearness(&behind).sqrt())
            }))
        };
        let (fact, weight) = only_in(better, worse)?;
        Some((fact, weight - only_in(worse, better).map_or(0.0, |(_, weight)| 0.9 * weight)))
    }

    fn blockade(&self, better: &Outcome, worse: &Outcome) -> Weighed {
        let pieces = |it: &Outcome, colour| -> Vec<Stack> {
            it.stacks.iter().filter(|stack| stack.colour == colour).cloned().collect()
        };
        // A rival who cannot move for having been captured is told of as a capture.
        let rivals = better.playable.iter().filter(|&(&colour, _)| {
            !self.is_own(colour) && pieces(better, colour) == pieces(worse, colour)
        });
        heaviest(rivals.filter_map(|(&rival, &odds)| {
            let instead = worse.playable[&rival];
            let weight = ALL_ROLLS * lead(instead, odds)?;
            Some((Fact::Blocks { rival, odds, instead: instead.rolls }, weight))
        }))
    }

    fn timing(&self, better: &Outcome, worse: &Outcome) -> Weighed {
        let [odds, instead] = [better, worse].map(|it| it.playable[&self.mover]);
        let playable = lead(odds, instead)
            .map(|lead| (Fact::Playable { odds, instead: instead.rolls }, ALL_ROLLS * lead));
        playable.or_else(|| {
            let fact = Fact::Spare { odds: better.spare, instead: worse.spare.rolls };
            Some((fact, 0.5 * ALL_ROLLS * lead(better.spare, worse.spare)?))
        })
    }

    /// The mover's last piece on the board: it can capture only what is ahead of it, and nothing
    /// is borne off until it has come up.
    fn rearguard(&self, better: &Outcome, worse: &Outcome) -> Weighed {
        let last = |it: &Outcome| {
            let own = it.stacks.iter().filter(|it| it.colour == self.mover && is_square(&it.place));
            let (step, stack) =
                own.map(|it| (self.step(it.colour, &it.place), it)).min_by_key(|it| it.0)?;
            let is_ahead =
                |it: &&Stack| is_square(&it.place) && self.step(self.mover, &it.place) > step;
            Some((step, stack.place.clone(), count(self.rivals(&it.stacks).filter(is_ahead))))
        };
        let ((step, place, rivals), (other_step, _, other_rivals)) = (last(better)?, last(worse)?);
        if step < other_step && rivals > other_rivals {
            return Some((Fact::StaysBehind { place, rivals }, 1.0));
        }
        (self.is_roman() && step > other_step).then_some((Fact::BringsUpLast { place }, 0.8))
    }

    /// Steps that are taken inside the last stretch bring no piece nearer to it.
    fn approach(&self, better: &Outcome, worse: &Outcome) -> Weighed {
        let to_go = |it: &Outcome| -> usize {
            let steps =
                |stack: &Stack| self.steps_to_last_stretch(stack) * usize::from(stack.count);
            self.own(&it.stacks).map(steps).sum()
        };
        let steps = to_go(worse).checked_sub(to_go(better)).filter(|&steps| steps > 0)?;
        Some((Fact::Approaches { steps, is_roman: self.is_roman() }, 0.6))
    }

    /// On the Roman board only a single piece can be hit, now or later.
    fn singles(&self, better: &Outcome, worse: &Outcome) -> Weighed {
        let is_single = |it: &&Stack| it.count == 1 && is_square(&it.place);
        let [singles, instead] =
            [better, worse].map(|it| self.own(&it.stacks).filter(is_single).count());
        (self.is_roman() && singles < instead).then_some((Fact::Singles { singles, instead }, 0.9))
    }
}

/// By what share of a die's faces the first odds are better, if they are.
fn lead(more: Odds, less: Odds) -> Option<f32> {
    // Several dice fail together only where each would.
    let dice = more.out_of.max(6).ilog(6);
    let failing =
        |odds: Odds| (0..6).find(|faces: &u32| faces.pow(dice) >= odds.out_of - odds.rolls);
    let faces = failing(less).unwrap_or(6).saturating_sub(failing(more).unwrap_or(6));
    (more.out_of == less.out_of && more.rolls > less.rolls).then_some(faces as f32 / 6.0)
}
