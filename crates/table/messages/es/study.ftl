## The analysis board

study-chances = Para ganar: { $chances }.
study-roll = Con un { $face }: { $win } %, jugando { $choice }.
study-roll-no-move = Con un { $face }: { $win } %, sin poder mover.
study-no-move = En esta posición no toca mover. Tira antes los dados.
study-piece = { $piece } { $on }
rollout-progress = Partidas simuladas por jugada: { $done } de { $trials }.
rollout-trials = Una simulación juega cada jugada de 1 a { $most } veces.
rollout-move = { $number }: { $choice }. { $win } % de ganar, entre el { $low } % y el { $high } %.

## A position in words. These five are lists of words to type; the first of each is the one that is written.

describe-turn = turno
describe-dice = dados dado
describe-without = sin
describe-rules = reglas
describe-fillers = y en el la
describe-no-colour = «{ $given }» no es un color.
describe-unknown = «{ $given }» no es una jugada, una tirada, un código ni una posición. Una posición se escribe así: amarillo 22 26; rojo 51; turno rojo; dados 3.

## Positions that cannot be

impossible-turn-of = No le puede tocar a { $who }, que no está en la partida.
impossible-turn = Con estas reglas, ningún turno puede llegar a eso con esos dados.
impossible-dice = Una tirada son de uno a tres dados, cada uno del 1 al 6.
impossible-place = { $who } no puede tener una ficha en «{ $given }», que no está en su camino.
impossible-count = Así { $who } tendría { $count } fichas, y con estas reglas cada jugador tiene { $most }.
impossible-overfull = No caben más de dos fichas { $on }.
impossible-shared = No puede haber fichas de los dos colores { $on }.
impossible-drill = Mientras { $who } tenga una ficha en la instrucción, las demás han de estar en casa o en la meta.
impossible-finished = { $who } ya habría terminado. Déjale alguna ficha en juego.
code-unknown = En «{ $given }» no hay ningún código de posición. Los códigos empiezan por p1- o d1-.
code-too-long = Una posición ocupa como mucho { $most } caracteres.
code-newer = Ese código es de una versión más nueva de Cubilete.
code-damaged = El código está estropeado en «{ $part }».
code-cut-short = El código está cortado: no dice a quién le toca.

## Puzzles

puzzle-retry = Inténtalo otra vez
puzzle-daily = Problema del día ({ $day })
puzzle-numbered =
    Problema { $number }, { $grade ->
        [0] fácil
        [1] medio
       *[other] difícil
    }
puzzle-prompt = Busca la mejor jugada para { $who }.
puzzle-right = ¡Bien! La mejor jugada es { $choice }.
puzzle-as-good = ¡Bien! Esta vale tanto como la mejor: { $choice }.
puzzle-wrong = Esa no: { $choice }. Pierde { $loss } puntos. Prueba otra jugada.
puzzle-solution = La mejor jugada es { $choice }.
puzzle-none = Esta vez no ha salido ningún problema. Con estas reglas, pocas veces hay una jugada claramente mejor.
puzzle-no-day = Un día se escribe así: 2026-12-25.

## Progress

progress-none = Todavía no hay ninguna partida terminada.
progress-game =
    { $game }: { $count } { $count ->
        [one] partida
       *[other] partidas
    }
progress-against-bots = Contra el { $role }
progress-against-people = Contra personas
progress-result = { $against }: { $wins } de { $games } ganadas ({ $share } %). En igualdad se ganaría el { $fair } %.
progress-rate = Índice de error: { $rate }, nivel { $rating }. Son los puntos de probabilidad de ganar que se pierden cada diez decisiones: cuanto menos, mejor.
progress-over-time = Con el tiempo ha sido { $runs }.
progress-one-game = { $rate } en la partida { $first }
progress-run = { $rate } en las partidas { $first } a { $last }
progress-kind = { $kind }: { $loss } puntos perdidos por partida.
mistake-kind =
    { $kind ->
        [capture] No comer pudiendo
        [risk] Dejar fichas en peligro
        [attack] No amenazar ni acechar
        [safety] Dejar o no buscar un seguro
        [blocking] No cerrar el paso
        [timing] Quedarse con pocas jugadas
        [race] Perder terreno
       *[other] Otros errores
    }
progress-dice =
    Tus dados, del 1 al 6: { $faces }; lo esperado es cerca de { $expected } de cada. { $verdict ->
        [few] Son muy pocos para juzgar.
        [rare] Unos dados limpios salen tan desiguales menos de 1 vez de cada 100.
       *[usual] Es normal con dados limpios.
    }
