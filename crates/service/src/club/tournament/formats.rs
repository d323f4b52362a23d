//! Who plays in the next round, in each format.

use std::cmp::Reverse;

use cubilete_table::Seed;
use rand::SeedableRng;
use rand::seq::SliceRandom;

use super::draw::{DrawRng, History, cut, mix, rotate_colours, spread, table_sizes};
use super::{DrawnSeat, Tournament};
use crate::club::wire::Format;

impl Tournament {
    /// Chance that follows from the seed and from what it is wanted for.
    pub(super) fn rng(&self, purpose: &str) -> DrawRng {
        DrawRng::seed_from_u64(Seed::from_number(self.settings.seed.into()).derive(purpose))
    }

    pub(super) fn history(&self) -> History {
        History::of(&self.rounds, self.entrants.len(), self.sides.len())
    }

    fn is_final_next(&self) -> bool {
        self.settings.has_final && self.rounds.len() == self.settings.planned_rounds
    }

    /// Whether there is a round to draw, once the latest one's results are in.
    pub(super) fn has_next_round(&self) -> bool {
        match self.settings.format {
            Format::Rounds => {
                let is_due =
                    self.rounds.len() < self.settings.planned_rounds || self.is_final_next();
                is_due && self.active().count() > 1
            }
            Format::RoundRobin => {
                let (history, active) = (self.history(), Vec::from_iter(self.active()));
                let has_not_met =
                    |&a: &usize| active.iter().any(|&b| a < b && history.meetings(a, b) == 0);
                active.iter().any(has_not_met)
            }
            Format::Knockout => self.bracket().into_iter().flatten().count() > 1,
        }
    }

    /// The groups of the next round, and whether it is the final. There must be a next round.
    pub(super) fn next_round(&self) -> (Vec<Vec<DrawnSeat>>, bool) {
        let (history, full) = (self.history(), self.settings.table_size);
        let mut rng = self.rng(&format!("round {}", self.rounds.len() + 1));
        let groups = match self.settings.format {
            Format::Rounds if self.is_final_next() => {
                let leaders = self.ranking().into_iter().map(|score| score.entrant);
                vec![leaders.filter(|&it| self.entrants[it].is_active()).take(full).collect()]
            }
            Format::Rounds => self.all_play(&history, &mut rng),
            Format::RoundRobin => self.round_robin(&history),
            Format::Knockout => self.knockout(),
        };
        let is_final =
            self.is_final_next() || self.settings.format == Format::Knockout && groups.len() == 1;

        let seat = |group: &Vec<usize>| spread(group, self.sides.len(), self.rounds.len());
        let mut tables: Vec<Vec<DrawnSeat>> = groups.iter().map(seat).collect();
        if self.settings.format == Format::Rounds {
            let played = tables.iter().take_while(|table| table.len() > 1).count();
            mix(&mut tables[..played], &history, &mut rng);
        }
        rotate_colours(&mut tables, &history);
        (tables, is_final)
    }

    /// Everyone at random, and last whoever has a bye. There is one only where a table would have
    /// a single player, or just two in a game for four.
    fn all_play(&self, history: &History, rng: &mut DrawRng) -> Vec<Vec<usize>> {
        let (mut line, full) = (Vec::from_iter(self.active()), self.settings.table_size);
        line.shuffle(rng);
        let mut sizes = table_sizes(line.len(), full);
        if sizes.len() > 1 && sizes[sizes.len() - 1] < (full - 1).clamp(2, 3) {
            let last = line.len() - 1;
            let fewest_byes = (0..=last).min_by_key(|&place| history.byes[line[place]]);
            line.swap(fewest_byes.unwrap_or(last), last);
            sizes = [table_sizes(last, full), vec![1]].concat();
        }
        cut(&line, &sizes)
    }

    /// Those who were there for the first draw, in the order of the lot, or of their ranking.
    fn starters(&self) -> Vec<usize> {
        let has_started = |&entrant: &usize| match self.rounds.is_empty() {
            true => self.entrants[entrant].is_active(),
            false => self.entrants[entrant].entered_after == 0,
        };
        let mut line: Vec<usize> = (0..self.entrants.len()).filter(has_started).collect();
        if let Some(first) = self.rounds.first() {
            let mut is_drawn = vec![false; self.entrants.len()];
            first.groups.iter().flat_map(|it| it.entrants()).for_each(|it| is_drawn[it] = true);
            line.retain(|&entrant| is_drawn[entrant]);
        }
        if !self.settings.ranked {
            line.shuffle(&mut self.rng("order"));
        }
        line
    }

