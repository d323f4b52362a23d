//! Setting up a game: which one, who plays, and how.

use cubilete_table::defaults::roles;
use cubilete_table::plan::{Plan, Seat, checked_name};
use cubilete_table::{Arg, Colour, GameKind, Message, Motto, MottoError, Table, message};

use super::menu::{Menu, switched, valued};
use super::{OrStop, Plain};
use crate::failure::verbatim;
use crate::outlook::Outlook;

#[derive(Clone, Copy)]
enum Item {
    Start,
    Game,
    Rules,
    Players,
    Lot,
    RealDice,
    Practice,
    Tour,
    Motto,
}

#[derive(Clone, Copy)]
enum OfSeat {
    Role,
    Name,
    Colour,
}

impl Plain {
    /// The plan for a game on this machine, or none if the user goes back.
    pub(super) fn set_up(&mut self, plan: Plan) -> OrStop<Option<Plan>> {
        self.edit_plan(plan, false)
    }

    /// The same for a table on a server, which rolls the dice itself and lets people name themselves.
    pub(super) fn set_up_online(&mut self, plan: Plan) -> OrStop<Option<Plan>> {
        self.edit_plan(plan, true)
    }

    fn edit_plan(&mut self, mut plan: Plan, is_online: bool) -> OrStop<Option<Plan>> {
        let (mut menu, mut outlook) = (Menu::with_default(), Outlook::default());
        loop {
            if outlook.follow(&plan) {
                let lang = self.lang();
                self.say_all(outlook.forecast.iter().flat_map(|it| it.sentences(lang)))?;
            }
            let mut items = items(&plan);
            items.retain(|(item, _)| !(is_online && matches!(item, Item::RealDice)));
            let Some(item) = menu.ask(self, message!("plain-setup"), items)? else {
                return Ok(None);
            };
            match item {
                Item::Start => {
                    if self.unless_refused(plan.setup())?.is_some() {
                        return Ok(Some(plan));
                    }
                }
                Item::Game => {
                    if let Some(game) = self.pick_game()?.filter(|&game| game != plan.game()) {
                        plan.set_rules(self.settings.plan_for(game).rules);
                    }
                }
                Item::Rules => self.edit_rules(&mut plan)?,
                Item::Players => self.edit_players(&mut plan, is_online)?,
                Item::Lot => plan.by_lot ^= true,
                Item::RealDice => plan.real_dice ^= true,
                Item::Practice => plan.practice = Some(!plan.is_practice()),
                Item::Tour => self.tour(&plan)?,
                Item::Motto => plan.motto = self.pick_motto()?.or(plan.motto),
            }
        }
    }

    pub(super) fn pick_game(&mut self) -> OrStop<Option<GameKind>> {
        self.pick(
            message!("plain-which-game"),
            GameKind::ALL.iter().copied().map(|game| (game, game.title())),
        )
    }

    pub(super) fn tour(&mut self, plan: &Plan) -> OrStop {
        let table =
            plan.setup().and_then(|setup| Table::new(setup).map_err(|error| error.message()));
        let tour = self.unless_refused(table)?.map(|table| table.tour(self.lang()));
        self.say_all(tour.unwrap_or_default())
    }

    fn pick_motto(&mut self) -> OrStop<Option<Motto>> {
        let label = |motto: Motto| valued(verbatim(motto), Arg::all(motto.sense()));
        let classics = Motto::classics().map(|motto| (Some(motto), label(motto)));
        match self.pick(
            message!("plain-which-motto"),
            classics.chain([(None, message!("plain-own-motto"))]),
        )? {
            Some(None) => self.ask(message!("plain-ask-motto"), |text| {
                text.parse().map_err(|it: MottoError| it.message())
            }),
            picked => Ok(picked.flatten()),
        }
    }

