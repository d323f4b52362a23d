//! Playing at a table, local or remote.

use std::time::Duration;

use cubilete_service::wire::HoldUp;
use cubilete_table::{
    Action, Colour, Due, Entry, Message, Question, Refusal, Role, Table, excerpt, message,
};

use super::command::{self, IN_A_GAME, ONLINE, Typed, Word};
use super::waiting::Break;
use super::{OrStop, Plain, Stop};
use crate::session::{Awaits, Chain, Request, Session, Update};

/// How long the keyboard or the table is waited for, before the other is looked at.
const TICK: Duration = Duration::from_millis(40);
/// How often another program is asked whether it has moved.
const GLANCE: Duration = Duration::from_millis(2);

/// One stay at a table.
pub(super) struct GameLoop<'a> {
    pub plain: &'a mut Plain,
    pub session: &'a mut dyn Session,
    /// Whether what is due has been said, since the game last moved.
    pub is_prompted: bool,
    /// What kept this person from playing, when that was last looked at.
    pub on_break: Break,
    /// A script's roll or move that came before its turn.
    early: Option<String>,
    /// The blunder that was warned of, and is played if it is confirmed.
    doubted: Option<Chain>,
    /// What was last typed, which may be several moves.
    chain: Chain,
    /// After a take-back nothing plays itself, or the move would only be made again.
    is_rethinking: bool,
    /// Whether the last thing told was a roll.
    has_rolled: bool,
    /// The person far away who was said to be waited for.
    pub awaited: Option<Colour>,
    /// What the table was last said to be held up by.
    pub hold_up: Option<HoldUp>,
    wants_rematch: bool,
    is_leaving: bool,
}

impl Plain {
    /// Plays until the game ends, which gives its table, or the user leaves. Either way it says
    /// where the game is kept.
    pub(super) fn play(&mut self, mut session: Box<dyn Session>) -> OrStop<Option<Table>> {
        self.console.hold_interrupt(true);
        let mut game_loop = GameLoop {
            plain: self,
            session: &mut *session,
            is_prompted: false,
            on_break: Break::default(),
            early: None,
            doubted: None,
            chain: Chain::default(),
            is_rethinking: false,
            has_rolled: false,
            awaited: None,
            hold_up: None,
            wants_rematch: false,
            is_leaving: false,
        };
        let outcome = game_loop.run();
        let said = session.close().into_iter().try_for_each(|message| self.say(message));
        self.console.hold_interrupt(false);
        outcome.and(said)?;
        Ok(session.table().filter(|table| table.due() == Due::Nothing).cloned())
    }
}

