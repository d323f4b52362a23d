## Every page

web-headline = El parchís, como se xuega na to casa
web-tagline = Coles vuestres regles y daos llimpios, ensin cuentes nin anuncios.
web-noscript = Cubilete precisa JavaScript pa dibuxar los tableros.
web-home = Portada
web-close = Zarrar
web-try-again = Tentalo otra vez
web-cannot-open = Nun se pue abrir esta páxina
web-no-page = Nun hai nenguna páxina nesta direición.
web-unreachable = Nun se llega al sirvidor. Revisa la conexón y téntalo otra vez.
web-copy = Copiar
web-copied = Copiao
web-copy-by-hand = Seleiciónalu y cópialu
web-share = Compartir
web-board-picture = El tableru de { $game }

## The front page, and the About

web-game-line =
    { $game ->
        [duodecim] El xuegu romanu de les doce llinies, pa dos.
       *[parchis] Correr, comer y cuntar venti, de dos a ocho.
    }
web-play-bots = Xugar contra bots
web-how-strong = ¿De qué nivel?
web-play-friends = Xugar con amigos
web-learn = Deprender a xugar
web-open-tables = Meses abiertes
web-free-seats =
    { $count ->
        [one] un sitiu llibre
       *[other] { $count } sitios llibres
    }
web-have-code = ¿Diéronte un códigu?
web-code-label = Códigu de la mesa
web-go = Entrar
web-clubs-title = Lligues y torneos
web-clubs-line = Una lliga pa la familia, o un tornéu pal pueblu.
web-clubs = Los mios clubes
web-about = Tocante a los xuegos
web-about-text =
    Cubilete ye software llibre, y cualquiera pue montar un sirvidor. Nun tien cuentes nin anuncios, y los sos tantos nunca son perres.
    Enantes de cada partida’l sirvidor comprométese con una semiente secreta, y los restoladores de los xugadores amiesten el so propiu azar. A la fin amuésase la semiente, y el to restolador comprueba con ella cada tirada.
    Les traducciones escribióles un modelu; agradécense les correiciones.
web-print = Imprentar tableru y regles
web-print-now = Imprentar
web-change-rules = Camudar les regles

## Settings

web-settings = Axustes
web-done-button = Fecho
web-looks = Vista
web-language = Llingua
web-automatic = Como’l preséu
web-theme = Colores
web-theme-name =
    { $theme ->
        [dark] Escuros
       *[light] Claros
    }
web-large = Lletra grande
web-large-help = Con un botón grande pa cada xugada.
web-playing = Xuegu
web-pace = Ritmu
web-auto-roll = Tirar por min
web-auto-move = Mover por min si namái hai una xugada
web-warn = Avisame enantes d’una mala xugada
web-warn-help = Nes meses que dexen pistes.
web-hearing = Soníu y avisos
web-sound = Soníu de daos y fiches
web-chime = Sonar cuando me toque
web-vibrate = Vibrar cuando me toque
web-detail = El llector de pantalla cunta
web-detail-name =
    { $detail ->
        [brief] Lo principal
        [mine] Lo que m’afeuta
       *[full] Too
    }

## Setting up a table

web-new-table = Una mesa de { $game }
web-who-plays = ¿Quién xuega?
web-your-name = El to nome
web-how-many = ¿Cuántos xugadores?
web-seats = ¿Quién se sienta ónde?
web-rules-are = Regles: { $summary }
web-which-rules = ¿Cómo xugáis?
web-kept-rules = Les regles de la to casa.
web-every-option = Camudar cualquier regla
web-read-rules = Lleer estes regles
web-keep-share = Guardar o compartir estes regles
web-rules-name = Un nome pa elles
web-keep = Guardar
web-rules-kept = Regles guardaes como «{ $name }».
web-replace-rules = ¿Sustituyir les regles «{ $name }»?
web-cannot-keep = Esti restolador nun pue guardar nada. Guarda l’enllaz a estes regles.
web-forget-rules = Desaniciar «{ $name }»
web-forget-rules-sure = ¿Desaniciar les regles «{ $name }»?
web-rules-link = Enllaz a estes regles
web-motto = ¿Qué lema se graba?
web-own-motto = O 36 lletres de to
web-table-options = Reló, pistes y charra
web-clock = Tiempu pa xugar
web-clock-help = Si s’acaba, un bot xuega hasta que vuelvas.
web-seconds =
    { $count ->
        [0] Ensin reló
        [one] { $count } segundu
       *[other] { $count } segundos
    }
