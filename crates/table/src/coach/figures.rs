//! Numbers as the coach says them.

use crate::{Arg, Message, message};

/// Fair dice exceed this chi-squared, with five degrees of freedom, once in a hundred times.
const RARE_CHI_SQUARED: f32 = 15.086;
/// With fewer dice than this, five of each face, that test does not apply.
const FEWEST_DICE_TO_JUDGE: u32 = 30;

/// A chance as a whole percentage.
pub(crate) fn percent(chance: f32) -> i32 {
    (chance * 100.0).round() as i32
}

/// A number that is not negative, to one decimal, with the language's own sign for that.
pub(super) fn decimal(number: f32) -> Message {
    let tenths = (number * 10.0).round() as u32;
    message!("decimal", whole = tenths / 10, tenth = tenths % 10)
}

/// A chance as a percentage with one decimal, which tells close moves apart.
pub fn fine_percent(chance: f32) -> Message {
    decimal(chance * 100.0)
}

/// How often each face is expected, given how often each fell.
pub(super) fn expected(faces: [u32; 6]) -> f32 {
    faces.iter().map(|&count| count as f32).sum::<f32>() / 6.0
}

/// Gives a message its `$faces`, `$expected` and `$verdict`.
pub(super) fn with_dice(message: Message, faces: [u32; 6]) -> Message {
    let expected = expected(faces);
    let chi_squared: f32 =
        faces.iter().map(|&count| (count as f32 - expected).powi(2) / expected).sum();
    let verdict = if 6.0 * expected < FEWEST_DICE_TO_JUDGE as f32 {
        "few"
    } else if chi_squared > RARE_CHI_SQUARED {
        "rare"
    } else {
        "usual"
    };
    message
        .with("faces", Arg::all(faces))
        .with("expected", expected.round() as u32)
        .with("verdict", verdict)
}
