//! What a player hears: "you", few words, and places as people say them.

use cubilete_table::{Line, Role};

use super::*;

const ME: &[Colour] = &[Colour::Yellow];

fn told(table: &Table, lang: Lang, tell: impl Fn(&Line) -> Option<&str>) -> String {
    let lines = table.lines(table.actions() - 1, lang);
    Vec::from_iter(lines.iter().filter_map(tell)).join(" ")
}

#[test]
fn a_lone_player_is_you_and_people_who_share_a_screen_have_names() {
    let mut table = parchis(json!({}), "home home home 10", "home home home 13");
    let both = [Colour::Yellow, Colour::Red];
    let view = table.view(Lang::En);
    assert_eq!(
        [ME, &both, &both[1..], &[]].map(|mine| view.status_for(mine)),
        ["Your turn.", "Yellow to roll.", "Yellow to roll.", "Yellow to roll."]
    );
    throw(&mut table, &[3]);
    table.act(&Action::Move("3:10-13".into())).unwrap();
    let shown = |lang, mine| told(&table, lang, |line| Some(line.text_for(mine)));
    assert_eq!(
        shown(Lang::Es, ME),
        "Mueves del 10 al 13. Comes una ficha roja en el 13. Cuentas 20."
    );
    assert_eq!(
        shown(Lang::En, &both[1..]),
        "Yellow moves from 10 to 13. Yellow captures your piece on 13. Yellow counts 20."
    );
    assert_eq!(shown(Lang::En, &both), last_lines(&table, Lang::En).join(" "));

    let spoken = |detail| told(&table, Lang::En, |line| line.spoken(detail, &both[1..]));
    assert_eq!(spoken(Detail::Full), "10 to 13. Captures your piece! Counts 20.");
    // Someone who did not hear the roll must be told who moved.
    assert_eq!(spoken(Detail::Mine), "Yellow captures your piece on 13.");
    let overheard = |detail| told(&table, Lang::En, |line| line.spoken(detail, &[]));
    assert!(overheard(Detail::Mine).contains("captures"), "a spectator still hears the game");
    assert_eq!(overheard(Detail::Mine), overheard(Detail::Brief));
    let mine = table.answer(&Question::MyPieces, Some(Colour::Red), Lang::En);
    assert_eq!(mine, ["You have 4 at home."]);
}

/// Calls `listen` before each action of a game of Ana's against bots, and with that action's lines.
fn overhear(
    game: GameKind,
    rules: Value,
    seats: usize,
    lang: Lang,
    mut listen: impl FnMut(Colour, &View, &[Line]),
) {
    let rules = Rules::from_json(game, &rules).unwrap();
    let mut players = Vec::from_iter(rules.colours().into_iter().take(seats).map(Player::human));
    players[0] = players[0].clone().named("Ana");
    players[1..].iter_mut().for_each(|player| player.role = Role::Bot(Level::Casual));
    let me = players[0].colour;
    let dice = DiceSource::seeded(Seed::from_number(1));
    let mut table = Table::new(Setup::new(rules, players, dice)).unwrap();
    while let Some(action) = table.bot_action(Level::Casual) {
        let view = table.view(lang);
        table.act(&action).unwrap();
        listen(me, &view, &table.lines(view.actions, lang));
    }
}

#[test]
fn nobody_hears_their_own_name_in_any_language() {
    let stakes =
        json!({ "preset": "asturian-two-dice", "drill": true, "stake_piece": 1, "stake_win": 2 });
    for &lang in Lang::ALL {
        for (game, rules) in [(GameKind::Parchis, stakes.clone()), (GameKind::Duodecim, json!({}))]
        {
            overhear(game, rules, 2, lang, |me, view, lines| {
                let shown = lines.iter().map(|line| line.text_for(&[me]));
                let spoken = lines.iter().filter_map(|line| line.spoken(Detail::Full, &[me]));
                for sentence in shown.chain(spoken).chain([view.status_for(&[me])]) {
                    assert!(!sentence.contains("Ana"), "{lang}: {sentence}");
                }
            });
        }
    }
}

