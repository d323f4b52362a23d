## Presets, groups and values

preset =
    { $preset ->
        [two-dice] Dos dados
        [abuela] De la abuela
        [asturian] Asturiano
        [asturian-two-dice] Asturiano, dos dados
        [quick] Rápido
       *[standard] Clásico
    }
rules-summary =
    { $preset }{ $changes ->
        [0] { "" }
        [one] , con un cambio
       *[other] , con { $changes } cambios
    }
parchis-standard-help = Como se juega en casi toda España.
parchis-two-dice-help = El habitual en línea: dos dados, y los dobles repiten.
parchis-abuela-help = El de una abuela: el primer 5 saca dos fichas y al contar se saltan las barreras.
parchis-asturian-help = Barreras solo en los seguros, rebotes, tiradas extra y se juega por los puestos.
parchis-asturian-two-dice-help = El asturiano con dos dados; tres dobles cuestan la ficha más avanzada.
parchis-quick-help = Dos fichas cada uno, una ya en la salida: dura más o menos un tercio.
duodecim-standard-help = La reconstrucción en tres fases del juego romano.
duodecim-quick-help = Seis fichas cada uno, y empieza quien saque más: dura más o menos un tercio.
group =
    { $group ->
        [table] La mesa
        [entering] Salir de casa
        [repeats] Seises y dobles
        [barriers] Barreras
        [captures] Comer
        [goal] La meta
        [stakes] Apuestas
       *[play] El juego
    }
value-true = sí
value-false = no
value-highest-roll = la tirada más alta
value-first-colour = el primer color
value-earlier = la que llegó antes
value-later = la que llegó después
value-last-moved = la última ficha movida
value-most-advanced = la ficha más avanzada
value-just-moved = la recién movida
value-ends-turn = solo acaba el turno
value-none = ninguna
value-any = en cualquier casilla
value-safe = en los seguros
value-refused = no se puede
value-captures-one = come una
value-captures-both = come las dos
value-others = las ajenas
value-all = todas
value-opponent = pasan al rival
value-lost = se pierden
value-bear-off-only = solo sacar
value-may-move = también mover

## Parchís. Each option has a label, a line of help, and its sentences in the rule sheet, which are given every option's value.

parchis-repeat =
    { $dice ->
        [1] 6
       *[other] doble
    }
parchis-table-basics =
    Cada jugador lleva { $pieces ->
        [1] una ficha
        [2] dos fichas
        [3] tres fichas
       *[4] cuatro fichas
    } desde casa, dando una vuelta al tablero y subiendo por su pasillo, hasta la meta.
    Si se puede mover, hay que mover.
parchis-board = Brazos del tablero
parchis-board-help = De tres a ocho brazos: un sitio en cada uno. Con un brazo por jugador, nadie tiene ventaja.
parchis-board-rule = El tablero tiene { $board } brazos.
parchis-dice = Dados
parchis-dice-help = Un dado, o dos que se juegan por separado.
parchis-dice-rule =
    { $dice ->
        [1] Se tira un dado.
       *[other] Se tiran dos dados y se juegan de uno en uno, en cualquier orden, con una ficha o con dos.
    }
parchis-first_player = Quién empieza
parchis-first_player-help = Se echa a suertes con el dado, o empieza el amarillo.
parchis-first_player-rule =
    { $first_player ->
        [first-colour] Empieza el amarillo, o el primer color que le siga.
       *[highest-roll] Empieza quien saque más.
    }
parchis-pairs = Por parejas
parchis-pairs-help = Los que se sientan enfrente juegan juntos.
parchis-pairs-rule =
    Los que se sientan enfrente son pareja y acaban juntos, con todas sus fichas.
    Con todas las tuyas en la meta, sigues tirando y mueves las de tu pareja.
parchis-pairs-conflict = Para jugar por parejas hace falta un número par de brazos: elige 4, 6 u 8, o juega sin parejas.
parchis-partners_capture = Se come a la pareja
parchis-partners_capture-help = Por parejas, caer sobre tu pareja también la come.
parchis-partners_capture-rule =
    { $partners_capture ->
        [true] Las fichas de tu pareja se comen como las de cualquier rival.
       *[false] Las parejas no se comen: comparten casilla.
    }
parchis-play_out = Jugar por los puestos
parchis-play_out-help = Cuando alguien gana, los demás siguen jugando.
parchis-play_out-rule =
    Gana quien acaba primero, y { $play_out ->
        [true] los demás siguen por los puestos
       *[false] ahí termina la partida
    }.
