## Clocks and paces

setup-which-clock = Combien de temps pour chaque lancer ou coup ?
setup-no-clock = sans pendule
setup-clock =
    { $count } { $unit ->
        [days] { $count ->
            [one] jour
           *[other] jours
        }
        [hours] { $count ->
            [one] heure
           *[other] heures
        }
        [minutes] { $count ->
            [one] minute
           *[other] minutes
        }
       *[seconds] { $count ->
            [one] seconde
           *[other] secondes
        }
    }
setup-pace =
    { $pace ->
        [instant] immédiat
        [fast] rapide
        [normal] normal
       *[slow] lent
    }

## Links to rules

setup-long-link = Un lien vers des règles peut nommer { $most } choses au plus.
