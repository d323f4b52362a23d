## Names

game =
    { $game ->
        [duodecim] Duodecim scripta
       *[parchis] Parchís
    }
colour =
    { $colour ->
        [yellow] Mariellu
        [blue] Azul
        [red] Coloráu
        [green] Verde
        [grey] Gris
        [pink] Rosa
        [orange] Naranxa
       *[cyan] Cianu
    }
piece =
    una ficha { $colour ->
        [yellow] mariella
        [blue] azul
        [red] colorada
        [green] verde
        [grey] gris
        [pink] rosa
        [orange] naranxa
       *[cyan] cianu
    }
piece-named = { $piece } ({ $name })
mark =
    { $colour ->
        [yellow] dos rayes
        [blue] un puntu
        [red] una raya
        [green] dos puntos
        [grey] una cruz
        [pink] un aru
        [orange] un triángulu
       *[cyan] un cuadráu
    }
role =
    { $role ->
        [human] persona
        [random] bot al debalu
        [casual] bot aficionáu
        [club] bot de club
        [expert] bot espertu
        [master] bot maestru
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
        [invida] Los daos envidiosos faen qu'hasta'l mañosu precise suerte
        [ludite] Xugái tranquilos los que siempre tenéis perres nel arca
        [levate] Llevanta, dexa'l sitiu: nun sabes xugar; cola, fatu
       *[virtus] L'imperiu ye fuerte y los enemigos tán encadenaos: que xueguen los romanos
    }

## Joining phrases. $sound is the first sound of $last: i, o or other.

list-and =
    { $others } { $sound ->
        [i] ya
       *[other] y
    } { $last }
list-or = { $others } o { $last }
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
        [corridor] { $number } del pasiellu
        [goal] meta
        [reserve] reserva
        [off] fuera
       *[square] { $number }
    }
from-place =
    { $kind ->
        [home] de casa
        [drill] del { $number } de la instrucción
        [corridor] del { $number } del pasiellu
        [goal] de la meta
        [reserve] de la reserva
        [off] de fuera
       *[square] del { $number }
    }
to-place =
    { $kind ->
        [home] a casa
        [drill] al { $number } de la instrucción
        [corridor] al { $number } del pasiellu
        [goal] a la meta
        [reserve] a la reserva
        [off] pa fuera
       *[square] al { $number }
    }
on-place =
    { $kind ->
        [home] en casa
        [drill] nel { $number } de la instrucción
        [corridor] nel { $number } del pasiellu
        [goal] na meta
        [reserve] en reserva
        [off] fuera
       *[square] nel { $number }
    }

## A legal move, and what it does

way = { $from } { $to }
way-with-die = { $way } col { $die }
way-with-dice = { $way } con { $dice }
effect-safe = seguru
effect-bounces = rebotando { $on }
effect-two-pieces = dos fiches
effect-captures = come { $pieces }
effect-barrier = fai barrera
effect-hits = come
effect-alone = sola
effect-on-the-way = { $effect } { $on }

## What is due

status-roll = Tira { $who }.
status-move =
    { $who } tien que xugar { $count ->
        [one] un { $dice }
       *[other] { $dice }
    }.
status-handed-over =
    { $who } tien que xugar { $count ->
        [one] el { $dice } que sobró
       *[other] los daos que sobraron: { $dice }
    }.
status-bonus = { $who } tien que cuntar { $count }.

## What happens. A phrase without a full stop is finished by `sentence` or `because`.

turn = Tóca-y a { $who }.
rolled =
    { $who } saca { $count ->
        [one] un { $dice }
       *[other] { $dice }
    }.
