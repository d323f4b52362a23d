//! The guided lessons: short scenes, played out by the real rules.

use serde::{Deserialize, Serialize};

use crate::{Action, GameKind, Lang, Line, Roll, Rules, Setup, Shape, Table, View, say};

/// A game's lesson, as plain data to step through.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[non_exhaustive]
pub struct Lesson {
    /// The board of every scene.
    pub shape: Shape,
    /// The scenes, in order.
    pub scenes: Vec<Scene>,
}

/// One rule, shown by playing it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[non_exhaustive]
pub struct Scene {
    /// Its heading.
    pub title: String,
    /// What the learner does.
    pub steps: Vec<LessonStep>,
    /// The board after the last step.
    pub end: View,
    /// What to remember.
    pub outro: String,
}

/// One roll or move of a scene.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[non_exhaustive]
pub struct LessonStep {
    /// What to notice and what to do.
    pub prompt: String,
    /// The board before it.
    pub view: View,
    /// The move to make, in notation. `None` is a roll, whose dice are set.
    pub action: Option<String>,
    /// What it sets going.
    pub lines: Vec<Line>,
}

/// A line of `lessons.jsonl`. Its words are `GAME-lesson-NAME`, a line each: the title, each step's
/// prompt, the outro.
#[derive(Deserialize)]
struct Script {
    game: GameKind,
    name: String,
    position: serde_json::Value,
    steps: Vec<ScriptedAction>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum ScriptedAction {
    Roll(Roll),
    Move(String),
}

impl GameKind {
    /// The five-minute lesson, under the standard rules.
    pub fn lesson(self, lang: Lang) -> Lesson {
        let scripts: Vec<Script> = self.scripts().collect();
        Lesson {
            shape: scripts[0].table().shape(),
            scenes: scripts.iter().map(|script| script.scene(lang)).collect(),
        }
    }

    /// The table before each step of one scene, for a learner to ask questions of.
    pub fn lesson_tables(self, scene: usize) -> Vec<Table> {
        let Some(script) = self.scripts().nth(scene) else { return Vec::new() };
        let mut table = script.table();
        let before = |step: &ScriptedAction| {
            let before = table.clone();
            step.play(&mut table);
            before
        };
        script.steps.iter().map(before).collect()
    }

    fn scripts(self) -> impl Iterator<Item = Script> {
        include_str!("lessons.jsonl")
            .lines()
            .map(|line| serde_json::from_str::<Script>(line).expect("a test reads every scene"))
            .filter(move |script| script.game == self)
    }
}

impl ScriptedAction {
    /// Gives the move, if it was one.
    fn play(&self, table: &mut Table) -> Option<String> {
        let (action, text) = match self {
            ScriptedAction::Roll(dice) => (Action::Thrown(*dice), None),
            ScriptedAction::Move(text) => (Action::Move(text.clone()), Some(text.clone())),
        };
        table.act(&action).expect("a test plays every scene");
        text
    }
}

impl Script {
    fn table(&self) -> Table {
        let (rules, colours) = (Rules::standard(self.game), Setup::colours_in(&self.position));
        Table::new(Setup::for_study(rules, colours, Some(self.position.clone())))
            .expect("a test sets up every scene")
    }

    fn scene(&self, lang: Lang) -> Scene {
        let text = say!(lang, format!("{}-lesson-{}", self.game, self.name));
        let mut words = text.lines().map(str::to_owned);
        let (title, outro) =
            (words.next().unwrap_or_default(), words.next_back().unwrap_or_default());
        let mut table = self.table();
        let play = |step: &ScriptedAction| {
            let mut view = table.view(lang);
            // A lesson goes one die at a time.
            view.offer.iter_mut().for_each(|offer| offer.chains.clear());
            let text = step.play(&mut table);
            LessonStep {
                prompt: words.next().unwrap_or_default(),
                lines: table.lines(view.actions, lang),
                view,
                action: text,
            }
        };
        let steps = self.steps.iter().map(play).collect();
        Scene { title, steps, end: table.view(lang), outro }
    }
}
