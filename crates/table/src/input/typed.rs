//! Moves and dice as people type them.

use crate::i18n::text::excerpt;
use crate::{Action, Choice, Due, Lang, Refusal, Roll, Table, narration, say, spelling};

impl Table {
    /// The action that a person means by some text.
    ///
    /// When a roll is due, nothing rolls, and faces (`5`, `3 4`, `34`) are a real cup's. When a move is due it may be a number in the
    /// list of choices, a place (`12`, `home`), two places (`12-19`, `12 19`), a choice as it is read out, or the full form, wherever one legal move fits.
    /// A number that is in the list is taken as such; `12-` names the square.
    pub fn understand(&self, text: &str, lang: Lang) -> Result<Action, Refusal> {
        let text = text.trim();
        match self.due() {
            Due::Nothing => Err(Refusal::Over),
            Due::Roll { .. } if text.is_empty() => Ok(Action::Roll),
            Due::Roll { .. } if !self.setup.dice.is_typed() => Err(Refusal::RollDue),
            Due::Roll { .. } => typed_roll(text)
                .map(Action::Thrown)
                .ok_or_else(|| Refusal::NotDice { given: excerpt(text) }),
            Due::Move { .. } => self.typed_move(text, lang).map(Action::Move),
        }
    }

    fn typed_move(&self, text: &str, lang: Lang) -> Result<String, Refusal> {
        let view = self.view(lang);
        let listed = if text.is_empty() && view.choices.len() == 1 {
            Some(1)
        } else {
            text.parse::<usize>().ok()
        };
        if let Some(choice) = listed.and_then(|number| view.choices.get(number.checked_sub(1)?)) {
            return Ok(choice.action.clone());
        }
        if text.is_empty() {
            return Err(Refusal::MoveDue);
        }

        let typed = words(text);
        let is_read_out = |(choice, number): &(&Choice, usize)| {
            let own = words(&choice.text);
            typed == own || typed == format!("{number}-{own}")
        };
        let mut read_out = view.choices.iter().zip(1..).filter(is_read_out);
        if let (Some((choice, _)), None) = (read_out.next(), read_out.next()) {
            return Ok(choice.action.clone());
        }

        let (spent, places) = text
            .split_once(':')
            .map_or((None, text), |(spent, places)| (Some(spelling::fold(spent)), places));
        let places = typed_places(places, lang);
        let fits = |choice: &Choice| {
            let spends = spent.as_ref().is_none_or(|spent| *spent == choice.spent);
            spends
                && places.len() <= 2
                && places
                    .iter()
                    .zip([&choice.from, &choice.to])
                    .all(|(typed, place)| typed == place)
        };
        let fitting: Vec<(&Choice, usize)> =
            view.choices.iter().zip(1..).filter(|(choice, _)| fits(choice)).collect();
        let stuck = view.stuck.iter().find(|stuck| places.first() == Some(&stuck.from));
        match (&fitting[..], stuck) {
            ([(only, _)], _) => Ok(only.action.clone()),
            ([], Some(stuck)) => Err(Refusal::Stuck { why: stuck.text.clone() }),
            ([], None) => {
                Err(Refusal::NoSuchChoice { given: excerpt(text), choices: view.choices.len() })
            }
            _ => Err(Refusal::Ambiguous {
                given: excerpt(text),
                numbers: fitting.iter().map(|(_, number)| *number).collect(),
            }),
        }
    }
}

/// The text folded, and without the punctuation that a listener does not hear.
fn words(text: &str) -> String {
    spelling::fold(&spelling::fold(text).replace(|c: char| !c.is_alphanumeric(), " "))
}

fn typed_roll(text: &str) -> Option<Roll> {
    let digits = text.chars().filter(|c| !c.is_whitespace() && !",+-".contains(*c));
    Roll::new(
        &digits
            .take(Roll::MAX_DICE + 1)
            .map(|c| Some(c.to_digit(10)? as u8))
            .collect::<Option<Vec<u8>>>()?,
    )
    .ok()
}

/// The places in some text, in notation: "casa 5" and "pasillo 3" are understood as they are said.
pub(crate) fn typed_places(text: &str, lang: Lang) -> Vec<String> {
    let mut text = format!("-{}-", spelling::fold(&excerpt(text).replace(['\'', '’'], " ")));
    for (notation, example) in [
        ("c", "c1"),
        ("d", "d1"),
        ("home-", "home"),
        ("goal-", "goal"),
        ("reserve-", "reserve"),
        ("off-", "off"),
    ] {
        let said = spelling::fold(&lang.say(&narration::place("place", example)));
        text = text.replace(&format!("-{}-", said.trim_end_matches("-1")), &format!("-{notation}"));
    }
    let fillers = say!(lang, "typed-fillers");
    let is_filler =
        |word: &&str| word.is_empty() || fillers.split(' ').any(|filler| filler == *word);
    text.split('-').filter(|word| !is_filler(word)).map(str::to_owned).collect()
}
