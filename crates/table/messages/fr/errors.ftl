## Rules

error-did-you-mean = { $error } Vouliez-vous dire { $nearest } ?
error-unknown-name =
    Il n'y a pas de { $what ->
        [game] jeu
        [preset] variante
        [language] langue
       *[role] type de joueur
    } « { $given } » ; choisissez { $allowed }.
error-unknown-option = Il n'y a pas d'option « { $given } ».
error-bad-value = { $option } doit valoir { $allowed }, pas « { $given } ».
error-rules-not-object = Les règles doivent être un objet d'options et de valeurs, pas { $given }.

## Setting up

error-no-seat = Ce plateau n'a pas de place pour { $colour }.
error-no-partner = En équipes, { $colour } a besoin de son partenaire, { $partner }.
error-one-side = Pour jouer en équipes, il faut au moins deux équipes.
error-seating = Ces places ne permettent pas de jouer : { $cause }.
error-seated-twice = { $colour } figure deux fois.
error-player-count = Cette table est pour { $allowed } joueurs, pas pour { $given }.
error-name-too-long = Le nom du joueur { $colour } dépasse { $most } caractères.
error-name-invisible = Ce nom n'a rien de visible ; tapez quelques lettres.
error-position = Cette position est impossible : { $cause }.
error-position-players = Les joueurs doivent être les couleurs de la position.
error-motto-length = Une devise demande 36 lettres, six mots de six ; celle-ci en a { $count }.
error-motto-letter = Une devise est faite de lettres latines, grecques ou cyrilliques, et « { $given } » n'en est pas une.

## Playing

error-over = La partie est finie.
error-roll-due = Il faut lancer, pas déplacer un pion.
error-move-due = Il faut déplacer un pion, pas lancer.
error-dice-count =
    Ce lancer se fait avec { $due ->
        [one] un dé
       *[other] { $due } dés
    }.
error-not-dice = « { $given } » n'est pas un lancer : chaque dé marque de 1 à 6.
error-illegal = « { $given } » n'est pas un coup permis ; choisissez { $legal }.
error-ambiguous = « { $given } » désigne plusieurs coups ; choisissez { $numbers }.
error-stuck = { $why }
error-not-their-turn = C'est à { $due } de jouer.
error-dice-typed = Cette partie se joue avec de vrais dés : tapez le lancer.
error-dice-not-typed = Dans cette partie, c'est la table qui lance les dés.
error-seed-unknown = Seul le serveur qui détient la graine de cette partie peut lancer.
error-wrong-seed = Ce n'est pas la graine qui a été engagée.
error-reveal-out-of-place = La graine est révélée une seule fois, après la partie.
error-no-take-back = Un coup joué reste joué, sauf dans une partie d'entraînement.
error-nothing-to-take-back = Il n'y a aucun coup à reprendre.
error-too-long = Une partie ne peut pas dépasser { $most } lancers et coups.

## Records

error-on-line = Ligne { $line } : { $error }
error-not-a-record = Ce n'est pas une partie enregistrée par Cubilete, ou sa première ligne est abîmée.
error-newer-format = Cette partie est enregistrée au format { $version }, et ce Cubilete lit jusqu'au format { $known } ; mettez-le à jour.
error-newer-rules = Cette partie suit la révision { $revision } des règles, plus récente que ce Cubilete ; mettez-le à jour.
error-damaged = Elle est illisible : { $cause }.
error-entry-refused = { $entry } n'est pas valable. { $refusal }
error-wrong-dice = L'enregistrement dit { $recorded }, mais la graine donne { $expected }.
unverified-typed = Tous les coups sont permis, mais les dés ont été tapés et ne peuvent pas être vérifiés.
unverified-not-revealed = Tous les coups sont permis, mais la graine n'est pas encore révélée : les dés ne peuvent pas être vérifiés.
verified =
    Tout est en ordre : tous les coups sont permis ({ $moves }) et tous les lancers découlent de la graine ({ $rolls }). { $over ->
        [true] La partie est finie
       *[false] La partie n'est pas finie
    }{ $practice ->
        [true] , et c'est un entraînement.
       *[false] .
    }

## Typing a move

error-no-such-choice =
    « { $given } » n'est aucun des coups ; tapez { $choices ->
        [one] 1 pour le seul possible
       *[other] un nombre de 1 à { $choices }
    }.

## In a browser

error-old-browser = Ce navigateur est trop ancien pour Cubilete. Mettez-le à jour, ou utilisez Safari 15.4, Chrome 98, Firefox 114 ou une version plus récente.
