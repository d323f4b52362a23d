use cubilete_core::Die;
#[cfg(any(test, feature = "lab", feature = "train"))]
use cubilete_core::Roll;

/// A very fast generator (wyrand), written out so that a seed means the same for ever.
///
/// It is for bots and simulations. Recorded games take their dice from elsewhere.
#[derive(Clone, Debug)]
pub(crate) struct Rng(u64);

impl Rng {
    /// One of the seed's independent streams.
    pub fn new(seed: u64, stream: u64) -> Rng {
        Rng(Rng(Rng(seed).next() ^ stream).next())
    }

    #[inline(always)]
    pub fn next(&mut self) -> u64 {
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

    #[cfg(any(test, feature = "lab", feature = "train"))]
    #[inline(always)]
    pub fn roll(&mut self, dice: u8) -> Roll {
        let mut bits = self.next();
        Roll::from_fn(dice, || Die::new(take_digit(&mut bits, 6) as u8 + 1).unwrap_or(Die::ALL[0]))
    }

    /// Each face once, in any order.
    pub fn six_faces(&mut self) -> [Die; 6] {
        let mut faces = Die::ALL;
        (1..faces.len()).for_each(|last| faces.swap(last, self.below(last + 1)));
        faces
    }

    /// Six fair rolls in which each die shows each face once. Their mean is exact for one die, and
    /// for more it is exact in all that the dice do separately.
    #[cfg(any(test, feature = "train"))]
    pub fn six_rolls(&mut self, dice: u8) -> [Roll; 6] {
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
