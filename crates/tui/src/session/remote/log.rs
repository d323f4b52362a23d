//! Following a table's log: its games, its chat, and the check of each game's dice.

use cubilete_service::wire::{Event, Logged, ServerMessage, TableStatus};
use cubilete_table::{DiceSource, Due, Entry, Message, Rules, Setup, Table, message, printable};
use serde_json::Value;

use super::address::grouped;
use super::connection::Incoming;
use super::{RemoteSession, dice_check};
use crate::session::Update;

/// How far the log has been followed.
#[derive(Default)]
pub struct Log {
    /// The last event.
    pub seq: u64,
    /// When that happened.
    pub at: u64,
    /// The latest game.
    pub table: Option<Table>,
    /// Why that game could not be followed any further.
    pub broken: Option<Message>,
    games: u32,
    rolls: usize,
    is_checked: bool,
}

pub fn begins_game(incoming: &Incoming) -> bool {
    let Incoming::Heard(message) = incoming else { return false };
    matches!(&**message, ServerMessage::Event(Logged { event: Event::Started { .. }, .. }))
}

impl RemoteSession {
    pub(super) fn read_event(&mut self, logged: Logged) {
        (self.log.seq, self.log.at) = (logged.seq, logged.at);
        match self.apply(&logged.event) {
            Ok(update) => self.updates.extend(update.filter(|_| self.is_caught_up)),
            Err(error) if self.log.broken.is_none() => {
                let broken = message!("online-broken", error = error);
                self.log.broken = Some(broken.clone());
                self.notify(broken);
            }
            Err(_) => {}
        }
    }

    fn apply(&mut self, event: &Event) -> Result<Option<Update>, Message> {
        match event {
            Event::Created { game, rules, .. } => {
                self.room.rules =
                    Rules::from_json(*game, rules).map_err(|error| error.message())?;
            }
            Event::Started { setup } => return self.begin(setup).map(Some),
            Event::Entry { .. } => return self.enter(event),
            Event::Entropy { entropy, .. } => {
                let next = self.seat_file.seat.witnesses.get_mut(&(self.log.games + 1));
                next.into_iter()
                    .for_each(|it| it.is_accepted |= it.entropy.as_ref() == Some(entropy));
            }
            Event::Joined { who } | Event::Renamed { who, .. } => {
                let in_play = self.log.table.iter_mut().filter(|table| table.due() != Due::Nothing);
                in_play.for_each(|table| table.rename(who.colour, &who.name));
            }
            // The game tells it, as its ending.
            Event::TimeUp { winners } => {
                let winners = || winners.iter().map(|who| who.colour);
                self.log.table.iter_mut().for_each(|table| table.call_time(winners()));
                return Ok(None);
            }
            Event::Chat { by, text } => {
                let host = || self.api.lang().say(&message!("server-the-host"));
                let from = by.as_ref().map_or_else(host, |by| {
                    self.api.lang().say(&message!("online-name", name = by.label()))
                });
                return Ok(Some(Update::Chat { from, text: printable(text) }));
            }
            Event::Code { code } => {
                let code = grouped(&code.digits);
                return Ok(Some(Update::Notice(message!("online-code", code = code))));
            }
            Event::Reissued { who }
                if self.is_caught_up
                    && self.colour() == Some(who.colour)
                    && !self.awaits_own_link =>
            {
                self.is_link_replaced = true;
                return Ok(None);
            }
            _ => {}
        }
        Ok(event.message().map(Update::Notice))
    }

    fn begin(&mut self, header: &Value) -> Result<Update, Message> {
        // A client that was away may find a game over and the next begun.
        self.check();
        let Log { seq, at, games, .. } = self.log;
        self.log = Log { seq, at, games: games + 1, ..Log::default() };
        self.is_acting = false;
        let setup = Setup::from_json(header).map_err(|error| error.message())?;
        if let DiceSource::Committed { commitment, .. } = setup.dice {
            self.seat_file.dice_check(self.log.games).commitment.get_or_insert(commitment);
        }
        self.log.table = Some(Table::new(setup).map_err(|error| error.message())?);
        Ok(Update::Began)
    }

    fn enter(&mut self, event: &Event) -> Result<Option<Update>, Message> {
        self.is_acting = false;
        let Some(table) = self.log.table.as_mut().filter(|_| self.log.broken.is_none()) else {
            return Ok(None);
        };
        let Some(played) = event.play_on(table) else { return Ok(None) };
        let entry = played.map_err(|refusal| refusal.message())?;
        let dice_check = self.seat_file.dice_check(self.log.games);
        match &entry {
            Entry::Roll { dice, .. } => {
                dice_check.see_roll(self.log.rolls, dice);
                self.log.rolls += 1;
            }
            Entry::TakeBack { .. } => {
                self.log.rolls = dice_check::rolls_of(&table.record()).count();
                dice_check.forget_rolls_from(self.log.rolls);
            }
            _ => {}
        }
        Ok(Update::after(&entry, table))
    }

    pub(super) fn check_if_over(&mut self) {
        if self.view.status == TableStatus::Over {
            self.check();
        }
    }

    /// Holds the latest game, which is over, against what was seen of it, and files it with the
    /// user's games.
    fn check(&mut self) {
        let Some(table) = self.log.table.as_ref().filter(|_| !self.log.is_checked) else { return };
        self.log.is_checked = true;
        let (record, is_player) = (table.record(), self.seat_file.seat.token.is_some());
        let dice_check = self.seat_file.dice_check(self.log.games);
        let verdict = dice_check.check(&record);
        if is_player && !dice_check.is_filed {
            match self.library.save_new(&record).and_then(|mut file| file.flush().map(|()| file)) {
                Ok(file) => (dice_check.is_filed, self.file) = (true, Some(file.path().to_owned())),
                Err(error) => self.notify(error.message()),
            }
        }
        match verdict {
            Ok(holds) if self.is_caught_up => self.notify(holds),
            Ok(_) => {}
            Err(finding) => {
                let warning = message!("online-dice-fail", finding = finding);
                self.log.broken = Some(warning.clone());
                self.notify(warning);
            }
        }
    }
}
