## Presets, groups and values

preset =
    { $preset ->
        [two-dice] Two dice
        [abuela] Abuela's
        [asturian] Asturian
        [asturian-two-dice] Asturian, two dice
        [quick] Quick
       *[standard] Standard
    }
rules-summary =
    { $preset }{ $changes ->
        [0] { "" }
        [one] , with one change
       *[other] , with { $changes } changes
    }
parchis-standard-help = The game as most of Spain plays it.
parchis-two-dice-help = The usual online game: two dice, and doubles roll again.
parchis-abuela-help = A grandmother's game: the first 5 brings two pieces, and counts jump barriers.
parchis-asturian-help = Barriers only on safe squares, bounces, extra rolls, and play for places.
parchis-asturian-two-dice-help = The Asturian game with two dice; three doubles cost your furthest piece.
parchis-quick-help = Two pieces each, one already on the start: about a third as long.
duodecim-standard-help = The three-phase reconstruction of the Roman game.
duodecim-quick-help = Six pieces each, and the higher die begins: about a third as long.
group =
    { $group ->
        [table] The table
        [entering] Leaving home
        [repeats] Sixes and doubles
        [barriers] Barriers
        [captures] Captures
        [goal] The goal
        [stakes] Stakes
       *[play] The game
    }
value-true = yes
value-false = no
value-highest-roll = the highest roll
value-first-colour = the first colour
value-earlier = the first to arrive
value-later = the last to arrive
value-last-moved = the last piece moved
value-most-advanced = the furthest piece
value-just-moved = the piece just moved
value-ends-turn = none, but the turn ends
value-none = none
value-any = on any square
value-safe = on safe squares
value-refused = not allowed
value-captures-one = captures one
value-captures-both = captures both
value-others = the others'
value-all = all
value-opponent = go to the opponent
value-lost = are lost
value-bear-off-only = only bear off
value-may-move = may also move

## Parchís. Each option has a label, a line of help, and its sentences in the rule sheet, which are given every option's value.

parchis-repeat =
    { $dice ->
        [1] 6
       *[other] double
    }
parchis-table-basics =
    Each player races { $pieces ->
        [1] one piece
        [2] two pieces
        [3] three pieces
       *[4] four pieces
    } from home, once round the ring and up their own corridor to the goal.
    If you can move, you must.
parchis-board = Arms of the board
parchis-board-help = From three to eight arms, each a seat. One arm for each player is fair to all.
parchis-board-rule = The board has { $board } arms.
parchis-dice = Dice
parchis-dice-help = One die, or two that are played apart.
parchis-dice-rule =
    { $dice ->
        [1] You roll one die.
       *[other] You roll two dice and play them one at a time, in either order, with one piece or two.
    }
parchis-first_player = Who begins
parchis-first_player-help = Roll for it, or let yellow begin.
parchis-first_player-rule =
    { $first_player ->
        [first-colour] Yellow begins, or the first colour after it.
       *[highest-roll] The highest roll begins.
    }
parchis-pairs = Pairs
parchis-pairs-help = Opposite seats play as a side.
parchis-pairs-rule =
    Opposite seats are partners, and finish together with all their pieces.
    Once yours are all in the goal, you go on rolling and play your partner's.
parchis-pairs-conflict = Pairs need an even number of arms: choose 4, 6 or 8, or play without pairs.
parchis-partners_capture = Partners capture
parchis-partners_capture-help = In pairs, landing on your partner captures too.
parchis-partners_capture-rule =
    { $partners_capture ->
        [true] Your partner's pieces are captured like any rival's.
       *[false] Partners never capture each other: they share the square.
    }
parchis-play_out = Play for places
parchis-play_out-help = After the winner, the others play on.
parchis-play_out-rule =
    The first to finish wins, and { $play_out ->
        [true] the others play on for places
       *[false] the game ends there
    }.
