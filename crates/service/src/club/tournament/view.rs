//! What anyone with a tournament's link sees of it.

use cubilete_table::Lang;

use super::standings::{PARTS, Score};
use super::{GroupIndex, Tournament};
use crate::club::Club;
use crate::club::decide::Context;
use crate::club::wire::{RoundView, TableDraw, TournamentRow, TournamentView};
use crate::links::tournament_link;
use crate::{Cause, Hash, Result};

/// The most groups in a view, unless its one round has more.
const GROUPS_SHOWN: usize = 1024;

fn to_hundredths(parts: i64) -> f64 {
    (parts as f64 * 100.0 / PARTS as f64).round() / 100.0
}

impl Club {
    /// A token that is good for nothing is no reason to refuse: the link is enough.
    pub fn tournament_view(
        &self,
        id: &str,
        token: Option<Hash>,
        context: Context,
        lang: Lang,
    ) -> Result<TournamentView> {
        let (_, tournament) = self.tournament(id)?;
        let holder = token.and_then(|token| self.holder(token, context).ok()).unwrap_or_default();
        let row = |score: Score| {
            let entry = &tournament.entrants[score.entrant];
            TournamentRow {
                entrant: entry.entrant,
                name: self.entrant_name(&entry.entrant, lang),
                points: to_hundredths(score.points),
                games: score.games,
                wins: score.wins,
                byes: score.byes,
                chips: score.chips,
                opponents: to_hundredths(score.opponents),
                withdrawn: entry.is_withdrawn,
                out: score.out_in.is_some(),
            }
        };
        let mut groups = 0;
        let left_out = tournament.rounds.iter().rposition(|round| {
            groups += round.groups.len();
            groups > GROUPS_SHOWN
        });
        let shown = left_out.map_or(0, |last| last + 1)..tournament.rounds.len();
        Ok(TournamentView {
            id: id.to_owned(),
            club: self.name.clone(),
            seq: self.seq(),
            now: context.now,
            link: tournament_link(context.origin, self.id, id),
            settings: tournament.settings.clone(),
            rules_summary: lang.say(&tournament.rules.summary()),
            status: tournament.status(),
            takes_entries: tournament.takes_entries(),
            standings: tournament.ranking().into_iter().map(row).collect(),
            rounds: shown.map(|round| self.round_view(tournament, round)).collect(),
            you: self.you(holder, Some(id)),
        })
    }

    /// The reply to the request that drew a round with this row.
    pub fn drawn(&self, id: &str, seq: u64) -> Result<RoundView> {
        let (_, tournament) = self.tournament(id)?;
        let round = tournament.rounds.iter().position(|round| round.seq == seq);
        Ok(self.round_view(tournament, round.ok_or(Cause::KeyReused)?))
    }

    fn round_view(&self, tournament: &Tournament, index: usize) -> RoundView {
        let round = &tournament.rounds[index];
        let entrant = |index: usize| tournament.entrants[index].entrant;
        let table = |group: usize| {
            let at = GroupIndex { round: index, group };
            let (group, finish) = (tournament.group(at), tournament.group(at).result.as_ref());
            let game = finish.and_then(|finish| finish.game).map(|game| &self.games[game]);
            TableDraw {
                id: tournament.table_id(at),
                number: group.number,
                entrants: group.entrants().map(entrant).collect(),
                colours: group.seats.iter().map(|it| tournament.sides[it.side].clone()).collect(),
                online: group.is_online,
                places: finish.map(|finish| finish.order.iter().copied().map(entrant).collect()),
                chips: finish.map(|finish| finish.chips.clone()).unwrap_or_default(),
                corrected: game.is_some_and(|game| !game.corrections.is_empty()),
                walkover: finish.is_some() && game.is_none(),
            }
        };
        let played = (0..round.groups.len()).filter(|&group| !round.groups[group].is_bye());
        let byes = round.groups.iter().filter(|group| group.is_bye());
        RoundView {
            number: index + 1,
            is_final: round.is_final,
            ends_at: round.ends_at,
            tables: played.map(table).collect(),
            byes: byes.flat_map(|group| group.entrants()).map(entrant).collect(),
        }
    }
}
