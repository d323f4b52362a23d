## At a club's table

server-time-up =
    Se acabó el tiempo. ¡{ $count ->
        [one] Gana { $names }, que va
       *[other] Ganan { $names }, que van
    } por delante!

## Names in results

league-side = { $names }
league-bot = Un bot
league-former-member = Alguien que ya no está

## Why a request is refused

server-not-organiser = Eso solo puede hacerlo quien organiza el club.
server-reserved = En esta mesa eso lo decide el club. Para sentarte o cambiar de nombre, abre tu enlace del club.
server-no-club = Ese club no existe; puede que lo hayan borrado.
server-no-tournament = El club no tiene ese torneo.
server-too-late = Se acabó el tiempo de la ronda. Pide a la organización que apunte el resultado de esta mesa.
server-result-missing =
    Falta el resultado de { $count ->
        [one] la mesa
       *[other] las mesas
    } { $tables }{ $more ->
        [0] .
       *[other] , y de { $more } más.
    }
server-club-full =
    { $what ->
        [members] Un club tiene como mucho { $most } socios.
        [entrants] Un torneo tiene como mucho { $most } participantes.
        [tournaments] Un club tiene como mucho { $most } torneos; borra uno antiguo.
        [seasons] Un club tiene como mucho { $most } temporadas.
       *[changes] Un club admite como mucho { $most } cambios; descarga sus resultados y funda otro.
    }
server-club-range =
    { $what ->
        [entrants] Un torneo tiene de { $least } a { $most } participantes.
        [sides] En una partida hay de { $least } a { $most } jugadores o parejas.
        [table] Con estas reglas, en una mesa caben de { $least } a { $most } participantes.
        [rounds] Un torneo tiene de { $least } a { $most } rondas.
        [time] El límite de tiempo es como mucho de { $most } segundos.
        [tie-breaks] Hay como mucho { $most } desempates.
        [points] El primer puesto da de { $least } a { $most } puntos.
        [chips] En una partida se ganan o pierden como mucho { $most } tantos.
        [season] Las temporadas del club van de la { $least } a la { $most }.
       *[game] El club no tiene una partida con ese número; lleva { $most }.
    }
server-club-private = Esto es para los socios del club. Abre tu enlace personal, o pide uno a quien lo organiza.
server-club-wrong-link = Ese enlace del club ya no vale. Pide uno nuevo a quien lo organiza.
server-club-unreadable = El servidor no puede leer este club. Avisa a quien lo mantiene.
server-too-many-clubs = En este servidor no caben más clubes.
server-no-member = El club no tiene ningún socio { $id }.
server-named-twice = { $name } no puede participar dos veces.
server-last-organiser = Alguien tiene que organizar el club. Dale antes ese papel a otra persona.
server-organiser-sits-nowhere = Este enlace sirve para organizar el club, pero no es de ningún socio. Juega con el enlace de un socio.
server-pairs-mixed = O juegan todos por parejas, o ninguno.
server-no-pairs = { $game } no se juega por parejas.
server-chips-each = Indica los tantos de todos, o de ninguno.
server-only-guests = Una partida solo cuenta si la jugó algún socio.
server-not-your-game = Puedes apuntar las partidas que has jugado tú. Las demás las apunta quien organiza.
server-correct-in-tournament = Esa partida es de un torneo; corrígela en la página del torneo.
server-round-robin-of-two = En una liguilla se enfrentan dos jugadores o dos parejas por mesa. Para mesas mayores, juega por rondas.
server-points-each = Indica los puntos de cada uno de los { $count } puestos, de más a menos.
server-no-such-table = El torneo no tiene ninguna mesa { $id }.
server-wrong-places = Indica una vez a cada participante de la mesa { $table }, empezando por quien ganó.
server-winner-has-gone-on = La ronda siguiente ya está sorteada, así que ya no se puede cambiar quién ganó esta mesa.
server-no-next-round = No queda ninguna ronda por sortear.
server-no-round = No se está jugando ninguna ronda.
server-not-entered = No participa en este torneo.
server-tournament-over = El torneo ha terminado.
server-entries-closed = El torneo va demasiado avanzado para admitir a nadie más.
server-table-has-result = Esa mesa ya tiene resultado.
server-no-table-of-yours = Ahora mismo no tienes partida pendiente en este torneo.
server-table-is-wooden = Esa mesa juega con tablero de verdad.
server-clock-not-started = La ronda empieza cuando la organización pone en marcha el reloj.

