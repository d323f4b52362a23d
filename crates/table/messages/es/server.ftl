## What happens at a table

server-the-host = El anfitrión
server-started = Empieza la partida.
server-taken-back = Se deshace la última jugada.
server-abandoned = Se abandona la partida.
server-joined = { $name } se sienta: { $colour }.
server-renamed = { $was } ahora se llama { $name }.
server-left = { $name } deja la mesa.
server-seat-removed = { $colour } no jugará.
server-seat-free = { $colour }: el sitio está libre.
server-seat-bot = { $colour }: { $role }.
server-swapped = { $a } y { $b } se cambian de sitio.
server-host = Ahora { $name } lleva la mesa.
server-reissued = { $name } tiene un nuevo enlace privado.
server-settings =
    Cambian los ajustes: { $chat ->
        [true] con
       *[false] sin
    } chat, { $hints ->
        [true] con
       *[false] sin
    } pistas, { $seconds ->
        [0] sin reloj
        [one] un segundo para jugar
       *[other] { $seconds } segundos para jugar
    }.
server-chat = { $name }: { $text }
server-paused = { $name } pone la partida en pausa.
server-held = Solo quedan bots: la partida queda en pausa hasta que alguien vuelva.
server-resumed = { $name } reanuda la partida.
server-timed-out = Se acabó el tiempo: un bot juega por { $name }.
server-away = Un bot juega por { $name }.
server-back = { $name } ha vuelto.
server-ready = { $name } quiere la revancha.
server-resigns = { $name } se rinde.

## Why a request is refused

server-malformed = No se puede leer la petición: { $cause }.
server-no-token = Hace falta la clave de un sitio o del anfitrión.
server-wrong-token = Esa clave no tiene sitio en esta mesa; pide un nuevo enlace privado al anfitrión.
server-not-host = Solo el anfitrión puede hacerlo.
server-no-seat = Siéntate primero.
server-chat-off = El anfitrión ha desactivado el chat.
server-hints-off = En esta mesa se juega sin pistas.
server-wrong-origin = Las páginas de ese sitio no pueden conectarse a este servidor.
server-no-table = Esa mesa no existe; revisa el enlace.
server-no-code = Ninguna mesa tiene ese código; puede haber caducado.
server-no-game = En esta mesa no hay tal partida.
server-no-route = No hay nada en esta dirección.
server-wrong-method = Esta dirección no admite ese método.
server-too-slow = La petición tardó demasiado en llegar.
server-too-large = Eso ocupa más de { $most } bytes.
server-not-json = El cuerpo debe ser application/json.
server-stale = La partida ha avanzado desde entonces.
server-went-back = El servidor ha perdido lo último que guardó, y la mesa ha vuelto a un momento anterior. Se sigue jugando desde aquí.
server-ahead = El registro de la mesa solo llega hasta { $seq }.
server-not-started = La partida no ha empezado.
server-already-started = Eso no se puede hacer durante una partida.
server-is-paused = La partida está en pausa.
server-not-over = La partida aún no ha terminado.
server-finished = Ya has terminado esta partida.
server-resigned = Te has rendido en esta partida.
server-table-full = Todos los sitios están ocupados; puedes mirar.
server-seat-taken = { $colour } no es un sitio libre.
server-seat-empty = Ninguna persona juega con { $colour }.
server-entropy-closed = Los dados de esa partida ya no admiten más entropía.
server-log-full = El registro de esta mesa está lleno; terminad la partida y cread otra mesa.
server-key-reused = Esa Idempotency-Key se usó para otra petición.
server-length =
    { $what ->
        [name] Un nombre
        [chat] Un mensaje
        [entropy] La entropía
        [question] Una pregunta
       *[key] Una Idempotency-Key
    } lleva de { $least } a { $most } caracteres.
server-at-most = { $field } puede ser como mucho { $most }.
server-no-programs = Un servidor no ejecuta otros programas; elige human o el nivel de un bot.
server-fill-with-bots = Los sitios libres solo se llenan con bots; elige un nivel.
server-not-understood = Eso no es una pregunta ni una jugada; escribe «ayuda».
server-too-long-to-review = Este servidor analiza partidas de hasta { $most } tiradas y jugadas; descarga la partida y usa cubilete review.
server-rate-limited =
    Demasiadas peticiones; vuelve a intentarlo en { $seconds ->
        [one] un segundo
       *[other] { $seconds } segundos
    }.
server-too-many-sockets = Esta dirección tiene demasiadas conexiones abiertas; cierra alguna pestaña.
server-store-down = El servidor no puede usar ahora su base de datos. No se ha perdido nada; vuelve a intentarlo en un momento.
server-busy = El servidor está ocupado; vuelve a intentarlo en un momento.
server-no-room = Este servidor ya tiene todas las mesas que admite.
server-too-many-bot-tables = Hay demasiadas partidas solo de bots; inténtalo más tarde.
server-unreadable = No se puede leer esta mesa; quien lleva el servidor puede ver la causa en su registro.

## What a game and its review say of namesakes, stand-ins, resignations and captures

name-with-colour = { $name } ({ $colour })
stand-in-for = { $who } (bot)
resigned =
    { $who } { $count ->
        [one] se ha rendido
       *[other] se han rendido
    }.
error-cannot-resign = Solo pueden rendirse bandos enteros que sigan jugando, y tiene que quedar alguno.
captures-by = { $who } comió { $victims }.
captures-of =
    a { $whom } { $count ->
        [one] una vez
       *[other] { $count } veces
    }
review-stand-in =
    { $count ->
        [one] Un bot eligió una jugada por { $who }, que no se cuenta.
       *[other] Un bot eligió { $count } jugadas por { $who }, que no se cuentan.
    }