    /// The circle method: one stays still while the others turn past each other.
    fn circle(&self) -> Vec<(usize, usize)> {
        let (starters, round) = (self.starters(), self.rounds.len());
        let turning = starters.len().next_multiple_of(2).max(2) - 1;
        let opposite = |step: usize| match step {
            0 => (round % turning, turning),
            _ => ((round + step) % turning, (round + turning - step) % turning),
        };
        let places = (0..=turning / 2).map(opposite);
        places.filter_map(|(a, b)| Some((*starters.get(a)?, *starters.get(b)?))).collect()
    }

    /// How many of those who have not withdrawn each entrant has met.
    fn rivals_met(&self) -> Vec<usize> {
        let mut met = vec![0; self.entrants.len()];
        let games = self.rounds.iter().flat_map(|round| &round.groups).filter(|it| !it.is_bye());
        let counting = games.filter(|it| it.entrants().all(|it| self.entrants[it].is_active()));
        counting.flat_map(|game| game.entrants()).for_each(|entrant| met[entrant] += 1);
        met
    }

    /// Whoever the circle leaves idle, as it does a late entrant, plays another who is idle, or else
    /// takes the seat of someone who has played more. So games are made up as the rounds go.
    fn round_robin(&self, history: &History) -> Vec<Vec<usize>> {
        let may_meet = |a: usize, b: usize| {
            let are_in = self.entrants[a].is_active() && self.entrants[b].is_active();
            a != b && are_in && history.meetings(a, b) == 0
        };
        let mut rival: Vec<Option<usize>> = vec![None; self.entrants.len()];
        for (a, b) in self.circle().into_iter().filter(|&(a, b)| may_meet(a, b)) {
            (rival[a], rival[b]) = (Some(b), Some(a));
        }
        let (met, mut line) = (self.rivals_met(), Vec::from_iter(self.active()));
        line.sort_by_key(|&entrant| met[entrant]);
        for &a in &line {
            if rival[a].is_some() {
                continue;
            }
            let is_free = |b: usize| rival[b].is_none_or(|ousted| met[ousted] > met[a]);
            let choices = line.iter().copied().filter(|&b| may_meet(a, b) && is_free(b));
            if let Some(b) = choices.min_by_key(|&b| rival[b].map(|ousted| Reverse(met[ousted]))) {
                if let Some(ousted) = rival[b] {
                    rival[ousted] = None;
                }
                (rival[a], rival[b]) = (Some(b), Some(a));
            }
        }
        let games = line.iter().filter_map(|&a| rival[a].filter(|&b| a < b).map(|b| vec![a, b]));
        games.chain(line.iter().filter(|&&a| rival[a].is_none()).map(|&a| vec![a])).collect()
    }

    /// Who is still in a knockout, in the order of its bracket, with a gap for a winner who has
    /// withdrawn. Late entrants who have yet to play come last.
    fn bracket(&self) -> Vec<Option<usize>> {
        let Some(latest) = self.rounds.last() else {
            return self.starters().into_iter().map(Some).collect();
        };
        let winners = latest.groups.iter().map(|group| group.winner());
        let winners = winners.map(|winner| winner.filter(|&it| self.entrants[it].is_active()));
        let is_waiting = |&entrant: &usize| {
            self.rounds.len() == 1
                && latest.groups.iter().all(|it| it.entrants().all(|it| it != entrant))
        };
        winners.chain(self.active().filter(is_waiting).map(Some)).collect()
    }

    fn knockout(&self) -> Vec<Vec<usize>> {
        let (bracket, full) = (self.bracket(), self.settings.table_size);
        let mut line: Vec<usize> = bracket.iter().flatten().copied().collect();
        let (is_first, tables) = (self.rounds.is_empty(), line.len().div_ceil(full));
        if full > 2 {
            if is_first {
                // Dealt round the tables, so that the strongest are apart.
                let dealt = (0..tables).flat_map(|table| line.iter().skip(table).step_by(tables));
                line = dealt.copied().collect();
            }
            return cut(&line, &table_sizes(line.len(), full));
        }
        let in_twos = |slots: &[Option<usize>]| -> Vec<Vec<usize>> {
            let groups = slots.chunks(2).map(|two| two.iter().flatten().copied().collect());
            groups.filter(|group: &Vec<usize>| !group.is_empty()).collect()
        };
        let kept = in_twos(&bracket);
        if !is_first && bracket.len().is_power_of_two() && kept.iter().any(|it| it.len() == 2) {
            return kept;
        }
        // The byes all come in this round, which leaves a power of two for the next.
        let slots = seeding(line.len().next_power_of_two());
        in_twos(&Vec::from_iter(slots.into_iter().map(|rank| line.get(rank).copied())))
    }
}

/// The ranks, from 0, in the order of a bracket in which the two best can meet only in the final.
fn seeding(slots: usize) -> Vec<usize> {
    let mut ranks = vec![0];
    while ranks.len() < slots {
        let last = 2 * ranks.len() - 1;
        ranks = ranks.into_iter().flat_map(|rank| [rank, last - rank]).collect();
    }
    ranks
}
