//! What one person sees of a club.

use cubilete_table::Lang;
use serde_json::json;

use super::Club;
use super::decide::{Context, Holder, stranger};
use super::wire::{Activity, ClubTable, ClubView, MemberView, TournamentLine, You};
use crate::links::club_link;
use crate::{Cause, Hash, Result};

impl Club {
    pub fn view(&self, token: Option<Hash>, context: Context, lang: Lang) -> Result<ClubView> {
        let holder = match token {
            Some(token) => self.holder(token, context)?,
            None if self.is_public => Holder::default(),
            None => return Err(stranger(Cause::NoToken)),
        };
        let link = club_link(context.origin, self.id);
        let invitation = self.invitation(context).filter(|_| holder.is_organiser);
        let invitation = invitation.map(|token| token.reveal().to_owned());
        let mut view = ClubView {
            id: self.id.to_string(),
            seq: self.seq(),
            name: self.name.clone(),
            public: self.is_public,
            game: self.rules.game(),
            rules: json!(self.rules),
            rules_summary: lang.say(&self.rules.summary()),
            members: Vec::new(),
            seasons: Vec::new(),
            tournaments: Vec::new(),
            you: self.you(holder, None),
            invitation_link: invitation.as_ref().map(|token| format!("{link}#invitation={token}")),
            invitation,
            link,
        };
        if self.is_public || !holder.is_invited {
            view.members = self.roster();
            view.seasons = self.seasons.iter().map(|season| season.name.clone()).collect();
            view.tournaments = self.tournament_lines();
        }
        Ok(view)
    }

    /// With a `tournament`, no table of another is named.
    pub(super) fn you(&self, holder: Holder, tournament: Option<&str>) -> You {
        let Holder { member, is_organiser, is_invited } = holder;
        let mut tables = member.into_iter().flat_map(|member| self.tables_awaiting(member));
        let table = tables.find(|it| tournament.is_none_or(|id| it.tournament == id));
        You { member, organiser: is_organiser, invited: is_invited, table }
    }

    fn roster(&self) -> Vec<MemberView> {
        let mut members: Vec<_> = self.members.iter().filter(|it| !it.1.is_deleted).collect();
        members.sort_by_key(|(_, member)| member.joined_seq);
        let views = members.into_iter().map(|(&id, member)| MemberView {
            id,
            name: member.name.clone(),
            organiser: member.is_organiser,
        });
        views.collect()
    }

    fn tournament_lines(&self) -> Vec<TournamentLine> {
        let lines = self.tournaments.iter().rev().filter(|it| !it.is_cancelled);
        let lines = lines.map(|it| TournamentLine {
            id: it.id.clone(),
            name: it.settings.name.clone(),
            format: it.settings.format,
            status: it.status(),
        });
        lines.collect()
    }

    /// What is going on. `was_heard` is asked about the short hash of each member's token.
    pub fn activity(&self, tables: Vec<ClubTable>, was_heard: impl Fn(u64) -> bool) -> Activity {
        let looking = self.by_token.iter().filter(|(token, _)| was_heard(token.short()));
        let playing = tables.iter().flat_map(|table| &table.present);
        let mut here: Vec<_> = looking.map(|(_, id)| id).chain(playing).copied().collect();
        here.sort();
        here.dedup();
        Activity { seq: self.seq(), here, tables }
    }
}
