//! Setting up a game, here or on a server: the rules, who sits where, and how the table is run.

mod rows;

use crossterm::event::KeyCode;
use cubilete_table::defaults::{CLOCKS, roles};
use cubilete_table::plan::{Plan, checked_name, parse_motto};
use cubilete_table::{Colour, Domain, GameKind, Lang, Message, Motto, Rules, Value, message, say};
use ratatui::layout::Rect;

use super::online::sit_down;
use crate::outlook::Outlook;
use crate::screen::dialog::{Change, Dialog, Row};
use crate::screen::job::Job;
use crate::screen::keys::{Binding, Command};
use crate::screen::page::{self, Page};
use crate::screen::stage::Tone;
use crate::screen::surface::{Surface, take_last_rows};
use crate::screen::{Context, Flow, TooSmall};
use crate::session::RemoteSession;

pub struct SetUp {
    plan: Plan,
    outlook: Outlook,
    /// The presets and the saved house rules.
    bases: Vec<Base>,
    /// Which of them the rules began from.
    base: usize,
    /// Whether the table is to be on a server.
    is_online: bool,
    creating: Option<Job<RemoteSession>>,
    /// The name of saved rules that the user was warned of replacing.
    replacing: Option<String>,
}

/// Rules to begin from.
struct Base {
    title: String,
    help: String,
    rules: Result<Rules, Message>,
    /// The motto that was saved with them.
    motto: Option<Motto>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Item {
    Start,
    Game,
    Base,
    Sheet,
    Count,
    Role(usize),
    Colour(usize),
    Name(usize),
    Lot,
    Motto,
    OwnMotto,
    RealDice,
    Practice,
    Server,
    Public,
    Chat,
    Hints,
    Clock,
    /// The game's option with this index.
    Option(usize),
    Save,
}

impl SetUp {
    pub fn here(context: &Context) -> SetUp {
        SetUp::new(context.settings.usual_plan(), false, context)
    }

    pub fn online(context: &Context) -> SetUp {
        SetUp::new(context.settings.online_plan(), true, context)
    }

    fn new(plan: Plan, is_online: bool, context: &Context) -> SetUp {
        let mut form = SetUp {
            plan,
            outlook: Outlook::default(),
            bases: Vec::new(),
            base: 0,
            is_online,
            creating: None,
            replacing: None,
        };
        form.read_bases(context);
        form.outlook.follow(&form.plan);
        form
    }

    /// Lists the presets and the house rules, and finds the one that is nearest to the plan's.
    fn read_bases(&mut self, context: &Context) {
        let (game, lang) = (self.plan.game(), context.lang());
        let presets = game.form(lang).presets.into_iter().map(|preset| Base {
            rules: Rules::preset(game, &preset.name).map_err(|error| error.message()),
            title: preset.title,
            help: preset.help,
            motto: None,
        });
        let saved = context.settings.library().house_rules(game).into_iter().map(|saved| Base {
            help: lang.say(&saved.rules.as_ref().map_or_else(Message::clone, Rules::summary)),
            title: saved.name,
            rules: saved.rules,
            motto: saved.motto,
        });
        self.bases = presets.chain(saved).collect();
        let changes = |base: &usize| match &self.bases[*base].rules {
            Ok(rules) => {
                rules.values().zip(self.plan.rules.values()).filter(|(a, b)| a.1 != b.1).count()
            }
            Err(_) => usize::MAX,
        };
        self.base = (0..self.bases.len()).min_by_key(changes).unwrap_or(0);
    }

    fn start(&mut self, context: &mut Context) -> Result<Flow, Message> {
        if !self.is_online {
            self.plan.setup()?;
            context.notices.extend(context.settings.remember(&self.plan).err());
            return Ok(Flow::replace(super::start(&self.plan, context)?));
        }
        if context.settings.server.is_empty() {
            return Err(message!("screen-no-server"));
        }
        let (plan, settings) = (self.plan.clone(), context.settings.clone());
        self.creating.get_or_insert_with(|| {
            Job::start(move || RemoteSession::create(&settings.server, &plan, &settings))
        });
        Ok(Flow::Stay)
    }

    /// Types or steps an option's value. A step passes over the values that the other options forbid.
    fn set_option(&mut self, index: usize, change: &Change) -> Result<(), Message> {
        let mut rules = self.plan.rules.clone();
        let Some((spec, value)) = self.plan.rules.values().nth(index) else { return Ok(()) };
        let text = match (change, spec.domain, value) {
            (Change::Text(text), ..) => text.clone(),
            (Change::Cycle(step), Domain::Range(least, most), Value::Number(number)) => {
                (number + *step as i64).clamp(least, most).to_string()
            }
            (_, domain, _) => {
                let all: Vec<Value> = domain.values().collect();
                let mut allowed = all.clone();
                allowed.retain(|value| rules.clone().set(spec.name, value).is_ok());
                // With no other value allowed, trying one gives the reason.
                change.among(if allowed.len() > 1 { &allowed } else { &all }, value).to_string()
            }
        };
        rules.set_text(spec.name, &text).map_err(|error| error.message())?;
        self.plan.set_rules(rules);
        Ok(())
    }

