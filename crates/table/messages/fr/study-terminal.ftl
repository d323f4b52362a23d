## The coach's menu

menu-coach = Entraîneur : problèmes, analyse et progrès
menu-coach-help = Apprenez avec les robots, et voyez vos progrès.
plain-coach = Entraîneur.
menu-daily = Le problème du jour
menu-daily-help = Le même pour tout le monde, avec les règles habituelles.
menu-series = Problèmes du facile au difficile
menu-series-help = Avec vos règles, là où vous en étiez.
menu-analysis = Plateau d'analyse
menu-analysis-help = Placez une position, et voyez ce que vaut chaque coup, et pourquoi.
menu-progress = Mes progrès
menu-progress-help = Résultats, erreurs et dés de toutes vos parties terminées.
menu-retry = Corriger mes erreurs

## The analysis board

analysis-opened = Plateau d'analyse. { $title } Tapez un lancer, un coup ou une position ; ? explique comment.
analysis-how = Entrée lance les dés au hasard. Pour placer une position, collez son code ou tapez une partie de : jaune 22 26 escalier 3 ; rouge 51x2 ; sans bleu ; tour rouge ; dés 3 ; règles abuela goal_bonus=15.
analysis-example = Collez un code, ou tapez : jaune 22 26 ; rouge 51x2 ; tour rouge ; dés 3 ; règles abuela
analysis-position = Position : { $position }.
analysis-code = Code de la position : { $code }
analysis-link = Son lien : { $link }
analysis-line-ends =
    Il n'y a pas de position { $back ->
        [true] précédente
       *[false] suivante
    }.
analysis-against = Continuer contre qui ?
analysis-in-hand = Les flèches déplacent { $piece }. Ou cliquez sur un pion, puis sur une case.
analysis-lifted = Vous tenez { $piece }. Cliquez là où il va.
analysis-off-route = Cette case n'est pas sur le chemin de cette couleur.
analysis-rolling-out =
    { $stoppable ->
        [true] Chaque coup est joué jusqu'au bout de nombreuses fois. Entrée arrête.
       *[false] Chaque coup est joué jusqu'au bout de nombreuses fois.
    }
rollout-title = Simulation
rollout-help = Le robot expert joue chaque coup jusqu'au bout, et la chance des dés est retirée. Chaque fourchette est juste 19 fois sur 20.

## Puzzles and progress

puzzles-how = Répondez par le numéro d'un coup. ? donne la liste des commandes.
puzzles-looking = Recherche d'un problème…
puzzles-go-on =
    { $last ->
        [true] Entrée pour terminer.
       *[false] Entrée pour le problème suivant.
    }
puzzles-done = C'était le dernier problème.
puzzles-no-mistakes = Vous n'avez aucune erreur à corriger.
stats-working = Chaque nouvelle partie est d'abord analysée, ce qui prend un moment.
stats-reviewing = Nouvelles parties analysées : { $done } sur { $games }.

## The full screen's keys

key-analyse = étudier
key-retry = corriger les miennes
key-walk = avant, après
key-arrange = placer
key-describe = écrire
key-details = détails
key-rollout = simuler
key-play-on = jouer
key-faces = dés
key-piece = pion
key-slide = déplacer
key-slide-far = déplacer de dix
key-turn = tour
key-go-on = continuer
key-solution = solution

## The plain mode's words

plain-word-analyse = étudier
plain-word-analyse-help = ouvrir cette position sur le plateau d'analyse
plain-word-retry = corriger
plain-word-retry-help = réessayer les coups que j'ai manqués
plain-word-rollout = simuler
plain-word-rollout-help = jouer chaque coup jusqu'au bout de nombreuses fois, pour une probabilité plus sûre
plain-word-code = code, lien
plain-word-code-help = le code de la position, pour la partager
plain-word-play = jouer
plain-word-play-help = continuer d'ici contre un robot
plain-word-clear = vider
plain-word-clear-help = retirer tous les pions du parcours
plain-word-solution = solution
plain-word-solution-help = renoncer, et entendre le meilleur coup et sa raison
