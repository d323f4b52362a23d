//! The words that a player types, other than moves.

use cubilete_service::wire::CommandKind;
use cubilete_table::{Arg, Lang, Question, message, say, spelling};

/// A command. `plain-word-NAME` lists its words in each language, and `plain-word-NAME-help`
/// explains it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Quit,
    Undo,
    History,
    Detail,
    Settings,
    Save,
    Review,
    Next,
    Previous,
    First,
    End,
    Rest,
    Say,
    Who,
    Link,
    Private,
    Sit,
    Pause,
    Continue,
    Rematch,
    Leave,
    Start,
    Host,
    Bot,
    Name,
    Resign,
    Games,
    Forget,
    Analyse,
    Retry,
    Rollout,
    Code,
    Play,
    Clear,
    Solution,
}

use Word::*;

pub const IN_A_GAME: &[Word] = &[History, Detail, Undo, Settings, Save, Review, Resign, Quit];
pub const ONLINE: &[Word] = &[
    Say, Who, Link, Private, Sit, Pause, Continue, Rematch, Start, Bot, Host, Name, Games, Leave,
    Forget,
];
pub const IN_A_REPLAY: &[Word] = &[Next, Previous, First, End, Rest, Review, Retry, Analyse, Quit];
pub const IN_AN_ANALYSIS: &[Word] = &[Previous, Next, Rollout, Code, Play, Clear, Quit];
pub const IN_A_PUZZLE: &[Word] = &[Solution, Next, Analyse, Quit];

/// What a line asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Typed<'a> {
    /// A command, and what follows it.
    Word(Word, &'a str),
    Question(Question),
    /// Something else, which may be a move.
    Other,
}

impl Word {
    /// The command that it gives to a remote table, if it gives one.
    pub fn command(self) -> Option<CommandKind> {
        Some(match self {
            Undo => CommandKind::TakeBack,
            Say => CommandKind::Chat,
            Sit => CommandKind::Sit,
            Pause => CommandKind::Pause,
            Continue => CommandKind::Resume,
            Rematch => CommandKind::Rematch,
            Start => CommandKind::Start,
            Bot => CommandKind::StandIn,
            Name => CommandKind::Rename,
            Resign => CommandKind::Resign,
            Leave => CommandKind::Leave,
            _ => return None,
        })
    }
    fn id(self) -> String {
        format!("plain-word-{self:?}").to_lowercase()
    }

    fn words(self, lang: Lang) -> Vec<String> {
        say!(lang, self.id()).split(", ").map(str::to_owned).collect()
    }

    /// Whether the text is this command, in this language or in English.
    pub fn is(self, text: &str, lang: Lang) -> bool {
        self.is_only(text, lang) || self.is_only(text, Lang::En)
    }

    fn is_only(self, text: &str, lang: Lang) -> bool {
        let text = spelling::fold(text);
        self.words(lang).iter().any(|word| spelling::fold(word) == text)
    }

    pub fn help(self, lang: Lang) -> String {
        let help = message!(format!("{}-help", self.id()));
        say!(lang, "ask-help-line", words = Arg::any(self.words(lang)), help = help)
    }
}

/// Reads a line as one of these commands or as a question. The language's own words come before the
/// English ones.
pub fn parse<'a>(line: &'a str, words: &[Word], lang: Lang) -> Typed<'a> {
    let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let word = |lang| {
        let takes_rest = |word: &Word| {
            rest.is_empty() || [History, Detail, Next, Previous, Say, Sit, Name].contains(word)
        };
        let word = words.iter().copied().filter(takes_rest).find(|word| word.is_only(first, lang));
        word.map(|word| Typed::Word(word, rest.trim()))
    };
    word(lang)
        .or_else(|| Question::parse(line, lang).map(Typed::Question))
        .or_else(|| word(Lang::En))
        .unwrap_or(Typed::Other)
}

#[test]
fn no_word_has_two_meanings() {
    for (lang, words) in Lang::ALL.iter().copied().flat_map(|lang| {
        let alone = [IN_A_REPLAY, IN_AN_ANALYSIS, IN_A_PUZZLE].map(<[Word]>::to_vec);
        alone.into_iter().chain([[IN_A_GAME, ONLINE].concat()]).map(move |words| (lang, words))
    }) {
        for word in &words {
            assert!(word.help(lang).contains(&word.words(lang)[0]));
            for text in word.words(lang) {
                assert_eq!(parse(&text, &words, lang), Typed::Word(*word, ""), "{lang}: {text}");
                assert_eq!(Question::parse(&text, lang), None, "{lang}: {text}");
            }
        }
    }
}
