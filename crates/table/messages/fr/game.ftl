## Names

game =
    { $game ->
        [duodecim] Duodecim scripta
       *[parchis] Parchís
    }
colour =
    { $colour ->
        [yellow] Jaune
        [blue] Bleu
        [red] Rouge
        [green] Vert
        [grey] Gris
        [pink] Rose
        [orange] Orange
       *[cyan] Cyan
    }
piece =
    un pion { $colour ->
        [yellow] jaune
        [blue] bleu
        [red] rouge
        [green] vert
        [grey] gris
        [pink] rose
        [orange] orange
       *[cyan] cyan
    }
piece-named = { $piece } ({ $name })
mark =
    { $colour ->
        [yellow] deux traits
        [blue] un point
        [red] un trait
        [green] deux points
        [grey] une croix
        [pink] un anneau
        [orange] un triangle
       *[cyan] un carré
    }
role =
    { $role ->
        [human] humain
        [random] robot au hasard
        [casual] robot amateur
        [club] robot de club
        [expert] robot expert
        [master] robot maître
       *[program] programme
    }
phase =
    { $phase ->
        [entering] entrée
        [moving] parcours
       *[bearing-off] sortie
    }
motto-sense =
    { $motto ->
        [invida] Les dés jaloux obligent même le joueur habile à avoir de la chance
        [ludite] Jouez en paix, vous qui avez toujours de l'argent au coffre
        [levate] Lève-toi, fais place : tu ne sais pas jouer ; va-t'en, sot
       *[virtus] L'empire est fort, ses ennemis sont enchaînés : que les Romains jouent
    }

## Joining phrases. $sound is the first sound of $last: i, o or other.

list-and = { $others } et { $last }
list-or = { $others } ou { $last }
number-range = de { $min } à { $max }
sentence = { $phrase }.
with-effect = { $phrase }, { $effect }
because = { $phrase } : { $why }.
two-reasons = { $first } ; { $second }

## Places

place =
    { $kind ->
        [home] maison
        [drill] { $number } de l'exercice
        [corridor] { $number } de l'escalier
        [goal] arrivée
        [reserve] réserve
        [off] dehors
       *[square] { $number }
    }
from-place =
    { $kind ->
        [home] de la maison
        [drill] du { $number } de l'exercice
        [corridor] du { $number } de l'escalier
        [goal] de l'arrivée
        [reserve] de la réserve
        [off] du dehors
       *[square] du { $number }
    }
to-place =
    { $kind ->
        [home] à la maison
        [drill] au { $number } de l'exercice
        [corridor] au { $number } de l'escalier
        [goal] à l'arrivée
        [reserve] à la réserve
        [off] hors du plateau
       *[square] au { $number }
    }
on-place =
    { $kind ->
        [home] à la maison
        [drill] sur le { $number } de l'exercice
        [corridor] sur le { $number } de l'escalier
        [goal] à l'arrivée
        [reserve] en réserve
        [off] hors du plateau
       *[square] sur le { $number }
    }

## A legal move, and what it does

way = { $from } { $to }
way-with-die = { $way } avec le { $die }
way-with-dice = { $way } avec { $dice }
effect-safe = lieu sûr
effect-bounces = en rebondissant { $on }
effect-two-pieces = deux pions
effect-captures = tue { $pieces }
effect-barrier = forme une barrière
effect-hits = frappe
effect-alone = seul
effect-on-the-way = { $effect } { $on }

## What is due

status-roll = À { $who } de lancer.
status-move =
    À { $who } de jouer { $count ->
        [one] un { $dice }
       *[other] { $dice }
    }.
status-handed-over =
    À { $who } de jouer { $count ->
        [one] le { $dice } qui reste
       *[other] les dés qui restent : { $dice }
    }.
status-bonus = À { $who } de compter { $count }.

## What happens. A phrase without a full stop is finished by `sentence` or `because`.