web-bot-pace = Ritmu de los bots
web-allow-hints = Dexar pistes
web-allow-chat = Dexar la charra
web-public = Abierta a cualquiera
web-public-help = Sal na portada mientres quede sitiu.
web-create = Abrir la mesa

## The waiting room

web-waiting-room = Sala d’espera
web-join-title = Xúnite a esta partida de { $game }
web-sit-down = Sentase
web-sit-here = Sentame equí
web-add-player = Amestar a daquién nesti preséu
web-their-name = El so nome
web-invite = Convida a los demás
web-link = Enllaz de la mesa
web-qr = L’enllaz de la mesa en códigu QR
web-code-help = O qu’abran { $site } y escriban esti códigu:
web-code-expired = El códigu caducó; l’enllaz sigue valiendo.
web-new-code = Crear otru códigu
web-start = Entamar la partida
web-start-with-bots = Entamar con bots nos sitios llibres
web-start-without = Entamar ensin los sitios llibres
web-arrange = Organizar los sitios
web-swap = { $name } camuda de sitiu con
web-nobody = naide
web-wait-host = L’anfitrión va entamar la partida.
web-wait-players = La partida entama cuando s’ocupen tolos sitios.

## The players

web-players = Xugadores
web-free-seat = sitiu llibre
web-this-device = tu
web-not-connected = ensin conexón
web-host = lleva la mesa
web-bot-stands-in = xuega un bot nel so llugar
web-partner = pareya: { $name }
web-place = Puestu { $place }
web-done =
    { $game ->
        [duodecim] { $count } fuera
       *[parchis] { $count } na meta
    }
web-progress = Lo qu’avanzó { $name }
web-spectators =
    { $count ->
        [one] Hai una persona mirando.
       *[other] Hai { $count } persones mirando.
    }

## A turn

web-turn = Esti turnu
web-your-turn = Tócate
web-roll = Tirar
web-roll-for = { $name }: tirar
web-all-moves = Otra ficha
web-which-move =
    { $count ->
        [one] ¿Esta xugada? Cálcala pa mover.
       *[other] ¿Cuál d’estes xugaes?
    }
web-hint = Pista
web-hinted = La qu’escueye l’entrenador
web-warned = L’entrenador desaconséyala
web-choose-again = Escuéyela otra vez pa xugala igual.
web-why-stuck = ¿Por qué non otra ficha?
web-watching = Tas mirando.
web-back = { $name }: yá volví
web-pause = Posar la partida
web-paused = La partida ta en posa.
web-resume = Siguir la partida
web-time-left = Tiempu que queda: { $time }
web-hurry =
    { $seconds ->
        [one] Queda un segundu.
       *[other] Queden { $seconds } segundos.
    }
web-offline = Ensin conexón. El to sitiu sigue guardáu; tentándolo otra vez…
web-online = Yá hai conexón.
web-seat-lost = Esti preséu yá nun tien el so sitiu equí. Siéntate n’unu llibre, o pidi un enllaz nuevu a quien lleva la mesa.

## Beside the board

