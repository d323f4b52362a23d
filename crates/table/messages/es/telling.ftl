### Other forms of the messages in game.ftl. Each has its message's name, an ending, and the same arguments.

## -you: said to the one who acts

status-roll-you =
    { $repeats ->
        [0] Te toca.
       *[other] Te toca otra vez.
    }
status-move-you =
    Juega { $count ->
        [one] un { $dice }
       *[other] { $dice }
    }.
status-handed-over-you =
    Juega { $count ->
        [one] el { $dice } que sobró
       *[other] los dados que sobraron: { $dice }
    }.
status-bonus-you = Cuenta { $count }.
turn-you = Te toca.
rolled-you =
    Sacas { $count ->
        [one] un { $dice }
       *[other] { $dice }
    }.
rolled-to-begin-you = Sacas un { $dice } para ver quién empieza.
begins-you = Empiezas tú.
rolls-again-you = Vuelves a tirar.
entered-you = Pones una ficha en la salida, { $on }
entered-from-reserve-you = Metes una ficha { $on }
moved-you = Mueves { $from } { $to }
moved-for-partner-you = Mueves { $piece } { $from } { $to }
bore-off-you = Sacas del tablero una ficha { $from }
captured-you = Comes { $piece } { $on }.
hit-you = Comes { $piece } { $on }.
counts-you = Cuentas { $count }.
cannot-play-you =
    No puedes jugar { $count ->
        [one] el { $dice }
       *[other] { $dice }
    }
cannot-count-you = No puedes contar { $count }
handed-over-you =
    { $count ->
        [one] El { $dice } pasa
       *[other] Los dados { $dice } pasan
    } a ti.
phase-changed-you =
    { $phase ->
        [entering] Tienes que volver a entrar
        [moving] Ya puedes avanzar por el tablero
       *[bearing-off] Ya puedes sacar fichas del tablero
    }.
penalty-you =
    Tres { $dice ->
        [1] seises
       *[other] dobles
    }: vuelve a casa la ficha que tenías { $on }.
penalty-spared-you =
    Tres { $dice ->
        [1] seises
       *[other] dobles
    }: acabas el turno, pero ninguna ficha vuelve a casa.
will-miss-turn-you = Perderás el próximo turno.
missed-turn-you = Pierdes el turno.
drill-began-you = Pones una ficha a hacer la instrucción, cuatro casillas antes de la salida.
plays-for-partner-you = Tienes todas las fichas en la meta y ahora juegas por { $whom }.
placed-you =
    { $place ->
        [1] ¡Has ganado!
       *[other] Acabas en el puesto { $place }.
    }
paid-you =
    Pagas { chips } a { $whom } por { $reason ->
        [capture] la ficha comida
        [lead] la ventaja en la meta
        [fine] las multas
       *[win] la victoria
    }.

## -yours: said to the other player whom it affects

moved-for-partner-yours = { $who } mueve tu ficha { $from } { $to }
captured-yours = { $who } te come una ficha { $on }.
hit-yours = { $who } te come una ficha { $on }.
paid-yours =
    { $who } te paga { chips } por { $reason ->
        [capture] la ficha comida
        [lead] la ventaja en la meta
        [fine] las multas
       *[win] la victoria
    }.

## -short: spoken to someone who has just heard who rolled. The first letter is made a capital.

rolled-short = { $who }, { $dice }.
rolled-you-short = Sacas { $dice }.
rolls-again-short = { "" }
entered-short = sale { $to }
entered-you-short = sales { $to }
entered-from-reserve-short = entra { $on }
entered-from-reserve-you-short = entras { $on }
moved-short = { $way }
moved-you-short = { $to }
with-effect-short = { $phrase }
bore-off-short = fuera { $from }
captured-short = Come { $piece }.
captured-you-short = Comes { $piece }.
captured-yours-short = ¡Te come!
hit-short = Come.
hit-you-short = Comes.
hit-yours-short = ¡Te come!
counts-short = Cuenta { $count }.
counts-you-short = Cuentas { $count }.
cannot-play-short = sin jugada
cannot-count-short = sin jugada
because-short = { $phrase }.
because-you-short = { $phrase }: { $why }.
