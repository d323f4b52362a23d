## Commands: the words that ask each question, the shortest first. No word may serve two questions.

ask-help-line = { $words } : { $help }.
ask-pieces = p, pions, mes pions
ask-pieces-help = où sont mes pions ; p suivi d'un nom ou d'une couleur, ceux de ce joueur
ask-all = b, plateau
ask-all-help = les pions de tout le monde
ask-square = c, case
ask-square-help = suivi d'une case, ce qui s'y trouve
ask-threats = m, menaces
ask-threats-help = qui pourrait prendre mes pions
ask-around = a, autour, près
ask-around-help = qui est derrière et devant chacun de mes pions, et à quelle distance ; suivi d'une case, pour cette case
ask-standings = cl, classement
ask-standings-help = qui est en tête
ask-status = d, dés, tour
ask-status-help = à qui c'est de jouer, et les dés
ask-moves = co, coups
ask-moves-help = les coups permis
ask-why = pq, pourquoi
ask-why-help = pourquoi un pion ne peut pas bouger
ask-hint = conseil
ask-hint-help = l'avis de l'entraîneur
ask-rules = règles
ask-rules-help = comment on joue à cette table
ask-account = jetons, compte
ask-account-help = les jetons payés jusqu'ici
ask-tour = visite
ask-tour-help = comment le plateau est fait
ask-again = e, encore, répète, répéter
ask-again-help = la dernière chose dite
ask-help = ?, aide
ask-help-help = cette liste

## Answers

numbered = { $number } : { $text }
pieces-of = { $who } a { $stacks }.
pieces-of-you = Vous avez { $stacks }.
stack =
    { $count ->
        [one] un pion
       *[other] { $count } pions
    } { $on }{ $note ->
        [barrier] { " " }(barrière)
        [safe] { " " }(lieu sûr)
       *[none] { "" }
    }
no-such-player = Personne ici ne s'appelle « { $given } » ; demandez { $players }.
no-such-square = Le plateau n'a pas de case « { $given } » ; donnez son numéro.
occupants =
    { $count ->
        [one] un pion
       *[other] { $count } pions
    } à { $who }
square-holds =
    { $place } : { $count ->
        [0] personne
       *[other] { $occupants }
    }.
square-safe = C'est un lieu sûr.
square-start = C'est la sortie du joueur { $colour }.
square-gate = C'est la porte du joueur { $colour }.
threat = { $who } peut prendre le pion { $on } : { $percent } % de risque.
no-threats = Aucun adversaire ne peut prendre un de vos pions en un lancer.
around =
    { $on } : { $count ->
        [0] personne derrière ni devant
       *[other] { $others }
    }.
around-behind =
    { $who } { $steps ->
        [0] sur la même case
       *[other] à { $steps } derrière
    }
around-ahead = { $who } à { $steps } devant
none-around = Aucun de vos pions n'est sur une case numérotée.
standing = { $who } : { $progress } % du chemin, { $done } au bout, { $waiting } en attente
standing-place = place { $place }
status-repeats =
    { $dice ->
        [1] Six
       *[other] Doubles
    } de suite : { $count }.
no-move-due = Il n'y a pas de coup à jouer pour l'instant.
none-stuck = Tous les pions peuvent bouger.
no-payments = Aucun jeton n'a été payé.

## The tour of the board: a sentence a line

parchis-tour =
    Le plateau a { $arms } branches autour de l'arrivée, une par couleur.
    Un circuit de { $ring } cases numérotées en fait le tour ; les pions vont vers les numéros plus élevés, et après le { $ring } vient le 1.
    Un pion va de la maison à sa sortie, fait le tour jusqu'à sa porte et monte son escalier de 7 cases jusqu'à l'arrivée : { $steps } pas.
    Les lieux sûrs sont { $safe }.
parchis-tour-arm = { $colour } sort sur le { $start } et a sa porte sur le { $gate }.
duodecim-tour =
    Le plateau a trois rangées de douze cases, et les deux joueurs suivent le même chemin, de 1 à 36.
    De 1 à 12 on va de gauche à droite au milieu, de 13 à 24 on revient par le haut, et de 25 à 36 on repart par le bas.
    Les pions entrent de la réserve sur les cases 1 à 6, et sortent des cases 31 à 36.
    Chaque case porte une lettre de la devise : { $motto }.
duodecim-tour-sense = Elle signifie : { $sense }.
tour-player = { $who } ({ $role }) déplace { $piece }, avec pour marque { $mark }.
tour-partners = { $one } et { $other } font équipe.

## Typed moves

error-which-order = « { $given } » peut se jouer de plusieurs façons ; tapez { $ways }.
order = { $typed } ({ $text })
# Words, without accents: those that mean nothing in a move, that roll, and that name the corridor and the drill.
typed-fillers = de du depuis a au vers la le l dans case
typed-roll = lancer lance
typed-corridor = escalier
typed-drill = exercice
