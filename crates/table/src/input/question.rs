//! What a player who cannot see the board may ask about it.

use crate::{Arg, Colour, Lang, message, say, spelling};

/// A question about a game, typed as a short command.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Question {
    /// Where my pieces are.
    MyPieces,
    /// Where the pieces are of the player with this name or colour.
    PiecesOf(String),
    /// Where everyone's pieces are.
    AllPieces,
    /// What is on the place with this name.
    Square(String),
    /// Who could capture my pieces.
    Threats,
    /// Who is behind and ahead of the square with this name; with no name, of each of my pieces.
    Around(String),
    /// Who is ahead.
    Standings,
    /// How this table plays.
    Rules,
    /// Whose turn it is, and the dice.
    Status,
    /// The legal moves.
    Moves,
    /// Why a piece cannot move.
    Why,
    /// The stakes account.
    Account,
    /// How the board is laid out.
    Tour,
    /// The coach's advice.
    Hint,
    /// What can be asked. A front-end adds its own commands.
    Help,
    /// The last thing said, which only a front-end knows.
    Again,
}

/// Each command's name in the messages, where `ask-NAME` lists its words and `ask-NAME-help`
/// explains it.
const COMMANDS: [(&str, Question); 15] = [
    ("pieces", Question::MyPieces),
    ("all", Question::AllPieces),
    ("square", Question::Square(String::new())),
    ("threats", Question::Threats),
    ("around", Question::Around(String::new())),
    ("standings", Question::Standings),
    ("status", Question::Status),
    ("moves", Question::Moves),
    ("why", Question::Why),
    ("hint", Question::Hint),
    ("rules", Question::Rules),
    ("account", Question::Account),
    ("tour", Question::Tour),
    ("again", Question::Again),
    ("help", Question::Help),
];

fn words(name: &str, lang: Lang) -> Vec<String> {
    say!(lang, format!("ask-{name}")).split(", ").map(str::to_owned).collect()
}

impl Question {
    /// The question that some text asks, in this language or in English. A colour alone asks for
    /// its pieces.
    pub fn parse(text: &str, lang: Lang) -> Option<Question> {
        let text = crate::i18n::text::excerpt(text.trim());
        // "¿por qué?" is a question like "por qué", but "?" alone asks for help.
        let bare = text.trim_matches(['¿', '?']).trim();
        let text = if bare.is_empty() { text.clone() } else { bare.to_owned() };
        let (first, rest) = text.split_once(char::is_whitespace).unwrap_or((&text, ""));
        let (first, rest) = (spelling::fold(first), rest.trim().to_owned());
        let named = |typed: &str| {
            let mut commands = [lang, Lang::En]
                .into_iter()
                .flat_map(|lang| COMMANDS.map(|command| (lang, command)));
            commands.find_map(|(lang, (name, question))| {
                words(name, lang)
                    .iter()
                    .any(|word| spelling::fold(word) == typed)
                    .then_some(question)
            })
        };
        match named(&first) {
            Some(Question::Square(_)) => Some(Question::Square(rest)),
            Some(Question::Around(_)) => Some(Question::Around(rest)),
            Some(Question::MyPieces) if !rest.is_empty() => Some(Question::PiecesOf(rest)),
            Some(question) => rest.is_empty().then_some(question),
            // A command may be several words: "my pieces".
            None => named(&spelling::fold(&text))
                .or_else(|| Colour::typed(&text).map(|_| Question::PiecesOf(text.clone()))),
        }
    }

    /// A line for each command.
    pub fn help(lang: Lang) -> Vec<String> {
        let line = |name| {
            say!(
                lang,
                "ask-help-line",
                words = Arg::any(words(name, lang)),
                help = message!(format!("ask-{name}-help"))
            )
        };
        COMMANDS.iter().map(|(name, _)| line(name)).collect()
    }
}
