## Hints

hint = { $number } : { $choice }. { $win } % de gagner.
hint-without-chance = { $number } : { $choice }.
warning = Cela vous laisse { $win } % de gagner. Un meilleur coup donne { $best_win } % : { $better }.
two-sentences = { $first } { $second }
decimal = { $whole },{ $tenth }

## The review. A point is one per cent of the chance to win.

points =
    { $points } { $points ->
        [one] point
       *[other] points
    } de probabilité de gagner
review-chance = { $who } { $win } %
review-point =
    { $action ->
        [0] Probabilité de gagner au début
       *[other] Après l'étape { $action } sur { $actions }
    } : { $chances }.
review-turning-point = Le plus grand retournement est venu à l'étape { $action } : { $what } Cela a fait passer { $who } de { $before } % à { $after } %.
review-luck =
    Chance pour { $who } : { $sign ->
        [1] les dés lui ont donné { points }
        [0] les dés ont été neutres
       *[other] les dés lui ont retiré { points }
    }.
review-skill = Jeu pour { $who } : le meilleur coup { $best } fois sur { $decisions }, et une perte de { points }.
review-no-choice = Jeu pour { $who } : il n'y a eu aucun choix à faire.
review-dice =
    Dés pour { $who }, de 1 à 6 : { $faces } ; on en attend environ { $expected } de chaque. { $verdict ->
        [few] C'est trop peu pour juger.
        [rare] Des dés honnêtes sont aussi inégaux dans moins d'une partie sur 100.
       *[usual] C'est normal pour des dés honnêtes.
    }
review-mistake = Étape { $action }, { $grade } : { $who } a joué { $played }, et perdu { $loss } points. Il valait mieux jouer { $best }.
review-as-good =
    { $count ->
        [one] Un autre coup valait
       *[other] D'autres coups valaient
    } presque autant : { $moves }.
review-better = Mieux : { $choice }
review-played = Joué : { $choice }
grade =
    { $grade ->
        [inaccuracy] une imprécision
        [mistake] une erreur
       *[blunder] une gaffe
    }
review-error-rate = Taux d'erreur pour { $who } : { $rate }, niveau { $rating }. Gaffes : { $blunders } ; erreurs : { $mistakes } ; imprécisions : { $inaccuracies }.
rating =
    { $like ->
        [expert] expert
        [club] club
        [casual] amateur
       *[random] débutant
    }
review-sum =
    En tout, { $who } passe de { $before } % à { $after } % : { $sign ->
        [minus] moins
       *[plus] plus
    } { $luck } points par les dés, moins { $own } par ses coups, plus { $theirs } par ceux que { $other } a joués.
