//! What a set-up can expect: how long it will take, and what is wrong with it.

use cubilete_table::defaults::FREE_SEAT_LEVEL;
use cubilete_table::plan::Plan;
use cubilete_table::{Forecast, Player, Role, Rules, Seed};

/// The forecast for a plan that is being edited. It comes from a simulation, so it is worked out
/// again only when the rules or the seats have changed.
#[derive(Default)]
pub struct Outlook {
    made_for: Option<(Rules, Vec<Player>)>,
    pub forecast: Option<Forecast>,
}

impl Outlook {
    /// Catches up with the plan, and tells whether the forecast is now a different one.
    pub fn follow(&mut self, plan: &Plan) -> bool {
        let table = worst_seating(plan).map(|players| (plan.rules.clone(), players));
        if table == self.made_for {
            return false;
        }
        let forecast = table.as_ref().and_then(|(rules, players)| rules.forecast(players).ok());
        self.made_for = table;
        std::mem::replace(&mut self.forecast, forecast) != self.forecast
    }
}

/// The players, without what makes no difference to a forecast. Where a lot is still to be drawn,
/// this is the most crowded of a few draws, so that unfair seats are warned of if they can come.
fn worst_seating(plan: &Plan) -> Option<Vec<Player>> {
    let draws = (0..8).filter_map(|lot| plan.players(&Seed::from_number(lot)).ok());
    let spread = |players: &Vec<Player>| {
        let places = || players.iter().map(|player| player.colour as u8);
        places().max().zip(places().min()).map(|(last, first)| last - first)
    };
    let bare = |player: Player| match player.role {
        Role::Human => Player::human(player.colour),
        _ => Player::bot(player.colour, FREE_SEAT_LEVEL),
    };
    Some(draws.min_by_key(spread)?.into_iter().map(bare).collect())
}