parchis-pieces = Pieces each
parchis-pieces-help = Fewer pieces make a shorter game.
parchis-entering-basics = A piece leaves home for its colour's start, where it captures nothing if there is room.
parchis-pieces_out = Pieces out at first
parchis-pieces_out-help = One piece or two may begin on the start.
parchis-pieces_out-rule =
    Everyone begins with { $pieces_out ->
        [2] two pieces
       *[1] one piece
    } on the start.
parchis-pieces_out-conflict = More pieces cannot begin on the start than each player has. Change the pieces out at first, or the pieces each.
parchis-entry_roll = Roll to leave home
parchis-entry_roll-help = The roll that brings a piece to the start.
parchis-entry_roll-rule =
    It takes a { $entry_roll }{ $dice ->
        [1] .
       *[other] , on one die or as the sum of both.
    }
parchis-first_entry_roll = Roll for the first piece
parchis-first_entry_roll-help = Another roll for your first piece from home; 0 is the usual one.
parchis-first_entry_roll-rule = Your first piece from home takes a { $first_entry_roll } instead.
parchis-first_entry_pieces = Pieces the first time
parchis-first_entry_pieces-help = Your first entry may bring two pieces at once.
parchis-first_entry_pieces-rule = The first time, two pieces come out together.
parchis-entry_compulsory = Must leave home
parchis-entry_compulsory-help = A piece that can leave home must.
parchis-entry_compulsory-rule =
    { $entry_compulsory ->
        [true] If a piece can leave home, it must.
       *[false] You may move another piece instead of leaving home.
    }
parchis-start_victim = Victim on the start
parchis-start_victim-help = Which of two rivals on your start you capture.
parchis-start_victim-rule =
    With two rivals on your start, you capture the one that came { $start_victim ->
        [earlier] first
       *[later] last
    }.
parchis-start_barrier_holds = Barrier holds the start
parchis-start_barrier_holds-help = A rivals' barrier on your start keeps you at home.
parchis-start_barrier_holds-rule = But if those two are a barrier, you cannot come out.
parchis-start_evicts_single = Evict a single rival
parchis-start_evicts_single-help = Entering captures a rival that shares your start with your piece.
parchis-start_evicts_single-rule =
    With one rival and one of yours there, { $start_evicts_single ->
        [true] you come out and capture the rival
       *[false] you cannot come out
    }.
parchis-start_bonus = Count on the start
parchis-start_bonus-help = The count for coming out on two rivals.
parchis-start_bonus-rule =
    Coming out on two rivals counts { $start_bonus ->
        [0] nothing
       *[other] { $start_bonus }
    }.
parchis-drill = The drill
parchis-drill-help = With nothing left in play, a piece walks back in, a square a turn.
parchis-drill-rule =
    If you have been out and have nothing left in play, a piece drills: it begins four squares behind the start and comes one nearer each turn, or all the way on a { $entry_roll }.
    It blocks nothing and cannot be captured, and meanwhile no roll is repeated.
parchis-repeats-basics = A { parchis-repeat } rolls again, even if it cannot be played.
parchis-six_counts = A six counts
parchis-six_counts-help = With one die, how far a 6 moves once you have no piece at home.
parchis-six_counts-rule = With no piece at home, a 6 counts { $six_counts }.
parchis-double_counts_extra = Doubles count more
parchis-double_counts_extra-help = With no piece at home, each die of a double counts one more.
parchis-double_counts_extra-rule = { parchis-double_counts_extra-help }
parchis-third_repeat = Penalty for three
parchis-third_repeat-help = What goes home on a third six or double in a row.
parchis-third_repeat-rule =
    A third { parchis-repeat } in a row { $third_repeat ->
        [none] is played like the first
        [most-advanced] ends the turn and sends your furthest piece home; with none in play, you miss a turn
        [just-moved] ends the turn and sends home the piece that you moved last, if you moved it after the second
        [ends-turn] ends the turn, and no piece goes home
       *[last-moved] ends the turn and sends home the piece that you moved last
    }.
