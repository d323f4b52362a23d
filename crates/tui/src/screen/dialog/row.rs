//! What a dialog is made of.

use cubilete_table::{Colour, Lang, say};

/// What was done to a field.
pub enum Change {
    Press,
    /// To the next value (1) or the last (-1).
    Cycle(isize),
    Text(String),
}

impl Change {
    /// The value that this change steps to, round and round.
    pub fn among<T: Clone + PartialEq>(&self, all: &[T], current: &T) -> T {
        let step = if let Change::Cycle(step) = self { *step } else { 1 };
        let at =
            all.iter().position(|it| it == current).map_or(step.min(0), |at| at as isize + step);
        all.get(at.rem_euclid(all.len().max(1) as isize) as usize).unwrap_or(current).clone()
    }

    /// What was typed, trimmed.
    pub fn text(&self) -> &str {
        if let Change::Text(text) = self { text.trim() } else { "" }
    }
}

/// One line of a dialog. Without fields it is a heading.
pub struct Row<Id> {
    pub(super) label: String,
    pub(super) colour: Option<Colour>,
    pub(super) fields: Vec<Field<Id>>,
}

/// One thing to press or change.
pub struct Field<Id> {
    pub(super) id: Id,
    pub(super) kind: Kind,
    pub(super) value: String,
    pub(super) help: String,
    /// Whether it differs from the preset, or is proposed and not yet in effect.
    pub(super) is_changed: bool,
}

#[derive(Clone, PartialEq, Eq)]
pub(super) enum Kind {
    /// It can be selected, for its help, and no more.
    Plain,
    Button,
    /// A button that must be pressed twice.
    Grave,
    Choice,
    /// A choice that is stepped through freely, and takes effect when it is pressed.
    Proposal,
    /// It is typed, beginning from this text.
    Text(String),
    /// It is stepped or typed.
    Number,
}

impl<Id> Row<Id> {
    pub fn new(label: String, fields: Vec<Field<Id>>) -> Row<Id> {
        Row { label, colour: None, fields }
    }

    pub fn heading(title: String) -> Row<Id> {
        Row::new(title, Vec::new())
    }

    /// A row that is one button.
    pub fn button(id: Id, label: String, help: String) -> Row<Id> {
        Row::new(String::new(), vec![Field::button(id, label).help(help)])
    }

    /// A field with the label of this message, and the help of the one that ends in `-help`.
    pub fn named(name: &'static str, field: Field<Id>, lang: Lang) -> Row<Id> {
        let field = field.help(say!(lang, format!("{name}-help")));
        Row::new(say!(lang, name), vec![field])
    }

    /// A button that is named and explained in the same way.
    pub fn action(name: &'static str, id: Id, lang: Lang) -> Row<Id> {
        Row::button(id, say!(lang, name), say!(lang, format!("{name}-help")))
    }

    #[cfg(test)]
    pub fn ids(&self) -> impl Iterator<Item = &Id> {
        self.fields.iter().map(|field| &field.id)
    }

    pub fn with_piece(self, colour: Option<Colour>) -> Row<Id> {
        Row { colour, ..self }
    }
}

impl<Id> Field<Id> {
    fn new(id: Id, kind: Kind, value: String) -> Field<Id> {
        Field { id, kind, value, help: String::new(), is_changed: false }
    }

    pub fn plain(id: Id, text: String) -> Field<Id> {
        Field::new(id, Kind::Plain, text)
    }

    pub fn button(id: Id, label: String) -> Field<Id> {
        Field::new(id, Kind::Button, label)
    }

    pub fn grave(id: Id, label: String) -> Field<Id> {
        Field::new(id, Kind::Grave, label)
    }

    pub fn choice(id: Id, value: String) -> Field<Id> {
        Field::new(id, Kind::Choice, value)
    }

    pub fn proposal(id: Id, value: String) -> Field<Id> {
        Field::new(id, Kind::Proposal, value)
    }

    pub fn switch(id: Id, is_on: bool, lang: Lang) -> Field<Id> {
        Field::choice(id, say!(lang, format!("value-{is_on}")))
    }

    pub fn number(id: Id, value: impl ToString) -> Field<Id> {
        Field::new(id, Kind::Number, value.to_string())
    }

    /// While the text is empty, `blank` stands in its place.
    pub fn text(id: Id, text: &str, blank: String) -> Field<Id> {
        let shown = if text.is_empty() { blank } else { text.to_owned() };
        Field::new(id, Kind::Text(text.to_owned()), shown)
    }

    pub fn help(self, help: String) -> Field<Id> {
        Field { help, ..self }
    }

    pub fn changed(self, is_changed: bool) -> Field<Id> {
        Field { is_changed, ..self }
    }
}