## In the terminal

standings-not-a-club = Indica el enlace de un club o de un torneo.
standings-needs-own-link = El enlace de un club solo lleva a un sitio si es el tuyo personal. Para mirar, indica el enlace de una mesa.
standings-head =
    { $club }, { $season }: { $games ->
        [one] una partida
       *[other] { $games } partidas
    }.
standings-line =
    { $rank }. { $name }: ganadas { $wins } de { $games }, nivel { $rating } ±{ $uncertainty }{ $chips ->
        [0] .
       *[other] , tantos { $chips }.
    }
standings-tournament-head = { $name }: { $status }.
standings-tournament-line =
    { $rank }. { $name }: puntos { $points }, victorias { $wins }{ $note ->
        [out] , fuera.
        [withdrawn] , se retiró.
       *[none] .
    }

## The browser: founding and joining

club-none-yet = Este dispositivo aún no está en ningún club. Abre el enlace que te hayan mandado, o funda un club.
club-found-title = Un club nuevo
club-found-help = Un club guarda vuestras reglas y resultados, y organiza torneos. Nadie necesita una cuenta.
club-name = Nombre del club
club-own-name-help = Déjalo vacío si vas a organizar sin jugar.
club-found = Fundar el club
club-invited = Te invitan al club
club-already-in = Este dispositivo ya está en el club, como { $name }. Rellena esto solo para otra persona.
club-not-twice = Si ya eres del club, abre tu enlace personal, o pide otro a quien lo organiza.
club-join = Entrar en el club
club-qr = El enlace en código QR

## The browser: playing

club-play = A jugar
club-open-table = Abrir una mesa
club-here = Ahora aquí: { $names }.
club-many-here = Ahora hay { $count } socios aquí.
club-nobody-here = Ahora no hay ningún socio aquí.
club-table-status =
    { $status ->
        [waiting] Esperando jugadores
        [paused] En pausa
        [over] Partida terminada
       *[playing] En juego
    }
club-your-game = Tienes partida en { $name }
club-sit-as = Sentarme como { $name }
club-seat-member = Sentar a un socio en este dispositivo
club-guests-help = Esta mesa es de un club. Si eres del club, abre antes tu enlace personal, para que la partida te cuente.
club-seats-reserved = Los sitios están reservados para quienes salieron en el sorteo. Si es tu mesa, abre tu enlace personal.
club-back-to = Volver a { $name }

## The browser: the league

club-standings = Clasificación
club-season = Temporada
club-first-season = Primera temporada
club-no-games = Aún no se ha jugado ninguna partida en esta temporada.
club-player = Nombre
club-games = Jugadas
club-wins = Ganadas
club-rating = Nivel
club-chips = Tantos
club-places = Puestos
club-place = { $place }.º
club-head-to-head = Cara a cara
club-against = Contra
club-ahead = Por delante
club-behind = Por detrás
club-how-it-counts = Cómo se cuenta
club-how-it-counts-text = Todos empiezan la temporada con un nivel de 1500. Sube al quedar por delante de otros socios, más cuanto mejores sean, y el margen (±) se estrecha a medida que juegas. Los invitados y los bots ocupan puesto, pero no cambian el nivel de nadie. Quien se rinde o se va queda en último lugar. Si un bot juega por ti, el resultado sigue siendo tuyo. Las partidas abandonadas o de práctica no cuentan.
club-download-standings = Descargar la clasificación

## The browser: results

club-results = Resultados
club-type-in = Apuntar una partida de tablero
club-in-pairs = Por parejas
club-tap-in-order = Tócalos por orden, empezando por quien ganó
club-find = Buscar un nombre
club-guest = Invitado
club-pair = { $one } con { $other }
club-half-a-pair = A la última persona le falta pareja.
club-save-result = Guardar el resultado
club-same-again-sure = Hace un momento se apuntó este mismo resultado. ¿Habéis jugado otra partida que acabó igual?
club-saved = Guardado.
club-cancel = Cancelar
club-correct = Corregir
club-corrected = corregido
club-corrected-by = Corregido por { $name }, { $when }. Antes: { $was }
club-strike-out = Anular la partida
club-strike-out-sure = ¿Anular esta partida? Dejará de contar.
club-struck-out = Anulada
club-played-online = jugada en pantalla
club-typed-by = apuntada por { $name }
club-older = Partidas anteriores
club-download-results = Descargar los resultados

