## Keys. Their labels are short, to share one row.

screen-key-name =
    { $key ->
        [space] Espacio
        [escape] Esc
        [backspace] Retroceso
        [back-tab] Mayús-Tab
        [page-up] RePág
        [page-down] AvPág
        [home] Inicio
        [end] Fin
       *[enter] Intro
    }
screen-key-help = ayuda
screen-key-quit = salir
screen-key-back = volver
screen-key-menu = menú
screen-key-cancel = cancelar
screen-key-done = aceptar
screen-key-erase = borrar
screen-key-clear = borrar todo
screen-key-cursor = cursor
screen-key-ends = principio, final
screen-key-scroll = desplazar
screen-key-page = página
screen-key-choose = elegir
screen-key-open = aceptar
screen-key-change = cambiar
screen-key-apply = aplicar
screen-key-type = escribir
screen-key-field = otro campo
screen-key-start = empezar
screen-key-roll = tirar
screen-key-move = mover
screen-key-number = por número
screen-key-more-dice = más dados
screen-key-faces = escribir los dados
screen-key-hurry = acelerar
screen-key-hint = pista
screen-key-rules = reglas
screen-key-standings = clasificación
screen-key-log = historial
screen-key-settings = ajustes
screen-key-take-back = deshacer
screen-key-resign = rendirme
screen-key-review = análisis
screen-key-replay = repetición
screen-key-resume = continuar
screen-key-run = ejecutar
screen-key-again = otra partida
screen-key-rematch = revancha
screen-key-chat = charla
screen-key-send = enviar
screen-key-room = mesa
screen-key-step = paso
screen-key-leap = veinte pasos
screen-key-play = reproducir
screen-key-stop = parar
screen-key-show = ver en el tablero
screen-key-next = seguir
screen-key-scene = otra parte
screen-key-first-game = jugar una partida

## Every screen

screen-too-small = Agranda la ventana: basta con { $columns }×{ $rows }.
screen-working = Un momento…
screen-job-failed = No se pudo hacer por un fallo de Cubilete.
screen-confirm = Pulsa otra vez para confirmar.
screen-quote = «{ $text }»
screen-help = Teclas
screen-help-mouse-title = El ratón
screen-help-mouse = Haz clic en los dados o en el tablero para tirar. Para mover, haz clic en un destino numerado, en una jugada de la lista o en la ficha elegida. Un clic en otra ficha la elige, o dice por qué no puede moverse. Las teclas de la última fila también admiten clics. Mantén Mayús para seleccionar texto.
screen-help-board-title = El tablero
screen-help-board = Las fichas de cada color llevan su marca. [1] es donde acaba la jugada 1. En el parchís, ◊ es un seguro, una flecha es una salida, que también es seguro, de c1 a c7 es un pasillo, y de d4 a d1, la instrucción. En el tablero romano las flechas indican el camino, y ×3 es una pila de tres.

## The main menu. A message that ends in -help explains the one before it.

screen-motto = Parchís y Duodecim scripta
screen-play = Jugar al { $game }
screen-play-help = { $rules }: { $players }.
screen-continue = Continuar la última partida
screen-set-up = Preparar una partida
screen-set-up-help = Elige el juego, las reglas de tu casa y quién se sienta dónde.
screen-saved = Partidas guardadas
screen-saved-help = Continúa, repite o analiza una partida. Todas se guardan según se juegan.
screen-online = Jugar en línea
screen-online-help = Crea una mesa en un servidor de Cubilete, siéntate a una o mírala.
screen-learn = Aprender el { $game }
screen-learn-help = Una lección guiada de cinco minutos.
screen-settings = Ajustes
screen-settings-help = Idioma, ritmo, colores y entrenador.
screen-about = Historia de los juegos
screen-about-help = De dónde vienen.

## Settings

