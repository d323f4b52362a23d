//! Parchís in words and shapes.

use cubilete_bot::Playable;
use cubilete_core::{Configurable, Game, Notation, Seat, Seats};
use parchis_core::{
    BarrierSquares, Blocked, Debt, Event, Hindrance, Move, Parchis, Place, Spent, State,
    ThirdRepeat,
};

use super::wording::{faces, way};
use super::{Narrated, PieceCounts, Wording, place, try_out};
use crate::play::catalogue::colour_of;
use crate::{Arm, Choice, Colour, Cue, Hand, Line, Message, Motto, Shape, Stack, Stuck, message};

fn colour(seat: impl Into<Seat>) -> Colour {
    colour_of::<Parchis>(seat)
}

impl Narrated for Parchis {
    fn shape(&self, _: Motto) -> Shape {
        let board = self.board();
        let arm = |&own| Arm {
            colour: colour(own),
            mark: colour(own).mark(),
            start: board.start(own),
            gate: board.gate(own),
        };
        Shape::Parchis {
            ring: board.ring(),
            safe: (1..=board.ring()).filter(|&number| board.is_safe(Place::Ring(number))).collect(),
            arms: parchis_core::Colour::ALL[..self.capacity()].iter().map(arm).collect(),
            pieces: self.options().pieces,
        }
    }

    fn tour(&self, _: Motto, players: Seats) -> Vec<Message> {
        let board = self.board();
        let safe = (1..=board.ring()).filter(|&number| board.is_safe(Place::Ring(number)));
        let steps = board.route(parchis_core::Colour::Yellow).count() - 1;
        let layout = message!(
            "parchis-tour",
            arms = board.arms(),
            ring = board.ring(),
            safe = crate::Arg::all(safe),
            steps = steps
        );
        let arm = |seat: Seat| {
            message!(
                "parchis-tour-arm",
                colour = colour(seat).title(),
                start = board.start(seat.into()),
                gate = board.gate(seat.into())
            )
        };
        [layout].into_iter().chain(players.iter().map(arm)).collect()
    }

    fn route(&self, seat: Seat) -> Vec<String> {
        let drill = (1..=4).rev().map(Place::Drill).filter(|_| self.options().drill);
        [Place::Home]
            .into_iter()
            .chain(drill)
            .chain(self.board().route(seat.into()))
            .map(|at| at.to_string())
            .collect()
    }

    fn is_moot(&self, option: &str) -> bool {
        let options = self.options();
        let has_no_barriers = options.barrier_squares == BarrierSquares::None;
        // A side of one piece has won when that piece is in the goal.
        let goal_ends_the_game = options.pieces == 1 && !options.pairs;
        match option {
            // The section's opening sentence gives the number.
            "pieces" => true,
            "start_barrier_holds"
            | "mixed_barriers"
            | "partner_barriers"
            | "barrier_bounce"
            | "must_open"
            | "barrier_may_follow"
            | "capture_bonus_jumps"
            | "goal_bonus_jumps"
                if has_no_barriers =>
            {
                true
            }
            "goal_bonus" | "goal_bonus_jumps" | "goal_rolls_again" if goal_ends_the_game => true,
            "first_entry_pieces" | "barrier_may_follow" if options.pieces == 1 => true,
            "start_barrier_holds" => !options.start_barrier_holds,
            "pairs" | "partners_capture" | "partner_barriers" => !options.pairs,
            "pieces_out" => options.pieces_out == 0,
            "first_entry_roll" => [0, options.entry_roll].contains(&options.first_entry_roll),
            "first_entry_pieces" => options.first_entry_pieces == 1,
            "drill" => !options.drill,
            "six_counts" => options.dice == 2 || options.six_counts == 6,
            "double_counts_extra" => options.dice == 1 || !options.double_counts_extra,
            "corridor_immune" => {
                matches!(options.third_repeat, ThirdRepeat::None | ThirdRepeat::EndsTurn)
            }
            "barrier_may_follow" => options.dice == 1,
            "capture_bonus_jumps" => options.capture_bonus == 0 && options.start_bonus == 0,
            "capture_rolls_again" => !options.capture_rolls_again,
            "goal_bonus_jumps" => options.goal_bonus == 0,
            "goal_rolls_again" => !options.goal_rolls_again,
            "exact_gate" => !options.exact_gate,
            "stake_piece" => options.stake_piece == 0,
            "stake_win" => options.stake_win == 0,
            "stake_fine" => options.stake_fine == 0,
            _ => false,
        }
    }

