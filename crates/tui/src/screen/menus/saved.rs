//! The saved games, unfinished and finished.

use std::path::PathBuf;

use cubilete_table::{Lang, Message, Table, message, say};

use super::resuming::resume;
use crate::library::{self, ListedGame};
use crate::screen::dialog::{Change, Dialog, Field, Row};
use crate::screen::job::Job;
use crate::screen::replay::Replay;
use crate::screen::review::Review;
use crate::screen::{Context, Flow};
use crate::session::Programs;

#[derive(Default)]
pub struct SavedGames {
    games: Vec<Listed>,
    reading: Option<Job<Vec<Listed>>>,
}

struct Listed {
    path: PathBuf,
    label: String,
    description: String,
    state: State,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Unfinished,
    Finished,
    Unreadable,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ListPurpose {
    Resume(usize),
    Replay(usize),
    Review(usize),
}

impl Listed {
    fn of(game: ListedGame, lang: Lang) -> Listed {
        let name = game.path.file_name().unwrap_or_default().to_string_lossy();
        let (label, state) = match &game.table {
            Ok(table) => {
                let view = table.view(lang);
                let names: Vec<_> = view.players.into_iter().map(|it| it.label).collect();
                // The result comes before the names, which are cut short first.
                let result = view.result.first().map(|it| format!("{it} ")).unwrap_or_default();
                let (date, title) =
                    (library::date(game.modified), table.setup().rules.game().title());
                let label = format!("{date} {} · {result}{}", lang.say(&title), names.join(", "));
                (label, if game.is_unfinished() { State::Unfinished } else { State::Finished })
            }
            Err(_) => (name.to_string(), State::Unreadable),
        };
        Listed {
            description: format!("{} ({name})", game.describe(lang)),
            path: game.path,
            label,
            state,
        }
    }

    fn table(&self) -> Result<Table, Message> {
        library::read_game(&self.path).map(|(_, table)| table).map_err(|error| error.message())
    }
}

impl Dialog for SavedGames {
    type Id = ListPurpose;

    fn title(&self, lang: Lang) -> String {
        say!(lang, "screen-saved")
    }

    fn enter(&mut self, context: &Context) {
        let (games, lang) = (context.settings.library().clone(), context.lang());
        self.reading =
            Some(Job::start(move || Ok(games.games().map(|it| Listed::of(it, lang)).collect())));
    }

    fn is_working(&self) -> bool {
        self.reading.is_some()
    }

    fn finish(&mut self, context: &mut Context) -> Option<Result<Flow, Message>> {
        Some(Job::finish(&mut self.reading)?.map(|games| {
            context.notices.extend(games.is_empty().then(|| message!("screen-no-games")));
            self.games = games;
            Flow::Stay
        }))
    }

    fn rows(&self, context: &Context) -> Vec<Row<ListPurpose>> {
        let lang = context.lang();
        let mut rows = Vec::new();
        for (state, heading) in [
            (State::Unfinished, "screen-unfinished"),
            (State::Finished, "screen-finished"),
            (State::Unreadable, "screen-unreadable"),
        ] {
            let games = self.games.iter().enumerate().filter(|(_, game)| game.state == state);
            rows.extend(games.clone().take(1).map(|_| Row::heading(say!(lang, heading))));
            rows.extend(games.map(|(index, game)| {
                let button =
                    |id, label| Field::button(id, say!(lang, label)).help(game.description.clone());
                let replay = button(ListPurpose::Replay(index), "screen-key-replay");
                let fields = match state {
                    State::Unfinished => {
                        vec![button(ListPurpose::Resume(index), "screen-key-resume"), replay]
                    }
                    State::Finished => {
                        vec![replay, button(ListPurpose::Review(index), "screen-key-review")]
                    }
                    State::Unreadable => {
                        return Row::button(
                            ListPurpose::Replay(index),
                            game.label.clone(),
                            game.description.clone(),
                        );
                    }
                };
                Row::new(game.label.clone(), fields)
            }));
        }
        rows
    }

    fn change(
        &mut self,
        id: ListPurpose,
        _: Change,
        context: &mut Context,
    ) -> Result<Flow, Message> {
        Ok(match id {
            ListPurpose::Resume(index) => {
                Flow::Replace(resume(&self.games[index].path, Programs::Refuse, context)?)
            }
            ListPurpose::Replay(index) => {
                Flow::open(Replay::new(self.games[index].table()?, context))
            }
            ListPurpose::Review(index) => {
                Flow::open(Review::new(self.games[index].table()?, Vec::new(), context))
            }
        })
    }
}
