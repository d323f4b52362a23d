//! Following a log. This is the only code that changes a table, so a table that is read back is the
//! one that was played.

use std::collections::VecDeque;
use std::sync::Arc;

use cubilete_table::{Colour, DiceSource, Entry, Role, Rules, Setup, Table};

use super::{Fixed, Game, NextDice, Person, Score, Seat, TableState, TakeBack, Turn};
use crate::time::Millis;
use crate::wire::{Code, Event, Logged, TableStatus, Who};
use crate::{Commit, Damage, Row, Stored, TableId};

const CHAT_KEPT: usize = 50;
const RECEIPTS_KEPT: usize = 256;

impl TableState {
    /// The table that a whole log gives, or none for an empty one.
    pub fn read(id: TableId, rows: &[Row]) -> Result<Option<TableState>, Damage> {
        let Some((first, rest)) = rows.split_first() else { return Ok(None) };
        let mut first = Commit::read(first)?;
        let mut state = TableState::from_first_event(id, &first.events.remove(0), first.at)
            .ok_or(Damage { seq: first.seq, cause: "it does not make a table" })?;
        first.seq += 1;
        state.follow(&first)?;
        state.last_row_seq = 1;
        rest.iter().try_for_each(|row| state.follow(&Commit::read(row)?))?;
        Ok(Some(state))
    }

    pub fn follow(&mut self, commit: &Commit) -> Result<(), Damage> {
        if commit.seq != self.seq + 1 {
            return Err(Damage::missing(self.seq + 1));
        }
        self.last_row_seq = commit.seq;
        commit.events.iter().try_for_each(|stored| self.apply(stored, commit.at))
    }

    /// The table after its first event.
    pub(super) fn from_first_event(id: TableId, stored: &Stored, at: Millis) -> Option<TableState> {
        let Event::Created { game, rules, motto, seats, settings, position } = &stored.event else {
            return None;
        };
        let rules = Rules::from_json(*game, rules).ok()?;
        let motto = motto.as_deref().map(str::parse).transpose().ok()?;
        Some(TableState {
            id,
            seq: 1,
            fixed: Arc::new(Fixed {
                sides: rules.sides(),
                rules,
                motto,
                position: position.clone(),
                receipt: stored.receipt,
                club: stored.club.as_deref().cloned(),
                created_at: at,
            }),
            settings: *settings,
            turn: Turn::default(),
            chat: Arc::default(),
            seats: seats.iter().map(|(colour, role)| Seat::empty(*colour, role.clone())).collect(),
            host_token: stored.token,
            code: Code::default(),
            next: None,
            game: None,
            earlier_games: Arc::default(),
            paused: false,
            held: false,
            acted_seq: 0,
            last_row_seq: 1,
            last_event_at: at,
            other_events: 1,
            receipts: Arc::default(),
            uncounted: Vec::new(),
        })
    }

    pub(super) fn apply(&mut self, stored: &Stored, at: Millis) -> Result<(), Damage> {
        (self.seq, self.last_event_at) = (self.seq + 1, at);
        self.other_events += u64::from(!matches!(stored.event, Event::Entry { .. }));
        if let Some(receipt) = stored.receipt {
            keep_latest(&mut self.receipts, receipt, RECEIPTS_KEPT);
        }
        let duty =
            |state: &TableState| (state.duty(0), state.paused, state.acted_seq, state.games());
        let before = duty(self);
        self.apply_event(stored, at)
            .ok_or(Damage { seq: self.seq, cause: "it cannot follow the events before it" })?;
        if duty(self) != before {
            self.turn = Turn { seq: self.seq, at };
        }
        Ok(())
    }

    fn apply_event(&mut self, stored: &Stored, at: Millis) -> Option<()> {
        match &stored.event {
            Event::Committed { commitment } => {
                let seed = stored.seed.filter(|seed| seed.commitment() == *commitment)?;
                self.next = Some(NextDice { seed, entropy: Vec::new() });
                self.keep_outcome(at);
                self.close_game()?;
            }
            Event::Entropy { entropy, .. } => self.next.as_mut()?.entropy.push(entropy.clone()),
            Event::Started { setup } => self.begin(Setup::from_json(setup).ok()?)?,
            Event::Entry { .. } => self.play(&stored.event)?,
            Event::Joined { who } => {
                // Whoever sits down after a game has come for the next.
                let is_ready = self.status() == TableStatus::Over;
                let (name, token) = (who.name.as_str().into(), stored.token?);
                let balances = self.game(None).ok().filter(|_| self.is_in_game()).map(Table::state);
                let inherited_chips =
                    balances.and_then(|it| it.chips.get(&who.colour).copied()).unwrap_or(0);
                let seat = self.seat_mut(who.colour)?;
                seat.score = Score { inherited_chips, ..Score::default() };
                seat.person = Some(Person {
                    name,
                    member: stored.member,
                    token,
                    token_issued_at: at,
                    is_host: false,
                    takes_any_seat: stored.any_seat,
                    is_away: false,
                    has_resigned: false,
                    is_ready,
                    acted_seq: 0,
                });
                self.rename_in_game(who);
                self.note_return(who.colour, stored.member);
            }
            Event::Renamed { who, .. } => {
                self.person_mut(who)?.name = who.name.as_str().into();
                self.rename_in_game(who);
            }
            Event::Left { who } => {
                self.note_giving_up(who.colour);
                // Clients drop the host's first token when they sit down, so it goes with the seat.
                if self.host_seat() == Some(who.colour) {
                    self.host_token = None;
                }
                let seat = self.seat_mut(who.colour)?;
                (seat.person, seat.score) = (None, Score::default());
            }
            Event::Seat { colour, role } => {
                self.seats.retain(|seat| seat.colour != *colour);
                self.seats.extend(role.clone().map(|role| Seat::empty(*colour, role)));
                self.seats.sort_by_key(|seat| seat.colour);
            }
            Event::Swapped { a, b } => {
                for seat in self.seats.iter_mut().filter(|seat| [*a, *b].contains(&seat.colour)) {
                    seat.colour = if seat.colour == *a { *b } else { *a };
                    seat.person.iter_mut().for_each(|person| person.takes_any_seat = false);
                }
                self.seats.sort_by_key(|seat| seat.colour);
            }
            Event::Host { who } => {
                self.people_mut().for_each(|person| person.is_host = false);
                self.person_mut(who)?.is_host = true;
                self.host_token = stored.token;
            }
            Event::Reissued { who } => {
                let person = self.person_mut(who)?;
                (person.token, person.token_issued_at) = (stored.token?, at);
            }
            Event::Settings { settings } => self.settings = *settings,
            Event::Code { code } => self.code = code.clone(),
            Event::Chat { .. } => {
                let logged = Logged { seq: self.seq, at, event: stored.event.clone(), lines: None };
                keep_latest(&mut self.chat, logged, CHAT_KEPT);
            }
            Event::Paused { .. } => self.paused = true,
            Event::Held => (self.paused, self.held) = (true, true),
            Event::Resumed { .. } => (self.paused, self.held) = (false, false),
            Event::Away { who, .. } => self.person_mut(who)?.is_away = true,
            Event::Back { who } => self.person_mut(who)?.is_away = false,
            Event::Resigned { who } => {
                self.note_giving_up(who.colour);
                let person = self.person_mut(who)?;
                (person.has_resigned, person.is_away) = (true, true);
            }
            Event::Ready { who } => self.person_mut(who)?.is_ready = true,
            Event::TimeUp { winners } => {
                self.game.as_mut()?.table.call_time(winners.iter().map(|who| who.colour));
            }
            Event::Counted { game } => self.uncounted.retain(|outcome| outcome.game != *game),
            _ => return None,
        }
        Some(())
    }

