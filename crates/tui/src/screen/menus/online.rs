//! The way to a table on a server: create one, join one or watch one.

use cubilete_table::plan::checked_name;
use cubilete_table::{Lang, Message, message, say};

use super::setup::SetUp;
use crate::screen::dialog::{Change, Dialog, DialogScreen, Field, Row};
use crate::screen::game::Game;
use crate::screen::job::Job;
use crate::screen::{Context, Flow};
use crate::session::{self, Joining, Listing, RemoteSession};

#[derive(Default)]
pub struct Online {
    /// The link or code that was last tried.
    link: String,
    seats: Vec<Listing>,
    open: Vec<Listing>,
    joining: Option<Job<RemoteSession>>,
    listing: Option<Job<Vec<Listing>>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Item {
    Link { watch: bool },
    Create,
    List,
    Name,
    Server,
    Seat(usize),
    Open { index: usize, watch: bool },
}

/// Goes to the table, and remembers its server for short codes.
pub fn sit_down(session: RemoteSession, context: &mut Context) -> Flow {
    context.notices.extend(context.settings.keep_server(session.server().to_owned()).err());
    Flow::replace(Game::new(Box::new(session), context))
}

/// The row for the server's address.
pub fn server_row<Id>(id: Id, context: &Context) -> Row<Id> {
    let field =
        Field::text(id, &context.settings.server, say!(context.lang(), "screen-type-server"));
    Row::named("screen-server", field, context.lang())
}

impl Online {
    fn join(&mut self, link: String, watch: bool, context: &Context) -> Result<(), Message> {
        let settings = context.settings.clone();
        session::check_link(&link, &settings.server)?;
        let joining = Joining { watch, ..Joining::default() };
        self.joining = Some(Job::start(move || RemoteSession::join(&link, &joining, &settings)));
        Ok(())
    }
}

impl Dialog for Online {
    type Id = Item;

    fn title(&self, lang: Lang) -> String {
        say!(lang, "screen-online")
    }

    fn enter(&mut self, context: &Context) {
        self.seats = session::saved_seats(context.settings.library(), context.lang());
    }

    fn rows(&self, context: &Context) -> Vec<Row<Item>> {
        let lang = context.lang();
        let link = |watch| {
            Field::text(Item::Link { watch }, &self.link, say!(lang, "screen-link-or-code"))
        };
        let name = Field::text(Item::Name, &context.settings.name, say!(lang, "screen-no-name"));
        let mut rows = vec![
            Row::named("screen-join", link(false), lang),
            Row::named("screen-watch", link(true), lang),
            Row::action("screen-create", Item::Create, lang),
            Row::action("screen-list", Item::List, lang),
            Row::named("screen-name", name, lang),
            server_row(Item::Server, context),
        ];
        rows.extend(self.open.first().map(|_| Row::heading(say!(lang, "screen-open-tables"))));
        rows.extend(self.open.iter().enumerate().map(|(index, table)| {
            let button = |watch, label| {
                Field::button(Item::Open { index, watch }, say!(lang, label))
                    .help(table.text.clone())
            };
            Row::new(
                table.text.clone(),
                vec![button(false, "screen-join"), button(true, "screen-watch")],
            )
        }));
        rows.extend(self.seats.first().map(|_| Row::heading(say!(lang, "screen-my-seats"))));
        let seats = self.seats.iter().enumerate();
        rows.extend(seats.map(|(index, seat)| {
            Row::button(Item::Seat(index), seat.text.clone(), seat.text.clone())
        }));
        rows
    }

    fn change(
        &mut self,
        item: Item,
        change: Change,
        context: &mut Context,
    ) -> Result<Flow, Message> {
        match item {
            // A second request would take a second seat.
            _ if self.joining.is_some() => {}
            Item::Link { watch } => {
                self.link = change.text().to_owned();
                self.join(self.link.clone(), watch, context)?;
            }
            Item::Seat(index) => self.join(self.seats[index].link.clone(), false, context)?,
            Item::Open { index, watch } => {
                self.join(self.open[index].link.clone(), watch, context)?
            }
            Item::Create => return Ok(Flow::open(DialogScreen::new(SetUp::online(context)))),
            Item::List if context.settings.server.is_empty() => {
                return Err(message!("screen-no-server"));
            }
            Item::List => {
                let (server, lang) = (context.settings.server.clone(), context.lang());
                self.listing = Some(Job::start(move || session::open_tables(&server, lang)));
            }
            Item::Name => context.settings.name = checked_name(change.text())?,
            Item::Server => context.settings.try_server(change.text()),
        }
        if matches!(item, Item::Name | Item::Server) {
            context.notices.extend(context.settings.save().err());
        }
        Ok(Flow::Stay)
    }

    fn is_working(&self) -> bool {
        self.joining.is_some() || self.listing.is_some()
    }

    fn finish(&mut self, context: &mut Context) -> Option<Result<Flow, Message>> {
        if let Some(joined) = Job::finish(&mut self.joining) {
            return Some(joined.map(|session| sit_down(session, context)));
        }
        Some(Job::finish(&mut self.listing)?.map(|tables| {
            context.notices.extend(tables.is_empty().then(|| message!("screen-no-open-tables")));
            let server = context.settings.server.clone();
            context.notices.extend(context.settings.keep_server(server).err());
            self.open = tables;
            Flow::Stay
        }))
    }
}
