//! One game being played, for every front-end.

use std::sync::Arc;

use cubilete_bot::WeightsError;

use super::in_progress::{AnyGame, RollOrMove, with_game};
use crate::{
    Colour, DiceSource, Entry, Expects, Level, Motto, Player, Record, Refusal, Roll, Rules, Seed,
    Setup, SetupError, State, Weights,
};

/// What a table is waiting for, and from whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Due {
    /// A roll.
    Roll {
        /// Who rolls.
        player: Colour,
        /// How many dice.
        dice: u8,
    },
    /// A move.
    Move {
        /// Who chooses.
        player: Colour,
    },
    /// Nothing: the game is over, or was given up.
    Nothing,
}

impl Due {
    /// Who must act.
    pub fn player(self) -> Option<Colour> {
        match self {
            Due::Roll { player, .. } | Due::Move { player } => Some(player),
            Due::Nothing => None,
        }
    }

    /// What must come.
    pub fn expects(self) -> Expects {
        match self {
            Due::Roll { .. } => Expects::Roll,
            Due::Move { .. } => Expects::Move,
            Due::Nothing => Expects::Nothing,
        }
    }
}

/// What a player asks of a table.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Have the table roll.
    Roll,
    /// Give the dice that were thrown from a real cup.
    Thrown(Roll),
    /// Make a move, in full notation.
    Move(String),
    /// In practice, go back to just before a person's last move or typed roll.
    TakeBack,
}

/// A game being played. A clone is cheap, and can be handed to a thread to think.
#[derive(Clone, Debug)]
pub struct Table {
    pub(crate) setup: Arc<Setup>,
    /// The set-up with the players' present names, where one has changed.
    renamed: Option<Arc<Setup>>,
    pub(crate) game: AnyGame,
    /// The key to the dice, where this table may roll.
    key: Option<Seed>,
    /// The forfeit, resignation or abandonment that cut the game short.
    pub(crate) cut_short: Option<Entry>,
    /// The side that was ahead when a time limit ended the game. The record does not hold it.
    pub(crate) won_on_time: Vec<Colour>,
    revealed: Option<Seed>,
}

impl Table {
    /// The most rolls and moves in one game. Random play under the harshest rules stays far below
    /// it.
    pub const MOST_ACTIONS: usize = 1_000_000;

    /// Begins a game.
    pub fn new(mut setup: Setup) -> Result<Table, SetupError> {
        setup.players.sort_by_key(|player| player.colour);
        for player in &mut setup.players {
            *player = player.clone().named(player.name.as_deref().unwrap_or_default());
            if player.name.as_ref().is_some_and(|name| name.chars().count() > Player::LONGEST_NAME)
            {
                return Err(SetupError::NameTooLong(player.colour));
            }
        }
        let colours = setup.colours();
        let seats = setup.rules.seats(&colours)?;
        let game = AnyGame::begin(&setup.rules, seats, setup.position.as_ref())?;
        if with_game!(&game, game => game.colours()) != colours {
            return Err(SetupError::PlayersDifferFromPosition);
        }
        let key = if let DiceSource::Seeded { seed } = setup.dice { Some(seed) } else { None };
        Ok(Table {
            setup: Arc::new(setup),
            renamed: None,
            game,
            key,
            cut_short: None,
            won_on_time: Vec::new(),
            revealed: None,
        })
    }

    /// A full board of people before the first roll, to draw or to ask about.
    pub fn unplayed(rules: Rules, motto: Option<Motto>) -> Table {
        let colours = rules.colours();
        let setup = Setup { motto, ..Setup::for_study(rules, colours, None) };
        Table::new(setup).expect("a full board can play")
    }

    /// Gives a table with committed dice their seed, so that it can roll. The record does not show
    /// it.
    pub fn unlock(&mut self, seed: &Seed) -> Result<(), Refusal> {
        self.key = Some(self.committed_key(seed)?);
        Ok(())
    }

    pub(crate) fn committed_key(&self, seed: &Seed) -> Result<Seed, Refusal> {
        match &self.setup.dice {
            DiceSource::Committed { commitment, entropy } if *commitment == seed.commitment() => {
                Ok(seed.mixed_with(entropy))
            }
            _ => Err(Refusal::WrongSeed),
        }
    }

    /// Has this table's bots and coach use trained weights instead of the shipped ones.
    pub fn use_weights(&mut self, weights: Weights) -> Result<(), WeightsError> {
        with_game!(&mut self.game, game => game.set_weights(weights))
    }

    /// The set-up, with the players in order of play.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Calls a player by another name in all that is shown and said. The record keeps the first.
    pub fn rename(&mut self, colour: Colour, name: &str) {
        let mut setup = self.as_named().clone();
        for player in setup.players.iter_mut().filter(|player| player.colour == colour) {
            *player = player.clone().named(name);
        }
        self.renamed = Some(Arc::new(setup));
    }

