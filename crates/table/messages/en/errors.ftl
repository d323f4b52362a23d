## Rules

error-did-you-mean = { $error } Did you mean { $nearest }?
error-unknown-name =
    There is no { $what ->
        [game] game
        [preset] preset
        [language] language
       *[role] kind of player
    } "{ $given }"; choose { $allowed }.
error-unknown-option = There is no option "{ $given }".
error-bad-value = { $option } must be { $allowed }, not "{ $given }".
error-rules-not-object = The rules must be an object of options and values, not { $given }.

## Setting up

error-no-seat = This board has no seat for { $colour }.
error-no-partner = In pairs, { $colour } needs its partner, { $partner }.
error-one-side = A game of pairs needs two pairs or more.
error-seating = These seats cannot play: { $cause }.
error-seated-twice = { $colour } is seated twice.
error-player-count = This table takes { $allowed } players, not { $given }.
error-name-too-long = { $colour }'s name is longer than { $most } characters.
error-name-invisible = That name has nothing that can be seen; type some letters.
error-position = That position cannot be: { $cause }.
error-position-players = The players must be the colours in the position.
error-motto-length = A motto needs 36 letters, six words of six; this one has { $count }.
error-motto-letter = A motto is made of Latin, Greek or Cyrillic letters, and "{ $given }" is none.

## Playing

error-over = The game is over.
error-roll-due = A roll is due, not a move.
error-move-due = A move is due, not a roll.
error-dice-count =
    This roll needs { $due ->
        [one] one die
       *[other] { $due } dice
    }.
error-not-dice = "{ $given }" is not a roll: each die shows 1 to 6.
error-illegal = "{ $given }" is not a legal move; choose { $legal }.
error-ambiguous = "{ $given }" fits more than one move; choose { $numbers }.
error-stuck = { $why }
error-not-their-turn = It is { $due }'s turn.
error-dice-typed = This game is played with real dice: type the roll.
error-dice-not-typed = In this game the table rolls the dice.
error-seed-unknown = Only the server that holds this game's seed can roll.
error-wrong-seed = That is not the seed that was committed to.
error-reveal-out-of-place = The seed is revealed once, after the game.
error-no-take-back = A move once made stands, except in a practice game.
error-nothing-to-take-back = There is no move to take back.
error-too-long = A game cannot pass { $most } rolls and moves.

## Records

error-on-line = Line { $line }: { $error }
error-not-a-record = This is not a game saved by Cubilete, or its first line is damaged.
error-newer-format = This game is saved in format { $version }, and this Cubilete reads up to { $known }; update it.
error-newer-rules = This game follows revision { $revision } of the rules, which is newer than this Cubilete; update it.
error-damaged = It cannot be read: { $cause }.
error-entry-refused = { $entry } does not hold. { $refusal }
error-wrong-dice = The record says { $recorded }, but the seed gives { $expected }.
unverified-typed = Every move is legal, but the dice were typed, so they cannot be checked.
unverified-not-revealed = Every move is legal, but the seed is not yet revealed, so the dice cannot be checked.
verified =
    All holds: every move is legal ({ $moves }) and every roll follows from the seed ({ $rolls }). { $over ->
        [true] The game is over
       *[false] The game is unfinished
    }{ $practice ->
        [true] , and is a practice game.
       *[false] .
    }

## Typing a move

error-no-such-choice =
    "{ $given }" is none of the moves; type { $choices ->
        [one] 1 for the only one
       *[other] a number from 1 to { $choices }
    }.

## In a browser

error-old-browser = This browser is too old for Cubilete. Update it, or use Safari 15.4, Chrome 98, Firefox 114 or any later one.
