## Hints

hint = { $number }: { $choice }. { $win } % de ganar.
hint-without-chance = { $number }: { $choice }.
warning = Asina quédate un { $win } % de ganar. Hai una xugada meyor, con un { $best_win } %: { $better }.
two-sentences = { $first } { $second }
decimal = { $whole },{ $tenth }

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
review-mistake = Pasu { $action }, { $grade }: { $who } xugó { $played }, y perdió { $loss } puntos. Yera meyor mover { $best }.
review-as-good =
    Cuasi igual de { $count ->
        [one] bona yera
       *[other] bones yeren
    } { $moves }.
review-better = Meyor: { $choice }
review-played = Xugóse: { $choice }
grade =
    { $grade ->
        [inaccuracy] una imprecisión
        [mistake] un fallu
       *[blunder] un fallu grave
    }
review-error-rate = Índiz de fallos pa { $who }: { $rate }, nivel { $rating }. Fallos graves: { $blunders }; fallos: { $mistakes }; imprecisiones: { $inaccuracies }.
rating =
    { $like ->
        [expert] espertu
        [club] de club
        [casual] aficionáu
       *[random] principiante
    }
review-sum =
    En total, { $who } pasó del { $before } % al { $after } %: { $sign ->
        [minus] perdió
       *[plus] ganó
    } { $luck } puntos polos daos, perdió { $own } poles sos xugaes y ganó { $theirs } poles que fizo { $other }.
