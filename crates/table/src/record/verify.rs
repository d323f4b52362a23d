//! Checking every move and every die of a record.

use crate::{Arg, DiceSource, Due, Entry, Message, Record, RecordError, Roll, Table, message};

/// A record in which every move is legal and every die follows from the seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verified {
    /// How many rolls were checked.
    pub rolls: usize,
    /// How many moves were checked.
    pub moves: usize,
    /// Whether the game is over.
    pub is_over: bool,
    /// Whether it was a practice game, in which moves may be taken back.
    pub is_practice: bool,
}

/// The first thing in a record that does not hold, or why its dice cannot be checked.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's line explains its fields")]
pub enum Unverified {
    /// A line is against the rules.
    Record(RecordError),
    /// The roll on a line, counted from 1, is not the one that the seed gives.
    WrongDice { line: usize, recorded: Roll, expected: Roll },
    /// Every move is legal, but the dice were typed.
    TypedDice,
    /// Every move is legal, but the seed has not been revealed.
    NotRevealed,
}

impl Record {
    /// Checks every move and every die, in order.
    pub fn verify(&self) -> Result<Verified, Unverified> {
        let mut table = Table::new(self.setup.clone())
            .map_err(|error| Unverified::Record(RecordError::Setup(error)))?;
        let revealed = self
            .entries
            .iter()
            .find_map(|entry| if let Entry::Reveal { seed } = entry { Some(seed) } else { None });
        // A wrong seed is refused when its own line is reached.
        let key = match &self.setup.dice {
            DiceSource::Seeded { seed } => Ok(*seed),
            DiceSource::Typed {} => Err(Unverified::TypedDice),
            DiceSource::Committed { .. } => revealed
                .and_then(|seed| table.committed_key(seed).ok())
                .ok_or(Unverified::NotRevealed),
        };

        let (mut rolls, mut moves) = (0, 0);
        for (entry, line) in self.entries.iter().zip(2..) {
            let number = table.rolls();
            table.apply(entry).map_err(|refusal| {
                Unverified::Record(RecordError::Refused { line, entry: entry.to_string(), refusal })
            })?;
            rolls += usize::from(matches!(entry, Entry::Roll { .. }));
            moves += usize::from(matches!(entry, Entry::Move { .. }));
            if let (Entry::Roll { dice, .. }, Ok(key)) = (entry, &key) {
                let expected = key.roll(number, dice.dice().len() as u8);
                if expected != *dice {
                    return Err(Unverified::WrongDice { line, recorded: *dice, expected });
                }
            }
        }
        key.map(|_| Verified {
            rolls,
            moves,
            is_over: table.due() == Due::Nothing,
            is_practice: self.setup.practice,
        })
    }
}

impl Verified {
    /// What was checked, to say in any language.
    pub fn message(&self) -> Message {
        message!(
            "verified",
            rolls = self.rolls,
            moves = self.moves,
            over = self.is_over,
            practice = self.is_practice
        )
    }
}

impl Unverified {
    /// The finding, to say in any language.
    pub fn message(&self) -> Message {
        let faces = |roll: &Roll| Arg::all(Vec::from(*roll));
        match self {
            Unverified::Record(error) => error.message(),
            Unverified::WrongDice { line, recorded, expected } => {
                let (recorded, expected) = (faces(recorded), faces(expected));
                message!("error-wrong-dice", recorded = recorded, expected = expected)
                    .on_line(*line)
            }
            Unverified::TypedDice => message!("unverified-typed"),
            Unverified::NotRevealed => message!("unverified-not-revealed"),
        }
    }
}

crate::error_from_message!(Unverified);
