//! The coach after a game: the graph of chances, luck against skill, the worst moves, and the dice
//! counted.

use cubilete_core::Seat;
use serde::Serialize;

use crate::coach::hints::percent;
use crate::play::catalogue::colour_of;
use crate::play::in_progress::{InProgress, with_game};
use crate::{Arg, Catalogued, Colour, Lang, Level, Message, Table, View, message, say};

/// A loss smaller than this is within the evaluator's own error.
const LEAST_MISTAKE: f32 = 0.01;
const MOST_MISTAKES_EACH: usize = 3;
/// The graph's text form gives the chances at this many even steps.
const TOLD_STEPS: usize = 5;
/// Fair dice exceed this chi-squared, with five degrees of freedom, once in a hundred games.
const RARE_CHI_SQUARED: f32 = 15.086;
/// With fewer dice than this, five of each face, the test above does not apply.
const FEWEST_DICE_TO_JUDGE: u32 = 30;

/// What the evaluator found in a game. It holds no words, so one serves every language.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    players: Vec<Findings>,
}

#[derive(Clone, Debug, PartialEq)]
struct Findings {
    colour: Colour,
    chances: Vec<f32>,
    luck: f32,
    lost: f32,
    faces: [u32; 6],
    decisions: usize,
    best_moves: usize,
    /// How many of the seat's choices a stand-in made. They are left out of all the above.
    stand_in_decisions: usize,
    worst: Vec<Slip>,
}

#[derive(Clone, Debug, PartialEq)]
struct Slip {
    action: usize,
    played: String,
    best: String,
    loss: f32,
}

/// A review in one language.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[non_exhaustive]
pub struct Report {
    /// Each side's chance to win, through the game.
    pub graph: Vec<Series>,
    /// The graph in sentences.
    pub graph_text: Vec<String>,
    /// Each player's luck, skill and dice.
    pub players: Vec<PlayerReport>,
    /// Each player's worst moves, the worst of all first.
    pub mistakes: Vec<Mistake>,
}

/// One side's line in the graph.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[non_exhaustive]
pub struct Series {
    /// The side.
    pub colours: Vec<Colour>,
    /// Its players' names.
    pub label: String,
    /// Its chance before the first action, and after each.
    pub chances: Vec<f32>,
}

/// One player's game.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[non_exhaustive]
pub struct PlayerReport {
    /// The seat.
    pub colour: Colour,
    /// The player's name.
    pub label: String,
    /// The chance to win that the player's own rolls gave, or took, beyond an average roll; 1 is a
    /// whole game.
    pub luck: f32,
    /// The chance to win that the player's moves gave away.
    pub lost: f32,
    /// How often each face fell, from 1 to 6.
    pub faces: [u32; 6],
    /// How often each face is expected to.
    pub expected: f32,
    /// All that in sentences.
    pub sentences: Vec<String>,
}

/// A move, beside a better one.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[non_exhaustive]
pub struct Mistake {
    /// The move's index among the actions; the table at that many actions shows the choice.
    pub action: usize,
    /// Who made it.
    pub colour: Colour,
    /// The move, in notation.
    pub played: String,
    /// The better move, in notation.
    pub best: String,
    /// The chance to win that it gave away.
    pub loss: f32,
    /// All that in a sentence.
    pub text: String,
}

impl<G: Catalogued> InProgress<G> {
    fn findings(&self, table: &Table) -> Review {
        let actions: Vec<_> = self.actions.since(0).collect();
        let review = cubilete_bot::review(&self.bot(Level::Master), self.state_at(0), &actions)
            .expect("a table's own actions are legal");
        let findings = |seat: Seat| {
            let of_seat = review.decisions.iter().filter(|decision| decision.seat == seat);
            let decisions = of_seat.clone().filter(|it| !table.was_stand_in(it.action));
            let of_stand_in = of_seat.filter(|it| table.was_stand_in(it.action));
            let mut worst: Vec<Slip> = decisions
                .clone()
                .map(|it| Slip {
                    action: it.action,
                    played: it.played.to_string(),
                    best: it.best.to_string(),
                    loss: it.best_win - it.played_win,
                })
                .filter(|slip| slip.loss >= LEAST_MISTAKE)
                .collect();
            worst.sort_by(|one, other| other.loss.total_cmp(&one.loss));
            worst.truncate(MOST_MISTAKES_EACH);
            Findings {
                colour: colour_of::<G>(seat),
                chances: review
                    .chances
                    .iter()
                    .map(|chances| (chances[seat.index()] * 1e3).round() / 1e3)
                    .collect(),
                luck: review.luck[seat.index()],
                lost: decisions.clone().fold(0.0, |lost, it| lost + (it.best_win - it.played_win)),
                stand_in_decisions: of_stand_in.count(),
                faces: review.faces[seat.index()],
                decisions: decisions.clone().count(),
                best_moves: decisions.filter(|it| it.played == it.best).count(),
                worst,
            }
        };
        Review {
            players: self.game.standings(&self.state).players().iter().map(findings).collect(),
        }
    }
}

impl Table {
    /// Goes through the game, finished or not, as `master`. The work grows with the game's length.
    pub fn review(&self) -> Review {
        with_game!(&self.game, game => game.findings(self))
    }
}

