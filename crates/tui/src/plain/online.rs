//! The menu for playing from afar.

use cubilete_table::defaults::clock_title;
use cubilete_table::{Message, message};

use super::menu::{Menu, switched, valued};
use super::{OrStop, Plain};
use crate::failure::verbatim;
use crate::session::{
    Joining, Listing, RemoteSession, check_link, is_code, open_tables, saved_seats, server_address,
};

#[derive(Clone, Copy)]
enum Item {
    Join,
    Create,
    Kept,
    Open,
    Watch,
    Server,
}

#[derive(Clone, Copy)]
enum Choice {
    Create,
    Public,
    Chat,
    Hints,
    Clock,
}

impl Plain {
    pub(super) fn online(&mut self) -> OrStop {
        let mut menu = Menu::default();
        loop {
            let server = Some(&self.settings.server).filter(|server| !server.is_empty());
            let items = vec![
                (Item::Join, message!("plain-online-join")),
                (Item::Create, message!("plain-online-create")),
                (Item::Kept, message!("plain-online-kept")),
                (Item::Open, message!("plain-online-open")),
                (Item::Watch, message!("plain-online-watch")),
                (
                    Item::Server,
                    valued(
                        message!("plain-set-server"),
                        server.map_or_else(|| message!("plain-none"), verbatim),
                    ),
                ),
            ];
            let session = match menu.ask(self, message!("plain-online"), items)? {
                Some(Item::Join) => self.join_by_link(false)?,
                Some(Item::Watch) => self.join_by_link(true)?,
                Some(Item::Create) => self.create()?,
                Some(Item::Kept) => {
                    self.join_listed(saved_seats(self.settings.library(), self.lang()))?
                }
                Some(Item::Open) => self.join_open()?,
                Some(Item::Server) => self.ask_server().map(|_| None)?,
                None => return Ok(()),
            };
            if let Some(session) = session {
                self.settings.server = session.server().to_owned();
                self.save_settings()?;
                self.play(Box::new(session))?;
            }
        }
    }

    /// Whether a server was named. Only one that answers is taken.
    fn ask_server(&mut self) -> OrStop<bool> {
        let lang = self.lang();
        let read = |text: &str| open_tables(text, lang).and_then(|_| server_address(text));
        let Some(server) = self.ask(message!("plain-ask-server"), read)? else {
            return Ok(false);
        };
        self.settings.server = server;
        self.save_settings().map(|()| true)
    }

    fn has_server(&mut self) -> OrStop<bool> {
        Ok(!self.settings.server.is_empty() || self.ask_server()?)
    }

    fn ask_name_once(&mut self) -> OrStop {
        if self.settings.name.is_empty() {
            self.settings.name = self.ask_name(message!("plain-ask-my-name"))?.unwrap_or_default();
        }
        Ok(())
    }

    fn join_by_link(&mut self, watch: bool) -> OrStop<Option<RemoteSession>> {
        let read = |text: &str| -> Result<String, Message> {
            if is_code(text) { Ok(()) } else { check_link(text, "") }.map(|()| text.to_owned())
        };
        match self.ask(message!("plain-ask-link"), read)? {
            Some(link) if !is_code(&link) || self.has_server()? => self.join(&link, watch),
            _ => Ok(None),
        }
    }

    fn join_open(&mut self) -> OrStop<Option<RemoteSession>> {
        if !self.has_server()? {
            return Ok(None);
        }
        let tables = self.unless_refused(open_tables(&self.settings.server, self.lang()))?;
        tables.map_or(Ok(None), |tables| self.join_listed(tables))
    }

    fn join_listed(&mut self, tables: Vec<Listing>) -> OrStop<Option<RemoteSession>> {
        if tables.is_empty() {
            return self.say(message!("plain-no-tables")).map(|()| None);
        }
        let link = self.pick(
            message!("plain-which-table"),
            tables.into_iter().map(|it| (it.link, verbatim(it.text))),
        )?;
        link.map_or(Ok(None), |link| self.join(&link, false))
    }

    fn join(&mut self, link: &str, watch: bool) -> OrStop<Option<RemoteSession>> {
        if !watch && !link.contains(cubilete_service::wire::LINK_TOKEN) {
            self.ask_name_once()?;
        }
        self.unless_refused(RemoteSession::join(
            link,
            &Joining { watch, ..Joining::default() },
            &self.settings,
        ))
    }

    fn create(&mut self) -> OrStop<Option<RemoteSession>> {
        if !self.has_server()? {
            return Ok(None);
        }
        self.ask_name_once()?;
        let plan = self.settings.online_plan();
        self.say(message!("plain-create-help"))?;
        let Some(mut plan) = self.set_up_online(plan)? else { return Ok(None) };
        let mut menu = Menu::with_default();
        loop {
            let options = plan.table;
            let clock = valued(message!("screen-clock"), clock_title(options.clock_seconds));
            let items = vec![
                (Choice::Create, message!("plain-create")),
                (Choice::Public, switched(message!("plain-set-public"), options.public)),
                (Choice::Chat, switched(message!("plain-set-chat"), options.chat)),
                (Choice::Hints, switched(message!("plain-set-hints"), plan.has_hints())),
                (Choice::Clock, clock),
            ];
            match menu.ask(self, message!("plain-table-options"), items)? {
                Some(Choice::Create) => {
                    let session =
                        RemoteSession::create(&self.settings.server, &plan, &self.settings);
                    if let Some(session) = self.unless_refused(session)? {
                        return Ok(Some(session));
                    }
                }
                Some(Choice::Public) => plan.table.public ^= true,
                Some(Choice::Chat) => plan.table.chat ^= true,
                Some(Choice::Hints) => plan.table.hints = Some(!plan.has_hints()),
                Some(Choice::Clock) => {
                    plan.table.clock_seconds = self.ask_clock()?.unwrap_or(options.clock_seconds)
                }
                None => return Ok(None),
            }
        }
    }
}
