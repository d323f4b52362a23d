## Commands: the words for each, the shortest first. No word may also ask a question.

plain-word-quit = q, salir
plain-word-quit-help = salir; la partida se guarda, y el sitio también
plain-word-undo = z, deshacer
plain-word-undo-help = deshacer la última jugada o tirada escrita, en una partida de práctica
plain-word-history = historial
plain-word-history-help = las últimas tiradas y jugadas; seguido de un número, esa cantidad
plain-word-detail = detalle
plain-word-detail-help = cuánto se cuenta: completo, breve o mío
plain-word-settings = ajustes
plain-word-settings-help = el idioma, las tiradas automáticas y más
plain-word-save = guardar
plain-word-save-help = dónde se guarda la partida, cosa que se hace tras cada acción
plain-word-review = análisis
plain-word-review-help = la suerte y los errores de cada jugador
plain-word-next = n, siguiente
plain-word-next-help = un paso adelante; seguido de un número, esa cantidad
plain-word-previous = z, atrás, anterior
plain-word-previous-help = un paso atrás; seguido de un número, esa cantidad
plain-word-first = principio
plain-word-first-help = ir al principio
plain-word-end = final
plain-word-end-help = ir al final
plain-word-rest = todo, resto
plain-word-rest-help = contar el resto de la partida
plain-word-say = di, decir
plain-word-say-help = seguido de un mensaje, decírselo a la mesa
plain-word-who = quién
plain-word-who-help = quién está en la mesa
plain-word-link = enlace, código
plain-word-link-help = el enlace y el código para compartir
plain-word-private = privado
plain-word-private-help = mi enlace privado, para jugar este sitio en otro aparato
plain-word-sit = sentarme
plain-word-sit-help = seguido de un color, pasar a ese sitio libre antes de la partida
plain-word-pause = pausa
plain-word-pause-help = parar la partida por ahora
plain-word-continue = seguir, continuar
plain-word-continue-help = seguir con la partida en pausa
plain-word-rematch = revancha
plain-word-rematch-help = al acabar, pedir otra partida
plain-word-start = empezar
plain-word-start-help = si llevo la mesa, empezar, con bots en los sitios libres
plain-word-host = mesa, anfitrión
plain-word-host-help = el menú de quien lleva la mesa: sitios, bots, charla, pistas y reloj
plain-word-leave = levantarme
plain-word-leave-help = dejar mi sitio para siempre

## Menus and questions

plain-welcome = Cubilete: Parchís y Duodecim scripta. En un menú, escribe un número o la primera palabra de una opción; 0 vuelve atrás y ? repite el menú.
plain-choose =
    { $count ->
        [one] Escribe 1
       *[other] Elige de 1 a { $count }
    }; { $default ->
        [true] Intro elige el 1.
       *[false] Intro vuelve atrás.
    }
plain-choose-again = { $title } { $choose }
plain-not-in-menu = «{ $given }» no señala una opción; ? repite el menú y 0 vuelve atrás.
plain-ambiguous = «{ $given }» puede ser { $items }. Escribe el número.
plain-candidate = { $number } ({ $text })
plain-not-in-range = «{ $given }» no es un número de { $least } a { $most }.
plain-valued = { $name }: { $value }
plain-confirm = { $question } Sí o no; Intro es no.
plain-yes-or-no = Escribe sí o no.
plain-none = ninguno

## The main menu, and saved games

plain-menu = Menú principal.
plain-menu-play = Jugar ya: { $game }, { $rules }, { $players } jugadores
plain-menu-setup = Preparar una partida
plain-menu-unfinished = Partidas sin terminar
plain-menu-finished = Partidas terminadas
plain-menu-online = En línea: crear una mesa, sentarse o mirar
plain-menu-learn = Aprender: una lección, el tablero, las reglas, la historia
plain-menu-settings = Ajustes
plain-menu-quit = Salir
plain-games =
    Partidas { $unfinished ->
        [true] sin terminar
       *[false] terminadas
    }, empezando por la última.
plain-no-games =
    No hay ninguna partida { $unfinished ->
        [true] sin terminar
       *[false] terminada
    }.
plain-older-games = Partidas anteriores
plain-game-menu = Esta partida.
plain-game-resume = Continuarla
plain-game-again = Jugar otra
plain-game-review = Análisis: suerte y errores
plain-game-replay = Repasarla paso a paso
plain-run-programs = ¿Te fías y quieres que se ejecute?

