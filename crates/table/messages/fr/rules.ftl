## Presets, groups and values

preset =
    { $preset ->
        [two-dice] Deux dés
        [abuela] De la grand-mère
        [asturian] Asturien
        [asturian-two-dice] Asturien, deux dés
        [quick] Rapide
       *[standard] Classique
    }
rules-summary =
    { $preset }{ $changes ->
        [0] { "" }
        [one] , avec un changement
       *[other] , avec { $changes } changements
    }
parchis-standard-help = Le jeu tel qu'on y joue presque partout en Espagne.
parchis-two-dice-help = Le jeu habituel en ligne : deux dés, et les doubles font relancer.
parchis-abuela-help = Le jeu d'une grand-mère : le premier 5 sort deux pions, et les comptes sautent les barrières.
parchis-asturian-help = Barrières sur les seuls lieux sûrs, rebonds, relances, et on joue les places.
parchis-asturian-two-dice-help = Le jeu asturien à deux dés ; trois doubles coûtent le pion le plus avancé.
parchis-quick-help = Deux pions chacun, dont un déjà sur la sortie : environ trois fois plus court.
duodecim-standard-help = La reconstitution en trois phases du jeu romain.
duodecim-quick-help = Six pions chacun, et le plus haut dé commence : environ trois fois plus court.
group =
    { $group ->
        [table] La table
        [entering] Quitter la maison
        [repeats] Six et doubles
        [barriers] Barrières
        [captures] Tuer
        [goal] L'arrivée
        [stakes] Enjeux
       *[play] Le jeu
    }
value-true = oui
value-false = non
value-highest-roll = le plus haut lancer
value-first-colour = la première couleur
value-earlier = le premier arrivé
value-later = le dernier arrivé
value-last-moved = le dernier pion joué
value-most-advanced = le pion le plus avancé
value-just-moved = le pion tout juste joué
value-ends-turn = rien, mais le tour finit
value-none = rien
value-any = sur toute case
value-safe = sur les lieux sûrs
value-refused = interdit
value-captures-one = en tue un
value-captures-both = tue les deux
value-others = celles des autres
value-all = toutes
value-opponent = passent à l'adversaire
value-lost = sont perdus
value-bear-off-only = seulement sortir
value-may-move = avancer aussi

## Parchís. Each option has a label, a line of help, and its sentences in the rule sheet, which are given every option's value.

parchis-repeat =
    { $dice ->
        [1] 6
       *[other] double
    }
parchis-table-basics =
    Chaque joueur mène { $pieces ->
        [1] un pion
        [2] deux pions
        [3] trois pions
       *[4] quatre pions
    } de la maison à l'arrivée, par un tour du circuit puis par son escalier.
    Si l'on peut jouer, on le doit.
parchis-board = Branches du plateau
parchis-board-help = De trois à huit branches, une par place. Avec une branche par joueur, personne n'est avantagé.
parchis-board-rule = Le plateau a { $board } branches.
parchis-dice = Dés
parchis-dice-help = Un dé, ou deux qui se jouent séparément.
parchis-dice-rule =
    { $dice ->
        [1] On lance un dé.
       *[other] On lance deux dés et on les joue l'un après l'autre, dans l'ordre voulu, avec un pion ou deux.
    }
parchis-first_player = Qui commence
parchis-first_player-help = On le joue au dé, ou le jaune commence.
parchis-first_player-rule =
    { $first_player ->
        [first-colour] Le jaune commence, ou la première couleur qui le suit.
       *[highest-roll] Le plus haut lancer commence.
    }
parchis-pairs = En équipes
parchis-pairs-help = Les joueurs face à face font équipe.
parchis-pairs-rule =
    Les joueurs face à face sont partenaires et finissent ensemble, avec tous leurs pions.
    Tous vos pions arrivés, vous continuez à lancer et jouez ceux de votre partenaire.
parchis-pairs-conflict = Le jeu en équipes demande un nombre pair de branches : choisissez 4, 6 ou 8, ou jouez sans équipes.
parchis-partners_capture = On tue son partenaire
parchis-partners_capture-help = En équipes, tomber sur son partenaire le tue aussi.
parchis-partners_capture-rule =
    { $partners_capture ->
        [true] Les pions de votre partenaire se tuent comme ceux d'un adversaire.
       *[false] Les partenaires ne se tuent pas : ils partagent la case.
    }
parchis-play_out = Jouer les places
parchis-play_out-help = Après le vainqueur, les autres continuent.
parchis-play_out-rule =
    Le premier à finir gagne, et { $play_out ->
        [true] les autres jouent les places
       *[false] la partie s'arrête là
    }.