    fn rename_in_game(&mut self, who: &Who) {
        if let Some(game) = self.game.as_mut().filter(|game| !game.is_over) {
            game.table.rename(who.colour, &who.name);
        }
    }

    fn begin(&mut self, setup: Setup) -> Option<()> {
        let seed = self.next.take()?.seed;
        let mut table = Table::new(setup).ok()?;
        let can_roll = if self.id.is_on_device() {
            matches!(table.setup().dice, DiceSource::Seeded { .. })
        } else {
            table.unlock(&seed).ok()?;
            true
        };
        let game = Game {
            table,
            seed,
            started_seq: self.seq,
            is_abandoned: false,
            is_over: false,
            can_roll,
            take_backs: Arc::default(),
            line_up: self.line_up(),
        };
        Arc::make_mut(&mut self.earlier_games).extend(self.game.replace(game));
        self.people_mut().for_each(|person| person.is_ready = false);
        Some(())
    }

    fn play(&mut self, event: &Event) -> Option<()> {
        let (seq, game) = (self.seq, self.game.as_mut()?);
        let entry = event.play_on(&mut game.table)?.ok()?;
        match &entry {
            Entry::Roll { by, .. } | Entry::Move { by, .. } => {
                self.acted_seq = seq;
                if matches!(event, Event::Entry { bot: false, .. }) {
                    self.seat_mut(*by)?.person.as_mut()?.acted_seq = seq;
                }
            }
            Entry::Abandoned => game.is_abandoned = true,
            Entry::TakeBack { .. } => {
                Arc::make_mut(&mut game.take_backs)
                    .push(TakeBack { seq, kept: game.table.actions() });
                self.acted_seq = seq;
                self.other_events += 1;
            }
            Entry::Forfeit { .. } | Entry::Resigned { .. } | Entry::Reveal { .. } => {}
            _ => return None,
        }
        Some(())
    }

    /// Ends the game, if one is being played, and adds it to the scores.
    fn close_game(&mut self) -> Option<()> {
        let Some(game) = self.game.as_mut().filter(|game| !game.is_over) else { return Some(()) };
        (game.is_over, self.paused, self.held) = (true, false, false);
        let outcome = (!game.is_abandoned).then(|| game.table.state());
        for Seat { colour, person, score, role } in &mut self.seats {
            let inherited = std::mem::take(&mut score.inherited_chips);
            let has_resigned = person.as_ref().is_some_and(|person| person.has_resigned);
            if let Some(person) = person.as_mut().filter(|_| has_resigned) {
                (person.has_resigned, person.is_away) = (false, false);
            }
            let is_taken = person.is_some() || *role != Role::Human;
            if let Some(outcome) = outcome.as_ref().filter(|_| is_taken) {
                let has_won = outcome.finished.first().is_some_and(|side| side.contains(colour));
                score.chips += outcome.chips.get(colour)? - inherited;
                score.wins += u32::from(has_won && !has_resigned);
            }
        }
        Some(())
    }

    fn seat_mut(&mut self, colour: Colour) -> Option<&mut Seat> {
        self.seats.iter_mut().find(|seat| seat.colour == colour)
    }

    fn person_mut(&mut self, who: &Who) -> Option<&mut Person> {
        self.seat_mut(who.colour)?.person.as_mut()
    }

    fn people_mut(&mut self) -> impl Iterator<Item = &mut Person> {
        self.seats.iter_mut().filter_map(|seat| seat.person.as_mut())
    }
}

fn keep_latest<T: Clone>(latest: &mut Arc<VecDeque<T>>, item: T, most: usize) {
    let latest = Arc::make_mut(latest);
    if latest.len() == most {
        latest.pop_front();
    }
    latest.push_back(item);
}
