//! What is said once a game has ended, and how a stand-in's actions are told.

use std::collections::BTreeMap;

use cubilete_bot::Action;

use super::{Narrated, try_out};
use crate::play::catalogue::colour_of;
use crate::play::in_progress::{InProgress, with_game};
use crate::{Arg, Catalogued, Colour, Due, Lang, Level, Role, Setup, Table, View, message, say};

/// For each player who captured, how many pieces of each colour.
type Captures = BTreeMap<Colour, BTreeMap<Colour, u32>>;

fn captures<G: Catalogued + Narrated>(played: &InProgress<G>) -> Captures {
    let mut captures = Captures::new();
    for (before, action) in played.states().zip(played.actions.since(0)) {
        let (Action::Move(chosen), Some(mover)) = (action, played.game.due(&before).seat()) else {
            continue;
        };
        let (_, events) = try_out(&played.game, &before, chosen);
        for (owner, _) in events.iter().filter_map(G::victim) {
            let victims = captures.entry(colour_of::<G>(mover)).or_default();
            *victims.entry(colour_of::<G>(owner)).or_default() += 1;
        }
    }
    captures
}

impl Table {
    /// Adds to the view of a game that is over the winner by resignation or on time, and who
    /// captured whom.
    pub(super) fn with_outcome(&self, mut view: View, lang: Lang) -> View {
        if self.due() != Due::Nothing {
            return view;
        }
        let wording = self.wording(lang);
        if let Some(last) = self.last_side_standing() {
            let places: Vec<_> = (1..).zip(self.state().finished).collect();
            for player in view.players.iter_mut().filter(|player| last.contains(&player.colour)) {
                player.place = places.last().map(|(place, _)| *place);
            }
            let placed = places.iter().map(|(place, side)| wording.side_placed(side, *place));
            view.result.splice(..0, placed.map(|message| wording.say(&message)));
            view.status.clone_from(&view.result[0]);
        }
        for player in view.players.iter_mut().filter(|it| self.won_on_time.contains(&it.colour)) {
            player.place = Some(1);
        }
        for (colour, victims) in with_game!(&self.game, played => captures(played)) {
            let victims = victims.into_iter().map(|(victim, count)| {
                message!("captures-of", whom = wording.who(victim), count = count)
            });
            let (who, victims) = (wording.who(colour), Arg::all(victims));
            view.result.push(say!(lang, "captures-by", who = who, victims = victims));
        }
        view
    }

    /// If a stand-in took this action, the set-up in which it has that seat: "Ana (bot)".
    pub(super) fn as_stood_in(&self, index: usize, lang: Lang) -> Option<Setup> {
        let (colour, _) = self.was_stand_in(index).then(|| self.entry(index))??.roll_or_move()?;
        let mut setup = self.as_named().clone();
        let name = say!(lang, "stand-in-for", who = setup.label(colour));
        let player = setup.players.iter_mut().find(|player| player.colour == colour)?;
        (player.name, player.role) = (Some(name), Role::Bot(Level::Club));
        Some(setup)
    }
}