turn = C'est à { $who }.
rolled = { $who } fait { $dice }.
rolled-to-begin = { $who } fait { $dice } pour savoir qui commence.
tied = Égalité à { $best } : les ex æquo relancent.
begins = { $who } commence.
rolls-again = { $who } relance.
entered = { $who } sort un pion { $on }
entered-second = Un second pion sort avec lui.
entered-from-reserve = { $who } entre un pion { $on }
moved = { $who } va { $from } { $to }
moved-for-partner = { $who } déplace { $piece } { $from } { $to }
bore-off = { $who } sort un pion { $from }
captured = { $who } tue { $piece } { $on }.
hit = { $who } frappe { $piece } { $on }.
counts = { $who } compte { $count }.
cannot-play =
    { $who } ne peut pas jouer { $count ->
        [one] le { $dice }
       *[other] { $dice }
    }
cannot-count = { $who } ne peut pas compter { $count }
handed-over =
    { $count ->
        [one] Le { $dice } passe
       *[other] Les dés { $dice } passent
    } à { $who }.
phase-changed =
    { $who } { $phase ->
        [entering] doit entrer de nouveau
        [moving] peut maintenant avancer sur le plateau
       *[bearing-off] peut maintenant sortir ses pions
    }.
penalty =
    Trois { $dice ->
        [1] six
       *[other] doubles
    } : { $who } ramène à la maison le pion { $on }.
penalty-spared =
    Trois { $dice ->
        [1] six
       *[other] doubles
    } : { $who } finit son tour, mais aucun pion ne rentre.
will-miss-turn = { $who } passera son prochain tour.
missed-turn = { $who } passe son tour.
drill-began = { $who } met un pion à l'exercice, quatre cases avant la sortie.
plays-for-partner = { $who } a tous ses pions à l'arrivée et joue désormais pour { $whom }.
placed =
    { $place ->
        [1] { $who } { $count ->
                [one] gagne
               *[other] gagnent
            } !
       *[other] { $who } { $count ->
                [one] finit
               *[other] finissent
            } à la place { $place }.
    }
forfeits =
    { $who } déclare forfait : { $reason ->
        [not-started] le programme n'a pas pu démarrer
        [hung] le programme n'a pas répondu à temps
        [died] le programme s'est arrêté
        [bad-reply] sa réponse n'était pas un coup
        [illegal] son coup était interdit
       *[other] { $reason }
    }.
forfeit-detail = { $forfeit } ({ $detail })
abandoned = La partie a été abandonnée.

## Stakes

chips =
    { $chips } { $chips ->
        [one] jeton
       *[other] jetons
    }
paid =
    { $who } paie { chips } à { $whom } pour { $reason ->
        [capture] le pion tué
        [lead] l'avance à l'arrivée
        [fine] les amendes
       *[win] la victoire
    }.
balance =
    { $who } { $sign ->
        [1] gagne { chips }
        [0] est quitte
       *[other] perd { chips }
    }.

## Why a piece cannot move

stuck = Le pion { $on } ne peut pas bouger
stuck-with = Le pion { $on } ne peut pas jouer le { $count }
stuck-on-board = Aucun pion du plateau ne peut bouger
why-barrier = la barrière { $on } bloque le passage
why-full = il n'y a pas de place { $on }
why-exact-gate = il faut d'abord s'arrêter à la porte, { $on }
why-may-not-follow = la barrière ne peut pas se reformer { $on }
why-past-goal = l'arrivée demande le compte exact
why-behind-start = un rebond ne peut pas dépasser la sortie
why-ends-where-it-began = le rebond finirait à son point de départ
why-needs-roll = il faut un { $roll } pour quitter la maison
why-not-in-play = seul un pion en jeu peut compter
why-drilling = seul le pion à l'exercice peut bouger
why-must-open =
    un { $dice ->
        [1] 6
       *[other] double
    } oblige à ouvrir la barrière
why-must-enter = il est obligatoire de sortir un pion
why-held = l'adversaire a au moins deux pions { $on }
why-reserve-first = la réserve doit entrer d'abord
why-not-yet-bearing-off = aucun pion ne sort avant que tous soient du 31 au 36
why-bear-off-only = dans la dernière phase, le dé doit sortir un pion
why-rules = les règles ne le permettent pas
