//! The rows of the set-up. The rule options come from the game's own declaration.

use cubilete_table::plan::Seat;
use cubilete_table::{FormOption, Lang, Seed, say};

use super::{Item, SetUp};
use crate::screen::Context;
use crate::screen::dialog::{Field, Row};
use crate::screen::game::clock_field;
use crate::screen::menus::online::server_row;

impl SetUp {
    pub(super) fn all_rows(&self, context: &Context) -> Vec<Row<Item>> {
        let (plan, lang) = (&self.plan, context.lang());
        let row = |name, field| Row::named(name, field, lang);
        let switch = |name, id, is_on| row(name, Field::switch(id, is_on, lang));
        let base = &self.bases[self.base];
        let is_changed = base.rules.as_ref() != Ok(&plan.rules);
        let preset = Field::choice(Item::Base, base.title.clone()).changed(is_changed);

        let mut rows = vec![
            Row::action("screen-start", Item::Start, lang),
            row("screen-game", Field::choice(Item::Game, lang.say(&plan.game().title()))),
            Row::new(say!(lang, "screen-rules"), vec![preset.help(base.help.clone())]),
        ];
        if plan.game().has_motto() {
            rows.extend(self.motto_rows(lang));
        }
        rows.push(Row::heading(say!(lang, "screen-group-players")));
        rows.push(row("screen-count", Field::choice(Item::Count, plan.seats.len().to_string())));
        rows.extend(self.seat_rows(lang));
        rows.push(switch("screen-lot", Item::Lot, plan.by_lot));
        if !self.is_online {
            rows.push(switch("screen-real-dice", Item::RealDice, plan.real_dice));
        }
        rows.push(switch("screen-practice", Item::Practice, plan.is_practice()));
        if self.is_online {
            rows.extend([
                Row::heading(say!(lang, "screen-online")),
                server_row(Item::Server, context),
                switch("screen-public", Item::Public, plan.table.public),
                switch("screen-chat", Item::Chat, plan.table.chat),
                switch("screen-hints", Item::Hints, plan.has_hints()),
                row("screen-clock", clock_field(Item::Clock, plan.table.clock_seconds, lang)),
            ]);
        }
        let mut index = 0..;
        for group in plan.game().form(lang).groups {
            rows.push(Row::heading(group.title));
            let options = group.options.into_iter().zip(&mut index);
            rows.extend(options.map(|(option, index)| self.option_row(index, option)));
        }
        rows.push(Row::heading(say!(lang, "screen-group-house")));
        rows.push(row(
            "screen-save-rules",
            Field::text(Item::Save, "", say!(lang, "screen-type-name")),
        ));
        rows.push(Row::action("screen-sheet", Item::Sheet, lang));
        rows
    }

    fn motto_rows(&self, lang: Lang) -> [Row<Item>; 2] {
        let motto = self.plan.motto.unwrap_or_default();
        let sense = motto.sense().map(|sense| say!(lang, "screen-quote", text = sense));
        let own = if sense.is_none() { motto.to_string() } else { String::new() };
        let classic = Field::choice(Item::Motto, motto.to_string()).help(sense.unwrap_or_default());
        let own = Field::text(Item::OwnMotto, &own, say!(lang, "screen-36-letters"));
        [
            Row::new(say!(lang, "screen-board-motto"), vec![classic]),
            Row::named("screen-own-motto", own, lang),
        ]
    }

    fn seat_rows(&self, lang: Lang) -> Vec<Row<Item>> {
        let plan = &self.plan;
        // A seat's colour is known beforehand if no lot changes it.
        let draws = [1, 2, 3, 4, 5, 6].map(Seed::from_number);
        let draws = draws.map(|lot| plan.players(&lot).unwrap_or_default());
        let sides = plan.rules.sides();
        let row = |(index, seat): (usize, &Seat)| {
            let drawn = draws.iter().map(|players| players.get(index).map(|player| player.colour));
            let known =
                seat.colour.or(drawn.reduce(|one, other| one.filter(|_| one == other)).flatten());
            let colour = match seat.colour {
                Some(colour) => lang.say(&colour.title()),
                None => say!(lang, "screen-any-colour"),
            };
            let side = sides.iter().find(|side| known.is_some_and(|it| side.contains(&it)));
            let partner = side.into_iter().flatten().find(|&&it| Some(it) != known);
            let partner = partner.map(|it| say!(lang, "screen-partner", colour = it.title()));
            let help = |id| format!("{} {}", say!(lang, id), partner.clone().unwrap_or_default());
            let name = seat.name.as_deref().unwrap_or_default();
            let mut fields = vec![
                Field::choice(Item::Role(index), lang.say(&seat.role.title()))
                    .help(help("screen-role-help")),
                Field::choice(Item::Colour(index), colour).help(help("screen-colour-help")),
            ];
            // On a server the guests give their own names.
            if !self.is_online || plan.host_seat() == Some(index) {
                let field = Field::text(Item::Name(index), name, say!(lang, "screen-type-name"));
                fields.push(field.help(help("screen-seat-name-help")));
            }
            Row::new(say!(lang, "screen-player", number = index + 1), fields).with_piece(known)
        };
        plan.seats.iter().enumerate().map(row).collect()
    }

    fn option_row(&self, index: usize, option: FormOption) -> Row<Item> {
        let (id, value) = (Item::Option(index), self.plan.rules.get(&option.name));
        let field = match option.values.into_iter().find(|listed| Some(&listed.value) == value) {
            Some(listed) => Field::choice(id, listed.label),
            None => Field::number(id, value.map(ToString::to_string).unwrap_or_default()),
        };
        let base = self.bases[self.base].rules.as_ref();
        let is_changed = base.is_ok_and(|base| base.get(&option.name) != value);
        Row::new(option.title, vec![field.help(option.help).changed(is_changed)])
    }
}
