## The front page's links to the coach

web-puzzles = Problèmes
web-analysis = Plateau d'analyse
web-my-progress = Mes progrès

## The coach's pages alone load the rest. The review

coach-retry = Corriger mes erreurs
coach-others-mistakes = Les erreurs des autres
coach-played = Joué
coach-better = Mieux
coach-next-mistake = Erreur suivante
coach-study-from-here = Étudier ou jouer d’ici

## The analysis board

coach-roll-any = Lancer au hasard
coach-pick-dice =
    Ou choisissez { $count ->
        [one] le dé
       *[other] les { $count } dés
    } :
coach-forward = Suivant
coach-each-roll = Avec chaque lancer
coach-arrange = Placer les pions
coach-arranged = Finir de placer
coach-tap-piece = Touchez un pion, puis la case où il va.
coach-tap-place = Touchez maintenant la case où il va.
coach-piece = Pion
coach-place = Sa case
coach-turn = À qui le tour
coach-who-plays = Qui joue
coach-clear = Vider le plateau
coach-position = La position
coach-words = Une position en mots, un code, un lancer ou un coup
coach-words-help =
    Par exemple : { $game ->
        [parchis] jaune 22 26 ; rouge 51x2 ; tour rouge ; dés 3
       *[duodecim] bleu 1x2 5 ; orange 6x3 ; tour bleu ; dés 1 4 6
    }
coach-apply = Appliquer
coach-link = Lien vers cette position
coach-code = Son code
coach-change-rules = Changer les règles
coach-use-rules = Utiliser ces règles
coach-play-on = Continuer à jouer d’ici
coach-rollout = Simulation
coach-rollout-help = Le robot expert joue chaque coup jusqu’au bout de nombreuses fois, et la chance des dés est retirée. Chaque fourchette est juste 19 fois sur 20.
coach-roll-out = Simuler chaque coup
coach-go-on = Continuer

## Puzzles

coach-looking = Recherche d’un problème…
coach-solution = Voir la solution
coach-next-puzzle = Problème suivant
coach-analyse = Étudier cette position
coach-counter = { $number } sur { $count }
coach-daily = Le problème du jour
coach-series = Problèmes du facile au difficile
coach-all-retried = C’était la dernière de vos erreurs.

## Progress

coach-reviewing = Analyse des nouvelles parties : { $done } sur { $count }. Chacune n’est analysée qu’une fois.
coach-left-out =
    { $count ->
        [one] Une table n’a pas pu être analysée
       *[other] { $count } tables n’ont pas pu être analysées
    } pour le moment.
coach-results = Résultats
coach-error-rate = Taux d’erreur
coach-rate-picture = Graphique du taux d’erreur, des premières parties aux dernières
coach-kinds = Les erreurs qui coûtent le plus
coach-dice = Mes dés
