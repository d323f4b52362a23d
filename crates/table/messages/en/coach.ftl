## Hints

hint = { $number }: { $choice }. { $win }% to win; it { $reason }.
hint-without-chance = { $number }: { $choice }. It { $reason }.
warning = That leaves you { $win }% to win. A better move gives { $best_win }%: { $better }. It { $reason }.

## What speaks for a move or against it

merits = { $merits }
merits-despite = { $merits }, even though it { $drawbacks }
merit-advances = gains ground
merit-captures = sends a rival home
merit-captures-partner = sends your partner home
merit-goal = brings a piece to the goal
merit-enters = brings a piece into play
merit-escapes = escapes a { $risk }% risk of capture
merit-barrier = blocks the way
merit-safe = reaches safety
merit-opens = opens your barrier
merit-leaves-safety = leaves a safe square
merit-risks = runs a { $risk }% risk of capture
merit-hits = sends a rival back to the reserve
merit-bears-off = bears a piece off
merit-covers = covers the single piece { $on }
merit-joins = joins a safe stack
merit-clears = takes a single piece away { $from }
merit-single = leaves a single piece { $on }

## The review. A point is one per cent of the chance to win.

points =
    { $points } { $points ->
        [one] point
       *[other] points
    } of winning chance
review-chance = { $who } { $win }%
review-point =
    { $action ->
        [0] Chances to win at the beginning
       *[other] After step { $action } of { $actions }
    }: { $chances }.
review-turning-point = The biggest swing came at step { $action }: { $what } That took { $who } from { $before }% to { $after }%.
review-luck =
    { $who }'s luck: { $sign ->
        [1] the dice gave { points }
        [0] the dice were even
       *[other] the dice took { points }
    }.
review-skill =
    { $who }'s play: the best move in { $best } of { $decisions } { $decisions ->
        [one] choice
       *[other] choices
    }, and { points } given away.
review-no-choice = { $who }'s play: there was no choice to make.
review-dice =
    { $who }'s dice, from 1 to 6: { $faces }, where about { $expected } of each are expected. { $verdict ->
        [few] That is too few to judge.
        [rare] Fair dice are that uneven in fewer than 1 game in 100.
       *[usual] That is normal for fair dice.
    }
review-mistake = Step { $action }: { $who } gave away { points } by playing { $played }. Better was { $best }: it { $reason }.