    pub(crate) fn as_named(&self) -> &Setup {
        self.renamed.as_ref().unwrap_or(&self.setup)
    }

    /// What the table is waiting for.
    pub fn due(&self) -> Due {
        if self.cut_short.is_some() {
            return Due::Nothing;
        }
        with_game!(&self.game, game => game.due())
    }

    /// The player who must act.
    pub fn actor(&self) -> Option<&Player> {
        self.setup.player(self.due().player()?)
    }

    /// How many rolls and moves have been made.
    pub fn actions(&self) -> usize {
        with_game!(&self.game, game => game.actions.len())
    }

    pub(crate) fn rolls(&self) -> u64 {
        with_game!(&self.game, game => game.rolls)
    }

    /// Goes back to the point after this many actions.
    pub(crate) fn truncate(&mut self, actions: usize) {
        with_game!(&mut self.game, game => game.truncate(actions));
        if self.setup.stand_in.last().is_some_and(|&last| last >= actions) {
            Arc::make_mut(&mut self.setup).stand_in.retain(|&index| index < actions);
        }
    }

    /// The legal moves, in notation and in the order of [`View::choices`](crate::View::choices).
    pub fn moves(&self) -> Vec<String> {
        if self.cut_short.is_some() {
            return Vec::new();
        }
        with_game!(&self.game, game => game.moves())
    }

    /// Refuses what makes sense only while a move is due, such as a hint.
    #[doc(hidden)]
    pub fn check_move_is_due(&self) -> Result<(), Refusal> {
        match self.due() {
            Due::Move { .. } => Ok(()),
            Due::Roll { .. } => Err(Refusal::RollDue),
            Due::Nothing => Err(Refusal::Over),
        }
    }

    /// The state, as the engine gives it.
    pub fn state(&self) -> State {
        let mut state = with_game!(&self.game, game => game.public_state());
        state.finished.extend(self.last_side_standing());
        if self.cut_short.is_none() {
            state
        } else {
            State { expects: Expects::Nothing, player: None, dice: None, moves: None, ..state }
        }
    }

    /// The table as it stood after this many actions.
    #[must_use]
    pub fn at(&self, actions: usize) -> Table {
        let mut earlier = self.clone();
        if actions < self.actions() {
            earlier.truncate(actions);
            (earlier.cut_short, earlier.revealed) = (None, None);
        }
        earlier
    }

    /// Takes an action, and gives the line to add to the record.
    pub fn act(&mut self, action: &Action) -> Result<Entry, Refusal> {
        let entry = self.propose(action)?;
        self.apply(&entry)?;
        Ok(entry)
    }

    /// The line that an action would add to the record. Nothing changes until it is
    /// [applied](Self::apply), so it can be stored first.
    pub fn propose(&self, action: &Action) -> Result<Entry, Refusal> {
        let entry = match (action, self.due()) {
            (Action::TakeBack, _) => Entry::TakeBack { actions: self.take_back_depth()? },
            (_, Due::Nothing) => return Err(Refusal::Over),
            (Action::Roll | Action::Thrown(_), Due::Move { .. }) => return Err(Refusal::MoveDue),
            (Action::Move(_), Due::Roll { .. }) => return Err(Refusal::RollDue),
            (Action::Move(text), Due::Move { player }) => {
                Entry::Move { by: player, text: text.clone() }
            }
            (Action::Thrown(dice), Due::Roll { player, .. }) if self.setup.dice.is_typed() => {
                Entry::Roll { by: player, dice: *dice }
            }
            (Action::Thrown(_), _) => return Err(Refusal::DiceAreNotTyped),
            (Action::Roll, _) if self.setup.dice.is_typed() => return Err(Refusal::DiceAreTyped),
            (Action::Roll, Due::Roll { player, dice }) => Entry::Roll {
                by: player,
                dice: self.key.ok_or(Refusal::SeedUnknown)?.roll(self.rolls(), dice),
            },
        };
        if let Some((by, action)) = entry.roll_or_move() {
            self.check_turn(by)?;
            self.check_length()?;
            with_game!(&self.game, game => game.check(&action))?;
        }
        Ok(entry)
    }

