//! House rules in a TOML file.

use std::path::Path;

use serde_json::json;

use crate::setup::rules::allowed_values;
use crate::{
    Arg, Assignment, Domain, FileError, GameKind, Lang, Message, Motto, Rules, decode, message,
    read_file, say,
};

/// The version of the format. A file that names none is in the first.
const VERSION: u64 = 1;

impl Rules {
    /// The size of the largest rule file that is read.
    pub const MOST_FILE_BYTES: usize = 1 << 20;

    /// Reads a rule file in UTF-8, or in UTF-16 with a byte-order mark. Its comments may be in any
    /// encoding. See [`from_toml`](Self::from_toml).
    pub fn read(base: &Rules, path: &Path) -> Result<Rules, FileError> {
        let text = decode(&read_file(path, Rules::MOST_FILE_BYTES)?);
        Rules::from_toml(base, &text).map_err(|error| FileError::new(path, error))
    }

    /// Reads `preset` and any options over it. Without a `preset`, they go over `base`. `game`, if
    /// it is there, must be that of `base`. A `motto` is checked, but is no part of the rules.
    ///
    /// ```
    /// use cubilete_table::{GameKind, Lang, Rules, Value};
    ///
    /// let standard = Rules::standard(GameKind::Parchis);
    /// let rules = Rules::from_toml(&standard, "Goal-Bounce = Yes  # as at home").unwrap();
    /// assert_eq!(rules.get("goal_bounce"), Some(&Value::Switch(true)));
    /// assert_eq!(Rules::from_toml(&standard, &rules.to_toml(Lang::Fr)), Ok(rules));
    /// ```
    pub fn from_toml(base: &Rules, text: &str) -> Result<Rules, Message> {
        let mut lines = Assignment::all_in(text).into_iter().collect::<Result<Vec<_>, _>>()?;
        if lines.is_empty() {
            return Err(message!("files-no-rules"));
        }
        lines.sort_by_key(|line| (!line.is("version"), !line.is("game"), !line.is("preset")));
        let mut rules = base.clone();
        for line in lines {
            rules.follow(&line).map_err(|error| line.error(error))?;
        }
        Ok(rules)
    }

    fn follow(&mut self, line: &Assignment) -> Result<(), Message> {
        if line.is("version") {
            match line.value.trim().parse() {
                Ok(1..=VERSION) => {}
                Ok(version @ 1..) => {
                    return Err(message!("files-newer-rule-file", version = version));
                }
                _ => {
                    return Err(message!(
                        "files-bad-setting",
                        name = "version",
                        given = &line.value
                    ));
                }
            }
        } else if line.is("game") {
            let game: GameKind =
                line.value.parse().map_err(|error| crate::RulesError::message(&error))?;
            if game != self.game() {
                let (found, wanted) = (game.title(), self.game().title());
                return Err(message!("files-other-game", found = found, wanted = wanted));
            }
        } else if line.is("motto") && self.game().has_motto() {
            line.value.parse::<Motto>().map_err(|error| error.message())?;
        } else if line.is("preset") {
            *self = Rules::preset(self.game(), &line.value).map_err(|error| error.message())?;
        } else {
            self.set_text(&line.name, &line.value).map_err(|error| error.message())?;
        }
        Ok(())
    }

    /// A rule file to edit, with every option spelled out and explained.
    pub fn to_toml(&self, lang: Lang) -> String {
        let (game, form) = (self.game(), self.game().form(lang));
        let comment = |text: &str| format!("# {text}");
        let mut lines = vec![
            comment(&say!(lang, "files-toml-head", game = game.title(), name = game.name())),
            String::new(),
            comment(&say!(lang, "files-toml-preset")),
        ];
        lines.extend(form.presets.iter().map(|it| format!("#   {}: {}", json!(it.name), it.help)));
        lines.push(format!("preset = {}", json!(self.nearest_preset().0)));
        let mut values = self.values();
        for group in form.groups {
            lines.extend([String::new(), format!("## {}", group.title)]);
            for (option, (spec, value)) in group.options.iter().zip(&mut values) {
                let allowed = match spec.domain {
                    Domain::Choices(_) => Arg::any(option.values.iter().map(|it| {
                        let name = json!(it.value).to_string();
                        if it.label == it.value.to_string() {
                            name
                        } else {
                            format!("{name} ({})", it.label)
                        }
                    })),
                    domain => allowed_values(domain),
                };
                lines.extend([
                    String::new(),
                    comment(&option.help),
                    comment(&lang.say_arg(&allowed)),
                    format!("{} = {}", spec.name, json!(value)),
                ]);
            }
        }
        lines.join("\n") + "\n"
    }
}

#[doc(hidden)]
impl Motto {
    /// The motto in a rule file, if it has one. [`Rules::read`] tells what is wrong with the file.
    pub fn in_rule_file(path: &Path) -> Option<Motto> {
        let text = decode(&read_file(path, Rules::MOST_FILE_BYTES).ok()?);
        let mut lines = Assignment::all_in(&text).into_iter().flatten();
        lines.find(|line| line.is("motto"))?.value.parse().ok()
    }

    /// What to add to a rule file for it to hold this motto.
    pub fn to_toml(&self, lang: Lang) -> String {
        format!("\n## {}\n\nmotto = {}\n", say!(lang, "plain-set-motto"), json!(self))
    }
}
