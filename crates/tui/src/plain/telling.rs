//! Telling a game: who plays, what happened, what can be done, and the answers to questions.

use std::ops::Range;

use cubilete_table::{Arg, Colour, Cue, Due, Entry, Line, Question, Table, message};

use super::command::Word;
use super::{OrStop, Plain};

/// How many rolls and moves are told again by default, and at most on coming back to a game.
const RECALLED: usize = 12;

/// The prompt says whose turn it is, and so does a bot's roll.
fn without_turns(lines: &[Line]) -> impl Iterator<Item = &Line> {
    lines.iter().filter(|line| !matches!(line.cue, Some(Cue::Turn { .. })))
}

impl Plain {
    /// The game, its rules and its players.
    pub(super) fn introduce(&mut self, table: &Table) -> OrStop {
        let (setup, view) = (table.setup(), table.view(self.lang()));
        self.say(setup.rules.heading())?;
        for player in &setup.players {
            let (colour, role) = (player.colour.title(), player.role.title());
            self.say(match &player.name {
                Some(name) => {
                    message!("plain-seated-named", colour = colour, name = name, role = role)
                }
                None => message!("plain-seated", colour = colour, role = role),
            })?;
        }
        for player in &view.players {
            if let Some(partner) = player.partner.filter(|&partner| partner > player.colour) {
                self.say(message!(
                    "tour-partners",
                    one = &player.label,
                    other = view.label(partner)
                ))?;
            }
        }
        Ok(())
    }

    /// One roll or move, in as much detail as is wanted by someone who plays these colours.
    pub(super) fn tell(&mut self, table: &Table, index: usize, mine: &[Colour]) -> OrStop {
        let (lines, detail) = (table.lines(index, self.lang()), self.settings.detail);
        self.say_all(without_turns(&lines).filter_map(|line| line.spoken(detail, mine)))
    }

    /// Every sentence of these rolls and moves.
    pub(super) fn tell_fully(
        &mut self,
        table: &Table,
        indices: Range<usize>,
        mine: &[Colour],
    ) -> OrStop {
        let lines: Vec<Line> = indices.flat_map(|index| table.lines(index, self.lang())).collect();
        self.say_all(without_turns(&lines).map(|line| line.text_for(mine)))
    }

    /// The `history` command: the last so many rolls and moves.
    pub(super) fn history(&mut self, table: &Table, count: &str, mine: &[Colour]) -> OrStop {
        match if count.is_empty() { Ok(RECALLED) } else { count.parse() } {
            Ok(_) if table.actions() == 0 => self.say(message!("plain-no-history")),
            Ok(count) => {
                self.tell_fully(table, table.actions().saturating_sub(count)..table.actions(), mine)
            }
            Err(_) => self.say_all([Word::History.help(self.lang())]),
        }
    }

    /// For someone who comes back to a game: what happened since their last move, and where their
    /// pieces are.
    pub(super) fn recap(&mut self, table: &Table, mine: &[Colour]) -> OrStop {
        let recent = table.actions().saturating_sub(RECALLED)..table.actions();
        let is_my_move = |index: &usize| matches!(table.entry(*index), Some(Entry::Move { by, .. }) if mine.contains(&by));
        let from = recent.clone().rfind(is_my_move).unwrap_or(recent.start);
        self.say(message!("plain-recap", actions = table.actions()))?;
        self.tell_fully(table, from..recent.end, mine)?;
        let lang = self.lang();
        let pieces = |&me: &Colour| match mine {
            [_] => table.answer(&Question::MyPieces, Some(me), lang),
            _ => table.answer(&Question::PiecesOf(me.name().into()), None, lang),
        };
        self.say_all(mine.iter().flat_map(pieces))
    }

    /// What is due, and the numbered moves. Dice that were only just told are not told twice.
    pub(super) fn prompt(&mut self, table: &Table, mine: &[Colour], are_dice_told: bool) -> OrStop {
        let view = table.view(self.lang());
        let status = view.status_for(mine);
        match table.due() {
            Due::Roll { dice, .. } if table.setup().dice.is_typed() => {
                self.say(message!("plain-throw", status = status, dice = dice))
            }
            Due::Roll { .. } => self.say_all([status]),
            Due::Move { .. } => {
                let is_plain_roll = view.hand.roller == view.player
                    && view.hand.dice.len() == view.hand.rolled.len();
                self.say_all((!are_dice_told || !is_plain_roll).then_some(status))?;
                self.say_all(table.answer(&Question::Moves, None, self.lang()))
            }
            Due::Nothing => self.say_all(view.result),
        }
    }

    /// Answers a question. `words` are the commands that the help lists after the questions.
    pub(super) fn answer(
        &mut self,
        table: &Table,
        question: &Question,
        me: Option<Colour>,
        words: &[Word],
    ) -> OrStop {
        let lang = self.lang();
        match question {
            Question::Again => self.console.repeat(),
            Question::Rules => self.sheet(&table.setup().rules),
            Question::Help => {
                self.say_all(Question::help(lang))?;
                self.say_all(words.iter().map(|word| word.help(lang)))
            }
            Question::Hint if matches!(table.due(), Due::Move { .. }) => self.say_all(
                table.hints(self.settings.hint_level, lang).into_iter().map(|hint| hint.text),
            ),
            other => self.say_all(table.answer(other, me, lang)),
        }
    }

    /// The review, with the mistakes of these colours first.
    pub(super) fn review(&mut self, table: &Table, mine: &[Colour]) -> OrStop {
        let setup = table.setup();
        let players = Arg::all(setup.players.iter().map(|player| player.label()));
        self.say(message!("plain-review", game = setup.rules.game().title(), players = players))?;
        self.say_all(table.review().report(table, self.lang()).for_player(mine).sentences())
    }
}
