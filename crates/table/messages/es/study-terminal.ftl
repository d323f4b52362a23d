## The coach's menu

menu-coach = Entrenador: problemas, análisis y progreso
menu-coach-help = Aprende de los bots y mira cómo mejoras.
plain-coach = Entrenador.
menu-daily = El problema de hoy
menu-daily-help = El mismo para todo el mundo, con las reglas normales.
menu-series = Problemas de fácil a difícil
menu-series-help = Con tus reglas, desde donde lo dejaste.
menu-analysis = Tablero de análisis
menu-analysis-help = Coloca cualquier posición y mira cuánto vale cada jugada, y por qué.
menu-progress = Mi progreso
menu-progress-help = Resultados, errores y dados de todas tus partidas terminadas.
menu-retry = Corregir mis errores

## The analysis board

analysis-opened = Tablero de análisis. { $title } Escribe una tirada, una jugada o una posición; ? explica cómo.
analysis-how = Intro tira los dados al azar. Para colocar una posición, pega su código o escribe cualquier parte de: amarillo 22 26 pasillo 3; rojo 51x2; sin azul; turno rojo; dados 3; reglas abuela goal_bonus=15.
analysis-example = Pega un código, o escribe: amarillo 22 26; rojo 51x2; turno rojo; dados 3; reglas abuela
analysis-position = Posición: { $position }.
analysis-code = Código de la posición: { $code }
analysis-link = Su enlace: { $link }
analysis-line-ends =
    No hay ninguna posición { $back ->
        [true] anterior
       *[false] posterior
    }.
analysis-against = ¿Contra quién quieres seguir?
analysis-in-hand = Las flechas mueven { $piece }. O haz clic en una ficha y luego en una casilla.
analysis-lifted = Has cogido { $piece }. Haz clic donde quieras dejarla.
analysis-off-route = Esa casilla no está en el camino de este color.
analysis-rolling-out =
    { $stoppable ->
        [true] Se simulan muchas partidas con cada jugada. Intro lo detiene.
       *[false] Se simulan muchas partidas con cada jugada.
    }
rollout-title = Simulación
rollout-help = El bot experto juega hasta el final tras cada jugada, y se descuenta la suerte de los dados. Cada margen acierta 19 veces de 20.

## Puzzles and progress

puzzles-how = Responde con el número de una jugada. ? da la lista de órdenes.
puzzles-looking = Buscando un problema…
puzzles-go-on =
    { $last ->
        [true] Intro para terminar.
       *[false] Intro para el siguiente problema.
    }
puzzles-done = Ese era el último problema.
puzzles-no-mistakes = No hay ningún error tuyo que corregir.
stats-working = Antes se analiza cada partida nueva, y eso lleva un momento.
stats-reviewing = Partidas nuevas analizadas: { $done } de { $games }.

## The full screen's keys

key-analyse = estudiar
key-retry = corregir los míos
key-walk = atrás, adelante
key-arrange = colocar
key-describe = escribir
key-details = detalles
key-rollout = simular
key-play-on = jugar
key-faces = dados
key-piece = ficha
key-slide = mover
key-slide-far = mover diez
key-turn = turno
key-go-on = seguir
key-solution = solución

## The plain mode's words

plain-word-analyse = estudiar
plain-word-analyse-help = abrir esta posición en el tablero de análisis
plain-word-retry = corregir
plain-word-retry-help = intentar otra vez las jugadas que fallé
plain-word-rollout = simular
plain-word-rollout-help = simular muchas partidas con cada jugada, para afinar su probabilidad
plain-word-code = código, enlace
plain-word-code-help = el código de la posición, para compartirla
plain-word-play = jugar
plain-word-play-help = seguir desde aquí contra un bot
plain-word-clear = vaciar
plain-word-clear-help = quitar todas las fichas del camino
plain-word-solution = solución
plain-word-solution-help = rendirse y oír la mejor jugada, y por qué
