//! The sentences that both games share.

use cubilete_core::Roll;

use crate::{Arg, Colour, Cue, Lang, Line, Message, Setup, Stuck, message};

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
    let number = notation.trim_start_matches(char::is_alphabetic);
    let kind = match &notation[..notation.len() - number.len()] {
        "" => "square",
        "c" => "corridor",
        "d" => "drill",
        named => named,
    };
    message!(id, kind = kind, number = number)
}

/// "12 to 17, safe": a phrase and what else is to be said of it.
pub(super) fn with_effects(phrase: Message, effects: impl IntoIterator<Item = Message>) -> Message {
    effects
        .into_iter()
        .fold(phrase, |phrase, effect| message!("with-effect", phrase = phrase, effect = effect))
}

/// "12 to 17", or "12 to 17 with the 5" where there is a choice of dice.
pub(super) fn way(from: &str, to: &str, spent: Option<String>) -> Message {
    let way = message!(
        "way",
        place = place("place", from),
        from = place("from-place", from),
        to = place("to-place", to)
    );
    match spent {
        Some(spent) => message!("way-with-die", way = way, die = spent),
        None => way,
    }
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

    /// A line that only a full telling gives to those whom it does not concern.
    pub(super) fn aside(&self, message: &Message, concerns: &[Colour]) -> Line {
        let mut concerns = concerns.to_vec();
        concerns.dedup();
        Line { text: self.say(message), concerns, notable: false, cue: None }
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

    pub(super) fn turn(&self, player: Colour) -> Line {
        Line { cue: Some(Cue::Turn { colour: player }), ..self.about(player, message!("turn")) }
    }

    pub(super) fn rolled(&self, player: Colour, dice: Roll, id: &'static str) -> Line {
        let cue = Some(Cue::Roll { colour: player, dice: dice.into() });
        Line {
            cue,
            ..self.about(player, message!(id, dice = faces(dice), count = dice.dice().len()))
        }
    }

    /// `phrase` lacks `$who` and its full stop.
    pub(super) fn moved(
        &self,
        [player, colour]: [Colour; 2],
        phrase: Message,
        effects: Vec<Message>,
        path: Vec<String>,
    ) -> Line {
        let sentence = message!(
            "sentence",
            phrase = with_effects(phrase.with("who", self.who(player)), effects)
        );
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
        let sentence = match distinct
            .into_iter()
            .reduce(|first, second| message!("two-reasons", first = first, second = second))
        {
            Some(why) => message!("because", phrase = phrase, why = why),
            None => message!("sentence", phrase = phrase),
        };
        self.aside(&sentence, &[player])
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
        Stuck { colour, from, text: self.say(&message!("because", phrase = phrase, why = why)) }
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
        self.notable(
            &self.side_placed(side, place),
            &[],
            side.first().map(|&colour| Cue::Finish { colour, place }),
        )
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
