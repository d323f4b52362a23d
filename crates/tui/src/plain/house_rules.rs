//! Choosing the rules: a preset, every option, and house rules saved under a name.

use cubilete_table::{Arg, FormGroup, FormOption, Rules, Value, message, spelling};

use super::menu::{Menu, valued};
use super::{OrStop, Plain};
use crate::failure::verbatim;

enum Item<'a> {
    StartFrom,
    Group(&'a FormGroup),
    Sheet,
    Save,
}

impl Plain {
    pub(super) fn edit_rules(&mut self, rules: &mut Rules) -> OrStop {
        let (form, mut menu) = (rules.game().form(self.lang()), Menu::default());
        loop {
            let mut items =
                vec![(Item::StartFrom, valued(message!("plain-start-from"), rules.summary()))];
            items.extend(
                form.groups.iter().map(|group| (Item::Group(group), verbatim(&group.title))),
            );
            items.extend([
                (Item::Sheet, message!("plain-sheet")),
                (Item::Save, message!("plain-save-rules")),
            ]);
            match menu.ask(self, message!("plain-rules"), items)? {
                Some(Item::StartFrom) => {
                    if let Some(picked) = self.pick_rules(rules)? {
                        *rules = picked;
                    }
                }
                Some(Item::Group(group)) => self.edit_group(rules, group)?,
                Some(Item::Sheet) => self.sheet(rules)?,
                Some(Item::Save) => self.save_rules(rules)?,
                None => return Ok(()),
            }
        }
    }

    pub(super) fn sheet(&mut self, rules: &Rules) -> OrStop {
        for section in rules.sheet(self.lang()) {
            self.say(message!("sentence", phrase = section.title))?;
            self.say_all(section.sentences)?;
        }
        Ok(())
    }

    fn pick_rules(&mut self, rules: &Rules) -> OrStop<Option<Rules>> {
        let game = rules.game();
        let presets = game.form(self.lang()).presets.into_iter().map(|preset| {
            let rules = rules.with_preset(&preset.name).map_err(|error| error.message());
            (rules, valued(verbatim(preset.title), preset.help))
        });
        let saved = self.settings.library().house_rules(game).into_iter();
        let saved =
            saved.map(|saved| (saved.rules, message!("plain-house-rules", name = saved.name)));
        match self.pick(message!("plain-which-rules"), presets.chain(saved))? {
            Some(picked) => self.unless_refused(picked),
            None => Ok(None),
        }
    }

    fn edit_group(&mut self, rules: &mut Rules, group: &FormGroup) -> OrStop {
        let mut menu = Menu::default();
        loop {
            let items =
                group.options.iter().map(|it| (it, valued(verbatim(&it.title), label(it, rules))));
            let title = message!("sentence", phrase = &group.title);
            let Some(option) = menu.ask(self, title, items.collect())? else {
                return Ok(());
            };
            self.say_all([&option.help])?;
            if let Some(value) = self.ask_value(option, label(option, rules))? {
                self.unless_refused(
                    rules.set(&option.name, &value).map_err(|error| error.message()),
                )?;
            }
        }
    }

    fn ask_value(&mut self, option: &FormOption, now: String) -> OrStop<Option<Value>> {
        let question = |allowed: Arg| message!("plain-ask-value", allowed = allowed, now = &now);
        if let Some(range @ [min, max]) = option.range {
            let allowed = message!("number-range", min = min, max = max).into();
            return Ok(self.ask_number(question(allowed), range)?.map(Value::Number));
        }
        if option.values.iter().any(|it| matches!(it.value, Value::Choice(_))) {
            let values = option.values.iter().map(|it| (it.value.clone(), verbatim(&it.label)));
            return self.pick(message!("plain-which-value", now = &now), values);
        }
        // Numbers are typed as they are: in a numbered list, 2 could mean a board of 6.
        let allowed = || Arg::any(option.values.iter().map(|it| &it.label));
        self.ask(question(allowed()), |text| {
            let switch = spelling::switch(text).map(Value::Switch);
            let found = option
                .values
                .iter()
                .find(|it| it.label == text || Some(&it.value) == switch.as_ref());
            found
                .map(|it| it.value.clone())
                .ok_or_else(|| message!("files-none-of", given = text, allowed = allowed()))
        })
    }

    fn save_rules(&mut self, rules: &Rules) -> OrStop {
        let library = self.settings.library().clone();
        while let Some(name) =
            self.ask(message!("plain-ask-rules-name"), |text| Ok(text.to_owned()))?
        {
            let is_taken = library.house_rules_named(rules.game(), &name).is_some();
            if is_taken && !self.confirm(message!("plain-replace-rules", name = &name))? {
                continue;
            }
            if let Some(path) =
                self.unless_refused(library.save_house_rules(&name, rules, self.lang()))?
            {
                return self.say(message!("plain-rules-saved", file = path.display().to_string()));
            }
        }
        Ok(())
    }
}

/// An option's present value, in words.
fn label(option: &FormOption, rules: &Rules) -> String {
    let value = rules.get(&option.name);
    let listed =
        option.values.iter().find(|it| Some(&it.value) == value).map(|it| it.label.clone());
    listed.or(value.map(Value::to_string)).unwrap_or_default()
}
