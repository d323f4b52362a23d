## Hints

hint = { $number } : { $choice }. { $win } % de gagner ; ce coup { $reason }.
hint-without-chance = { $number } : { $choice }. Ce coup { $reason }.
warning = Cela vous laisse { $win } % de gagner. Un meilleur coup donne { $best_win } % : { $better }. Il { $reason }.

## What speaks for a move or against it

merits = { $merits }
merits-despite = { $merits }, même s'il { $drawbacks }
merit-advances = gagne du terrain
merit-captures = renvoie un adversaire à la maison
merit-captures-partner = renvoie votre partenaire à la maison
merit-goal = mène un pion à l'arrivée
merit-enters = met un pion en jeu
merit-escapes = échappe à un risque de { $risk } % d'être tué
merit-barrier = barre le passage
merit-safe = met le pion à l'abri
merit-opens = ouvre votre barrière
merit-leaves-safety = quitte un lieu sûr
merit-risks = court un risque de { $risk } % d'être tué
merit-hits = renvoie un adversaire en réserve
merit-bears-off = sort un pion
merit-covers = couvre le pion seul { $on }
merit-joins = rejoint une pile sûre
merit-clears = retire un pion seul { $from }
merit-single = laisse un pion seul { $on }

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
review-mistake = Étape { $action } : { $who } a perdu { points } en jouant { $played }. Il valait mieux jouer { $best } : ce coup { $reason }.
