//! Text to read and scroll: the help, the rule sheet, the log.

use cubilete_table::{GameKind, Lang, Question, Rules, Table, say};
use ratatui::layout::{Alignment, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::keys::{Binding, Command};
use super::scroll::Scroll;
use super::surface::{Surface, column, take_rows};
use super::{Context, Flow, Screen, TooSmall};

/// Longer lines are hard to read.
const MEASURE: u16 = 96;

/// A screen of text.
pub struct Page {
    title: String,
    blocks: Vec<Block>,
    scroll: Scroll,
}

/// One part of a page.
pub enum Block {
    Heading(String),
    Paragraph(String),
    Item(String),
    /// Some keys and what they do.
    Key(String, String),
}

impl Page {
    pub fn new(title: String, blocks: Vec<Block>) -> Page {
        Page { title, blocks, scroll: Scroll::default() }
    }

    pub fn help(keys: &[Binding], lang: Lang) -> Page {
        let mut blocks: Vec<Block> =
            keys.iter().map(|key| Block::Key(key.names(lang), key.label(lang))).collect();
        blocks.push(Block::Key("Ctrl-C".to_owned(), Binding::QUIT.label(lang)));
        blocks.push(Block::Heading(say!(lang, "screen-help-mouse-title")));
        blocks.push(Block::Paragraph(say!(lang, "screen-help-mouse")));
        blocks.push(Block::Heading(say!(lang, "screen-help-board-title")));
        blocks.push(Block::Paragraph(say!(lang, "screen-help-board")));
        Page::new(say!(lang, "screen-help"), blocks)
    }

    pub fn rule_sheet(rules: &Rules, lang: Lang) -> Page {
        let sections = rules.sheet(lang).into_iter();
        let blocks = sections.flat_map(|it| section(it.title, it.sentences)).collect();
        Page::new(
            format!("{} · {}", lang.say(&rules.game().title()), lang.say(&rules.summary())),
            blocks,
        )
    }

    pub fn about(lang: Lang) -> Page {
        let about = |game: GameKind| {
            let paragraphs = game.about(lang).into_iter().map(Block::Paragraph);
            [Block::Heading(lang.say(&game.title()))].into_iter().chain(paragraphs)
        };
        Page::new(
            say!(lang, "screen-about"),
            GameKind::ALL.iter().copied().flat_map(about).collect(),
        )
    }

    /// The standings, the stakes account and every piece, in words.
    pub fn standings(table: &Table, lang: Lang) -> Page {
        let answer = |question| table.answer(&question, None, lang);
        let view = table.view(lang);
        let mut blocks: Vec<_> =
            view.result.into_iter().chain(answer(Question::Standings)).map(Block::Item).collect();
        if view.players.iter().any(|player| player.chips.is_some()) {
            blocks.extend(section(say!(lang, "screen-account"), answer(Question::Account)));
        }
        blocks.extend(section(say!(lang, "screen-pieces"), answer(Question::AllPieces)));
        blocks.extend(section(say!(lang, "screen-help-board-title"), table.tour(lang)));
        Page::new(say!(lang, "screen-standings"), blocks)
    }

    pub fn at_end(mut self) -> Page {
        self.scroll.update(Command::Last);
        self
    }
}

fn section(title: String, sentences: Vec<String>) -> impl Iterator<Item = Block> {
    [Block::Heading(title)].into_iter().chain(sentences.into_iter().map(Block::Item))
}

/// Sets blocks in lines of this width.
pub fn typeset(surface: &Surface, blocks: &[Block], width: u16) -> Vec<Line<'static>> {
    let (theme, plain) = (surface.theme, Style::new());
    let key_width = |block: &Block| match block {
        Block::Key(keys, _) => surface.width_of(keys),
        _ => 0,
    };
    let widest = blocks.iter().map(key_width).max().unwrap_or(0);
    let mut lines = Vec::new();
    for (index, block) in blocks.iter().enumerate() {
        let follows_heading = index == 0 || matches!(blocks[index - 1], Block::Heading(_));
        if matches!(block, Block::Heading(_) | Block::Paragraph(_)) && !follows_heading {
            lines.push(Line::default());
        }
        let (lead, text, style) = match block {
            Block::Heading(text) => (Span::default(), text, theme.accent()),
            Block::Paragraph(text) => (Span::default(), text, plain),
            Block::Item(text) => (Span::styled("- ", theme.dim()), text, plain),
            Block::Key(keys, text) => {
                let gap = " ".repeat((widest - key_width(block) + 2).into());
                (Span::styled(format!("{keys}{gap}"), theme.accent()), text, plain)
            }
        };
        lines.extend(surface.hanging(vec![lead], text, style, width));
    }
    lines
}

/// The column in which text is set.
pub fn measured(area: Rect) -> Rect {
    column(area, MEASURE.min(area.width.saturating_sub(2)))
}

/// Writes a screen's title, and gives the area that is left for its body.
pub fn titled(surface: &mut Surface, area: Rect, title: &str) -> Result<Rect, TooSmall> {
    TooSmall::unless_text_fits(area)?;
    let mut body = measured(area);
    take_rows(&mut body, u16::from(area.height > 30));
    let row = take_rows(&mut body, 1);
    surface.fill(row, '─', surface.theme.dim());
    surface.aligned(
        row,
        &format!(" {title} "),
        surface.theme.accent().not_dim(),
        Alignment::Center,
    );
    take_rows(&mut body, u16::from(area.height > 16));
    Ok(body)
}

impl Screen for Page {
    fn keys(&self) -> Vec<Binding> {
        [Binding::BACK]
            .into_iter()
            .chain(Scroll::KEYS)
            .chain([Binding::enter("screen-key-back").in_help_only()])
            .collect()
    }

    fn update(&mut self, command: Command, _: &mut Context) -> Flow {
        self.scroll.update(command);
        if matches!(command, Command::Back | Command::Accept) { Flow::Close } else { Flow::Stay }
    }

    fn draw(&self, surface: &mut Surface, area: Rect, _: &Context) -> Result<(), TooSmall> {
        let body = titled(surface, area, &self.title)?;
        let lines = typeset(surface, &self.blocks, body.width - Scroll::MARGIN);
        self.scroll.draw(surface, body, &lines);
        Ok(())
    }
}