parchis-pieces = Pions par joueur
parchis-pieces-help = Avec moins de pions, la partie est plus courte.
parchis-entering-basics = Un pion quitte la maison pour la sortie de sa couleur, où il ne tue rien s'il y a de la place.
parchis-pieces_out = Pions sortis au début
parchis-pieces_out-help = Un ou deux pions peuvent commencer sur la sortie.
parchis-pieces_out-rule =
    Chacun commence avec { $pieces_out ->
        [2] deux pions
       *[1] un pion
    } sur la sortie.
parchis-pieces_out-conflict = Il ne peut pas y avoir plus de pions sur la sortie que chaque joueur n'en a. Changez les pions sortis au début, ou les pions par joueur.
parchis-entry_roll = Lancer pour sortir
parchis-entry_roll-help = Le lancer qui amène un pion sur la sortie.
parchis-entry_roll-rule =
    Il faut un { $entry_roll }{ $dice ->
        [1] .
       *[other] , sur un dé ou en additionnant les deux.
    }
parchis-first_entry_roll = Lancer du premier pion
parchis-first_entry_roll-help = Un autre lancer pour votre première sortie ; 0 garde le même.
parchis-first_entry_roll-rule = Pour votre première sortie, il faut plutôt un { $first_entry_roll }.
parchis-first_entry_pieces = Pions la première fois
parchis-first_entry_pieces-help = La première sortie peut amener deux pions à la fois.
parchis-first_entry_pieces-rule = La première fois, deux pions sortent ensemble.
parchis-entry_compulsory = Sortie obligatoire
parchis-entry_compulsory-help = Un pion qui peut sortir doit le faire.
parchis-entry_compulsory-rule =
    { $entry_compulsory ->
        [true] Si un pion peut sortir, il le doit.
       *[false] Vous pouvez jouer un autre pion au lieu de sortir.
    }
parchis-start_victim = Victime sur la sortie
parchis-start_victim-help = Lequel de deux adversaires vous tuez sur votre sortie.
parchis-start_victim-rule =
    Avec deux adversaires sur votre sortie, vous tuez le { $start_victim ->
        [earlier] premier
       *[later] dernier
    } arrivé.
parchis-start_barrier_holds = Une barrière ferme la sortie
parchis-start_barrier_holds-help = Une barrière adverse sur votre sortie vous retient à la maison.
parchis-start_barrier_holds-rule = Mais si ces deux pions font barrière, vous ne pouvez pas sortir.
parchis-start_evicts_single = Chasser un seul adversaire
parchis-start_evicts_single-help = Sortir tue l'adversaire qui partage votre sortie avec votre pion.
parchis-start_evicts_single-rule =
    Avec un adversaire et un des vôtres, { $start_evicts_single ->
        [true] vous sortez et tuez l'adversaire
       *[false] vous ne pouvez pas sortir
    }.
parchis-start_bonus = Compte sur la sortie
parchis-start_bonus-help = Le compte pour une sortie sur deux adversaires.
parchis-start_bonus-rule =
    Sortir sur deux adversaires { $start_bonus ->
        [0] ne fait rien compter
       *[other] fait compter { $start_bonus }
    }.
parchis-drill = L'exercice
parchis-drill-help = Sans pion en jeu, l'un revient à pied, d'une case par tour.
parchis-drill-rule =
    Si vous étiez déjà sorti et n'avez plus de pion en jeu, l'un fait l'exercice : il part quatre cases avant la sortie et s'en approche d'une par tour, ou d'un coup sur un { $entry_roll }.
    Il ne bloque rien et ne peut pas être tué, et pendant ce temps on ne relance jamais.
parchis-repeats-basics = Un { parchis-repeat } fait relancer, même s'il ne peut pas être joué.
parchis-six_counts = Le six compte
parchis-six_counts-help = Avec un dé, ce que vaut un 6 quand vous n'avez plus de pion à la maison.
parchis-six_counts-rule = Sans pion à la maison, le 6 compte { $six_counts }.
parchis-double_counts_extra = Les doubles comptent plus
parchis-double_counts_extra-help = Sans pion à la maison, chaque dé d'un double compte un de plus.
parchis-double_counts_extra-rule = { parchis-double_counts_extra-help }
parchis-third_repeat = Pénalité du troisième
parchis-third_repeat-help = Ce qui rentre à la maison au troisième six ou double de suite.
parchis-third_repeat-rule =
    Un troisième { parchis-repeat } de suite { $third_repeat ->
        [none] se joue comme le premier
        [most-advanced] finit le tour et renvoie votre pion le plus avancé à la maison ; sans pion en jeu, vous passez un tour
        [just-moved] finit le tour et renvoie à la maison le dernier pion joué, s'il l'a été après le deuxième
        [ends-turn] finit le tour, et aucun pion ne rentre à la maison
       *[last-moved] finit le tour et renvoie à la maison le dernier pion joué
    }.
