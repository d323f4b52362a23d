//! Every message exists in every language, and everything that can be said is said without error.
//! In a debug build `Lang::say` panics on a missing message or argument.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use cubilete_table::{Domain, GameKind, Lang, Question, Rules, Value};
use fluent_syntax::ast::Entry;

/// Each message's name and the variables in it.
fn messages(lang: Lang) -> BTreeMap<String, BTreeSet<String>> {
    let mut found = BTreeMap::new();
    for (topic, source) in lang.sources() {
        let resource = fluent_syntax::parser::parse(source)
            .unwrap_or_else(|(_, errors)| panic!("{lang}/{topic}: {errors:?}"));
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let tree = format!("{:?}", message.value);
            let uses = tree.split("VariableReference { id: Identifier { name: \"").skip(1);
            let variables = uses.map(|rest| rest.split('"').next().unwrap().to_owned()).collect();
            assert!(
                found.insert(message.id.name.to_owned(), variables).is_none(),
                "{lang} has {} twice",
                message.id.name
            );
        }
    }
    found
}

#[test]
fn every_language_has_every_message() {
    let english = messages(Lang::En);
    assert!(english["rolled"].contains("dice"));
    for &lang in Lang::ALL {
        let own = messages(lang);
        let missing: Vec<_> = english.keys().filter(|id| !own.contains_key(*id)).collect();
        let extra: Vec<_> = own.keys().filter(|id| !english.contains_key(*id)).collect();
        assert!(
            missing.is_empty() && extra.is_empty(),
            "{lang} lacks {missing:?}, and alone has {extra:?}"
        );
    }
}

#[test]
fn every_other_form_is_of_a_message_that_exists() {
    let (_, source) = Lang::En.sources().find(|(topic, _)| *topic == "telling").unwrap();
    let names = source.lines().filter_map(|line| Some(line.split_once(" =")?.0));
    for name in names {
        let plain =
            ["-short", "-yours", "-you"].iter().fold(name, |it, end| it.trim_end_matches(end));
        assert!(plain != name && Lang::En.has(plain), "{name}");
    }
}

#[test]
fn no_translation_needs_an_argument_that_english_does_not_get() {
    // These are given for the sake of other languages' grammar.
    let unused_in_english = [
        ("list-and", "sound"),
        ("list-or", "sound"),
        ("way", "from"),
        ("entered-short", "to"),
        ("entered-you-short", "to"),
    ];
    let english = messages(Lang::En);
    for &lang in Lang::ALL {
        for (id, variables) in messages(lang) {
            for variable in variables.difference(&english[&id]) {
                assert!(
                    unused_in_english.contains(&(&id, variable)),
                    "{lang}: {id} uses ${variable}"
                );
            }
        }
    }
}

fn named_messages(folder: &Path, found: &mut BTreeSet<String>) {
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() && !path.ends_with("node_modules") {
            named_messages(&path, found);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let source: String =
                std::fs::read_to_string(&path).unwrap().split_whitespace().collect();
            let after_lang =
                source.split("say!(").skip(1).filter_map(|call| Some(call.split_once(',')?.1));
            let calls = source.split("message!(").skip(1).chain(after_lang);
            let names = calls.filter_map(|call| Some(call.strip_prefix('"')?.split_once('"')?.0));
            found.extend(
                names.filter(|name| name.starts_with(char::is_alphabetic)).map(str::to_owned),
            );
        }
    }
}

#[test]
fn every_message_that_the_workspace_names_exists() {
    let mut named = BTreeSet::new();
    named_messages(Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap(), &mut named);
    assert!(named.contains("rolls-again") && named.contains("review-luck"));
    named.retain(|id| !Lang::En.has(id));
    assert!(named.is_empty(), "no such messages: {named:?}");
}

fn some_values(domain: Domain) -> Vec<Value> {
    if let Domain::Range(min, max) = domain {
        [min, min + 1, max].map(Value::Number).to_vec()
    } else {
        domain.values().collect()
    }
}

