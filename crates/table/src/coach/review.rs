//! The coach after a game: it tells luck from skill, and finds each player's worst moves.

use std::collections::BTreeMap;

use cubilete_core::Seat;

use super::reasons::{Comparison, Difference, Fact};
use crate::play::catalogue::colour_of;
use crate::play::in_progress::{InProgress, with_game};
use crate::{Catalogued, Colour, Grade, Level, MistakeKind, Performance, Table};

/// How many of a person's worst moves are explained, and how many of a bot's.
const MOST_MISTAKES: [usize; 2] = [8, 3];

/// What the evaluator found in a game. It holds no words, so one serves every language.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub(super) players: Vec<Findings>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Findings {
    pub colour: Colour,
    pub is_person: bool,
    pub chances: Vec<f32>,
    pub luck: f32,
    pub performance: Performance,
    pub best_moves: usize,
    /// How many moves had each [`Grade`].
    pub graded: [usize; 3],
    pub worst: Vec<Slip>,
    /// How many of the seat's choices a stand-in made. They are left out of all the above.
    pub stand_in_decisions: usize,
    pub stand_in_lost: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Slip {
    pub action: usize,
    pub played: String,
    pub best: String,
    pub loss: f32,
    pub grade: Grade,
    pub difference: Difference,
}

/// One seat's part of the bot's review, whichever game it is.
struct Reviewed {
    colour: Colour,
    chances: Vec<f32>,
    luck: f32,
    faces: [u32; 6],
    decisions: Vec<Decision>,
}

struct Decision {
    action: usize,
    played: String,
    best: String,
    loss: f32,
}

impl<G: Catalogued> InProgress<G> {
    fn reviewed(&self) -> Vec<Reviewed> {
        let actions: Vec<_> = self.actions.since(0).collect();
        let review = cubilete_bot::review(&self.bot(Level::Master), self.state_at(0), &actions)
            .expect("a table's own actions are legal");
        let of_seat = |seat: Seat| Reviewed {
            colour: colour_of::<G>(seat),
            chances: review.chances.iter().map(|chances| chances[seat.index()]).collect(),
            luck: review.luck[seat.index()],
            faces: review.faces[seat.index()],
            decisions: Vec::from_iter(review.decisions.iter().filter(|it| it.seat == seat).map(
                |it| Decision {
                    action: it.action,
                    played: it.played.to_string(),
                    best: it.best.to_string(),
                    loss: it.best_win - it.played_win,
                },
            )),
        };
        self.game.standings(&self.state).players().iter().map(of_seat).collect()
    }
}

/// Makes two players' luck and losses add up to the change in their chances.
///
/// The network changes its mind a little from each roll to the next. No choice causes that, so it
/// is counted as luck, half for each.
fn balance(one: &mut Reviewed, other: &mut Reviewed) {
    let net = |it: &Reviewed| it.luck - it.decisions.iter().map(|it| it.loss).sum::<f32>();
    let change = one.chances[one.chances.len() - 1] - one.chances[0];
    let unexplained = change - (net(one) - net(other));
    one.luck += unexplained / 2.0;
    other.luck -= unexplained / 2.0;
}

impl Table {
    /// Goes through the game, finished or not, as `master`. The work grows with the game's length.
    pub fn review(&self) -> Review {
        let mut seats = with_game!(&self.game, game => game.reviewed());
        if let [one, other] = &mut seats[..] {
            balance(one, other);
        }
        Review { players: seats.into_iter().map(|seat| self.findings(seat)).collect() }
    }

    fn findings(&self, seat: Reviewed) -> Findings {
        let Reviewed { colour, chances, luck, faces, decisions } = seat;
        let is_person = self.setup.is_person(colour);
        let (of_stand_in, mut decisions): (Vec<_>, Vec<_>) =
            decisions.into_iter().partition(|it| self.was_stand_in(it.action));
        decisions.sort_by(|one, other| other.loss.total_cmp(&one.loss));
        let worst: Vec<Slip> = decisions
            .iter()
            .take(MOST_MISTAKES[usize::from(!is_person)])
            .filter_map(|decision| self.slip(decision))
            .collect();
        let mut kinds = BTreeMap::new();
        worst.iter().for_each(|slip| *kinds.entry(slip.kind()).or_default() += slip.loss);
        let count = |grade| decisions.iter().filter(|it| Grade::of(it.loss) == Some(grade)).count();
        Findings {
            colour,
            is_person,
            chances: chances.into_iter().map(|chance| (chance * 1e3).round() / 1e3).collect(),
            luck,
            performance: Performance {
                lost: decisions.iter().fold(0.0, |lost, it| lost + it.loss),
                decisions: decisions.len() as u32,
                faces,
                kinds,
                ..Performance::of_result(self, colour)
            },
            best_moves: decisions.iter().filter(|it| it.played == it.best).count(),
            graded: [Grade::Inaccuracy, Grade::Mistake, Grade::Blunder].map(count),
            worst,
            stand_in_decisions: of_stand_in.len(),
            stand_in_lost: of_stand_in.iter().map(|it| it.loss).sum(),
        }
    }

    fn slip(&self, Decision { action, played, best, loss }: &Decision) -> Option<Slip> {
        let (grade, then) = (Grade::of(*loss)?, self.at(*action));
        let difference =
            Comparison::new(&then, &then.rank(Level::Master, 0))?.difference(best, played);
        let (played, best) = (played.clone(), best.clone());
        Some(Slip { action: *action, played, best, loss: *loss, grade, difference })
    }
}

impl Slip {
    pub fn kind(&self) -> MistakeKind {
        self.difference.facts.first().map_or(MistakeKind::Other, Fact::kind)
    }
}

impl Review {
    /// What the game adds to each player's [`Progress`](crate::Progress), in order of play.
    pub fn performances(&self) -> Vec<Performance> {
        self.players.iter().map(|player| player.performance.clone()).collect()
    }
}
