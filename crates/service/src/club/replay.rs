//! Following a club's log. This is the only code that changes a club.

use cubilete_table::{GameKind, Rules};

use super::league::Season;
use super::log::{Change, Event};
use super::tournament::{DrawnResult, Tournament};
use super::{Amendment, Club, CountedGame, Member};
use crate::{ClubId, Damage, Row, RowId, TableId};

/// How many of the league's tables are looked at for games in play.
const TABLES_KEPT: usize = 64;

impl Club {
    /// The club that a whole log gives, or none for an empty one.
    pub fn read(id: ClubId, rows: &[Row]) -> Result<Option<Club>, Damage> {
        let mut club = Club {
            id,
            last_row: RowId { seq: 0, at: 0 },
            name: String::new(),
            is_public: false,
            rules: Rules::standard(GameKind::Parchis),
            founder: None,
            invitations: 0,
            is_inviting: true,
            members: Default::default(),
            by_token: Default::default(),
            seasons: vec![Season::default()],
            games: Vec::new(),
            counted: Default::default(),
            tournaments: Vec::new(),
            tables: Default::default(),
            receipts: Default::default(),
        };
        club.follow(rows)?;
        Ok((!rows.is_empty()).then_some(club))
    }

    /// Follows those of these rows that are new to it. After damage, the club must be dropped.
    pub fn follow(&mut self, rows: &[Row]) -> Result<(), Damage> {
        let known = self.last_row.seq;
        for row in rows.iter().filter(|row| row.seq > known) {
            let (change, seq) = (Change::read(row)?, self.seq() + 1);
            if change.seq != seq {
                return Err(Damage::missing(seq));
            }
            let applied = change.events.iter().try_for_each(|event| self.apply(event, &change));
            applied.ok_or(Damage { seq, cause: "it cannot follow the changes before it" })?;
            self.receipts.extend(change.receipt.map(|receipt| (receipt.key, (receipt, seq))));
            self.last_row = row.id();
        }
        // Once, however many corrections there were.
        for (index, season) in self.seasons.iter_mut().enumerate().filter(|it| it.1.is_outdated) {
            let games = self.games.iter().filter(|game| game.season == index);
            season.recount(games.map(|game| &game.places));
        }
        Ok(())
    }

    fn apply(&mut self, event: &Event, change: &Change) -> Option<()> {
        match event.clone() {
            Event::Settings { name, public, game, rules } => {
                (self.name, self.is_public) = (name, public);
                self.rules = Rules::from_json(game, &rules).ok()?;
            }
            Event::Founder { token } => self.founder = token,
            Event::Invitation { open } => {
                (self.invitations, self.is_inviting) = (self.invitations + 1, open);
            }
            Event::Joined { member: id, name, token } => {
                let member = Member {
                    name,
                    token,
                    is_organiser: false,
                    is_deleted: false,
                    joined_seq: change.seq,
                    named_in: vec![change.clone()],
                };
                self.members.insert(id, member);
                self.by_token.insert(token, id);
            }
            Event::Renamed { member, name } => {
                let member = self.members.get_mut(&member)?;
                member.name = name;
                member.named_in.push(change.clone());
            }
            Event::Reissued { member, token } => {
                let old = std::mem::replace(&mut self.members.get_mut(&member)?.token, token);
                self.by_token.remove(&old);
                self.by_token.insert(token, member);
            }
            Event::Role { member, organiser } => {
                self.members.get_mut(&member)?.is_organiser = organiser;
            }
            Event::Removed { member } => {
                let member = self.members.get_mut(&member)?;
                self.by_token.remove(&member.token);
                (member.is_deleted, member.is_organiser) = (true, false);
                (member.name, member.named_in) = Default::default();
            }
            Event::Season { name } => self.seasons.push(Season::named(name)),
            Event::Opened { table } => {
                self.tables.push_front(TableId(table));
                self.tables.truncate(TABLES_KEPT);
            }
            Event::Played { at, places, online, typed_by, drawn } => {
                self.counted.extend(online);
                self.seasons.last_mut()?.count(&places);
                self.games.push(CountedGame {
                    seq: change.seq,
                    at,
                    season: self.seasons.len() - 1,
                    places,
                    is_online: online.is_some(),
                    typed_by,
                    tournament: drawn.as_ref().map(|drawn| drawn.tournament),
                    corrections: Vec::new(),
                });
                self.settle_table(drawn, self.games.len() - 1)?;
            }
            Event::Corrected { game: index, places, by, drawn } => {
                let game = self.games.get_mut(index)?;
                let was = std::mem::replace(&mut game.places, places);
                game.corrections.push(Amendment { at: change.at, by, was });
                self.seasons[game.season].is_outdated = true;
                self.settle_table(drawn, index)?;
            }
            Event::Announced { id, settings, entrants } => {
                self.tournaments.push(Tournament::new(id, settings, entrants)?);
            }
            Event::Tournament { index, event } => {
                self.tournaments.get_mut(index)?.apply(event, change)?;
            }
        }
        Some(())
    }

    fn settle_table(&mut self, drawn: Option<DrawnResult>, game: usize) -> Option<()> {
        let Some(drawn) = drawn else { return Some(()) };
        self.tournaments.get_mut(drawn.tournament)?.settle(drawn, game, &self.games[game].places)
    }
}
