//! Which rolls of three dice carry a piece how far. A set of rolls has a bit for each of the 56.

pub(super) type RollSet = u64;

/// The furthest that three dice go.
pub(super) const FURTHEST: usize = 18;

struct Tables {
    /// For so many dice spent on the piece, and each distance, the rolls that go just that far.
    by_distance: [[RollSet; FURTHEST + 1]; 4],
    /// The rolls that can fall in one way, in three, and in six.
    by_ways: [RollSet; 3],
}

static TABLES: Tables = {
    let mut tables = Tables { by_distance: [[0; FURTHEST + 1]; 4], by_ways: [0; 3] };
    let (mut throw, mut roll) = (0, 1);
    while throw < 216 {
        let [a, b, c] = [throw / 36 + 1, throw / 6 % 6 + 1, throw % 6 + 1];
        throw += 1;
        if a > b || b > c {
            continue;
        }
        tables.by_ways[(a != b) as usize + (b != c) as usize] |= roll;
        let sums = [(1, a), (1, b), (1, c), (2, a + b), (2, a + c), (2, b + c), (3, a + b + c)];
        let mut at = 0;
        while at < sums.len() {
            let (mut dice, distance) = sums[at];
            while dice <= 3 {
                tables.by_distance[dice][distance] |= roll;
                dice += 1;
            }
            at += 1;
        }
        roll <<= 1;
    }
    tables
};

/// The rolls that go `distance` with up to so many of their dice, if nothing is in the way.
#[inline(always)]
pub(super) fn reaching(distance: usize, dice: usize) -> RollSet {
    TABLES.by_distance[dice][distance]
}

#[inline(always)]
pub(super) fn chance(rolls: RollSet) -> f32 {
    let [one, three, six] = TABLES.by_ways;
    let ways = (rolls & one).count_ones()
        + 3 * (rolls & three).count_ones()
        + 6 * (rolls & six).count_ones();
    ways as f32 * (1.0 / 216.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_odds_are_those_of_216_throws() {
        let ways = |distance, dice| (chance(reaching(distance, dice)) * 216.0).round();
        assert_eq!([ways(4, 1), ways(1, 3), ways(12, 2), ways(18, 3)], [91.0, 91.0, 16.0, 1.0]);
    }
}
