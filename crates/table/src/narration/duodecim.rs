//! Duodecim scripta in words and shapes.

use cubilete_bot::Playable;
use cubilete_core::{Configurable, Notation, Seat, Seats};
use duodecim_core::{Blocked, Duodecim, Event, Hindrance, Move, Phase, Place, ROWS, State};

use super::wording::{faces, way};
use super::{Narrated, PieceCounts, Wording, place};
use crate::play::catalogue::colour_of;
use crate::{Choice, Colour, Hand, Line, Message, Motto, Shape, Stack, Stuck, message};

/// The furthest that two dice go.
const TWO_DICE: usize = 12;

fn colour(seat: impl Into<Seat>) -> Colour {
    colour_of::<Duodecim>(seat)
}

fn mover(state: &State) -> duodecim_core::Colour {
    if state.is_handed_over() { state.roller().opponent() } else { state.roller() }
}

fn is_square(at: Place) -> bool {
    matches!(at, Place::Square(_))
}

impl Narrated for Duodecim {
    fn shape(&self, motto: Motto) -> Shape {
        let letters = motto
            .letters()
            .chunks(ROWS[0].len())
            .map(|row| row.iter().map(char::to_string).collect());
        Shape::Duodecim { rows: ROWS.map(Vec::from).to_vec(), letters: letters.collect() }
    }

    fn tour(&self, motto: Motto, _: Seats) -> Vec<Message> {
        let sense = motto.sense().map(|sense| message!("duodecim-tour-sense", sense = sense));
        [message!("duodecim-tour", motto = motto.to_string())].into_iter().chain(sense).collect()
    }

    fn route(&self, _: Seat) -> Vec<String> {
        path(Place::Reserve, Place::Off)
    }

    fn is_moot(&self, option: &str) -> bool {
        // The section's opening sentence gives the number of pieces.
        option == "pieces" || option == "stake_win" && self.options().stake_win == 0
    }

    fn stacks(&self, state: &State) -> Vec<Stack> {
        let stack = |own, at| {
            let count = state.count(own, at);
            (count > 0).then(|| Stack {
                colour: colour(own),
                place: at.to_string(),
                count,
                blocks: count > 1 && is_square(at),
            })
        };
        duodecim_core::Colour::ALL
            .into_iter()
            .flat_map(|own| Place::all().filter_map(move |at| stack(own, at)))
            .collect()
    }

    fn hand(&self, state: &State) -> Hand {
        Hand {
            dice: state.dice().map(u8::from).collect(),
            handed_over: state.is_handed_over(),
            ..Hand::default()
        }
    }

    fn piece_counts(&self, state: &State, seat: Seat) -> PieceCounts {
        let own = seat.into();
        let whole = (state.counts(own).len() as u32 - 1) * u32::from(self.options().pieces);
        PieceCounts {
            waiting: state.count(own, Place::Reserve),
            done: state.count(own, Place::Off),
            progress: (self.progress(state, seat) * 100 / whole) as u8,
            phase: Some(message!("phase", phase = phase_name(state.phase(own)))),
        }
    }

    fn choice(&self, state: &State, legal: Move, wording: Wording) -> Choice {
        let own = mover(state);
        let captures = is_square(legal.to()) && state.count(own.opponent(), legal.to()) > 0;
        let [spent, from, to] = Self::parts(legal);
        let die = (state.dice().min() != state.dice().max()).then(|| spent.clone());
        let text =
            wording.say(&way(&from, &to, die).with_effects(self.effects(state, legal, wording)));
        Choice {
            action: legal.to_string(),
            colour: colour(own),
            from,
            to,
            spent,
            path: path(legal.from(), legal.to()),
            captures,
            text,
        }
    }

    fn effects(&self, state: &State, legal: Move, _: Wording) -> Vec<Message> {
        let own = mover(state);
        match state.count(own, legal.to()) {
            _ if !is_square(legal.to()) => Vec::new(),
            _ if state.count(own.opponent(), legal.to()) > 0 => vec![message!("effect-hits")],
            0 => vec![message!("effect-alone")],
            _ => vec![message!("effect-safe")],
        }
    }

    fn parts(legal: Move) -> [String; 3] {
        [legal.spent().to_string(), legal.from().to_string(), legal.to().to_string()]
    }

