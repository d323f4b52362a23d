//! What this client saw of a game's dice, to hold the server to it.

use cubilete_table::{DiceSource, Digest, Entry, Message, Record, Roll, message};
use serde::{Deserialize, Serialize};

/// One game's commitment, entropy and rolls, as they were first seen.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct DiceCheck {
    pub commitment: Option<Digest>,
    /// What this client sent, after seeing the commitment.
    pub entropy: Option<String>,
    /// Whether the server said that it took it.
    pub is_accepted: bool,
    /// Each roll's faces, as "5" or "24".
    rolls: Vec<String>,
    /// Whether the finished game has been checked, and saved among the user's games.
    pub is_filed: bool,
}

fn faces(roll: &Roll) -> String {
    roll.dice().iter().map(ToString::to_string).collect()
}

pub fn rolls_of(record: &Record) -> impl Iterator<Item = String> {
    record.entries.iter().filter_map(|entry| match entry {
        Entry::Roll { dice, .. } => Some(faces(dice)),
        _ => None,
    })
}

impl DiceCheck {
    /// Keeps the roll of this number, unless one was seen before.
    pub fn see_roll(&mut self, number: usize, roll: &Roll) {
        if number == self.rolls.len() {
            self.rolls.push(faces(roll));
        }
    }

    /// Forgets the rolls that a take-back has undone.
    pub fn forget_rolls_from(&mut self, number: usize) {
        self.rolls.truncate(number);
    }

    /// Holds a finished game's record against what was seen, and checks every die. Either way, it
    /// gives what to say.
    pub fn check(&self, record: &Record) -> Result<Message, Message> {
        let DiceSource::Committed { commitment, entropy } = &record.setup.dice else {
            return Err(message!("online-other-commitment"));
        };
        if self.commitment.is_some_and(|seen| seen != *commitment) {
            return Err(message!("online-other-commitment"));
        }
        let has_mine = self.entropy.as_ref().is_some_and(|mine| entropy.contains(mine));
        if self.is_accepted && !has_mine {
            return Err(message!("online-entropy-left-out"));
        }
        let mut recorded = rolls_of(record);
        if let Some(index) =
            self.rolls.iter().position(|seen| recorded.next().as_ref() != Some(seen))
        {
            return Err(message!("online-other-roll", number = index + 1));
        }
        let verified = record.verify().map_err(|finding| finding.message())?;
        Ok(message!("online-dice-hold", rolls = verified.rolls, mine = has_mine))
    }
}

#[cfg(test)]
mod tests {
    use cubilete_table::{Colour, GameKind, Level, Player, Rules, Seed, Setup, Table};

    use super::*;

    fn game(seed: u64, entropy: &str) -> Record {
        let seed = Seed::from_number(seed);
        let dice =
            DiceSource::Committed { commitment: seed.commitment(), entropy: vec![entropy.into()] };
        let players = vec![Player::human(Colour::Yellow), Player::human(Colour::Red)];
        let mut table =
            Table::new(Setup::new(Rules::standard(GameKind::Parchis), players, dice)).unwrap();
        table.unlock(&seed).unwrap();
        for _ in 0..30 {
            table.act(&table.bot_action(Level::Casual).unwrap()).unwrap();
        }
        table.apply(&Entry::Abandoned).unwrap();
        table.apply(&Entry::Reveal { seed }).unwrap();
        table.record()
    }

    fn dice_check() -> DiceCheck {
        DiceCheck {
            commitment: Some(Seed::from_number(1).commitment()),
            entropy: Some("mine".into()),
            is_accepted: true,
            rolls: rolls_of(&game(1, "mine")).collect(),
            is_filed: false,
        }
    }

    #[test]
    fn an_honest_game_holds() {
        assert_eq!(dice_check().check(&game(1, "mine")).unwrap().id(), "online-dice-hold");
    }

    #[test]
    fn a_record_that_holds_by_itself_is_caught_if_it_is_not_the_game_that_was_seen() {
        let finding = |dice_check: DiceCheck, record: Record| {
            assert!(record.verify().is_ok());
            dice_check.check(&record).unwrap_err().id().to_owned()
        };
        assert_eq!(finding(dice_check(), game(2, "mine")), "online-other-commitment");
        assert_eq!(finding(dice_check(), game(1, "theirs")), "online-entropy-left-out");
        let mut saw_more = dice_check();
        saw_more.rolls.push("6".into());
        assert_eq!(finding(saw_more, game(1, "mine")), "online-other-roll");
    }

    #[test]
    fn dice_that_do_not_follow_from_the_seed_are_caught() {
        let mut record = game(1, "other");
        record.setup.dice = game(1, "mine").setup.dice;
        let dice_check = DiceCheck { rolls: rolls_of(&record).collect(), ..dice_check() };
        assert!(
            cubilete_table::Lang::En
                .say(&dice_check.check(&record).unwrap_err())
                .contains("the seed gives")
        );
    }
}
