//! What a player who cannot see the board may ask about it.

use crate::input::typed::typed_places;
use crate::narration::place;
use crate::{
    Arg, Colour, Lang, Level, Message, PlayerView, Shape, Stack, Table, View, message, say,
    spelling,
};

/// A question about a game, typed as a short command.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Question {
    /// Where my pieces are.
    MyPieces,
    /// Where the pieces are of the player with this name or colour.
    PiecesOf(String),
    /// Where everyone's pieces are.
    AllPieces,
    /// What is on the place with this name.
    Square(String),
    /// Who could capture my pieces.
    Threats,
    /// Who is ahead.
    Standings,
    /// How this table plays.
    Rules,
    /// Whose turn it is, and the dice.
    Status,
    /// The legal moves.
    Moves,
    /// Why a piece cannot move.
    Why,
    /// The stakes account.
    Account,
    /// How the board is laid out.
    Tour,
    /// The coach's advice.
    Hint,
    /// What can be asked. A front-end adds its own commands.
    Help,
    /// The last thing said, which only a front-end knows.
    Again,
}

/// Each command's name in the messages, where `ask-NAME` lists its words and `ask-NAME-help` explains it.
const COMMANDS: [(&str, Question); 14] = [
    ("pieces", Question::MyPieces),
    ("all", Question::AllPieces),
    ("square", Question::Square(String::new())),
    ("threats", Question::Threats),
    ("standings", Question::Standings),
    ("status", Question::Status),
    ("moves", Question::Moves),
    ("why", Question::Why),
    ("hint", Question::Hint),
    ("rules", Question::Rules),
    ("account", Question::Account),
    ("tour", Question::Tour),
    ("again", Question::Again),
    ("help", Question::Help),
];

fn words(name: &str, lang: Lang) -> Vec<String> {
    say!(lang, format!("ask-{name}")).split(", ").map(str::to_owned).collect()
}

impl Question {
    /// The question that some text asks, in this language or in English. A colour alone asks for its pieces.
    pub fn parse(text: &str, lang: Lang) -> Option<Question> {
        let text = crate::i18n::text::excerpt(text.trim());
        let (first, rest) = text.split_once(char::is_whitespace).unwrap_or((&text, ""));
        let (first, rest) = (spelling::fold(first), rest.trim().to_owned());
        let named = |typed: &str| {
            let mut commands = [lang, Lang::En]
                .into_iter()
                .flat_map(|lang| COMMANDS.map(|command| (lang, command)));
            commands.find_map(|(lang, (name, question))| {
                words(name, lang)
                    .iter()
                    .any(|word| spelling::fold(word) == typed)
                    .then_some(question)
            })
        };
        match named(&first) {
            Some(Question::Square(_)) => Some(Question::Square(rest)),
            Some(Question::MyPieces) if !rest.is_empty() => Some(Question::PiecesOf(rest)),
            Some(question) => rest.is_empty().then_some(question),
            // A command may be several words: "my pieces".
            None => named(&spelling::fold(&text))
                .or_else(|| Colour::typed(&text).map(|_| Question::PiecesOf(text.clone()))),
        }
    }

    /// A line for each command.
    pub fn help(lang: Lang) -> Vec<String> {
        let line = |name| {
            say!(
                lang,
                "ask-help-line",
                words = Arg::any(words(name, lang)),
                help = message!(format!("ask-{name}-help"))
            )
        };
        COMMANDS.iter().map(|(name, _)| line(name)).collect()
    }
}

