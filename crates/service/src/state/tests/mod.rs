//! A table with a carrier of the tests' own: a clock that stands still, and people who come and go.

mod absence;
mod endings;
mod replaying;
mod seats;

use std::collections::BTreeMap;

use cubilete_table::{Colour, Lang, Level, Seed};
use serde_json::{Value, json};

use super::{Contact, Draft, Duty, Environment, TableState};
use crate::requests::CommandRequest;
use crate::wire::{
    Act, Allowed, Code, CommandKind, Presence, ROLL, SeatView, TableStatus, TableView,
};
use crate::{Cause, Hash, RequestKey, Result, Row, Stored, TableId, TableLimits, TokenMaker};

fn at(now: u64) -> Environment {
    Environment { now, limits: TableLimits::DEFAULT, new_seed: || Seed::from_number(7) }
}

fn code() -> Code {
    Code { digits: "12345678".to_owned(), expires: 1 }
}

/// A person's token is their name, and the token that made the table is `host`.
#[derive(Clone)]
struct Evening {
    state: TableState,
    rows: Vec<std::sync::Arc<Row>>,
    /// Whoever is not here is connected.
    contacts: BTreeMap<u64, Contact>,
}

impl Evening {
    /// Parchís for four people, but for what `request` says. The first to join is the host.
    fn new(request: Value, people: &[&str]) -> Evening {
        let mut whole = json!({ "game": "parchis" });
        whole.as_object_mut().unwrap().extend(request.as_object().unwrap().clone());
        let event = Draft::first_event(&serde_json::from_value(whole).unwrap(), 0).unwrap();
        let first_event = Stored { token: Some(Hash::of("host")), ..event.into() };
        let mut draft = Draft::create(TableId(1), first_event, code(), at(0)).unwrap();
        draft.settle().unwrap();
        let (state, commit) = draft.into_parts();
        let mut evening = Evening { state, rows: vec![commit.row().into()], contacts: [].into() };
        people.iter().for_each(|name| evening.join(name, json!({ "name": name })).unwrap());
        if !people.is_empty() {
            evening.set("host", Contact::Silent);
        }
        evening
    }

    fn presence(&self) -> Presence {
        let contact = |token| self.contacts.get(&token).copied().unwrap_or(Contact::Connected);
        self.state.presence(0, 0, contact)
    }

    fn change(&mut self, decide: impl FnOnce(&mut Draft) -> Result<()>) -> Result<()> {
        let mut draft = Draft::new(self.state.clone(), at(0));
        draft.presence = self.presence();
        decide(&mut draft)?;
        if draft.settle()? {
            let (state, commit) = draft.into_parts();
            self.state = state;
            self.rows.push(commit.row().into());
        }
        Ok(())
    }

    /// Someone comes or goes, and the carrier does what a server would.
    fn set(&mut self, who: &str, contact: Contact) {
        self.contacts.insert(Hash::of(who).short(), contact);
        if self.state.is_ready_to_start(&self.presence()) {
            self.change(|_| Ok(())).unwrap();
        }
    }

    fn join(&mut self, who: &str, body: Value) -> Result<()> {
        let body = serde_json::from_value(body).unwrap();
        self.change(|draft| {
            draft.join(&body, Hash::of(who), Some(Hash::of("host")), None).map(drop)
        })
    }

    fn command(&mut self, who: &str, command: Value) -> std::result::Result<(), Cause> {
        let key = RequestKey::made_up(self.state.seq.to_string());
        let (command, tokens) = (serde_json::from_value(command).unwrap(), TokenMaker::new(""));
        let mut request = CommandRequest::new(self.state.id, command, Hash::of(who), &key, &tokens);
        request.new_code = Some(code());
        self.change(|draft| request.decide(draft)).map_err(|problem| {
            Lang::ALL.iter().for_each(|&lang| drop(problem.to_wire(lang)));
            problem.cause
        })
    }

    /// Gives a command that has no fields, and must succeed.
    #[track_caller]
    fn order(&mut self, who: &str, kind: &str) {
        self.command(who, json!({ "type": kind })).unwrap();
    }

    fn allowed(&self, who: &str) -> Vec<Allowed> {
        self.state.allowed(Hash::of(who), &self.presence(), TableLimits::DEFAULT)
    }

    fn listed(&self, who: &str, kind: CommandKind) -> Option<Allowed> {
        self.allowed(who).into_iter().find(|allowed| allowed.kind == kind)
    }

    /// The due bot's action, or else the due person's first legal one.
    fn step(&mut self) -> Result<()> {
        let game = self.state.live_game()?.clone();
        if let Some((Duty::Bot(_), _)) = self.state.duty(0) {
            return self.change(|draft| draft.act_as_bot(&game.bot_action(Level::Casual).unwrap()));
        }
        let token = self.state.person(game.due().player().unwrap()).unwrap().token;
        let action = game.moves().pop().unwrap_or(ROLL.to_owned());
        self.change(|draft| draft.act(token, &Act { seq: draft.state.seq, action }))
    }

    fn play_out(&mut self) {
        while self.state.status() == TableStatus::Playing {
            self.step().unwrap();
        }
    }

    fn run_out_clock(&mut self) {
        let Some((Duty::Clock(colour), _)) = self.state.duty(0) else { panic!("no clock runs") };
        self.change(|draft| draft.stand_in(colour, true)).unwrap();
    }

    fn view(&self) -> TableView {
        self.state.view("http://localhost", self.presence(), None, Some(Lang::En))
    }

    fn seat(&self, colour: Colour) -> SeatView {
        self.view().seats.into_iter().find(|seat| seat.colour == colour).unwrap()
    }

    /// Every sentence of the log.
    fn told(&self) -> Vec<String> {
        let events =
            self.rows.iter().flat_map(|row| crate::Commit::read(row).unwrap().into_public());
        let lines = events.flat_map(|it| self.state.with_lines(&it, Some(Lang::En)).lines.unwrap());
        lines.map(|line| line.text).collect()
    }
}

fn two_seats() -> Value {
    json!({ "yellow": "human", "red": "human" })
}
