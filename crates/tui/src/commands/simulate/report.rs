//! The findings for people: a column for each rule set.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use cubilete_bot::Simulation;
use cubilete_table::printable;

use super::Findings;
use crate::commands::lab;

const LABEL: usize = 20;
const COLUMN: usize = 30;
const LONGEST_BAR: f64 = 20.0;
const MOST_BINS: u64 = 16;

pub fn write(out: &mut impl Write, findings: &[Findings], seed: u64) -> io::Result<()> {
    let first = &findings[0];
    writeln!(out, "{}, {} games, seed {seed}\n", first.rules.game(), first.found.games)?;
    let mut row = |label: &str, cell: &dyn Fn(&Findings) -> String| {
        let cells = findings.iter().map(|it| format!("{:1$} ", cell(it), COLUMN - 1));
        writeln!(out, "{}", format!("{label:LABEL$}{}", cells.collect::<String>()).trim_end())
    };
    let blank = &|_: &Findings| String::new();

    let lines = findings.iter().map(|it| lab::describe(&it.rules).len()).max().unwrap_or(0);
    for line in 0..lines {
        let option = |it: &Findings| lab::describe(&it.rules).into_iter().nth(line);
        row(if line == 0 { "rules" } else { "" }, &|it| option(it).unwrap_or_default())?;
    }
    row("", blank)?;

    row("moves in a game", &|it| format!("{:.1}", it.found.mean_length()))?;
    row("  deviation", &|it| format!("{:.1}", it.found.length_spread()))?;
    for (label, at) in [("  shortest", 0.0), ("  median", 0.5), ("  longest", 1.0)] {
        row(label, &|it| it.found.length_quantile(at).to_string())?;
    }
    row("captures in a game", &|it| sampled(it.found.mean_captures(), &it.found))?;
    row("lead changes", &|it| sampled(it.found.mean_lead_changes(), &it.found))?;
    row("", blank)?;

    row("wins", blank)?;
    for colour in first.rules.game().colours() {
        let wins = |it: &Findings| {
            let (player, wins) = it.players.iter().find(|seat| seat.0.colour == colour)?;
            let role = printable(&player.role.to_string());
            Some(format!("{:5.1}% {role:.20}", percent(*wins, &it.found)))
        };
        if findings.iter().any(|it| wins(it).is_some()) {
            row(&format!("  {}", colour.name()), &|it| wins(it).unwrap_or_default())?;
        }
    }
    row("", blank)?;

    row("games by length", blank)?;
    let all: Vec<_> = findings.iter().map(|it| &it.found).collect();
    let share = |found: &Simulation, bin| percent(found.games_of_length(bin), found);
    let tallest = bins(&all).flat_map(|bin| all.iter().map(move |found| share(found, bin.clone())));
    let scale = LONGEST_BAR / tallest.fold(0.0, f64::max);
    for bin in bins(&all) {
        row(&format!("  {}-{}", bin.start(), bin.end()), &|it| {
            let share = share(&it.found, bin.clone());
            format!("{share:5.1}% {}", "#".repeat((share * scale).round() as usize))
        })?;
    }
    row("", blank)?;

    row("seconds", &|it| format!("{:.2}", it.seconds))?;
    row("moves a second", &|it| format!("{:.0}", it.found.moves as f64 / it.seconds))
}

/// Ranges of a round width that cover every game's length.
pub fn bins(all: &[&Simulation]) -> impl Iterator<Item = RangeInclusive<u64>> + use<> {
    let shortest = all.iter().map(|found| found.length_quantile(0.0)).min().unwrap_or(0);
    let longest = all.iter().map(|found| found.length_quantile(1.0)).max().unwrap_or(0);
    let mut widths = (0..18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)));
    let width = widths.find(|width| longest / width - shortest / width < MOST_BINS).unwrap_or(1);
    (shortest / width..=longest / width).map(move |bin| bin * width..=(bin + 1) * width - 1)
}

fn percent(games: u64, found: &Simulation) -> f64 {
    100.0 * games as f64 / found.games as f64
}

fn sampled(mean: f64, found: &Simulation) -> String {
    if found.watched == found.games {
        return format!("{mean:.1}");
    }
    format!("{mean:.1} (in {} of the games)", found.watched)
}
