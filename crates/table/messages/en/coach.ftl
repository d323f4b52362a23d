## Hints

hint = { $number }: { $choice }. { $win }% to win.
hint-without-chance = { $number }: { $choice }.
warning = That leaves you { $win }% to win. A better move gives { $best_win }%: { $better }.
two-sentences = { $first } { $second }
decimal = { $whole }.{ $tenth }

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
review-mistake = Step { $action }, { $grade }: { $who } played { $played }, and lost { $loss } points. Better was { $best }.
review-as-good =
    About as good { $count ->
        [one] was
       *[other] were
    } { $moves }.
review-better = Better: { $choice }
review-played = Played: { $choice }
grade =
    { $grade ->
        [inaccuracy] an inaccuracy
        [mistake] a mistake
       *[blunder] a blunder
    }
review-error-rate = { $who }'s error rate: { $rate }, which is { $rating }. Blunders: { $blunders }; mistakes: { $mistakes }; inaccuracies: { $inaccuracies }.
rating =
    { $like ->
        [expert] expert play
        [club] club play
        [casual] casual play
       *[random] a beginner's play
    }
review-sum = In sum, { $who } went from { $before }% to { $after }%: { $sign } { $luck } points by the dice, minus { $own } by their own moves, plus { $theirs } by { $other }'s.