    /// Gives a seat the next colour that no other seat has asked for.
    fn step_colour(&mut self, index: usize, change: &Change) {
        let seats = &mut self.plan.seats;
        let is_free = |colour: &Colour| {
            seats
                .iter()
                .enumerate()
                .all(|(other, seat)| other == index || seat.colour != Some(*colour))
        };
        let free = self.plan.rules.colours().into_iter().filter(is_free).map(Some);
        let all: Vec<_> = [None].into_iter().chain(free).collect();
        seats[index].colour = change.among(&all, &seats[index].colour);
    }

    fn save_rules(&mut self, name: &str, context: &mut Context) -> Result<(), Message> {
        let library = context.settings.library();
        let is_taken = library.house_rules_named(self.plan.game(), name).is_some();
        if is_taken && self.replacing.replace(name.to_owned()).as_deref() != Some(name) {
            return Err(message!("screen-replace-rules", name = name));
        }
        let path = library.save_house_rules(name, &self.plan, context.lang())?;
        context.notices.push(message!("screen-rules-saved", file = path.display().to_string()));
        self.replacing = None;
        self.read_bases(context);
        self.base = self.bases.iter().rposition(|base| base.title == name).unwrap_or(self.base);
        Ok(())
    }
}

impl Dialog for SetUp {
    type Id = Item;

    fn title(&self, lang: Lang) -> String {
        say!(lang, if self.is_online { "screen-create" } else { "screen-set-up" })
    }

    /// The forecast stands at the foot, where a warning that comes or goes moves no row.
    fn draw_head(&self, surface: &mut Surface, area: Rect) -> Result<Rect, TooSmall> {
        let mut body = page::titled(surface, area, &self.title(surface.lang))?;
        let Some(forecast) = &self.outlook.forecast else { return Ok(body) };
        let tone = if forecast.warnings.is_empty() { Tone::Title } else { Tone::Warning };
        let note = tone.of(forecast.sentences(surface.lang).join(" "));
        let rows = (surface.wrap(&note.text, body.width).len() as u16).min(body.height / 4);
        note.draw(surface, &mut take_last_rows(&mut body, rows));
        Ok(body)
    }

    fn rows(&self, context: &Context) -> Vec<Row<Item>> {
        self.all_rows(context)
    }

    fn shortcuts(&self) -> Vec<(Binding, Command, Item)> {
        let start = Binding::new(&[(KeyCode::Char('s'), Command::Start)], "screen-key-start");
        vec![(start, Command::Start, Item::Start), (Binding::RULES, Command::Rules, Item::Sheet)]
    }

    fn change(
        &mut self,
        item: Item,
        change: Change,
        context: &mut Context,
    ) -> Result<Flow, Message> {
        let plan = &mut self.plan;
        match item {
            Item::Start => return self.start(context),
            Item::Sheet => return Ok(Flow::open(Page::rule_sheet(&plan.rules, context.lang()))),
            Item::Game => {
                let game = change.among(GameKind::ALL, &plan.game());
                plan.set_rules(context.settings.plan_for(game).rules);
                self.read_bases(context);
            }
            Item::Base => {
                self.base = change.among(&Vec::from_iter(0..self.bases.len()), &self.base);
                let rules = match plan.game().presets().get(self.base) {
                    Some(name) => plan.rules.with_preset(name).map_err(|error| error.message()),
                    None => self.bases[self.base].rules.clone(),
                }?;
                plan.set_rules(rules);
                plan.motto = self.bases[self.base].motto.or(plan.motto);
            }
            Item::Count => {
                plan.set_count(change.among(&plan.rules.player_counts(), &plan.seats.len()))
            }
            Item::Role(index) => {
                plan.seats[index].role = change.among(&roles(), &plan.seats[index].role)
            }
            Item::Colour(index) => self.step_colour(index, &change),
            Item::Name(index) => {
                plan.seats[index].name =
                    Some(checked_name(change.text())?).filter(|it| !it.is_empty());
            }
            Item::Lot => plan.by_lot ^= true,
            Item::Motto => {
                let classics: Vec<Motto> = Motto::classics().collect();
                plan.motto = Some(change.among(&classics, &plan.motto.unwrap_or_default()));
            }
            Item::OwnMotto => plan.motto = parse_motto(change.text()).map_err(|it| it.message())?,
            Item::RealDice => plan.real_dice ^= true,
            Item::Practice => plan.practice = Some(!plan.is_practice()),
            Item::Server => context.settings.try_server(change.text()),
            Item::Public => plan.table.public ^= true,
            Item::Chat => plan.table.chat ^= true,
            Item::Hints => plan.table.hints = Some(!plan.has_hints()),
            Item::Clock => {
                plan.table.clock_seconds = change.among(&CLOCKS, &plan.table.clock_seconds)
            }
            Item::Option(index) => self.set_option(index, &change)?,
            Item::Save => self.save_rules(change.text(), context)?,
        }
        self.outlook.follow(&self.plan);
        Ok(Flow::Stay)
    }

    fn is_working(&self) -> bool {
        self.creating.is_some()
    }

    fn finish(&mut self, context: &mut Context) -> Option<Result<Flow, Message>> {
        Some(Job::finish(&mut self.creating)?.map(|session| sit_down(session, context)))
    }
}
