//! The answers to a player's questions about the board.

use super::places::typed_places;
use crate::coach::figures::percent;
use crate::narration::{is_square, place};
use crate::{
    Arg, Colour, Lang, Level, Message, PlayerView, Question, Shape, Stack, Table, View, message,
    say, spelling,
};

impl Table {
    /// The answer, a sentence each. `me` is who asks, and is called "you"; without it, the
    /// question is about whoever must act.
    ///
    /// [`Question::Threats`] and [`Question::Hint`] search, and may take some milliseconds.
    pub fn answer(&self, question: &Question, me: Option<Colour>, lang: Lang) -> Vec<String> {
        let (view, asker) = (self.view(lang), me);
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
        let pieces = |player: &PlayerView| {
            let id = if asker == Some(player.colour) { "pieces-of-you" } else { "pieces-of" };
            self.pieces(id, &view, player)
        };
        match question {
            Question::MyPieces => say_all(self.own_side(&view, me).map(pieces).collect()),
            Question::PiecesOf(name) => {
                say_all(vec![player_named(&view, name).map_or_else(|unknown| unknown, pieces)])
            }
            Question::AllPieces => say_all(view.players.iter().map(pieces).collect()),
            Question::Square(name) => say_all(self.square(&view, me.colour, name, lang)),
            Question::Threats => or_else(
                say_all(
                    self.own_side(&view, me)
                        .flat_map(|player| self.threats(&view, player, lang))
                        .collect(),
                ),
                "no-threats",
            ),
            Question::Around(name) if name.is_empty() => {
                let on_track = |player: &PlayerView| {
                    let stacks = self.stacks_in_order(&view, player.colour).into_iter();
                    stacks.filter(|stack| is_square(&stack.place))
                };
                let stacks = self.own_side(&view, me).flat_map(on_track);
                let answers = stacks.map(|it| self.around(&view, it.colour, &it.place, lang));
                or_else(answers.collect(), "none-around")
            }
            Question::Around(name) => match self.place_named(name, lang) {
                Some(square) if is_square(&square) => {
                    vec![self.around(&view, me.colour, &square, lang)]
                }
                _ => vec![say!(lang, "no-such-square", given = name)],
            },
            Question::Standings => say_all(standings(&view)),
            Question::Rules => self
                .setup
                .rules
                .sheet(lang)
                .into_iter()
                .flat_map(|section| section.sentences)
                .collect(),
            Question::Status => status(&view, asker, lang),
            Question::Moves => {
                or_else(self.narration(lang).move_list(&view.choices), "no-move-due")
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

    fn pieces(&self, id: &'static str, view: &View, player: &PlayerView) -> Message {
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
        let stacks = self.stacks_in_order(view, player.colour);
        message!(id, who = &player.label, stacks = Arg::all(stacks.into_iter().map(in_words)))
    }

    /// A colour's pieces, the least advanced first.
    fn stacks_in_order<'a>(&self, view: &'a View, colour: Colour) -> Vec<&'a Stack> {
        let mut stacks: Vec<_> = view.stacks.iter().filter(|it| it.colour == colour).collect();
        let route = self.narration(Lang::En).route(colour);
        stacks.sort_by_key(|stack| route.iter().position(|place| *place == stack.place));
        stacks
    }

    /// The notation for a typed place, if the board has it.
    fn place_named(&self, name: &str, lang: Lang) -> Option<String> {
        let (narration, colours) = (self.narration(lang), self.setup.rules.colours());
        let exists = |name: &String| colours.iter().any(|&it| narration.route(it).contains(name));
        typed_places(name, lang).into_iter().next().filter(exists)
    }

    /// A corridor, a home or a reserve is the asker's own.
    fn square(&self, view: &View, me: Colour, name: &str, lang: Lang) -> Vec<Message> {
        let Some(name) = self.place_named(name, lang) else {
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
                    // A real risk is never rounded to none.
                    percent = percent(threat.rolls as f32 / threat.out_of as f32).max(1)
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

fn player_named<'a>(view: &'a View, name: &str) -> Result<&'a PlayerView, Message> {
    let is_meant = |player: &&PlayerView| {
        spelling::fold(&player.label) == spelling::fold(name)
            || Colour::typed(name) == Some(player.colour)
    };
    view.players.iter().find(is_meant).ok_or_else(|| {
        let players = Arg::any(view.players.iter().map(|player| &player.label));
        message!("no-such-player", given = name, players = players)
    })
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
        message!("sentence", phrase = tally.with_effects(extras))
    };
    players.into_iter().map(standing).collect()
}

fn status(view: &View, asker: Option<Colour>, lang: Lang) -> Vec<String> {
    if !view.result.is_empty() {
        return view.result.clone();
    }
    let run = (view.hand.repeats > 0).then(|| {
        say!(lang, "status-repeats", count = view.hand.repeats, dice = view.hand.rolled.len())
    });
    [view.status_for(asker.as_slice()).to_owned()].into_iter().chain(run).collect()
}
