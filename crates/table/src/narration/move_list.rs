//! The legal moves as they are read out.

use super::wording::capitalised;
use super::{Narrated, Wording, place};
use crate::{Choice, message};

/// A longer list is grouped by piece.
const LONGEST_PLAIN_LIST: usize = 6;

/// A line for each of the `choices`, with its number; or in a long list, a line for each piece.
pub(super) fn move_list<G: Narrated>(
    game: &G,
    state: &G::State,
    choices: &[Choice],
    wording: Wording,
) -> Vec<String> {
    let numbered = choices.iter().zip(1usize..);
    if choices.len() <= LONGEST_PLAIN_LIST {
        let line = |(choice, number): (&Choice, usize)| {
            wording.say(&message!("numbered", number = number, text = &choice.text))
        };
        return numbered.map(line).collect();
    }

    let mut pieces: Vec<(&str, String)> = Vec::new();
    for ((choice, number), legal) in numbered.zip(game.moves(state)) {
        let is_twin = |other: &&Choice| (&other.from, &other.to) == (&choice.from, &choice.to);
        let mut phrase = place("to-place", &choice.to);
        if choices.iter().filter(is_twin).count() > 1 {
            phrase = message!("way-with-die", way = phrase, die = &choice.spent);
        }
        // Most landings are alone, so the list names only those that are not.
        let effects = game.effects(state, legal, wording).into_iter();
        let text = phrase.with_effects(effects.filter(|effect| effect.id() != "effect-alone"));
        let item = message!("numbered", number = number, text = text);
        let index = pieces.iter().position(|(from, _)| *from == choice.from).unwrap_or_else(|| {
            let heading = message!("sentence", phrase = place("from-place", &choice.from));
            pieces.push((&choice.from, capitalised(&wording.say(&heading))));
            pieces.len() - 1
        });
        pieces[index].1 += &format!(" {}", wording.say(&message!("sentence", phrase = item)));
    }
    pieces.into_iter().map(|(_, line)| line).collect()
}
