## The front page's links to the coach

web-puzzles = Problemas
web-analysis = Tablero de análisis
web-my-progress = Mi progreso

## The coach's pages alone load the rest. The review

coach-retry = Corregir mis errores
coach-others-mistakes = Los errores de los demás
coach-played = Se jugó
coach-better = Era mejor
coach-next-mistake = Siguiente error
coach-study-from-here = Estudiar o jugar desde aquí

## The analysis board

coach-roll-any = Tirar al azar
coach-pick-dice =
    O elige { $count ->
        [one] el dado
       *[other] los { $count } dados
    }:
coach-forward = Adelante
coach-each-roll = Con cada tirada
coach-arrange = Colocar fichas
coach-arranged = Terminar de colocar
coach-tap-piece = Toca una ficha y luego la casilla donde va.
coach-tap-place = Ahora toca la casilla donde va.
coach-piece = Ficha
coach-place = Su casilla
coach-turn = Le toca a
coach-who-plays = Quién juega
coach-clear = Vaciar el tablero
coach-position = La posición
coach-words = Una posición en palabras, un código, una tirada o una jugada
coach-words-help =
    Por ejemplo: { $game ->
        [parchis] amarillo 22 26; rojo 51x2; turno rojo; dados 3
       *[duodecim] azul 1x2 5; naranja 6x3; turno azul; dados 1 4 6
    }
coach-apply = Aplicar
coach-link = Enlace a esta posición
coach-code = Su código
coach-change-rules = Cambiar las reglas
coach-use-rules = Usar estas reglas
coach-play-on = Seguir jugando desde aquí
coach-rollout = Simulación
coach-rollout-help = El bot experto juega muchas veces hasta el final tras cada jugada, y se descuenta la suerte de los dados. Cada margen acierta 19 veces de 20.
coach-roll-out = Simular cada jugada
coach-go-on = Seguir

## Puzzles

coach-looking = Buscando un problema…
coach-solution = Ver la solución
coach-next-puzzle = Siguiente problema
coach-analyse = Estudiar esta posición
coach-counter = { $number } de { $count }
coach-daily = El problema de hoy
coach-series = Problemas de fácil a difícil
coach-all-retried = Ese era el último de tus errores.

## Progress

coach-reviewing = Analizando las partidas nuevas: { $done } de { $count }. Cada una se analiza una sola vez.
coach-left-out =
    Ahora no se { $count ->
        [one] ha podido analizar una mesa
       *[other] han podido analizar { $count } mesas
    }.
coach-results = Resultados
coach-error-rate = Índice de error
coach-rate-picture = Gráfica del índice de error, de las primeras partidas a las últimas
coach-kinds = Los errores que más cuestan
coach-dice = Mis dados
