## The front page's links to the coach

web-puzzles = Problemes
web-analysis = Tableru d'análisis
web-my-progress = El mio progresu

## The coach's pages alone load the rest. The review

coach-retry = Iguar los mios fallos
coach-others-mistakes = Los fallos de los demás
coach-played = Xugóse
coach-better = Yera meyor
coach-next-mistake = Siguiente fallu
coach-study-from-here = Estudiar o xugar dende equí

## The analysis board

coach-roll-any = Tirar al debalu
coach-pick-dice =
    O escueyi { $count ->
        [one] el dau
       *[other] los { $count } daos
    }:
coach-forward = Alantre
coach-each-roll = Con cada tirada
coach-arrange = Colocar fiches
coach-arranged = Acabar de colocar
coach-tap-piece = Toca una ficha y dempués el caxellu onde va.
coach-tap-place = Agora toca’l caxellu onde va.
coach-piece = Ficha
coach-place = El so caxellu
coach-turn = Tóca-y a
coach-who-plays = Quién xuega
coach-clear = Vaciar el tableru
coach-position = La posición
coach-words = Una posición en pallabres, un códigu, una tirada o una xugada
coach-words-help =
    Por exemplu: { $game ->
        [parchis] mariellu 22 26; coloráu 51x2; turnu coloráu; daos 3
       *[duodecim] azul 1x2 5; naranxa 6x3; turnu azul; daos 1 4 6
    }
coach-apply = Aplicar
coach-link = Enllaz a esta posición
coach-code = El so códigu
coach-change-rules = Camudar les regles
coach-use-rules = Usar estes regles
coach-play-on = Siguir xugando dende equí
coach-rollout = Simulación
coach-rollout-help = El bot espertu xuega munches veces fasta’l final tres de cada xugada, y descuéntase la suerte de los daos. Cada marxe acierta 19 veces de 20.
coach-roll-out = Simular cada xugada
coach-go-on = Siguir

## Puzzles

coach-looking = Buscando un problema…
coach-solution = Ver la solución
coach-next-puzzle = Siguiente problema
coach-analyse = Estudiar esta posición
coach-counter = { $number } de { $count }
coach-daily = El problema de güei
coach-series = Problemes de fácil a difícil
coach-all-retried = Esi yera l’últimu de los tos fallos.

## Progress

coach-reviewing = Analizando les partíes nueves: { $done } de { $count }. Caúna analízase namás una vez.
coach-left-out =
    Agora nun se { $count ->
        [one] pudo analizar una mesa
       *[other] pudieron analizar { $count } meses
    }.
coach-results = Resultaos
coach-error-rate = Índiz de fallos
coach-rate-picture = Gráfica del índiz de fallos, de les primeres partíes a les últimes
coach-kinds = Los fallos que más cuesten
coach-dice = Los mios daos