parchis-pieces = Fichas por jugador
parchis-pieces-help = Con menos fichas, la partida es más corta.
parchis-entering-basics = La ficha sale de casa a la salida de su color, donde no come si hay sitio.
parchis-pieces_out = Fichas fuera al empezar
parchis-pieces_out-help = Una o dos fichas pueden empezar ya en la salida.
parchis-pieces_out-rule =
    Todos empiezan con { $pieces_out ->
        [2] dos fichas
       *[1] una ficha
    } en la salida.
parchis-pieces_out-conflict = No pueden empezar en la salida más fichas de las que tiene cada jugador. Cambia las fichas fuera al empezar, o las fichas por jugador.
parchis-entry_roll = Tirada para salir
parchis-entry_roll-help = La tirada que pone una ficha en la salida.
parchis-entry_roll-rule =
    Se sale con un { $entry_roll }{ $dice ->
        [1] .
       *[other] , en un dado o sumando los dos.
    }
parchis-first_entry_roll = Tirada para la primera
parchis-first_entry_roll-help = Otra tirada para tu primera salida de casa; 0 es la de siempre.
parchis-first_entry_roll-rule = La primera vez, en cambio, se sale con un { $first_entry_roll }.
parchis-first_entry_pieces = Fichas la primera vez
parchis-first_entry_pieces-help = La primera salida puede sacar dos fichas a la vez.
parchis-first_entry_pieces-rule = La primera vez salen dos fichas juntas.
parchis-entry_compulsory = Salir es obligatorio
parchis-entry_compulsory-help = Si una ficha puede salir de casa, tiene que salir.
parchis-entry_compulsory-rule =
    { $entry_compulsory ->
        [true] Si se puede salir, hay que salir.
       *[false] Puedes mover otra ficha en vez de salir.
    }
parchis-start_victim = Víctima en la salida
parchis-start_victim-help = A cuál de dos rivales comes en tu salida.
parchis-start_victim-rule =
    Con dos rivales en tu salida, comes la que llegó { $start_victim ->
        [earlier] antes
       *[later] después
    }.
parchis-start_barrier_holds = La barrera cierra la salida
parchis-start_barrier_holds-help = Una barrera rival en tu salida no te deja salir.
parchis-start_barrier_holds-rule = Pero si esas dos forman barrera, no puedes salir.
parchis-start_evicts_single = Echar a un solo rival
parchis-start_evicts_single-help = Al salir comes al rival que comparte tu salida con una ficha tuya.
parchis-start_evicts_single-rule =
    Con un rival y una tuya, { $start_evicts_single ->
        [true] sales y comes al rival
       *[false] no puedes salir
    }.
parchis-start_bonus = Cuenta en la salida
parchis-start_bonus-help = Lo que se cuenta por salir sobre dos rivales.
parchis-start_bonus-rule =
    Por salir sobre dos rivales { $start_bonus ->
        [0] no se cuenta nada
       *[other] se cuenta { $start_bonus }
    }.
parchis-drill = La instrucción
parchis-drill-help = Sin fichas en juego, una vuelve andando, una casilla por turno.
parchis-drill-rule =
    Si ya habías salido y te quedas sin fichas en juego, una hace la instrucción: empieza cuatro casillas antes de la salida y se acerca una por turno, o de golpe con un { $entry_roll }.
    No estorba ni se puede comer, y mientras tanto no se repite tirada.
parchis-repeats-basics = Con un { parchis-repeat } se vuelve a tirar, aunque no se pueda jugar.
parchis-six_counts = El seis cuenta
parchis-six_counts-help = Con un dado, lo que avanza un 6 cuando no te quedan fichas en casa.
parchis-six_counts-rule = Sin fichas en casa, el 6 cuenta { $six_counts }.
parchis-double_counts_extra = Los dobles cuentan más
parchis-double_counts_extra-help = Sin fichas en casa, cada dado de un doble cuenta uno más.
parchis-double_counts_extra-rule = { parchis-double_counts_extra-help }
parchis-third_repeat = Castigo por tres
parchis-third_repeat-help = Qué ficha vuelve a casa al tercer seis o doble seguido.
parchis-third_repeat-rule =
    El tercer { parchis-repeat } seguido { $third_repeat ->
        [none] se juega como el primero
        [most-advanced] acaba el turno y manda a casa tu ficha más avanzada; si no tienes ninguna en juego, pierdes un turno
        [just-moved] acaba el turno y manda a casa la última ficha que moviste, si la moviste después del segundo
        [ends-turn] acaba el turno, y ninguna ficha vuelve a casa
       *[last-moved] acaba el turno y manda a casa la última ficha que moviste
    }.