## Setting up

plain-setup = Preparar la partida.
plain-start = Empezar
plain-tour = Visita al tablero
plain-set-game = Juego
plain-set-rules = Reglas
plain-set-players = Jugadores
plain-set-lot = Colores por sorteo
plain-set-real-dice = Dados de verdad, que se tiran y se escriben
plain-set-practice = Práctica, con jugadas que se deshacen
plain-set-motto = Lema
plain-set-count = Número de jugadores
plain-set-role = Quién juega
plain-set-name = Nombre
plain-set-colour = Color
plain-which-game = ¿Qué juego?
plain-which-motto = ¿Qué lema?
plain-own-motto = Uno mío
plain-ask-motto = Escribe 36 letras, seis palabras de seis; Intro deja el lema como está.
plain-players = Jugadores.
plain-player = Jugador { $number }.
plain-how-many = ¿Cuántos jugadores: { $allowed }?
plain-which-role = ¿Quién juega en este sitio?
plain-which-colour = ¿Qué color?
plain-any-colour = cualquiera
plain-ask-name = Escribe un nombre, o un guion para no llevar ninguno; Intro no cambia nada.
plain-name-too-long = Un nombre lleva como mucho { $most } caracteres.

## House rules

plain-rules = Reglas.
plain-start-from = Variante o reglas de la casa guardadas
plain-sheet = Leer cómo se juega en esta mesa
plain-save-rules = Guardar estas reglas con un nombre
plain-which-rules = ¿De qué reglas partir?
plain-house-rules = { $name }, reglas de la casa
plain-ask-value = Escribe { $allowed }; Intro deja { $now }.
plain-which-value = Ahora: { $now }.
plain-ask-rules-name = Escribe un nombre para estas reglas; Intro vuelve atrás.
plain-replace-rules = Ya hay unas reglas llamadas { $name }. ¿Sustituirlas?
plain-rules-saved = Las reglas están guardadas en { $file }

## Settings

plain-settings = Ajustes.
plain-set-language = Idioma
plain-set-detail = Detalle
plain-set-my-name = Mi nombre
plain-set-coach = Quién da las pistas
plain-set-auto-roll = Tirar automáticamente
plain-set-auto-move = Hacer automáticamente la única jugada posible
plain-set-warning = Avisar antes de un error grave
plain-set-plain = Arrancar siempre en este modo línea a línea
plain-which-language = ¿Qué idioma?
plain-system-language = El del sistema
plain-which-coach = ¿Los consejos de quién?
plain-which-detail = ¿Cuánto hay que contar?
plain-detail =
    { $detail ->
        [brief] breve
        [mine] mío
       *[full] completo
    }
plain-detail-help =
    { $detail ->
        [brief] lo que me afecta, y las jugadas y capturas de los demás
        [mine] solo lo que me afecta
       *[full] cada tirada y cada jugada
    }

## In a game

plain-seated = { $colour }: { $role }.
plain-seated-named = { $colour }: { $name }, { $role }.
plain-how-to-play =
    { $typed ->
        [true] Tira el cubilete por cada jugador y escribe lo que sale
       *[false] Intro tira
    }; un número elige la jugada; ? da la lista de órdenes.
plain-help =
    { $typed ->
        [true] Para tirar, escribe lo que sale, como 5 o 3 4.
       *[false] Intro tira.
    }
    Para mover, escribe el número de la jugada, o sus casillas, como 12-17; Intro hace la jugada si es la única.
plain-throw =
    { $status } Escribe { $dice ->
        [one] el dado
       *[other] los { $dice } dados
    }.
plain-recap =
    La partida sigue, tras { $actions ->
        [one] una tirada
       *[other] { $actions } tiradas y jugadas
    }. Lo último:
plain-no-history = Aún no se ha jugado nada.
plain-taken-back = Jugada deshecha.
plain-roll-taken-back = Tirada deshecha.
plain-game-over = Se acabó la partida.
plain-unknown = «{ $given }» no es una orden ni una jugada posible ahora; ? da la lista de órdenes.
plain-roll-first = Toca tirar: pulsa Intro.
plain-wait = Espera. { $status }
plain-play-anyway = Intro la juega de todos modos; o elige otra jugada.
plain-review = Análisis de { $game }: { $players }.

## Replay