rolled-to-begin = { $who } saca un { $dice } pa ver quién entama.
tied = Empate a { $best }: los que lu sacaron vuelven tirar.
begins = Entama { $who }.
rolls-again = { $who } vuelve tirar.
entered = { $who } pon una ficha na salida, { $on }
entered-second = Con ella sal una segunda ficha.
entered-from-reserve = { $who } mete una ficha { $on }
moved = { $who } mueve { $from } { $to }
moved-for-partner = { $who } mueve { $piece } { $from } { $to }
bore-off = { $who } saca del tableru una ficha { $from }
captured = { $who } come { $piece } { $on }.
hit = { $who } come { $piece } { $on }.
counts = { $who } cunta { $count }.
cannot-play =
    { $who } nun pue xugar { $count ->
        [one] el { $dice }
       *[other] { $dice }
    }
cannot-count = { $who } nun pue cuntar { $count }
handed-over =
    { $count ->
        [one] El { $dice } pasa
       *[other] Los daos { $dice } pasen
    } a { $who }.
phase-changed =
    { $who } { $phase ->
        [entering] tien que volver entrar
        [moving] yá pue avanzar pel tableru
       *[bearing-off] yá pue sacar fiches del tableru
    }.
penalty =
    Tres { $dice ->
        [1] seises
       *[other] dobles
    }: { $who } manda pa casa la ficha que tenía { $on }.
penalty-spared =
    Tres { $dice ->
        [1] seises
       *[other] dobles
    }: { $who } acaba'l turnu, pero nenguna ficha torna a casa.
will-miss-turn = { $who } va perder el próximu turnu.
missed-turn = { $who } pierde'l turnu.
drill-began = { $who } pon una ficha a facer la instrucción, cuatro caxellos enantes de la salida.
plays-for-partner = { $who } tien toles fiches na meta y agora xuega por { $whom }.
placed =
    { $place ->
        [1] ¡{ $count ->
                [one] Gana
               *[other] Ganen
            } { $who }!
       *[other] { $who } { $count ->
                [one] acaba
               *[other] acaben
            } nel puestu { $place }.
    }
forfeits =
    { $who } pierde por abandonu: { $reason ->
        [not-started] nun se pudo arrincar
        [hung] nun respondió a tiempu
        [died] dexó de funcionar
        [bad-reply] la so rempuesta nun yera una xugada
        [illegal] la so xugada nun yera válida
       *[other] { $reason }
    }.
forfeit-detail = { $forfeit } ({ $detail })
abandoned = Abandonóse la partida.

## Stakes

chips =
    { $chips } { $chips ->
        [one] tantu
       *[other] tantos
    }
paid =
    { $who } paga-y { chips } a { $whom } { $reason ->
        [capture] pola ficha comida
        [lead] pola ventaya na meta
        [fine] poles multes
       *[win] pola victoria
    }.
balance =
    { $who } { $sign ->
        [1] gana { chips }
        [0] queda en paz
       *[other] pierde { chips }
    }.

## Why a piece cannot move

stuck = La ficha que ta { $on } nun pue movese
stuck-with = La ficha que ta { $on } nun pue xugar el { $count }
stuck-on-board = Nenguna ficha del tableru pue movese
why-barrier = hai una barrera { $on }
why-full = nun hai sitiu { $on }
why-exact-gate = enantes hai que parar na puerta, { $on }
why-may-not-follow = la barrera nun pue volver facese { $on }
why-past-goal = a la meta llégase cola cuenta esauta
why-behind-start = el rebote nun pue pasar de la salida
why-ends-where-it-began = el rebote acabaría onde entamó
why-needs-roll = fai falta un { $roll } pa salir de casa
why-not-in-play = namái pue cuntar una ficha en xuegu
why-drilling = namái se mueve la ficha que fai la instrucción
why-must-open =
    un { $dice ->
        [1] 6
       *[other] doble
    } obliga a abrir la barrera
why-must-enter = ye obligatorio salir de casa
why-held = el rival tien dos fiches o más { $on }
why-reserve-first = enantes tien qu'entrar la reserva
why-not-yet-bearing-off = nun sal nenguna hasta que tean toes del 31 al 36
why-bear-off-only = na última fase'l dadu tien que sacar una ficha
why-rules = les regles nun lo dexen
