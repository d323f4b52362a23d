//! The reference pages agree with the code.

use cubilete_table::{Domain, Engine, GameKind, Rules};

fn page(name: &str) -> String {
    std::fs::read_to_string(crate::root().join(format!("docs/{name}.md"))).unwrap()
}

fn cells(row: &str) -> Vec<String> {
    row.strip_prefix('|')
        .unwrap()
        .split_terminator('|')
        .map(|cell| cell.trim().replace('`', ""))
        .collect()
}

#[test]
fn each_options_table_gives_every_option_with_its_values_and_presets() {
    for &game in GameKind::ALL {
        let page = page(game.name());
        let mut table = page
            .lines()
            .skip_while(|line| !line.starts_with("| option |"))
            .take_while(|line| line.starts_with('|'))
            .map(cells);
        let presets = table.next().unwrap().split_off(2);
        let rows: Vec<Vec<String>> = table.skip(1).collect();
        assert_eq!(rows.len(), game.options().len());
        for spec in game.options() {
            let row = rows
                .iter()
                .find(|row| row[0] == spec.name)
                .unwrap_or_else(|| panic!("{} is not in the manual", spec.name));
            let values = match spec.domain {
                Domain::Switch => "bool".to_owned(),
                Domain::Range(min, max) => format!("{min}–{max}"),
                listed => {
                    listed.values().map(|value| value.to_string()).collect::<Vec<_>>().join(", ")
                }
            };
            assert_eq!(row[1].replace(",000", "000"), values, "{}", spec.name);
            for (preset, cell) in presets.iter().zip(&row[2..]) {
                let documented = if cell.is_empty() { &row[2] } else { cell };
                assert_eq!(
                    Rules::preset(game, preset).unwrap().get(spec.name).unwrap().to_string(),
                    *documented,
                    "{preset}: {}",
                    spec.name
                );
            }
        }
        assert!(game.presets().iter().all(|preset| page.contains(&format!("`{preset}`"))));
    }
}

#[test]
fn the_engine_takes_the_requests_on_its_page() {
    let mut engine = Engine::default();
    let answers: Vec<_> = page("engine")
        .lines()
        .filter(|line| line.starts_with("{\"cmd\""))
        .map(|line| engine.answer(line))
        .collect();
    assert_eq!(answers.len(), 4);
    assert!(answers.iter().all(|answer| answer["expects"].is_string()), "{answers:?}");
}
