## Commands: the words that ask each question, the shortest first. No word may serve two questions.

ask-help-line = { $words }: { $help }.
ask-pieces = f, fichas, mis fichas
ask-pieces-help = dónde están mis fichas; f seguida de un nombre o un color, las de ese jugador
ask-all = b, tablero
ask-all-help = las fichas de todos
ask-square = c, casilla
ask-square-help = seguido de una casilla, qué hay en ella
ask-threats = a, amenazas
ask-threats-help = quién puede comerme
ask-around = ce, cerca
ask-around-help = quién va detrás y delante de cada ficha mía, y a cuánto; seguido de una casilla, de esa casilla
ask-standings = cl, clasificación
ask-standings-help = quién va delante
ask-status = d, dados, turno
ask-status-help = a quién le toca y con qué dados
ask-moves = j, jugadas
ask-moves-help = las jugadas posibles
ask-why = pq, por qué, porqué
ask-why-help = por qué no puede moverse una ficha
ask-hint = pista, consejo
ask-hint-help = el consejo del entrenador
ask-rules = reglas
ask-rules-help = cómo se juega en esta mesa
ask-account = tantos, cuenta
ask-account-help = los tantos pagados hasta ahora
ask-tour = visita
ask-tour-help = cómo es el tablero
ask-again = u, último, repite, repetir
ask-again-help = lo último que se dijo
ask-help = ?, ayuda
ask-help-help = esta lista

## Answers

numbered = { $number }: { $text }
pieces-of = { $who } tiene { $stacks }.
pieces-of-you = Tienes { $stacks }.
stack =
    { $count ->
        [one] una
       *[other] { $count }
    } { $on }{ $note ->
        [barrier] { " " }(barrera)
        [safe] { " " }(seguro)
       *[none] { "" }
    }
no-such-player = Aquí nadie se llama «{ $given }»; pregunta por { $players }.
no-such-square = El tablero no tiene la casilla «{ $given }»; indica su número.
occupants =
    { $count ->
        [one] una ficha
       *[other] { $count } fichas
    } de { $who }
square-holds =
    { $place }: { $count ->
        [0] no hay nadie
       *[other] { $occupants }
    }.
square-safe = Es un seguro.
square-start = Es la salida de { $colour }.
square-gate = Es la puerta de { $colour }.
threat = { $who } puede comer la ficha que está { $on }: un { $percent } % de riesgo.
no-threats = Ningún rival puede comerte con una sola tirada.
around =
    { $on }: { $count ->
        [0] nadie por detrás ni por delante
       *[other] { $others }
    }.
around-behind =
    { $who } { $steps ->
        [0] en la misma casilla
       *[other] a { $steps } por detrás
    }
around-ahead = { $who } a { $steps } por delante
none-around = No tienes ninguna ficha en una casilla numerada.
standing = { $who }: { $progress } % del camino, { $done } al final, { $waiting } por entrar
standing-place = puesto { $place }
status-repeats =
    { $dice ->
        [1] Seises
       *[other] Dobles
    } seguidos: { $count }.
no-move-due = Ahora no toca mover.
none-stuck = Todas las fichas pueden moverse.
no-payments = No se ha pagado ningún tanto.

## The tour of the board: a sentence a line

parchis-tour =
    El tablero tiene { $arms } brazos alrededor de la meta, uno por color.
    Lo rodea un circuito de { $ring } casillas numeradas; las fichas van hacia los números más altos, y tras el { $ring } viene el 1.
    Una ficha va de casa a su salida, da la vuelta hasta su puerta y sube por su pasillo de 7 casillas hasta la meta: { $steps } pasos.
    Los seguros son { $safe }.
parchis-tour-arm = { $colour } sale en el { $start } y tiene la puerta en el { $gate }.
duodecim-tour =
    El tablero tiene tres filas de doce casillas, y los dos jugadores siguen el mismo camino, del 1 al 36.
    Del 1 al 12 se va de izquierda a derecha por la fila central, del 13 al 24 se vuelve por la de arriba y del 25 al 36 se sigue por la de abajo.
    Las fichas entran de la reserva del 1 al 6 y salen del tablero desde el 31 al 36.
    Cada casilla lleva una letra del lema: { $motto }.
duodecim-tour-sense = Significa: { $sense }.
tour-player = { $who } ({ $role }) mueve { $piece }, marcada con { $mark }.
tour-partners = { $one } y { $other } son pareja.

## Typed moves

error-which-order = «{ $given }» se puede jugar de más de una forma; escribe { $ways }.
order = { $typed } ({ $text })
# Words, without accents: those that mean nothing in a move, that roll, and that name the corridor and the drill.
typed-fillers = de del desde a al hasta la el en casilla
typed-roll = tirar tira tiro
typed-corridor = pasillo
typed-drill = instruccion
