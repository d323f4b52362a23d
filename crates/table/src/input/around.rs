//! Who is behind a piece or ahead of it, and how far.

use crate::narration::{capitalised, is_square, place};
use crate::{Arg, Colour, Lang, Stack, Table, View, message, say};

/// How many of the nearest are named in each direction.
const NEAREST: usize = 2;

impl Table {
    /// "On 12: Red 3 behind and Blue 5 ahead." A piece is behind only if its way leads over the
    /// square, and ahead only if it stands on the way of `me`.
    pub(super) fn around(&self, view: &View, me: Colour, square: &str, lang: Lang) -> String {
        let others: Vec<&Stack> = view.stacks.iter().filter(|stack| stack.colour != me).collect();
        let behind = others
            .iter()
            .filter(|stack| is_square(&stack.place) || stack.place == "reserve")
            .filter_map(|&stack| Some((self.steps(stack.colour, &stack.place, square)?, stack)));
        let ahead = others
            .iter()
            .filter(|stack| is_square(&stack.place) && stack.place != square)
            .filter_map(|&stack| Some((self.steps(me, square, &stack.place)?, stack)));

        let mut named = Vec::new();
        for (id, mut found) in
            [("around-behind", Vec::from_iter(behind)), ("around-ahead", Vec::from_iter(ahead))]
        {
            found.sort_by_key(|(steps, _)| *steps);
            named.extend(
                found.into_iter().take(NEAREST).map(|(steps, stack)| {
                    message!(id, who = view.label(stack.colour), steps = steps)
                }),
            );
        }
        let on = place("on-place", square);
        capitalised(&say!(lang, "around", on = on, count = named.len(), others = Arg::all(named)))
    }

    /// How many steps a piece of this colour takes between two places, if it passes both in turn.
    pub(super) fn steps(&self, colour: Colour, from: &str, to: &str) -> Option<usize> {
        let route = self.narration(Lang::En).route(colour);
        let index = |place| route.iter().position(|other| other == place);
        index(to)?.checked_sub(index(from)?)
    }
}
