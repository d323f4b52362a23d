//! Every way in which a request is refused.

use std::time::Duration;

use cubilete_table::{Colour, Lang, Message, MottoError, Refusal, RulesError, SetupError, message};

use crate::{Damage, wire};

macro_rules! causes {
    ($($name:ident $status:literal $code:literal,)+) => {
        /// What programs are told. A code never changes.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Cause { $($name,)+ }

        impl Cause {
            #[cfg(test)]
            const ALL: &[Cause] = &[$(Cause::$name,)+];

            fn status_and_code(self) -> (u16, &'static str) {
                match self { $(Cause::$name => ($status, $code),)+ }
            }
        }
    };
}

causes! {
    Malformed 400 "malformed",
    NoToken 401 "no-token",
    WrongToken 401 "wrong-token",
    NotHost 403 "not-host",
    NoSeat 403 "no-seat",
    ChatOff 403 "chat-off",
    HintsOff 403 "hints-off",
    WrongOrigin 403 "wrong-origin",
    NoTable 404 "no-table",
    NoCode 404 "no-code",
    NoGame 404 "no-game",
    NoRoute 404 "no-route",
    WrongMethod 405 "wrong-method",
    TooSlow 408 "too-slow",
    NotYourTurn 409 "not-your-turn",
    Stale 409 "stale",
    NotStarted 409 "not-started",
    Started 409 "started",
    Paused 409 "paused",
    Over 409 "over",
    NotOver 409 "not-over",
    Finished 409 "finished",
    Resigned 409 "resigned",
    TableFull 409 "table-full",
    SeatTaken 409 "seat-taken",
    SeatEmpty 409 "seat-empty",
    EntropyClosed 409 "entropy-closed",
    LogFull 409 "log-full",
    KeyReused 409 "key-reused",
    WentBack 409 "went-back",
    TooLarge 413 "too-large",
    NotJson 415 "not-json",
    Invalid 422 "invalid",
    Illegal 422 "illegal",
    RateLimited 429 "rate-limited",
    StoreDown 503 "store-down",
    Busy 503 "busy",
    ServerFull 503 "server-full",
    Unreadable 503 "unreadable",
    NotOrganiser 403 "not-organiser",
    Reserved 403 "reserved",
    NoClub 404 "no-club",
    NoTournament 404 "no-tournament",
    ResultMissing 409 "result-missing",
    TooLate 409 "too-late",
    ClubFull 409 "club-full",
}

impl Cause {
    /// The problem, with a sentence that says more than the cause's own.
    pub fn saying(self, message: Message) -> Problem {
        Problem { cause: self, message, retry_seconds: 1, damage: None }
    }
}

/// A refusal, before a language is chosen.
#[derive(Clone, Debug)]
pub struct Problem {
    pub cause: Cause,
    message: Message,
    /// How long to wait before trying again, where that can help.
    pub retry_seconds: u64,
    /// For the operator's log: what is wrong with a table that cannot be read.
    pub damage: Option<Damage>,
}

pub type Result<T> = std::result::Result<T, Problem>;

impl Problem {
    pub fn malformed(cause: impl ToString) -> Problem {
        Cause::Malformed.saying(unreadable_request(cause))
    }

    /// A request that was understood, but asks for something that cannot be.
    pub fn invalid(message: Message) -> Problem {
        Cause::Invalid.saying(message)
    }

    /// Well-formed JSON of the wrong shape.
    pub fn misshapen(cause: impl ToString) -> Problem {
        Problem::invalid(unreadable_request(cause))
    }

    /// A refusal whose sentence names the seat, where it has a place for one.
    pub(crate) fn about_seat(cause: Cause, colour: Colour) -> Problem {
        let colour = colour.title();
        match cause {
            Cause::SeatTaken => cause.saying(message!("server-seat-taken", colour = colour)),
            Cause::SeatEmpty => cause.saying(message!("server-seat-empty", colour = colour)),
            Cause::Invalid => cause.saying(message!("error-no-seat", colour = colour)),
            _ => cause.into(),
        }
    }

    pub fn too_large(most: usize) -> Problem {
        Cause::TooLarge.saying(message!("server-too-large", most = most))
    }

    pub fn rate_limited(wait: Duration) -> Problem {
        let seconds = wait.as_secs() + 1;
        let message = message!("server-rate-limited", seconds = seconds);
        Problem { retry_seconds: seconds, ..Cause::RateLimited.saying(message) }
    }

    /// The same problem, for which trying again sooner than this is of no use.
    pub fn retry_after(self, wait: Duration) -> Problem {
        Problem { retry_seconds: wait.as_secs(), ..self }
    }

    pub fn to_wire(&self, lang: Lang) -> wire::Problem {
        let (status, code) = self.cause.status_and_code();
        let title = http::StatusCode::from_u16(status).ok().and_then(|it| it.canonical_reason());
        let title = title.unwrap_or_default().to_owned();
        wire::Problem { status, title, code: code.to_owned(), detail: lang.say(&self.message) }
    }

    /// The HTTP status.
    pub fn status(&self) -> u16 {
        self.cause.status_and_code().0
    }
}

fn unreadable_request(cause: impl ToString) -> Message {
    // A parser's error may quote the whole of what it was given.
    message!("server-malformed", cause = cause.to_string().chars().take(300).collect::<String>())
}

/// Refuses text that has too few or too many characters. `what` selects the sentence.
pub fn check_length(what: &'static str, text: &str, least: usize, most: usize) -> Result<()> {
    if (least..=most).contains(&text.chars().count()) {
        return Ok(());
    }
    Err(Problem::invalid(message!("server-length", what = what, least = least, most = most)))
}

/// Refuses a number, or a count of items, that is too high for this field of a request.
pub fn check_at_most(field: &'static str, value: u64, most: u64) -> Result<()> {
    if value <= most {
        return Ok(());
    }
    Err(Problem::invalid(message!("server-at-most", field = field, most = most)))
}

impl From<Damage> for Problem {
    fn from(damage: Damage) -> Problem {
        Problem { damage: Some(damage), ..Cause::Unreadable.into() }
    }
}

impl From<Cause> for Problem {
    fn from(cause: Cause) -> Problem {
        cause.saying(match cause {
            Cause::Over => Refusal::Over.message(),
            Cause::Started => message!("server-already-started"),
            Cause::Paused => message!("server-is-paused"),
            Cause::ServerFull => message!("server-no-room"),
            _ => Message::new(format!("server-{}", cause.status_and_code().1)),
        })
    }
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Problem {
        let cause = match refusal {
            Refusal::Over => Cause::Over,
            Refusal::NotTheirTurn { .. } => Cause::NotYourTurn,
            _ => Cause::Illegal,
        };
        cause.saying(refusal.message())
    }
}

macro_rules! invalid_from {
    ($($error:ty),+) => {$(
        impl From<$error> for Problem {
            fn from(error: $error) -> Problem {
                Problem::invalid(error.message())
            }
        }
    )+};
}
invalid_from!(RulesError, SetupError, MottoError);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_manual_lists_every_code_under_its_status() {
        let manual = concat!(
            include_str!("../../../docs/api.md"),
            include_str!("../../../docs/clubs-api.md")
        );
        for cause in Cause::ALL {
            let (status, code) = cause.status_and_code();
            let lists = |line: &str| {
                line.contains(&status.to_string()) && line.contains(&format!("`{code}`"))
            };
            assert!(manual.lines().any(lists), "{status} {code}");
        }
    }
}
