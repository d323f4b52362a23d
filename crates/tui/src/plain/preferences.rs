//! The settings that bear on the plain mode.

use cubilete_table::{Arg, Detail, Lang, Level, Message, Role, message, spelling};

use super::menu::{Menu, switched, valued};
use super::{OrStop, Plain};
use crate::failure::verbatim;
use crate::settings::Settings;

const DETAILS: [Detail; 3] = [Detail::Full, Detail::Brief, Detail::Mine];

#[derive(Clone, Copy)]
enum Item {
    Language,
    Detail,
    Name,
    HintLevel,
    AutoMove,
    Switch(fn(&mut Settings) -> &mut bool),
}

impl Plain {
    pub(super) fn preferences(&mut self) -> OrStop {
        let mut menu = Menu::default();
        loop {
            let items = items(&mut self.settings);
            let Some(item) = menu.ask(self, message!("plain-settings"), items)? else {
                return Ok(());
            };
            match item {
                Item::Language => {
                    let languages =
                        Lang::ALL.iter().copied().map(|lang| (Some(lang), verbatim(lang.name())));
                    let languages =
                        languages.into_iter().chain([(None, message!("plain-system-language"))]);
                    if let Some(language) =
                        self.pick(message!("plain-which-language"), languages)?
                    {
                        self.settings.choose_language(language);
                    }
                }
                Item::Detail => self.pick_detail()?,
                Item::Name => {
                    self.settings.name = self
                        .ask_name(message!("plain-ask-name"))?
                        .unwrap_or(self.settings.name.clone())
                }
                Item::HintLevel => {
                    let levels = Level::ALL.iter().copied().filter(|level| level.evaluates());
                    let picked = self.pick(
                        message!("plain-which-coach"),
                        levels.map(|it| (it, Role::Bot(it).title())),
                    )?;
                    self.settings.hint_level = picked.unwrap_or(self.settings.hint_level);
                }
                Item::AutoMove => self.settings.auto_move = Some(!self.settings.plays_only_moves()),
                Item::Switch(field) => *field(&mut self.settings) ^= true,
            }
            self.save_settings()?;
        }
    }

    /// The `detail` command: the level that follows it, or a choice of them.
    pub(super) fn change_detail(&mut self, text: &str) -> OrStop {
        let is_meant = |detail: &Detail| {
            let names =
                [self.lang(), Lang::En].map(|lang| spelling::fold(&lang.say(&name_of(*detail))));
            names.contains(&spelling::fold(text))
        };
        match DETAILS.into_iter().find(is_meant) {
            Some(detail) => self.settings.detail = detail,
            None => self.pick_detail()?,
        }
        self.say(valued(message!("plain-set-detail"), name_of(self.settings.detail)))?;
        self.save_settings()
    }

    fn pick_detail(&mut self) -> OrStop {
        let label =
            |detail| valued(name_of(detail), message!("plain-detail-help", detail = id(detail)));
        let picked =
            self.pick(message!("plain-which-detail"), DETAILS.map(|it| (it, label(it))))?;
        self.settings.detail = picked.unwrap_or(self.settings.detail);
        Ok(())
    }
}

fn id(detail: Detail) -> String {
    format!("{detail:?}").to_lowercase()
}

fn name_of(detail: Detail) -> Message {
    message!("plain-detail", detail = id(detail))
}

fn items(settings: &mut Settings) -> Vec<(Item, Message)> {
    let name: Arg = if settings.name.is_empty() {
        message!("plain-none").into()
    } else {
        (&settings.name).into()
    };
    let mut items = vec![
        (Item::Language, valued(message!("plain-set-language"), settings.lang().name())),
        (Item::Detail, valued(message!("plain-set-detail"), name_of(settings.detail))),
        (Item::Name, valued(message!("plain-set-my-name"), name)),
        (
            Item::HintLevel,
            valued(message!("plain-set-coach"), Role::Bot(settings.hint_level).title()),
        ),
    ];
    let auto_move = switched(message!("plain-set-auto-move"), settings.plays_only_moves());
    let mut switch = |name, field: fn(&mut Settings) -> &mut bool| {
        (Item::Switch(field), switched(name, *field(settings)))
    };
    items.extend([
        switch(message!("plain-set-auto-roll"), |it| &mut it.auto_roll),
        (Item::AutoMove, auto_move),
        switch(message!("plain-set-warning"), |it| &mut it.blunder_warning),
        switch(message!("plain-set-plain"), |it| &mut it.plain),
    ]);
    items
}
