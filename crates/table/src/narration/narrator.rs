//! The view and the lines of a game in progress, written once for every game.

use cubilete_bot::Action;
use cubilete_core::{Seat, Seats};

use super::chains::{ChainFilter, chains};
use super::move_list::move_list;
use super::threats::{Odds, Threat, rolls_with_move, threats, threats_by};
use super::{Narrated, PieceCounts, Wording};
use crate::play::catalogue::colour_of;
use crate::play::in_progress::InProgress;
use crate::{
    Catalogued, Choice, Colour, Due, Hand, Line, Message, Offer, PlayerView, Role, Shape, Stack,
    Value, View, message,
};

/// A game in progress as one language tells it, whichever game it is.
pub(crate) trait Narration {
    fn shape(&self) -> Shape;
    fn tour(&self) -> Vec<Message>;
    fn route(&self, colour: Colour) -> Vec<String>;
    fn view(&self) -> View;
    /// The ways for one piece to take several dice.
    fn chains(&self, is_wanted: ChainFilter) -> Vec<Choice>;
    /// The view's `choices` as they are read out.
    fn move_list(&self, choices: &[Choice]) -> Vec<String>;
    fn lines(&self, index: usize) -> Vec<Line>;
    /// The actions on which a balance changed.
    fn paying_actions(&self) -> Vec<usize>;
    fn threats(&self, colour: Colour) -> Vec<Threat>;
    /// What a colour could capture if it rolled now.
    fn threats_by(&self, colour: Colour) -> Vec<Threat>;
    /// The next rolls with which a colour can move from a place that `is_wanted`.
    fn rolls_with_move(&self, colour: Colour, is_wanted: &dyn Fn(&str) -> bool) -> Odds;
    fn stacks(&self) -> Vec<Stack>;
}

pub(super) struct Narrator<'a, G: Catalogued> {
    pub played: &'a InProgress<G>,
    pub wording: Wording<'a>,
}

impl<G: Catalogued + Narrated> Narration for Narrator<'_, G> {
    fn shape(&self) -> Shape {
        self.played.game.shape(self.wording.setup.motto.unwrap_or_default())
    }

    fn tour(&self) -> Vec<Message> {
        let InProgress { game, state, .. } = self.played;
        game.tour(self.wording.setup.motto.unwrap_or_default(), game.standings(state).players())
    }

    fn route(&self, colour: Colour) -> Vec<String> {
        G::seat(colour.name()).map(|seat| self.played.game.route(seat)).unwrap_or_default()
    }

    fn view(&self) -> View {
        let (InProgress { game, state, .. }, wording, due) =
            (self.played, self.wording, self.played.due());
        let hand = self.hand();
        let players: Vec<PlayerView> =
            game.standings(state).players().iter().map(|seat| self.player(seat)).collect();
        let result = if due == Due::Nothing { self.result(&players) } else { Vec::new() };
        let status = match due {
            Due::Roll { player, .. } | Due::Move { player } => {
                wording.say(&status(due, &hand).with("who", wording.who(player)))
            }
            Due::Nothing => result.first().cloned().unwrap_or_default(),
        };
        let choices: Vec<Choice> =
            game.moves(state).map(|legal| game.choice(state, legal, wording)).collect();
        let person = due.player().filter(|&player| wording.setup.is_person(player));
        let offer = person.map(|_| self.offer(&hand, &choices));
        View {
            actions: self.played.actions.len(),
            expects: due.expects(),
            player: due.player(),
            dice_due: if let Due::Roll { dice, .. } = due { dice } else { 0 },
            status,
            hand,
            players,
            stacks: game.stacks(state),
            choices,
            stuck: game.stuck(state, wording),
            offer,
            result,
        }
    }

    fn chains(&self, is_wanted: ChainFilter) -> Vec<Choice> {
        chains(&self.played.game, &self.played.state, is_wanted, self.wording)
    }

    fn move_list(&self, choices: &[Choice]) -> Vec<String> {
        move_list(&self.played.game, &self.played.state, choices, self.wording)
    }

    fn lines(&self, index: usize) -> Vec<Line> {
        self.played.game.lines(&self.played.events_of(index), self.wording)
    }

    fn paying_actions(&self) -> Vec<usize> {
        let chips = |state: G::State| {
            let standings = self.played.game.standings(&state);
            standings.players().iter().map(|seat| standings.chips(seat)).collect::<Vec<i64>>()
        };
        let balances: Vec<_> =
            self.played.states().take_while(|_| self.has_stakes()).map(chips).collect();
        (1..balances.len())
            .filter(|&after| balances[after - 1] != balances[after])
            .map(|after| after - 1)
            .collect()
    }

    fn threats(&self, colour: Colour) -> Vec<Threat> {
        G::seat(colour.name())
            .map(|seat| threats(&self.played.game, &self.played.state, seat))
            .unwrap_or_default()
    }

    fn threats_by(&self, colour: Colour) -> Vec<Threat> {
        let InProgress { game, state, .. } = self.played;
        G::seat(colour.name()).map(|seat| threats_by(game, state, seat)).unwrap_or_default()
    }

    fn rolls_with_move(&self, colour: Colour, is_wanted: &dyn Fn(&str) -> bool) -> Odds {
        let InProgress { game, state, .. } = self.played;
        let odds = |seat| rolls_with_move(game, state, seat, is_wanted);
        G::seat(colour.name()).map(odds).unwrap_or_default()
    }

    fn stacks(&self) -> Vec<Stack> {
        self.played.game.stacks(&self.played.state)
    }
}