    fn stacks(&self, state: &State) -> Vec<Stack> {
        let position = self.position(state);
        let mut stacks = Vec::new();
        for (&own, places) in &position.pieces {
            for alike in places.chunk_by(PartialEq::eq) {
                let (at, count) = (alike[0], alike.len() as u8);
                let stack = Stack {
                    colour: colour(own),
                    place: at.to_string(),
                    count,
                    blocks: self.is_barrier(state, own, at),
                };
                stacks.push((position.later.get(&at) == Some(&own), stack));
            }
        }
        stacks.sort_by_key(|(came_later, _)| *came_later);
        stacks.into_iter().map(|(_, stack)| stack).collect()
    }

    fn hand(&self, state: &State) -> Hand {
        Hand {
            dice: state.dice().map(u8::from).collect(),
            bonus: state.bonus().map(|bonus| bonus.count),
            repeats: state.repeats(),
            ..Hand::default()
        }
    }

    fn piece_counts(&self, state: &State, seat: Seat) -> PieceCounts {
        let (own, board) = (seat.into(), self.board());
        let places = self.places_of_pieces(state, own);
        let count = |at| places.iter().filter(|&&other| other == at).count() as u8;
        let whole_way = u32::from(board.progress(own, Place::Goal).unwrap_or(0));
        PieceCounts {
            waiting: count(Place::Home),
            done: count(Place::Goal),
            progress: (self.progress(state, seat) * 100 / (whole_way * places.len() as u32)) as u8,
            phase: None,
        }
    }

    fn choice(&self, state: &State, legal: Move, wording: Wording) -> Choice {
        let (own, (_, events)) = (state.colour_in_play(), try_out(self, state, legal));
        let captures = events.iter().any(|event| Self::victim(event).is_some());
        let effects = self.effects(state, legal, wording);
        let has_choice_of_dice =
            state.bonus().is_none() && state.dice().min() != state.dice().max();
        let die = (has_choice_of_dice && matches!(legal.spent(), Spent::Number(_)))
            .then(|| legal.spent().to_string());
        let (from, to) = (legal.from().to_string(), legal.to().to_string());
        let text = wording.say(&way(&from, &to, die).with_effects(effects));
        let furthest = turning_point(&events).unwrap_or(legal.to());
        let path = path(self, own, [legal.from(), furthest, legal.to()]);
        Choice {
            action: legal.to_string(),
            colour: colour(own),
            from,
            to,
            spent: legal.spent().to_string(),
            path,
            captures,
            text,
        }
    }

    fn effects(&self, state: &State, legal: Move, wording: Wording) -> Vec<Message> {
        let (after, events) = try_out(self, state, legal);
        let mut effects = route_effects(self, legal.to(), turning_point(&events));
        if events.iter().filter(|event| matches!(event, Event::Moved { .. })).count() > 1 {
            effects.push(message!("effect-two-pieces"));
        }
        let victims: Vec<Message> = events
            .iter()
            .filter_map(Self::victim)
            .map(|(owner, _)| wording.piece(colour(owner)))
            .collect();
        if !victims.is_empty() {
            effects.push(message!("effect-captures", pieces = crate::Arg::all(victims)));
        }
        if self.is_barrier(&after, state.colour_in_play(), legal.to()) {
            effects.push(message!("effect-barrier"));
        }
        effects
    }

    fn parts(legal: Move) -> [String; 3] {
        [legal.spent().to_string(), legal.from().to_string(), legal.to().to_string()]
    }

    fn stuck(&self, state: &State, wording: Wording) -> Vec<Stuck> {
        let stuck = |blocked: Blocked| {
            wording.stuck(
                colour(blocked.colour),
                blocked.from.to_string(),
                blocked.with,
                why(self, blocked.hindrance),
            )
        };
        self.blocked(state).into_iter().map(stuck).collect()
    }