plain-replay =
    Repaso de { $actions } { $actions ->
        [one] paso
       *[other] pasos
    }. Intro avanza, un menos retrocede y un número va a ese paso; ? da la lista de órdenes.
plain-replay-at =
    { $action ->
        [0] El principio.
       *[other] Paso { $action } de { $actions }.
    }
plain-replay-end = Fin del registro. { $status }
plain-replay-unknown = «{ $given }» no es una orden ni un paso de 0 a { $actions }; ? da la lista de órdenes.

## Learning

plain-learn = Aprender { $game }.
plain-lesson = Lección, en cinco minutos
plain-standard-rules = Reglas del juego estándar
plain-about = Historia: de dónde viene
plain-lesson-help = Intro tira, un número elige la jugada, b dice dónde están las fichas y q sale de la lección.
plain-scene = Parte { $number } de { $scenes }: { $title }.
plain-lesson-wrong = En esta lección, escribe { $number }: { $text }.
plain-lesson-done = Aquí acaba la lección.

## Online

plain-online = En línea.
plain-online-join = Sentarse a una mesa, con su enlace o su código
plain-online-create = Crear una mesa
plain-online-kept = Volver a una de mis mesas
plain-online-open = Mesas abiertas
plain-online-watch = Mirar una mesa
plain-set-server = Servidor
plain-ask-server = Escribe la dirección del servidor; Intro vuelve atrás.
plain-ask-my-name = Escribe tu nombre, para los demás de la mesa; Intro usa tu nombre de usuario.
plain-ask-link = Escribe el enlace de la mesa o su código; Intro vuelve atrás.
plain-no-tables = Ahora no hay ninguna.
plain-which-table = ¿Qué mesa?
plain-create-help = El sitio de la primera persona es el tuyo; los de las demás quedan libres para tus invitados.
plain-table-options = La mesa.
plain-create = Crearla
plain-set-public = En la lista de mesas abiertas
plain-set-chat = Charla
plain-set-hints = Pistas
plain-my-seat = Juegas con { $colour }, como { $name }.
plain-watching = Estás mirando.
plain-waiting =
    Esperando a que empiece la partida. { $host ->
        [true] Escribe empezar para empezar ya, con bots en los sitios libres;
       *[false] Escribe di y un mensaje para charlar;
    } ? da la lista de órdenes.
plain-waiting-for = Esperando a { $name }.
plain-after-online =
    { $seated ->
        [true] Escribe revancha o análisis
       *[false] Escribe análisis
    }; Intro sale.
plain-time-left =
    { $seconds ->
        [one] Queda un segundo
       *[other] Quedan { $seconds } segundos
    }.
plain-away = Un bot juega por ti; Intro te devuelve el sitio.
plain-chat = { $name } dice: { $text }
plain-link = El enlace para compartir: { $link }
plain-return-link = Quien tenga este enlace puede jugar en tu sitio: { $link }
plain-kept-on-server = El servidor guarda cada acción.
plain-really-leave = ¿Dejar tu sitio para siempre?
plain-spectators =
    Hay { $count ->
        [one] una persona
       *[other] { $count } personas
    } mirando.
plain-seat-free = libre
plain-seat-me = tú
plain-seat-host = lleva la mesa
plain-seat-absent = sin conexión
plain-seat-stood-in = con un bot en su lugar
plain-seat-ready = quiere la revancha
plain-host = Menú de quien lleva la mesa.
plain-host-start = Empezar, con bots en los sitios libres
plain-host-seat = Dar un sitio a una persona, a un bot o a nadie
plain-host-swap = Intercambiar dos sitios; las parejas se sientan enfrente
plain-host-stand-in = Poner un bot a jugar por quien no está
plain-host-hand-over = Ceder la mesa
plain-host-reissue = Renovar el enlace privado de alguien
plain-host-chat =
    { $on ->
        [true] Quitar
       *[false] Permitir
    } la charla
plain-host-hints = Permitir o prohibir las pistas
plain-host-clock = Poner el reloj
plain-host-code = Cambiar el código corto
plain-host-abandon = Abandonar la partida
plain-allow-hints = ¿Permitir las pistas?
plain-really-abandon = ¿Dejar la partida sin terminar, para todos?
plain-which-seat = ¿Qué sitio?
plain-nobody = nadie
plain-awaiting-rematch = La revancha empieza cuando la hayan pedido todos; q sale.
