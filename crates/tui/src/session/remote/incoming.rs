//! Taking in what the socket brings, and the answers to requests.

use cubilete_service::wire::{Done, ServerMessage};
use cubilete_table::message;
use serde_json::Value;

use super::api::RequestError;
use super::connection::{Connection, Incoming, Purpose};
use super::{RemoteSession, address, people};
use crate::session::Update;

impl RemoteSession {
    pub(super) fn follow(&mut self, incoming: Incoming) {
        match incoming {
            Incoming::Heard(message) => self.receive(*message),
            // A socket is stale if the log does not reach as far as it has seen.
            Incoming::Dropped(error) if error.is("went-back") || error.is("stale") => {
                self.go_back()
            }
            Incoming::Dropped(error) => {
                let cause = if error.is_temporary() {
                    message!("online-offline")
                } else {
                    self.api.explain(&error)
                };
                if self.offline.replace(cause.clone()).as_ref() != Some(&cause) {
                    self.notify(cause);
                }
            }
            Incoming::Answered(purpose, answer) => self.answered(purpose, answer),
        }
    }

    fn receive(&mut self, message: ServerMessage) {
        match message {
            ServerMessage::Event(logged) => return self.read_event(logged),
            ServerMessage::View { view } => {
                self.view = *view;
                if self.offline.take().is_some() {
                    self.notify(message!("online-back"));
                }
                if !std::mem::replace(&mut self.is_caught_up, true) && self.log.table.is_some() {
                    self.updates.insert(0, Update::Began);
                }
                self.check_if_over();
            }
            ServerMessage::Presence { presence } => self.view.presence = presence,
            ServerMessage::Allowed { .. } | ServerMessage::You { .. } if self.awaits_own_link => {}
            ServerMessage::Allowed { commands } => self.allowed = commands.into_iter().next(),
            ServerMessage::You { standings } => {
                let is_first = self.standing.is_none();
                self.standing = standings.first().copied();
                // Until now the server took this socket for a spectator's, and the new count comes
                // later.
                if is_first && let Some(colour) = self.colour() {
                    let presence = &mut self.view.presence;
                    presence.spectators = presence.spectators.saturating_sub(1);
                    presence.present.push(colour);
                }
                if self.standing.is_none_or(|standing| standing.colour.is_none() && !standing.host)
                {
                    self.seat_file.discard();
                    self.notify(if self.is_link_replaced {
                        message!("online-link-replaced")
                    } else {
                        message!("online-seat-lost")
                    });
                }
            }
            ServerMessage::Pong { now } => {
                self.clock_skew = (now as i64).saturating_sub(people::milliseconds())
            }
            _ => {}
        }
        self.contribute();
        self.refresh_room();
    }

    fn answered(&mut self, purpose: Purpose, answer: Result<Value, RequestError>) {
        self.unanswered -= 1;
        if purpose == Purpose::OwnLink {
            self.take_own_link(answer.as_ref().ok());
        }
        match (purpose, answer) {
            // The log has moved on, maybe by an earlier try of this very request, and will say how.
            (Purpose::Action, Err(error)) if error.is("stale") || !self.is_acting => {}
            (Purpose::Entropy, Err(_)) => {}
            (_, Err(error)) => {
                self.is_acting &= purpose != Purpose::Action;
                self.notify(self.api.explain(&error));
            }
            (Purpose::Leave, Ok(_)) => self.seat_file.discard(),
            (Purpose::Other, Ok(done)) => {
                if let Some(link) =
                    serde_json::from_value::<Done>(done).ok().and_then(|it| it.return_link)
                {
                    self.notify(message!("online-reissued", link = link));
                }
            }
            _ => {}
        }
    }

    /// Goes on under the seat's new token, or under the old one if it was not replaced.
    fn take_own_link(&mut self, done: Option<&Value>) {
        if let Some(token) =
            done.and_then(|done| done["token"].as_str()).filter(|it| address::is_name(it))
        {
            self.seat_file.seat.token = Some(token.to_owned());
            self.keep();
            self.notify(message!("online-own-link"));
        }
        self.reconnect();
    }

    /// The server has lost events that were seen here, so the log is followed afresh.
    fn go_back(&mut self) {
        self.updates.retain(|update| matches!(update, Update::Notice(_) | Update::Chat { .. }));
        (self.log, self.is_caught_up, self.contributed_to) = (Default::default(), false, 0);
        let witnesses = self.seat_file.seat.witnesses.values_mut();
        witnesses.for_each(|seen| seen.forget_rolls_from(0));
        self.reconnect();
        // If this fails, the socket goes on trying.
        if self.catch_up().is_ok() {
            // A game that has not begun after all has other dice, or lacks this client's entropy.
            self.seat_file.seat.witnesses.retain(|&game, _| game <= self.view.games);
            self.contributed_to = 0;
            self.contribute();
        }
        self.notify(message!("server-went-back"));
    }

    fn reconnect(&mut self) {
        let (seat, after) = (&self.seat_file.seat, (self.log.seq, self.log.at));
        self.connection = Connection::open(&self.api, &seat.id, seat.token.as_deref(), after);
        (self.awaits_own_link, self.is_acting, self.unanswered, self.held) =
            (false, false, 0, None);
    }
}
