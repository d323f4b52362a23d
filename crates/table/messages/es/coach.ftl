## Hints

hint = { $number }: { $choice }. { $win } % de ganar; { $reason }.
hint-without-chance = { $number }: { $choice }. Esta jugada { $reason }.
warning = Así te queda un { $win } % de ganar. Hay una jugada mejor, con un { $best_win } %: { $better }. Esa { $reason }.

## What speaks for a move or against it

merits = { $merits }
merits-despite = { $merits }, aunque { $drawbacks }
merit-advances = gana terreno
merit-captures = manda a un rival a casa
merit-captures-partner = manda a tu pareja a casa
merit-goal = mete una ficha en la meta
merit-enters = pone una ficha en juego
merit-escapes = evita un riesgo del { $risk } % de que te coman
merit-barrier = cierra el paso
merit-safe = pone la ficha a salvo
merit-opens = abre tu barrera
merit-leaves-safety = deja un seguro
merit-risks = corre un riesgo del { $risk } % de que te coman
merit-hits = devuelve a un rival a la reserva
merit-bears-off = saca una ficha del tablero
merit-covers = cubre la ficha sola { $on }
merit-joins = se une a un montón seguro
merit-clears = retira una ficha sola { $from }
merit-single = deja una ficha sola { $on }

## The review. A point is one per cent of the chance to win.

points =
    { $points } { $points ->
        [one] punto
       *[other] puntos
    } de probabilidad de ganar
review-chance = { $who } { $win } %
review-point =
    { $action ->
        [0] Probabilidad de ganar al principio
       *[other] Tras el paso { $action } de { $actions }
    }: { $chances }.
review-turning-point = El mayor vuelco llegó en el paso { $action }: { $what } Eso llevó a { $who } del { $before } % al { $after } %.
review-luck =
    Suerte de { $who }: { $sign ->
        [1] los dados le dieron { points }
        [0] los dados ni dieron ni quitaron
       *[other] los dados le quitaron { points }
    }.
review-skill =
    Juego de { $who }: la mejor jugada en { $best } de { $decisions } { $decisions ->
        [one] decisión
       *[other] decisiones
    }; perdió { points }.
review-no-choice = Juego de { $who }: no hubo nada que decidir.
review-dice =
    Dados de { $who }, del 1 al 6: { $faces }; lo esperado es cerca de { $expected } de cada. { $verdict ->
        [few] Son muy pocos para juzgar.
        [rare] Unos dados limpios salen tan desiguales en menos de 1 partida de cada 100.
       *[usual] Es normal con dados limpios.
    }
review-mistake = Paso { $action }: { $who } perdió { points } al jugar { $played }. Era mejor { $best }: { $reason }.
