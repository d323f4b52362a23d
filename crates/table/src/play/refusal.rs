//! Why a table refuses an action.

use cubilete_core::ActionError;

use crate::i18n::text::excerpt;
use crate::{Arg, Colour, Message, message};

/// Why an action or a line of a record was refused. The table is as it was.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's line explains its fields")]
pub enum Refusal {
    /// The game is over.
    Over,
    /// A roll is due.
    RollDue,
    /// A move is due.
    MoveDue,
    /// The roll has the wrong number of dice: `due` were.
    DiceCount { due: u8 },
    /// The text `given` is not a roll.
    NotDice { given: String },
    /// The text `given` is not one of the `legal` moves.
    Illegal { given: String, legal: Vec<String> },
    /// The text `given` fits none of the so many `choices` in the list.
    NoSuchChoice { given: String, choices: usize },
    /// The text `given` fits all the moves with these `numbers` in the list.
    Ambiguous { given: String, numbers: Vec<usize> },
    /// The piece that was named cannot move, for this reason, in the asker's language.
    Stuck { why: String },
    /// Another colour must act: the one that is `due`.
    NotTheirTurn { due: Colour },
    /// The dice are typed, so the table cannot roll.
    DiceAreTyped,
    /// The table rolls, so dice cannot be typed.
    DiceAreNotTyped,
    /// Only the server that holds the seed can roll.
    SeedUnknown,
    /// The seed is not the one that was committed to.
    WrongSeed,
    /// The seed may be revealed only once, and only after the game.
    RevealOutOfPlace,
    /// Moves are taken back only in practice.
    NoTakeBack,
    /// There is no such move to take back.
    NothingToTakeBack,
    /// The game has reached [`Table::MOST_ACTIONS`](crate::Table::MOST_ACTIONS).
    TooLong,
    /// A resignation must be of whole sides that are still playing, and leave at least one.
    CannotResign,
    /// The text `given` fits several chains of dice, whose order matters. Each of the `ways` is
    /// what to type for one of them, and what it does, in the asker's language.
    WhichOrder { given: String, ways: Vec<(String, String)> },
}

impl Refusal {
    /// Whether the text that was refused is more likely a mistyped command than a move.
    #[doc(hidden)]
    pub fn is_of_unknown_word(&self, text: &str) -> bool {
        use Refusal::{NoSuchChoice, NotDice, Over, RollDue};
        matches!(self, Over | RollDue | NoSuchChoice { .. } | NotDice { .. })
            && text.trim_start().starts_with(char::is_alphabetic)
    }

    /// The refusal, to say in any language.
    pub fn message(&self) -> Message {
        match self {
            Refusal::Over => message!("error-over"),
            Refusal::RollDue => message!("error-roll-due"),
            Refusal::MoveDue => message!("error-move-due"),
            Refusal::DiceCount { due } => message!("error-dice-count", due = *due),
            Refusal::NotDice { given } => message!("error-not-dice", given = given),
            Refusal::Illegal { given, legal } => {
                message!("error-illegal", given = given, legal = Arg::any(legal))
            }
            Refusal::NoSuchChoice { given, choices } => {
                message!("error-no-such-choice", given = given, choices = *choices)
            }
            Refusal::Ambiguous { given, numbers } => message!(
                "error-ambiguous",
                given = given,
                numbers = Arg::any(numbers.iter().copied())
            ),
            Refusal::WhichOrder { given, ways } => {
                let ways =
                    ways.iter().map(|(typed, text)| message!("order", typed = typed, text = text));
                message!("error-which-order", given = given, ways = Arg::any(ways))
            }
            Refusal::Stuck { why } => message!("error-stuck", why = why),
            Refusal::NotTheirTurn { due } => message!("error-not-their-turn", due = due.title()),
            Refusal::DiceAreTyped => message!("error-dice-typed"),
            Refusal::DiceAreNotTyped => message!("error-dice-not-typed"),
            Refusal::SeedUnknown => message!("error-seed-unknown"),
            Refusal::WrongSeed => message!("error-wrong-seed"),
            Refusal::RevealOutOfPlace => message!("error-reveal-out-of-place"),
            Refusal::CannotResign => message!("error-cannot-resign"),
            Refusal::NoTakeBack => message!("error-no-take-back"),
            Refusal::NothingToTakeBack => message!("error-nothing-to-take-back"),
            Refusal::TooLong => message!("error-too-long", most = crate::Table::MOST_ACTIONS),
        }
    }

    pub(crate) fn illegal(given: &str, legal: Vec<String>) -> Refusal {
        Refusal::Illegal { given: excerpt(given), legal }
    }

    pub(crate) fn of(error: ActionError) -> Refusal {
        match error {
            ActionError::RollDue => Refusal::RollDue,
            ActionError::MoveDue => Refusal::MoveDue,
            ActionError::DiceCount { due, .. } => Refusal::DiceCount { due },
            ActionError::Illegal { given, legal } => Refusal::Illegal { given, legal },
            _ => Refusal::Over,
        }
    }
}

crate::error_from_message!(Refusal);
