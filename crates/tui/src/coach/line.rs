//! The positions that the analysis board has been through.

use cubilete_table::{BoardEdit, Lang, Message, Study, Table, message};

use crate::settings::Settings;

/// A line of play, and a place in it. A change made further back replaces what followed.
pub struct AnalysisLine {
    tables: Vec<Table>,
    at: usize,
    lang: Lang,
    /// What is to be shown of the position at that place.
    pub study: Study,
}

impl AnalysisLine {
    /// Begins from any table's position, without its players and its past.
    pub fn new(table: &Table, lang: Lang) -> AnalysisLine {
        let table = Table::from_code(&table.code()).unwrap_or_else(|_| table.clone());
        AnalysisLine { study: table.study(lang), tables: vec![table], at: 0, lang }
    }

    pub fn table(&self) -> &Table {
        &self.tables[self.at]
    }

    pub fn edit(&mut self, edit: &BoardEdit) -> Result<(), Message> {
        let edited = self.table().edited(edit, self.lang)?;
        self.tables.truncate(self.at + 1);
        self.tables.push(edited);
        self.walk(1)
    }

    /// Goes so many positions forwards, or back.
    pub fn walk(&mut self, steps: isize) -> Result<(), Message> {
        let to = self.at.saturating_add_signed(steps).min(self.tables.len() - 1);
        if to == self.at {
            return Err(message!("analysis-line-ends", back = steps < 0));
        }
        self.at = to;
        self.study = self.table().study(self.lang);
        Ok(())
    }

    /// The position's code, and its link if a server is known.
    pub fn to_share(&self, settings: &Settings) -> Vec<Message> {
        let (code, server) = (&self.study.code, settings.server.trim_end_matches('/'));
        let link = (!server.is_empty())
            .then(|| message!("analysis-link", link = format!("{server}/analyse/{code}")));
        [message!("analysis-code", code = code)].into_iter().chain(link).collect()
    }
}
