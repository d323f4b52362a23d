//! A review in words: the worst moves, each player's luck, skill and dice, and the graph of chances.

use serde::Serialize;

use super::figures::{decimal, expected, fine_percent, percent, with_dice};
use super::grades::{error_rate, rating};
use super::review::{Findings, Slip};
use crate::narration::way_of;
use crate::{
    Arg, Colour, Grade, Lang, Message, MistakeKind, Performance, Review, Table, View, message, say,
};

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
    /// Each player's worst moves: people's before bots', and the worst first.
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
    /// That chance for each choice, in thousandths. None if there was no choice.
    pub error_rate: Option<f32>,
    /// The word for that rate.
    pub rating: Option<String>,
    /// What this game adds to the player's [`Progress`](crate::Progress).
    pub performance: Performance,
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
    /// How bad that is.
    pub grade: Grade,
    /// What it overlooked.
    pub kind: MistakeKind,
    /// The code of the position in which it was made.
    pub position: String,
    /// Whether it is the reader's: any person's, unless the report is for one player.
    pub is_own: bool,
    /// All that in a sentence.
    pub text: String,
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
            .flat_map(|it| it.worst.iter().filter_map(|slip| slip.in_words(table, it, lang)))
            .collect();
        mistakes.sort_by(|one, other| {
            other.is_own.cmp(&one.is_own).then(other.loss.total_cmp(&one.loss))
        });
        Report {
            graph_text: graph_text(&graph, table, lang)
                .into_iter()
                .chain(self.sum(&view, lang))
                .collect(),
            graph,
            players: self.players.iter().map(|findings| findings.report(&view, lang)).collect(),
            mistakes,
        }
    }

    /// Between two players: how luck and losses lead from the first chance to the last.
    fn sum(&self, view: &View, lang: Lang) -> Option<String> {
        let [one, other] = &self.players[..] else { return None };
        let [before, after] = [one.chances.first()?, one.chances.last()?].map(|&it| percent(it));
        let [own, theirs] = [one, other].map(|it| percent(it.performance.lost + it.stand_in_lost));
        // Worked out from the rounded figures, so that a reader's own sum comes out.
        let luck = after - before + own - theirs;
        Some(say!(
            lang,
            "review-sum",
            who = view.label(one.colour),
            other = view.label(other.colour),
            before = before,
            after = after,
            luck = luck.abs(),
            sign = if luck < 0 { "minus" } else { "plus" },
            own = own,
            theirs = theirs
        ))
    }
}

impl Report {
    /// The whole report as text, a sentence each, with the reader's own mistakes first.
    pub fn sentences(&self) -> Vec<String> {
        let mistakes = |is_own: bool| {
            self.mistakes.iter().filter(move |it| it.is_own == is_own).map(|it| &it.text)
        };
        let players = self.players.iter().flat_map(|player| &player.sentences);
        mistakes(true)
            .chain(players)
            .chain(&self.graph_text)
            .chain(mistakes(false))
            .cloned()
            .collect()
    }

    /// The report for someone who played these colours: their mistakes come first, and are the ones
    /// to try again. With none, it stays as it is.
    #[must_use]
    pub fn for_player(mut self, mine: &[Colour]) -> Report {
        for mistake in self.mistakes.iter_mut().filter(|_| !mine.is_empty()) {
            mistake.is_own = mine.contains(&mistake.colour);
        }
        self.mistakes.sort_by_key(|mistake| !mistake.is_own);
        self
    }

    /// The codes of the positions in which the reader went wrong, the worst first.
    pub fn to_retry(&self) -> Vec<String> {
        self.mistakes.iter().filter(|it| it.is_own).map(|it| it.position.clone()).collect()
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
        let Performance { lost, decisions, faces, .. } = self.performance;
        let (who, luck) = (view.label(self.colour), percent(self.luck));
        let error_rate = error_rate(lost, decisions);
        let word = error_rate.map(|_| rating(&[&self.performance]));
        let [inaccuracies, mistakes, blunders] = self.graded;
        let sentences = [
            Some(message!("review-luck", points = luck.abs(), sign = luck.signum())),
            Some(message!(
                if decisions == 0 { "review-no-choice" } else { "review-skill" },
                points = percent(lost),
                best = self.best_moves,
                decisions = decisions
            )),
            (self.stand_in_decisions > 0)
                .then(|| message!("review-stand-in", count = self.stand_in_decisions)),
            error_rate.zip(word.clone()).map(|(rate, word)| {
                message!(
                    "review-error-rate",
                    rate = decimal(rate),
                    rating = word,
                    blunders = blunders,
                    mistakes = mistakes,
                    inaccuracies = inaccuracies
                )
            }),
            Some(with_dice(message!("review-dice"), faces)),
        ];
        PlayerReport {
            colour: self.colour,
            label: who.to_owned(),
            luck: self.luck,
            lost,
            error_rate,
            rating: word.map(|word| lang.say(&word)),
            performance: self.performance.clone(),
            faces,
            expected: expected(faces),
            sentences: sentences
                .into_iter()
                .flatten()
                .map(|it| lang.say(&it.with("who", who)))
                .collect(),
        }
    }
}

impl Slip {
    fn in_words(&self, table: &Table, player: &Findings, lang: Lang) -> Option<Mistake> {
        let then = table.at(self.action);
        let view = then.view(lang);
        let text_of = |action: &str| {
            view.choices.iter().find(|choice| choice.action == action).map(|choice| &choice.text)
        };
        let reason = self.difference.for_better();
        // A choice's own notes would only repeat the reason, or seem to argue against it.
        let best = match reason {
            Some(_) => lang.say(&way_of(&self.best)),
            None => text_of(&self.best)?.clone(),
        };
        let mut text = say!(
            lang,
            "review-mistake",
            action = self.action,
            grade = self.grade.title(),
            who = view.label(player.colour),
            played = text_of(&self.played)?,
            loss = fine_percent(self.loss),
            best = best,
        );
        let as_good = &self.difference.as_good;
        let ways = Arg::all(as_good.iter().map(|action| way_of(action)));
        let further = [
            reason.map(|reason| message!("reason", reason = reason)),
            (!as_good.is_empty())
                .then(|| message!("review-as-good", moves = ways, count = as_good.len())),
        ];
        text.extend(further.into_iter().flatten().map(|it| format!(" {}", lang.say(&it))));
        Some(Mistake {
            action: self.action,
            colour: player.colour,
            played: self.played.clone(),
            best: self.best.clone(),
            loss: self.loss,
            grade: self.grade,
            kind: self.kind(),
            position: then.code(),
            is_own: player.is_person,
            text,
        })
    }
}

/// The graph's text form gives the chances at this many even steps.
const TOLD_STEPS: usize = 5;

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
    let actions = graph.iter().flat_map(|series| {
        (0..series.chances.len().saturating_sub(1)).map(move |action| (series, action))
    });
    let gain =
        |&(series, action): &(&Series, usize)| series.chances[action + 1] - series.chances[action];
    let (series, action) = actions.max_by(|one, other| gain(one).total_cmp(&gain(other)))?;
    let what = table.lines(action, lang).into_iter().next()?.text;
    Some(message!(
        "review-turning-point",
        action = action + 1,
        what = what,
        who = &series.label,
        before = percent(series.chances[action]),
        after = percent(series.chances[action + 1])
    ))
}
