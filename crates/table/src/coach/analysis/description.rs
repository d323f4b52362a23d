//! A position in words: "yellow 22 23 24 26; red 51 60 5 c1; turn yellow; dice 3".

use super::layout::{Layout, counted, with_count};
use crate::input::places::all_typed_places;
use crate::{Colour, Lang, Message, Rules, excerpt, message, say, spelling};

/// What a clause is about, by its first word.
#[derive(Clone, Copy, PartialEq)]
enum Topic {
    Pieces(Colour),
    Turn,
    Dice,
    Without,
    Rules,
}

const KEYWORDS: [(Topic, &str); 4] = [
    (Topic::Turn, "describe-turn"),
    (Topic::Dice, "describe-dice"),
    (Topic::Without, "describe-without"),
    (Topic::Rules, "describe-rules"),
];

pub(super) fn is_listed(id: &'static str, word: &str, lang: Lang) -> bool {
    let word = spelling::fold(word);
    [lang, Lang::En]
        .into_iter()
        .any(|lang| say!(lang, id).split(' ').any(|it| spelling::fold(it) == word))
}

/// The clauses of a text, each with the words after its first. `None` if it does not begin as one.
fn clauses(text: &str, lang: Lang) -> Option<Vec<(Topic, Vec<&str>)>> {
    let mut clauses: Vec<(Topic, Vec<&str>)> = Vec::new();
    let words = text.split(|c: char| c.is_whitespace() || ",;:.".contains(c));
    for word in words.filter(|word| !word.is_empty() && !is_listed("describe-fillers", word, lang))
    {
        let keyword = KEYWORDS.into_iter().find(|(_, id)| is_listed(id, word, lang));
        let awaits_colour = clauses.last().is_some_and(|(topic, words)| {
            matches!(topic, Topic::Turn | Topic::Without) && words.is_empty()
        });
        let colour = Colour::typed(word).filter(|_| !awaits_colour).map(Topic::Pieces);
        match keyword.map(|(topic, _)| topic).or(colour) {
            Some(topic) => clauses.push((topic, Vec::new())),
            None => clauses.last_mut()?.1.push(word),
        }
    }
    Some(clauses).filter(|clauses| !clauses.is_empty())
}

/// The place of each piece. A count follows a place however that is written: "goalx2", "corridor 3 ×2".
fn typed_pieces(words: &[&str], lang: Lang) -> Vec<String> {
    let set_apart = |word: &&str| match with_count(&word.to_lowercase()) {
        Some((place, count)) => format!("{place} x{count}"),
        None => (*word).to_owned(),
    };
    let mut pieces = Vec::new();
    for word in all_typed_places(&Vec::from_iter(words.iter().map(set_apart)).join(" "), lang) {
        match (with_count(&word), pieces.last().cloned()) {
            (Some((_, count)), Some(last)) => {
                pieces.pop();
                pieces.extend(std::iter::repeat_n(last, count.into()));
            }
            _ => pieces.push(word),
        }
    }
    pieces
}

impl Layout {
    /// The words that [`described`](Self::described) takes for these pieces, turn and dice.
    pub fn description(&self, lang: Lang) -> String {
        let keyword = |id| say!(lang, id).split(' ').next().unwrap_or_default().to_owned();
        let name = |colour: Colour| lang.say(&colour.title());
        let clause = |first: String, rest: Vec<String>| [vec![first], rest].concat().join(" ");
        let pieces =
            self.pieces.iter().map(|(&it, places)| clause(name(it), counted(places).collect()));
        let turn = clause(keyword("describe-turn"), vec![name(self.turn)]);
        let dice = Vec::from_iter(self.dice.iter().map(u8::to_string));
        let dice = (!dice.is_empty()).then(|| clause(keyword("describe-dice"), dice));
        Vec::from_iter(pieces.chain([turn]).chain(dice)).join("; ")
    }

    /// This layout with what the text says changed, or `None` if the text is no description.
    pub fn described(&self, text: &str, lang: Lang) -> Option<Result<Layout, Message>> {
        let clauses = clauses(text, lang)?;
        let mut layout = self.clone().before_the_roll();
        // Whoever lists two colours lists them all.
        if clauses.iter().filter(|(topic, _)| matches!(topic, Topic::Pieces(_))).count() > 1 {
            layout.pieces.clear();
        }
        let changed =
            clauses.iter().try_for_each(|(topic, words)| layout.change(*topic, words, lang));
        if !clauses.iter().any(|(topic, _)| *topic == Topic::Turn) {
            layout.give_turn_to_a_player();
        }
        Some(changed.map(|()| layout))
    }

    fn change(&mut self, topic: Topic, words: &[&str], lang: Lang) -> Result<(), Message> {
        let text = words.join(" ");
        let colour = || {
            Colour::typed(&text)
                .ok_or_else(|| message!("describe-no-colour", given = excerpt(&text)))
        };
        match topic {
            Topic::Pieces(colour) => _ = self.pieces.insert(colour, typed_pieces(words, lang)),
            Topic::Turn => self.turn = colour()?,
            Topic::Without => self.seat(colour()?, false),
            Topic::Dice => {
                let faces = words.concat().chars().map(|c| Some(c.to_digit(10)? as u8)).collect();
                self.dice = Option::ok_or(faces, message!("impossible-dice"))?;
            }
            Topic::Rules => {
                for word in words {
                    match word.split_once('=') {
                        Some((name, value)) => self.rules.set_text(name, value).map(drop),
                        None => Rules::preset(self.rules.game(), word).map(|it| self.rules = it),
                    }
                    .map_err(|error| error.message())?;
                }
                self.seat_partners();
            }
        }
        Ok(())
    }

    /// Gives a colour and its partner seats, or takes them away.
    pub fn seat(&mut self, colour: Colour, is_seated: bool) {
        let side = self.rules.sides().into_iter().find(|side| side.contains(&colour));
        for colour in side.unwrap_or(vec![colour]) {
            if is_seated {
                self.pieces.entry(colour).or_default();
            } else {
                self.pieces.remove(&colour);
            }
        }
        self.give_turn_to_a_player();
    }

    /// After a change of rules: nobody lacks a partner, and there are two sides.
    pub fn seat_partners(&mut self) {
        Vec::from_iter(self.pieces.keys().copied()).into_iter().for_each(|it| self.seat(it, true));
        let (seated, free): (Vec<_>, Vec<_>) =
            self.rules.sides().into_iter().partition(|side| self.pieces.contains_key(&side[0]));
        if let ([_], [side, ..]) = (&seated[..], &free[..]) {
            self.seat(side[0], true);
        }
    }

    fn give_turn_to_a_player(&mut self) {
        if !self.pieces.contains_key(&self.turn) {
            self.turn = self.pieces.keys().next().copied().unwrap_or(self.turn);
        }
    }
}