parchis-corridor_immune = The corridor is spared
parchis-corridor_immune-help = The penalty never takes a piece from the corridor.
parchis-corridor_immune-rule =
    { $corridor_immune ->
        [true] A piece in the corridor is spared.
       *[false] Not even a piece in the corridor is spared.
    }
parchis-barriers-basics =
    { $barrier_squares ->
        [none] A square holds two pieces at most.
       *[other] A square holds two pieces at most, and a barrier stops everybody, its owner too.
    }
parchis-barrier_squares = Barriers form
parchis-barrier_squares-help = Where two pieces of one colour are a barrier.
parchis-barrier_squares-rule =
    { $barrier_squares ->
        [none] There are no barriers: any two pieces can be passed.
        [safe] Two pieces of one colour are a barrier on safe squares only.
       *[any] Two pieces of one colour are a barrier on any square.
    }
parchis-mixed_barriers = Mixed barriers
parchis-mixed_barriers-help = Two colours on a safe square are a barrier too.
parchis-mixed_barriers-rule =
    { $mixed_barriers ->
        [true] { parchis-mixed_barriers-help }
       *[false] Two colours on a safe square can be passed.
    }
parchis-partner_barriers = Partners' barriers
parchis-partner_barriers-help = In pairs, your piece and your partner's make a barrier.
parchis-partner_barriers-rule =
    { $partner_barriers ->
        [true] Your piece and your partner's make a barrier, as two of one colour do.
       *[false] Your piece and your partner's count as two different colours.
    }
parchis-barrier_bounce = Bounce off barriers
parchis-barrier_bounce-help = A die's move turns round at a barrier and counts the rest backward.
parchis-barrier_bounce-rule =
    { $barrier_bounce ->
        [true] { parchis-barrier_bounce-help }
       *[false] A piece with a barrier in its way cannot make that move.
    }
parchis-must_open = Must open
parchis-must_open-help = A six or a double must open your own barrier.
parchis-must_open-rule =
    { $must_open ->
        [true] A { parchis-repeat } must open your own barrier, if it can.
       *[false] You never have to open your barrier while another piece can move.
    }
parchis-barrier_may_follow = Barriers move whole
parchis-barrier_may_follow-help = A double may move both pieces of a barrier to the same square.
parchis-barrier_may_follow-rule =
    A double { $barrier_may_follow ->
        [true] may
       *[false] may not
    } move both pieces of a barrier to the same square.
parchis-captures-basics = Landing on a single rival captures it and sends it home, except on a safe square, which is shared.
parchis-landing_on_two = Landing on two
parchis-landing_on_two-help = What landing on two pieces does, off the safe squares.
parchis-landing_on_two-rule =
    { $landing_on_two ->
        [captures-one] Landing on two pieces off the safe squares captures one rival, the last to arrive.
        [captures-both] Landing on two pieces off the safe squares captures every rival there.
       *[refused] You may not land on two pieces.
    }
parchis-capture_bonus = Count for a capture
parchis-capture_bonus-help = The squares that you count after a capture; 0 is none.
parchis-capture_bonus-rule =
    { $capture_bonus ->
        [0] A capture counts nothing.
       *[other] A capture counts { $capture_bonus }, at once, with any one piece that can go exactly that far.
    }
parchis-capture_bonus_jumps = That count jumps
parchis-capture_bonus_jumps-help = The barriers that the count for a capture passes over.
parchis-capture_bonus_jumps-rule =
    The count for a capture jumps { $capture_bonus_jumps ->
        [all] every barrier
        [others] the other sides' barriers
       *[none] no barrier
    }.
parchis-capture_rolls_again = A capture rolls again
parchis-capture_rolls_again-help = A capture earns another roll.
parchis-capture_rolls_again-rule = { parchis-capture_rolls_again-help }
parchis-goal-basics = From its gate a piece goes up its own corridor, where no rival comes.
parchis-goal_bonus = Count for the goal
parchis-goal_bonus-help = The squares that you count after reaching the goal; 0 is none.
parchis-goal_bonus-rule =
    { $goal_bonus ->
        [0] Reaching the goal counts nothing.
       *[other] Reaching the goal counts { $goal_bonus } with another piece.
    }
