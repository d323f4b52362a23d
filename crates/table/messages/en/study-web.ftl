## The front page's links to the coach

web-puzzles = Puzzles
web-analysis = Analysis board
web-my-progress = My progress

## The coach's pages alone load the rest. The review

coach-retry = Try my mistakes again
coach-others-mistakes = The others’ mistakes
coach-played = Played
coach-better = Better
coach-next-mistake = Next mistake
coach-study-from-here = Analyse or play from here

## The analysis board

coach-roll-any = Roll at random
coach-pick-dice =
    Or choose the { $count ->
        [one] die
       *[other] { $count } dice
    }:
coach-forward = Forward
coach-each-roll = With each roll
coach-arrange = Arrange pieces
coach-arranged = Finish arranging
coach-tap-piece = Tap a piece, and then where it goes.
coach-tap-place = Now tap where it goes.
coach-piece = Piece
coach-place = Its place
coach-turn = Whose turn
coach-who-plays = Who plays
coach-clear = Clear the board
coach-position = The position
coach-words = A position in words, a code, a roll or a move
coach-words-help =
    For example: { $game ->
        [parchis] yellow 22 26; red 51x2; turn red; dice 3
       *[duodecim] blue 1x2 5; orange 6x3; turn blue; dice 1 4 6
    }
coach-apply = Apply
coach-link = Link to this position
coach-code = Its code
coach-change-rules = Change the rules
coach-use-rules = Use these rules
coach-play-on = Play on from here
coach-rollout = Rollout
coach-rollout-help = The expert bot plays each move out to the end many times, and the dice’s luck is taken out. Each range holds the true chance 19 times in 20.
coach-roll-out = Roll out every move
coach-go-on = Go on

## Puzzles

coach-looking = Looking for a puzzle…
coach-solution = Show the solution
coach-next-puzzle = Next puzzle
coach-analyse = Analyse this position
coach-counter = { $number } of { $count }
coach-daily = Today’s puzzle
coach-series = Puzzles from easy to hard
coach-all-retried = That was the last of your mistakes.

## Progress

coach-reviewing = Reviewing new games: { $done } of { $count }. Each is reviewed only once.
coach-left-out =
    { $count ->
        [one] One table
       *[other] { $count } tables
    } could not be reviewed now.
coach-results = Results
coach-error-rate = Error rate
coach-rate-picture = A graph of the error rate, from the oldest games to the latest
coach-kinds = The mistakes that cost most
coach-dice = My dice