## The browser: members and settings

club-members = Socios
club-member-count =
    { $count ->
        [0] Aún no hay nadie
        [one] Un socio
       *[other] Los { $count } socios
    }
club-organiser = la organización
club-you = tú
club-organises = organiza
club-is-here = está aquí
club-invite = Invitar a gente
club-invite-help = Quien abra este enlace puede entrar en el club.
club-invitation-link = La invitación
club-new-invitation = Crear otra invitación
club-end-invitation = Anular la invitación
club-end-invitation-sure = La invitación actual dejará de valer. Quienes ya entraron se quedan.
club-add = Apuntar tú a la gente
club-names = Sus nombres
club-names-help = Uno en cada línea. No necesitan móvil.
club-add-button = Apuntar
club-added =
    { $count ->
        [one] Hay un socio más.
       *[other] Hay { $count } socios más.
    }
club-edit = Cambiar
club-member-name = Su nombre
club-link-of = Enlace personal: { $name }
club-is-organiser = También organiza el club
club-reissue = Crear otro enlace personal
club-reissue-sure = ¿Crear otro enlace para { $name }? El anterior dejará de valer.
club-remove = Borrar del club
club-remove-sure = ¿Borrar a { $name } del club para siempre? Su nombre desaparece, y sus partidas quedan sin él.
club-your-link = Tu enlace
club-your-link-help = Abre el club con tu nombre en cualquier dispositivo. Guárdalo, porque el navegador puede olvidarlo, y no se lo des a nadie.
club-organiser-link-help = Con este enlace se organiza el club desde cualquier dispositivo. Guárdalo bien: si se pierden los de todos los que organizan, solo quien mantiene el servidor podrá crear otro.
club-switch-to = Usar el club como { $name }
club-more = Más opciones
club-forget = Olvidar el enlace en este dispositivo
club-forget-sure = Para volver necesitarás tu enlace. ¿Olvidarlo aquí?
club-step-down = Dejar de organizar
club-step-down-sure = ¿Dejar el club en manos de los demás organizadores?
club-leave = Darme de baja
club-settings = Ajustes del club
club-house-rules = Reglas de la casa
club-game = ¿A qué jugáis?
club-save-rules = Guardar las reglas
club-new-season = Nueva temporada
club-season-name = Nombre de la temporada
club-begin = Empezar
club-new-season-sure = La clasificación empezará de cero. La temporada actual se podrá seguir consultando.
club-name-and-privacy = Nombre, privacidad y borrado
club-public = Público
club-public-help = Cualquiera con la dirección del club ve sus socios, clasificación y resultados.
club-public-link = Dirección del club
club-delete = Borrar el club
club-delete-sure = ¿Borrar { $name }, con todos sus socios, resultados y torneos? No tiene vuelta atrás.

## The browser: planning a tournament

club-tournaments = Torneos
club-new-tournament = Un torneo nuevo
club-tournament-name = Nombre del torneo
club-tap-entrants = Toca a quienes juegan
club-tap-pairs = Toca seguidos a los dos de cada pareja
club-everyone = Todos
club-nobody = Ninguno
club-entrant-count =
    { $count ->
        [one] 1 participante
       *[other] { $count } participantes
    }
club-which-format = ¿Cómo se juega?
club-format =
    { $format ->
        [knockout] Eliminatoria
        [round-robin] Liguilla
       *[rounds] Por rondas
    }
club-format-help =
    { $format ->
        [knockout] Solo pasa quien gana cada mesa.
        [round-robin] Todos contra todos, de dos en dos.
       *[rounds] Todos juegan cada ronda por puntos, con rivales nuevos.
    }