parchis-corridor_immune = El pasillo se salva
parchis-corridor_immune-help = El castigo nunca saca una ficha del pasillo.
parchis-corridor_immune-rule =
    { $corridor_immune ->
        [true] La ficha que está en el pasillo se salva.
       *[false] No se salva ni la ficha que está en el pasillo.
    }
parchis-barriers-basics =
    { $barrier_squares ->
        [none] En una casilla caben dos fichas como mucho.
       *[other] En una casilla caben dos fichas como mucho, y una barrera para a todos, también a su dueño.
    }
parchis-barrier_squares = Hay barreras
parchis-barrier_squares-help = Dónde forman barrera dos fichas del mismo color.
parchis-barrier_squares-rule =
    { $barrier_squares ->
        [none] No hay barreras: siempre se puede pasar por encima de dos fichas.
        [safe] Dos fichas del mismo color son barrera solo en los seguros.
       *[any] Dos fichas del mismo color son barrera en cualquier casilla.
    }
parchis-mixed_barriers = Barreras mixtas
parchis-mixed_barriers-help = Dos colores en un seguro también son barrera.
parchis-mixed_barriers-rule =
    { $mixed_barriers ->
        [true] { parchis-mixed_barriers-help }
       *[false] Dos colores en un seguro se pueden pasar.
    }
parchis-partner_barriers = Barreras de pareja
parchis-partner_barriers-help = Por parejas, una ficha tuya y una de tu pareja forman barrera.
parchis-partner_barriers-rule =
    { $partner_barriers ->
        [true] Una ficha tuya y una de tu pareja forman barrera, como dos del mismo color.
       *[false] Una ficha tuya y una de tu pareja cuentan como dos colores distintos.
    }
parchis-barrier_bounce = Rebotar en barreras
parchis-barrier_bounce-help = El dado da la vuelta ante la barrera y cuenta el resto hacia atrás.
parchis-barrier_bounce-rule =
    { $barrier_bounce ->
        [true] { parchis-barrier_bounce-help }
       *[false] La ficha que tiene una barrera en el camino no puede hacer esa jugada.
    }
parchis-must_open = Obligación de abrir
parchis-must_open-help = Un seis o un doble obliga a abrir tu barrera.
parchis-must_open-rule =
    { $must_open ->
        [true] Un { parchis-repeat } obliga a abrir tu barrera, si se puede.
       *[false] No hay que abrir la barrera mientras pueda moverse otra ficha.
    }
parchis-barrier_may_follow = Mover la barrera entera
parchis-barrier_may_follow-help = Un doble puede llevar las dos fichas de una barrera a la misma casilla.
parchis-barrier_may_follow-rule =
    Un doble { $barrier_may_follow ->
        [true] puede
       *[false] no puede
    } llevar las dos fichas de una barrera a la misma casilla.
parchis-captures-basics = Al caer sobre un rival solo, se le come y vuelve a casa, salvo en un seguro, que se comparte.
parchis-landing_on_two = Caer sobre dos
parchis-landing_on_two-help = Qué pasa al caer sobre dos fichas fuera de los seguros.
parchis-landing_on_two-rule =
    { $landing_on_two ->
        [captures-one] Al caer sobre dos fichas fuera de un seguro se come a un rival, el último en llegar.
        [captures-both] Al caer sobre dos fichas fuera de un seguro se come a todos los rivales que haya.
       *[refused] No se puede caer sobre dos fichas.
    }
parchis-capture_bonus = Cuenta por comer
parchis-capture_bonus-help = Las casillas que cuentas al comer; 0 es ninguna.
parchis-capture_bonus-rule =
    { $capture_bonus ->
        [0] Por comer no se cuenta nada.
       *[other] Al comer se cuenta { $capture_bonus }, en el acto, con cualquier ficha que pueda avanzar justo eso.
    }
parchis-capture_bonus_jumps = Esa cuenta salta
parchis-capture_bonus_jumps-help = Las barreras que se saltan al contar por comer.
parchis-capture_bonus_jumps-rule =
    Al contar por comer { $capture_bonus_jumps ->
        [all] se saltan todas las barreras
        [others] se saltan las barreras ajenas
       *[none] no se salta ninguna barrera
    }.
