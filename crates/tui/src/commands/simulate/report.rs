//! The findings for people, in their language: a column for each rule set, and then the verdicts.

use std::io::{self, Write};

use cubilete_bot::{Estimate, Simulation};
use cubilete_table::{Lang, printable, say};

use super::findings::{Findings, Verdict, bins};
use crate::commands::lab;

const LABEL: usize = 22;
const COLUMN: usize = 29;
const LONGEST_BAR: f64 = 20.0;

pub fn write(out: &mut impl Write, findings: &[Findings], seed: u64, lang: Lang) -> io::Result<()> {
    let (game, games) = (findings[0].rules.game().name(), findings[0].found.games);
    let head = say!(lang, "lab-head", game = game, games = games, seed = seed.to_string());
    let mut report = Report { findings, lang, lines: vec![head] };
    for section in [
        Report::rules,
        Report::lengths,
        Report::wins,
        Report::histogram,
        Report::speed,
        Report::verdicts,
    ] {
        report.lines.push(String::new());
        section(&mut report);
    }
    writeln!(out, "{}", report.lines.join("\n"))
}

struct Report<'a> {
    findings: &'a [Findings],
    lang: Lang,
    lines: Vec<String>,
}

/// A number with so many decimals, as the language writes it.
fn decimal(lang: Lang, number: f64, decimals: usize) -> String {
    format!("{number:.decimals$}").replace('.', &say!(lang, "lab-decimal-mark"))
}

/// "23.4±2.7%", by the longer side of the interval.
fn percentage(lang: Lang, share: Estimate) -> String {
    let reach = (share.high - share.value).max(share.value - share.low);
    format!("{:>5}±{}%", decimal(lang, 100.0 * share.value, 1), decimal(lang, 100.0 * reach, 1))
}

impl Report<'_> {
    fn row(&mut self, label: &str, cell: impl Fn(&Findings) -> String) {
        let cells = self.findings.iter().map(|it| format!("{:1$} ", cell(it), COLUMN - 1));
        let row = format!("{label:0$} {1}", LABEL - 1, cells.collect::<String>());
        self.lines.push(row.trim_end().to_owned());
    }

    /// A row that belongs to the one above it.
    fn inner_row(&mut self, label: &str, cell: impl Fn(&Findings) -> String) {
        self.row(&format!("  {label}"), cell);
    }

    /// A row for a mean, and one for its interval.
    fn mean(&mut self, label: &str, figure: impl Fn(&Findings) -> Estimate) {
        let lang = self.lang;
        self.row(label, |it| decimal(lang, figure(it).value, 1));
        self.inner_row(&say!(lang, "lab-interval"), |it| {
            format!("{}-{}", decimal(lang, figure(it).low, 1), decimal(lang, figure(it).high, 1))
        });
    }

    fn rules(&mut self) {
        let lines = self.findings.iter().map(|it| lab::describe(&it.rules).len()).max();
        for line in 0..lines.unwrap_or(0) {
            let label = if line == 0 { say!(self.lang, "lab-rules") } else { String::new() };
            self.row(&label, |it| {
                lab::describe(&it.rules).into_iter().nth(line).unwrap_or_default()
            });
        }
    }

    fn lengths(&mut self) {
        let lang = self.lang;
        self.mean(&say!(lang, "lab-minutes"), Findings::minutes);
        self.mean(&say!(lang, "lab-moves"), |it| it.found.moves_a_game());
        self.inner_row(&say!(lang, "lab-deviation"), |it| {
            decimal(lang, it.found.length_spread(), 1)
        });
        for (id, at) in [("lab-shortest", 0.0), ("lab-median", 0.5), ("lab-longest", 1.0)] {
            self.inner_row(&say!(lang, id), |it| it.found.length_quantile(at).to_string());
        }
        self.mean(&say!(lang, "lab-captures"), |it| it.found.captures_a_game());
        self.mean(&say!(lang, "lab-lead-changes"), |it| it.found.lead_changes_a_game());
        if self.findings.iter().any(|it| it.found.watched < it.found.games) {
            self.inner_row(&say!(lang, "lab-sampled"), |it| it.found.watched.to_string());
        }
    }

    fn wins(&mut self) {
        let (findings, lang) = (self.findings, self.lang);
        self.lines.push(say!(lang, "lab-wins"));
        for colour in findings[0].rules.game().colours() {
            let wins = |it: &Findings| {
                let (player, wins) = it.players.iter().find(|seat| seat.0.colour == colour)?;
                let role = printable(&player.role.to_string());
                Some(format!("{} {role:.16}", percentage(lang, it.share(*wins))))
            };
            if findings.iter().any(|it| wins(it).is_some()) {
                self.inner_row(&lang.say(&colour.title()).to_lowercase(), |it| {
                    wins(it).unwrap_or_default()
                });
            }
        }
        self.lines.push(say!(lang, "lab-wins-by-order"));
        for order in 0..findings.iter().map(|it| it.wins_by_order().len()).max().unwrap_or(0) {
            self.inner_row(&say!(lang, "lab-order", order = order + 1), |it| {
                let wins = it.wins_by_order().get(order);
                wins.map(|&wins| percentage(lang, it.share(wins))).unwrap_or_default()
            });
        }
    }

    fn histogram(&mut self) {
        let lang = self.lang;
        self.lines.push(say!(lang, "lab-by-length"));
        let all: Vec<_> = self.findings.iter().map(|it| &it.found).collect();
        let share = |found: &Simulation, bin| {
            100.0 * found.games_of_length(bin) as f64 / found.games as f64
        };
        let shares =
            bins(&all).flat_map(|bin| all.iter().map(move |found| share(found, bin.clone())));
        let scale = LONGEST_BAR / shares.fold(0.0, f64::max);
        for bin in bins(&all) {
            self.inner_row(&format!("{}-{}", bin.start(), bin.end()), |it| {
                let share = share(&it.found, bin.clone());
                format!(
                    "{:>5}% {}",
                    decimal(lang, share, 1),
                    "#".repeat((share * scale).round() as usize)
                )
            });
        }
    }

    fn speed(&mut self) {
        let lang = self.lang;
        self.row(&say!(lang, "lab-seconds"), |it| decimal(lang, it.seconds, 2));
        self.row(&say!(lang, "lab-speed"), |it| {
            format!("{:.0}", it.found.moves as f64 / it.seconds)
        });
    }

    fn verdicts(&mut self) {
        let lang = self.lang;
        let said = |(subject, real): Verdict| {
            format!("  {}", say!(lang, "lab-verdict", subject = subject, real = real))
        };
        for findings in self.findings {
            self.lines.push(say!(
                lang,
                "lab-within",
                rules = lab::describe(&findings.rules).join(", ")
            ));
            self.lines.extend(findings.verdicts().into_iter().map(said));
        }
        if let [first, second] = self.findings {
            self.lines.push(say!(lang, "lab-between"));
            self.lines.extend(first.verdicts_against(second).into_iter().map(said));
        }
        self.lines.extend([String::new(), say!(lang, "lab-notes")]);
    }
}