impl<G: Catalogued + Narrated> Narrator<'_, G> {
    fn has_stakes(&self) -> bool {
        self.wording
            .setup
            .rules
            .values()
            .any(|(spec, value)| spec.group == "stakes" && *value != Value::Number(0))
    }

    fn offer(&self, hand: &Hand, choices: &[Choice]) -> Offer {
        let needs_several_dice = |stops: &[String], _: &str| {
            !choices.iter().any(|it| it.from == stops[0] && Some(&it.to) == stops.last())
        };
        Offer {
            status: self.wording.say_as(&status(self.played.due(), hand), &["you"]),
            move_list: self.move_list(choices),
            chains: self.chains(&needs_several_dice),
        }
    }

    fn hand(&self) -> Hand {
        let InProgress { game, state, actions, .. } = self.played;
        let mut hand = game.hand(state);
        let roll_at = |index| match actions.get(index)? {
            Action::Roll(roll) => Some((index, roll)),
            Action::Move(_) => None,
        };
        if let Some((index, roll)) = (0..actions.len()).rev().find_map(roll_at) {
            hand.rolled = (*roll).into();
            hand.roller = self.played.action(index).map(|(roller, _)| roller);
        }
        hand
    }

    fn player(&self, seat: Seat) -> PlayerView {
        let (InProgress { game, state, .. }, wording) = (self.played, self.wording);
        let (standings, colour) = (game.standings(state), colour_of::<G>(seat));
        let role = wording.setup.player(colour).map_or(&Role::Human, |player| &player.role);
        let PieceCounts { waiting, done, progress, phase } = game.piece_counts(state, seat);
        PlayerView {
            colour,
            mark: colour.mark(),
            label: wording.lang.say_arg(&wording.who(colour)),
            role: wording.say(&role.title()),
            is_human: *role == Role::Human,
            partner: standings.side(seat).without(seat).iter().next().map(colour_of::<G>),
            place: standings
                .finished()
                .zip(1..)
                .find(|(side, _)| side.contains(seat))
                .map(|(_, place)| place),
            chips: self.has_stakes().then(|| standings.chips(seat)),
            waiting,
            done,
            progress,
            phase: phase.map(|phase| wording.say(&phase)),
        }
    }

    fn result(&self, players: &[PlayerView]) -> Vec<String> {
        let standings = self.played.game.standings(&self.played.state);
        let colours = |side: Seats| side.iter().map(colour_of::<G>).collect::<Vec<_>>();
        let places = standings
            .finished()
            .zip(1..)
            .map(|(side, place)| self.wording.side_placed(&colours(side), place));
        let balance = |player: &PlayerView| {
            let chips = player.chips?;
            Some(message!(
                "balance",
                who = &player.label,
                chips = chips.unsigned_abs(),
                sign = chips.signum()
            ))
        };
        places
            .chain(players.iter().filter_map(balance))
            .map(|message| self.wording.say(&message))
            .collect()
    }
}

/// What is due; it lacks `$who`.
fn status(due: Due, hand: &Hand) -> Message {
    match hand.bonus {
        _ if matches!(due, Due::Roll { .. }) => message!("status-roll", repeats = hand.repeats),
        Some(count) => message!("status-bonus", count = count),
        None => {
            let id = if hand.handed_over { "status-handed-over" } else { "status-move" };
            message!(id, dice = crate::Arg::all(hand.dice.iter().copied()), count = hand.dice.len())
        }
    }
}
