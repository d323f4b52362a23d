## Names

game =
    { $game ->
        [duodecim] Duodecim scripta
       *[parchis] Parchís
    }
colour =
    { $colour ->
        [yellow] Amarillo
        [blue] Azul
        [red] Rojo
        [green] Verde
        [grey] Gris
        [pink] Rosa
        [orange] Naranja
       *[cyan] Cian
    }
piece =
    una ficha { $colour ->
        [yellow] amarilla
        [blue] azul
        [red] roja
        [green] verde
        [grey] gris
        [pink] rosa
        [orange] naranja
       *[cyan] cian
    }
piece-named = { $piece } ({ $name })
mark =
    { $colour ->
        [yellow] dos rayas
        [blue] un punto
        [red] una raya
        [green] dos puntos
        [grey] una cruz
        [pink] un aro
        [orange] un triángulo
       *[cyan] un cuadrado
    }
role =
    { $role ->
        [human] persona
        [random] bot al azar
        [casual] bot aficionado
        [club] bot de club
        [expert] bot experto
        [master] bot maestro
       *[program] programa
    }
phase =
    { $phase ->
        [entering] entrando
        [moving] avanzando
       *[bearing-off] sacando
    }
motto-sense =
    { $motto ->
        [invida] Los dados envidiosos hacen que hasta el diestro necesite suerte
        [ludite] Jugad tranquilos los que siempre tenéis dinero en el arca
        [levate] Levanta, deja el sitio: no sabes jugar; vete, necio
       *[virtus] El imperio es fuerte y sus enemigos están encadenados: que jueguen los romanos
    }

## Joining phrases. $sound is the first sound of $last: i, o or other.

list-and =
    { $others } { $sound ->
        [i] e
       *[other] y
    } { $last }
list-or =
    { $others } { $sound ->
        [o] u
       *[other] o
    } { $last }
number-range = de { $min } a { $max }
sentence = { $phrase }.
with-effect = { $phrase }, { $effect }
because = { $phrase }: { $why }.
two-reasons = { $first }; { $second }

## Places

place =
    { $kind ->
        [home] casa
        [drill] { $number } de la instrucción
        [corridor] { $number } del pasillo
        [goal] meta
        [reserve] reserva
        [off] fuera
       *[square] { $number }
    }
from-place =
    { $kind ->
        [home] de casa
        [drill] del { $number } de la instrucción
        [corridor] del { $number } del pasillo
        [goal] de la meta
        [reserve] de la reserva
        [off] de fuera
       *[square] del { $number }
    }
to-place =
    { $kind ->
        [home] a casa
        [drill] al { $number } de la instrucción
        [corridor] al { $number } del pasillo
        [goal] a la meta
        [reserve] a la reserva
        [off] afuera
       *[square] al { $number }
    }
on-place =
    { $kind ->
        [home] en casa
        [drill] en el { $number } de la instrucción
        [corridor] en el { $number } del pasillo
        [goal] en la meta
        [reserve] en reserva
        [off] fuera
       *[square] en el { $number }
    }

## A legal move, and what it does

way = { $from } { $to }
way-with-die = { $way } con el { $die }
way-with-dice = { $way } con { $dice }
effect-safe = seguro
effect-bounces = rebotando { $on }
effect-two-pieces = dos fichas
effect-captures = come { $pieces }
effect-barrier = forma barrera
effect-hits = come
effect-alone = sola
effect-on-the-way = { $effect } { $on }

## What is due

status-roll = Tira { $who }.
status-move =
    { $who } tiene que jugar { $count ->
        [one] un { $dice }
       *[other] { $dice }
    }.
status-handed-over =
    { $who } tiene que jugar { $count ->
        [one] el { $dice } que sobró
       *[other] los dados que sobraron: { $dice }
    }.
status-bonus = { $who } tiene que contar { $count }.

## What happens. A phrase without a full stop is finished by `sentence` or `because`.

turn = Le toca a { $who }.
rolled =
    { $who } saca { $count ->
        [one] un { $dice }
       *[other] { $dice }
    }.
