## The analysis board

study-chances = To win: { $chances }.
study-roll = With a { $face }: { $win }%, by { $choice }.
study-roll-no-move = With a { $face }: { $win }%, and no move.
study-no-move = No move is due in this position. Roll the dice first.
study-piece = { $piece } { $on }
rollout-progress = Games played out for each move: { $done } of { $trials }.
rollout-trials = A rollout plays each move out from 1 to { $most } times.
rollout-move = { $number }: { $choice }. { $win }% to win, between { $low }% and { $high }%.

## A position in words. These five are lists of words to type; the first of each is the one that is written.

describe-turn = turn
describe-dice = dice die
describe-without = without
describe-rules = rules
describe-fillers = on and
describe-no-colour = "{ $given }" is not a colour.
describe-unknown = "{ $given }" is not a move, a roll, a code or a position. A position is written: yellow 22 26; red 51; turn red; dice 3.

## Positions that cannot be

impossible-turn-of = It cannot be the turn of { $who }, who is not in the game.
impossible-turn = Under these rules, no turn can come to that with these dice.
impossible-dice = A roll is one to three dice, each from 1 to 6.
impossible-place = { $who } cannot have a piece on "{ $given }", which is not on that colour's way.
impossible-count = That would give { $who } { $count } pieces, and these rules give each player { $most }.
impossible-overfull = No more than two pieces can stand { $on }.
impossible-shared = Both colours cannot stand { $on }.
impossible-drill = While { $who } has a piece in the drill, the others must be at home or in the goal.
impossible-finished = { $who } would have finished already. Leave a piece in play.
code-unknown = "{ $given }" holds no position's code. A code begins with p1- or d1-.
code-too-long = A position is at most { $most } characters long.
code-newer = That code was made by a later version of Cubilete.
code-damaged = The code is damaged at "{ $part }".
code-cut-short = The code is cut short: it does not say whose turn it is.

## Puzzles

puzzle-retry = Try it again
puzzle-daily = Puzzle of { $day }
puzzle-numbered =
    Puzzle { $number }, { $grade ->
        [0] easy
        [1] medium
       *[other] hard
    }
puzzle-prompt = Find the best move for { $who }.
puzzle-right = Right! The best move is { $choice }.
puzzle-as-good = Right! This is as good as the best: { $choice }.
puzzle-wrong = Not { $choice }: that loses { $loss } points. Try another move.
puzzle-solution = The best move is { $choice }.
puzzle-none = No puzzle was found this time. Under these rules, one move is seldom clearly the best.
puzzle-no-day = A day is written as 2026-12-25.

## Progress

progress-none = There is no finished game yet.
progress-game =
    { $game }: { $count } { $count ->
        [one] game
       *[other] games
    }
progress-against-bots = Against the { $role }
progress-against-people = Against people
progress-result = { $against }: won { $wins } of { $games } ({ $share }%). An equal player would win { $fair }%.
progress-rate = Error rate: { $rate }, which is { $rating }. It is the points of winning chance lost in ten choices, so lower is better.
progress-over-time = Over time, it was { $runs }.
progress-one-game = { $rate } in game { $first }
progress-run = { $rate } in games { $first } to { $last }
progress-kind = { $kind }: { $loss } points lost in an average game.
mistake-kind =
    { $kind ->
        [capture] Captures passed up
        [risk] Pieces left in danger
        [attack] Threats and ambushes missed
        [safety] Safe places missed or left
        [blocking] Chances to block missed
        [timing] Too few moves left for the next roll
        [race] Ground lost in the race
       *[other] Other mistakes
    }
progress-dice =
    Your dice, from 1 to 6: { $faces }, where about { $expected } of each are expected. { $verdict ->
        [few] That is too few to judge.
        [rare] Fair dice are that uneven less than 1 time in 100.
       *[usual] That is normal for fair dice.
    }