impl GameLoop<'_> {
    fn run(&mut self) -> OrStop {
        match self.session.room() {
            Some(room) => self.plain.greet(room, self.session.table().is_none())?,
            None => self.begin()?,
        }
        while !self.is_leaving {
            let mut patience = if self.awaits_others() { TICK } else { Duration::ZERO };
            // On Windows, Ctrl-C kills another program too. It must be seen first, or that program
            // would forfeit.
            let actor = self.session.table().and_then(Table::actor);
            if actor.is_some_and(|actor| matches!(actor.role, Role::Program(_))) {
                std::thread::sleep(std::mem::take(&mut patience).min(GLANCE));
            }
            self.plain.console.check_interrupt()?;
            for update in self.session.wait(patience) {
                self.follow(update)?;
            }
            self.say_what_is_awaited()?;
            let is_remote = self.session.room().is_some();
            match self.session.awaits() {
                Awaits::Bot => self.let_bot_play()?,
                Awaits::Me => self.take_turn()?,
                Awaits::Others if is_remote => self.listen(Duration::ZERO)?,
                Awaits::Others => {}
                Awaits::Nobody => {
                    self.prompt()?;
                    if !is_remote {
                        break;
                    }
                    self.listen(TICK)?;
                }
            }
        }
        Ok(())
    }

    fn begin(&mut self) -> OrStop {
        let (Some(table), mine) = (self.session.table(), self.session.mine()) else {
            return Ok(());
        };
        self.plain.introduce(table)?;
        if table.due() == Due::Nothing {
            return Ok(());
        }
        let is_typed = table.setup().dice.is_typed();
        if is_typed || !mine.is_empty() {
            self.plain.say(message!("plain-how-to-play", typed = is_typed))?;
        }
        if table.actions() > 0 { self.plain.recap(table, &mine) } else { Ok(()) }
    }

    pub(super) fn follow(&mut self, update: Update) -> OrStop {
        match (&update, self.session.table()) {
            (Update::Notice(notice), _) => return self.plain.say(notice.clone()),
            (Update::Chat { from, text }, _) => {
                return self.plain.say(message!("plain-chat", name = from, text = text));
            }
            (Update::Began, _) => {
                self.awaited = None;
                self.begin()?
            }
            (Update::Acted(index), Some(table)) => {
                self.plain.tell(table, *index, &self.session.mine())?
            }
            (Update::TakenBack, Some(table)) if matches!(table.due(), Due::Roll { .. }) => {
                self.plain.say(message!("plain-roll-taken-back"))?
            }
            (Update::TakenBack, _) => self.plain.say(message!("plain-taken-back"))?,
            // The result says why.
            (Update::CutShort, _) => {}
            _ => return Ok(()),
        }
        (self.is_prompted, self.doubted) = (false, None);
        self.is_rethinking = update == Update::TakenBack;
        if !matches!(update, Update::Acted(_)) {
            self.chain = Chain::default();
        }
        self.wants_rematch = false;
        let entry = match update {
            Update::Acted(index) => self.session.table().and_then(|table| table.entry(index)),
            _ => None,
        };
        self.has_rolled = matches!(entry, Some(Entry::Roll { .. }));
        Ok(())
    }

    /// Bots answer a person at once, so that a screen reader gets their turns in one piece. Left
    /// alone, they keep the pace.
    fn let_bot_play(&mut self) -> OrStop {
        if self.session.mine().is_empty() && self.plain.console.is_live {
            self.listen(self.plain.settings.pace.pause())?;
        }
        self.session.advance();
        Ok(())
    }

    fn take_turn(&mut self) -> OrStop {
        let is_held = self.is_prompted || self.is_rethinking;
        let automatic = || self.session.automatic_action(&self.plain.settings);
        match self.chain.next(self.session).or_else(automatic).filter(|_| !is_held) {
            Some(action) => self.act(action),
            None => self.prompt().and_then(|()| self.listen(TICK)),
        }
    }

    fn awaits_others(&self) -> bool {
        let awaits = self.session.awaits();
        awaits == Awaits::Others || awaits == Awaits::Nobody && self.wants_rematch
    }

    fn prompt(&mut self) -> OrStop {
        let Some(table) = self.session.table().filter(|_| !self.is_prompted) else { return Ok(()) };
        self.is_prompted = true;
        if table.due() == Due::Nothing {
            self.plain.say(message!("plain-game-over"))?;
        } else if self.session.is_away() {
            return self.plain.say(message!("plain-away"));
        }
        self.plain.prompt(table, &self.session.mine(), std::mem::take(&mut self.has_rolled))?;
        match self.session.room() {
            Some(room) => self.plain.prompt_online(room, table.due() == Due::Nothing),
            None => Ok(()),
        }
    }

    /// Obeys a line, if one comes in time.
    fn listen(&mut self, patience: Duration) -> OrStop {
        let is_waiting = self.awaits_others() && !self.plain.console.is_live;
        let line = match self.early.take() {
            Some(line) => Some(line),
            None => match self.plain.console.read_within(patience) {
                // A spectator in a pipe needs no input to hear the game out.
                Err(Stop::InputEnded) if is_waiting && self.session.mine().is_empty() => None,
                other => other?,
            },
        };
        let Some(line) = line else { return Ok(()) };
        let words = if self.session.room().is_some() {
            [IN_A_GAME, ONLINE].concat()
        } else {
            IN_A_GAME.to_vec()
        };
        match command::parse(&line, &words, self.plain.lang()) {
            Typed::Word(word, rest) => self.obey(word, rest),
            Typed::Question(question) => {
                let offered = self.session.room().map(|room| super::room::offered(&words, room));
                self.answer(&question, &offered.unwrap_or(words))
            }
            Typed::Other if is_waiting && !self.on_break.waits_for_return() => {
                self.early = Some(line);
                Ok(())
            }
            Typed::Other => self.play_typed(&line),
        }
    }

    /// Who is asking, and is called "you". Among people who share the keyboard it is nobody: a
    /// question is then about the one whose turn it is, by name.
    fn me(&self) -> Option<Colour> {
        let (mine, due) = (self.session.mine(), self.session.table()?.due().player());
        let is_shared_turn = mine.len() > 1 && due.is_some_and(|due| mine.contains(&due));
        mine.first().copied().filter(|_| !is_shared_turn)
    }

    fn answer(&mut self, question: &Question, words: &[Word]) -> OrStop {
        match (self.session.table(), self.session.room(), question) {
            (_, _, Question::Hint) if !self.session.allows_hints() => {
                self.plain.say(message!("server-hints-off"))
            }
            (Some(table), ..) => {
                if *question == Question::Help {
                    self.plain
                        .say(message!("plain-help", typed = table.setup().dice.is_typed()))?;
                }
                self.plain.answer(table, question, self.me(), words)
            }
            (None, Some(room), _) => self.plain.answer_while_waiting(room, question),
            (None, None, _) => Ok(()),
        }
    }

    fn obey(&mut self, word: Word, rest: &str) -> OrStop {
        match (word, self.session.table()) {
            (Word::Quit, _) => self.is_leaving = true,
            (Word::Detail, _) => self.plain.change_detail(rest)?,
            (Word::Settings, _) => {
                self.plain.preferences()?;
                self.is_prompted = false;
            }
            (Word::Undo, _) => self.act(Action::TakeBack)?,
            (Word::Resign, _) => {
                // When it is not on offer, the refusal says why.
                if !self.session.may_resign()
                    || self.plain.confirm(message!("plain-really-resign"))?
                {
                    let sent = self.session.request(Request::Resign);
                    self.plain.unless_refused(sent)?;
                }
            }
            (Word::Save, _) => {
                let saved = self
                    .session
                    .file()
                    .map(|file| message!("files-saved-in", file = file.display().to_string()));
                self.plain.say(
                    self.session.trouble().or(saved).unwrap_or(message!("plain-kept-on-server")),
                )?;
            }
            (Word::History | Word::Review, None) => {
                self.plain.say(message!("server-not-started"))?
            }
            (Word::History, Some(table)) => {
                self.plain.history(table, rest, &self.session.mine())?
            }
            (Word::Review, Some(_)) if !self.session.allows_hints() => {
                self.plain.say(message!("server-not-over"))?
            }
            (Word::Review, Some(table)) => self.plain.review(table, &self.session.mine())?,
            (online, _) => {
                let Some(room) = self.session.room() else { return Ok(()) };
                let request = match online {
                    Word::Host => self.table_menu()?,
                    Word::Bot => self.stand_in()?,
                    Word::Games => {
                        let games = room.earlier_games(self.session.awaits() == Awaits::Nobody);
                        games
                            .into_iter()
                            .try_for_each(|game| self.plain.say(game))
                            .map(|()| None)?
                    }
                    _ => self.plain.request_for(online, rest, room)?,
                };
                if let Some(request) = request {
                    let is_leaving = matches!(request, Request::Leave | Request::Forget);
                    self.wants_rematch |= request == Request::Rematch;
                    let sent = self.session.request(request);
                    self.is_leaving = self.plain.unless_refused(sent)?.is_some() && is_leaving;
                }
            }
        }
        Ok(())
    }

    fn play_typed(&mut self, line: &str) -> OrStop {
        let (lang, awaits) = (self.plain.lang(), self.session.awaits());
        if self.session.is_away() && awaits != Awaits::Nobody {
            let sent = self.session.request(Request::Back);
            return self.plain.unless_refused(sent).map(drop);
        }
        let unknown = message!("plain-unknown", given = excerpt(line));
        let Some(table) = self.session.table() else {
            let is_word = line.starts_with(char::is_alphabetic);
            let why = if is_word { unknown } else { message!("server-not-started") };
            return self.plain.refuse(why);
        };
        let chain = match (awaits, table.understand_all(line, lang)) {
            (Awaits::Me, _) if line.is_empty() && self.doubted.is_some() => self.doubted.clone(),
            (Awaits::Me, Ok(actions)) => Some(Chain::new(actions, table)),
            (_, Err(refusal)) if refusal.is_of_unknown_word(line) => {
                return self.refuse_and_ask_again(unknown);
            }
            (Awaits::Nobody, _) if self.wants_rematch => {
                let news = self.session.room().and_then(|room| room.rematch_news());
                news.into_iter().try_for_each(|news| self.plain.say(news))?;
                return self.plain.say(message!("plain-awaiting-rematch"));
            }
            (Awaits::Nobody, _) => {
                self.is_leaving = true;
                None
            }
            (Awaits::Me, Err(Refusal::RollDue)) => {
                return self.plain.refuse(message!("plain-roll-first"));
            }
            (Awaits::Me, Err(refusal)) => {
                return self.refuse_and_ask_again(refusal.message());
            }
            _ if self.session.room().is_some_and(|room| room.is_paused) => {
                return self.plain.refuse(message!("server-is-paused"));
            }
            _ => {
                let status = message!("plain-wait", status = table.view(lang).status);
                return self.plain.refuse(self.session.trouble().unwrap_or(status));
            }
        };
        chain.map_or(Ok(()), |chain| self.act_unless_blunder(chain))
    }

    fn refuse_and_ask_again(&mut self, why: Message) -> OrStop {
        self.plain.refuse(why)?;
        if self.session.awaits() != Awaits::Me {
            return Ok(());
        }
        (self.is_prompted, self.plain.console.is_aside) = (false, true);
        let asked = self.prompt();
        self.plain.console.is_aside = false;
        asked
    }

    fn act_unless_blunder(&mut self, chain: Chain) -> OrStop {
        let is_wary = self.plain.settings.blunder_warning && self.session.allows_hints();
        if let (Some(moves), Some(table)) = (chain.notation(), self.session.table())
            && is_wary
            && self.doubted.as_ref() != Some(&chain)
            && let Some(warning) = table.warning(&moves, self.plain.lang())
        {
            self.doubted = Some(chain);
            self.plain.say_all([warning])?;
            return self.plain.say(message!("plain-play-anyway"));
        }
        self.chain = chain;
        self.chain.first().map_or(Ok(()), |action| self.act(action))
    }

    fn act(&mut self, action: Action) -> OrStop {
        let acted = self.session.act(action);
        // If a server refuses it, the player is not asked in a loop by an automatic action.
        self.is_prompted = true;
        self.plain.unless_refused(acted).map(drop)
    }
}
