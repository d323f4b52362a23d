//! Choosing the rules: a preset, every option, and house rules saved under a name.

use cubilete_table::plan::Plan;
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
    pub(super) fn edit_rules(&mut self, plan: &mut Plan) -> OrStop {
        let (form, mut menu) = (plan.game().form(self.lang()), Menu::default());
        loop {
            let mut items =
                vec![(Item::StartFrom, valued(message!("plain-start-from"), plan.rules.summary()))];
            items.extend(
                form.groups.iter().map(|group| (Item::Group(group), verbatim(&group.title))),
            );
            items.extend([
                (Item::Sheet, message!("plain-sheet")),
                (Item::Save, message!("plain-save-rules")),
            ]);
            match menu.ask(self, message!("plain-rules"), items)? {
                Some(Item::StartFrom) => self.pick_rules(plan)?,
                Some(Item::Group(group)) => {
                    let mut rules = plan.rules.clone();
                    self.edit_group(&mut rules, group)?;
                    plan.set_rules(rules);
                }
                Some(Item::Sheet) => self.sheet(&plan.rules)?,
                Some(Item::Save) => self.save_rules(plan)?,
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

    fn pick_rules(&mut self, plan: &mut Plan) -> OrStop {
        let presets = plan.game().form(self.lang()).presets.into_iter().map(|preset| {
            let rules = plan.rules.with_preset(&preset.name).map_err(|error| error.message());
            ((rules, None), valued(verbatim(preset.title), preset.help))
        });
        let saved = self.settings.library().house_rules(plan.game()).into_iter();
        let saved =
            saved.map(|it| ((it.rules, it.motto), message!("plain-house-rules", name = it.name)));
        let picked = self.pick(message!("plain-which-rules"), presets.chain(saved))?;
        if let Some((rules, motto)) = picked
            && let Some(rules) = self.unless_refused(rules)?
        {
            plan.set_rules(rules);
            plan.motto = motto.or(plan.motto);
        }
        Ok(())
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

    fn save_rules(&mut self, plan: &Plan) -> OrStop {
        let library = self.settings.library().clone();
        while let Some(name) =
            self.ask(message!("plain-ask-rules-name"), |text| Ok(text.to_owned()))?
        {
            let is_taken = library.house_rules_named(plan.game(), &name).is_some();
            if is_taken && !self.confirm(message!("plain-replace-rules", name = &name))? {
                continue;
            }
            if let Some(path) =
                self.unless_refused(library.save_house_rules(&name, plan, self.lang()))?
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
