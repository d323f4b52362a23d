//! What the bots see of each game. Nothing else in the crate names one.

/// Declares the first index of each block of inputs from the blocks' sizes, and `COUNT`.
macro_rules! inputs {
    (after $first:expr; $($blocks:tt)*) => { inputs!(@ $first; $($blocks)*); };
    ($($(#[$doc:meta])* $name:ident: $size:expr;)*) => { inputs!(@ 0; $($(#[$doc])* $name: $size;)*); };
    (@ $at:expr; $(#[$doc:meta])* $name:ident: $size:expr; $($rest:tt)*) => {
        $(#[$doc])*
        const $name: usize = $at;
        inputs!(@ $name + $size; $($rest)*);
    };
    (@ $at:expr;) => { pub(super) const COUNT: usize = $at; };
}

/// The weights in a file of the crate, read when they are first needed.
macro_rules! shipped {
    ($file:literal) => {{
        static WEIGHTS: std::sync::LazyLock<crate::Weights> = std::sync::LazyLock::new(|| {
            let bytes = include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/weights/", $file));
            crate::Weights::from_bytes(bytes).expect("the shipped weights are whole")
        });
        WEIGHTS.clone()
    }};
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
fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}
