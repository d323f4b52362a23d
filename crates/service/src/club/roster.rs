//! Who belongs to a club: joining, names, roles and leaving.

use cubilete_table::{Arg, Lang, are_namesakes, message, say};

use super::decide::{Asked, Context, Holder, stranger};
use super::limits::{self, check_room, checked_name};
use super::log::Event;
use super::wire::{Enrolled, Entrant, NewMember};
use super::{Club, Member};
use crate::{Cause, Hash, MemberId, Problem, RequestKey, Result, TableId, Token};

pub(super) fn member_id(number: i64) -> MemberId {
    MemberId((number as u32).to_be_bytes())
}

impl Club {
    /// Refuses a token that is good for nothing here.
    pub(super) fn holder(&self, token: Hash, context: Context) -> Result<Holder> {
        if let Some(&id) = self.by_token.get(&token) {
            let is_organiser = self.members[&id].is_organiser;
            Ok(Holder { member: Some(id), is_organiser, is_invited: false })
        } else if self.founder == Some(token) {
            Ok(Holder { is_organiser: true, ..Holder::default() })
        } else if self.invitation(context).is_some_and(|it| it.hash() == token) {
            Ok(Holder { is_invited: true, ..Holder::default() })
        } else {
            Err(Cause::WrongToken.saying(message!("server-club-wrong-link")))
        }
    }

    /// Refuses whoever is neither a member nor an organiser.
    pub fn check_inside(&self, token: Option<Hash>, context: Context) -> Result<()> {
        let token = token.ok_or_else(|| stranger(Cause::NoToken))?;
        self.holder(token, context)?.check_inside().map(drop)
    }

    /// Refuses whoever may not see the roster and the results.
    pub fn check_may_see(&self, token: Option<Hash>, context: Context) -> Result<()> {
        if self.is_public { Ok(()) } else { self.check_inside(token, context) }
    }

    pub fn check_organiser(&self, token: Hash, context: Context) -> Result<()> {
        self.holder(token, context)?.check_organiser()
    }

    /// The member whose token this is.
    pub fn member_with(&self, token: Hash) -> Option<MemberId> {
        self.by_token.get(&token).copied()
    }

    /// It is derived and not stored, so that an organiser can be shown it at any time.
    pub(super) fn invitation(&self, context: Context) -> Option<Token> {
        let number = RequestKey::made_up(self.invitations.to_string());
        self.is_inviting.then(|| context.tokens.token("invitation", TableId(self.id.0), &number))
    }

    pub(super) fn member(&self, id: MemberId) -> Result<&Member> {
        let unknown = || Problem::invalid(message!("server-no-member", id = id.to_string()));
        self.members.get(&id).filter(|member| !member.is_deleted).ok_or_else(unknown)
    }

    pub(super) fn name_of(&self, id: MemberId, lang: Lang) -> String {
        match self.members.get(&id).filter(|member| !member.is_deleted) {
            Some(member) => member.name.clone(),
            None => say!(lang, "league-former-member"),
        }
    }

    pub(super) fn entrant_name(&self, entrant: &Entrant, lang: Lang) -> String {
        together(entrant.members().iter().map(|&id| self.name_of(id, lang)).collect(), lang)
    }

    /// Refuses an id that is nobody's, and someone who is named twice.
    pub(super) fn check_members<'a>(&self, ids: impl Iterator<Item = &'a MemberId>) -> Result<()> {
        let mut seen = std::collections::HashSet::new();
        for &id in ids {
            let name = &self.member(id)?.name;
            if !seen.insert(id) {
                return Err(Problem::invalid(message!("server-named-twice", name = name)));
            }
        }
        Ok(())
    }

    pub(super) fn enrol(
        &self,
        holder: Holder,
        body: &NewMember,
        asked: &Asked,
        context: Context,
    ) -> Result<Vec<Event>> {
        if !holder.is_invited {
            holder.check_organiser()?;
        }
        check_room("members", self.by_token.len(), limits::MEMBERS)?;
        let mut ids = (context.tokens.number("member", &asked.key)..).map(member_id);
        Ok(vec![Event::Joined {
            member: ids.find(|id| !self.members.contains_key(id)).ok_or(Cause::Busy)?,
            name: self.free_name(&body.name, None, context)?,
            token: self.new_token(asked, context).hash(),
        }])
    }

    /// The reply to a request that has added a member.
    pub fn enrolled(&self, asked: &Asked, context: Context) -> Result<Enrolled> {
        let token = self.new_token(asked, context);
        let id = self.member_with(token.hash()).ok_or(Cause::KeyReused)?;
        Ok(Enrolled {
            id,
            name: self.members[&id].name.clone(),
            link: self.private_link(&token, context),
            token: token.reveal().to_owned(),
        })
    }

    /// The name, with a number after it if someone other than its `owner` has it: a village has
    /// more than one María.
    fn free_name(&self, given: &str, owner: Option<MemberId>, context: Context) -> Result<String> {
        let name = checked_name(given, context.max_name)?;
        let others = || self.members.iter().filter(|(id, _)| Some(**id) != owner).map(|it| it.1);
        if !others().any(|other| are_namesakes(&other.name, &name)) {
            return Ok(name);
        }
        let numbers = others().filter_map(|other| other.name.rsplit_once(' '));
        let numbers =
            numbers.filter_map(|(stem, number)| Some((stem, number.parse::<u16>().ok()?)));
        let stem: String = name.chars().take(context.max_name.saturating_sub(6).max(1)).collect();
        let highest = numbers.filter(|it| are_namesakes(it.0, &stem)).map(|it| it.1).max();
        Ok(format!("{stem} {}", u32::from(highest.unwrap_or(1)) + 1))
    }

    pub(super) fn rename(
        &self,
        member: MemberId,
        name: &str,
        context: Context,
    ) -> Result<Vec<Event>> {
        let name = self.free_name(name, Some(member), context)?;
        let is_new = self.member(member)?.name != name;
        Ok(Vec::from_iter(is_new.then_some(Event::Renamed { member, name })))
    }

    /// With no `member`, it is about the organiser who is none.
    pub(super) fn set_role(&self, member: Option<MemberId>, organiser: bool) -> Result<Vec<Event>> {
        let is_now = member.map_or(Ok(true), |id| self.member(id).map(|it| it.is_organiser))?;
        if is_now == organiser {
            return Ok(Vec::new());
        }
        if !organiser {
            self.check_another_organiser()?;
        }
        let role = member.map(|member| Event::Role { member, organiser });
        Ok(vec![role.unwrap_or(Event::Founder { token: None })])
    }

    fn check_another_organiser(&self) -> Result<()> {
        let members = self.members.values().filter(|member| member.is_organiser);
        match members.count() + self.founder.iter().count() {
            0 | 1 => Err(Problem::invalid(message!("server-last-organiser"))),
            _ => Ok(()),
        }
    }

    pub(super) fn remove(&self, member: MemberId) -> Result<Vec<Event>> {
        if self.member(member)?.is_organiser {
            self.check_another_organiser()?;
        }
        Ok(self.withdrawals_of(member).chain([Event::Removed { member }]).collect())
    }
}

/// "Ana", or "Ana and Luis".
pub(super) fn together(mut names: Vec<String>, lang: Lang) -> String {
    match names.len() {
        1 => names.remove(0),
        _ => say!(lang, "league-side", names = Arg::all(names)),
    }
}
