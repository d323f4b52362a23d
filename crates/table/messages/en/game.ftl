## Names

game =
    { $game ->
        [duodecim] Duodecim scripta
       *[parchis] Parchís
    }
colour =
    { $colour ->
        [yellow] Yellow
        [blue] Blue
        [red] Red
        [green] Green
        [grey] Grey
        [pink] Pink
        [orange] Orange
       *[cyan] Cyan
    }
piece =
    { $colour ->
        [yellow] a yellow piece
        [blue] a blue piece
        [red] a red piece
        [green] a green piece
        [grey] a grey piece
        [pink] a pink piece
        [orange] an orange piece
       *[cyan] a cyan piece
    }
piece-named = { $piece } ({ $name })
mark =
    { $colour ->
        [yellow] two lines
        [blue] one dot
        [red] one line
        [green] two dots
        [grey] a cross
        [pink] a ring
        [orange] a triangle
       *[cyan] a square
    }
role =
    { $role ->
        [human] person
        [random] random bot
        [casual] casual bot
        [club] club bot
        [expert] expert bot
        [master] master bot
       *[program] program
    }
phase =
    { $phase ->
        [entering] entering
        [moving] moving
       *[bearing-off] bearing off
    }
motto-sense =
    { $motto ->
        [invida] Grudging dice make even the skilled player need luck
        [ludite] Play at ease, you who always have coin in the coffer
        [levate] Get up, make room: you don't know how to play; go away, fool
       *[virtus] The empire is strong, its enemies are in chains: let the Romans play
    }

## Joining phrases. $sound is the first sound of $last: i, o or other.

list-and = { $others } and { $last }
list-or = { $others } or { $last }
number-range = { $min } to { $max }
sentence = { $phrase }.
with-effect = { $phrase }, { $effect }
because = { $phrase }: { $why }.
two-reasons = { $first }; { $second }

## Places

place =
    { $kind ->
        [home] home
        [drill] { $number } in the drill
        [corridor] { $number } in the corridor
        [goal] goal
        [reserve] reserve
        [off] off
       *[square] { $number }
    }
from-place =
    from { $kind ->
        [home] home
        [drill] { $number } in the drill
        [corridor] { $number } in the corridor
        [goal] the goal
        [reserve] the reserve
        [off] off the board
       *[square] { $number }
    }
to-place =
    { $kind ->
        [home] home
        [drill] to { $number } in the drill
        [corridor] to { $number } in the corridor
        [goal] to the goal
        [reserve] to the reserve
        [off] off the board
       *[square] to { $number }
    }
on-place =
    { $kind ->
        [home] at home
        [drill] on { $number } in the drill
        [corridor] on { $number } in the corridor
        [goal] in the goal
        [reserve] in reserve
        [off] off the board
       *[square] on { $number }
    }

## A legal move, and what it does

way = { $place } { $to }
way-with-die = { $way } with the { $die }
way-with-dice = { $way } with { $dice }
effect-safe = safe
effect-bounces = bouncing { $on }
effect-two-pieces = two pieces
effect-captures = captures { $pieces }
effect-barrier = makes a barrier
effect-hits = hits
effect-alone = alone
effect-on-the-way = { $effect } { $on }

## What is due

status-roll = { $who } to roll.
status-move =
    { $who } to play { $count ->
        [one] a { $dice }
       *[other] { $dice }
    }.
status-handed-over =
    { $who } to play { $count ->
        [one] the { $dice } that was left
       *[other] the { $dice } that were left
    }.
status-bonus = { $who } to count { $count }.

## What happens. A phrase without a full stop is finished by `sentence` or `because`.

turn = { $who }'s turn.
rolled =
    { $who } rolls { $count ->
        [one] a { $dice }
       *[other] { $dice }
    }.
rolled-to-begin = { $who } rolls a { $dice } to see who begins.
tied = A tie on { $best }: those players roll again.
begins = { $who } begins.
rolls-again = { $who } rolls again.
entered = { $who } enters a piece { $on }
entered-second = A second piece comes out with it.
entered-from-reserve = { $who } enters a piece { $on }
moved = { $who } moves { $from } { $to }
moved-for-partner = { $who } moves { $piece } { $from } { $to }
bore-off = { $who } bears off { $from }
captured = { $who } captures { $piece } { $on }.
hit = { $who } hits { $piece } { $on }.
counts = { $who } counts { $count }.
cannot-play =
    { $who } cannot play { $count ->
        [one] the { $dice }
       *[other] { $dice }
    }
cannot-count = { $who } cannot count { $count }
handed-over =
    { $count ->
        [one] The { $dice } goes
       *[other] The { $dice } go
    } to { $who }.
phase-changed =
    { $who } { $phase ->
        [entering] must enter again
        [moving] may now move on the board
       *[bearing-off] may now bear off
    }.
penalty =
    Three { $dice ->
        [1] sixes
       *[other] doubles
    }: { $who }'s piece { $on } goes home.
penalty-spared =
    Three { $dice ->
        [1] sixes
       *[other] doubles
    } end { $who }'s turn, but no piece goes home.
will-miss-turn = { $who } will miss the next turn.
missed-turn = { $who } misses a turn.
drill-began = { $who } puts a piece in the drill, four squares behind the start.
plays-for-partner = { $who } has every piece in the goal, and now plays for { $whom }.
placed =
    { $place ->
        [1] { $who } { $count ->
                [one] wins
               *[other] win
            }!
       *[other] { $who } { $count ->
                [one] finishes
               *[other] finish
            } in place { $place }.
    }
forfeits =
    { $who } forfeits: { $reason ->
        [not-started] it could not be started
        [hung] it did not answer in time
        [died] it died
        [bad-reply] its answer was no move
        [illegal] its move was illegal
       *[other] { $reason }
    }.
forfeit-detail = { $forfeit } ({ $detail })
abandoned = The game was abandoned.

## Stakes

chips =
    { $chips } { $chips ->
        [one] chip
       *[other] chips
    }
paid =
    { $who } pays { $whom } { chips } for { $reason ->
        [capture] the capture
        [lead] the lead in the goal
        [fine] penalties
       *[win] the win
    }.
balance =
    { $who } { $sign ->
        [1] is { chips } up
        [0] is even
       *[other] is { chips } down
    }.

## Why a piece cannot move

stuck = The piece { $on } cannot move
stuck-with = The piece { $on } cannot play the { $count }
stuck-on-board = No piece on the board can move
why-barrier = the barrier { $on } is in the way
why-full = there is no room { $on }
why-exact-gate = a piece must first stop at its gate, { $on }
why-may-not-follow = a barrier may not form again { $on }
why-past-goal = the goal needs the exact count
why-behind-start = a bounce may not go behind the start
why-ends-where-it-began = the bounce would end where it began
why-needs-roll = it takes a { $roll } to leave home
why-not-in-play = only a piece in play can count
why-drilling = only the piece in the drill may move
why-must-open =
    a { $dice ->
        [1] 6
       *[other] double
    } must open your barrier
why-must-enter = a piece that can leave home must
why-held = the opponent has two pieces or more { $on }
why-reserve-first = the reserve must enter first
why-not-yet-bearing-off = no piece leaves until all are on 31 to 36
why-bear-off-only = in the last phase a die must bear a piece off
why-rules = the rules do not allow it
