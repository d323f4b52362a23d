//! How long a table is likely to play, and what its players should know before they begin.

use cubilete_bot::{Bot, Rng};
use cubilete_core::{Due, Seat, Seats};

use crate::{
    Catalogued, GameKind, Lang, Level, Message, Player, Role, Rules, SetupError, Visitor, message,
};

/// The time that a roll or a move is taken to need, with the looking and the talking.
const PERSON_SECONDS: f64 = 3.5;
/// A bot's roll or move takes as long as it takes to show.
const BOT_SECONDS: f64 = 1.0;
/// The simulation begins no more games after so many, or after so many rolls and moves in all.
const MOST_GAMES: u32 = 48;
const MOST_ACTIONS: u32 = 60_000;
/// A game is given up after so many rolls and moves, which would take people about 20 hours.
const LONGEST_GAME: u32 = 20_000;

/// What to expect of a table, from [`Rules::forecast`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Forecast {
    /// About how many minutes a game takes. `None` if the rules hardly let a game end.
    pub minutes: Option<u32>,
    /// What is unfair about the seats, and that the rules hardly end.
    pub warnings: Vec<Message>,
}

impl Forecast {
    /// The minutes that people take over so many rolls and moves.
    pub fn minutes_for_people(actions: f64) -> f64 {
        actions * PERSON_SECONDS / 60.0
    }

    /// The length in a sentence, unless the rules hardly let a game end.
    pub fn length(&self) -> Option<Message> {
        self.minutes.map(|minutes| match minutes {
            ..120 => message!("forecast-minutes", minutes = minutes),
            _ => message!("forecast-hours", hours = (minutes + 30) / 60),
        })
    }

    /// The length and then the warnings, a sentence or two each.
    pub fn sentences(&self, lang: Lang) -> Vec<String> {
        self.length().iter().chain(&self.warnings).map(|message| lang.say(message)).collect()
    }
}

impl Rules {
    /// What these players can expect under these rules, or why they cannot sit down.
    ///
    /// It plays a few dozen games between `casual` bots, always with the same dice, and never more
    /// than 80,000 rolls and moves. So it is quick, but a screen should keep the answer until the
    /// rules or the seats change.
    ///
    /// ```
    /// use cubilete_table::{GameKind, Player, Rules};
    ///
    /// let rules = Rules::preset(GameKind::Parchis, "quick")?;
    /// let players: Vec<Player> = rules.colours().into_iter().map(Player::human).collect();
    /// assert!(rules.forecast(&players)?.minutes.is_some_and(|minutes| minutes < 30));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn forecast(&self, players: &[Player]) -> Result<Forecast, SetupError> {
        let colours: Vec<_> = players.iter().map(|player| player.colour).collect();
        let people = players.iter().filter(|player| player.role == Role::Human);
        let people = self.seats(&people.map(|player| player.colour).collect::<Vec<_>>())?;
        self.visit(Simulate { kind: self.game(), seats: self.seats(&colours)?, people })
    }
}

struct Simulate {
    kind: GameKind,
    seats: Seats,
    people: Seats,
}

impl Visitor for Simulate {
    type Output = Result<Forecast, SetupError>;

    fn visit<G: Catalogued>(self, game: G) -> Self::Output {
        let start = game.start(self.seats).map_err(SetupError::Seating)?;
        let minutes = self.mean_seconds(&game, &start).map(|seconds| round(seconds / 60.0));
        let mut warnings = Vec::new();
        if minutes.is_none() {
            warnings.push(message!("forecast-hardly-ends"));
        }
        if !is_evenly_spaced(self.seats, game.capacity()) {
            warnings.push(message!("forecast-uneven-seats", players = self.seats.len()));
        }
        // In Parchís, to begin is worth too little to speak of.
        if self.kind == GameKind::Duodecim && !game.is_deciding_who_begins(&start) {
            warnings.push(message!("forecast-blue-begins"));
        }
        Ok(Forecast { minutes, warnings })
    }
}

impl Simulate {
    /// `None` if a game had to be given up.
    fn mean_seconds<G: Catalogued>(&self, game: &G, start: &G::State) -> Option<f64> {
        let (bot, mut rng) = (Bot::new(game.clone(), Level::Casual), Rng::new(0, 0));
        let (mut games, mut actions, mut seconds) = (0, 0, 0.0);
        while games < MOST_GAMES && actions < MOST_ACTIONS {
            let (mut state, give_up_at) = (*start, actions + LONGEST_GAME);
            while let Some(seat) = game.due(&state).seat() {
                if actions == give_up_at {
                    return None;
                }
                actions += 1;
                seconds += if self.people.contains(seat) { PERSON_SECONDS } else { BOT_SECONDS };
                if let Due::Roll { dice, .. } = game.due(&state) {
                    game.roll_unchecked(&mut state, rng.roll(dice), &mut ());
                } else if let Some(choice) = bot.choose(&state, 0) {
                    game.play_unchecked(&mut state, choice, &mut ());
                }
            }
            games += 1;
        }
        Some(seconds / f64::from(games))
    }
}

/// Minutes as people would say them: to the nearest five, unless they are few.
fn round(minutes: f64) -> u32 {
    let unit = if minutes < 12.5 { 1.0 } else { 5.0 };
    ((minutes / unit).round() * unit).max(1.0) as u32
}

/// Whether every player has the next one equally far round the board.
fn is_evenly_spaced(seats: Seats, capacity: usize) -> bool {
    let gap = |seat: Seat| {
        seats.after(seat).map(|next| (next.index() + capacity - seat.index()) % capacity)
    };
    seats.iter().all(|seat| gap(seat).is_some_and(|gap| gap * seats.len() == capacity))
}
