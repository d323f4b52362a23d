## Every page

web-headline = El parchís, como se juega en tu casa
web-tagline = Con vuestras reglas y dados limpios, sin cuentas ni anuncios.
web-noscript = Cubilete necesita JavaScript para dibujar los tableros.
web-home = Portada
web-close = Cerrar
web-try-again = Reintentar
web-cannot-open = No se puede abrir esta página
web-no-page = No hay ninguna página en esta dirección.
web-unreachable = No se llega al servidor. Revisa la conexión y vuelve a intentarlo.
web-copy = Copiar
web-copied = Copiado
web-copy-by-hand = Selecciónalo y cópialo
web-share = Compartir
web-board-picture = El tablero de { $game }

## The front page, and the About

web-game-line =
    { $game ->
        [duodecim] El juego romano de las doce líneas, para dos.
       *[parchis] Correr, comer y contar veinte, de dos a ocho.
    }
web-play-bots = Jugar contra bots
web-how-strong = ¿De qué nivel?
web-play-friends = Jugar con amigos
web-learn = Aprender a jugar
web-open-tables = Mesas abiertas
web-free-seats =
    { $count ->
        [one] un sitio libre
       *[other] { $count } sitios libres
    }
web-have-code = ¿Te han dado un código?
web-code-label = Código de la mesa
web-go = Entrar
web-clubs-title = Ligas y torneos
web-clubs-line = Una liga para la familia, o un torneo para el pueblo.
web-clubs = Mis clubes
web-about = Acerca de los juegos
web-about-text =
    Cubilete es software libre, y cualquiera puede montar un servidor. No tiene cuentas ni anuncios, y sus tantos nunca son dinero.
    Antes de cada partida el servidor se compromete con una semilla secreta, y los navegadores de los jugadores añaden su propio azar. Al final se muestra la semilla, y tu navegador comprueba con ella cada tirada.
    Las traducciones las escribió un modelo; se agradecen las correcciones.
web-print = Imprimir tablero y reglas
web-print-now = Imprimir
web-change-rules = Cambiar las reglas

## Settings

web-settings = Ajustes
web-done-button = Listo
web-looks = Vista
web-language = Idioma
web-automatic = Como el dispositivo
web-theme = Colores
web-theme-name =
    { $theme ->
        [dark] Oscuros
       *[light] Claros
    }
web-large = Letra grande
web-large-help = Con un botón grande para cada jugada.
web-playing = Juego
web-pace = Ritmo
web-auto-roll = Tirar por mí
web-auto-move = Mover por mí si solo hay una jugada
web-warn = Avisarme antes de una mala jugada
web-warn-help = En las mesas que permiten pistas.
web-hearing = Sonido y avisos
web-sound = Sonido de dados y fichas
web-chime = Sonar cuando me toque
web-vibrate = Vibrar cuando me toque
web-detail = El lector de pantalla cuenta
web-detail-name =
    { $detail ->
        [brief] Lo principal
        [mine] Lo que me afecta
       *[full] Todo
    }

## Setting up a table

web-new-table = Una mesa de { $game }
web-who-plays = ¿Quién juega?
web-your-name = Tu nombre
web-how-many = ¿Cuántos jugadores?
web-seats = ¿Quién se sienta dónde?
web-rules-are = Reglas: { $summary }
web-which-rules = ¿Cómo jugáis?
web-kept-rules = Las reglas de tu casa.
web-every-option = Cambiar cualquier regla
web-read-rules = Leer estas reglas
web-keep-share = Guardar o compartir estas reglas
web-rules-name = Un nombre para ellas
web-keep = Guardar
web-rules-kept = Reglas guardadas como «{ $name }».
web-replace-rules = ¿Sustituir las reglas «{ $name }»?
web-cannot-keep = Este navegador no puede guardar nada. Guarda el enlace a estas reglas.
web-forget-rules = Borrar «{ $name }»
web-forget-rules-sure = ¿Borrar las reglas «{ $name }»?
web-rules-link = Enlace a estas reglas
web-motto = ¿Qué lema se graba?
web-own-motto = O 36 letras tuyas
web-table-options = Reloj, pistas y chat
web-clock = Tiempo para jugar
web-clock-help = Si se acaba, un bot juega hasta que vuelvas.
web-seconds =
    { $count ->
        [0] Sin reloj
        [one] { $count } segundo
       *[other] { $count } segundos
    }
web-bot-pace = Ritmo de los bots
web-allow-hints = Permitir pistas
web-allow-chat = Permitir el chat
web-public = Abierta a cualquiera
web-public-help = Sale en la portada mientras quede sitio.
web-create = Abrir la mesa

## The waiting room

web-waiting-room = Sala de espera
web-join-title = Únete a esta partida de { $game }
web-sit-down = Sentarse
web-sit-here = Sentarme aquí
web-add-player = Añadir a alguien en este dispositivo
web-their-name = Su nombre
web-invite = Invita a los demás
web-link = Enlace de la mesa
web-qr = El enlace de la mesa en código QR
web-code-help = O que abran { $site } y escriban este código:
web-code-expired = El código ha caducado; el enlace sigue valiendo.
web-new-code = Crear otro código
web-start = Empezar la partida
web-start-with-bots = Empezar con bots en los sitios libres
web-start-without = Empezar sin los sitios libres
web-arrange = Organizar los sitios
web-swap = { $name } cambia de sitio con
web-nobody = nadie
web-wait-host = El anfitrión empezará la partida.
web-wait-players = La partida empieza cuando se ocupen todos los sitios.

## The players

