//! Points, and the order of a tournament's entrants.

use std::cmp::Reverse;

use rand::RngExt;

use super::{Group, Tournament};
use crate::club::wire::{Format, TieBreak};

/// Points are counted in these parts of one, so that a short table's shares add up exactly: it is
/// the least multiple of 1 to 8.
pub(super) const PARTS: i64 = 840;

/// How one entrant has done.
#[derive(Clone, Default)]
pub(super) struct Score {
    pub entrant: usize,
    /// In [`PARTS`], as is `opponents`.
    pub points: i64,
    pub opponents: i64,
    pub games: u32,
    pub wins: u32,
    pub byes: u32,
    pub chips: i64,
    /// The round of a knockout that they lost, from 0.
    pub out_in: Option<usize>,
    /// Games ahead less games behind, against those who are level on points.
    head_to_head: i64,
}

impl Tournament {
    /// A short table's places are spread evenly from the first points to the last, so that with
    /// points that fall evenly a seat there is worth as much as any other.
    fn points(&self, place: usize, seated: usize) -> i64 {
        let points = |place: usize| self.settings.points.get(place).map_or(0, |&it| i64::from(it));
        let (along, steps) = (place * (self.settings.table_size - 1), seated - 1);
        let (above, beyond, steps) = (along / steps, (along % steps) as i64, steps as i64);
        (points(above) * (steps - beyond) + points(above + 1) * beyond) * PARTS / steps
    }

    /// In `rounds` it is what a seat is worth on average, so that sitting out is neither luck nor
    /// loss. In a round robin everyone rests alike.
    fn points_for_bye(&self) -> i64 {
        let full = self.settings.table_size;
        match self.settings.format {
            Format::Rounds => (0..full).map(|it| self.points(it, full)).sum::<i64>() / full as i64,
            Format::RoundRobin => 0,
            Format::Knockout => self.points(0, full),
        }
    }

    /// The groups that give points, each with its round. The final of `rounds` gives places alone.
    fn scored(&self) -> impl Iterator<Item = (usize, &Group)> {
        let is_knockout = self.settings.format == Format::Knockout;
        let rounds = self.rounds.iter().enumerate().filter(move |it| is_knockout || !it.1.is_final);
        rounds.flat_map(|(index, round)| round.groups.iter().map(move |group| (index, group)))
    }

    fn scores(&self) -> Vec<Score> {
        let score = |entrant| Score { entrant, ..Score::default() };
        let mut scores: Vec<Score> = (0..self.entrants.len()).map(score).collect();
        let format = self.settings.format;
        for (round, group) in self.scored() {
            if let Some(entrant) = group.winner().filter(|_| group.is_bye()) {
                scores[entrant].byes += 1;
                scores[entrant].points += self.points_for_bye();
            }
            let Some(finish) = &group.result else { continue };
            for (place, (&entrant, chips)) in finish.order.iter().zip(&finish.chips).enumerate() {
                let score = &mut scores[entrant];
                score.games += u32::from(finish.game.is_some());
                score.wins += u32::from(place == 0);
                score.chips = score.chips.saturating_add(*chips);
                if place == 0 || finish.game.is_some() {
                    score.points += self.points(place, finish.order.len());
                }
                if place > 0 && format == Format::Knockout {
                    score.out_in = Some(round);
                }
            }
        }
        self.compare_with_opponents(&mut scores);
        scores
    }

    fn compare_with_opponents(&self, scores: &mut [Score]) {
        let mut met = vec![0; scores.len()];
        for finish in self.scored().filter_map(|(_, group)| group.result.as_ref()) {
            for (place, &ahead) in finish.order.iter().enumerate() {
                for &behind in &finish.order[place + 1..] {
                    let is_level = i64::from(scores[ahead].points == scores[behind].points);
                    for (one, other, sign) in [(ahead, behind, 1), (behind, ahead, -1)] {
                        scores[one].opponents += scores[other].points;
                        scores[one].head_to_head += sign * is_level;
                        met[one] += 1;
                    }
                }
            }
        }
        scores.iter_mut().zip(met).for_each(|(score, met): (_, i64)| score.opponents /= met.max(1));
    }

    /// Every entrant, the leader first. A final's places come before all else, and in a knockout so
    /// does having lasted longer.
    pub(super) fn ranking(&self) -> Vec<Score> {
        let decider = self.rounds.last().filter(|round| round.is_final);
        let decided = decider.and_then(|round| round.groups.first()?.result.as_ref());
        let finalists = decided.map_or(&[][..], |finish| &finish.order);
        let mut rng = self.rng("ties");
        let lots: Vec<u64> = self.entrants.iter().map(|_| rng.random()).collect();

        let mut scores = self.scores();
        scores.sort_by_cached_key(|score| {
            let tie_break = |kind: &TieBreak| match kind {
                TieBreak::Wins => i64::from(score.wins),
                TieBreak::HeadToHead => score.head_to_head,
                TieBreak::Opponents => score.opponents,
                TieBreak::Chips => score.chips,
            };
            let tie_breaks: Vec<i64> = self.settings.tie_breaks.iter().map(tie_break).collect();
            let in_final =
                finalists.iter().position(|&it| it == score.entrant).unwrap_or(usize::MAX);
            let has_left = self.entrants[score.entrant].is_withdrawn && score.out_in.is_none();
            let lasted = score.out_in.unwrap_or(usize::MAX);
            (in_final, has_left, Reverse((lasted, score.points, tie_breaks)), lots[score.entrant])
        });
        scores
    }
}
