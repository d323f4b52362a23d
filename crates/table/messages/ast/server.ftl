## What happens at a table

server-the-host = L’anfitrión
server-started = Entama la partida.
server-taken-back = Desfaise la última xugada.
server-abandoned = Abandónase la partida.
server-joined = { $name } siéntase: { $colour }.
server-renamed = { $was } agora llámase { $name }.
server-left = { $name } dexa la mesa.
server-seat-removed = { $colour } nun va xugar.
server-seat-free = { $colour }: el sitiu ta llibre.
server-seat-bot = { $colour }: { $role }.
server-swapped = { $a } y { $b } camuden de sitiu.
server-host = Agora { $name } lleva la mesa.
server-reissued = { $name } tien un enllaz priváu nuevu.
server-settings =
    Camuden los axustes: { $chat ->
        [true] con
       *[false] ensin
    } charra, { $hints ->
        [true] con
       *[false] ensin
    } pistes, { $seconds ->
        [0] ensin reló
        [one] un segundu pa xugar
       *[other] { $seconds } segundos pa xugar
    }.
server-chat = { $name }: { $text }
server-paused = { $name } pon la partida en posa.
server-held = Namás queden bots: la partida queda en posa hasta que daquién vuelva.
server-resumed = { $name } sigue cola partida.
server-timed-out = Acabó’l tiempu: un bot xuega por { $name }.
server-away = Un bot xuega por { $name }.
server-back = { $name } volvió.
server-ready = { $name } quier la revancha.
server-resigns = { $name } ríndese.

## Why a request is refused

server-malformed = Nun se pue lleer la petición: { $cause }.
server-no-token = Fai falta la clave d’un sitiu o del anfitrión.
server-wrong-token = Esa clave nun tien sitiu nesta mesa; pidi un enllaz priváu nuevu al anfitrión.
server-not-host = Namás l’anfitrión pue facelo.
server-no-seat = Siéntate primero.
server-chat-off = L’anfitrión desactivó la charra.
server-hints-off = Nesta mesa xuégase ensin pistes.
server-wrong-origin = Les páxines d’esi sitiu nun puen coneutase a esti sirvidor.
server-no-table = Esa mesa nun esiste; revisa l’enllaz.
server-no-code = Nenguna mesa tien esi códigu; igual caducó.
server-no-game = Nesta mesa nun hai tala partida.
server-no-route = Nun hai nada nesta direición.
server-wrong-method = Esta direición nun almite esi métodu.
server-too-slow = La petición tardó demasiao en llegar.
server-too-large = Eso ocupa más de { $most } bytes.
server-not-json = El cuerpu tien de ser application/json.
server-stale = La partida avanzó dende entós.
server-went-back = El sirvidor perdió lo último que guardó, y la mesa volvió a un momentu anterior. Sigue xugándose dende equí.
server-ahead = El rexistru de la mesa namás llega hasta { $seq }.
server-not-started = La partida nun entamó.
server-already-started = Eso nun se pue facer demientres una partida.
server-is-paused = La partida ta en posa.
server-not-over = La partida entá nun acabó.
server-finished = Yá acabasti esta partida.
server-resigned = Rindístite nesta partida.
server-table-full = Tolos sitios tán ocupaos; pues mirar.
server-seat-taken = { $colour } nun ye un sitiu llibre.
server-seat-empty = Nenguna persona xuega con { $colour }.
server-entropy-closed = Los daos d’esa partida yá nun almiten más entropía.
server-log-full = El rexistru d’esta mesa ta enllén; acabái la partida y creái otra mesa.
server-key-reused = Esa Idempotency-Key usóse pa otra petición.
server-length =
    { $what ->
        [name] Un nome
        [chat] Un mensaxe
        [entropy] La entropía
        [question] Una entruga
       *[key] Una Idempotency-Key
    } lleva de { $least } a { $most } caráuteres.
server-at-most = { $field } pue ser como muncho { $most }.
server-no-programs = Un sirvidor nun executa otros programes; escueyi human o’l nivel d’un bot.
server-fill-with-bots = Los sitios llibres namás s’enllenen con bots; escueyi un nivel.
server-not-understood = Eso nun ye una entruga nin una xugada; escribi «ayuda».
server-too-long-to-review = Esti sirvidor analiza partíes d’hasta { $most } tiraes y xugaes; descarga la partida y usa cubilete review.
server-rate-limited =
    Demasiaes peticiones; vuelvi intentalo en { $seconds ->
        [one] un segundu
       *[other] { $seconds } segundos
    }.
server-too-many-sockets = Esta direición tien demasiaes conexones abiertes; zarra dalguna llingüeta.
server-store-down = El sirvidor nun pue usar agora la so base de datos. Nun se perdió nada; vuelvi intentalo nun momentu.
server-busy = El sirvidor ta ocupáu; vuelvi intentalo nun momentu.
server-no-room = Esti sirvidor yá tien toles meses qu’almite.
server-too-many-bot-tables = Hai demasiaes partíes namás de bots; inténtalo más sero.
server-unreadable = Nun se pue lleer esta mesa; quien lleva’l sirvidor pue ver la causa nel so rexistru.

## What a game and its review say of namesakes, stand-ins, resignations and captures

name-with-colour = { $name } ({ $colour })
stand-in-for = { $who } (bot)
resigned =
    { $who } { $count ->
        [one] rindióse
       *[other] rindiéronse
    }.
error-cannot-resign = Namás puen rindise bandos enteros que sigan xugando, y tien que quedar dalgún.
captures-by = { $who } comió { $victims }.
captures-of =
    a { $whom } { $count ->
        [one] una vegada
       *[other] { $count } vegaes
    }
review-stand-in =
    { $count ->
        [one] Un bot escoyó una xugada por { $who }, que nun se cuenta.
       *[other] Un bot escoyó { $count } xugaes por { $who }, que nun se cuenten.
    }
