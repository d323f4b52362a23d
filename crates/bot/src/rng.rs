use cubilete_core::{Die, Roll};

/// A very fast generator (wyrand), written out so that a seed means the same for ever.
///
/// It is for bots and simulations. Recorded games take their dice from elsewhere.
#[derive(Clone, Debug)]
pub struct Rng(u64);

impl Rng {
    /// One of the seed's independent streams.
    pub fn new(seed: u64, stream: u64) -> Rng {
        Rng(Rng(Rng(seed).next() ^ stream).next())
    }

    #[inline(always)]
    pub(crate) fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x2d35_8dcc_aa6c_78a5);
        let product = u128::from(self.0) * u128::from(self.0 ^ 0x8bb8_4b93_962e_acc9);
        (product >> 64) as u64 ^ product as u64
    }

    /// A number below `bound`, or 0 if there is none.
    #[inline(always)]
    pub fn below(&mut self, bound: usize) -> usize {
        take_digit(&mut self.next(), bound)
    }

    /// A number from 0 up to 1.
    pub fn fraction(&mut self) -> f32 {
        (self.next() >> 40) as f32 / (1 << 24) as f32
    }

    /// A fair roll of so many dice.
    #[inline(always)]
    pub fn roll(&mut self, dice: u8) -> Roll {
        let mut bits = self.next();
        Roll::from_fn(dice, || Die::new(take_digit(&mut bits, 6) as u8 + 1).unwrap_or(Die::ALL[0]))
    }

    /// Each face once, in any order.
    pub(crate) fn six_faces(&mut self) -> [Die; 6] {
        let mut faces = Die::ALL;
        (1..faces.len()).for_each(|last| faces.swap(last, self.below(last + 1)));
        faces
    }

    /// Six fair rolls in which each die shows each face once (stratified sampling). Their mean is
    /// exact for one die, and for more it is exact in all that the dice do separately. With two
    /// dice, exactly one is a double, and no two are alike.
    #[cfg(any(test, feature = "train"))]
    pub(crate) fn six_rolls(&mut self, dice: u8) -> [Roll; 6] {
        if dice == 2 {
            // The first face meets itself, and each of the others the next in a ring.
            let faces = self.six_faces();
            return [[0, 0], [1, 2], [2, 3], [3, 4], [4, 5], [5, 1]].map(|pair| {
                let mut pair = pair.into_iter();
                Roll::from_fn(dice, || faces[pair.next().unwrap_or(0)])
            });
        }
        let mut columns = [Die::ALL; Roll::MAX_DICE];
        for column in columns.iter_mut().take(dice.into()).skip(1) {
            *column = self.six_faces();
        }
        std::array::from_fn(|row| {
            let mut faces = columns.iter().map(|column| column[row]);
            Roll::from_fn(dice, || faces.next().unwrap_or(Die::ALL[0]))
        })
    }
}

/// Takes the leading digit, in this base, off a binary fraction. The bias is below `base` in 2⁶⁴.
#[inline(always)]
fn take_digit(fraction: &mut u64, base: usize) -> usize {
    let product = u128::from(*fraction) * base as u128;
    *fraction = product as u64;
    (product >> 64) as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn six_rolls_show_each_face_of_each_die_once_in_any_pairing() {
        let (mut rng, mut seen) = (Rng::new(1, 0), std::collections::HashSet::new());
        for _ in 0..1000 {
            let rolls = rng.six_rolls(3);
            for die in 0..3 {
                assert!(Die::ALL.iter().all(|face| rolls.iter().any(|it| it.dice()[die] == *face)));
            }
            seen.extend(rolls);
        }
        assert_eq!(seen.len(), 216);
    }

    #[test]
    fn six_rolls_of_two_dice_hold_one_double_and_give_every_roll_equally_often() {
        let (mut rng, mut counts) = (Rng::new(1, 0), [0; 36]);
        for _ in 0..6000 {
            let rolls = rng.six_rolls(2).map(|roll| roll.faces().map(usize::from));
            assert_eq!(rolls.iter().filter(|faces| faces[0] == faces[1]).count(), 1);
            rolls.iter().for_each(|faces| counts[(faces[0] - 1) * 6 + faces[1] - 1] += 1);
        }
        assert!(counts.iter().all(|count| (900..1100).contains(count)), "{counts:?}");
    }

    #[test]
    fn three_dice_fall_evenly_and_apart() {
        let (mut rng, mut counts) = (Rng::new(1, 0), [0.0_f64; 216]);
        for _ in 0..216_000 {
            let faces = rng.roll(3).faces();
            counts[faces.iter().fold(0, |index, &face| index * 6 + usize::from(face) - 1)] += 1.0;
        }
        let chi_squared: f64 = counts.iter().map(|count| (count - 1000.0).powi(2) / 1000.0).sum();
        // The 0.1% tails of 215 degrees of freedom.
        assert!((156.0..285.0).contains(&chi_squared), "{chi_squared}");
    }
}
