//! Times games of `master` against itself through a native [`Device`], for `scripts/app-benchmark`.
//! It prints the time of an action, with what a browser needs to play the same games.

use std::time::Instant;

use cubilete_app::{Device, network_path};
use cubilete_bot::shipped;
use cubilete_table::{DiceSource, GameKind, Level, Player, Rules, Seed, Setup};
use serde_json::{Value, json};

const GAMES: u64 = 2;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let game: GameKind = std::env::args().nth(1).ok_or("name a game")?.parse()?;
    let rules = Rules::standard(game);
    let colours = rules.default_seats(2, &Seed::from_number(0))?;
    let first_line = |seed| {
        let players = colours.iter().map(|&colour| Player::bot(colour, Level::Master)).collect();
        Setup::new(rules.clone(), players, DiceSource::seeded(Seed::from_number(seed)))
            .to_json()
            .to_string()
    };
    let records: Vec<String> = (1..=GAMES).map(first_line).collect();

    let (mut device, mut actions, began) = (Device::new(), 0, Instant::now());
    for record in &records {
        let request = json!({ "path": "/device/import", "key": record, "lang": "en" });
        let reply: Value =
            serde_json::from_str(&device.answer(&request.to_string(), record.as_bytes(), 0.0))?;
        let id = reply["body"]["id"].as_str().ok_or("the game was refused")?;
        let mut row = Some(reply["append"]["row"].to_string());
        while let Some(stored) = row {
            device.follow(id, &format!("[{stored}]"));
            row = device.bot_row(id, 0.0);
            actions += 1;
        }
    }
    let ms = began.elapsed().as_secs_f64() * 1000.0 / f64::from(actions);
    let networks: Vec<String> = shipped::FILES.iter().copied().map(network_path).collect();
    println!("{}", json!({ "ms": ms, "records": records, "networks": networks }));
    Ok(())
}