impl Table {
    /// The answer, a sentence each. `me` is who asks; without it, the question is about whoever must act.
    ///
    /// [`Question::Threats`] and [`Question::Hint`] search, and may take some milliseconds.
    pub fn answer(&self, question: &Question, me: Option<Colour>, lang: Lang) -> Vec<String> {
        let view = self.view(lang);
        let me = view
            .players
            .iter()
            .find(|player| Some(player.colour) == me.or(view.player))
            .unwrap_or(&view.players[0]);
        let say_all = |messages: Vec<Message>| {
            messages.iter().map(|message| lang.say(message)).collect::<Vec<_>>()
        };
        let or_else = |sentences: Vec<String>, none: &'static str| {
            if sentences.is_empty() { vec![say!(lang, none)] } else { sentences }
        };
        match question {
            Question::MyPieces => {
                say_all(self.own_side(&view, me).map(|player| self.pieces(&view, player)).collect())
            }
            Question::PiecesOf(name) => say_all(vec![self.pieces_of(&view, name)]),
            Question::AllPieces => {
                say_all(view.players.iter().map(|player| self.pieces(&view, player)).collect())
            }
            Question::Square(name) => say_all(self.square(&view, me.colour, name, lang)),
            Question::Threats => or_else(
                say_all(
                    self.own_side(&view, me)
                        .flat_map(|player| self.threats(&view, player, lang))
                        .collect(),
                ),
                "no-threats",
            ),
            Question::Standings => say_all(standings(&view)),
            Question::Rules => self
                .setup
                .rules
                .sheet(lang)
                .into_iter()
                .flat_map(|section| section.sentences)
                .collect(),
            Question::Status => status(&view, lang),
            Question::Moves => {
                let numbered = view.choices.iter().zip(1usize..).map(|(choice, number)| {
                    message!("numbered", number = number, text = &choice.text)
                });
                or_else(say_all(numbered.collect()), "no-move-due")
            }
            Question::Why => {
                let mut reasons: Vec<_> =
                    view.stuck.iter().map(|stuck| stuck.text.clone()).collect();
                reasons.dedup();
                or_else(reasons, if view.choices.is_empty() { "no-move-due" } else { "none-stuck" })
            }
            Question::Account => or_else(self.account(lang), "no-payments"),
            Question::Tour => self.tour(lang),
            Question::Hint => or_else(
                self.hints(Level::Master, lang).into_iter().map(|hint| hint.text).collect(),
                "no-move-due",
            ),
            Question::Help => Question::help(lang),
            Question::Again => Vec::new(),
        }
    }

    /// The player, and the partner too once the player moves the partner's pieces.
    fn own_side<'a>(
        &self,
        view: &'a View,
        me: &'a PlayerView,
    ) -> impl Iterator<Item = &'a PlayerView> {
        let partner = view
            .players
            .iter()
            .filter(|player| me.progress == 100 && Some(player.colour) == me.partner);
        [me].into_iter().chain(partner)
    }

    fn is_safe(&self, place: &str) -> bool {
        matches!(self.shape(), Shape::Parchis { safe, .. } if place.parse().is_ok_and(|number| safe.contains(&number)))
    }

    fn pieces(&self, view: &View, player: &PlayerView) -> Message {
        let in_words = |stack: &Stack| {
            let note = if stack.blocks && matches!(self.shape(), Shape::Parchis { .. }) {
                "barrier"
            } else if self.is_safe(&stack.place) {
                "safe"
            } else {
                "none"
            };
            message!(
                "stack",
                count = stack.count,
                on = place("on-place", &stack.place),
                note = note
            )
        };
        let mut stacks: Vec<&Stack> =
            view.stacks.iter().filter(|stack| stack.colour == player.colour).collect();
        let route = self.narration(Lang::En).route(player.colour);
        stacks.sort_by_key(|stack| route.iter().position(|place| *place == stack.place));
        message!(
            "pieces-of",
            who = &player.label,
            stacks = Arg::all(stacks.into_iter().map(in_words))
        )
    }

    fn pieces_of(&self, view: &View, name: &str) -> Message {
        let is_meant = |player: &&PlayerView| {
            spelling::fold(&player.label) == spelling::fold(name)
                || Colour::typed(name) == Some(player.colour)
        };
        match view.players.iter().find(is_meant) {
            Some(player) => self.pieces(view, player),
            None => message!(
                "no-such-player",
                given = name,
                players = Arg::any(view.players.iter().map(|player| &player.label))
            ),
        }
    }

    /// A corridor, a home or a reserve is the asker's own.
    fn square(&self, view: &View, me: Colour, name: &str, lang: Lang) -> Vec<Message> {
        let narration = self.narration(lang);
        let exists = |name: &String| {
            self.setup
                .rules
                .colours()
                .into_iter()
                .any(|colour| narration.route(colour).contains(name))
        };
        let Some(name) = typed_places(name, lang).into_iter().next().filter(exists) else {
            return vec![message!("no-such-square", given = name)];
        };
        let number = name.parse::<u8>().ok();
        let here = view
            .stacks
            .iter()
            .filter(|stack| stack.place == name && (number.is_some() || stack.colour == me));
        let occupants: Vec<Message> = here
            .map(|stack| message!("occupants", count = stack.count, who = view.label(stack.colour)))
            .collect();
        let mut answer = vec![message!(
            "square-holds",
            place = place("place", &name),
            count = occupants.len(),
            occupants = Arg::all(occupants)
        )];
        answer.extend(self.is_safe(&name).then(|| message!("square-safe")));
        if let Shape::Parchis { arms, .. } = self.shape() {
            answer.extend(
                arms.iter()
                    .filter(|arm| Some(arm.start) == number)
                    .map(|arm| message!("square-start", colour = arm.colour.title())),
            );
            answer.extend(
                arms.iter()
                    .filter(|arm| Some(arm.gate) == number)
                    .map(|arm| message!("square-gate", colour = arm.colour.title())),
            );
        }
        answer
    }

    fn threats(&self, view: &View, player: &PlayerView, lang: Lang) -> Vec<Message> {
        let threats = self.narration(lang).threats(player.colour).into_iter();
        threats
            .map(|threat| {
                message!(
                    "threat",
                    who = view.label(threat.by),
                    on = place("on-place", &threat.place),
                    rolls = threat.rolls,
                    out_of = threat.out_of
                )
            })
            .collect()
    }

    /// The board and who sits at it, for someone who cannot see it.
    pub fn tour(&self, lang: Lang) -> Vec<String> {
        let mut tour = self.narration(lang).tour();
        for player in self.view(lang).players {
            let colour = player.colour;
            tour.push(message!(
                "tour-player",
                who = player.label,
                role = player.role,
                piece = message!("piece", colour = colour.name()),
                mark = colour.mark_name()
            ));
            tour.extend(player.partner.filter(|&partner| partner > colour).map(|partner| {
                message!("tour-partners", one = colour.title(), other = partner.title())
            }));
        }
        tour.iter()
            .flat_map(|message| lang.say(message).lines().map(str::to_owned).collect::<Vec<_>>())
            .collect()
    }
}

