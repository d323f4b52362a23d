//! The analysis board: every move with its chance and its reason, in any position.

use crossterm::event::KeyCode;
use cubilete_table::{BoardEdit, Lang, Message, Table, message, say};
use ratatui::layout::Rect;

use super::PlayOn;
use super::arranging::Arranging;
use super::rollout::RolloutScreen;
use crate::coach::AnalysisLine;
use crate::screen::dialog::DialogScreen;
use crate::screen::keys::{Binding, Command};
use crate::screen::page::{Block, Page};
use crate::screen::stage::{Chooser, Note, Prompt, Selection, Stage, Tone};
use crate::screen::surface::Surface;
use crate::screen::text_field::TextField;
use crate::screen::{Context, Flow, Screen, TooSmall};

const WALK: Binding = Binding::pair(
    &[
        (KeyCode::Char('u'), Command::Previous),
        (KeyCode::Char('f'), Command::Next),
        (KeyCode::Backspace, Command::Previous),
    ],
    "key-walk",
);
const ARRANGE: Binding = Binding::new(&[(KeyCode::Char('m'), Command::Arrange)], "key-arrange");
const DESCRIBE: Binding = Binding::new(&[(KeyCode::Char('e'), Command::Describe)], "key-describe");
const DETAILS: Binding = Binding::new(&[(KeyCode::Char('i'), Command::Standings)], "key-details");
const ROLLOUT: Binding = Binding::new(&[(KeyCode::Char('o'), Command::Rollout)], "key-rollout");
const PLAY_ON: Binding = Binding::new(&[(KeyCode::Char('p'), Command::Start)], "key-play-on");

pub struct Analysis {
    line: AnalysisLine,
    lang: Lang,
    stage: Stage,
    chooser: Chooser,
    mode: Mode,
    /// The faces typed so far, of a roll of several dice.
    faces: String,
    problem: Option<Note>,
}

enum Mode {
    Playing,
    Arranging(Arranging),
    Typing(TextField),
}

impl Analysis {
    pub fn new(table: &Table, context: &Context) -> Analysis {
        let (lang, line) = (context.lang(), AnalysisLine::new(table, context.lang()));
        let stage = Stage::of(line.table(), 0, Vec::new(), lang);
        let (chooser, faces) = (Chooser::default(), String::new());
        let mut analysis =
            Analysis { line, lang, stage, chooser, mode: Mode::Playing, faces, problem: None };
        analysis.follow(Ok(()));
        analysis
    }

    /// Shows the position after a change, with its best move selected, or why there was none.
    fn follow(&mut self, changed: Result<(), Message>) {
        self.faces.clear();
        self.problem = changed.err().map(|why| Tone::Warning.of(self.lang.say(&why)));
        if self.problem.is_none() {
            self.stage = Stage::of(self.line.table(), usize::MAX, Vec::new(), self.lang);
            self.chooser.select(self.line.study.hints.first().map_or(0, |best| best.number - 1));
        }
    }

    fn edit(&mut self, edit: BoardEdit) {
        let changed = self.line.edit(&edit);
        self.follow(changed);
    }

    fn walk(&mut self, steps: isize) {
        let changed = self.line.walk(steps);
        self.follow(changed);
    }

    fn roll_or_move(&mut self, command: Command) {
        let view = &self.stage.view;
        match (command, usize::from(view.dice_due)) {
            (_, 0) => match (self.chooser.update(command, view), self.chooser.chosen(view)) {
                (Selection::Play, Some(it)) => {
                    self.edit(BoardEdit::Move { action: it.action.clone() })
                }
                (Selection::Stuck(why), _) => self.problem = Some(Tone::Warning.of(why)),
                _ => {}
            },
            (Command::Accept, _) => self.edit(BoardEdit::Roll { dice: Vec::new() }),
            (Command::Type(face @ '1'..='6'), due) => {
                self.faces.push(face);
                if self.faces.len() == due {
                    self.edit(BoardEdit::Roll {
                        dice: self.faces.bytes().map(|it| it - b'0').collect(),
                    });
                }
            }
            _ => {}
        }
    }

    /// All that does not fit beside the board.
    fn details(&self, context: &Context) -> Page {
        let study = &self.line.study;
        let about = [message!("analysis-position", position = &study.description)];
        let about = about.into_iter().chain(self.line.to_share(&context.settings));
        let options = study.rolls.iter().chain(study.hints.iter().map(|hint| &hint.text));
        let blocks = [Block::Paragraph(study.chances.clone())]
            .into_iter()
            .chain(options.cloned().map(Block::Item))
            .chain(about.map(|message| Block::Paragraph(self.lang.say(&message))));
        Page::new(study.title.clone(), blocks.collect())
    }
}

