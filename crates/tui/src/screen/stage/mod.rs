//! A game as it is being shown: the board, the dice and the log, a step behind the table while
//! pieces move.
//!
//! Play, replay and the lessons all draw this.

mod chooser;
mod dice;
pub mod layout;
mod panel;

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use cubilete_table::{Colour, Cue, Lang, Line, Table, View};

pub use self::chooser::{Chooser, Selection};
pub use self::panel::{Note, Prompt, Tone, draw_chat, draw_entries};
use super::board::{Board, Pieces, Spot};
use crate::settings::Pace;

/// How many times the dice turn over before they settle.
const TUMBLES: u8 = 3;
/// A long move is hurried, so that it takes no longer than this many hops.
const MOST_HOPS: u32 = 10;

/// What is on show, and what is still to be shown.
pub struct Stage {
    board: Board,
    pub view: View,
    /// The colours that are played at this screen. One alone is called "you".
    mine: Vec<Colour>,
    pieces: Pieces,
    pub log: Vec<Entry>,
    beats: VecDeque<Animation>,
    next_beat: Option<Instant>,
    /// The dice while they are in the air, or have just fallen.
    thrown: Option<(Colour, Vec<u8>)>,
}

/// One sentence of the log.
pub struct Entry {
    pub text: String,
    pub kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Something that this colour did, if any.
    Play(Option<Colour>),
    /// A capture, a penalty or a win.
    Blow(Option<Colour>),
    Notice,
    Chat,
}

/// One step of an animation.
enum Animation {
    Tell(Entry),
    Throw(Colour, Vec<u8>),
    /// A piece moves; it is one of this many hops.
    Hop {
        colour: Colour,
        from: Spot,
        to: Spot,
        hops: u32,
    },
    Settle(Box<View>),
}

impl Entry {
    /// A turn's beginning is left out: the mark beside each sentence tells whose it is.
    fn of(line: Line, mine: &[Colour]) -> Option<Entry> {
        let actor = line.concerns.first().copied();
        let kind = match line.cue {
            Some(Cue::Turn { .. }) => return None,
            Some(Cue::SentBack { .. }) => Kind::Blow(actor),
            Some(Cue::Finish { colour, .. }) => Kind::Blow(Some(colour)),
            _ => Kind::Play(actor),
        };
        Some(Entry { text: line.text_for(mine).to_owned(), kind })
    }
}

impl Stage {
    pub fn new(board: Board, view: View, mine: Vec<Colour>) -> Stage {
        let (pieces, log, beats) = (Pieces::of(&view), Vec::new(), VecDeque::new());
        Stage { board, view, mine, pieces, log, beats, next_beat: None, thrown: None }
    }

    /// A table as it stands, with this many of its last actions in the log.
    pub fn of(table: &Table, history: usize, mine: Vec<Colour>, lang: Lang) -> Stage {
        let mut stage = Stage::new(Board::of(table), table.view(lang), mine);
        let actions = table.actions().saturating_sub(history)..table.actions();
        let lines = actions.flat_map(|index| table.lines(index, lang)).chain(table.ending(lang));
        stage.log.extend(lines.filter_map(|line| Entry::of(line, &stage.mine)));
        stage
    }

    /// Adds a sentence to the log, after whatever is still being shown.
    pub fn tell(&mut self, text: String, kind: Kind) {
        if self.is_busy() {
            self.beats.push_back(Animation::Tell(Entry { text, kind }));
        } else {
            self.log.push(Entry { text, kind });
        }
    }

    /// Shows what one action set going, and then the view after it.
    pub fn play(&mut self, lines: Vec<Line>, after: View) {
        for line in lines {
            let hop = |colour, from: &str, to: &str, hops| Animation::Hop {
                colour,
                from: Spot::of(colour, from),
                to: Spot::of(colour, to),
                hops,
            };
            match &line.cue {
                Some(Cue::Roll { colour, dice, .. }) => {
                    self.beats.extend((0..=TUMBLES).rev().map(|turns| {
                        let turned = |face: &u8| (face + 2 * turns + turns / 3 - 1) % 6 + 1;
                        Animation::Throw(*colour, dice.iter().map(turned).collect())
                    }));
                }
                Some(Cue::Move { colour, path, .. }) => {
                    let hops = path.windows(2);
                    let count = hops.len() as u32;
                    self.beats.extend(hops.map(|way| hop(*colour, &way[0], &way[1], count)));
                }
                Some(Cue::SentBack { colour, from, to, .. }) => {
                    self.beats.push_back(hop(*colour, from, to, 1));
                }
                _ => {}
            }
            self.beats.extend(Entry::of(line, &self.mine).map(Animation::Tell));
        }
        self.beats.push_back(Animation::Settle(Box::new(after)));
    }

    pub fn is_busy(&self) -> bool {
        !self.beats.is_empty()
    }

    /// How many actions are still to be shown.
    pub fn backlog(&self) -> usize {
        self.beats.iter().filter(|beat| matches!(beat, Animation::Settle(_))).count()
    }

    /// How many actions it will have shown when it comes to rest.
    pub fn actions(&self) -> usize {
        self.view.actions + self.backlog()
    }

    pub fn next_tick_in(&self, now: Instant) -> Option<Duration> {
        self.is_busy().then(|| self.next_beat.unwrap_or(now).saturating_duration_since(now))
    }

    /// Shows the beats that are due, and tells whether any were.
    pub fn tick(&mut self, now: Instant, pace: Pace) -> bool {
        let before = self.beats.len();
        while self.next_beat.is_none_or(|due| due <= now)
            && let Some(beat) = self.beats.pop_front()
        {
            let lasts = self.show(beat, pace.pause() / 6);
            self.next_beat = (!lasts.is_zero()).then(|| now + lasts);
        }
        self.beats.len() < before
    }

    /// Shows at once all that is still to be shown.
    pub fn finish(&mut self) {
        while let Some(beat) = self.beats.pop_front() {
            self.show(beat, Duration::ZERO);
        }
        self.next_beat = None;
    }

    /// Shows one beat, and gives the time for which it stays.
    fn show(&mut self, beat: Animation, hop: Duration) -> Duration {
        match beat {
            Animation::Tell(entry) => self.log.push(entry),
            Animation::Throw(colour, faces) => {
                self.thrown = Some((colour, faces));
                return hop * 2 / 3;
            }
            Animation::Hop { colour, from, to, hops } => {
                self.pieces.shift(colour, from, to);
                return hop * MOST_HOPS / hops.max(MOST_HOPS);
            }
            Animation::Settle(view) => {
                (self.pieces, self.thrown) = (Pieces::of(&view), None);
                self.view = *view;
            }
        }
        Duration::ZERO
    }
}
