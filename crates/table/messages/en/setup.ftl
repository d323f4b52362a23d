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
