## The analysis board

study-chances = Pa ganar: { $chances }.
study-roll = Con un { $face }: { $win } %, xugando { $choice }.
study-roll-no-move = Con un { $face }: { $win } %, ensin poder mover.
study-no-move = Nesta posición nun toca mover. Tira primero los daos.
study-piece = { $piece } { $on }
rollout-progress = Partíes simulaes por xugada: { $done } de { $trials }.
rollout-trials = Una simulación xuega cada xugada de 1 a { $most } vegaes.
rollout-move = { $number }: { $choice }. { $win } % de ganar, ente'l { $low } % y el { $high } %.

## A position in words. These five are lists of words to type; the first of each is the one that is written.

describe-turn = turnu
describe-dice = daos dau
describe-without = ensin
describe-rules = regles
describe-fillers = y
describe-no-colour = «{ $given }» nun ye un color.
describe-unknown = «{ $given }» nun ye una xugada, una tirada, un códigu nin una posición. Una posición escríbese asina: mariellu 22 26; coloráu 51; turnu coloráu; daos 3.

## Positions that cannot be

impossible-turn-of = Nun-y pue tocar a { $who }, que nun ta na partida.
impossible-turn = Con estes regles, nengún turnu pue llegar a eso con esos daos.
impossible-dice = Una tirada son d'ún a tres daos, caún del 1 al 6.
impossible-place = { $who } nun pue tener una ficha en «{ $given }», que nun ta nel so camín.
impossible-count = Asina { $who } tendría { $count } fiches, y con estes regles cada xugador tien { $most }.
impossible-overfull = Nun caben más de dos fiches { $on }.
impossible-shared = Nun pue haber fiches de los dos colores { $on }.
impossible-drill = Mentanto { $who } tenga una ficha na instrucción, les demás tienen que tar en casa o na meta.
impossible-finished = { $who } yá tendría acabao. Déxa-y dalguna ficha en xuegu.
code-unknown = En «{ $given }» nun hai nengún códigu de posición. Los códigos entamen por p1- o d1-.
code-too-long = Una posición ocupa como muncho { $most } caráuteres.
code-newer = Esi códigu ye d'una versión más nueva de Cubilete.
code-damaged = El códigu ta estropiáu en «{ $part }».
code-cut-short = El códigu ta cortáu: nun diz a quién-y toca.

## Puzzles

puzzle-retry = Inténtalo otra vuelta
puzzle-daily = Problema del día ({ $day })
puzzle-numbered =
    Problema { $number }, { $grade ->
        [0] fácil
        [1] mediu
       *[other] difícil
    }
puzzle-prompt = Busca la meyor xugada pa { $who }.
puzzle-right = ¡Bien! La meyor xugada ye { $choice }.
puzzle-as-good = ¡Bien! Esta val tanto como la meyor: { $choice }.
puzzle-wrong = Esa non: { $choice }. Pierde { $loss } puntos. Prueba otra xugada.
puzzle-solution = La meyor xugada ye { $choice }.
puzzle-none = Esta vez nun salió nengún problema. Con estes regles, poques veces hai una xugada claramente meyor.
puzzle-no-day = Un día escríbese asina: 2026-12-25.

## Progress

progress-none = Entá nun hai nenguna partida acabada.
progress-game =
    { $game }: { $count } { $count ->
        [one] partida
       *[other] partíes
    }
progress-against-bots = Contra'l { $role }
progress-against-people = Contra persones
progress-result = { $against }: { $wins } de { $games } ganaes ({ $share } %). N'igualdá ganaríase'l { $fair } %.
progress-rate = Índiz de fallos: { $rate }, nivel { $rating }. Son los puntos de probabilidá de ganar que se pierden cada diez decisiones: cuanto menos, meyor.
progress-over-time = Col tiempu foi { $runs }.
progress-one-game = { $rate } na partida { $first }
progress-run = { $rate } nes partíes { $first } a { $last }
progress-kind = { $kind }: { $loss } puntos perdíos por partida.
mistake-kind =
    { $kind ->
        [capture] Nun comer pudiendo
        [risk] Dexar fiches en peligru
        [attack] Nun amenazar nin acesmar
        [safety] Dexar o nun buscar un seguru
        [blocking] Nun pesllar el pasu
        [timing] Quedar con poques xugaes
        [race] Perder terrén
       *[other] Otros fallos
    }
progress-dice =
    Los tos daos, del 1 al 6: { $faces }; lo esperao ye cerca de { $expected } de cada. { $verdict ->
        [few] Son perpocos pa xulgar.
        [rare] Unos daos llimpios salen tan desiguales menos d'una vez de cada 100.
       *[usual] Ye normal con daos llimpios.
    }