    fn lines(&self, events: &[Event], wording: Wording) -> Vec<Line> {
        // A piece at home explains a lapse only when there is nothing else to say.
        let waits = |blocked: &Blocked| {
            matches!(blocked.hindrance, Hindrance::NeedsRoll { .. } | Hindrance::NotInPlay)
        };
        let only_waiting =
            events.iter().all(|event| !matches!(event, Event::Blocked(blocked) if !waits(blocked)));
        let (mut lines, mut reasons, mut mover) = (Vec::new(), Vec::new(), None);
        for event in events {
            match *event {
                Event::Blocked(blocked) if only_waiting || !waits(&blocked) => {
                    reasons.push(why(self, blocked.hindrance))
                }
                Event::DiceLapsed { player, dice, .. } => {
                    let phrase =
                        message!("cannot-play", dice = faces(dice), count = dice.dice().len());
                    lines.push(wording.lapsed(colour(player), phrase, &mut reasons));
                }
                Event::BonusLapsed { player, count, .. } => lines.push(wording.lapsed(
                    colour(player),
                    message!("cannot-count", count = count),
                    &mut reasons,
                )),
                Event::Moved { player, .. } => {
                    let mut moved = line(self, *event, wording);
                    // Only a first entry moves two pieces in one action.
                    if let (Some(second), Some(_)) = (&mut moved, mover.replace(player)) {
                        let sentence = message!("entered-second");
                        *second = wording.notable(&sentence, &second.concerns, second.cue.take());
                    }
                    lines.extend(moved);
                }
                // Who rolled did it, also with the partner's piece.
                Event::Captured { by, colour: owner, place, .. } => {
                    let colours = [colour(mover.unwrap_or(by)), colour(owner)];
                    lines.push(wording.captured(
                        "captured",
                        colours,
                        [place, Place::Home].map(|at| at.to_string()),
                    ));
                }
                other => lines.extend(line(self, other, wording)),
            }
        }
        lines
    }

    fn turn_of(&self, state: &State, seat: Seat) -> Option<State> {
        let mut position = self.position(state);
        (position.turn, position.contest, position.mid_turn) = (seat.into(), None, None);
        self.restore(&position).ok()
    }

    fn victim(event: &Event) -> Option<(Seat, String)> {
        if let Event::Captured { colour, place, .. } = *event {
            Some((colour.into(), place.to_string()))
        } else {
            None
        }
    }
}

