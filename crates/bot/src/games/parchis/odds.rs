//! Which rolls carry a piece how far.
//!
//! A set of rolls has a bit for each of 36 equally likely cases: two dice, or one die and the roll
//! that follows if it is a six. Sets can be joined without counting a roll twice.

use parchis_core::Options;

pub(super) type RollSet = u64;

/// No roll goes further than this.
pub(super) const FURTHEST: usize = 24;

/// What one colour's dice can do in its next turn.
pub(super) struct Reach {
    /// For each distance, the rolls with which one piece can go just that far.
    pub by_distance: [RollSet; FURTHEST + 1],
    /// The rolls that begin with a repeat, and so open a barrier.
    pub repeats: RollSet,
    /// The rolls that pay for an entry.
    pub entries: RollSet,
    /// A bit for each distance that a single die can be spent on.
    pub single: u64,
}

/// Indexed by the dice (one whose six counts 6, 7 or 12, or two), the entry roll less 5, and
/// whether entering is a duty.
static REACHES: [[[Reach; 2]; 2]; 4] =
    [reaches(1, 6), reaches(1, 7), reaches(1, 12), reaches(2, 6)];

const fn reaches(dice: u8, six: usize) -> [[Reach; 2]; 2] {
    [
        [Reach::new(dice, six, 5, false), Reach::new(dice, six, 5, true)],
        [Reach::new(dice, six, 6, false), Reach::new(dice, six, 6, true)],
    ]
}

impl Reach {
    #[inline(always)]
    pub fn of(options: &Options, any_at_home: bool, can_enter: bool) -> &'static Reach {
        let dice = match (options.dice, options.six_counts, any_at_home) {
            (2, ..) => 3,
            (_, 7, false) => 1,
            (_, 12, false) => 2,
            _ => 0,
        };
        let must_enter = can_enter && options.entry_compulsory;
        &REACHES[dice][usize::from(options.entry_roll == 6)][usize::from(must_enter)]
    }

    const fn new(dice: u8, six: usize, entry: usize, must_enter: bool) -> Reach {
        let mut reach = Reach { by_distance: [0; FURTHEST + 1], repeats: 0, entries: 0, single: 0 };
        let mut case = 0;
        while case < 36 {
            let (roll, first) = (1 << case, case / 6 + 1);
            let second = if dice == 2 || first == 6 { case % 6 + 1 } else { 0 };
            let by_sum = dice == 2 && first + second == entry;
            if first == entry || second == entry || by_sum {
                reach.entries |= roll;
            }
            if first == if dice == 2 { second } else { 6 } {
                reach.repeats |= roll;
            }
            let mut counts = [first, second];
            let mut die = 0;
            while die < 2 {
                if must_enter && (by_sum || counts[die] == entry) {
                    counts[die] = 0;
                } else if counts[die] == 6 {
                    counts[die] = six;
                }
                reach.by_distance[counts[die]] |= roll;
                die += 1;
            }
            reach.by_distance[counts[0] + counts[1]] |= roll;
            reach.single |= (1 << counts[0]) & !1;
            case += 1;
        }
        reach.by_distance[0] = 0;
        reach
    }
}

#[inline(always)]
pub(super) fn chance(rolls: RollSet) -> f32 {
    rolls.count_ones() as f32 * (1.0 / 36.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ways(reach: &Reach, distance: usize) -> u32 {
        reach.by_distance[distance].count_ones()
    }

    #[test]
    fn one_die_reaches_by_itself_or_after_a_six() {
        let all_out = Reach::of(&Options::default(), false, false);
        assert_eq!(
            [3, 6, 7, 9, 13, 14].map(|distance| ways(all_out, distance)),
            [7, 0, 6, 1, 0, 1]
        );
    }

    #[test]
    fn a_five_that_must_enter_hits_nothing() {
        let entering = Reach::of(&Options::default(), true, true);
        assert_eq!([4, 5, 6, 11].map(|distance| ways(entering, distance)), [7, 0, 6, 0]);
    }

    #[test]
    fn two_dice_reach_by_either_or_by_both() {
        let mut options = Options::default();
        options.dice = 2;
        let reach = Reach::of(&options, false, false);
        assert_eq!([1, 6, 7, 12].map(|distance| ways(reach, distance)), [11, 16, 6, 1]);
    }
}
