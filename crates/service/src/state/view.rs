//! What anyone may see of a table.

use cubilete_table::{DiceSource, Lang, Table};
use serde_json::json;

use super::{Game, Seat, TableState};
use crate::links::table_link;
use crate::time::{Millis, SECOND};
use crate::wire::{GameDice, Listed, Presence, SeatView, TableScene, TableView};

impl TableState {
    pub fn view(
        &self,
        origin: &str,
        presence: Presence,
        deadline: Option<Millis>,
        lang: Option<Lang>,
    ) -> TableView {
        let game = self.game.as_ref();
        let commits_to_dice = !self.id.is_on_device();
        TableView {
            id: self.id.to_string(),
            seq: self.seq,
            game: self.fixed.rules.game(),
            status: self.status(),
            state: game.map(|game| game.table.state()),
            seats: self.seat_views(),
            host: self.host_seat(),
            settings: self.settings,
            games: self.games(),
            started_seq: game.map_or(0, |game| game.started_seq),
            started_at: game.and_then(|game| game.table.setup().started?.checked_mul(SECOND)),
            commitment: self
                .next
                .as_ref()
                .filter(|_| commits_to_dice)
                .map(|next| next.seed.commitment()),
            dice: game.filter(|_| commits_to_dice).and_then(Game::public_dice),
            deadline,
            link: table_link(origin, self.id),
            code: self.code.clone(),
            presence,
            club: self.club_link(),
            scene: lang.map(|lang| Box::new(self.scene(lang))),
        }
    }

    pub fn listing(&self, origin: &str) -> Listed {
        Listed {
            id: self.id.to_string(),
            link: table_link(origin, self.id),
            game: self.fixed.rules.game(),
            preset: self.fixed.rules.nearest_preset().0.to_owned(),
            seats: self.seat_views(),
            clock_seconds: self.settings.clock_seconds,
        }
    }

    fn seat_views(&self) -> Vec<SeatView> {
        let view = |seat: &Seat| {
            let person = seat.person.as_ref();
            let side = self.fixed.sides.iter().find(|side| side.contains(&seat.colour));
            SeatView {
                colour: seat.colour,
                role: seat.role.clone(),
                name: person.map(|person| person.name.to_string()),
                partner: side.into_iter().flatten().copied().find(|&colour| colour != seat.colour),
                away: person.is_some_and(|person| person.is_away),
                ready: person.is_some_and(|person| person.is_ready),
                resigned: person.is_some_and(|person| person.has_resigned),
                namesake: person.is_some_and(|person| self.has_namesake(seat.colour, &person.name)),
                total: seat.score.chips,
                wins: seat.score.wins,
                acted_seq: person.map_or(0, |person| person.acted_seq),
            }
        };
        self.seats.iter().map(view).collect()
    }

    fn scene(&self, lang: Lang) -> TableScene {
        let table = self.game.as_ref().map(|game| &game.table);
        TableScene {
            rules: json!(self.fixed.rules),
            sides: self.fixed.sides.clone(),
            shape: table.map_or_else(|| self.unplayed_game().shape(), Table::shape),
            view: table.map(|table| table.view(lang)),
        }
    }

    /// A full board under this table's rules, to show and to ask about before the first game.
    pub fn unplayed_game(&self) -> Table {
        Table::unplayed(self.fixed.rules.clone(), self.fixed.motto)
    }
}

impl Game {
    fn public_dice(&self) -> Option<GameDice> {
        let DiceSource::Committed { commitment, entropy } = &self.table.setup().dice else {
            return None;
        };
        let seed = self.is_over.then_some(self.seed);
        Some(GameDice { commitment: *commitment, entropy: entropy.clone(), seed })
    }
}
