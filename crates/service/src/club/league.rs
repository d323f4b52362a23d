//! A season's standings. Each game is added as it comes, so that reading them costs the same
//! however many there have been.

use std::cmp::Reverse;
use std::collections::HashMap;

use cubilete_table::Lang;

use super::limits::check_range;
use super::rating::Ratings;
use super::wire::{HeadToHead, LeagueRow, LeagueTable};
use super::{Club, Places};
use crate::{MemberId, Result};

#[derive(Default)]
pub(super) struct Season {
    pub name: String,
    /// A result has been corrected since it was counted.
    pub is_outdated: bool,
    games: u32,
    totals: HashMap<MemberId, Totals>,
    ratings: Ratings,
}

#[derive(Default)]
struct Totals {
    /// How often in each place.
    places: Vec<u32>,
    chips: i64,
    /// How often ahead of each of the others.
    ahead_of: HashMap<MemberId, u32>,
}

impl Season {
    pub fn named(name: String) -> Season {
        Season { name, ..Season::default() }
    }

    pub fn count(&mut self, places: &Places) {
        self.games += u32::from(!places.is_empty());
        for (place, side) in places.iter().enumerate() {
            for (member, chips) in side.iter().filter_map(|it| Some((it.member?, it.chips))) {
                let totals = self.totals.entry(member).or_default();
                totals.places.resize(totals.places.len().max(places.len()), 0);
                totals.places[place] += 1;
                totals.chips = totals.chips.saturating_add(chips);
                for behind in places[place + 1..].iter().flatten().filter_map(|it| it.member) {
                    *totals.ahead_of.entry(behind).or_default() += 1;
                }
            }
        }
        // Nothing is known of a guest's strength, and a bot can be beaten all night.
        let of_members = places.iter().filter_map(|side| side.iter().map(|it| it.member).collect());
        self.ratings.rate(&of_members.collect::<Vec<_>>());
    }

    /// Counts it again from its first game, since ratings depend on the order.
    pub fn recount<'a>(&mut self, games: impl Iterator<Item = &'a Places>) {
        *self = Season::named(std::mem::take(&mut self.name));
        games.for_each(|places| self.count(places));
    }

    fn times_ahead(&self, one: MemberId, other: MemberId) -> u32 {
        self.totals.get(&one).and_then(|totals| totals.ahead_of.get(&other)).copied().unwrap_or(0)
    }
}

impl Club {
    /// The standings of a season, or else the present one; and how `member` has done against each.
    pub fn standings(
        &self,
        season: Option<u32>,
        member: Option<MemberId>,
        lang: Lang,
    ) -> Result<LeagueTable> {
        let number = season.map_or(self.seasons.len(), |number| number as usize);
        let season = &self.seasons[check_range("season", number, 1..=self.seasons.len())? - 1];
        let row = |(&member, totals): (&MemberId, &Totals)| {
            let (rating, uncertainty) = season.ratings.shown(member);
            LeagueRow {
                member,
                name: self.name_of(member, lang),
                games: totals.places.iter().sum(),
                wins: totals.places[0],
                places: totals.places.clone(),
                chips: totals.chips,
                rating,
                uncertainty,
            }
        };
        let remaining = season.totals.iter().filter(|(id, _)| self.member(**id).is_ok());
        let mut standings: Vec<LeagueRow> = remaining.map(row).collect();
        standings.sort_by_key(|row| (Reverse((row.rating, row.wins)), row.games, row.member));

        let against = |row: &LeagueRow| {
            let ahead = season.times_ahead(member?, row.member);
            let behind = season.times_ahead(row.member, member?);
            let (member, name) = (row.member, row.name.clone());
            (ahead + behind > 0).then_some(HeadToHead { member, name, ahead, behind })
        };
        Ok(LeagueTable {
            club: self.name.clone(),
            season: number as u32,
            name: season.name.clone(),
            games: season.games,
            head_to_head: standings.iter().filter_map(against).collect(),
            standings,
        })
    }
}