fn standings(view: &View) -> Vec<Message> {
    let mut players: Vec<&PlayerView> = view.players.iter().collect();
    players.sort_by_key(|player| {
        (player.place.unwrap_or(u8::MAX), std::cmp::Reverse(player.progress))
    });
    let standing = |player: &PlayerView| {
        let tally = message!(
            "standing",
            who = &player.label,
            progress = player.progress,
            done = player.done,
            waiting = player.waiting
        );
        let chips = player.chips.map(|chips| message!("chips", chips = chips));
        let place = player.place.map(|place| message!("standing-place", place = place));
        let extras =
            player.phase.iter().map(Arg::from).chain(place.into_iter().chain(chips).map(Arg::from));
        message!(
            "sentence",
            phrase = extras.fold(tally, |phrase, effect| message!(
                "with-effect",
                phrase = phrase,
                effect = effect
            ))
        )
    };
    players.into_iter().map(standing).collect()
}

fn status(view: &View, lang: Lang) -> Vec<String> {
    if !view.result.is_empty() {
        return view.result.clone();
    }
    let run = (view.hand.repeats > 0).then(|| {
        say!(lang, "status-repeats", count = view.hand.repeats, dice = view.hand.rolled.len())
    });
    [view.status.clone()].into_iter().chain(run).collect()
}
