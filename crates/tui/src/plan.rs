//! A game as it is being set up, on the command line or in a menu.

use std::fmt;
use std::time::{SystemTime, UNIX_EPOCH};

use cubilete_table::{
    Colour, DiceSource, GameKind, Level, Message, Motto, Player, Role, Rules, Seed, Setup,
    SetupError, Table, message, spelling,
};

/// What is chosen before a game. It need not be possible until [`setup`](Self::setup) is asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub rules: Rules,
    pub seats: Vec<Seat>,
    /// Whether the seats without a colour are drawn by lot, rather than given in the usual order.
    pub by_lot: bool,
    pub motto: Option<Motto>,
    pub practice: bool,
    pub real_dice: bool,
    pub seed: Option<u64>,
}

/// One player to be. It is written `human`, `expert` or `red=expert`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    pub colour: Option<Colour>,
    pub role: Role,
    pub name: Option<String>,
}

impl Plan {
    /// One person against a full table of casual bots.
    pub fn against_bots(rules: Rules) -> Plan {
        let bots = (1..rules.colours().len()).map(|_| Role::Bot(Level::Casual));
        let seats = [Role::Human].into_iter().chain(bots).map(Seat::new).collect();
        Plan {
            rules,
            seats,
            by_lot: false,
            motto: None,
            practice: false,
            real_dice: false,
            seed: None,
        }
    }

    pub fn game(&self) -> GameKind {
        self.rules.game()
    }

    /// After a change of rules: frees the colours and drops or adds the seats that they need.
    pub fn fit_seats(&mut self) {
        let counts = self.rules.player_counts();
        let count = counts.iter().find(|&&count| count >= self.seats.len()).or(counts.last());
        self.seats.resize(count.copied().unwrap_or(2), Seat::new(Role::Bot(Level::Casual)));
        if seat_players(&self.rules, &self.seats, false, &Seed::from_number(0)).is_err() {
            self.seats.iter_mut().for_each(|seat| seat.colour = None);
        }
    }

    /// The set-up of a game that begins now. Each call draws new dice and a new lot, unless there
    /// is a seed.
    pub fn setup(&self) -> Result<Setup, Message> {
        let seed = self.seed.map_or_else(Seed::random, Seed::from_number);
        let players = seat_players(&self.rules, &self.seats, self.by_lot, &seed)?;
        let mut setup = Setup::new(self.rules.clone(), players, DiceSource::seeded(seed));
        if self.real_dice {
            setup.dice = DiceSource::typed();
        }
        setup.motto = self.motto.filter(|_| self.game().has_motto());
        setup.practice = self.practice;
        setup.started = SystemTime::now().duration_since(UNIX_EPOCH).ok().map(|age| age.as_secs());
        Table::new(setup.clone()).map_err(|error| error.message())?;
        Ok(setup)
    }
}

/// Gives each seat a colour: its own, or else a free one, in the usual order or by lot. The players
/// are in the order of the seats.
pub fn seat_players(
    rules: &Rules,
    seats: &[Seat],
    by_lot: bool,
    lot: &Seed,
) -> Result<Vec<Player>, Message> {
    let taken: Vec<Colour> = seats.iter().filter_map(|seat| seat.colour).collect();
    let mut free = if taken.len() == seats.len() {
        Vec::new()
    } else {
        free_colours(rules, seats.len(), &taken, by_lot, lot).map_err(|error| error.message())?
    }
    .into_iter();
    let seated = seats.iter().filter_map(|seat| {
        let player = Player::new(seat.colour.or_else(|| free.next())?, seat.role.clone());
        Some(player.named(seat.name.as_deref().unwrap_or_default()))
    });
    let players: Vec<Player> = seated.collect();
    let colours: Vec<Colour> = players.iter().map(|player| player.colour).collect();
    rules.check_seats(&colours).map_err(|error| error.message())?;
    Ok(players)
}

/// The colours to hand out, the first choice first: the partners of those taken, then the usual
/// ones, then any.
fn free_colours(
    rules: &Rules,
    players: usize,
    taken: &[Colour],
    by_lot: bool,
    lot: &Seed,
) -> Result<Vec<Colour>, SetupError> {
    let usual =
        if by_lot { rules.draw_seats(players, lot)? } else { rules.default_seats(players, lot)? };
    let sides = rules.sides();
    let side_of = |colour: &Colour| {
        sides.iter().filter(|side| side.contains(colour)).flatten().copied().collect::<Vec<_>>()
    };
    let mut chosen: Vec<Colour> = Vec::new();
    for colour in taken.iter().chain(&usual).chain(&rules.colours()).flat_map(side_of) {
        if chosen.len() < players && !chosen.contains(&colour) {
            chosen.push(colour);
        }
    }
    chosen.retain(|colour| !taken.contains(colour));
    chosen.sort_by_key(|colour| usual.iter().position(|other| other == colour));
    Ok(chosen)
}

impl Seat {
    pub fn new(role: Role) -> Seat {
        Seat { colour: None, role, name: None }
    }

    pub fn parse(text: &str) -> Result<Seat, Message> {
        // A command may hold `=` too.
        let picked = text.split_once('=').filter(|(colour, _)| !colour.contains(':'));
        let colour = picked.map(|(colour, _)| parse_colour(colour)).transpose()?;
        let role = picked.map_or(text, |(_, role)| role).parse();
        Ok(Seat { colour, role: role.map_err(|error: SetupError| error.message())?, name: None })
    }
}

/// A colour in any of the languages, or an error that suggests the nearest.
pub fn parse_colour(text: &str) -> Result<Colour, Message> {
    let names = Colour::ALL.map(Colour::name);
    Colour::typed(text).map_or_else(
        || spelling::one_of(text, &names).map(|name| Colour::named(name).unwrap_or(Colour::Yellow)),
        Ok,
    )
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.colour.iter().try_for_each(|colour| write!(f, "{colour}="))?;
        self.role.fmt(f)
    }
}

/// A typed name, or why it is none.
pub fn checked_name(text: &str) -> Result<String, Message> {
    if text.chars().count() > Player::LONGEST_NAME {
        return Err(message!("plain-name-too-long", most = Player::LONGEST_NAME));
    }
    Ok(cubilete_table::printable(text))
}
