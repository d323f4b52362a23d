//! A remote table's waiting room, which is also where it is run during a game.

use cubilete_service::wire::CommandKind;
use cubilete_table::defaults::{CLOCKS, clock_title};
use cubilete_table::{Colour, Due, Lang, Message, Role, defaults, say};
use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::screen::dialog::{Change, Dialog, Field, Row};
use crate::screen::keys::{Binding, Command};
use crate::screen::page::{self, Block, Page};
use crate::screen::surface::Surface;
use crate::screen::{Context, Flow, TooSmall};
use crate::session::{Request, Room, RoomSeat, Session};

pub fn clock_field<Id>(id: Id, seconds: u32, lang: Lang) -> Field<Id> {
    Field::choice(id, lang.say(&clock_title(seconds)))
}

pub struct Lobby {
    pub(super) room: Room,
    pub(super) phase: Phase,
    pub(super) allows_hints: bool,
    /// Whether the private link is on show.
    pub is_revealed: bool,
    /// A seat's occupant that is chosen and not yet applied, since filling the last seat begins the
    /// game.
    pub(super) proposed: Option<(Colour, Role)>,
    /// What the last change asks of the table.
    pub request: Option<Request>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Phase {
    Waiting,
    Playing,
    Over,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Item {
    Start,
    StartWithout,
    Rematch,
    Pause,
    Resume,
    Back,
    Resign,
    Name,
    Games,
    Sheet,
    /// A seat that can only be looked at.
    Look(Colour),
    Occupant(Colour),
    Sit(Colour),
    Remove(Colour),
    Restore(Colour),
    Free(Colour),
    Swap(Colour),
    StandIn(Colour),
    HandOver(Colour),
    Reissue(Colour),
    Chat,
    Hints,
    Clock,
    NewCode,
    Reveal,
    Abandon,
    Leave,
    Forget,
}

impl Item {
    /// The command that it gives, and the seat that the command names.
    pub fn command(self) -> Option<(CommandKind, Option<Colour>)> {
        use CommandKind as Kind;
        Some(match self {
            Item::Start | Item::StartWithout => (Kind::Start, None),
            Item::Rematch => (Kind::Rematch, None),
            Item::Pause => (Kind::Pause, None),
            Item::Resume => (Kind::Resume, None),
            Item::Back => (Kind::Back, None),
            Item::Resign => (Kind::Resign, None),
            Item::Name => (Kind::Rename, None),
            Item::Occupant(it) | Item::Remove(it) | Item::Restore(it) | Item::Free(it) => {
                (Kind::Seat, Some(it))
            }
            Item::Sit(colour) => (Kind::Sit, Some(colour)),
            Item::Swap(colour) => (Kind::Swap, Some(colour)),
            Item::StandIn(colour) => (Kind::StandIn, Some(colour)),
            Item::HandOver(colour) => (Kind::HandOver, Some(colour)),
            Item::Reissue(colour) => (Kind::Reissue, Some(colour)),
            Item::Chat | Item::Hints | Item::Clock => (Kind::Settings, None),
            Item::NewCode => (Kind::NewCode, None),
            Item::Abandon => (Kind::Abandon, None),
            Item::Leave => (Kind::Leave, None),
            Item::Games | Item::Sheet | Item::Look(_) | Item::Reveal | Item::Forget => return None,
        })
    }
}

impl Lobby {
    pub fn of(session: &dyn Session) -> Option<Lobby> {
        let phase = match session.table().map(|table| table.due()) {
            None => Phase::Waiting,
            Some(Due::Nothing) => Phase::Over,
            Some(_) => Phase::Playing,
        };
        let (room, allows_hints) = (session.room()?.clone(), session.allows_hints());
        Some(Lobby { room, phase, allows_hints, is_revealed: false, proposed: None, request: None })
    }

    fn offers(&self, item: Item) -> bool {
        match (item, item.command()) {
            (Item::StartWithout, _) => self.room.may_start_without_free_seats(),
            (Item::Reveal | Item::Forget, _) => self.room.return_link.is_some(),
            (Item::Games, _) => self.room.games > u32::from(self.phase != Phase::Over),
            (_, Some((kind, Some(colour)))) => self.room.seats_for(kind).contains(&colour),
            (_, Some((kind, None))) => self.room.may(kind),
            (_, None) => true,
        }
    }

    /// The button for an item that is offered. One that cannot be undone must be pressed twice.
    fn button(&self, item: Item, name: &'static str, lang: Lang) -> Option<Field<Item>> {
        let is_unseated_start =
            matches!(item, Item::Start | Item::StartWithout) && self.room.me().is_none();
        let is_grave = matches!(
            item,
            Item::HandOver(_)
                | Item::Reissue(_)
                | Item::Free(_)
                | Item::Resign
                | Item::Abandon
                | Item::Leave
                | Item::Forget
        );
        let button = if is_grave || is_unseated_start { Field::grave } else { Field::button };
        let help = if is_unseated_start {
            say!(lang, "online-start-unseated")
        } else {
            say!(lang, format!("{name}-help"))
        };
        self.offers(item).then(|| button(item, say!(lang, name)).help(help))
    }

    /// The row of a colour that is not in the next game, if it can be brought back.
    fn removed_seat_row(&self, colour: Colour, lang: Lang) -> Option<Row<Item>> {
        let restore = self.button(Item::Restore(colour), "screen-restore", lang)?;
        Some(Row::new(lang.say(&colour.title()), vec![restore]).with_piece(Some(colour)))
    }

    fn seat_row(&self, seat: &RoomSeat, lang: Lang) -> Row<Item> {
        let colour = seat.colour;
        let occupant = match (&seat.name, self.shown_role(seat)) {
            (Some(name), _) => name.clone(),
            (None, role @ Role::Bot(_)) => lang.say(&role.title()),
            (None, _) => say!(lang, "screen-free-seat"),
        };
        let is_person = seat.name.is_some();
        let marks = [
            (seat.is_me, "you"),
            (seat.is_host, "host"),
            (is_person && !seat.is_present, "away"),
            (seat.is_away, "stood-in"),
            (seat.is_ready, "ready"),
        ];
        let marks = marks.into_iter().filter(|(holds, _)| *holds);
        let mut words = vec![occupant];
        words.extend(marks.map(|(_, mark)| say!(lang, "screen-seat-mark", mark = mark)));
        words.extend(seat.has_resigned.then(|| say!(lang, "online-resigned")));
        words.extend((seat.wins > 0).then(|| say!(lang, "online-wins", count = seat.wins)));
        words.extend((seat.chips != 0).then(|| format!("{:+}", seat.chips)));
        let words = words.join(", ");

        let side = self.room.rules.sides().into_iter().find(|side| side.contains(&colour));
        let partner = side.into_iter().flatten().find(|&other| other != colour);
        let partner =
            partner.map(|it| say!(lang, "screen-partner", colour = it.title())).unwrap_or_default();
        let first = if !is_person && self.offers(Item::Occupant(colour)) {
            Field::proposal(Item::Occupant(colour), words)
                .changed(*self.shown_role(seat) != seat.role)
                .help(say!(lang, "screen-occupant-help") + " " + &partner)
        } else {
            Field::plain(Item::Look(colour), words.clone()).help(format!("{words}. {partner}"))
        };
        let empties = if is_person {
            (Item::Free(colour), "screen-free")
        } else {
            (Item::Remove(colour), "screen-remove")
        };
        let buttons = [
            (Item::Sit(colour), "screen-sit"),
            (Item::Swap(colour), "screen-swap"),
            (Item::StandIn(colour), "screen-stand-in"),
            (Item::HandOver(colour), "screen-hand-over"),
            (Item::Reissue(colour), "screen-reissue"),
            empties,
        ];
        let buttons = buttons.into_iter().filter_map(|(item, name)| self.button(item, name, lang));
        let fields = [first].into_iter().chain(buttons).collect();
        Row::new(lang.say(&colour.title()), fields).with_piece(Some(colour))
    }

    fn shown_role<'a>(&'a self, seat: &'a RoomSeat) -> &'a Role {
        let proposed = self.proposed.as_ref().filter(|(colour, _)| *colour == seat.colour);
        proposed.map_or(&seat.role, |(_, role)| role)
    }
}

impl Dialog for Lobby {
    type Id = Item;

    fn title(&self, lang: Lang) -> String {
        let rules = &self.room.rules;
        let place = say!(
            lang,
            if self.phase == Phase::Waiting { "screen-waiting-room" } else { "screen-room" }
        );
        format!("{place} · {} · {}", lang.say(&rules.game().title()), lang.say(&rules.summary()))
    }

    fn draw_head(&self, surface: &mut Surface, area: Rect) -> Result<Rect, TooSmall> {
        let (room, lang) = (&self.room, surface.lang);
        let mut body = page::titled(surface, area, &self.title(lang))?;
        surface.paragraph(
            &mut body,
            &say!(lang, "screen-share", link = &room.link),
            Style::new().bold(),
        );
        let code = room.code.as_ref().map(|code| say!(lang, "online-code", code = code));
        let watchers =
            (room.spectators > 0).then(|| say!(lang, "screen-spectators", count = room.spectators));
        let line: Vec<String> = code.into_iter().chain(watchers).collect();
        surface.paragraph(&mut body, &line.join(" "), Style::new());
        if room.starts_when_full {
            surface.paragraph(&mut body, &say!(lang, "online-starts-when-full"), Style::new());
        }
        let call = room.hold_up_news();
        for news in call.into_iter().chain(room.rematch_news()) {
            surface.paragraph(&mut body, &lang.say(&news), surface.theme.accent());
        }
        if let Some(link) = room.return_link.as_ref().filter(|_| self.is_revealed) {
            surface.paragraph(&mut body, link, surface.theme.accent());
        }
        Ok(body)
    }

    fn shortcuts(&self) -> Vec<(Binding, Command, Item)> {
        vec![(Binding::RULES, Command::Rules, Item::Sheet)]
    }

    fn rows(&self, context: &Context) -> Vec<Row<Item>> {
        let (room, lang) = (&self.room, context.lang());
        let actions = |items: &[(Item, &'static str)]| {
            let buttons = items.iter().filter_map(|&(item, name)| self.button(item, name, lang));
            buttons.map(|button| Row::new(String::new(), vec![button])).collect::<Vec<_>>()
        };
        let mut rows = vec![Row::heading(say!(lang, "screen-group-players"))];
        rows.extend(room.rules.colours().into_iter().filter_map(
            |colour| match room.seat(colour) {
                Some(seat) => Some(self.seat_row(seat, lang)),
                None => self.removed_seat_row(colour, lang),
            },
        ));
        rows.push(Row::heading(say!(lang, "screen-room")));
        rows.extend(actions(&[
            (Item::Start, "screen-start-now"),
            (Item::StartWithout, "screen-start-without"),
            (Item::Rematch, "screen-rematch"),
            (Item::Back, "screen-come-back"),
            (Item::Pause, "screen-pause"),
            (Item::Resume, "screen-go-on"),
            (Item::Resign, "screen-resign"),
            (Item::Abandon, "screen-abandon"),
        ]));
        let name = room.me().and_then(|me| me.name.as_deref()).unwrap_or_default();
        let settings = [
            (Item::Chat, "screen-chat", Field::switch(Item::Chat, room.has_chat, lang)),
            (Item::Hints, "screen-hints", Field::switch(Item::Hints, self.allows_hints, lang)),
            (Item::Clock, "screen-clock", clock_field(Item::Clock, room.clock_seconds, lang)),
            (Item::Name, "screen-my-name", Field::text(Item::Name, name, String::new())),
        ];
        let offered = settings.into_iter().filter(|(item, ..)| self.offers(*item));
        rows.extend(offered.map(|(_, name, field)| Row::named(name, field, lang)));
        rows.extend(actions(&[
            (Item::NewCode, "screen-new-code"),
            (Item::Reveal, "screen-reveal"),
            (Item::Games, "screen-games"),
            (Item::Sheet, "screen-sheet"),
            (Item::Forget, "screen-forget"),
            (Item::Leave, "screen-leave"),
        ]));
        rows
    }

    fn change(
        &mut self,
        item: Item,
        change: Change,
        context: &mut Context,
    ) -> Result<Flow, Message> {
        let room = &self.room;
        self.request = Some(match item {
            Item::Sheet => return Ok(Flow::open(Page::rule_sheet(&room.rules, context.lang()))),
            Item::Games => {
                let (lang, games) = (context.lang(), room.earlier_games(self.phase == Phase::Over));
                let links = games.iter().map(|game| Block::Item(lang.say(game))).collect();
                return Ok(Flow::open(Page::new(say!(lang, "screen-games"), links)));
            }
            Item::Look(_) => return Ok(Flow::Stay),
            Item::Reveal => {
                self.is_revealed ^= true;
                return Ok(Flow::Stay);
            }
            Item::Start => Request::Start,
            Item::Rematch => Request::Rematch,
            Item::StartWithout => Request::StartWithoutFreeSeats,
            Item::Pause => Request::Pause(true),
            Item::Resume => Request::Pause(false),
            Item::Resign => Request::Resign,
            Item::Name => Request::Rename(change.text().to_owned()),
            Item::Restore(colour) | Item::Free(colour) => Request::Seat(colour, Role::Human),
            Item::Back => Request::Back,
            Item::Occupant(colour) => {
                let Some(seat) = room.seat(colour) else { return Ok(Flow::Stay) };
                let shown = self.shown_role(seat).clone();
                if let Change::Cycle(_) = change {
                    self.proposed = Some((colour, change.among(&defaults::roles(), &shown)));
                    return Ok(Flow::Stay);
                }
                if shown == seat.role {
                    return Ok(Flow::Stay);
                }
                Request::Seat(colour, shown)
            }
            Item::Sit(colour) => Request::Sit(colour),
            Item::Remove(colour) => Request::RemoveSeat(colour),
            Item::Swap(colour) => {
                Request::Swap(colour, change.among(room.seats_for(CommandKind::Swap), &colour))
            }
            Item::StandIn(colour) => Request::StandIn(colour),
            Item::HandOver(colour) => Request::HandOver(colour),
            Item::Reissue(colour) => Request::Reissue(colour),
            Item::Chat => Request::AllowChat(!room.has_chat),
            Item::Hints => Request::AllowHints(!self.allows_hints),
            Item::Clock => Request::Clock(change.among(&CLOCKS, &room.clock_seconds)),
            Item::NewCode => Request::NewCode,
            Item::Abandon => Request::Abandon,
            Item::Leave => Request::Leave,
            Item::Forget => Request::Forget,
        });
        Ok(if matches!(item, Item::Leave | Item::Forget) { Flow::Close } else { Flow::Stay })
    }
}
