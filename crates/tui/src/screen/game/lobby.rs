//! A remote table's waiting room, which is also where it is run during a game.

use cubilete_table::defaults::{CLOCKS, clock_title};
use cubilete_table::{Colour, Due, Lang, Level, Message, Role, say};
use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::screen::dialog::{Change, Dialog, Field, Row};
use crate::screen::keys::{Binding, Command};
use crate::screen::page::{self, Page};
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
    pub(super) proposed: Option<(Colour, Option<Level>)>,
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
    Rematch,
    Pause,
    Back,
    Sheet,
    /// A seat that can only be looked at.
    Look(Colour),
    Occupant(Colour),
    Sit(Colour),
    Remove(Colour),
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

    fn seat_row(&self, seat: &RoomSeat, lang: Lang) -> Row<Item> {
        let (colour, is_host) = (seat.colour, self.room.is_host);
        let is_between_games = self.phase != Phase::Playing;
        let occupant = match (&seat.name, self.shown_bot(seat)) {
            (Some(name), _) => name.clone(),
            (None, Some(level)) => lang.say(&Role::Bot(level).title()),
            (None, None) => say!(lang, "screen-free-seat"),
        };
        let is_person = seat.name.is_some();
        let marks = [
            (seat.is_me, "you"),
            (seat.is_host, "host"),
            (is_person && !seat.is_present, "away"),
            (seat.is_stood_in_for(), "stood-in"),
            (seat.is_ready, "ready"),
        ];
        let marks = marks.into_iter().filter(|(holds, _)| *holds);
        let mut words = vec![occupant];
        words.extend(marks.map(|(_, mark)| say!(lang, "screen-seat-mark", mark = mark)));
        words.extend((seat.chips != 0).then(|| format!("{:+}", seat.chips)));
        let words = words.join(", ");

        let side = self.room.rules.sides().into_iter().find(|side| side.contains(&colour));
        let partner = side.into_iter().flatten().find(|&other| other != colour);
        let partner =
            partner.map(|it| say!(lang, "screen-partner", colour = it.title())).unwrap_or_default();
        let first = if is_host && is_between_games && !is_person {
            Field::proposal(Item::Occupant(colour), words)
                .changed(self.shown_bot(seat) != seat.bot)
                .help(say!(lang, "screen-occupant-help") + " " + &partner)
        } else {
            Field::plain(Item::Look(colour), words.clone()).help(format!("{words}. {partner}"))
        };
        let is_other = is_person && !seat.is_me;
        let is_free = !is_person && seat.bot.is_none();
        let offers = [
            (
                is_between_games && is_free && self.room.me().is_some(),
                Item::Sit(colour),
                "screen-sit",
            ),
            (is_host && is_between_games && !is_person, Item::Remove(colour), "screen-remove"),
            (is_host && is_between_games && is_person, Item::Swap(colour), "screen-swap"),
            (is_host && !is_between_games && is_other, Item::StandIn(colour), "screen-stand-in"),
            (is_host && is_other, Item::HandOver(colour), "screen-hand-over"),
            (is_host && is_other, Item::Reissue(colour), "screen-reissue"),
        ];
        let buttons =
            offers.into_iter().filter(|(is_offered, ..)| *is_offered).map(|(_, item, name)| {
                let is_grave = matches!(item, Item::HandOver(_) | Item::Reissue(_));
                let button = if is_grave { Field::grave } else { Field::button };
                button(item, say!(lang, name)).help(say!(lang, format!("{name}-help")))
            });
        let fields = [first].into_iter().chain(buttons).collect();
        Row::new(lang.say(&colour.title()), fields).with_piece(Some(colour))
    }

    fn shown_bot(&self, seat: &RoomSeat) -> Option<Level> {
        self.proposed.filter(|(colour, _)| *colour == seat.colour).map_or(seat.bot, |(_, bot)| bot)
    }

    pub(super) fn seat(&self, colour: Colour) -> Option<&RoomSeat> {
        self.room.seats.iter().find(|seat| seat.colour == colour)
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
        let (is_seated, is_playing) = (room.me().is_some(), self.phase == Phase::Playing);
        let actions = |offers: &[(bool, &'static str, Item)]| {
            let offered = offers.iter().filter(|(is_offered, ..)| *is_offered);
            offered.map(|&(_, name, item)| Row::action(name, item, lang)).collect::<Vec<_>>()
        };
        let grave = |name: &'static str, item| {
            let field =
                Field::grave(item, say!(lang, name)).help(say!(lang, format!("{name}-help")));
            Row::new(String::new(), vec![field])
        };
        let mut rows = vec![Row::heading(say!(lang, "screen-group-players"))];
        rows.extend(room.seats.iter().map(|seat| self.seat_row(seat, lang)));
        rows.push(Row::heading(say!(lang, "screen-room")));
        rows.extend(actions(&[
            (room.is_host && !is_playing, "screen-start-now", Item::Start),
            (is_seated && self.phase == Phase::Over, "screen-rematch", Item::Rematch),
            (room.me().is_some_and(RoomSeat::is_stood_in_for), "screen-come-back", Item::Back),
            (is_seated && is_playing && !room.is_paused, "screen-pause", Item::Pause),
            (is_seated && is_playing && room.is_paused, "screen-go-on", Item::Pause),
        ]));
        rows.extend((room.is_host && is_playing).then(|| grave("screen-abandon", Item::Abandon)));
        if room.is_host {
            rows.extend([
                Row::named("screen-chat", Field::switch(Item::Chat, room.has_chat, lang), lang),
                Row::named(
                    "screen-hints",
                    Field::switch(Item::Hints, self.allows_hints, lang),
                    lang,
                ),
                Row::named(
                    "screen-clock",
                    clock_field(Item::Clock, room.clock_seconds, lang),
                    lang,
                ),
            ]);
        }
        rows.extend(actions(&[
            (room.is_host, "screen-new-code", Item::NewCode),
            (room.return_link.is_some(), "screen-reveal", Item::Reveal),
            (true, "screen-sheet", Item::Sheet),
        ]));
        rows.extend(is_seated.then(|| grave("screen-leave", Item::Leave)));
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
            Item::Look(_) => return Ok(Flow::Stay),
            Item::Reveal => {
                self.is_revealed ^= true;
                return Ok(Flow::Stay);
            }
            Item::Start => Request::Start,
            Item::Rematch => Request::Rematch,
            Item::Pause => Request::Pause(!room.is_paused),
            Item::Back => Request::Back,
            Item::Occupant(colour) => {
                let Some(seat) = self.seat(colour) else { return Ok(Flow::Stay) };
                let shown = self.shown_bot(seat);
                if let Change::Cycle(_) = change {
                    let all: Vec<_> =
                        [None].into_iter().chain(Level::ALL.iter().copied().map(Some)).collect();
                    self.proposed = Some((colour, change.among(&all, &shown)));
                    return Ok(Flow::Stay);
                }
                if shown == seat.bot {
                    return Ok(Flow::Stay);
                }
                Request::Seat(colour, shown)
            }
            Item::Sit(colour) => Request::Sit(colour),
            Item::Remove(colour) => Request::RemoveSeat(colour),
            Item::Swap(colour) => {
                let colours: Vec<_> = room.seats.iter().map(|seat| seat.colour).collect();
                Request::Swap(colour, change.among(&colours, &colour))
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
        });
        Ok(if item == Item::Leave { Flow::Close } else { Flow::Stay })
    }
}