    fn stuck(&self, state: &State, wording: Wording) -> Vec<Stuck> {
        let stuck = |blocked: Blocked| {
            let (colour, from) = (colour(blocked.colour), blocked.from.to_string());
            let why = why(blocked.hindrance);
            if blocked.hindrance != Hindrance::ReserveFirst {
                return wording.stuck(colour, from, blocked.with, why);
            }
            // Every piece has the same sentence, so that a list can give it once.
            let text = message!("because", phrase = message!("stuck-on-board"), why = why);
            Stuck { colour, from, with: None, text: wording.say(&text) }
        };
        self.blocked(state).into_iter().map(stuck).collect()
    }

    fn lines(&self, events: &[Event], wording: Wording) -> Vec<Line> {
        let (mut lines, mut reasons) = (Vec::new(), Vec::new());
        let cannot_play =
            |dice| message!("cannot-play", dice = faces(dice), count = dice.dice().len());
        for event in events {
            match *event {
                Event::Turn { player, .. } => lines.push(wording.turn(colour(player))),
                Event::RolledToBegin { player, dice, .. } => {
                    lines.push(wording.rolled(colour(player), dice, "rolled-to-begin"))
                }
                Event::Tied { best, .. } => {
                    lines.push(wording.announce(&message!("tied", best = best)))
                }
                Event::Begins { player, .. } => {
                    lines.push(wording.announce_about(colour(player), message!("begins")))
                }
                Event::Rolled { player, dice, .. } => {
                    lines.push(wording.rolled(colour(player), dice, "rolled"))
                }
                Event::Moved { player, from, to, .. } => {
                    let phrase = match (from, to) {
                        (Place::Reserve, _) => message!("entered-from-reserve"),
                        (_, Place::Off) => message!("bore-off"),
                        _ => message!("moved"),
                    };
                    lines.push(wording.moved(
                        [colour(player); 2],
                        phrase,
                        Vec::new(),
                        path(from, to),
                    ));
                }
                Event::Hit { by, colour: owner, place, .. } => {
                    lines.push(wording.captured(
                        "hit",
                        [colour(by), colour(owner)],
                        [place, Place::Reserve].map(|at| at.to_string()),
                    ));
                }
                Event::PhaseChanged { player, phase, .. } => {
                    lines.push(wording.about(
                        colour(player),
                        message!("phase-changed", phase = phase_name(phase)),
                    ))
                }
                Event::Blocked(blocked) if blocked.hindrance != Hindrance::ReserveFirst => {
                    reasons.push(why(blocked.hindrance))
                }
                Event::HandedOver { player, to, dice, .. } => {
                    lines.push(wording.lapsed(colour(player), cannot_play(dice), &mut reasons));
                    lines.push(Line {
                        notable: true,
                        ..wording.about(
                            colour(to),
                            message!("handed-over", dice = faces(dice), count = dice.dice().len()),
                        )
                    });
                }
                Event::DiceLapsed { player, dice, .. } => {
                    lines.push(wording.lapsed(colour(player), cannot_play(dice), &mut reasons))
                }
                Event::Finished { player, .. } => {
                    lines.push(wording.finished(&[colour(player)], 1))
                }
                Event::Paid { from, to, chips, .. } => {
                    lines.push(wording.paid([colour(from), colour(to)], chips, "win"))
                }
                _ => {}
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
        if let Event::Hit { colour, place, .. } = *event {
            Some((colour.into(), place.to_string()))
        } else {
            None
        }
    }

    fn may_lead_to_capture(&self, state: &State, last: Option<Move>, next: Move) -> bool {
        // Once the reserve is in, no piece's move helps another to hit.
        let is_one_piece =
            last.is_none_or(|last| last.from() == Place::Reserve || last.to() == next.from());
        let rival = state.counts(mover(state).opponent());
        let landing = usize::from(next.to().progress().unwrap_or(0));
        let in_reach = rival[..rival.len() - 1].iter().skip(landing).take(TWO_DICE + 1);
        next.from() == Place::Reserve || is_one_piece && in_reach.copied().any(|count| count == 1)
    }
}

fn path(from: Place, to: Place) -> Vec<String> {
    Place::all().filter(|at| (from..=to).contains(at)).map(|at| at.to_string()).collect()
}

fn phase_name(phase: Phase) -> &'static str {
    match phase {
        Phase::Entering => "entering",
        Phase::Moving => "moving",
        Phase::BearingOff => "bearing-off",
    }
}

fn why(hindrance: Hindrance) -> Message {
    match hindrance {
        Hindrance::Held { place: at } => message!("why-held", on = place("on-place", at)),
        Hindrance::ReserveFirst => message!("why-reserve-first"),
        Hindrance::NotYetBearingOff => message!("why-not-yet-bearing-off"),
        Hindrance::BearOffOnly => message!("why-bear-off-only"),
        _ => message!("why-rules"),
    }
}
