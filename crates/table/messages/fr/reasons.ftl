## Why one move is better than another. Each `for-` is said of the better move, and each `against-` of the worse.

reason = Ce coup { $reason }.
reason-two = { $first } ; de plus, il { $second }
reason-followed = { $reason } ; on joue ensuite { $moves }
reason-equal = vaut autant que jouer { $best }
reason-same = revient au même que jouer { $best }, une fois tout le lancer joué
reason-all-equal = n'est pas meilleur que les autres : ils se valent tous
reason-face = un { $face }
reason-with-faces = avec { $faces }
reason-with-rolls = avec { $rolls } lancers sur { $all }
reason-by-entering = en y entrant { $with }

## Captures, and the risk of them

for-capture = prend { $piece } { $on }
against-capture = renonce à prendre { $piece } { $on }
for-partner = épargne le pion du partenaire { $on }
against-partner = prend le pion du partenaire { $on }
for-risk =
    { $stays ->
        [false] évite de laisser { $piece } { $on }, où { $who } pourrait le prendre { $how } ({ $risk } %)
       *[true] réduit de { $risk } % à { $instead } % le risque que { $who } prenne { $piece } { $on }
    }
against-risk =
    laisse { $piece } { $on }, où { $who } peut le prendre { $how } ({ $instead ->
        [0] { $risk } %
       *[other] { $risk } % au lieu de { $instead } %
    })
for-singles = laisse moins de pions isolés : { $singles } au lieu de { $instead }
against-singles = laisse plus de pions isolés : { $instead } au lieu de { $singles }
for-threat =
    menace de prendre { $piece } { $on } { $how } ({ $instead ->
        [0] { $risk } %
       *[other] { $risk } % au lieu de { $instead } %
    })
against-threat =
    { $instead ->
        [0] renonce à { $risk } % de chances de prendre { $piece } { $on }
       *[other] ne donne que { $instead } % de chances de prendre { $piece } { $on }, au lieu de { $risk } %
    }

## Safe places, ambushes and barriers

for-safety = met un pion à l'abri { $on }
against-safety = manque l'occasion de mettre un pion à l'abri { $on }
for-staying-safe = garde un pion à l'abri { $on }
against-staying-safe = déplace un pion qui était à l'abri { $on }
reason-to-pass =
    où { $rivals ->
        [one] un pion adverse doit
       *[other] { $rivals } pions adverses doivent
    } encore passer
for-ambush = garde un pion à l'abri et en embuscade { $on }, { reason-to-pass }
against-ambush = abandonne une embuscade à l'abri { $on }, { reason-to-pass }
for-barrier = laisse une barrière { $on }, { reason-to-pass }
against-barrier = ne laisse pas de barrière { $on }, { reason-to-pass }
for-holding = tient une case avec deux pions ou plus { $on }, { reason-to-pass }
against-holding = ne laisse pas deux pions ensemble { $on }, { reason-to-pass }
for-blockade =
    { $rolls ->
        [0] ne laisse { $who } jouer avec aucun lancer
       *[other] ne laisse { $who } jouer qu'avec { $rolls } lancers sur { $all }, au lieu de { $instead }
    }
against-blockade = laisse { $who } jouer avec { $instead } lancers sur { $all }, au lieu de { $rolls }
for-rearguard =
    garde un pion en arrière { $on }, derrière { $rivals ->
        [one] un pion adverse
       *[other] { $rivals } pions adverses
    }
against-rearguard =
    renonce à avoir un pion { $on }, derrière { $rivals ->
        [one] un pion adverse
       *[other] { $rivals } pions adverses
    }

## The next roll

for-playable = laisse un coup à jouer pour { $rolls } lancers sur { $all }, au lieu de { $instead }
against-playable =
    { $instead ->
        [0] ne laisse aucun coup à jouer au tour suivant
       *[other] ne laisse un coup à jouer que pour { $instead } lancers sur { $all }, au lieu de { $rolls }
    }
for-spare = garde un coup d'attente, sans quitter un abri, pour { $rolls } lancers sur { $all }, au lieu de { $instead }
against-spare =
    { $instead ->
        [0] ne garde aucun coup d'attente : tout coup suivant quittera un abri
       *[other] ne garde un coup d'attente, sans quitter un abri, que pour { $instead } lancers sur { $all }, au lieu de { $rolls }
    }
for-dice = ne laisse aucun dé à jouer à l'adversaire
against-dice = laisse des dés à jouer à l'adversaire

## The race

for-finishing = termine avec le dernier pion
against-finishing = manque l'occasion de terminer tout de suite
for-goal = mène un pion de plus à l'arrivée
against-goal = manque l'occasion de mener un pion de plus à l'arrivée
for-bearing-off = sort plus de pions
against-bearing-off = sort moins de pions
for-entry = met un pion de plus en jeu
against-entry = laisse attendre un pion qui pouvait entrer
for-race =
    avance de { $steps } { $steps ->
        [one] case
       *[other] cases
    } de plus
against-race =
    avance de { $steps } { $steps ->
        [one] case
       *[other] cases
    } de moins
reason-stretch =
    { $roman ->
        [true] des six dernières cases
       *[false] de l'escalier
    }
for-approach =
    laisse les pions { $steps } { $steps ->
        [one] case
       *[other] cases
    } plus près { reason-stretch }
against-approach =
    laisse les pions { $steps } { $steps ->
        [one] case
       *[other] cases
    } plus loin { reason-stretch }
for-last-piece = laisse le dernier pion plus avancé, { $on }
against-last-piece = laisse le dernier pion plus en arrière, alors qu'il pouvait être { $on }
