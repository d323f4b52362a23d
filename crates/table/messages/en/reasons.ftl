## Why one move is better than another. Each `for-` is said of the better move, and each `against-` of the worse.

reason = It { $reason }.
reason-two = { $first }; and it { $second }
reason-followed = { $reason }; the turn goes on with { $moves }
reason-equal = is as good as { $best }
reason-same = comes to the same as { $best }, once the whole roll is played
reason-all-equal = is no better than the others: they are all equal
reason-face = a { $face }
reason-with-faces = with { $faces }
reason-with-rolls = with { $rolls } of the { $all } rolls
reason-by-entering = by entering there { $with }

## Captures, and the risk of them

for-capture = captures { $piece } { $on }
against-capture = passes up the capture of { $piece } { $on }
for-partner = spares the partner's piece { $on }
against-partner = captures the partner's piece { $on }
for-risk =
    { $stays ->
        [false] avoids leaving { $piece } { $on }, where { $who } could capture it { $how } ({ $risk }%)
       *[true] cuts the risk that { $who } captures { $piece } { $on } from { $risk }% to { $instead }%
    }
against-risk =
    leaves { $piece } { $on }, where { $who } can capture it { $how } ({ $instead ->
        [0] { $risk }%
       *[other] { $risk }% instead of { $instead }%
    })
for-singles = leaves fewer pieces alone: { $singles } instead of { $instead }
against-singles = leaves more pieces alone: { $instead } instead of { $singles }
for-threat =
    threatens to capture { $piece } { $on } { $how } ({ $instead ->
        [0] { $risk }%
       *[other] { $risk }% instead of { $instead }%
    })
against-threat =
    { $instead ->
        [0] misses a { $risk }% chance to capture { $piece } { $on } with the next roll
       *[other] threatens { $piece } { $on } only { $instead }% of the time, instead of { $risk }%
    }

## Safe places, ambushes and barriers

for-safety = brings a piece to safety { $on }
against-safety = misses the chance to bring a piece to safety { $on }
for-staying-safe = keeps a piece safe { $on }
against-staying-safe = moves a piece that was safe { $on }
reason-to-pass =
    { $rivals ->
        [one] which a rival piece has
       *[other] which { $rivals } rival pieces have
    } yet to pass
for-ambush = keeps a piece safe and in ambush { $on }, { reason-to-pass }
against-ambush = gives up a safe ambush { $on }, { reason-to-pass }
for-barrier = leaves a barrier { $on }, { reason-to-pass }
against-barrier = leaves no barrier { $on }, { reason-to-pass }
for-holding = leaves two pieces or more together { $on }, { reason-to-pass }
against-holding = leaves no two pieces together { $on }, { reason-to-pass }
for-blockade =
    { $rolls ->
        [0] leaves { $who } no move with any roll
       *[other] lets { $who } move with only { $rolls } of the { $all } rolls, instead of { $instead }
    }
against-blockade = lets { $who } move with { $instead } of the { $all } rolls, instead of { $rolls }
for-rearguard =
    keeps a piece back { $on }, behind { $rivals ->
        [one] a rival piece
       *[other] { $rivals } rival pieces
    }
against-rearguard =
    keeps no piece back { $on }, behind { $rivals ->
        [one] a rival piece
       *[other] { $rivals } rival pieces
    }

## The next roll

for-playable = leaves a move for next turn with { $rolls } of the { $all } rolls, instead of { $instead }
against-playable =
    { $instead ->
        [0] leaves no move at all for next turn
       *[other] leaves a move for next turn with only { $instead } of the { $all } rolls, instead of { $rolls }
    }
for-spare = keeps a spare move: next turn, { $rolls } of the { $all } rolls can be played without leaving shelter, instead of { $instead }
against-spare =
    { $instead ->
        [0] keeps no spare move: next turn, any move must leave shelter
       *[other] keeps fewer spare moves: next turn, { $instead } of the { $all } rolls can be played without leaving shelter, instead of { $rolls }
    }
for-dice = leaves no dice for the opponent to play
against-dice = leaves dice for the opponent to play

## The race

for-finishing = finishes with the last piece
against-finishing = misses the chance to finish at once
for-goal = brings one more piece to the goal
against-goal = misses the chance to bring one more piece to the goal
for-bearing-off = bears off more pieces
against-bearing-off = bears off fewer pieces
for-entry = brings one more piece into play
against-entry = leaves a piece waiting that could enter
for-race =
    goes { $steps } { $steps ->
        [one] step
       *[other] steps
    } further in the race
against-race =
    loses { $steps } { $steps ->
        [one] step
       *[other] steps
    } in the race
reason-stretch =
    { $roman ->
        [true] the last six squares
       *[false] the corridor
    }
for-approach =
    leaves the pieces { $steps } { $steps ->
        [one] step
       *[other] steps
    } nearer to { reason-stretch }
against-approach =
    leaves the pieces { $steps } { $steps ->
        [one] step
       *[other] steps
    } further from { reason-stretch }
for-last-piece = leaves the hindmost piece further on, { $on }
against-last-piece = leaves the hindmost piece further back, when it could be { $on }