#[test]
fn every_option_changes_the_rule_sheet_in_every_language() {
    for (game, lang) in GameKind::ALL
        .iter()
        .copied()
        .flat_map(|game| Lang::ALL.iter().copied().map(move |lang| (game, lang)))
    {
        for spec in game.options() {
            let mut rules = Rules::standard(game);
            match spec.name {
                "partners_capture" | "partner_barriers" => {
                    rules.set_text("pairs", "yes").map(drop).unwrap()
                }
                "double_counts_extra" | "barrier_may_follow" => {
                    rules.set_text("dice", "2").map(drop).unwrap()
                }
                _ => {}
            }
            let values = some_values(spec.domain);
            let sheet = |value| {
                rules.set(spec.name, value).unwrap();
                format!("{:?}", rules.sheet(lang))
            };
            assert_eq!(
                values.iter().map(sheet).collect::<BTreeSet<_>>().len(),
                values.len(),
                "{lang}: {}",
                spec.name
            );
        }
        let form = game.form(lang);
        assert_eq!(
            form.groups.iter().map(|group| group.options.len()).sum::<usize>(),
            game.options().len()
        );
        assert_eq!(form.presets.len(), game.presets().len());
        assert_eq!(game.about(lang).len(), 2);
    }
}

#[test]
fn every_step_of_a_lesson_has_its_own_prompt() {
    for (game, lang) in GameKind::ALL
        .iter()
        .copied()
        .flat_map(|game| Lang::ALL.iter().copied().map(move |lang| (game, lang)))
    {
        let lesson = game.lesson(lang);
        assert!(lesson.scenes.len() >= 5);
        for step in lesson.scenes.iter().flat_map(|scene| &scene.steps) {
            assert!(!step.prompt.is_empty() && !step.lines.is_empty());
        }
        assert!(!lesson.scenes.last().unwrap().end.result.is_empty(), "a lesson ends with a win");
    }
}

#[test]
fn no_word_asks_two_questions() {
    for &lang in Lang::ALL {
        let help = Question::help(lang);
        let (_, source) = lang.sources().find(|(topic, _)| *topic == "questions").unwrap();
        let lists = source
            .lines()
            .filter_map(|line| line.strip_prefix("ask-")?.split_once(" = "))
            .filter(|(name, _)| !name.contains('-'));
        let asked = lists.map(|(name, words)| {
            let questions: BTreeSet<_> = words
                .split(", ")
                .map(|word| format!("{:?}", Question::parse(word, lang).unwrap()))
                .collect();
            assert_eq!(questions.len(), 1, "{lang}: {name}");
            questions
        });
        assert_eq!(asked.collect::<BTreeSet<_>>().len(), help.len(), "{lang}");
    }
}

#[test]
fn no_line_can_break_before_a_percent_sign() {
    for &lang in Lang::ALL {
        // The browser's own words are laid out by the browser.
        for (topic, source) in lang.sources().filter(|(topic, _)| *topic != "web") {
            assert!(!source.contains(" %"), "{lang}/{topic}");
        }
    }
}

#[test]
fn the_offline_apps_engine_names_no_message_that_it_is_built_without() {
    let left_out = ["screen", "online", "study-terminal", "web", "app", "study-web"];
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let mut open = Vec::from(["table", "service", "app"].map(|it| crates.join(it).join("src")));
    let mut code = String::new();
    while let Some(path) = open.pop() {
        match path.read_dir() {
            Ok(entries) => open.extend(entries.map(|entry| entry.unwrap().path())),
            // These two run when the site is built.
            _ if path.ends_with("client/site.rs") || path.ends_with("client/words.rs") => {}
            _ => code += &std::fs::read_to_string(path).unwrap(),
        }
    }
    let sources = Vec::from_iter(Lang::En.sources().filter(|(topic, _)| left_out.contains(topic)));
    assert!(sources.len() == left_out.len() && code.contains("\"study-chances\""));
    for (id, _) in sources.iter().flat_map(|it| it.1.lines()).filter_map(|it| it.split_once(" =")) {
        assert!(!code.contains(&format!("\"{id}\"")), "{id}");
    }
}