/// The line for an event that needs no other to be understood.
fn line(game: &Parchis, event: Event, wording: Wording) -> Option<Line> {
    let about = |player, message| wording.about(colour(player), message);
    let notable = |player, message| Line { notable: true, ..about(player, message) };
    Some(match event {
        Event::RolledToBegin { player, dice, .. } => {
            wording.rolled(colour(player), dice, "rolled-to-begin")
        }
        Event::Tied { best, .. } => wording.announce(&message!("tied", best = best)),
        Event::Begins { player, .. } => wording.announce_about(colour(player), message!("begins")),
        Event::Turn { player, .. } => wording.turn(colour(player)),
        Event::Rolled { player, dice, .. } => wording.rolled(colour(player), dice, "rolled"),
        Event::Moved { player, colour: own, from, to, turned_at, .. } => {
            let phrase = match (from, player == own) {
                (Place::Home, true) => message!("entered"),
                (_, true) => message!("moved"),
                (_, false) => message!("moved-for-partner", piece = wording.piece(colour(own))),
            };
            let effects =
                if from == Place::Home { Vec::new() } else { route_effects(game, to, turned_at) };
            wording.moved(
                [colour(player), colour(own)],
                phrase,
                effects,
                path(game, own, [from, turned_at.unwrap_or(to), to]),
            )
        }
        Event::BonusEarned { player, bonus, .. } => Line {
            cue: Some(Cue::Bonus { colour: colour(player), count: bonus.count }),
            ..about(player, message!("counts", count = bonus.count))
        },
        Event::RollsAgain { player, .. } => about(player, message!("rolls-again")),
        Event::Penalty { player, taken: None, .. } => {
            notable(player, message!("penalty-spared", dice = game.options().dice))
        }
        Event::Penalty { player, colour: own, taken: Some(at), .. } => {
            let cue = Some(Cue::SentBack {
                colour: colour(own),
                from: at.to_string(),
                to: Place::Home.to_string(),
            });
            let sentence = message!(
                "penalty",
                who = wording.who(colour(player)),
                dice = game.options().dice,
                on = place("on-place", at)
            );
            wording.notable(&sentence, &[colour(player), colour(own)], cue)
        }
        Event::WillMissTurn { player, .. } => about(player, message!("will-miss-turn")),
        Event::MissedTurn { player, .. } => notable(player, message!("missed-turn")),
        Event::DrillBegan { colour: own, .. } => {
            let path = [Place::Home, Place::Drill(4)].map(|at| at.to_string()).to_vec();
            Line {
                cue: Some(Cue::Move { colour: colour(own), path }),
                ..notable(own, message!("drill-began"))
            }
        }
        Event::PlaysForPartner { player, partner, .. } => wording.announce_about(
            colour(player),
            message!("plays-for-partner", whom = wording.who(colour(partner))),
        ),
        Event::Finished { player, partner, place, .. } => {
            let mut side: Vec<Colour> = partner.into_iter().chain([player]).map(colour).collect();
            side.sort();
            wording.finished(&side, place)
        }
        Event::Paid { from, to, chips, reason, .. } => {
            let reason = match reason {
                Debt::Capture => "capture",
                Debt::Lead => "lead",
                Debt::Fine => "fine",
                _ => "win",
            };
            wording.paid([colour(from), colour(to)], chips, reason)
        }
        _ => return None,
    })
}

/// Where a move's piece bounced, if it did.
fn turning_point(events: &[Event]) -> Option<Place> {
    events.iter().find_map(|event| {
        if let Event::Moved { turned_at, .. } = event { *turned_at } else { None }
    })
}

fn route_effects(game: &Parchis, to: Place, turned_at: Option<Place>) -> Vec<Message> {
    let bounce = turned_at.map(|at| message!("effect-bounces", on = place("on-place", at)));
    bounce.into_iter().chain(game.board().is_safe(to).then(|| message!("effect-safe"))).collect()
}

/// Every place from the first to the furthest and back to the last. Off the route a piece goes in
/// one hop.
fn path(
    game: &Parchis,
    own: parchis_core::Colour,
    [from, furthest, to]: [Place; 3],
) -> Vec<String> {
    let route: Vec<Place> = game.board().route(own).collect();
    let places = match [from, furthest, to].map(|at| route.iter().position(|other| *other == at)) {
        [Some(from), Some(furthest), Some(to)] => {
            (from..=furthest).chain((to..furthest).rev()).map(|index| route[index]).collect()
        }
        _ => vec![from, to],
    };
    places.iter().map(Place::to_string).collect()
}

fn why(game: &Parchis, hindrance: Hindrance) -> Message {
    let at = |id, at: Place| message!(id, on = place("on-place", at));
    match hindrance {
        Hindrance::Barrier { place } => at("why-barrier", place),
        Hindrance::Full { place } => at("why-full", place),
        Hindrance::ExactGate { place } => at("why-exact-gate", place),
        Hindrance::MayNotFollow { place } => at("why-may-not-follow", place),
        Hindrance::PastGoal => message!("why-past-goal"),
        Hindrance::BehindStart => message!("why-behind-start"),
        Hindrance::EndsWhereItBegan => message!("why-ends-where-it-began"),
        Hindrance::NeedsRoll { roll } => message!("why-needs-roll", roll = roll),
        Hindrance::NotInPlay => message!("why-not-in-play"),
        Hindrance::Drilling => message!("why-drilling"),
        Hindrance::MustOpen => message!("why-must-open", dice = game.options().dice),
        Hindrance::MustEnter => message!("why-must-enter"),
        _ => message!("why-rules"),
    }
}
