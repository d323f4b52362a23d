//! The sentences that both games share.

use cubilete_core::Roll;

use crate::{Arg, Colour, Cue, Lang, Line, Message, PersonalLine, Setup, Stuck, message};

/// More reasons than this would make a lapse's sentence too long to listen to.
const MOST_REASONS: usize = 3;

/// What a sentence is worded with: a language, and the players' names.
#[derive(Clone, Copy)]
pub(super) struct Wording<'a> {
    pub lang: Lang,
    pub setup: &'a Setup,
}

/// A place in words; `id` is `place`, `from-place`, `to-place` or `on-place`.
pub(crate) fn place(id: &'static str, notation: impl ToString) -> Message {
    let notation = notation.to_string();
    let (kind, number) = kind_and_number(&notation);
    message!(id, kind = kind, number = number)
}

/// Whether a place is one that all colours share. Homes, corridors and goals are each colour's own.
pub(crate) fn is_square(notation: &str) -> bool {
    notation.starts_with(|first: char| first.is_ascii_digit())
}

fn kind_and_number(notation: &str) -> (&str, &str) {
    let number = notation.trim_start_matches(char::is_alphabetic);
    let kind = match &notation[..notation.len() - number.len()] {
        "" => "square",
        "c" => "corridor",
        "d" => "drill",
        named => named,
    };
    (kind, number)
}

