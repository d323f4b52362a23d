//! Means with their 95% intervals.

/// Standard deviations to each side of a 95% interval.
const Z: f64 = 1.959_964;

/// A figure that was measured over some games, with its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The figure as it was measured.
    pub value: f64,
    /// The lower end of its interval.
    pub low: f64,
    /// The upper end of its interval.
    pub high: f64,
}

impl Estimate {
    /// The share of `games` independent games that `count` is, with Wilson's interval.
    pub fn share(count: u64, games: u64) -> Estimate {
        let games = games.max(1) as f64;
        Estimate::wilson(count as f64 / games, games)
    }

    /// Whether this figure and one from other games differ by more than noise, 95 times in 100.
    pub fn differs_from(&self, other: &Estimate) -> bool {
        let (lower, upper) = if self.value < other.value { (self, other) } else { (other, self) };
        // Newcombe's method, which for symmetric intervals is the usual test.
        upper.value - lower.value > (lower.high - lower.value).hypot(upper.value - upper.low)
    }

    /// A share that has this variance, with Wilson's interval for the number of independent games
    /// that would have it. No variance at all says little, and then the `games` count as
    /// independent.
    pub(super) fn share_with_variance(share: f64, variance: f64, games: f64) -> Estimate {
        let single = share * (1.0 - share);
        let has_variance = variance * games * games > 1e-6 && single > 0.0;
        Estimate::wilson(share, if has_variance { single / variance } else { games })
    }

    fn wilson(share: f64, games: f64) -> Estimate {
        let pull = Z * Z / games;
        let centre = (share + pull / 2.0) / (1.0 + pull);
        let reach = Z * ((share * (1.0 - share) + pull / 4.0) / games).sqrt() / (1.0 + pull);
        let (low, high) = ((centre - reach).clamp(0.0, share), (centre + reach).clamp(share, 1.0));
        Estimate { value: share, low, high }
    }

    /// The mean of `count` whole numbers that have this sum, and this sum of squares.
    pub(super) fn mean(sum: u64, squares: u128, count: u64) -> Estimate {
        let count = count.max(1) as f64;
        let value = sum as f64 / count;
        // One game says nothing of the spread, so its interval is as wide as the figure itself.
        let variance = (squares as f64 - value * sum as f64).max(0.0) / (count - 1.0);
        let reach = if count > 1.0 { Z * (variance / count).sqrt() } else { value };
        Estimate { value, low: (value - reach).max(0.0), high: value + reach }
    }
}

/// Whether some counts, which should be equal by chance, differ by more than noise, 95 times in
/// 100.
///
/// This is Pearson's chi-squared test, for up to eight counts. It asks one question of all of them,
/// since the largest and the smallest of several would often seem to differ.
pub fn are_uneven(counts: &[u64]) -> bool {
    let expected = counts.iter().sum::<u64>() as f64 / counts.len() as f64;
    let chi_squared =
        counts.iter().map(|&count| (count as f64 - expected).powi(2) / expected).sum();
    is_significant(chi_squared, counts.len())
}

/// Whether two series share out their wins differently by more than noise, 95 times in 100.
///
/// This is Pearson's chi-squared test of homogeneity, for two lists of up to eight counts each.
pub fn are_unalike(first: &[u64], second: &[u64]) -> bool {
    let [first_total, second_total] = [first, second].map(|it| it.iter().sum::<u64>() as f64);
    let terms =
        first.iter().zip(second).filter(|(one, other)| *one + *other > 0).map(|(&one, &other)| {
            let gap = one as f64 * second_total - other as f64 * first_total;
            gap * gap / (first_total * second_total * (one + other) as f64)
        });
    is_significant(terms.sum(), first.len())
}

fn is_significant(chi_squared: f64, counts: usize) -> bool {
    /// The 95% points of chi-squared, for 1 to 7 degrees of freedom.
    const CRITICAL: [f64; 7] = [3.841, 5.991, 7.815, 9.488, 11.070, 12.592, 14.067];
    CRITICAL.get(counts.wrapping_sub(2)).is_some_and(|&critical| chi_squared > critical)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn independent_games_give_the_textbook_interval() {
        let Estimate { low, high, .. } =
            Estimate::share_with_variance(0.8, 0.8 * 0.2 / 100.0, 100.0);
        assert!((low - 0.7112).abs() < 1e-4 && (high - 0.8666).abs() < 1e-4, "{low} {high}");
    }

    #[test]
    fn a_clean_sweep_is_not_certainty() {
        let Estimate { low, high, .. } = Estimate::share_with_variance(1.0, 0.0, 10.0);
        assert!((low - 0.7225).abs() < 1e-4 && high == 1.0, "{low} {high}");
    }

    #[test]
    fn three_points_are_noise_in_a_thousand_games_and_a_finding_in_ten_thousand() {
        assert!(!Estimate::share(234, 1000).differs_from(&Estimate::share(265, 1000)));
        assert!(Estimate::share(2340, 10_000).differs_from(&Estimate::share(2650, 10_000)));
        assert!(!are_uneven(&[234, 265, 250, 251]));
        assert!(are_uneven(&[2340, 2650, 2500, 2510]));
        assert!(!are_unalike(&[234, 766], &[265, 735]));
        assert!(are_unalike(&[2340, 7660], &[2650, 7350]));
    }

    #[test]
    fn a_mean_has_the_interval_of_its_standard_error() {
        // 2, 4, 4, 4, 5, 5, 7 and 9: a standard error of 0.756.
        let Estimate { value, high, .. } = Estimate::mean(40, 232, 8);
        assert!(value == 5.0 && (high - 5.0 - Z * 0.7559).abs() < 1e-3, "{high}");
    }
}