screen-language = Idioma
screen-language-help = English, Español, Français, Asturianu.
screen-language-auto = el del sistema ({ $language })
screen-name = Mi nombre
screen-name-help = Cómo te llamas en una mesa nueva.
screen-no-name = ninguno
screen-group-play = Juego
screen-group-coach = El entrenador
screen-group-look = La pantalla
screen-pace = Ritmo
screen-pace-help = A qué velocidad se mueven las fichas y juegan los bots.
screen-auto-roll = Tirar automáticamente
screen-auto-roll-help = Tus dados se tiran en cuanto te toca.
screen-auto-move = Hacer la única jugada
screen-auto-move-help = Cuando no hay elección, la jugada se hace sola.
screen-warning = Avisar antes de un error grave
screen-warning-help = El entrenador te para una vez antes de una jugada que pierde mucho.
screen-hint-level = Quién da las pistas
screen-hint-level-help = El bot cuyo criterio da una pista.
screen-theme = Colores
screen-theme-help = En automático se sigue al terminal y a NO_COLOR. Las fichas llevan siempre su marca.
screen-theme-value =
    { $value ->
        [dark] para fondo oscuro
        [light] para fondo claro
        [basic] 16 colores
        [mono] ninguno
       *[auto] automático
    }
screen-ascii = Solo ASCII
screen-ascii-help = Para un terminal o una fuente sin bloques, flechas ni acentos.

## Saved games

screen-unfinished = Sin terminar
screen-finished = Terminadas
screen-unreadable = No se pueden leer
screen-no-games = Aún no se ha jugado ninguna partida.
screen-run-programs = Pulsa x solo si te fías de quien hizo este archivo.

## Setting up

screen-start = Empezar la partida
screen-start-help = Más abajo puedes cambiar los jugadores y cada regla de la casa.
screen-game = Juego
screen-game-help = El juego de carreras español, o el juego romano de las doce líneas.
screen-rules = Reglas
screen-board-motto = Lema
screen-own-motto = Mi propio lema
screen-own-motto-help = Seis palabras de seis letras, una letra por casilla.
screen-36-letters = 36 letras…
screen-group-players = Jugadores
screen-count = Número de jugadores
screen-count-help = El tablero de parchís tiene un sitio por brazo; su tamaño y las parejas están en las reglas, más abajo.
screen-player = Jugador { $number }
screen-role-help = Una persona o un bot: del que juega al azar al maestro, cada uno es más fuerte que el anterior.
screen-colour-help = Un color que pedir; los demás se dan por costumbre o por sorteo.
screen-seat-name-help = A quien no tiene nombre se le llama por su color.
screen-any-colour = cualquier color
screen-type-name = nombre…
screen-partner = Pareja: { $colour }.
screen-lot = Colores por sorteo
screen-lot-help = Quien no ha pedido color lo recibe por sorteo.
screen-real-dice = Dados de verdad
screen-real-dice-help = Tira con tu cubilete, también por los bots, y escribe lo que salga.
screen-practice = Práctica
screen-practice-help = Las jugadas se pueden deshacer, y la partida queda marcada como de práctica.
screen-group-house = Estas reglas
screen-save-rules = Guardarlas como
screen-save-rules-help = Las reglas guardadas se ofrecen junto a las predefinidas.
screen-replace-rules = Ya hay unas reglas llamadas { $name }. Pulsa Intro otra vez para sustituirlas.
screen-rules-saved = Guardadas en { $file }
screen-sheet = Leer la hoja de reglas
screen-sheet-help = Cómo se juega en esta mesa, en palabras.

## In a game

screen-moves = Jugadas
screen-log = Historial
screen-result = Resultado
screen-standings = Clasificación
screen-account = La cuenta de tantos
screen-pieces = Las fichas
screen-place = { $place }.º
screen-in-a-row = { $count } seguidos
screen-handed-over = cedidos
screen-reserve = reserva { $count }
screen-borne-off = fuera { $count }
screen-throw =
    Tira { $count ->
        [one] un dado
       *[other] { $count } dados
    }, escribe lo que salga y pulsa Intro.
screen-no-face = Un dado marca de 1 a 6.
screen-taken-back = Jugada deshecha.
screen-roll-taken-back = Tirada deshecha.
screen-play-anyway = Con Intro haces la tuya de todos modos.
screen-step = Tras el paso { $step } de { $steps }
screen-try-this = Esa vale, pero prueba esta: { $choice }.

## The review

