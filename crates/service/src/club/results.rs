//! Results: typed in, corrected, and listed.

use cubilete_table::{Colour, Lang, message, say};

use super::decide::Holder;
use super::limits::{self, check_range};
use super::log::Event;
use super::roster::together;
use super::wire::{Correction, Counted, Entrant, GameResult, NewResult, ResultPage, SideResult};
use super::{Club, CountedGame, Places};
use crate::time::Millis;
use crate::{Cause, Finisher, Problem, Result};

const PAGE: usize = 30;

/// Typed sides with their chips. A side that is none was a guest's.
pub(super) fn typed_places(sides: &[Option<Entrant>], chips: Option<&[i32]>) -> Result<Places> {
    if chips.is_some_and(|chips| chips.len() != sides.len()) {
        return Err(Problem::invalid(message!("server-chips-each")));
    }
    let side = |(place, entrant): (usize, &Option<Entrant>)| {
        let chips = chips.map_or(0, |chips| chips[place]);
        check_range("chips", chips.unsigned_abs() as usize, 0..=limits::CHIPS)?;
        let finisher = |member| Finisher { member, bot: false, chips: chips.into() };
        Ok(match entrant {
            Some(entrant) => entrant.members().iter().map(|&id| finisher(Some(id))).collect(),
            None => vec![finisher(None)],
        })
    };
    sides.iter().enumerate().map(side).collect()
}

/// Refuses individuals beside pairs. Tells how many people make a side.
pub(super) fn side_size<'a>(mut entrants: impl Iterator<Item = &'a Entrant>) -> Result<usize> {
    let size = entrants.next().map_or(1, |entrant| entrant.members().len());
    match entrants.all(|entrant| entrant.members().len() == size) {
        true => Ok(size),
        false => Err(Problem::invalid(message!("server-pairs-mixed"))),
    }
}

impl Club {
    fn checked_result(&self, NewResult { places, chips }: &NewResult) -> Result<Places> {
        let size = side_size(places.iter().flatten())?;
        check_range("sides", places.len(), 2..=Colour::ALL.len() / size)?;
        if places.iter().all(Option::is_none) {
            return Err(Problem::invalid(message!("server-only-guests")));
        }
        self.check_members(places.iter().flatten().flat_map(Entrant::members))?;
        typed_places(places, chips.as_deref())
    }

    /// An organiser types in any game, and a member those that they played.
    pub(super) fn type_in(&self, holder: Holder, body: &NewResult, at: Millis) -> Result<Event> {
        let places = self.checked_result(body)?;
        if !holder.is_organiser && places.iter().flatten().all(|it| it.member != holder.member) {
            return Err(Cause::NotOrganiser.saying(message!("server-not-your-game")));
        }
        Ok(Event::Played { at, places, online: None, typed_by: holder.member, drawn: None })
    }

    /// The reply to the request that added a game with this row.
    pub fn counted(&self, seq: u64) -> Counted {
        Counted { game: self.games.partition_point(|game| game.seq <= seq) as u32 }
    }

    pub(super) fn correct(
        &self,
        holder: Holder,
        number: u32,
        result: Option<&NewResult>,
    ) -> Result<Vec<Event>> {
        let game = check_range("game", number as usize, 1..=self.games.len())? - 1;
        if self.games[game].tournament.is_some_and(|index| !self.tournaments[index].is_cancelled) {
            return Err(Problem::invalid(message!("server-correct-in-tournament")));
        }
        let places = result.map_or(Ok(Vec::new()), |result| self.checked_result(result))?;
        let is_new = places != self.games[game].places;
        let corrected = Event::Corrected { game, places, by: holder.member, drawn: None };
        Ok(Vec::from_iter(is_new.then_some(corrected)))
    }

    /// The latest results whose number is below `before`.
    pub fn results(&self, before: Option<u32>, lang: Lang) -> ResultPage {
        let end = before.map_or(usize::MAX, |number| number.saturating_sub(1) as usize);
        let end = end.min(self.games.len());
        let results = (0..end).rev().take(PAGE).map(|index| self.game_result(index, lang));
        ResultPage { results: results.collect(), more: end > PAGE }
    }

    fn game_result(&self, index: usize, lang: Lang) -> GameResult {
        let game: &CountedGame = &self.games[index];
        let sides = |places: &Places| places.iter().map(|it| self.side_result(it, lang)).collect();
        let corrections = game.corrections.iter().map(|it| Correction {
            at: it.at,
            by: it.by.map(|id| self.name_of(id, lang)),
            was: sides(&it.was),
        });
        GameResult {
            game: index as u32 + 1,
            season: game.season as u32 + 1,
            at: game.at,
            places: sides(&game.places),
            online: game.is_online,
            typed_by: game.typed_by.map(|id| self.name_of(id, lang)),
            tournament: self.tournament_name(game).map(str::to_owned),
            corrections: corrections.collect(),
        }
    }

    pub(super) fn tournament_name(&self, game: &CountedGame) -> Option<&str> {
        let tournament = &self.tournaments[game.tournament?];
        (!tournament.is_cancelled).then_some(&tournament.settings.name)
    }

    pub(super) fn finisher_name(&self, finisher: &Finisher, lang: Lang) -> String {
        match finisher.member {
            Some(id) => self.name_of(id, lang),
            None if finisher.bot => say!(lang, "league-bot"),
            None => say!(lang, "club-guest"),
        }
    }

    fn side_result(&self, side: &[Finisher], lang: Lang) -> SideResult {
        let members = side.iter().map(|it| it.member.filter(|&id| self.member(id).is_ok()));
        SideResult {
            name: together(side.iter().map(|it| self.finisher_name(it, lang)).collect(), lang),
            entrant: match members.collect::<Vec<_>>()[..] {
                [Some(one)] => Some(Entrant::One(one)),
                [Some(one), Some(other)] => Some(Entrant::Pair([one, other])),
                _ => None,
            },
            chips: side.first().map_or(0, |finisher| finisher.chips),
        }
    }
}
