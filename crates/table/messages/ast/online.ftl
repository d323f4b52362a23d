## Finding a table

online-which-server = Un códigu curtiu precisa'l so sirvidor: da l'enllaz enteru, o la direición del sirvidor con --server.
online-bad-link = «{ $given }» nun ye l'enllaz d'una mesa, como https://example.org/t/ID, nin un códigu curtiu.
online-bad-server = «{ $given }» nun ye la direición d'un sirvidor, como https://example.org.
online-unreachable = Nun se pue coneutar con { $server }: { $cause }.
online-certificate =
    { $server } { $fault ->
        [unknown] tien un certificáu que nun firmó nenguna autoridá conocida. Si ye tuyu, pon el ficheru de la so autoridá en SSL_CERT_FILE
        [authority] presenta como propiu’l certificáu d’una autoridá, como cuasi tolos autofirmaos. Precisa ún fechu con CA:FALSE, y el so ficheru va en SSL_CERT_FILE
        [date] tien un certificáu caducáu o qu’entá nun val. Mira tamién la fecha d’esti ordenador
        [name] tien un certificáu pa otru nome
        [plain] nun respuende en HTTPS; prueba con http://
       *[other] tien un certificáu que nun ye de fiar
    }.
online-foreign = { $server } nun respuende como un sirvidor de Cubilete (HTTP { $status }); revisa la direición, y si ye http o https.
online-newer = { $server } unvia daqué qu'esti Cubilete nun sabe lleer; anuévalu.
online-listed =
    { $game }, { $preset }: { $free ->
        [one] un sitiu llibre
       *[other] { $free } sitios llibres
    } de { $seats }{ $people ->
        [0] .
       *[other] , con { $names }.
    }
online-kept = { $game }, { $date }, como { $name } en { $server }
online-needs-person = Una mesa nun sirvidor precisa un sitiu pa ti.
online-guest = Visita

## At a table

online-offline = Nun hai conexón col sirvidor; vuelve intentase.
online-enter-returns = Con Intro recuperes el to sitiu.
online-back = Vuelve haber conexón.
online-sending = La to última aición entá va camín del sirvidor.
online-unanswered = El sirvidor nun confirmó lo último qu'unviasti.
online-seat-lost = Yá nun tienes sitiu nesta mesa.
online-link-replaced = L'anfitrión camudó'l to enllaz priváu. Pídi-y el nuevu pa recuperar el to sitiu.
online-reissued = L'enllaz priváu nuevu d'esi sitiu: { $link }
online-code = El códigu pa dictar: { $code }.
online-starts-when-full = La partida entama cuando tolos sitios tean ocupaos.
online-unkept = Nun se pue guardar el to sitiu nesta máquina; apunta'l so enllaz priváu. { $error }
online-how-to-return = Pa volver al to sitiu: cubilete join { $link }
online-no-games = Entá nun acabó nenguna partida nesta mesa.
online-game-link = Partida { $game }: { $link }
online-wins =
    { $count ->
        [one] 1 victoria
       *[other] { $count } victories
    }
online-resigned = rindióse
online-rematch-waits = La revancha espera por { $names }.
online-start-unseated = Nun tienes sitiu, asina que namás vas mirar. ¿Entamar de toes formes?
online-table-full = Yá tán toos: pues entamar la partida.
online-host-absent = Fai un cachu que nun ta quien lleva la mesa, asina que pues entamar tu la partida.
online-absent = Fai un cachu que { $name } nun ta.
online-forgotten = Esti equipu escaeció’l sitiu. El so enllaz priváu sigue llevando a él.
online-own-link = El to sitiu tien un enllaz priváu nuevu, y l’anterior yá nun val.
online-older-server = Esti sirvidor ye d’una versión anterior, que nun diz qué órdenes valen en cada momentu: úfrense toes, y él refuga les que nun toquen.
online-name = { $name }

## Checking the dice

online-broken = Atención: la partida del sirvidor nun sigue les regles que conoz esti Cubilete. { $error }
online-dice-hold =
    Daos comprobaos: cada tirada ({ $rolls }) sal de la semiente a la que se comprometió'l sirvidor{ $mine ->
        [true] , y del azar que tu amestasti.
       *[false] .
    }
online-dice-fail = Atención: los daos d'esta partida nun cuadren. { $finding }
online-other-commitment = El sirvidor xugó con un compromisu distintu del qu'amosó.
online-entropy-left-out = El sirvidor aceutó'l to azar y nun lu usó.
online-other-roll = La tirada { $number } del rexistru nun ye la que visti.

## The table's commands in the plain mode

plain-word-bot = bot
plain-word-bot-help = poner un bot a xugar por quien nun ta
plain-word-name = nome
plain-word-name-help = con un nome detrás, llamame asina
plain-word-resign = rindime
plain-word-resign-help = dar esta partida por perdida
plain-word-games = partíes
plain-word-games-help = los enllaces a les partíes acabaes d'esta mesa
plain-word-forget = escaecer
plain-word-forget-help = escaecer el mio sitiu nesti equipu, ensin dexalu llibre
plain-table-menu = Menú de la mesa.
plain-start-without = Quitar los sitios llibres y entamar
plain-reissue-mine = Anovar el mio enllaz priváu
plain-no-such-seat = Agora eso nun val pa nengún sitiu.
plain-really-free = ¿Quita-y el sitiu a { $name }?
plain-really-resign = ¿Dar esta partida por perdida?
plain-really-forget = ¿Escaecer equí esti sitiu? Namás se podrá volver col so enllaz priváu.
plain-type-bot = Escribi bot pa que xuegue un bot mentanto.
plain-type-start = Escribi entamar.

## The table's commands on the full screen

screen-hold-up = { $news } Calca t.
screen-free = lliberar
screen-free-help = Esta persona pierde'l sitiu, y otra pue ocupalu.
screen-restore = amestar
screen-restore-help = Esti color nun xuega. Vuelvi a da-y un sitiu.
screen-start-without = Entamar ensin los sitios llibres
screen-start-without-help = Los que nun escoyeron color repártense pel tableru.
screen-resign = Rindime
screen-really-resign = ¿Dar esta partida por perdida? Calca x otra vuelta pa dicir que sí.
screen-resign-help = Pierdes esta partida, y caltienes el to sitiu pa la siguiente.
screen-my-name = El mio nome
screen-my-name-help = Cómo te llames nesta mesa.
screen-games = Partíes acabaes
screen-games-help = L'enllaz pa volver a ver cada partida.
screen-forget = Escaecer el mio sitiu nesti equipu
screen-forget-help = El sitiu sigue siendo tuyu, y namás se vuelve a él col so enllaz priváu.

## The table's commands in the browser

web-absent = fai un cachu que nun ta
web-stand-in-for = Que xuegue un bot por { $name }
web-start-now = Entamar ensin esperar
web-resign = Rindime
web-resign-sure = ¿Dar esta partida por perdida? Caltienes el to sitiu pa la siguiente.
web-forget = Escaecer esti sitiu nesti preséu
web-forget-sure = El sitiu sigue siendo tuyu, pero dende equí namás se podrá volver col so enllaz priváu. ¿Escaecelu?
web-wants-rematch = quier la revancha
web-rematch-wanted =
    { $count ->
        [one] { $names } quier la revancha.
       *[other] { $names } quieren la revancha.
    }
web-someone-for = daquién que xuegue con { $colour }
web-games-won = Partíes ganaes
web-finished-games = Partíes acabaes
web-game-number = Partida { $game }
web-dice-checked = Daos comprobaos
web-change-seats = Camudar los sitios o convidar a daquién
