//! What the terminal can show, and the colours for it.

use cubilete_table::Colour;
use ratatui::style::{Color, Style};

use crate::settings::{self, Settings};

/// How many colours there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    None,
    Sixteen,
    Indexed,
    True,
}

/// How everything is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    pub depth: Depth,
    /// Whether the terminal's background is light.
    pub is_light: bool,
    pub ascii: bool,
}

/// A colour by its use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    /// A square, in one of two shades.
    Paper(bool),
    /// An arm's last square, which touches squares of both shades.
    Corner,
    Safe,
    Wood,
    /// The numbers of the squares.
    Print,
    Faint,
    /// A piece's outline on a small board.
    Rim,
    /// Where the selected move lands.
    Target,
    OnTarget,
    OtherTarget,
    /// The squares that it passes over, in two shades.
    Trail(bool),
    Stone,
    Marble(bool),
    Carved,
    Piece(Colour),
    /// A piece's outline on a large board.
    Edge(Colour),
    /// What is written on a piece or a field.
    Mark(Colour),
    /// A home or a goal.
    Field(Colour),
    /// A corridor or a start, in one of two shades.
    Lane(Colour, bool),
    Pale(Colour),
}

const WHITE: Color = Color::from_u32(0xffffff);
const BLACK: Color = Color::from_u32(0x14110f);
const PAPER: Color = Color::from_u32(0xfbf5e6);

impl Theme {
    /// What the environment's variables say of the terminal.
    pub fn detect(variable: impl Fn(&str) -> Option<String>) -> Theme {
        let text = |name| variable(name).unwrap_or_default().to_lowercase();
        let term = text("TERM");
        let depth = if !text("NO_COLOR").is_empty() || term.starts_with("vt") {
            Depth::None
        } else if ["truecolor", "24bit"].contains(&text("COLORTERM").as_str())
            || term.ends_with("direct")
            || cfg!(windows)
        {
            Depth::True
        } else if term.contains("256") {
            Depth::Indexed
        } else {
            Depth::Sixteen
        };
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].map(text).into_iter().find(|it| !it.is_empty());
        let is_legacy = locale.is_some_and(|it| it.contains('.') && !it.contains("utf"));
        Theme {
            depth,
            is_light: matches!(text("COLORFGBG").rsplit(';').next(), Some("7" | "15")),
            ascii: is_legacy || term.starts_with("vt"),
        }
    }

    /// This terminal, with the user's choices over it.
    pub fn chosen(self, settings: &Settings) -> Theme {
        let rich = if self.depth == Depth::Indexed { Depth::Indexed } else { Depth::True };
        let (depth, is_light) = match settings.theme {
            settings::Theme::Auto => (self.depth, self.is_light),
            settings::Theme::Dark => (rich, false),
            settings::Theme::Light => (rich, true),
            settings::Theme::Basic => (Depth::Sixteen, self.is_light),
            settings::Theme::Mono => (Depth::None, self.is_light),
        };
        Theme { depth, is_light, ascii: self.ascii || settings.is_ascii() }
    }

    pub fn has_colour(self) -> bool {
        self.depth != Depth::None
    }

    /// Whether there are shades and half rows enough for round pieces.
    pub fn is_fine(self) -> bool {
        !self.ascii && matches!(self.depth, Depth::Indexed | Depth::True)
    }

    pub fn ink(self, ink: Ink) -> Color {
        self.pick(true_colour(ink), indexed_colour(ink), basic_colour(ink))
    }

    fn pick(self, rich: Color, indexed: Color, basic: Color) -> Color {
        match self.depth {
            Depth::None => Color::Reset,
            Depth::Sixteen => basic,
            Depth::Indexed => indexed,
            Depth::True => rich,
        }
    }

    /// One ink written on another.
    pub fn on(self, text: Ink, ground: Ink) -> Style {
        Style::new().fg(self.ink(text)).bg(self.ink(ground))
    }

    fn text(self, on_dark: (u32, u8, Color), on_light: (u32, u8, Color)) -> Style {
        let (rich, indexed, basic) = if self.is_light { on_light } else { on_dark };
        Style::new().fg(self.pick(Color::from_u32(rich), Color::Indexed(indexed), basic))
    }

    pub fn dim(self) -> Style {
        match self.depth {
            Depth::None | Depth::Sixteen => Style::new().dim(),
            _ => self.text((0x96918a, 246, Color::Reset), (0x6b665f, 242, Color::Reset)),
        }
    }

    pub fn accent(self) -> Style {
        self.text((0xd9962b, 172, Color::Yellow), (0x9a5200, 130, Color::Blue)).bold()
    }

    pub fn warning(self) -> Style {
        self.text((0xf2685c, 203, Color::LightRed), (0xb3261e, 124, Color::Red)).bold()
    }

    pub fn selected(self) -> Style {
        let style = self.on(Ink::OnTarget, Ink::Target).bold();
        if self.has_colour() { style } else { style.reversed() }
    }

    /// A player's colour, for text on the terminal's own background.
    pub fn player(self, colour: Colour) -> Style {
        let rich = if self.is_light {
            blend(hue(colour), BLACK, 0.35)
        } else {
            blend(hue(colour), WHITE, 0.22)
        };
        let indexed =
            indexed_colour(if self.is_light { Ink::Edge(colour) } else { Ink::Lane(colour, true) });
        let basic = basic_colour(Ink::Lane(colour, self.is_light));
        Style::new().fg(self.pick(rich, indexed, basic)).bold()
    }
}

