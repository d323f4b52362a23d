## Finding a table

online-which-server = Un código corto necesita su servidor: da el enlace entero, o la dirección del servidor con --server.
online-bad-link = «{ $given }» no es el enlace de una mesa, como https://example.org/t/ID, ni un código corto.
online-bad-server = «{ $given }» no es la dirección de un servidor, como https://example.org.
online-unreachable = No se puede conectar con { $server }: { $cause }.
online-certificate =
    { $server } { $fault ->
        [unknown] tiene un certificado que no ha firmado ninguna autoridad conocida. Si es tuyo, pon el archivo de su autoridad en SSL_CERT_FILE
        [authority] presenta como propio el certificado de una autoridad, como casi todos los autofirmados. Necesita uno hecho con CA:FALSE, cuyo archivo va en SSL_CERT_FILE
        [date] tiene un certificado caducado o que aún no vale. Mira también la fecha de este ordenador
        [name] tiene un certificado para otro nombre
        [plain] no responde en HTTPS; prueba con http://
       *[other] tiene un certificado que no es de fiar
    }.
online-foreign = { $server } no responde como un servidor de Cubilete (HTTP { $status }); revisa la dirección, y si es http o https.
online-newer = { $server } envía algo que este Cubilete no sabe leer; actualízalo.
online-listed =
    { $game }, { $preset }: { $free ->
        [one] un sitio libre
       *[other] { $free } sitios libres
    } de { $seats }{ $people ->
        [0] .
       *[other] , con { $names }.
    }
online-kept = { $game }, { $date }, como { $name } en { $server }
online-needs-person = Una mesa en un servidor necesita un sitio para ti.
online-guest = Visita

## At a table

online-offline = No hay conexión con el servidor; se vuelve a intentar.
online-enter-returns = Con Intro recuperas tu sitio.
online-back = Vuelve a haber conexión.
online-sending = Tu última acción aún va camino del servidor.
online-unanswered = El servidor no ha confirmado lo último que enviaste.
online-seat-lost = Ya no tienes sitio en esta mesa.
online-link-replaced = El anfitrión ha cambiado tu enlace privado. Pídele el nuevo para recuperar tu sitio.
online-reissued = El nuevo enlace privado de ese sitio: { $link }
online-code = El código para dictar: { $code }.
online-starts-when-full = La partida empieza cuando todos los sitios estén ocupados.
online-unkept = No se puede guardar tu sitio en esta máquina; apunta su enlace privado. { $error }
online-how-to-return = Para volver a tu sitio: cubilete join { $link }
online-no-games = Todavía no ha terminado ninguna partida en esta mesa.
online-game-link = Partida { $game }: { $link }
online-wins =
    { $count ->
        [one] 1 victoria
       *[other] { $count } victorias
    }
online-resigned = se ha rendido
online-rematch-waits = La revancha espera a { $names }.
online-start-unseated = No tienes sitio, así que solo mirarás. ¿Empezar de todos modos?
online-table-full = Ya están todos: puedes empezar la partida.
online-host-absent = Hace un rato que no está quien lleva la mesa, así que puedes empezar tú la partida.
online-absent = Hace un rato que { $name } no está.
online-forgotten = Este equipo ha olvidado el sitio. Su enlace privado sigue llevando a él.
online-own-link = Tu sitio tiene un enlace privado nuevo, y el anterior ya no sirve.
online-older-server = Este servidor es de una versión anterior, que no dice qué órdenes valen en cada momento: se ofrecen todas, y él rechaza las que no tocan.
online-name = { $name }

## Checking the dice

online-broken = Atención: la partida del servidor no sigue las reglas que conoce este Cubilete. { $error }
online-dice-hold =
    Dados comprobados: cada tirada ({ $rolls }) sale de la semilla a la que se comprometió el servidor{ $mine ->
        [true] , y del azar que tú añadiste.
       *[false] .
    }
online-dice-fail = Atención: los dados de esta partida no cuadran. { $finding }
online-other-commitment = El servidor jugó con un compromiso distinto del que mostró.
online-entropy-left-out = El servidor aceptó tu azar y no lo usó.
online-other-roll = La tirada { $number } del registro no es la que viste.

## The table's commands in the plain mode

plain-word-bot = bot
plain-word-bot-help = poner un bot a jugar por quien no está
plain-word-name = nombre
plain-word-name-help = seguido de un nombre, llamarme así
plain-word-resign = rendirme
plain-word-resign-help = dar esta partida por perdida
plain-word-games = partidas
plain-word-games-help = los enlaces a las partidas terminadas de esta mesa
plain-word-forget = olvidar
plain-word-forget-help = olvidar mi sitio en este equipo, sin dejarlo libre
plain-table-menu = Menú de la mesa.
plain-start-without = Quitar los sitios libres y empezar
plain-reissue-mine = Renovar mi enlace privado
plain-no-such-seat = Ahora eso no vale para ningún sitio.
plain-really-free = ¿Quitarle el sitio a { $name }?
plain-really-resign = ¿Dar esta partida por perdida?
plain-really-forget = ¿Olvidar aquí este sitio? Solo se podrá volver con su enlace privado.
plain-type-bot = Escribe bot para que juegue un bot mientras tanto.
plain-type-start = Escribe empezar.

## The table's commands on the full screen

screen-hold-up = { $news } Pulsa t.
screen-free = liberar
screen-free-help = Esta persona pierde el sitio, y otra puede ocuparlo.
screen-restore = añadir
screen-restore-help = Este color no juega. Vuelve a darle un sitio.
screen-start-without = Empezar sin los sitios libres
screen-start-without-help = Quienes no eligieron color se reparten por el tablero.
screen-resign = Rendirme
screen-really-resign = ¿Dar esta partida por perdida? Pulsa x otra vez para decir que sí.
screen-resign-help = Pierdes esta partida, y conservas tu sitio para la siguiente.
screen-my-name = Mi nombre
screen-my-name-help = Cómo te llamas en esta mesa.
screen-games = Partidas terminadas
screen-games-help = El enlace para volver a ver cada partida.
screen-forget = Olvidar mi sitio en este equipo
screen-forget-help = El sitio sigue siendo tuyo, y solo se vuelve a él con su enlace privado.

## The table's commands in the browser

web-absent = hace un rato que no está
web-stand-in-for = Que juegue un bot por { $name }
web-start-now = Empezar sin esperar
web-resign = Rendirme
web-resign-sure = ¿Dar esta partida por perdida? Conservas tu sitio para la siguiente.
web-forget = Olvidar este sitio en este dispositivo
web-forget-sure = El sitio sigue siendo tuyo, pero desde aquí solo se podrá volver con su enlace privado. ¿Olvidarlo?
web-wants-rematch = quiere la revancha
web-rematch-wanted =
    { $count ->
        [one] { $names } quiere la revancha.
       *[other] { $names } quieren la revancha.
    }
web-someone-for = alguien que juegue con { $colour }
web-games-won = Partidas ganadas
web-finished-games = Partidas terminadas
web-game-number = Partida { $game }
web-dice-checked = Dados comprobados
web-change-seats = Cambiar los sitios o invitar a alguien
