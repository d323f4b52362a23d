## What set-up says of a table before it begins

forecast-minutes =
    { $minutes ->
        [one] Une partie dure environ une minute.
       *[other] Une partie dure environ { $minutes } minutes.
    }
forecast-hours = Une partie dure environ { $hours } heures.
forecast-hardly-ends = Avec ces règles, une partie risque de ne presque jamais finir : une partie d'essai durait encore après 20 000 lancers et coups.
forecast-uneven-seats =
    Les places ne sont pas réparties également autour de ce plateau : certaines valent mieux que d'autres. { $players ->
        [2] Deux joueurs sont à égalité quand ils sont face à face.
       *[other] Un plateau à { $players } branches n'avantage personne.
    }
forecast-blue-begins = Le bleu commence toujours, ce qui peut l'avantager. Pour égaliser, laissez commencer le plus haut lancer.

## The report of `cubilete simulate`

lab-decimal-mark = ,
lab-head = { $game }, { $games } parties, graine { $seed }
lab-rules = règles
lab-minutes = minutes par partie
lab-moves = coups par partie
lab-interval = intervalle à 95 %
lab-deviation = écart type
lab-shortest = la plus courte
lab-median = médiane
lab-longest = la plus longue
lab-captures = prises par partie
lab-lead-changes = changements de tête
lab-sampled = parties comptées
lab-wins = victoires
lab-wins-by-order = victoires par rang de jeu
lab-order =
    { $order ->
        [1] qui a commencé
       *[other] le { $order }e
    }
lab-by-length = parties par longueur
lab-seconds = secondes
lab-speed = coups par seconde
lab-notes =
    Chaque ± et chaque intervalle contient la vraie valeur 95 fois sur 100.
    Les minutes sont celles de personnes, qui prennent environ 3,5 secondes par lancer ou par coup.
lab-within = Avec { $rules } :
lab-between = Entre les deux règlements :
lab-verdict =
    { $subject ->
        [colours] victoires par couleur
        [order] victoires par rang de jeu
        [length] durée
        [captures] prises
       *[lead_changes] changements de tête
    } : { $real ->
        [true] le hasard ne suffit pas à expliquer l'écart.
       *[false] l'écart peut n'être que du hasard.
    }