parchis-goal_bonus_jumps = That count jumps
parchis-goal_bonus_jumps-help = The barriers that the count for the goal passes over.
parchis-goal_bonus_jumps-rule =
    That count jumps { $goal_bonus_jumps ->
        [all] every barrier
        [others] the other sides' barriers
       *[none] no barrier
    }.
parchis-goal_rolls_again = The goal rolls again
parchis-goal_rolls_again-help = Reaching the goal earns another roll.
parchis-goal_rolls_again-rule = { parchis-goal_rolls_again-help }
parchis-exact_gate = Stop at the gate
parchis-exact_gate-help = A piece must stop on its gate before it goes up the corridor.
parchis-exact_gate-rule = { parchis-exact_gate-help }
parchis-goal_bounce = Bounce at the goal
parchis-goal_bounce-help = A die that is too large turns round at the goal and counts the rest backward.
parchis-goal_bounce-rule =
    { $goal_bounce ->
        [true] { parchis-goal_bounce-help }
       *[false] The goal needs the exact count.
    }
parchis-stakes-basics =
    { duodecim-stakes-basics }
    Nobody pays a partner, and the account closes when the winner is known.
parchis-stake_piece = Chips a piece
parchis-stake_piece-help = Paid for each captured piece, and each piece of lead in the goal.
parchis-stake_piece-rule =
    A captured piece costs its owner { $stake_piece }, paid to the captor.
    At the end you pay each player { $stake_piece } for every piece by which they lead you in the goal.
parchis-stake_win = Chips for the win
parchis-stake_win-help = Paid by each loser to each winner.
parchis-stake_win-rule = Each loser pays each winner { $stake_win }.
parchis-stake_fine = Fine
parchis-stake_fine-help = Paid to each winner for each penalty that you rolled.
parchis-stake_fine-rule = Each penalty that you rolled costs { $stake_fine }, paid to each winner.

## Duodecim scripta

duodecim-play-basics =
    Each player has { $pieces } pieces, and both follow the same path from 1 to 36.
    You roll three dice and play them one at a time, in any order. If you can move, you must.
    While any piece is in reserve, your only move is to enter one on the square that a die shows.
    You may not land on two or more of the opponent's pieces. Landing on a single one sends it back to the reserve.
    With all your pieces on 31 to 36, any die that carries one beyond 36 bears it off. The first to bear them all off wins.
duodecim-unplayed_dice = Unplayed dice
duodecim-unplayed_dice-help = What becomes of dice that you cannot play.
duodecim-unplayed_dice-rule =
    Dice that you cannot play { $unplayed_dice ->
        [lost] are lost
       *[opponent] are played by your opponent, who then rolls as usual
    }.
duodecim-last_phase = While bearing off
duodecim-last_phase-help = Whether pieces may still move and hit in the last phase.
duodecim-last_phase-rule =
    While you are bearing off, your pieces { $last_phase ->
        [may-move] may still move on the board and hit
       *[bear-off-only] may neither move on the board nor hit
    }.
duodecim-pieces = { parchis-pieces }
duodecim-pieces-help = { parchis-pieces-help }
duodecim-first_player = { parchis-first_player }
duodecim-first_player-help = Let blue begin, or roll for it.
duodecim-first_player-rule =
    { $first_player ->
        [highest-roll] Each player rolls one die, and the higher begins.
       *[first-colour] Blue begins.
    }
duodecim-stakes-basics = The stakes are play chips, never money.
duodecim-stake_win = Chips for the win
duodecim-stake_win-help = Paid by the loser to the winner.
duodecim-stake_win-rule = The loser pays the winner { $stake_win }.
