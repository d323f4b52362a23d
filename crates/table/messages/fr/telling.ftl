### Other forms of the messages in game.ftl. Each has its message's name, an ending, and the same arguments.

## -you: said to the one who acts

status-roll-you =
    { $repeats ->
        [0] À vous.
       *[other] Encore à vous.
    }
status-move-you =
    Jouez { $count ->
        [one] un { $dice }
       *[other] { $dice }
    }.
status-handed-over-you =
    Jouez { $count ->
        [one] le { $dice } qui reste
       *[other] les dés qui restent : { $dice }
    }.
status-bonus-you = Comptez { $count }.
turn-you = À vous.
rolled-you = Vous faites { $dice }.
rolled-to-begin-you = Vous faites { $dice } pour savoir qui commence.
begins-you = Vous commencez.
rolls-again-you = Vous relancez.
entered-you = Vous sortez un pion { $on }
entered-from-reserve-you = Vous entrez un pion { $on }
moved-you = Vous allez { $from } { $to }
moved-for-partner-you = Vous déplacez { $piece } { $from } { $to }
bore-off-you = Vous sortez un pion { $from }
captured-you = Vous tuez { $piece } { $on }.
hit-you = Vous frappez { $piece } { $on }.
counts-you = Vous comptez { $count }.
cannot-play-you =
    Vous ne pouvez pas jouer { $count ->
        [one] le { $dice }
       *[other] { $dice }
    }
cannot-count-you = Vous ne pouvez pas compter { $count }
handed-over-you =
    { $count ->
        [one] Le { $dice } vous revient
       *[other] Les dés { $dice } vous reviennent
    }.
phase-changed-you =
    Vous { $phase ->
        [entering] devez entrer de nouveau
        [moving] pouvez maintenant avancer sur le plateau
       *[bearing-off] pouvez maintenant sortir vos pions
    }.
penalty-you =
    Trois { $dice ->
        [1] six
       *[other] doubles
    } : votre pion { $on } rentre à la maison.
penalty-spared-you =
    Trois { $dice ->
        [1] six
       *[other] doubles
    } : vous finissez votre tour, mais aucun pion ne rentre.
will-miss-turn-you = Vous passerez votre prochain tour.
missed-turn-you = Vous passez votre tour.
drill-began-you = Vous mettez un pion à l'exercice, quatre cases avant la sortie.
plays-for-partner-you = Vous avez tous vos pions à l'arrivée et jouez désormais pour { $whom }.
placed-you =
    { $place ->
        [1] Vous gagnez !
       *[other] Vous finissez à la place { $place }.
    }
paid-you =
    Vous payez { chips } à { $whom } pour { $reason ->
        [capture] le pion tué
        [lead] l'avance à l'arrivée
        [fine] les amendes
       *[win] la victoire
    }.

## -yours: said to the other player whom it affects

moved-for-partner-yours = { $who } déplace votre pion { $from } { $to }
captured-yours = { $who } tue votre pion { $on }.
hit-yours = { $who } frappe votre pion { $on }.
paid-yours =
    { $who } vous paie { chips } pour { $reason ->
        [capture] le pion tué
        [lead] l'avance à l'arrivée
        [fine] les amendes
       *[win] la victoire
    }.

## -short: spoken to someone who has just heard who rolled. The first letter is made a capital.

rolled-short = { $who }, { $dice }.
rolled-you-short = Vous faites { $dice }.
rolls-again-short = { "" }
entered-short = sort { $on }
entered-you-short = pion sorti { $on }
entered-from-reserve-short = entre { $on }
entered-from-reserve-you-short = pion entré { $on }
moved-short = { $way }
moved-you-short = { $to }
with-effect-short = { $phrase }
bore-off-short = sortie { $from }
captured-short = Tue { $piece }.
captured-you-short = Vous tuez { $piece }.
captured-yours-short = Tue votre pion !
hit-short = Frappe.
hit-you-short = Vous frappez.
hit-yours-short = Frappe votre pion !
counts-short = Compte { $count }.
counts-you-short = Vous comptez { $count }.
cannot-play-short = aucun coup
cannot-count-short = aucun coup
because-short = { $phrase }.
because-you-short = { $phrase } : { $why }.