/// The figures are in docs/accessibility.md; `--nocapture` prints them.
#[test]
fn a_round_is_spoken_in_far_fewer_words_than_its_full_sentences() {
    let count = |text: &str| text.split_whitespace().count();
    // Most of a turn of Duodecim is its three lists of moves, from which no move can be left out.
    for (game, seats, most_percent) in
        [(GameKind::Parchis, 2, 50), (GameKind::Parchis, 4, 50), (GameKind::Duodecim, 2, 65)]
    {
        let (mut full, mut spoken, mut rounds) = (0, 0, 0);
        overhear(game, json!({}), seats, Lang::En, |me, view, lines| {
            if let Some(offer) = &view.offer {
                full += count(&view.status);
                full += view.choices.iter().map(|choice| 1 + count(&choice.text)).sum::<usize>();
                let is_just_rolled = view.hand.roller == view.player
                    && view.hand.dice.len() == view.hand.rolled.len();
                spoken += if is_just_rolled { 0 } else { count(&offer.status) };
                spoken += offer.move_list.iter().map(|line| count(line)).sum::<usize>();
            }
            for line in lines {
                full += count(&line.text);
                spoken += line.spoken(Detail::Full, &[me]).map_or(0, count);
                rounds +=
                    usize::from(matches!(line.cue, Some(Cue::Turn { colour, .. }) if colour == me));
            }
        });
        println!(
            "{game}, {seats} players: {} words in full, {} spoken",
            full / rounds,
            spoken / rounds
        );
        assert!(100 * spoken <= most_percent * full, "{game}, {seats} players: {spoken} of {full}");
    }
}

#[test]
fn a_long_list_is_grouped_by_piece_and_keeps_its_numbers() {
    let pieces = json!({ "blue": { "3": 5, "5": 5, "9": 5 }, "orange": { "7": 1, "30": 14 } });
    let mut table = table_at(GameKind::Duodecim, json!({}), "blue", pieces);
    throw(&mut table, &[1, 2, 4]);
    assert_eq!(
        ask(&table, "moves", Lang::En),
        [
            "From 3. 1: to 4. 4: to 5, safe. 7: to 7, hits.",
            "From 5. 2: to 6. 5: to 7, hits. 8: to 9, safe.",
            "From 9. 3: to 10. 6: to 11. 9: to 13."
        ]
    );
    assert_eq!(table.understand("7", Lang::En), Ok(Action::Move("4:3-7".into())));
}

#[test]
fn a_corridor_is_named_once_and_understood_as_it_is_said() {
    let mut table = parchis(json!({}), "home home 67 c3", "home home home home");
    throw(&mut table, &[2]);
    for (lang, moves) in [
        (Lang::En, ["67 to 1 in the corridor", "3 to 5 in the corridor"]),
        (Lang::Es, ["del 67 al 1 del pasillo", "del 3 al 5 del pasillo"]),
        (Lang::Fr, ["du 67 au 1 de l'escalier", "du 3 au 5 de l'escalier"]),
        (Lang::Ast, ["del 67 al 1 del pasiellu", "del 3 al 5 del pasiellu"]),
    ] {
        for (choice, text) in table.view(lang).choices.into_iter().zip(moves) {
            assert_eq!(choice.text, text);
            // A word more, so that it is parsed, and not just compared with what was read out.
            let last = if lang == Lang::En { "the" } else { "la" };
            assert_eq!(
                table.understand(&format!("{text} {last}"), lang),
                Ok(Action::Move(choice.action))
            );
        }
    }
}

#[test]
fn a_player_may_ask_who_is_behind_and_ahead() {
    let table = parchis(json!({}), "home 12 40 c2", "9 17 60 c2");
    assert_eq!(
        ask(&table, "around", Lang::En),
        [
            "On 12: Red 3 behind, Red 20 behind, Red 5 ahead and Red 48 ahead.",
            // Red turns into its corridor at 34, so only a piece that has just come out is behind
            // 40.
            "On 40: Red 20 ahead."
        ]
    );
    assert_eq!(ask(&table, "cerca 60", Lang::Es), ["En el 60: Rojo en la misma casilla."]);
}

#[test]
fn commands_are_taken_as_the_screen_spells_them() {
    for text in ["por qué", "¿Por qué?", "porque"] {
        assert_eq!(Question::parse(text, Lang::Es), Some(Question::Why), "{text}");
    }
    let rules = Rules::standard(GameKind::Duodecim);
    let players = rules.colours().into_iter().map(Player::human).collect();
    let dice = DiceSource::seeded(Seed::from_number(1));
    let table = Table::new(Setup::new(rules, players, dice)).unwrap();
    for &lang in Lang::ALL {
        let button = cubilete_table::say!(lang, "web-roll");
        assert_eq!(table.understand(&button, lang), Ok(Action::Roll), "{button}");
    }
}
