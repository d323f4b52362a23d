//! The settings. Each change holds at once, and is saved.

use cubilete_table::plan::checked_name;
use cubilete_table::{Lang, Level, Message, say};

use crate::screen::dialog::{Change, Dialog, Field, Row};
use crate::screen::{Context, Flow};
use crate::settings::{Pace, Theme};

const THEMES: [Theme; 5] = [Theme::Auto, Theme::Dark, Theme::Light, Theme::Basic, Theme::Mono];

pub struct Preferences;

#[derive(Clone, Copy, PartialEq)]
pub enum Setting {
    Language,
    Name,
    Pace,
    AutoRoll,
    AutoMove,
    Theme,
    Ascii,
    Warning,
    HintLevel,
}

impl Dialog for Preferences {
    type Id = Setting;

    fn title(&self, lang: Lang) -> String {
        say!(lang, "screen-settings")
    }

    fn rows(&self, context: &Context) -> Vec<Row<Setting>> {
        let (settings, lang) = (&context.settings, context.lang());
        let language = match settings.run.lang.or(settings.language) {
            Some(chosen) => chosen.name().to_owned(),
            None => say!(lang, "screen-language-auto", language = lang.name()),
        };
        let word = |id, value: String| say!(lang, id, value = value.to_lowercase());
        let pace = lang.say(&settings.pace.title());
        let theme = word("screen-theme-value", format!("{:?}", settings.theme));
        let coach = lang.say(&cubilete_table::Role::Bot(settings.hint_level).title());
        let row = |name, field| Row::named(name, field, lang);
        let switch = |name, id, is_on| row(name, Field::switch(id, is_on, lang));
        vec![
            row("screen-language", Field::choice(Setting::Language, language)),
            row(
                "screen-name",
                Field::text(Setting::Name, &settings.name, say!(lang, "screen-no-name")),
            ),
            Row::heading(say!(lang, "screen-group-play")),
            row("screen-pace", Field::choice(Setting::Pace, pace)),
            switch("screen-auto-roll", Setting::AutoRoll, settings.auto_roll),
            switch("screen-auto-move", Setting::AutoMove, settings.plays_only_moves()),
            Row::heading(say!(lang, "screen-group-coach")),
            switch("screen-warning", Setting::Warning, settings.blunder_warning),
            row("screen-hint-level", Field::choice(Setting::HintLevel, coach)),
            Row::heading(say!(lang, "screen-group-look")),
            row("screen-theme", Field::choice(Setting::Theme, theme)),
            switch("screen-ascii", Setting::Ascii, settings.is_ascii()),
        ]
    }

    fn change(
        &mut self,
        id: Setting,
        change: Change,
        context: &mut Context,
    ) -> Result<Flow, Message> {
        let settings = &mut context.settings;
        match id {
            Setting::Language => {
                let all: Vec<_> =
                    [None].into_iter().chain(Lang::ALL.iter().copied().map(Some)).collect();
                settings
                    .choose_language(change.among(&all, &settings.run.lang.or(settings.language)));
            }
            Setting::Name => settings.name = checked_name(change.text())?,
            Setting::Pace => settings.pace = change.among(&Pace::ALL, &settings.pace),
            Setting::AutoRoll => settings.auto_roll ^= true,
            Setting::AutoMove => settings.auto_move = Some(!settings.plays_only_moves()),
            Setting::Theme => settings.theme = change.among(&THEMES, &settings.theme),
            Setting::Ascii => (settings.ascii, settings.run.ascii) = (!settings.is_ascii(), false),
            Setting::Warning => settings.blunder_warning ^= true,
            Setting::HintLevel => {
                let levels: Vec<_> =
                    Level::ALL.iter().copied().filter(|it| it.evaluates()).collect();
                settings.hint_level = change.among(&levels, &settings.hint_level);
            }
        }
        context.notices.extend(settings.save().err());
        Ok(Flow::Stay)
    }
}
