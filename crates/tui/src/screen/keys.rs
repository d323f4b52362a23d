//! Keys and what they mean. Each screen declares its own, and the key bar and the help are made
//! from that.

use crossterm::event::KeyCode;
use cubilete_table::{Lang, say};
use ratatui::layout::Rect;

use super::board::Spot;
use super::surface::{Pen, Surface};

/// What a key or a click asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    First,
    Last,
    Next,
    Previous,
    Accept,
    Back,
    Erase,
    /// A character that no binding takes.
    Type(char),
    /// A click on the item with this index.
    Pick(usize),
    /// A click on the left arrow of the item with this index.
    PickPrevious(usize),
    /// A click on the board.
    Touch(Spot),
    Help,
    Quit,
    Start,
    Hint,
    Rules,
    Standings,
    Log,
    TakeBack,
    Resign,
    Settings,
    Review,
    PlayAgain,
    RunPrograms,
    Chat,
    Room,
    Analyse,
    Retry,
    Arrange,
    Describe,
    Rollout,
}

/// Some keys that go together, and the message that says what they do.
#[derive(Clone, Copy, Debug)]
pub struct Binding {
    keys: &'static [(KeyCode, Command)],
    /// How many of the keys are named on the key bar.
    named: usize,
    /// Stands for the digits, which reach a screen as typed characters.
    digits: Option<&'static str>,
    label: &'static str,
}

impl Binding {
    pub const HELP: Binding = Binding::new(
        &[(KeyCode::Char('?'), Command::Help), (KeyCode::F(1), Command::Help)],
        "screen-key-help",
    );
    pub const QUIT: Binding =
        Binding::new(&[(KeyCode::Char('q'), Command::Quit)], "screen-key-quit");
    pub const BACK: Binding = Binding::new(&[(KeyCode::Esc, Command::Back)], "screen-key-back");
    pub const RULES: Binding =
        Binding::new(&[(KeyCode::Char('r'), Command::Rules)], "screen-key-rules");
    pub const REVIEW: Binding =
        Binding::new(&[(KeyCode::Char('v'), Command::Review)], "screen-key-review");
    pub const ANALYSE: Binding =
        Binding::new(&[(KeyCode::Char('a'), Command::Analyse)], "key-analyse");
    pub const HINT: Binding =
        Binding::new(&[(KeyCode::Char('h'), Command::Hint)], "screen-key-hint");
    pub const STANDINGS: Binding =
        Binding::new(&[(KeyCode::Char('p'), Command::Standings)], "screen-key-standings");
    pub const ERASE: Binding =
        Binding::new(&[(KeyCode::Backspace, Command::Erase)], "screen-key-erase");

    /// The first key is named on the key bar, and the others in the help alone.
    pub const fn new(keys: &'static [(KeyCode, Command)], label: &'static str) -> Binding {
        Binding { keys, named: 1, digits: None, label }
    }

    /// The first two keys are opposites, and both are named.
    pub const fn pair(keys: &'static [(KeyCode, Command)], label: &'static str) -> Binding {
        Binding { keys, named: 2, digits: None, label }
    }

    pub const fn digits(range: &'static str, label: &'static str) -> Binding {
        Binding { digits: Some(range), ..Binding::new(&[], label) }
    }

    pub const fn enter(label: &'static str) -> Binding {
        Binding::new(&[(KeyCode::Enter, Command::Accept)], label)
    }

    pub const fn accept(label: &'static str) -> Binding {
        let keys = &[(KeyCode::Enter, Command::Accept), (KeyCode::Char(' '), Command::Accept)];
        Binding::new(keys, label)
    }

    pub const fn up_down(label: &'static str) -> Binding {
        Binding::pair(&[(KeyCode::Up, Command::Up), (KeyCode::Down, Command::Down)], label)
    }

    pub const fn left_right(label: &'static str) -> Binding {
        Binding::pair(&[(KeyCode::Left, Command::Left), (KeyCode::Right, Command::Right)], label)
    }

    pub const fn pages(label: &'static str) -> Binding {
        let keys = &[(KeyCode::PageUp, Command::PageUp), (KeyCode::PageDown, Command::PageDown)];
        Binding::pair(keys, label)
    }

    pub const fn ends(label: &'static str) -> Binding {
        Binding::pair(&[(KeyCode::Home, Command::First), (KeyCode::End, Command::Last)], label)
    }

    pub const fn labelled(self, label: &'static str) -> Binding {
        Binding { label, ..self }
    }

    pub const fn in_help_only(self) -> Binding {
        Binding { named: 0, ..self }
    }

    pub fn command(&self, pressed: KeyCode) -> Option<Command> {
        let pressed =
            pressed.as_char().map_or(pressed, |it| KeyCode::Char(it.to_ascii_lowercase()));
        self.keys.iter().find(|(key, _)| *key == pressed).map(|(_, command)| *command)
    }

    pub fn label(&self, lang: Lang) -> String {
        say!(lang, self.label)
    }

    /// The names of all its keys.
    pub fn names(&self, lang: Lang) -> String {
        self.first_names(self.keys.len(), lang)
    }

    fn first_names(&self, count: usize, lang: Lang) -> String {
        let names: Vec<_> = self.keys.iter().take(count).map(|(key, _)| name(*key, lang)).collect();
        self.digits.map_or_else(|| names.join("/"), str::to_owned)
    }
}

fn name(key: KeyCode, lang: Lang) -> String {
    let id = match key {
        KeyCode::Up => return "↑".to_owned(),
        KeyCode::Down => return "↓".to_owned(),
        KeyCode::Left => return "←".to_owned(),
        KeyCode::Right => return "→".to_owned(),
        KeyCode::Char(' ') => "space",
        KeyCode::Enter => "enter",
        KeyCode::Esc => "escape",
        KeyCode::Backspace => "backspace",
        KeyCode::BackTab => "back-tab",
        KeyCode::PageUp => "page-up",
        KeyCode::PageDown => "page-down",
        KeyCode::Home => "home",
        KeyCode::End => "end",
        other => return other.to_string(),
    };
    say!(lang, "screen-key-name", key = id)
}

/// Names the first bindings that fit in a row, and always the last.
pub fn draw_bar(surface: &mut Surface, area: Rect, bindings: &[Binding]) {
    let (theme, lang) = (surface.theme, surface.lang);
    let words = |binding: &Binding| {
        (
            format!(" {}", binding.first_names(binding.named, lang)),
            format!(" {} ", binding.label(lang)),
        )
    };
    let width = |surface: &Surface, (keys, label): &(String, String)| {
        surface.width_of(keys) + surface.width_of(label)
    };
    let mut kept = bindings.last().map_or(0, |last| width(surface, &words(last)));
    let mut pen = Pen::on(area);
    for (index, binding) in bindings.iter().enumerate() {
        let words = words(binding);
        if index + 1 == bindings.len() {
            kept = 0;
        }
        if binding.named > 0 && width(surface, &words) + kept <= pen.room() {
            let keys = pen.text(surface, &words.0, theme.accent());
            let label = pen.text(surface, &words.1, theme.dim());
            for (area, (_, command)) in
                [keys.union(label), label].iter().zip(binding.keys).take(binding.named)
            {
                surface.on_click(*area, *command);
            }
        }
    }
}