parchis-corridor_immune = L'escalier est épargné
parchis-corridor_immune-help = La pénalité ne prend jamais un pion dans l'escalier.
parchis-corridor_immune-rule =
    { $corridor_immune ->
        [true] Un pion dans l'escalier est épargné.
       *[false] Même un pion dans l'escalier n'est pas épargné.
    }
parchis-barriers-basics =
    { $barrier_squares ->
        [none] Une case porte deux pions au plus.
       *[other] Une case porte deux pions au plus, et une barrière arrête tout le monde, même son propriétaire.
    }
parchis-barrier_squares = Barrières
parchis-barrier_squares-help = Où deux pions de même couleur font barrière.
parchis-barrier_squares-rule =
    { $barrier_squares ->
        [none] Il n'y a pas de barrières : deux pions se laissent toujours dépasser.
        [safe] Deux pions de même couleur font barrière sur les lieux sûrs seulement.
       *[any] Deux pions de même couleur font barrière sur toute case.
    }
parchis-mixed_barriers = Barrières mixtes
parchis-mixed_barriers-help = Deux couleurs sur un lieu sûr font aussi barrière.
parchis-mixed_barriers-rule =
    { $mixed_barriers ->
        [true] { parchis-mixed_barriers-help }
       *[false] Deux couleurs sur un lieu sûr se laissent dépasser.
    }
parchis-partner_barriers = Barrières d'équipe
parchis-partner_barriers-help = En équipes, votre pion et celui de votre partenaire font barrière.
parchis-partner_barriers-rule =
    { $partner_barriers ->
        [true] Votre pion et celui de votre partenaire font barrière, comme deux pions de même couleur.
       *[false] Votre pion et celui de votre partenaire comptent comme deux couleurs différentes.
    }
parchis-barrier_bounce = Rebond sur les barrières
parchis-barrier_bounce-help = Le coup d'un dé fait demi-tour devant la barrière et compte le reste à reculons.
parchis-barrier_bounce-rule =
    { $barrier_bounce ->
        [true] { parchis-barrier_bounce-help }
       *[false] Un pion qui a une barrière sur son chemin ne peut pas jouer ce coup.
    }
parchis-must_open = Ouverture obligatoire
parchis-must_open-help = Un six ou un double oblige à ouvrir votre barrière.
parchis-must_open-rule =
    { $must_open ->
        [true] Un { parchis-repeat } oblige à ouvrir votre barrière, si c'est possible.
       *[false] Rien n'oblige à ouvrir sa barrière tant qu'un autre pion peut bouger.
    }
parchis-barrier_may_follow = Déplacer la barrière entière
parchis-barrier_may_follow-help = Un double peut mener les deux pions d'une barrière sur la même case.
parchis-barrier_may_follow-rule =
    Un double { $barrier_may_follow ->
        [true] peut
       *[false] ne peut pas
    } mener les deux pions d'une barrière sur la même case.
parchis-captures-basics = Tomber sur un adversaire seul le tue et le renvoie à la maison, sauf sur un lieu sûr, qui se partage.
parchis-landing_on_two = Tomber sur deux
parchis-landing_on_two-help = Ce qui arrive en tombant sur deux pions hors des lieux sûrs.
parchis-landing_on_two-rule =
    { $landing_on_two ->
        [captures-one] Tomber sur deux pions hors d'un lieu sûr tue un adversaire, le dernier arrivé.
        [captures-both] Tomber sur deux pions hors d'un lieu sûr tue tous les adversaires présents.
       *[refused] On ne peut pas tomber sur deux pions.
    }
parchis-capture_bonus = Compte pour un pion tué
parchis-capture_bonus-help = Les cases que l'on compte après avoir tué ; 0 pour aucune.
parchis-capture_bonus-rule =
    { $capture_bonus ->
        [0] Tuer ne fait rien compter.
       *[other] Tuer fait compter { $capture_bonus }, aussitôt, avec un pion qui peut avancer d'exactement autant.
    }
parchis-capture_bonus_jumps = Ce compte saute
parchis-capture_bonus_jumps-help = Les barrières que franchit le compte d'un pion tué.
parchis-capture_bonus_jumps-rule =
    Le compte d'un pion tué { $capture_bonus_jumps ->
        [all] saute toutes les barrières
        [others] saute les barrières des autres camps
       *[none] ne saute aucune barrière
    }.
