### Other forms of the messages in game.ftl. Each has its message's name, an ending, and the same arguments.

## -you: said to the one who acts

status-roll-you =
    { $repeats ->
        [0] Tócate.
       *[other] Tócate otra vuelta.
    }
status-move-you =
    Xuega { $count ->
        [one] un { $dice }
       *[other] { $dice }
    }.
status-handed-over-you =
    Xuega { $count ->
        [one] el { $dice } que sobró
       *[other] los daos que sobraron: { $dice }
    }.
status-bonus-you = Cunta { $count }.
turn-you = Tócate.
rolled-you =
    Saques { $count ->
        [one] un { $dice }
       *[other] { $dice }
    }.
rolled-to-begin-you = Saques un { $dice } pa ver quién entama.
begins-you = Entames tu.
rolls-again-you = Vuelves tirar.
entered-you = Pones una ficha na salida, { $on }
entered-from-reserve-you = Metes una ficha { $on }
moved-you = Mueves { $from } { $to }
moved-for-partner-you = Mueves { $piece } { $from } { $to }
bore-off-you = Saques del tableru una ficha { $from }
captured-you = Comes { $piece } { $on }.
hit-you = Comes { $piece } { $on }.
counts-you = Cuntes { $count }.
cannot-play-you =
    Nun pues xugar { $count ->
        [one] el { $dice }
       *[other] { $dice }
    }
cannot-count-you = Nun pues cuntar { $count }
handed-over-you =
    { $count ->
        [one] El { $dice } pasa
       *[other] Los daos { $dice } pasen
    } a ti.
phase-changed-you =
    { $phase ->
        [entering] Tienes que volver entrar
        [moving] Yá pues avanzar pel tableru
       *[bearing-off] Yá pues sacar fiches del tableru
    }.
penalty-you =
    Tres { $dice ->
        [1] seises
       *[other] dobles
    }: torna a casa la ficha que teníes { $on }.
penalty-spared-you =
    Tres { $dice ->
        [1] seises
       *[other] dobles
    }: acabes el turnu, pero nenguna ficha torna a casa.
will-miss-turn-you = Vas perder el próximu turnu.
missed-turn-you = Pierdes el turnu.
drill-began-you = Pones una ficha a facer la instrucción, cuatro caxellos enantes de la salida.
plays-for-partner-you = Tienes toles fiches na meta y agora xuegues por { $whom }.
placed-you =
    { $place ->
        [1] ¡Ganesti!
       *[other] Acabes nel puestu { $place }.
    }
paid-you =
    Págues-y { chips } a { $whom } { $reason ->
        [capture] pola ficha comida
        [lead] pola ventaya na meta
        [fine] poles multes
       *[win] pola victoria
    }.

## -yours: said to the other player whom it affects

moved-for-partner-yours = { $who } mueve la to ficha { $from } { $to }
captured-yours = { $who } cómete una ficha { $on }.
hit-yours = { $who } cómete una ficha { $on }.
paid-yours =
    { $who } págate { chips } { $reason ->
        [capture] pola ficha comida
        [lead] pola ventaya na meta
        [fine] poles multes
       *[win] pola victoria
    }.

## -short: spoken to someone who has just heard who rolled. The first letter is made a capital.

rolled-short = { $who }, { $dice }.
rolled-you-short = Saques { $dice }.
rolls-again-short = { "" }
entered-short = sal { $to }
entered-you-short = sales { $to }
entered-from-reserve-short = entra { $on }
entered-from-reserve-you-short = entres { $on }
moved-short = { $way }
moved-you-short = { $to }
with-effect-short = { $phrase }
bore-off-short = fuera { $from }
captured-short = Come { $piece }.
captured-you-short = Comes { $piece }.
captured-yours-short = ¡Cómete!
hit-short = Come.
hit-you-short = Comes.
hit-yours-short = ¡Cómete!
counts-short = Cunta { $count }.
counts-you-short = Cuntes { $count }.
cannot-play-short = ensin xugada
cannot-count-short = ensin xugada
because-short = { $phrase }.
because-you-short = { $phrase }: { $why }.
