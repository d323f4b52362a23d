//! What the bots see of each game. Nothing else in the crate names one.

/// Declares the first index of each block of inputs from the blocks' sizes, and `COUNT`.
macro_rules! inputs {
    (after $first:expr; $($blocks:tt)*) => { inputs!(@ $first; $($blocks)*); };
    ($($(#[$doc:meta])* $name:ident: $size:expr;)*) => {
        inputs!(@ 0; $($(#[$doc])* $name: $size;)*);
    };
    (@ $at:expr; $(#[$doc:meta])* $name:ident: $size:expr; $($rest:tt)*) => {
        $(#[$doc])*
        pub(super) const $name: usize = $at;
        inputs!(@ $name + $size; $($rest)*);
    };
    (@ $at:expr;) => { pub(super) const COUNT: usize = $at; };
}

mod duodecim;
mod parchis;

/// The bits 1 to `last`: every distance up to that.
#[inline(always)]
const fn up_to(last: usize) -> u64 {
    (u64::MAX >> (63 - if last > 63 { 63 } else { last })) & !1
}

/// The index of each bit that is set, the lowest first.
#[inline(always)]
pub(crate) fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

#[cfg(test)]
mod tests {
    use cubilete_core::{Configurable, Due, OptionSet, Value};
    use duodecim_core::Duodecim;
    use parchis_core::Parchis;

    use crate::bot::from_habit;
    use crate::rng::Rng;
    use crate::{Observation, Playable};

    /// Sums the first `known` inputs, each with a weight of its own, over a game of `casual`.
    fn digest<G: Playable>(game: &G, players: usize, known: u32) -> f64 {
        let (mut rng, mut sum) = (Rng::new(1, 0), 0.0);
        let mut add = |observation: &Observation| {
            for input in observation.inputs().iter().filter(|input| input.index < known) {
                sum += f64::from(input.value * (Rng::new(input.index.into(), 0).fraction() - 0.5));
            }
        };
        let mut rules = Observation::default();
        game.view_rules(&mut rules);
        add(&rules);
        let mut state = game.start(game.seating(players).unwrap()).unwrap();
        while game.standings(&state).winner().is_none() {
            let due = game.due(&state);
            if G::SEES_MID_TURN || matches!(due, Due::Roll { .. }) {
                game.view_seats(&state, |_, observation| add(observation));
            }
            match (due, from_habit(game, &state)) {
                (Due::Roll { dice, .. }, _) => game.roll(&mut state, rng.roll(dice), &mut ()),
                (_, choice) => game.play(&mut state, choice.unwrap(), &mut ()),
            }
            .unwrap();
        }
        sum
    }

    /// People's weights rest on these. New inputs go at the end, and leave the digests as they are.
    #[test]
    fn the_released_inputs_keep_their_meaning() {
        let parchis = |preset, arms, pairs, players| {
            let mut options = parchis_core::Options::preset(preset).unwrap();
            options.set("board", &Value::Number(arms)).unwrap();
            options.set("pairs", &Value::Switch(pairs)).unwrap();
            digest(&Parchis::new(options).unwrap(), players, 9493)
        };
        let digests = [
            parchis("standard", 4, false, 2),
            parchis("abuela", 4, false, 4),
            parchis("asturian-two-dice", 6, true, 6),
            digest(&Duodecim::default(), 2, 814),
        ];
        assert_eq!(
            digests.map(|digest| format!("{digest:.2}")),
            ["-15.23", "388.06", "864.16", "-958.38"]
        );
    }
}
