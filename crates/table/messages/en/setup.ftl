## Clocks and paces

setup-which-clock = How long for each roll or move?
setup-no-clock = no clock
setup-clock =
    { $count } { $unit ->
        [days] { $count ->
            [one] day
           *[other] days
        }
        [hours] { $count ->
            [one] hour
           *[other] hours
        }
        [minutes] { $count ->
            [one] minute
           *[other] minutes
        }
       *[seconds] { $count ->
            [one] second
           *[other] seconds
        }
    }
setup-pace =
    { $pace ->
        [instant] at once
        [fast] fast
        [normal] normal
       *[slow] slow
    }

## Links to rules

setup-long-link = A link to rules can name at most { $most } things.
web-link-faults = Part of this link could not be followed:

## Setting up in a browser

web-where = Who are you playing with?
web-where-answer =
    { $where ->
        [alone] Just me, against bots
        [together] With people who are here with me
       *[apart] With people on their own phones
    }
web-where-help =
    { $where ->
        [alone] The machine plays the other colours.
        [together] We all take turns on this screen. It needs no internet.
       *[apart] Or on their computers, near or far. You send them a link.
    }
web-name-of = { $colour }: name
web-between = Type a whole number from { $min } to { $max }.
web-device-options = Taking back, hints and pace
web-practice = Practice game
web-practice-help = Moves can be taken back.
web-language-later = The language will change the next time you open Cubilete, so that this game is not lost.

## A short game

setup-quick = Quick game, about a third as long
setup-quick-of = Quick game of { $game }
web-quick = Quick game