parchis-capture_rolls_again = Tuer fait relancer
parchis-capture_rolls_again-help = Qui tue un pion relance.
parchis-capture_rolls_again-rule = { parchis-capture_rolls_again-help }
parchis-goal-basics = Depuis sa porte, un pion monte son escalier, où nul adversaire n'entre.
parchis-goal_bonus = Compte pour l'arrivée
parchis-goal_bonus-help = Les cases que l'on compte après une arrivée ; 0 pour aucune.
parchis-goal_bonus-rule =
    { $goal_bonus ->
        [0] L'arrivée ne fait rien compter.
       *[other] L'arrivée fait compter { $goal_bonus } avec un autre pion.
    }
parchis-goal_bonus_jumps = Ce compte saute
parchis-goal_bonus_jumps-help = Les barrières que franchit le compte de l'arrivée.
parchis-goal_bonus_jumps-rule =
    Ce compte { $goal_bonus_jumps ->
        [all] saute toutes les barrières
        [others] saute les barrières des autres camps
       *[none] ne saute aucune barrière
    }.
parchis-goal_rolls_again = L'arrivée fait relancer
parchis-goal_rolls_again-help = Qui mène un pion à l'arrivée relance.
parchis-goal_rolls_again-rule = { parchis-goal_rolls_again-help }
parchis-exact_gate = Arrêt à la porte
parchis-exact_gate-help = Un pion doit s'arrêter sur sa porte avant de monter l'escalier.
parchis-exact_gate-rule = { parchis-exact_gate-help }
parchis-goal_bounce = Rebond à l'arrivée
parchis-goal_bounce-help = Un dé trop fort fait demi-tour à l'arrivée et compte le reste à reculons.
parchis-goal_bounce-rule =
    { $goal_bounce ->
        [true] { parchis-goal_bounce-help }
       *[false] L'arrivée demande le compte exact.
    }
parchis-stakes-basics =
    { duodecim-stakes-basics }
    On ne paie pas son partenaire, et le compte est clos dès qu'il y a un vainqueur.
parchis-stake_piece = Jetons par pion
parchis-stake_piece-help = Payés pour chaque pion tué et chaque pion d'avance à l'arrivée.
parchis-stake_piece-rule =
    Un pion tué coûte { $stake_piece } à son propriétaire, payé à qui l'a tué.
    À la fin, vous payez à chaque joueur { $stake_piece } par pion d'avance qu'il a sur vous à l'arrivée.
parchis-stake_win = Jetons pour la victoire
parchis-stake_win-help = Payés par chaque perdant à chaque gagnant.
parchis-stake_win-rule = Chaque perdant paie { $stake_win } à chaque gagnant.
parchis-stake_fine = Amende
parchis-stake_fine-help = Payée à chaque gagnant pour chaque pénalité que vous avez tirée.
parchis-stake_fine-rule = Chaque pénalité tirée coûte { $stake_fine }, payé à chaque gagnant.

## Duodecim scripta

duodecim-play-basics =
    Chaque joueur a { $pieces } pions, et tous deux suivent le même chemin de 1 à 36.
    On lance trois dés et on les joue un par un, dans l'ordre voulu. Si l'on peut jouer, on le doit.
    Tant qu'un pion est en réserve, le seul coup est d'en entrer un sur la case que montre un dé.
    On ne peut pas tomber sur deux pions adverses ou plus. Tomber sur un pion seul le renvoie en réserve.
    Quand tous vos pions sont du 31 au 36, tout dé qui en mène un au-delà du 36 le sort. Le premier à les sortir tous gagne.
duodecim-unplayed_dice = Dés non joués
duodecim-unplayed_dice-help = Ce que deviennent les dés que vous ne pouvez pas jouer.
duodecim-unplayed_dice-rule =
    Les dés que vous ne pouvez pas jouer { $unplayed_dice ->
        [lost] sont perdus
       *[opponent] sont joués par l'adversaire, qui lance ensuite comme d'habitude
    }.
duodecim-last_phase = Pendant la sortie
duodecim-last_phase-help = Si les pions peuvent encore avancer et frapper dans la dernière phase.
duodecim-last_phase-rule =
    Pendant la sortie, vos pions { $last_phase ->
        [may-move] peuvent encore avancer et frapper
       *[bear-off-only] ne peuvent ni avancer ni frapper
    }.
duodecim-pieces = { parchis-pieces }
duodecim-pieces-help = { parchis-pieces-help }
duodecim-first_player = { parchis-first_player }
duodecim-first_player-help = Le bleu commence, ou on le joue au dé.
duodecim-first_player-rule =
    { $first_player ->
        [highest-roll] Chacun lance un dé, et le plus haut commence.
       *[first-colour] Le bleu commence.
    }
duodecim-stakes-basics = On mise des jetons pour rire, jamais de l'argent.
duodecim-stake_win = Jetons pour la victoire
duodecim-stake_win-help = Payés par le perdant au gagnant.
duodecim-stake_win-rule = Le perdant paie { $stake_win } au gagnant.
