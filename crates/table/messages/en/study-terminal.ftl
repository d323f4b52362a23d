## The coach's menu

menu-coach = Coach: puzzles, analysis and progress
menu-coach-help = Learn from the bots, and see how you improve.
plain-coach = Coach.
menu-daily = Today's puzzle
menu-daily-help = The same for everyone, under the standard rules.
menu-series = Puzzles from easy to hard
menu-series-help = Under your own rules, from where you left off.
menu-analysis = Analysis board
menu-analysis-help = Set up any position, and see each move's chance and reason.
menu-progress = My progress
menu-progress-help = Results, error rate and dice over all your finished games.
menu-retry = Try my mistakes again

## The analysis board

analysis-opened = Analysis board. { $title } Type a roll, a move or a position; ? explains how.
analysis-how = Enter rolls any dice. To set up a position, paste its code or type any part of: yellow 22 26 corridor 3; red 51x2; without blue; turn red; dice 3; rules abuela goal_bonus=15.
analysis-example = Paste a code, or type: yellow 22 26; red 51x2; turn red; dice 3; rules abuela
analysis-position = Position: { $position }.
analysis-code = The position's code: { $code }
analysis-link = Its link: { $link }
analysis-line-ends =
    There is no { $back ->
        [true] earlier
       *[false] later
    } position.
analysis-against = Play on against whom?
analysis-in-hand = The arrows move { $piece }. Or click a piece, and then a place.
analysis-lifted = You hold { $piece }. Click where it goes.
analysis-off-route = That place is not on this colour's way.
analysis-rolling-out =
    { $stoppable ->
        [true] Each move is being played out many times. Enter stops it.
       *[false] Each move is being played out many times.
    }
rollout-title = Rollout
rollout-help = The expert bot plays each move out to the end, and the dice's luck is taken out. Each range holds the true chance 19 times in 20.

## Puzzles and progress

puzzles-how = Answer with a move's number. ? lists the other commands.
puzzles-looking = Looking for a puzzle…
puzzles-go-on =
    { $last ->
        [true] Enter to finish.
       *[false] Enter for the next puzzle.
    }
puzzles-done = That was the last puzzle.
puzzles-no-mistakes = There is no mistake of yours to try again.
stats-working = Each new game is reviewed first, which takes a moment.
stats-reviewing = New games reviewed: { $done } of { $games }.

## The full screen's keys

key-analyse = analyse
key-retry = try mine again
key-walk = back, on
key-arrange = arrange
key-describe = type
key-details = details
key-rollout = rollout
key-play-on = play on
key-faces = dice
key-piece = piece
key-slide = slide
key-slide-far = slide by ten
key-turn = turn
key-go-on = go on
key-solution = solution

## The plain mode's words

plain-word-analyse = analyse, analyze
plain-word-analyse-help = open this position on the analysis board
plain-word-retry = retry
plain-word-retry-help = try my mistakes again
plain-word-rollout = rollout
plain-word-rollout-help = play each move out many times, for a surer chance
plain-word-code = code, link
plain-word-code-help = the position's code, to share it
plain-word-play = play
plain-word-play-help = play on from here against a bot
plain-word-clear = clear
plain-word-clear-help = take every piece off the track
plain-word-solution = solution
plain-word-solution-help = give up, and hear the best move with its reason
