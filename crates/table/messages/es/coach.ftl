## Hints

hint = { $number }: { $choice }. { $win } % de ganar.
hint-without-chance = { $number }: { $choice }.
warning = Así te queda un { $win } % de ganar. Hay una jugada mejor, con un { $best_win } %: { $better }.
two-sentences = { $first } { $second }
decimal = { $whole },{ $tenth }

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
review-mistake = Paso { $action }, { $grade }: { $who } jugó { $played }, y perdió { $loss } puntos. Era mejor mover { $best }.
review-as-good =
    Casi igual de { $count ->
        [one] buena era
       *[other] buenas eran
    } { $moves }.
review-better = Mejor: { $choice }
review-played = Se jugó: { $choice }
grade =
    { $grade ->
        [inaccuracy] una imprecisión
        [mistake] un error
       *[blunder] un error grave
    }
review-error-rate = Índice de error de { $who }: { $rate }, nivel { $rating }. Errores graves: { $blunders }; errores: { $mistakes }; imprecisiones: { $inaccuracies }.
rating =
    { $like ->
        [expert] experto
        [club] de club
        [casual] aficionado
       *[random] principiante
    }
review-sum =
    En total, { $who } pasó del { $before } % al { $after } %: { $sign ->
        [minus] perdió
       *[plus] ganó
    } { $luck } puntos por los dados, perdió { $own } por sus jugadas y ganó { $theirs } por las de { $other }.