    /// Follows one line of a record. Its dice are taken as they stand; [`Record::verify`] checks
    /// them.
    pub fn apply(&mut self, entry: &Entry) -> Result<(), Refusal> {
        if let Some((by, action)) = entry.roll_or_move() {
            self.check_turn(by)?;
            self.check_length()?;
            return with_game!(&mut self.game, game => game.push(&action));
        }
        match entry {
            Entry::TakeBack { .. } if !self.may_take_back() => return Err(Refusal::NoTakeBack),
            Entry::TakeBack { actions } => self
                .truncate(self.actions().checked_sub(*actions).ok_or(Refusal::NothingToTakeBack)?),
            Entry::Reveal { .. } if self.due() != Due::Nothing || self.revealed.is_some() => {
                return Err(Refusal::RevealOutOfPlace);
            }
            Entry::Reveal { seed } => {
                self.revealed = Some(self.committed_key(seed).map(|_| *seed)?)
            }
            _ if self.due() == Due::Nothing => return Err(Refusal::Over),
            Entry::Forfeit { by, .. } => {
                self.cut_short = Some(self.check_turn(*by).map(|()| entry.clone())?)
            }
            Entry::Resigned { colours } => {
                self.cut_short = Some(self.check_resignation(colours).map(|()| entry.clone())?)
            }
            _ => self.cut_short = Some(entry.clone()),
        }
        Ok(())
    }

    /// Follows a line that a bot played. In a person's seat it is marked as a stand-in's: the
    /// narration says so, and the review does not count it as the person's.
    pub fn apply_as_bot(&mut self, entry: &Entry) -> Result<(), Refusal> {
        let index = self.actions();
        let is_persons = self.due().player().is_some_and(|due| self.setup.is_person(due));
        self.apply(entry)?;
        if let (true, Err(at)) =
            (is_persons && self.actions() > index, self.setup.stand_in.binary_search(&index))
        {
            Arc::make_mut(&mut self.setup).stand_in.insert(at, index);
        }
        Ok(())
    }

    /// Whether a bot took the action with this index in a person's place.
    pub fn was_stand_in(&self, index: usize) -> bool {
        self.setup.stand_in.binary_search(&index).is_ok()
    }

    fn check_turn(&self, by: Colour) -> Result<(), Refusal> {
        match self.due().player() {
            None => Err(Refusal::Over),
            Some(due) if due != by => Err(Refusal::NotTheirTurn { due }),
            Some(_) => Ok(()),
        }
    }

    fn check_length(&self) -> Result<(), Refusal> {
        if self.actions() < Self::MOST_ACTIONS { Ok(()) } else { Err(Refusal::TooLong) }
    }

    fn may_take_back(&self) -> bool {
        self.setup.practice && self.cut_short.is_none() && self.revealed.is_none()
    }

    /// How many actions lie after the point just before a person's last move or typed roll.
    fn take_back_depth(&self) -> Result<usize, Refusal> {
        if !self.may_take_back() {
            return Err(Refusal::NoTakeBack);
        }
        let last = (0..self.actions()).rfind(|&index| match self.entry(index) {
            Some(Entry::Move { by, .. }) => self.setup.is_person(by),
            // A person types the bots' dice too.
            _ => self.setup.dice.is_typed(),
        });
        last.map(|index| self.actions() - index).ok_or(Refusal::NothingToTakeBack)
    }

    /// What a bot of this level does for whoever must act. The same table always gives the same
    /// move.
    ///
    /// The bot is shown the state alone, never the dice's seed. With typed dice a roll is a
    /// person's to throw.
    pub fn bot_action(&self, level: Level) -> Option<Action> {
        match self.due() {
            Due::Roll { .. } => Some(Action::Roll),
            Due::Move { .. } => with_game!(&self.game, game => game.choose(level, self.bot_seed()))
                .map(Action::Move),
            Due::Nothing => None,
        }
    }

    /// Every legal move with its winning chance, the level's choice first.
    #[doc(hidden)]
    pub fn rank(&self, level: Level, seed: u64) -> Vec<(String, Option<f32>)> {
        with_game!(&self.game, game => game.rank(level, seed))
    }

    #[doc(hidden)]
    pub fn bot_seed(&self) -> u64 {
        Seed::from_number(self.setup.bot_seed).derive(&format!("action {}", self.actions()))
    }

    /// The line that asks another program for its move: the state, with the game and the rules.
    pub fn program_request(&self) -> String {
        self.state().request(&self.setup.rules)
    }

    /// The line of the record for the action with this index.
    pub fn entry(&self, index: usize) -> Option<Entry> {
        Some(match with_game!(&self.game, game => game.action(index))? {
            (by, RollOrMove::Roll(dice)) => Entry::Roll { by, dice },
            (by, RollOrMove::Move(text)) => Entry::Move { by, text },
        })
    }

    /// The record of the game as it stands, without what was taken back.
    pub fn record(&self) -> Record {
        let actions = (0..self.actions()).filter_map(|index| self.entry(index));
        let reveal = self.revealed.map(|seed| Entry::Reveal { seed });
        Record::new(
            (*self.setup).clone(),
            actions.chain(self.cut_short.clone()).chain(reveal).collect(),
        )
    }
}
