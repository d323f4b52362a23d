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
web-link-faults = Une partie de ce lien n’a pas pu être suivie :

## Setting up in a browser

web-where = Avec qui jouez-vous ?
web-where-answer =
    { $where ->
        [alone] Moi contre des robots
        [together] Avec des gens qui sont ici avec moi
       *[apart] Chacun sur son téléphone
    }
web-where-help =
    { $where ->
        [alone] La machine joue les autres couleurs.
        [together] Nous jouons tous sur cet écran, à tour de rôle. Pas besoin d’internet.
       *[apart] Ou sur son ordinateur, près ou loin. Vous leur envoyez un lien.
    }
web-name-of = { $colour } : nom
web-between = Tapez un nombre entier de { $min } à { $max }.
web-device-options = Reprises, conseils et rythme
web-practice = Partie d’entraînement
web-practice-help = On peut reprendre ses coups.
web-language-later = La langue changera à la prochaine ouverture de Cubilete, pour ne pas perdre cette partie.

## A short game

setup-quick = Partie rapide, trois fois plus courte
setup-quick-of = Partie rapide de { $game }
web-quick = Partie rapide