web-history = Historial
web-earlier = Ver lo anterior
web-since-last-move = Dende la to última xugada
web-chat = Charra
web-chat-message = Mensaxe
web-send = Unviar
web-chat-needs-seat = Equí namái escriben los xugadores.
web-unread = { $count } ensin lleer
web-ask = Entrugar o escribir una xugada
web-ask-label = Entruga o xugada
web-ask-button = Entrugar
web-ask-help = Escribi ? pa ver les entrugues. Una llinia balera tira, y un númberu escueye una xugada.
web-not-now = Agora mesmo nun pues xugar.
web-rules = Regles d’esta mesa
web-use-rules = Otra mesa con estes regles
web-account = Tantos
web-no-payments = Entá naide pagó nada.
web-payments = Los pagos d’esta partida
web-totals = Nes partíes acabaes d’esta mesa
web-total = { $name }: { $chips }
web-table = Mesa y sitios
web-seat-of = El to sitiu: { $name }
web-rename = Camudar
web-return-link = Enllaz priváu a esti sitiu
web-return-link-help = Ábrilu n’otru preséu pa xugar dende ellí. Quien lu tenga pue xugar por ti.
web-leave = Dexar esti sitiu
web-leave-sure = ¿Dexar esti sitiu pa siempre? Pa volver más sero, abasta con zarrar la páxina.
web-manage = Xestionar el sitiu de { $name }
web-stand-in = Que xuegue un bot mentanto
web-hand-over = Pasa-y la mesa
web-hand-over-sure = ¿Dexar que { $name } lleve la mesa nel to llugar?
web-reissue = Crear otru enllaz priváu
web-reissue-sure = El sitiu namái va funcionar col enllaz nuevu. ¿Siguir?
web-free = Dexar llibre’l sitiu
web-free-sure = ¿Quita-y el sitiu a { $name }?
web-abandon = Abandonar la partida
web-abandon-sure = ¿Acabar la partida pa toos, ensin ganador?

## The end of a game. $seen is how much this browser saw of the dice: its own entropy, the commitment before the seed, or nothing.

web-rematch = Revancha
web-rematch-waits = Esperando por: { $names }
web-download = Descargar la partida
web-dice-checking = Comprobando los daos…
web-dice-unchecked = Entá nun se pudieron comprobar los daos; téntase otra vez.
web-dice-fair =
    Esti restolador comprobó { $rolls ->
        [one] la única tirada, y sal
       *[other] les { $rolls } tiraes, y toes salen
    } de { $seen ->
        [own] la semiente comprometida pol sirvidor y del azar qu’amestasti.
        [before] la semiente comprometida pol sirvidor.
       *[after] la semiente del sirvidor, anque nun vio enantes el compromisu.
    }
web-dice-wrong =
    Los daos nun cuadren: { $kind ->
        [hidden] la partida nun trai la semiente.
        [commitment] la semiente nun ye la que’l sirvidor comprometió.
        [entropy] camudóse l’azar qu’amestaron los xugadores.
        [changed] la tirada { $roll } guardada nun ye la que visti.
       *[roll] la tirada { $roll } nun sal de la semiente.
    }

## The replay, the review and the lessons

web-review = Repetición y analís
web-replay = Repetición
web-step = Pasu { $step } de { $steps }
web-go-back = Atrás
web-next = Siguiente
web-run = Reproducir
web-stop = Parar
web-reviewing = L’entrenador ta repasando la partida…
web-reviewed = L’analís ta fechu.
web-chances = Opciones de ganar
web-graph-picture = Gráfica de les opciones de ganar de cada bandu, cuntada tamién en pallabres más abaxo
web-graph-text = La gráfica en pallabres
web-percent = { $percent } %
web-mistakes = Xugaes pa deprender
web-no-mistakes = L’entrenador nun vio nengún error de pesu.
web-luck = Suerte y maña
web-back-to-table = Volver a la mesa
web-lesson = Deprender a xugar: { $game }
web-scene = { $number } de { $count }
web-try-other = Esa xugada val, pero la llición precisa otra.
web-play-now = Xugar una partida
