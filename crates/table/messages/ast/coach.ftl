## Hints

hint = { $number }: { $choice }. { $win } % de ganar; { $reason }.
hint-without-chance = { $number }: { $choice }. Esta xugada { $reason }.
warning = Asina quédate un { $win } % de ganar. Hai una xugada meyor, con un { $best_win } %: { $better }. Esa { $reason }.

## What speaks for a move or against it

merits = { $merits }
merits-despite = { $merits }, anque { $drawbacks }
merit-advances = gana terrén
merit-captures = manda un rival pa casa
merit-captures-partner = manda la to pareya pa casa
merit-goal = mete una ficha na meta
merit-enters = pon una ficha en xuegu
merit-escapes = evita un riesgu del { $risk } % de que te coman
merit-barrier = pieslla'l pasu
merit-safe = pon la ficha a salvu
merit-opens = abre la to barrera
merit-leaves-safety = dexa un seguru
merit-risks = cuerre un riesgu del { $risk } % de que te coman
merit-hits = manda un rival pa la reserva
merit-bears-off = saca una ficha del tableru
merit-covers = cubre la ficha sola { $on }
merit-joins = xúntase a un montón seguru
merit-clears = retira una ficha sola { $from }
merit-single = dexa una ficha sola { $on }

## The review. A point is one per cent of the chance to win.

points =
    { $points } { $points ->
        [one] puntu
       *[other] puntos
    } de probabilidá de ganar
review-chance = { $who } { $win } %
review-point =
    { $action ->
        [0] Probabilidá de ganar al entamu
       *[other] Tres del pasu { $action } de { $actions }
    }: { $chances }.
review-turning-point = El mayor vuelcu llegó nel pasu { $action }: { $what } Eso llevó a { $who } del { $before } % al { $after } %.
review-luck =
    Suerte pa { $who }: { $sign ->
        [1] los daos diéron-y { points }
        [0] los daos nin dieron nin quitaron
       *[other] los daos quitáron-y { points }
    }.
review-skill =
    Xuegu pa { $who }: la meyor xugada en { $best } de { $decisions } { $decisions ->
        [one] decisión
       *[other] decisiones
    }; perdió { points }.
review-no-choice = Xuegu pa { $who }: nun hubo nada que decidir.
review-dice =
    Daos pa { $who }, del 1 al 6: { $faces }; lo esperao ye cerca de { $expected } de cada. { $verdict ->
        [few] Son perpocos pa xulgar.
        [rare] Unos daos llimpios salen tan desiguales en menos d'una partida de cada 100.
       *[usual] Ye normal con daos llimpios.
    }
review-mistake = Pasu { $action }: { $who } perdió { points } al xugar { $played }. Yera meyor { $best }: { $reason }.