fn hue(colour: Colour) -> Color {
    let hues = [0xf5b800, 0x1f63d6, 0xd62a2a, 0x16873f, 0x566173, 0xf277bd, 0xf57c14, 0x1fbfd1];
    Color::from_u32(hues[colour as usize])
}

fn is_bright(colour: Colour) -> bool {
    matches!(colour, Colour::Yellow | Colour::Pink | Colour::Orange | Colour::Cyan)
}

fn true_colour(ink: Ink) -> Color {
    let rgb = Color::from_u32;
    match ink {
        Ink::Paper(false) => PAPER,
        Ink::Paper(true) => rgb(0xe9dfc6),
        Ink::Corner => rgb(0xdfd0ad),
        Ink::Safe => rgb(0xbcb19d),
        Ink::Wood => rgb(0x5a371c),
        Ink::Print => rgb(0x4a4136),
        Ink::Faint => rgb(0x6e6558),
        Ink::Rim => BLACK,
        Ink::Target => rgb(0x7b35d9),
        Ink::OnTarget => WHITE,
        Ink::OtherTarget => rgb(0xc9a8f5),
        Ink::Trail(false) => rgb(0xece0fc),
        Ink::Trail(true) => rgb(0xddccf5),
        Ink::Stone => rgb(0x6e2f2a),
        Ink::Marble(false) => rgb(0xf0e9dc),
        Ink::Marble(true) => rgb(0xdcd2bf),
        Ink::Carved => rgb(0xa32e1e),
        Ink::Piece(colour) => hue(colour),
        Ink::Edge(colour) => blend(hue(colour), BLACK, 0.2),
        Ink::Mark(colour) if is_bright(colour) => BLACK,
        Ink::Mark(_) => WHITE,
        Ink::Field(colour) => blend(hue(colour), PAPER, 0.08),
        Ink::Lane(colour, true) => blend(hue(colour), PAPER, 0.45),
        Ink::Lane(colour, false) => blend(hue(colour), PAPER, 0.58),
        Ink::Pale(colour) => blend(hue(colour), PAPER, 0.74),
    }
}

/// Chosen by eye from xterm's 256, whose nearest to a pale colour is often of another hue.
fn indexed_colour(ink: Ink) -> Color {
    let of = |colour: Colour, indices: [u8; 8]| indices[colour as usize];
    Color::Indexed(match ink {
        Ink::Paper(false) | Ink::Marble(false) => 230,
        Ink::Paper(true) | Ink::Marble(true) => 187,
        Ink::Corner => 223,
        Ink::Safe => 248,
        Ink::Wood => 94,
        Ink::Print => 237,
        Ink::Faint => 240,
        Ink::Target => 92,
        Ink::OtherTarget => 177,
        Ink::Trail(shade) => [225, 183][usize::from(shade)],
        Ink::Stone => 52,
        Ink::Carved => 124,
        Ink::Rim => 16,
        Ink::Mark(colour) if is_bright(colour) => 16,
        Ink::OnTarget | Ink::Mark(_) => 231,
        Ink::Piece(colour) | Ink::Field(colour) => {
            of(colour, [220, 26, 160, 28, 240, 212, 208, 44])
        }
        Ink::Edge(colour) => of(colour, [178, 25, 124, 22, 237, 169, 166, 37]),
        Ink::Lane(colour, true) => of(colour, [221, 75, 210, 71, 103, 218, 215, 80]),
        Ink::Lane(colour, false) => of(colour, [228, 117, 217, 114, 146, 219, 216, 123]),
        Ink::Pale(colour) => of(colour, [229, 153, 224, 151, 252, 225, 223, 195]),
    })
}

fn basic_colour(ink: Ink) -> Color {
    use Color::*;
    let bright =
        [LightYellow, LightBlue, LightRed, LightGreen, Gray, LightMagenta, Yellow, LightCyan];
    let deep = [LightYellow, Blue, Red, Green, DarkGray, LightMagenta, Yellow, Cyan];
    match ink {
        Ink::Paper(false) | Ink::Marble(false) | Ink::OnTarget => White,
        Ink::Paper(true) | Ink::Marble(true) | Ink::Corner | Ink::Pale(_) => Gray,
        Ink::Safe | Ink::Stone => DarkGray,
        Ink::Wood | Ink::Print | Ink::Faint | Ink::Rim | Ink::Edge(_) => Black,
        Ink::Target => Magenta,
        Ink::OtherTarget | Ink::Trail(_) => LightCyan,
        Ink::Carved => Red,
        Ink::Mark(Colour::Blue | Colour::Red | Colour::Grey) => White,
        Ink::Mark(_) => Black,
        Ink::Lane(Colour::Yellow, true) => Yellow,
        Ink::Piece(colour) | Ink::Field(colour) | Ink::Lane(colour, true) => deep[colour as usize],
        Ink::Lane(colour, false) => bright[colour as usize],
    }
}

/// This share of one colour over another; where colours cannot be mixed, whichever has the greater
/// share.
pub fn blend(under: Color, over: Color, share: f32) -> Color {
    let mix = |from: u8, to: u8| (f32::from(from) * (1.0 - share) + f32::from(to) * share) as u8;
    match (under, over) {
        _ if share >= 1.0 => over,
        (Color::Rgb(r, g, b), Color::Rgb(red, green, blue)) if share > 0.0 => {
            Color::Rgb(mix(r, red), mix(g, green), mix(b, blue))
        }
        _ if share > 0.5 => over,
        _ => under,
    }
}
