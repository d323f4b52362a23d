## The analysis board

study-chances = Pour gagner : { $chances }.
study-roll = Avec un { $face } : { $win } %, en jouant { $choice }.
study-roll-no-move = Avec un { $face } : { $win } %, sans pouvoir jouer.
study-no-move = Il n'y a pas de coup à jouer dans cette position. Lancez d'abord les dés.
study-piece = { $piece } { $on }
rollout-progress = Parties simulées par coup : { $done } sur { $trials }.
rollout-trials = Une simulation joue chaque coup de 1 à { $most } fois.
rollout-move = { $number } : { $choice }. { $win } % de gagner, entre { $low } % et { $high } %.

## A position in words. These five are lists of words to type; the first of each is the one that is written.

describe-turn = tour
describe-dice = dés
describe-without = sans
describe-rules = règles
describe-fillers = sur et
describe-no-colour = « { $given } » n'est pas une couleur.
describe-unknown = « { $given } » n'est ni un coup, ni un lancer, ni un code, ni une position. Une position s'écrit : jaune 22 26 ; rouge 51 ; tour rouge ; dés 3.

## Positions that cannot be

impossible-turn-of = Ce ne peut pas être à { $who } de jouer, qui n'est pas dans la partie.
impossible-turn = Avec ces règles, aucun tour ne peut en arriver là avec ces dés.
impossible-dice = Un lancer compte un à trois dés, chacun de 1 à 6.
impossible-place = { $who } ne peut pas avoir de pion sur « { $given } », qui n'est pas sur son chemin.
impossible-count = { $who } aurait ainsi { $count } pions, et ces règles en donnent { $most } à chacun.
impossible-overfull = Il ne peut pas y avoir plus de deux pions { $on }.
impossible-shared = Les deux couleurs ne peuvent pas être ensemble { $on }.
impossible-drill = Tant que { $who } a un pion à l'exercice, les autres doivent être à la maison ou à l'arrivée.
impossible-finished = { $who } aurait déjà terminé. Laissez-lui un pion en jeu.
code-unknown = « { $given } » ne contient aucun code de position. Un code commence par p1- ou d1-.
code-too-long = Une position compte au plus { $most } caractères.
code-newer = Ce code vient d'une version plus récente de Cubilete.
code-damaged = Le code est abîmé à « { $part } ».
code-cut-short = Le code est coupé : il ne dit pas à qui c'est de jouer.

## Puzzles

puzzle-retry = Essayez encore
puzzle-daily = Problème du jour ({ $day })
puzzle-numbered =
    Problème { $number }, { $grade ->
        [0] facile
        [1] moyen
       *[other] difficile
    }
puzzle-prompt = Trouvez le meilleur coup pour { $who }.
puzzle-right = Bravo ! Le meilleur coup est { $choice }.
puzzle-as-good = Bravo ! Celui-ci vaut le meilleur : { $choice }.
puzzle-wrong = Pas celui-là : { $choice }. Il perd { $loss } points. Essayez un autre coup.
puzzle-solution = Le meilleur coup est { $choice }.
puzzle-none = Aucun problème n'a été trouvé cette fois. Avec ces règles, un coup est rarement nettement le meilleur.
puzzle-no-day = Un jour s'écrit ainsi : 2026-12-25.

## Progress

progress-none = Il n'y a pas encore de partie terminée.
progress-game =
    { $game } : { $count } { $count ->
        [one] partie
       *[other] parties
    }
progress-against-bots = Contre le { $role }
progress-against-people = Contre des personnes
progress-result = { $against } : { $wins } sur { $games } gagnées ({ $share } %). À force égale, on en gagnerait { $fair } %.
progress-rate = Taux d'erreur : { $rate }, niveau { $rating }. Ce sont les points de probabilité de gagner perdus en dix choix : plus il est bas, mieux c'est.
progress-over-time = Au fil du temps, il a été de { $runs }.
progress-one-game = { $rate } à la partie { $first }
progress-run = { $rate } aux parties { $first } à { $last }
progress-kind = { $kind } : { $loss } points perdus par partie.
mistake-kind =
    { $kind ->
        [capture] Prises manquées
        [risk] Pions laissés en danger
        [attack] Menaces et embuscades manquées
        [safety] Abris manqués ou quittés
        [blocking] Blocages manqués
        [timing] Trop peu de coups pour le lancer suivant
        [race] Terrain perdu dans la course
       *[other] Autres erreurs
    }
progress-dice =
    Vos dés, de 1 à 6 : { $faces } ; on en attend environ { $expected } de chaque. { $verdict ->
        [few] C'est trop peu pour juger.
        [rare] Des dés honnêtes sont aussi inégaux moins d'une fois sur 100.
       *[usual] C'est normal pour des dés honnêtes.
    }