screen-review = Análisis · { $game }
screen-tab-chances = Opciones
screen-tab-mistakes = Peores jugadas
screen-tab-dice = Dados
screen-tab-words = En palabras
screen-graph = opciones de ganar, paso a paso
screen-luck = Suerte, en puntos de probabilidad
screen-given-away = Perdido por errores
screen-expected = esperado
screen-no-mistakes = El entrenador no encontró ningún error en esta partida.

## Finding a table on a server

screen-join = Sentarse
screen-join-help = Escribe o pega el enlace de una mesa, tu enlace privado o un código corto.
screen-watch = Mirar
screen-watch-help = Sigue una mesa sin sentarte.
screen-link-or-code = enlace o código…
screen-create = Crear una mesa
screen-create-help = El sitio de la primera persona es el tuyo; los de las demás quedan libres para tus invitados.
screen-list = Ver las mesas abiertas
screen-list-help = Las mesas públicas del servidor con algún sitio libre.
screen-server = Servidor
screen-server-help = La dirección que mostró cubilete-server al arrancar.
screen-type-server = dirección…
screen-no-server = Escribe antes la dirección del servidor, en la fila «Servidor».
screen-open-tables = Mesas abiertas
screen-no-open-tables = Ahora no hay ninguna mesa pública con sitio libre.
screen-my-seats = Mis mesas
screen-public = En la lista de abiertas
screen-public-help = Cualquiera en el servidor puede encontrar la mesa y ocupar un sitio libre.
screen-chat = Charla
screen-chat-help = Si los jugadores pueden escribirse.
screen-hints = Pistas
screen-hints-help = Si los jugadores pueden preguntar al entrenador durante la partida.
screen-clock = Reloj
screen-clock-help = El tiempo para cada tirada o jugada. Si se acaba, juega un bot hasta que el jugador vuelva.

## At a table on a server

screen-waiting-room = Sala de espera
screen-room = La mesa
screen-share = Enlace: { $link }
screen-spectators =
    { $count ->
        [one] Mira una persona
       *[other] Miran { $count } personas
    }.
screen-free-seat = libre
screen-seat-mark =
    { $mark ->
        [you] tú
        [host] lleva la mesa
        [stood-in] con un bot en su lugar
        [ready] quiere la revancha
       *[away] sin conexión
    }
screen-occupant-help = Deja el sitio libre para una persona, o dáselo a un bot. Intro aplica lo elegido.
screen-sit = sentarme
screen-sit-help = Cámbiate a este sitio.
screen-remove = quitar
screen-remove-help = Se juega sin este sitio.
screen-swap = mover
screen-swap-help = Cambia este sitio por el siguiente. Por parejas, los compañeros se sientan enfrente.
screen-stand-in = bot
screen-stand-in-help = Un bot juega por esta persona hasta que vuelva.
screen-hand-over = ceder
screen-hand-over-help = Esta persona pasa a llevar la mesa en tu lugar.
screen-reissue = enlace
screen-reissue-help = Esta persona recibe un nuevo enlace privado, y el anterior deja de valer.
screen-start-now = Empezar ya
screen-start-now-help = Los bots ocupan los sitios que queden libres.
screen-rematch = Pedir la revancha
screen-rematch-help = Empieza cuando la han pedido todos.
screen-come-back = Recuperar mi sitio
screen-come-back-help = Un bot está jugando por ti.
screen-pause = Pausar la partida
screen-pause-help = También se paran los bots y el reloj.
screen-go-on = Reanudar la partida
screen-go-on-help = La partida está en pausa.
screen-new-code = Cambiar el código corto
screen-new-code-help = El anterior deja de valer.
screen-reveal = Mostrar u ocultar mi enlace privado
screen-reveal-help = Lleva a tu sitio desde otro dispositivo. Quien lo tenga puede jugar por ti.
screen-abandon = Abandonar la partida
screen-abandon-help = La partida acaba sin terminar, para todos.
screen-leave = Dejar mi sitio
screen-leave-help = Es para siempre; si solo sales, conservas tu sitio.
screen-say = Decir:
screen-paused = En pausa.
screen-time-left = Tiempo: { $time }
screen-watching = Estás mirando.
screen-stood-in = Un bot juega por ti. Con Intro recuperas tu sitio.
screen-away = Sin conexión: { $names }
screen-ready = Por la revancha: { $names }