    fn edit_players(&mut self, plan: &mut Plan, is_online: bool) -> OrStop {
        let mut menu = Menu::default();
        loop {
            let seats =
                plan.seats.iter().enumerate().map(|(index, seat)| (Some(index), describe(seat)));
            let count = (None, valued(message!("plain-set-count"), plan.seats.len()));
            match menu.ask(self, message!("plain-players"), seats.chain([count]).collect())? {
                Some(Some(index)) => self.edit_seat(plan, index, is_online)?,
                Some(None) => {
                    let counts = plan.rules.player_counts();
                    let allowed = || Arg::any(counts.iter().copied());
                    let read = |text: &str| {
                        let count = text.parse().ok().filter(|count| counts.contains(count));
                        count.ok_or_else(|| {
                            message!("files-none-of", given = text, allowed = allowed())
                        })
                    };
                    if let Some(count) =
                        self.ask(message!("plain-how-many", allowed = allowed()), read)?
                    {
                        plan.set_count(count);
                    }
                }
                None => return Ok(()),
            }
        }
    }

    fn edit_seat(&mut self, plan: &mut Plan, index: usize, is_online: bool) -> OrStop {
        let mut menu = Menu::default();
        loop {
            let takes_name = !is_online || plan.host_seat() == Some(index);
            let seat = &mut plan.seats[index];
            let name = seat.name.as_ref().map_or_else(|| message!("plain-none").into(), Arg::from);
            let mut items = vec![
                (OfSeat::Role, valued(message!("plain-set-role"), seat.role.title())),
                (OfSeat::Name, valued(message!("plain-set-name"), name)),
                (OfSeat::Colour, valued(message!("plain-set-colour"), colour_or_any(seat.colour))),
            ];
            items.retain(|(item, _)| takes_name || !matches!(item, OfSeat::Name));
            match menu.ask(self, message!("plain-player", number = index + 1), items)? {
                Some(OfSeat::Role) => {
                    let picked = self.pick(
                        message!("plain-which-role"),
                        roles().into_iter().map(|it| (it.clone(), it.title())),
                    )?;
                    seat.role = picked.unwrap_or(seat.role.clone());
                }
                Some(OfSeat::Name) => {
                    if let Some(name) = self.ask_name(message!("plain-ask-name"))? {
                        seat.name = Some(name).filter(|name| !name.is_empty());
                    }
                }
                Some(OfSeat::Colour) => {
                    let colours = plan.rules.colours().into_iter().map(Some).chain([None]);
                    if let Some(colour) = self.pick(
                        message!("plain-which-colour"),
                        colours.map(|it| (it, colour_or_any(it))),
                    )? {
                        plan.set_colour(index, colour);
                    }
                }
                None => return Ok(()),
            }
        }
    }

    /// A name, which is empty if the user wants none.
    pub(super) fn ask_name(&mut self, question: Message) -> OrStop<Option<String>> {
        self.ask(question, |text| match text {
            "-" => Ok(String::new()),
            _ => checked_name(text),
        })
    }
}

fn items(plan: &Plan) -> Vec<(Item, Message)> {
    let who = |seat: &Seat| seat.name.as_ref().map_or_else(|| seat.role.title().into(), Arg::from);
    let mut items = vec![
        (Item::Start, message!("plain-start")),
        (Item::Game, valued(message!("plain-set-game"), plan.game().title())),
        (Item::Rules, valued(message!("plain-set-rules"), plan.rules.summary())),
        (
            Item::Players,
            valued(message!("plain-set-players"), Arg::all(plan.seats.iter().map(who))),
        ),
        (Item::Lot, switched(message!("plain-set-lot"), plan.by_lot)),
        (Item::RealDice, switched(message!("plain-set-real-dice"), plan.real_dice)),
        (Item::Practice, switched(message!("plain-set-practice"), plan.is_practice())),
        (Item::Tour, message!("plain-tour")),
    ];
    if plan.game().has_motto() {
        items.push((
            Item::Motto,
            valued(message!("plain-set-motto"), plan.motto.unwrap_or_default().to_string()),
        ));
    }
    items
}

fn describe(seat: &Seat) -> Message {
    let who = match &seat.name {
        Some(name) => verbatim(name).with_effects([seat.role.title()]),
        None => seat.role.title(),
    };
    who.with_effects(seat.colour.map(Colour::title))
}

fn colour_or_any(colour: Option<Colour>) -> Message {
    colour.map_or_else(|| message!("plain-any-colour"), Colour::title)
}
