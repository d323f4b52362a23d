## What set-up says of a table before it begins

forecast-minutes =
    { $minutes ->
        [one] A game takes about a minute.
       *[other] A game takes about { $minutes } minutes.
    }
forecast-hours = A game takes about { $hours } hours.
forecast-hardly-ends = Under these rules a game may hardly ever end: a trial game was still going after 20,000 rolls and moves.
forecast-uneven-seats =
    The seats are not evenly spaced round this board, so some are better than others. { $players ->
        [2] Two players are equal when they sit opposite each other.
       *[other] A board with { $players } arms is fair to all.
    }
forecast-blue-begins = Blue always begins, which can be an advantage. To make it even, let the highest roll begin.

## The report of `cubilete simulate`

lab-decimal-mark = { "." }
lab-head = { $game }, { $games } games, seed { $seed }
lab-rules = rules
lab-minutes = minutes in a game
lab-moves = moves in a game
lab-interval = 95% interval
lab-deviation = deviation
lab-shortest = shortest
lab-median = median
lab-longest = longest
lab-captures = captures in a game
lab-lead-changes = lead changes
lab-sampled = games counted
lab-wins = wins
lab-wins-by-order = wins by order of play
lab-order =
    { $order ->
        [1] who began
       *[other] number { $order }
    }
lab-by-length = games by length
lab-seconds = seconds
lab-speed = moves a second
lab-notes =
    Each ± and each interval holds the true figure 95 times in 100.
    Minutes are for people, who take about 3.5 seconds over a roll or a move.
lab-within = Under { $rules }:
lab-between = Between the two rule sets:
lab-verdict =
    { $subject ->
        [colours] wins by colour
        [order] wins by order of play
        [length] length
        [captures] captures
       *[lead_changes] lead changes
    }: { $real ->
        [true] the difference is more than noise.
       *[false] the difference may be only noise.
    }
