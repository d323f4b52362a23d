## About: a paragraph a line

parchis-about =
    Parchís descends from the Indian pachisi, which is named for twenty-five, the best throw of its cowrie shells. Legend has the emperor Akbar play it in his courtyard, with living pieces.
    Its kin are Ludo, Parcheesi and Parqués. In Spain it is the family game, and no two families play it quite alike: here every house rule is an option.
duodecim-about =
    Duodecim scripta, the "game of twelve lines", is over 2,000 years old. Romans played it for money, legionaries among them, it is said, on boards whose 36 squares were the letters of a motto.
    It is a likely ancestor of backgammon. No ancient rules survive, so these are a modern reconstruction.

## Scenes of lessons.jsonl. A line each: the title, a prompt for each step, and what to remember.

parchis-lesson-enter =
    Leaving home
    You are Yellow. Your four pieces wait at home, and each must go once round the board to the goal. Roll the die.
    A 5! That is the roll that brings a piece out. Put it on your start, square 5.
    Only a 5 brings a piece out, and when one can come out, it must.
parchis-lesson-safe =
    Safe squares
    A red piece on 6 is close behind yours on 8. Roll.
    You choose which piece moves. Take the one on 8 to 12, a safe square.
    On a safe square two colours stand side by side, and nobody is captured by a passing rival.
parchis-lesson-capture =
    Capturing, and counting twenty
    A red piece stands alone on 13, three squares ahead of you. Roll.
    Land on it: move from 10 to 13.
    It goes home, and you count twenty with any piece in play. Move from 13 to 33.
    A capture sends the rival back to the beginning, and takes you twenty squares on.
parchis-lesson-barrier =
    Barriers
    Red, on 23, is chasing your pieces on 25 and 27. Roll.
    Join them: move from 25 to 27.
    Two pieces of one colour are a barrier. Nobody captures it and nobody passes it, not even you.
parchis-lesson-six =
    The six
    Your barrier on 27 cannot stand for ever. Roll.
    A 6 must open your barrier. Move from 27 to 33.
    A 6 also rolls again. Roll.
    Move from 33 to 34, which is safe.
    A 6 opens your barrier and rolls again. Once nobody of yours is at home, it counts 7.
parchis-lesson-penalty =
    Three sixes
    There is such a thing as too much luck. Roll.
    One 6. Move from 40 to 46.
    Roll again.
    Two sixes. Move from 46 to 52.
    Roll again, and hope.
    A third 6 in a row sends the last piece that you moved home, unless it is in your corridor.
parchis-lesson-goal =
    The corridor and the goal
    After square 68 your pieces go up their own corridor, where no rival comes. One is three steps from the goal. Roll.
    The goal needs the exact count, and you have it. Move from 5 in the corridor to the goal.
    The goal counts ten for another piece. Move from 61 to 3 in the corridor.
    Each piece that reaches the goal lets another count ten.
parchis-lesson-win =
    Winning
    Three of your pieces are in the goal, and the last needs a 2. Roll.
    Bring it in.
    The first with all four pieces in the goal wins. You know enough to play; the rule sheet tells how each table differs.
duodecim-lesson-enter =
    Entering
    You are Blue. Your 15 pieces must enter, follow the path from 1 to 36, and leave the board. Roll the three dice.
    Each die is one move. A piece enters on the square that the die shows: put one on 4.
    Put a second on 4. Two together are safe.
    Put the third on 1.
    While any piece is in reserve, entering is your only move.
duodecim-lesson-hit =
    Hitting
    Orange has a single piece on 3. Roll.
    Enter on 3, and hit it.
    Now yours is the single piece. Cover it: enter on 3 again.
    Cover the one on 1 too.
    A single piece that is hit goes back to its reserve. Two or more cannot be landed on.
duodecim-lesson-move =
    Moving
    Only one of your pieces is still in reserve. Roll.
    Enter it on 4.
    The reserve is empty, so now you may move. Go from 4 to 9, over Orange's pieces.
    One piece may take several dice. Go on from 9 to 14, round the corner into the top row.
    You move only with an empty reserve, so a single hit stops all your pieces until it has entered again.
duodecim-lesson-leftover =
    Dice left over
    Orange holds squares 2 and 6. Roll.
    Enter on 1.
    Enter on 3.
    You cannot play the 6, so Orange gets it. Make Orange's move: enter on 6.
    Dice that you cannot play go to your opponent, who then rolls as usual.
duodecim-lesson-off =
    Bearing off
    You have two pieces left. None may leave until both are on 31 to 36. Roll.
    Bring the last one in: move from 29 to 33.
    Any die that carries a piece beyond 36 bears it off. From now on no other move is allowed: a die that is too small cannot be played. Take the one on 33 with the 4.
    And the last, with the 2.
    The first to bear off all 15 wins. You know enough to play.
