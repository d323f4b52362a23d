## The coach's menu

menu-coach = Entrenador: problemes, análisis y progresu
menu-coach-help = Deprendi de los bots y mira cómo ameyores.
plain-coach = Entrenador.
menu-daily = El problema de güei
menu-daily-help = El mesmu pa tol mundu, coles regles normales.
menu-series = Problemes de fácil a difícil
menu-series-help = Coles tos regles, dende onde lo dexasti.
menu-analysis = Tableru d'análisis
menu-analysis-help = Coloca cualquier posición y mira cuánto val cada xugada, y por qué.
menu-progress = El mio progresu
menu-progress-help = Resultaos, fallos y daos de toles tos partíes acabaes.
menu-retry = Iguar los mios fallos

## The analysis board

analysis-opened = Tableru d'análisis. { $title } Escribi una tirada, una xugada o una posición; ? esplica cómo.
analysis-how = Intro tira los daos al debalu. Pa colocar una posición, apega'l so códigu o escribi cualquier parte de: mariellu 22 26 pasiellu 3; coloráu 51x2; ensin azul; turnu coloráu; daos 3; regles abuela goal_bonus=15.
analysis-example = Apega un códigu, o escribi: mariellu 22 26; coloráu 51x2; turnu coloráu; daos 3; regles abuela
analysis-position = Posición: { $position }.
analysis-code = Códigu de la posición: { $code }
analysis-link = El so enllaz: { $link }
analysis-line-ends =
    Nun hai nenguna posición { $back ->
        [true] anterior
       *[false] posterior
    }.
analysis-against = ¿Contra quién quies siguir?
analysis-in-hand = Les fleches mueven { $piece }. O calca nuna ficha y dempués nun caxellu.
analysis-lifted = Garrasti { $piece }. Calca onde quieras dexala.
analysis-off-route = Esi caxellu nun ta nel camín d'esti color.
analysis-rolling-out =
    { $stoppable ->
        [true] Simúlense munches partíes con cada xugada. Intro páralo.
       *[false] Simúlense munches partíes con cada xugada.
    }
rollout-title = Simulación
rollout-help = El bot espertu xuega fasta'l final tres de cada xugada, y descuéntase la suerte de los daos. Cada marxe acierta 19 veces de 20.

## Puzzles and progress

puzzles-how = Respuende col númberu d'una xugada. ? da la llista d'órdenes.
puzzles-looking = Buscando un problema…
puzzles-go-on =
    { $last ->
        [true] Intro p'acabar.
       *[false] Intro pal siguiente problema.
    }
puzzles-done = Esi yera l'últimu problema.
puzzles-no-mistakes = Nun hai nengún fallu tuyu qu'iguar.
stats-working = Primero analízase cada partida nueva, y eso lleva un momentu.
stats-reviewing = Partíes nueves analizaes: { $done } de { $games }.

## The full screen's keys

key-analyse = estudiar
key-retry = iguar los míos
key-walk = atrás, alantre
key-arrange = colocar
key-describe = escribir
key-details = detalles
key-rollout = simular
key-play-on = xugar
key-faces = daos
key-piece = ficha
key-slide = mover
key-slide-far = mover diez
key-turn = turnu
key-go-on = siguir
key-solution = solución

## The plain mode's words

plain-word-analyse = estudiar
plain-word-analyse-help = abrir esta posición nel tableru d'análisis
plain-word-retry = iguar
plain-word-retry-help = intentar otra vuelta les xugaes que fallé
plain-word-rollout = simular
plain-word-rollout-help = simular munches partíes con cada xugada, p'afinar la so probabilidá
plain-word-code = códigu, enllaz
plain-word-code-help = el códigu de la posición, pa compartila
plain-word-play = xugar
plain-word-play-help = siguir dende equí contra un bot
plain-word-clear = vaciar
plain-word-clear-help = quitar toles fiches del camín
plain-word-solution = solución
plain-word-solution-help = rindise y sentir la meyor xugada, y por qué