web-players = Jugadores
web-free-seat = sitio libre
web-this-device = tú
web-not-connected = sin conexión
web-host = lleva la mesa
web-bot-stands-in = juega un bot en su lugar
web-partner = pareja: { $name }
web-place = Puesto { $place }
web-done =
    { $game ->
        [duodecim] { $count } fuera
       *[parchis] { $count } en la meta
    }
web-progress = Lo que ha avanzado { $name }
web-spectators =
    { $count ->
        [one] Hay una persona mirando.
       *[other] Hay { $count } personas mirando.
    }

## A turn

web-turn = Este turno
web-your-turn = Te toca
web-roll = Tirar
web-roll-for = { $name }: tirar
web-all-moves = Otra ficha
web-which-move =
    { $count ->
        [one] ¿Esta jugada? Púlsala para mover.
       *[other] ¿Cuál de estas jugadas?
    }
web-hint = Pista
web-hinted = La que elige el entrenador
web-warned = El entrenador la desaconseja
web-choose-again = Elígela otra vez para jugarla de todos modos.
web-why-stuck = ¿Por qué no otra ficha?
web-watching = Estás mirando.
web-back = { $name }: ya he vuelto
web-pause = Pausar la partida
web-paused = La partida está en pausa.
web-resume = Seguir la partida
web-time-left = Tiempo restante: { $time }
web-hurry =
    { $seconds ->
        [one] Queda un segundo.
       *[other] Quedan { $seconds } segundos.
    }
web-offline = Sin conexión. Tu sitio sigue guardado; reintentando…
web-online = Ya hay conexión.
web-seat-lost = Este dispositivo ya no tiene su sitio aquí. Siéntate en uno libre, o pide un enlace nuevo a quien lleva la mesa.

## Beside the board

web-history = Historial
web-earlier = Ver lo anterior
web-since-last-move = Desde tu última jugada
web-chat = Chat
web-chat-message = Mensaje
web-send = Enviar
web-chat-needs-seat = Aquí solo escriben los jugadores.
web-unread = { $count } sin leer
web-ask = Preguntar o escribir una jugada
web-ask-label = Pregunta o jugada
web-ask-button = Preguntar
web-ask-help = Escribe ? para ver las preguntas. Una línea vacía tira, y un número elige una jugada.
web-not-now = Ahora mismo no puedes jugar.
web-rules = Reglas de esta mesa
web-use-rules = Otra mesa con estas reglas
web-account = Tantos
web-no-payments = Nadie ha pagado nada todavía.
web-payments = Los pagos de esta partida
web-totals = En las partidas terminadas de esta mesa
web-total = { $name }: { $chips }
web-table = Mesa y sitios
web-seat-of = Tu sitio: { $name }
web-rename = Cambiar
web-return-link = Enlace privado a este sitio
web-return-link-help = Ábrelo en otro dispositivo para jugar desde allí. Quien lo tenga puede jugar por ti.
web-leave = Dejar este sitio
web-leave-sure = ¿Dejar este sitio para siempre? Para volver más tarde, basta con cerrar la página.
web-manage = Gestionar el sitio de { $name }
web-stand-in = Que juegue un bot mientras tanto
web-hand-over = Cederle la mesa
web-hand-over-sure = ¿Dejar que { $name } lleve la mesa en tu lugar?
web-reissue = Crear otro enlace privado
web-reissue-sure = El sitio solo funcionará con el enlace nuevo. ¿Seguir?
web-free = Dejar libre el sitio
web-free-sure = ¿Quitarle el sitio a { $name }?
web-abandon = Abandonar la partida
web-abandon-sure = ¿Terminar la partida para todos, sin ganador?

## The end of a game. $seen is how much this browser saw of the dice: its own entropy, the commitment before the seed, or nothing.

web-rematch = Revancha
web-rematch-waits = Esperando a: { $names }
web-download = Descargar la partida
web-dice-checking = Comprobando los dados…
web-dice-unchecked = Aún no se han podido comprobar los dados; se vuelve a intentar.
web-dice-fair =
    Este navegador ha comprobado { $rolls ->
        [one] la única tirada, y sale
       *[other] las { $rolls } tiradas, y todas salen
    } de { $seen ->
        [own] la semilla comprometida por el servidor y del azar que añadiste.
        [before] la semilla comprometida por el servidor.
       *[after] la semilla del servidor, aunque no vio antes el compromiso.
    }
web-dice-wrong =
    Los dados no cuadran: { $kind ->
        [hidden] la partida no trae la semilla.
        [commitment] la semilla no es la que el servidor comprometió.
        [entropy] se cambió el azar que añadieron los jugadores.
        [changed] la tirada { $roll } guardada no es la que viste.
       *[roll] la tirada { $roll } no sale de la semilla.
    }

## The replay, the review and the lessons

web-review = Repetición y análisis
web-replay = Repetición
web-step = Paso { $step } de { $steps }
web-go-back = Atrás
web-next = Siguiente
web-run = Reproducir
web-stop = Parar
web-reviewing = El entrenador está repasando la partida…
web-reviewed = El análisis está listo.
web-chances = Opciones de ganar
web-graph-picture = Gráfica de las opciones de ganar de cada bando, contada también en palabras más abajo
web-graph-text = La gráfica en palabras
web-percent = { $percent } %
web-mistakes = Jugadas para aprender
web-no-mistakes = El entrenador no ha visto ningún error de peso.
web-luck = Suerte y habilidad
web-back-to-table = Volver a la mesa
web-lesson = Aprender a jugar: { $game }
web-scene = { $number } de { $count }
web-try-other = Esa jugada vale, pero la lección necesita otra.
web-play-now = Jugar una partida