club-how-many-rounds = Rondas
club-rounds-help = Tres, si lo dejas vacío.
club-with-final = Después, una final entre los primeros
club-minutes = Minutos por ronda
club-minutes-help = Al acabarse, gana quien vaya por delante. Vacío es sin límite.
club-online = Se juega en pantalla
club-online-help = Si no, con tableros de verdad. Luego se puede cambiar mesa por mesa.
club-tournament-rules = Otras reglas que las del club
club-finer-points = Mesas, puntos y sorteo
club-table-size = Participantes por mesa
club-table-size-help = Si lo dejas vacío, el tablero lleno; en eliminatoria, dos.
club-points-for-places = Puntos por puesto
club-points-help = Por ejemplo, 5 3 1 0. Si lo dejas vacío, uno por cada rival superado.
club-tie-breaks = Desempates
club-tie-breaks-help = Tócalos en el orden en que cuentan. Si no tocas ninguno, cuentan todos en este orden.
club-tie-break =
    { $kind ->
        [wins] victorias
        [head-to-head] cara a cara
        [opponents] puntos de los rivales
       *[chips] tantos
    }
club-by-lot = sorteo
club-ranked = Con cabezas de serie
club-ranked-help = Los primeros que tocaste se cruzan al final, y descansan si sobra alguien.
club-seed = Número del sorteo
club-seed-help = El mismo número da el mismo sorteo, así que puede cantarlo el público. Vacío es al azar.
club-create-tournament = Crear el torneo

## The browser: following a tournament

club-status =
    { $status ->
        [ready] a la espera del próximo sorteo
        [drawn] a punto de empezar
        [over] terminado
       *[playing] en juego
    }
club-not-drawn = Aún no se ha sorteado la primera ronda.
club-champion =
    ¡{ $name } { $count ->
        [one] gana
       *[other] ganan
    } el torneo!
club-round = Ronda { $number }
club-final = La final
club-table = Mesa { $number }
club-your-table = Juegas en la mesa { $number }
club-go-to-table = Ir a mi mesa
club-wait-for-clock = La mesa se abre cuando la organización ponga en marcha el reloj.
club-on-wood-help = Jugáis con tablero de verdad. Dad el resultado a la organización.
club-last-minute = Queda un minuto.
club-time-is-up = ¡Tiempo!
club-is-online = en pantalla
club-walkover = no se jugó
club-byes = Descansan esta ronda: { $names }
club-points = Puntos
club-opponents = Puntos rivales
club-out = fuera
club-withdrawn = se retiró
club-bracket = El cuadro
club-earlier-rounds = Rondas anteriores
club-about = Sobre este torneo
club-planned =
    { $count ->
        [one] Una ronda
       *[other] { $count } rondas
    }{ $final ->
        [true] , y una final.
       *[false] .
    }
club-time-limit = Pasados { $minutes } min, gana quien vaya por delante.
club-points-are = Puntos por puesto: { $points }.
club-ties-are = Desempates: { $list }.
club-seed-is = Todos los sorteos salen del número { $seed }.
club-tournament-link = Enlace para seguirlo
club-screen = Para un proyector
club-back-to-tournament = Volver al torneo

## The browser: running a tournament

club-draw-first = Sortear la primera ronda
club-draw-next = Sortear la siguiente ronda
club-start-clock = Poner en marcha el reloj
club-result = Resultado
club-to-wood = Pasar a tablero
club-to-online = Pasar a pantalla
club-waiting-for = Faltan por sentarse: { $names }
club-watch = Mirar
club-start-without = Empezar sin esperar
club-start-without-sure = Unos bots jugarán por estas personas hasta que lleguen: { $names }.
club-organise = Inscripciones
club-late-entry = Inscribir a alguien más
club-newcomer = Alguien que aún no es del club
club-enter = Inscribir en el torneo
club-withdrawals = Retiradas
club-withdraw = Retirar
club-withdraw-sure = ¿Retirar a { $name } del torneo?
club-bring-back = Readmitir
club-cancel-tournament = Borrar el torneo
club-cancel-tournament-sure = ¿Borrar { $name } para siempre? Las partidas jugadas siguen contando en la liga.

## The browser: on paper

club-print-cards = Carteles y actas de las mesas
club-print-links = Enlaces de los jugadores, para imprimir
club-place-heading = Puesto
club-signature = Firma
club-card-wood = Apuntad los puestos y entregad esto a la organización. El código lleva a la clasificación.
club-card-online = Esta mesa juega en pantalla. Cada cual abre su enlace personal.
club-slip-help = Este código es solo tuyo. Te dice tu mesa en cada ronda.
club-links-unknown = Este dispositivo no tiene los enlaces de: { $names }. Quienes entraron por invitación ya tienen el suyo.
club-reissue-these = Crearles enlaces nuevos
