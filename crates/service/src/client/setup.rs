//! A set-up as the client holds it, and how that becomes a [`Plan`] and then a request for a table.

use cubilete_table::defaults::Pace;
use cubilete_table::plan::{Plan, Seat, TableOptions, parse_motto};
use cubilete_table::{
    GameKind, Message, Motto, Player, Role, Rules, RulesError, message, spelling,
};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::wire::NewTable;
use crate::{Problem, Result};

/// More names and values than this are no link to any rules.
const MOST_NAMES: usize = 200;

/// What has been chosen so far. The client keeps it, and sends it back with each edit.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(default)]
pub struct Choices {
    /// A preset, options and a motto, as a link has them.
    #[cfg_attr(feature = "schema", ts(type = "Record<string, boolean | number | string>"))]
    pub rules: Map<String, Value>,
    /// Who has each seat. With none, it is a full table of people.
    #[cfg_attr(feature = "schema", ts(type = "string[]"))]
    pub seats: Vec<Role>,
    /// Settles the colours on a large board, so that they stay the same from one edit to the next.
    pub lot: Option<u32>,
    pub practice: Option<bool>,
    pub table: TableOptions,
}

/// One change to a set-up.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Edit {
    /// A preset's way of playing, on the same board and with the same sides.
    Preset { name: String },
    /// Other rules altogether, as a link has them.
    Rules {
        #[cfg_attr(feature = "schema", ts(type = "Record<string, boolean | number | string>"))]
        rules: Map<String, Value>,
    },
    /// One option's value, as it was typed or picked.
    Option { name: String, text: String },
    /// A motto. An empty one is the default.
    Motto { text: String },
    /// The number of players.
    Players { count: usize },
    /// Who has the seat with this index.
    Role {
        seat: usize,
        #[cfg_attr(feature = "schema", ts(type = "string"))]
        role: Role,
    },
    /// A person in every seat.
    AmongPeople,
    /// One person, against bots of this level in all the other seats.
    AgainstBots {
        #[cfg_attr(feature = "schema", ts(type = "string"))]
        level: Role,
    },
}

impl Edit {
    /// Makes the change, or refuses it whole.
    pub(super) fn apply(self, plan: &mut Plan) -> Result<()> {
        match self {
            Edit::Preset { name } => plan.set_rules(plan.rules.with_preset(&name)?),
            Edit::Rules { rules } => {
                let link = Link::read(plan.game(), &rules)?;
                if let Some(fault) = link.faults.into_iter().next() {
                    return Err(Problem::invalid(fault));
                }
                plan.set_rules(link.rules);
                plan.motto = link.motto;
            }
            Edit::Option { name, text } => {
                let mut rules = plan.rules.clone();
                rules.set_text(&name, &text)?;
                plan.set_rules(rules);
            }
            Edit::Motto { text } => plan.motto = parse_motto(&text)?,
            Edit::Players { count } => plan.set_count(count),
            Edit::Role { seat, role } => {
                // An edit made just before the table shrank may name a seat that has gone.
                if let Some(seat) = plan.seats.get_mut(seat) {
                    seat.role = role;
                }
            }
            Edit::AmongPeople => plan.seats.fill(Seat::new(Role::Human)),
            Edit::AgainstBots { level } => {
                plan.seats.fill(Seat::new(level));
                plan.seats[0].role = Role::Human;
            }
        }
        Ok(())
    }
}

impl Choices {
    /// The plan, and what was wrong with the parts of the rules that it had to leave out.
    pub(super) fn to_plan(&self, game: GameKind) -> Result<(Plan, Vec<Message>)> {
        let Link { rules, motto, faults } = Link::read(game, &self.rules)?;
        let (practice, table) = (self.practice, self.table);
        let mut plan = Plan { motto, practice, table, ..Plan::among_people(rules) };
        if !self.seats.is_empty() {
            plan.seats = self.seats.iter().cloned().map(Seat::new).collect();
            plan.set_count(plan.seats.len());
        }
        Ok((plan, faults))
    }
}

/// The rules in a link's query.
pub(super) struct Link {
    pub rules: Rules,
    pub motto: Option<Motto>,
    /// What was meant as a rule and could not be followed.
    pub faults: Vec<Message>,
}

impl Link {
    /// Follows all that it can. Links pass through chat apps, which add names of their own, and
    /// through sentences, which add a full stop.
    pub fn read(game: GameKind, query: &Map<String, Value>) -> Result<Link> {
        if query.len() > MOST_NAMES {
            return Err(Problem::invalid(message!("setup-long-link", most = MOST_NAMES)));
        }
        let mut link = Link { rules: Rules::standard(game), motto: None, faults: Vec::new() };
        let mut given: Vec<_> = query.iter().collect();
        given.sort_by_key(|(name, _)| spelling::fold(name) != "preset");
        // A value that cannot go with the preset may go with an option that comes after it.
        given.retain(|(name, value)| link.follow(name, value).is_err());
        link.faults =
            given.into_iter().filter_map(|(name, value)| link.follow(name, value).err()).collect();
        Ok(link)
    }

    fn follow(&mut self, name: &str, value: &Value) -> std::result::Result<(), Message> {
        let text = spelling::as_typed(value);
        let text = text.trim_end_matches(|c: char| ".,;:!?)]>\"'»”…".contains(c));
        let game = self.rules.game();
        match spelling::fold(name).as_str() {
            "preset" => self.rules = Rules::preset(game, text).map_err(|it| it.message())?,
            "motto" => self.motto = parse_motto(text).map_err(|it| it.message())?,
            _ => match self.rules.set_text(name, text) {
                Err(RulesError::UnknownOption { nearest, .. }) if !is_slip(name, nearest) => {}
                outcome => drop(outcome.map_err(|error| error.message())?),
            },
        }
        Ok(())
    }

    /// The shortest query that asks for these rules: the nearest preset, and what differs from it.
    pub fn query(rules: &Rules, motto: Option<Motto>) -> Map<String, Value> {
        let (preset, differing) = rules.nearest_preset();
        let options = differing.iter().map(|spec| (spec.name, json!(rules.get(spec.name))));
        let motto = motto.filter(|_| rules.game().has_motto()).map(|it| ("motto", json!(it)));
        let all = [("preset", json!(preset))].into_iter().chain(options).chain(motto);
        all.map(|(name, value)| (name.to_owned(), value)).collect()
    }
}

/// Whether a name is so near an option's that it was surely meant for it.
fn is_slip(name: &str, option: &str) -> bool {
    const MOST_SLIPS: usize = 2;
    let (name, option) = (spelling::fold(name), spelling::fold(option));
    let slips = MOST_SLIPS.min(option.len() / 4);
    name.len().abs_diff(option.len()) <= slips && strsim::osa_distance(&name, &option) <= slips
}

/// The request that opens a table as planned, for these of its players and at this pace.
pub fn new_table(plan: &Plan, players: &[Player], pace: Pace) -> NewTable {
    let mut table = NewTable::for_players(&plan.rules, players);
    table.motto = plan.board_motto().map(|motto| motto.to_string());
    let settings = &mut table.settings;
    settings.wait_for_host = Some(plan.waits_for_host());
    settings.public = Some(plan.table.public);
    settings.chat = Some(plan.table.chat);
    settings.hints = Some(plan.has_hints());
    settings.practice = Some(plan.is_practice());
    settings.clock_seconds = Some(plan.table.clock_seconds);
    settings.pace_ms = Some(pace.table_ms());
    table
}
