### Other forms of the messages in game.ftl. Each has its message's name, an ending, and the same arguments.

## -you: said to the one who acts

status-roll-you =
    { $repeats ->
        [0] Your turn.
       *[other] Your turn again.
    }
status-move-you =
    Play { $count ->
        [one] a { $dice }
       *[other] { $dice }
    }.
status-handed-over-you =
    Play { $count ->
        [one] the { $dice } that was left
       *[other] the { $dice } that were left
    }.
status-bonus-you = Count { $count }.
turn-you = Your turn.
rolled-you =
    You roll { $count ->
        [one] a { $dice }
       *[other] { $dice }
    }.
rolled-to-begin-you = You roll a { $dice } to see who begins.
begins-you = You begin.
rolls-again-you = You roll again.
entered-you = You enter a piece { $on }
entered-from-reserve-you = You enter a piece { $on }
moved-you = You move { $from } { $to }
moved-for-partner-you = You move { $piece } { $from } { $to }
bore-off-you = You bear off { $from }
captured-you = You capture { $piece } { $on }.
hit-you = You hit { $piece } { $on }.
counts-you = You count { $count }.
cannot-play-you =
    You cannot play { $count ->
        [one] the { $dice }
       *[other] { $dice }
    }
cannot-count-you = You cannot count { $count }
handed-over-you =
    { $count ->
        [one] The { $dice } goes
       *[other] The { $dice } go
    } to you.
phase-changed-you =
    You { $phase ->
        [entering] must enter again
        [moving] may now move on the board
       *[bearing-off] may now bear off
    }.
penalty-you =
    Three { $dice ->
        [1] sixes
       *[other] doubles
    }: your piece { $on } goes home.
penalty-spared-you =
    Three { $dice ->
        [1] sixes
       *[other] doubles
    } end your turn, but no piece goes home.
will-miss-turn-you = You will miss the next turn.
missed-turn-you = You miss a turn.
drill-began-you = You put a piece in the drill, four squares behind the start.
plays-for-partner-you = You have every piece in the goal, and now play for { $whom }.
placed-you =
    { $place ->
        [1] You win!
       *[other] You finish in place { $place }.
    }
paid-you =
    You pay { $whom } { chips } for { $reason ->
        [capture] the capture
        [lead] the lead in the goal
        [fine] penalties
       *[win] the win
    }.

## -yours: said to the other player whom it affects

moved-for-partner-yours = { $who } moves your piece { $from } { $to }
captured-yours = { $who } captures your piece { $on }.
hit-yours = { $who } hits your piece { $on }.
paid-yours =
    { $who } pays you { chips } for { $reason ->
        [capture] the capture
        [lead] the lead in the goal
        [fine] penalties
       *[win] the win
    }.

## -short: spoken to someone who has just heard who rolled. The first letter is made a capital.

rolled-short = { $who }, { $dice }.
rolled-you-short = Rolled { $dice }.
rolls-again-short = { "" }
entered-short = enters { $on }
entered-you-short = entered { $on }
entered-from-reserve-short = enters { $on }
entered-from-reserve-you-short = entered { $on }
moved-short = { $way }
moved-you-short = { $to }
with-effect-short = { $phrase }
bore-off-short = off { $from }
captured-short = Captures { $piece }.
captured-you-short = You capture { $piece }.
captured-yours-short = Captures your piece!
hit-short = Hits.
hit-you-short = You hit.
hit-yours-short = Hits your piece!
counts-short = Counts { $count }.
counts-you-short = You count { $count }.
cannot-play-short = no move
cannot-count-short = no move
because-short = { $phrase }.
because-you-short = { $phrase }: { $why }.