rolled-to-begin = { $who } saca un { $dice } para ver quién empieza.
tied = Empate a { $best }: quienes lo sacaron vuelven a tirar.
begins = Empieza { $who }.
rolls-again = { $who } vuelve a tirar.
entered = { $who } pone una ficha en la salida, { $on }
entered-second = Con ella sale una segunda ficha.
entered-from-reserve = { $who } mete una ficha { $on }
moved = { $who } mueve { $from } { $to }
moved-for-partner = { $who } mueve { $piece } { $from } { $to }
bore-off = { $who } saca del tablero una ficha { $from }
captured = { $who } come { $piece } { $on }.
hit = { $who } come { $piece } { $on }.
counts = { $who } cuenta { $count }.
cannot-play =
    { $who } no puede jugar { $count ->
        [one] el { $dice }
       *[other] { $dice }
    }
cannot-count = { $who } no puede contar { $count }
handed-over =
    { $count ->
        [one] El { $dice } pasa
       *[other] Los dados { $dice } pasan
    } a { $who }.
phase-changed =
    { $who } { $phase ->
        [entering] tiene que volver a entrar
        [moving] ya puede avanzar por el tablero
       *[bearing-off] ya puede sacar fichas del tablero
    }.
penalty =
    Tres { $dice ->
        [1] seises
       *[other] dobles
    }: { $who } devuelve a casa la ficha que tenía { $on }.
penalty-spared =
    Tres { $dice ->
        [1] seises
       *[other] dobles
    }: { $who } acaba el turno, pero ninguna ficha vuelve a casa.
will-miss-turn = { $who } perderá el próximo turno.
missed-turn = { $who } pierde el turno.
drill-began = { $who } pone una ficha a hacer la instrucción, cuatro casillas antes de la salida.
plays-for-partner = { $who } tiene todas las fichas en la meta y ahora juega por { $whom }.
placed =
    { $place ->
        [1] ¡{ $count ->
                [one] Gana
               *[other] Ganan
            } { $who }!
       *[other] { $who } { $count ->
                [one] acaba
               *[other] acaban
            } en el puesto { $place }.
    }
forfeits =
    { $who } pierde por abandono: { $reason ->
        [not-started] no se pudo arrancar
        [hung] no respondió a tiempo
        [died] dejó de funcionar
        [bad-reply] su respuesta no era una jugada
        [illegal] su jugada no era válida
       *[other] { $reason }
    }.
forfeit-detail = { $forfeit } ({ $detail })
abandoned = Se abandonó la partida.

## Stakes

chips =
    { $chips } { $chips ->
        [one] tanto
       *[other] tantos
    }
paid =
    { $who } paga { chips } a { $whom } por { $reason ->
        [capture] la ficha comida
        [lead] la ventaja en la meta
        [fine] las multas
       *[win] la victoria
    }.
balance =
    { $who } { $sign ->
        [1] gana { chips }
        [0] queda en paz
       *[other] pierde { chips }
    }.

## Why a piece cannot move

stuck = La ficha que está { $on } no puede moverse
stuck-with = La ficha que está { $on } no puede jugar el { $count }
stuck-on-board = Ninguna ficha del tablero puede moverse
why-barrier = hay una barrera { $on }
why-full = no hay sitio { $on }
why-exact-gate = antes hay que parar en la puerta, { $on }
why-may-not-follow = la barrera no puede volver a formarse { $on }
why-past-goal = a la meta se llega con la cuenta exacta
why-behind-start = el rebote no puede pasar de la salida
why-ends-where-it-began = el rebote acabaría donde empezó
why-needs-roll = hace falta un { $roll } para salir de casa
why-not-in-play = solo puede contar una ficha en juego
why-drilling = solo se mueve la ficha que hace la instrucción
why-must-open =
    un { $dice ->
        [1] 6
       *[other] doble
    } obliga a abrir la barrera
why-must-enter = es obligatorio salir de casa
why-held = el rival tiene dos fichas o más { $on }
why-reserve-first = antes tiene que entrar la reserva
why-not-yet-bearing-off = no sale ninguna hasta que estén todas del 31 al 36
why-bear-off-only = en la última fase el dado tiene que sacar una ficha
why-rules = las reglas no lo permiten