impl Screen for Analysis {
    fn keys(&self) -> Vec<Binding> {
        let view = &self.stage.view;
        let mut keys = match self.mode {
            Mode::Typing(_) => return TextField::keys("screen-key-done"),
            Mode::Arranging(_) => return Arranging::KEYS.to_vec(),
            Mode::Playing if view.dice_due > 0 => {
                vec![Binding::accept("screen-key-roll"), Binding::digits("1-6", "key-faces")]
            }
            // The bar has room for this screen's own keys only if it leaves out the usual ones.
            Mode::Playing => Chooser::keys(view).into_iter().map(Binding::in_help_only).collect(),
        };
        keys.extend([
            WALK,
            ARRANGE,
            DESCRIBE,
            DETAILS,
            ROLLOUT,
            PLAY_ON,
            Binding::RULES,
            Binding::BACK,
        ]);
        keys
    }

    fn is_typing(&self) -> bool {
        matches!(self.mode, Mode::Typing(_))
    }

    fn update(&mut self, command: Command, context: &mut Context) -> Flow {
        self.problem = None;
        match (&mut self.mode, command) {
            (Mode::Playing, Command::Back) => return Flow::Close,
            (_, Command::Back) | (Mode::Arranging(_), Command::Arrange) => {
                self.mode = Mode::Playing
            }
            (Mode::Typing(field), Command::Accept) => {
                let text = field.text();
                self.edit(BoardEdit::Words { text });
                if self.problem.is_none() {
                    self.mode = Mode::Playing;
                }
            }
            (Mode::Typing(field), _) => field.update(command),
            (Mode::Arranging(arranging), _) => {
                let changed = arranging.update(command, &mut self.line);
                self.follow(changed);
            }
            (_, Command::Previous) => self.walk(-1),
            (_, Command::Next) => self.walk(1),
            (_, Command::Arrange) => self.mode = Mode::Arranging(Arranging::new(&self.line.study)),
            (_, Command::Describe) => self.mode = Mode::Typing(TextField::default()),
            (_, Command::Standings) => return Flow::open(self.details(context)),
            (_, Command::Rules) => {
                return Flow::open(Page::rule_sheet(&self.line.study.rules, self.lang));
            }
            (_, Command::Start) => {
                return Flow::open(DialogScreen::new(PlayOn(self.line.table().clone())));
            }
            (_, Command::Rollout) if self.line.study.hints.is_empty() => {
                self.follow(Err(message!("study-no-move")))
            }
            (_, Command::Rollout) => {
                return Flow::open(RolloutScreen::new(self.line.table().clone(), self.lang));
            }
            _ => self.roll_or_move(command),
        }
        Flow::Stay
    }

    fn hover(&mut self, command: Command) -> bool {
        self.chooser.hover(command, &self.stage.view)
    }

    fn close(&mut self) -> Vec<Message> {
        // The code is left on the terminal, or in the menu, to be copied.
        vec![message!("analysis-code", code = &self.line.study.code)]
    }

    fn draw(&self, surface: &mut Surface, area: Rect, _: &Context) -> Result<(), TooSmall> {
        let (study, view, selected) = (&self.line.study, &self.stage.view, self.chooser.selected);
        let is_playing = matches!(self.mode, Mode::Playing);
        let note = match &self.mode {
            Mode::Playing => {
                study.hints.iter().find(|it| it.number == selected + 1).map(|it| it.text.clone())
            }
            Mode::Arranging(arranging) => Some(self.lang.say(&arranging.message())),
            Mode::Typing(_) => Some(say!(self.lang, "analysis-example")),
        };
        let prompt = Prompt {
            banners: vec![Tone::Title.of(study.chances.clone())],
            note: self.problem.clone().or(note.map(|text| Tone::Plain.of(text))),
            offers_moves: is_playing,
            selected,
            chain: self.chooser.chain(view),
            hints: &study.hints,
            faces: (is_playing && view.dice_due > 0).then_some(&self.faces),
            words: if let Mode::Typing(field) = &self.mode { Some(field) } else { None },
            ..Prompt::default()
        };
        self.stage.draw(surface, area, &prompt)
    }
}