impl Review {
    /// The review in words. `table` is the one that was reviewed.
    pub fn report(&self, table: &Table, lang: Lang) -> Report {
        let view = table.view(lang);
        let graph: Vec<Series> =
            self.players.iter().filter_map(|findings| findings.series(&view, lang)).collect();
        let mut mistakes: Vec<Mistake> = self
            .players
            .iter()
            .flat_map(|it| it.worst.iter().filter_map(|slip| slip.in_words(table, it.colour, lang)))
            .collect();
        mistakes.sort_by(|one, other| other.loss.total_cmp(&one.loss));
        Report {
            graph_text: graph_text(&graph, table, lang),
            graph,
            players: self.players.iter().map(|findings| findings.report(&view, lang)).collect(),
            mistakes,
        }
    }
}

impl Report {
    /// The whole report as text, a sentence each.
    pub fn sentences(&self) -> Vec<String> {
        let players = self.players.iter().flat_map(|player| &player.sentences);
        self.graph_text
            .iter()
            .chain(players)
            .chain(self.mistakes.iter().map(|mistake| &mistake.text))
            .cloned()
            .collect()
    }
}

impl Findings {
    /// `None` for the second of two partners, who share a line.
    fn series(&self, view: &View, lang: Lang) -> Option<Series> {
        let partner = view.player(self.colour)?.partner;
        let colours: Vec<Colour> = [self.colour].into_iter().chain(partner).collect();
        let label = lang.say_arg(&Arg::all(colours.iter().map(|&colour| view.label(colour))));
        colours.is_sorted().then(|| Series { colours, label, chances: self.chances.clone() })
    }

    fn report(&self, view: &View, lang: Lang) -> PlayerReport {
        let (who, dice) = (view.label(self.colour), self.faces.iter().sum::<u32>());
        let expected = dice as f32 / 6.0;
        let chi_squared: f32 =
            self.faces.iter().map(|&count| (count as f32 - expected).powi(2) / expected).sum();
        let verdict = if dice < FEWEST_DICE_TO_JUDGE {
            "few"
        } else if chi_squared > RARE_CHI_SQUARED {
            "rare"
        } else {
            "usual"
        };
        let luck = percent(self.luck);
        let mut sentences = vec![
            say!(lang, "review-luck", who = who, points = luck.abs(), sign = luck.signum()),
            say!(
                lang,
                if self.decisions == 0 { "review-no-choice" } else { "review-skill" },
                who = who,
                points = percent(self.lost),
                best = self.best_moves,
                decisions = self.decisions
            ),
            say!(
                lang,
                "review-dice",
                who = who,
                faces = Arg::all(self.faces),
                expected = expected.round() as u32,
                verdict = verdict
            ),
        ];
        if self.stand_in_decisions > 0 {
            sentences.insert(
                2,
                say!(lang, "review-stand-in", who = who, count = self.stand_in_decisions),
            );
        }
        PlayerReport {
            colour: self.colour,
            label: who.to_owned(),
            luck: self.luck,
            lost: self.lost,
            faces: self.faces,
            expected,
            sentences,
        }
    }
}

impl Slip {
    fn in_words(&self, table: &Table, colour: Colour, lang: Lang) -> Option<Mistake> {
        let then = table.at(self.action);
        let view = then.view(lang);
        let text_of = |action: &str| {
            view.choices.iter().find(|choice| choice.action == action).map(|choice| &choice.text)
        };
        let text = say!(
            lang,
            "review-mistake",
            action = self.action + 1,
            who = view.label(colour),
            played = text_of(&self.played)?,
            best = text_of(&self.best)?,
            reason = then.reason(&self.best),
            points = percent(self.loss),
        );
        Some(Mistake {
            action: self.action,
            colour,
            played: self.played.clone(),
            best: self.best.clone(),
            loss: self.loss,
            text,
        })
    }
}

fn graph_text(graph: &[Series], table: &Table, lang: Lang) -> Vec<String> {
    let actions = graph.first().map_or(0, |series| series.chances.len().saturating_sub(1));
    let mut steps: Vec<usize> = (0..=TOLD_STEPS).map(|step| actions * step / TOLD_STEPS).collect();
    steps.dedup();
    let chances = |at: usize| {
        Arg::all(graph.iter().map(|series| {
            message!("review-chance", who = &series.label, win = percent(series.chances[at]))
        }))
    };
    let points = steps
        .into_iter()
        .map(|at| message!("review-point", action = at, actions = actions, chances = chances(at)));
    points.chain(turning_point(graph, table, lang)).map(|message| lang.say(&message)).collect()
}

/// The one action that raised a side's chance the most.
fn turning_point(graph: &[Series], table: &Table, lang: Lang) -> Option<Message> {
    let steps = graph.iter().flat_map(|series| {
        series
            .chances
            .windows(2)
            .enumerate()
            .map(move |(action, pair)| (series, action, pair[0], pair[1]))
    });
    let (series, action, before, after) =
        steps.max_by(|one, other| (one.3 - one.2).total_cmp(&(other.3 - other.2)))?;
    let what = table.lines(action, lang).into_iter().next()?.text;
    Some(message!(
        "review-turning-point",
        action = action + 1,
        what = what,
        who = &series.label,
        before = percent(before),
        after = percent(after)
    ))
}
