//! One player's progress over the games in a folder. Each game is reviewed once: what was found is
//! kept in a cache, whose loss costs only time.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::UNIX_EPOCH;

use cubilete_table::{Colour, Due, Message, Performance, Progress, Role, message, spelling};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::library::{FinishedGames, files_in, read_game};
use crate::settings::Settings;

/// How far the work has come, for another thread to show, and a way to stop it.
#[derive(Default)]
pub struct ReviewCount {
    done: AtomicUsize,
    to_do: AtomicUsize,
    is_stopped: AtomicBool,
}

impl ReviewCount {
    /// None if no game needs a review.
    pub fn message(&self) -> Option<Message> {
        let (done, to_do) = (self.done.load(Relaxed), self.to_do.load(Relaxed));
        (to_do > 0).then(|| message!("stats-reviewing", done = done, games = to_do))
    }

    pub fn stop(&self) {
        self.is_stopped.store(true, Relaxed);
    }
}

#[derive(Clone, Serialize, Deserialize)]
struct ReviewedSeat {
    colour: Colour,
    name: Option<String>,
    is_person: bool,
    performance: Performance,
}

impl ReviewedSeat {
    fn is_called(&self, name: &str) -> bool {
        let is_named =
            self.name.as_ref().is_some_and(|own| spelling::fold(own) == spelling::fold(name));
        is_named || Colour::typed(name) == Some(self.colour)
    }
}

/// The seats of a game, or none if it is unfinished.
fn review(path: &Path) -> Result<Vec<ReviewedSeat>, Message> {
    let (_, table) = read_game(path).map_err(|error| error.message())?;
    if table.due() != Due::Nothing {
        return Ok(Vec::new());
    }
    let players = table.setup().players.iter().zip(table.review().performances());
    Ok(Vec::from_iter(players.map(|(player, performance)| ReviewedSeat {
        colour: player.colour,
        name: player.name.clone(),
        is_person: player.role == Role::Human,
        performance,
    })))
}

/// Each game's seats, the oldest game first, or why its file cannot be read.
fn reviewed(
    folder: &Path,
    cache: &Path,
    count: &ReviewCount,
) -> Vec<Result<Vec<ReviewedSeat>, Message>> {
    let text = fs::read_to_string(cache).unwrap_or_default();
    let known: HashMap<String, Vec<ReviewedSeat>> =
        text.lines().filter_map(|line| serde_json::from_str(line).ok()).collect();
    let mut files = Vec::from_iter(files_in(folder, "jsonl").map(|path| {
        let modified = path.metadata().and_then(|it| it.modified()).unwrap_or(UNIX_EPOCH);
        (modified, FinishedGames::stamp(&path, modified), path)
    }));
    files.sort();
    count.to_do.store(files.iter().filter(|file| !known.contains_key(&file.1)).count(), Relaxed);

    _ = cache.parent().map(fs::create_dir_all);
    let cache = File::options().create(true).append(true).open(cache).ok();
    let seats = files.par_iter().map(|(_, stamp, path)| {
        if known.contains_key(stamp) || count.is_stopped.load(Relaxed) {
            return Ok(known.get(stamp).cloned().unwrap_or_default());
        }
        let seats = review(path);
        count.done.fetch_add(1, Relaxed);
        if let (Some(mut cache), Ok(seats)) = (cache.as_ref(), &seats) {
            // The line break comes first, so that a line cut short spoils no other.
            _ = cache.write_all(format!("\n{}", serde_json::json!([stamp, seats])).as_bytes());
        }
        seats
    });
    seats.collect()
}

/// Sums up the finished games in a folder, and tells which files could not be read.
///
/// With a `player`, a name or a colour, only that one's games count. Otherwise each game counts for
/// the person with the name in the settings, or else its first person; and if no game has a person, for its first seat.
pub fn sum_up(
    folder: &Path,
    player: Option<&str>,
    settings: &Settings,
    count: &ReviewCount,
) -> (Progress, Vec<Message>) {
    let (me, lang) = (&settings.name, settings.lang());
    let reviewed = reviewed(folder, &settings.library().reviews_file(), count);
    let games = || reviewed.iter().flatten();
    let has_people = games().flatten().any(|seat| seat.is_person);
    let mine = games().filter_map(|seats| {
        let mut people = seats.iter().filter(|seat| seat.is_person || !has_people);
        let seat = match player {
            Some(player) => seats.iter().find(|seat| seat.is_called(player)),
            None => {
                people.clone().find(|seat| !me.is_empty() && seat.is_called(me)).or(people.next())
            }
        };
        Some(seat?.performance.clone())
    });
    let unreadable = reviewed.iter().filter_map(|game| game.as_ref().err().cloned());
    (Progress::of(&mine.collect::<Vec<_>>(), lang), unreadable.collect())
}
