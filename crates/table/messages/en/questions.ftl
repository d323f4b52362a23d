## Commands: the words that ask each question, the shortest first. No word may serve two questions.

ask-help-line = { $words }: { $help }.
ask-pieces = p, pieces, my pieces
ask-pieces-help = where my pieces are; p with a name or a colour after it, that player's
ask-all = b, board
ask-all-help = everyone's pieces
ask-square = sq, square
ask-square-help = with a square after it, what is there
ask-threats = t, threats
ask-threats-help = who could capture my pieces
ask-around = a, around, near
ask-around-help = who is behind and ahead of each of my pieces, and how far; with a square after it, of that square
ask-standings = s, standings
ask-standings-help = who is ahead
ask-status = d, dice, turn
ask-status-help = whose turn it is, and the dice
ask-moves = m, moves
ask-moves-help = the legal moves
ask-why = w, why
ask-why-help = why a piece cannot move
ask-hint = hint
ask-hint-help = the coach's advice
ask-rules = rules
ask-rules-help = how this table plays
ask-account = chips, account
ask-account-help = the chips paid so far
ask-tour = tour
ask-tour-help = how the board is laid out
ask-again = l, last, again, repeat
ask-again-help = the last thing said
ask-help = ?, h, help
ask-help-help = this list

## Answers

numbered = { $number }: { $text }
pieces-of = { $who } has { $stacks }.
pieces-of-you = You have { $stacks }.
stack =
    { $count ->
        [one] one
       *[other] { $count }
    } { $on }{ $note ->
        [barrier] { " " }(a barrier)
        [safe] { " " }(safe)
       *[none] { "" }
    }
no-such-player = Nobody here is called "{ $given }"; ask about { $players }.
no-such-square = The board has no square "{ $given }"; give its number.
occupants =
    { $count ->
        [one] one piece
       *[other] { $count } pieces
    } of { $who }'s
square-holds =
    { $place }: { $count ->
        [0] empty
       *[other] { $occupants }
    }.
square-safe = It is a safe square.
square-start = It is { $colour }'s start.
square-gate = It is { $colour }'s gate.
threat = { $who } can capture the piece { $on }: a risk of { $percent }%.
no-threats = No rival can capture a piece of yours with one roll.
around =
    { $on }: { $count ->
        [0] nobody behind or ahead
       *[other] { $others }
    }.
around-behind =
    { $who } { $steps ->
        [0] on the same square
       *[other] { $steps } behind
    }
around-ahead = { $who } { $steps } ahead
none-around = No piece of yours is on a numbered square.
standing = { $who }: { $progress }% of the way, { $done } finished, { $waiting } waiting
standing-place = place { $place }
status-repeats =
    { $dice ->
        [1] Sixes
       *[other] Doubles
    } in a row: { $count }.
no-move-due = No move is due now.
none-stuck = Every piece can move.
no-payments = No chips have been paid.

## The tour of the board: a sentence a line

parchis-tour =
    The board has { $arms } arms round the goal, one for each colour.
    A ring of { $ring } numbered squares runs round the arms; pieces go to higher numbers, and after { $ring } comes 1.
    A piece leaves home for its start, goes round to its gate, and up its own corridor of 7 squares to the goal: { $steps } steps.
    The safe squares are { $safe }.
parchis-tour-arm = { $colour } starts on { $start } and has its gate on { $gate }.
duodecim-tour =
    The board has three rows of twelve squares, and both players follow the same path, from 1 to 36.
    Squares 1 to 12 run left to right along the middle row, 13 to 24 back along the top, and 25 to 36 along the bottom.
    Pieces enter from the reserve on 1 to 6, and are borne off from 31 to 36.
    Each square bears a letter of the motto: { $motto }.
duodecim-tour-sense = It means: { $sense }.
tour-player = { $who } ({ $role }) moves { $piece }, marked with { $mark }.
tour-partners = { $one } and { $other } are partners.

## Typed moves

error-which-order = "{ $given }" can be played in more than one way; type { $ways }.
order = { $typed } ({ $text })
# Words, without accents: those that mean nothing in a move, that roll, and that name the corridor and the drill.
typed-fillers = from to the in of square
typed-roll = roll
typed-corridor = corridor
typed-drill = drill
