//! Ratings for games of any number of sides, by Weng and Lin's method.

use std::collections::HashMap;

use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

use crate::MemberId;

/// Sets the scale to chess's: 400 points more is ten times as likely to finish ahead.
const CONFIG: WengLinConfig = WengLinConfig { beta: 123.0, uncertainty_tolerance: 1e-6 };
/// The uncertainty is a guess at how much players differ. In games that are largely luck, a wider
/// one would let a single evening move a rating by hundreds.
const NEWCOMER: WengLinRating = WengLinRating { rating: 1500.0, uncertainty: 70.0 };

/// The ratings of one season.
#[derive(Default)]
pub(super) struct Ratings(HashMap<MemberId, WengLinRating>);

impl Ratings {
    fn of(&self, member: MemberId) -> WengLinRating {
        self.0.get(&member).copied().unwrap_or(NEWCOMER)
    }

    /// A member's rating, and two of its standard deviations.
    pub fn shown(&self, member: MemberId) -> (i32, u32) {
        let WengLinRating { rating, uncertainty } = self.of(member);
        (rating.round() as i32, (2.0 * uncertainty).round() as u32)
    }

    /// Takes in a game. Its sides are of one size, and the winner is first.
    pub fn rate(&mut self, places: &[Vec<MemberId>]) {
        let of_side = |side: &Vec<MemberId>| side.iter().map(|&id| self.of(id)).collect();
        let before: Vec<Vec<WengLinRating>> = places.iter().map(of_side).collect();
        let ranked = before.iter().zip(1..);
        let ranked = ranked.map(|(side, place)| (side.as_slice(), MultiTeamOutcome::new(place)));
        let after = weng_lin_multi_team(&ranked.collect::<Vec<_>>(), &CONFIG);
        // The method takes each two sides for a game of their own, but one run of luck decides all
        // of a side's. Weighted so, a game moves a rating no more than it tells.
        let weight = 3.0 / (places.len() + 1) as f64;
        let part_way = |from: f64, to: f64| from + weight * (to - from);
        let changes = before.iter().flatten().zip(after.iter().flatten());
        for (&member, (old, new)) in places.iter().flatten().zip(changes) {
            let rating = part_way(old.rating, new.rating);
            let uncertainty = part_way(old.uncertainty, new.uncertainty);
            self.0.insert(member, WengLinRating { rating, uncertainty });
        }
    }
}
