//! Asking: a choice from a numbered list, a text, a yes or a no.

use cubilete_table::{Arg, Message, Question, excerpt, message, spelling};

use super::command::Word;
use super::{OrStop, Plain};

/// A menu that may be come back to. It reads its items out once, and after that only those that
/// changed.
#[derive(Default)]
pub struct Menu {
    heard: Vec<String>,
    /// Whether Enter takes the first item, rather than going back.
    has_default: bool,
}

impl Menu {
    pub fn with_default() -> Menu {
        Menu { has_default: true, ..Menu::default() }
    }

    /// Asks until an item is chosen, by its number or by how it begins, or the user goes back.
    pub fn ask<T>(
        &mut self,
        plain: &mut Plain,
        title: Message,
        items: Vec<(T, Message)>,
    ) -> OrStop<Option<T>> {
        let (mut values, labels): (Vec<T>, Vec<String>) =
            items.into_iter().map(|(value, label)| (value, plain.words(label))).unzip();
        loop {
            self.read_out(plain, &title, &labels)?;
            let line = plain.console.read()?;
            match line.parse::<usize>() {
                _ if line.is_empty() => {
                    return Ok(values.into_iter().next().filter(|_| self.has_default));
                }
                _ if line == "0" || Word::Quit.is(&line, plain.lang()) => return Ok(None),
                Ok(number) if (1..=labels.len()).contains(&number) => {
                    return Ok(Some(values.swap_remove(number - 1)));
                }
                _ => {}
            }
            if matches!(
                Question::parse(&line, plain.lang()),
                Some(Question::Help | Question::Again)
            ) {
                self.heard.clear();
                continue;
            }
            let candidate = |&index: &usize| {
                message!("plain-candidate", number = index + 1, text = &labels[index])
            };
            let given = excerpt(&line);
            plain.say(match &named(&line, &labels)[..] {
                [index] => return Ok(Some(values.swap_remove(*index))),
                [] => message!("plain-not-in-menu", given = given),
                several => message!(
                    "plain-ambiguous",
                    given = given,
                    items = Arg::any(several.iter().map(candidate))
                ),
            })?;
        }
    }

    fn read_out(&mut self, plain: &mut Plain, title: &Message, labels: &[String]) -> OrStop {
        let is_new = self.heard.is_empty();
        if is_new {
            plain.say(title.clone())?;
        }
        for (label, number) in labels.iter().zip(1usize..) {
            if self.heard.get(number - 1) != Some(label) {
                plain.say(message!("numbered", number = number, text = label))?;
            }
        }
        self.heard = labels.to_vec();
        let choose = message!("plain-choose", count = labels.len(), default = self.has_default);
        plain.say(if is_new {
            choose
        } else {
            message!("plain-choose-again", title = title.clone(), choose = choose)
        })
    }
}

/// The labels that fit the text best: they are it, begin with it as whole words, begin with it, or
/// have a later word that does.
fn named(text: &str, labels: &[String]) -> Vec<usize> {
    let text = spelling::fold(text);
    if !text.contains(char::is_alphabetic) {
        return Vec::new();
    }
    let rank = |label: &String| {
        let label = spelling::fold(label);
        match label.strip_prefix(&text) {
            Some("") => Some(0),
            Some(rest) if !rest.starts_with(char::is_alphanumeric) => Some(1),
            Some(_) => Some(2),
            None => label.contains(&format!("-{text}")).then_some(3),
        }
    };
    let Some(best) = labels.iter().filter_map(rank).min() else { return Vec::new() };
    (0..labels.len()).filter(|&index| rank(&labels[index]) == Some(best)).collect()
}

/// A setting and its value, as an item.
pub fn valued(name: Message, value: impl Into<Arg>) -> Message {
    message!("plain-valued", name = name, value = value)
}

pub fn switched(name: Message, is_on: bool) -> Message {
    valued(name, if is_on { message!("value-true") } else { message!("value-false") })
}

impl Plain {
    /// Asks once for one of some items.
    pub(super) fn pick<T>(
        &mut self,
        title: Message,
        items: impl IntoIterator<Item = (T, Message)>,
    ) -> OrStop<Option<T>> {
        Menu::default().ask(self, title, items.into_iter().collect())
    }

    /// Asks until the answer is understood. An empty one is none.
    pub(super) fn ask<T>(
        &mut self,
        question: Message,
        read: impl Fn(&str) -> Result<T, Message>,
    ) -> OrStop<Option<T>> {
        loop {
            self.say(question.clone())?;
            let line = self.console.read()?;
            if line.is_empty() {
                return Ok(None);
            }
            if let Some(answer) = self.unless_refused(read(&line))? {
                return Ok(Some(answer));
            }
        }
    }

    pub(super) fn ask_number(
        &mut self,
        question: Message,
        [least, most]: [i64; 2],
    ) -> OrStop<Option<i64>> {
        self.ask(question, |text| {
            let number = text.parse().ok().filter(|number| (least..=most).contains(number));
            number.ok_or_else(|| {
                message!("plain-not-in-range", given = excerpt(text), least = least, most = most)
            })
        })
    }

    /// Only a word agrees: neither Enter nor the 1 that picks a move.
    pub(super) fn confirm(&mut self, question: Message) -> OrStop<bool> {
        let read = |text: &str| {
            let word = match spelling::fold(text).as_str() {
                "s" | "o" => Some(true),
                "1" => None,
                word => spelling::switch(word),
            };
            word.ok_or_else(|| message!("plain-yes-or-no"))
        };
        Ok(self.ask(message!("plain-confirm", question = question), read)?.unwrap_or(false))
    }
}