parchis-capture_rolls_again = Comer repite tirada
parchis-capture_rolls_again-help = Quien come vuelve a tirar.
parchis-capture_rolls_again-rule = { parchis-capture_rolls_again-help }
parchis-goal-basics = Desde su puerta, la ficha sube por su pasillo, donde no entra ningún rival.
parchis-goal_bonus = Cuenta por la meta
parchis-goal_bonus-help = Las casillas que cuentas al llegar a la meta; 0 es ninguna.
parchis-goal_bonus-rule =
    { $goal_bonus ->
        [0] Por llegar a la meta no se cuenta nada.
       *[other] Al llegar a la meta se cuenta { $goal_bonus } con otra ficha.
    }
parchis-goal_bonus_jumps = Esa cuenta salta
parchis-goal_bonus_jumps-help = Las barreras que se saltan al contar por la meta.
parchis-goal_bonus_jumps-rule =
    En esa cuenta { $goal_bonus_jumps ->
        [all] se saltan todas las barreras
        [others] se saltan las barreras ajenas
       *[none] no se salta ninguna barrera
    }.
parchis-goal_rolls_again = La meta repite tirada
parchis-goal_rolls_again-help = Quien mete una ficha vuelve a tirar.
parchis-goal_rolls_again-rule = { parchis-goal_rolls_again-help }
parchis-exact_gate = Parar en la puerta
parchis-exact_gate-help = La ficha tiene que parar en su puerta antes de subir por el pasillo.
parchis-exact_gate-rule = { parchis-exact_gate-help }
parchis-goal_bounce = Rebotar en la meta
parchis-goal_bounce-help = El dado que se pasa da la vuelta en la meta y cuenta el resto hacia atrás.
parchis-goal_bounce-rule =
    { $goal_bounce ->
        [true] { parchis-goal_bounce-help }
       *[false] A la meta se llega con la cuenta exacta.
    }
parchis-stakes-basics =
    { duodecim-stakes-basics }
    Nadie paga a su pareja, y la cuenta se cierra cuando hay ganador.
parchis-stake_piece = Tantos por ficha
parchis-stake_piece-help = Se pagan por cada ficha comida y por cada ficha de ventaja en la meta.
parchis-stake_piece-rule =
    Por cada ficha comida, su dueño paga { $stake_piece } a quien la comió.
    Al final pagas a cada jugador { $stake_piece } por cada ficha que te lleve de ventaja en la meta.
parchis-stake_win = Tantos por ganar
parchis-stake_win-help = Los paga cada perdedor a cada ganador.
parchis-stake_win-rule = Cada perdedor paga { $stake_win } a cada ganador.
parchis-stake_fine = Multa
parchis-stake_fine-help = Se paga a cada ganador por cada castigo que sacaste.
parchis-stake_fine-rule = Cada castigo que hayas sacado cuesta { $stake_fine }, que se paga a cada ganador.

## Duodecim scripta

duodecim-play-basics =
    Cada jugador tiene { $pieces } fichas, y los dos siguen el mismo camino del 1 al 36.
    Se tiran tres dados y se juegan de uno en uno, en cualquier orden. Si se puede mover, hay que mover.
    Mientras tengas fichas en reserva, solo puedes meter una en la casilla que marca un dado.
    No se puede caer sobre dos o más fichas del rival. Caer sobre una sola la devuelve a la reserva.
    Con todas tus fichas del 31 al 36, cualquier dado que lleve una más allá del 36 la saca. Gana quien primero las saca todas.
duodecim-unplayed_dice = Dados sin jugar
duodecim-unplayed_dice-help = Qué pasa con los dados que no puedes jugar.
duodecim-unplayed_dice-rule =
    Los dados que no puedes jugar { $unplayed_dice ->
        [lost] se pierden
       *[opponent] los juega el rival, que después tira como siempre
    }.
duodecim-last_phase = Al sacar fichas
duodecim-last_phase-help = Si en la última fase las fichas aún pueden moverse y comer.
duodecim-last_phase-rule =
    Mientras sacas fichas, { $last_phase ->
        [may-move] aún pueden moverse por el tablero y comer
       *[bear-off-only] no pueden moverse por el tablero ni comer
    }.
duodecim-pieces = { parchis-pieces }
duodecim-pieces-help = { parchis-pieces-help }
duodecim-first_player = { parchis-first_player }
duodecim-first_player-help = Empieza el azul, o se echa a suertes con el dado.
duodecim-first_player-rule =
    { $first_player ->
        [highest-roll] Cada jugador tira un dado, y empieza quien saque más.
       *[first-colour] Empieza el azul.
    }
duodecim-stakes-basics = Se apuestan tantos de juego, nunca dinero.
duodecim-stake_win = Tantos por ganar
duodecim-stake_win-help = Los paga quien pierde a quien gana.
duodecim-stake_win-rule = Quien pierde paga { $stake_win } a quien gana.