/// Gives a phrase its `$place`, `$from` and `$to`. A corridor that holds both ends is named once:
/// "from 3 to 5 in the corridor".
fn between(phrase: Message, from: &str, to: &str) -> Message {
    let (kind, number) = kind_and_number(from);
    let from = if kind == kind_and_number(to).0 { number } else { from };
    phrase
        .with("place", place("place", from))
        .with("from", place("from-place", from))
        .with("to", place("to-place", to))
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// "12 to 17", or "12 to 17 with the 5" where there is a choice of dice.
pub(super) fn way(from: &str, to: &str, spent: Option<String>) -> Message {
    let way = between(message!("way"), from, to);
    match spent {
        Some(spent) => message!("way-with-die", way = way, die = spent),
        None => way,
    }
}

/// "12 to 17", for a move in notation.
pub(crate) fn way_of(action: &str) -> Message {
    let places = action.rsplit(':').next().unwrap_or(action);
    let (from, to) = places.split_once('-').unwrap_or((places, places));
    way(from, to, None)
}

pub(super) fn faces(dice: Roll) -> Arg {
    Arg::all(Vec::from(dice))
}

impl Wording<'_> {
    pub(crate) fn say(&self, message: &Message) -> String {
        self.lang.say(message)
    }

    pub(crate) fn who(&self, colour: Colour) -> Arg {
        self.setup.label(colour)
    }

    /// "a red piece", with its owner's name if there is one.
    pub(super) fn piece(&self, colour: Colour) -> Message {
        let piece = message!("piece", colour = colour.name());
        match self.setup.player(colour).and_then(|player| player.name.as_ref()) {
            Some(name) => message!("piece-named", piece = piece, name = name),
            None => piece,
        }
    }

    /// Says a message in the first of these forms that it has, and so for each message inside it.
    /// The form `you` of `rolled` is `rolled-you`, in `telling.ftl`.
    pub(super) fn say_as(&self, message: &Message, forms: &[&str]) -> String {
        self.say(&self.in_form(message.clone(), forms))
    }

    fn in_form(&self, Message { id, args }: Message, forms: &[&str]) -> Message {
        let form = forms.iter().map(|form| format!("{id}-{form}")).find(|id| self.lang.has(id));
        let args = args.into_iter().map(|(name, arg)| match arg {
            Arg::Message(inner) => (name, self.in_form(inner, forms).into()),
            other => (name, other),
        });
        Message { id: form.map_or(id, Into::into), args: args.collect() }
    }

    /// A line that only a full telling gives to those whom it does not concern. The first of those
    /// whom it concerns is its `$who`.
    pub(super) fn aside(&self, message: &Message, concerns: &[Colour]) -> Line {
        let mut concerns = concerns.to_vec();
        concerns.dedup();
        let text = self.say(message);
        let short = |forms: &[&str]| capitalised(&self.say_as(message, forms));
        let personal = |(index, &colour): (usize, &Colour)| {
            let (form, short_forms): (_, &[_]) = match index {
                0 => ("you", &["you-short", "short", "you"]),
                _ => ("yours", &["yours-short", "yours"]),
            };
            let own = self.say_as(message, &[form]);
            (own != text).then(|| PersonalLine { colour, text: own, short: short(short_forms) })
        };
        let people =
            concerns.iter().enumerate().filter(|(_, colour)| self.setup.is_person(**colour));
        let personal = people.filter_map(personal).collect();
        Line { short: short(&["short"]), text, personal, concerns, notable: false, cue: None }
    }

    pub(super) fn notable(&self, message: &Message, concerns: &[Colour], cue: Option<Cue>) -> Line {
        Line { notable: true, cue, ..self.aside(message, concerns) }
    }

    pub(super) fn announce(&self, message: &Message) -> Line {
        self.notable(message, &[], None)
    }

    /// A line about one player, who is `$who` in it.
    pub(super) fn about(&self, player: Colour, message: Message) -> Line {
        self.aside(&message.with("who", self.who(player)), &[player])
    }

    /// A line for everybody about one player, who is `$who` in it.
    pub(super) fn announce_about(&self, player: Colour, message: Message) -> Line {
        Line { concerns: Vec::new(), notable: true, ..self.about(player, message) }
    }

    pub(super) fn turn(&self, player: Colour) -> Line {
        let line = self.about(player, message!("turn"));
        // A bot's roll follows at once, and names it.
        let short = if self.setup.is_person(player) { line.short } else { String::new() };
        Line { cue: Some(Cue::Turn { colour: player }), short, ..line }
    }

    pub(super) fn rolled(&self, player: Colour, dice: Roll, id: &'static str) -> Line {
        let cue = Some(Cue::Roll { colour: player, dice: dice.into() });
        Line {
            cue,
            ..self.about(player, message!(id, dice = faces(dice), count = dice.dice().len()))
        }
    }

    /// `phrase` lacks its full stop and its arguments, which come from the player and the path.
    pub(super) fn moved(
        &self,
        [player, colour]: [Colour; 2],
        phrase: Message,
        effects: Vec<Message>,
        path: Vec<String>,
    ) -> Line {
        let (from, to) = (&path[0], &path[path.len() - 1]);
        let phrase = between(phrase, from, to)
            .with("who", self.who(player))
            .with("on", place("on-place", to))
            .with("way", way(from, to, None));
        let sentence = message!("sentence", phrase = phrase.with_effects(effects));
        self.notable(&sentence, &[player, colour], Some(Cue::Move { colour, path }))
    }

    pub(super) fn captured(
        &self,
        id: &'static str,
        [by, colour]: [Colour; 2],
        [from, to]: [String; 2],
    ) -> Line {
        let sentence = message!(
            id,
            who = self.who(by),
            piece = self.piece(colour),
            on = place("on-place", &from)
        );
        self.notable(&sentence, &[by, colour], Some(Cue::SentBack { colour, from, to }))
    }

    /// `phrase` says what cannot be played; `reasons` are emptied.
    pub(super) fn lapsed(
        &self,
        player: Colour,
        phrase: Message,
        reasons: &mut Vec<Message>,
    ) -> Line {
        let mut distinct: Vec<Message> = Vec::new();
        for reason in reasons.drain(..) {
            if distinct.len() < MOST_REASONS && !distinct.contains(&reason) {
                distinct.push(reason);
            }
        }
        let phrase = phrase.with("who", self.who(player));
        // That a piece at home needs its number would be heard turn after turn.
        let is_routine = distinct.iter().all(|reason| reason.id() == "why-needs-roll");
        let sentence = match distinct
            .into_iter()
            .reduce(|first, second| message!("two-reasons", first = first, second = second))
        {
            Some(why) => message!("because", phrase = phrase, why = why),
            None => message!("sentence", phrase = phrase),
        };
        let mut line = self.aside(&sentence, &[player]);
        for personal in line.personal.iter_mut().filter(|_| is_routine) {
            personal.short.clone_from(&line.short);
        }
        line
    }

    pub(super) fn stuck(
        &self,
        colour: Colour,
        from: String,
        with: Option<u8>,
        why: Message,
    ) -> Stuck {
        let on = place("on-place", &from);
        let phrase = match with {
            Some(count) => message!("stuck-with", on = on, count = count),
            None => message!("stuck", on = on),
        };
        let text = self.say(&message!("because", phrase = phrase, why = why));
        Stuck { colour, from, with, text }
    }

    pub(super) fn side_placed(&self, side: &[Colour], place: u8) -> Message {
        message!(
            "placed",
            who = Arg::all(side.iter().map(|&colour| self.who(colour))),
            count = side.len(),
            place = place
        )
    }

    pub(super) fn finished(&self, side: &[Colour], place: u8) -> Line {
        let line = match *side {
            [alone] => self.announce_about(alone, message!("placed", count = 1, place = place)),
            _ => self.announce(&self.side_placed(side, place)),
        };
        Line { cue: side.first().map(|&colour| Cue::Finish { colour, place }), ..line }
    }

    pub(super) fn paid(&self, [from, to]: [Colour; 2], chips: i64, reason: &str) -> Line {
        let sentence = message!(
            "paid",
            who = self.who(from),
            whom = self.who(to),
            chips = chips,
            reason = reason
        );
        Line { cue: Some(Cue::Pay { from, to }), ..self.aside(&sentence, &[from, to]) }
    }
}
