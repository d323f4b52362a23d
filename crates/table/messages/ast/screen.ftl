## Keys. Their labels are short, to share one row.

screen-key-name =
    { $key ->
        [space] Espaciu
        [escape] Esc
        [backspace] Retrocesu
        [back-tab] Mayús-Tab
        [page-up] RePáx
        [page-down] AvPáx
        [home] Aniciu
        [end] Fin
       *[enter] Intro
    }
screen-key-help = ayuda
screen-key-quit = salir
screen-key-back = volver
screen-key-menu = menú
screen-key-cancel = encaboxar
screen-key-done = aceutar
screen-key-erase = borrar
screen-key-clear = borralo too
screen-key-cursor = cursor
screen-key-ends = principiu, final
screen-key-scroll = desplazar
screen-key-page = páxina
screen-key-choose = escoyer
screen-key-open = aceutar
screen-key-change = camudar
screen-key-apply = aplicar
screen-key-type = escribir
screen-key-field = otru campu
screen-key-start = entamar
screen-key-roll = tirar
screen-key-move = mover
screen-key-number = per númberu
screen-key-more-dice = más daos
screen-key-faces = escribir los daos
screen-key-hurry = apurar
screen-key-hint = pista
screen-key-rules = regles
screen-key-standings = clasificación
screen-key-log = historial
screen-key-settings = axustes
screen-key-take-back = desfacer
screen-key-resign = rindime
screen-key-review = análisis
screen-key-replay = repetición
screen-key-resume = siguir
screen-key-run = executar
screen-key-again = otra partida
screen-key-rematch = revancha
screen-key-chat = charra
screen-key-send = unviar
screen-key-room = mesa
screen-key-step = pasu
screen-key-leap = venti pasos
screen-key-play = reproducir
screen-key-stop = parar
screen-key-show = ver nel tableru
screen-key-next = siguir
screen-key-scene = otra parte
screen-key-first-game = xugar una partida

## Every screen

screen-too-small = Agranda la ventana: abasta con { $columns }×{ $rows }.
screen-working = Un momentu…
screen-job-failed = Nun se pudo facer por un fallu de Cubilete.
screen-confirm = Calca otra vegada pa confirmar.
screen-quote = «{ $text }»
screen-help = Tecles
screen-help-mouse-title = El mur
screen-help-mouse = Fai clic nos daos o nel tableru pa tirar. Pa mover, fai clic nun destín numberáu, nuna xugada de la llista o na ficha escoyida. Un clic n'otra ficha escuéyela, o diz por qué nun pue movese. Les tecles de la última filera tamién almiten clics. Caltén Mayús pa seleicionar testu.
screen-help-board-title = El tableru
screen-help-board = Les fiches de cada color lleven la so marca. [1] ye onde acaba la xugada 1. Nel parchís, ◊ ye un seguru, una flecha ye una salida, que tamién ye seguru, de c1 a c7 ye un pasiellu, y de d4 a d1, la instrucción. Nel tableru romanu les fleches amuesen el camín, y ×3 ye una pila de tres.

## The main menu. A message that ends in -help explains the one before it.

screen-motto = Parchís y Duodecim scripta
screen-play = Xugar al { $game }
screen-play-help = { $rules }: { $players }.
screen-continue = Siguir cola última partida
screen-set-up = Preparar una partida
screen-set-up-help = Escueyi'l xuegu, les regles de la to casa y quién se sienta ónde.
screen-saved = Partíes guardaes
screen-saved-help = Sigui, repiti o analiza una partida. Toes se guarden según se xueguen.
screen-online = Xugar en llinia
screen-online-help = Crea una mesa nun sirvidor de Cubilete, siéntate a una o mírala.
screen-learn = Deprender el { $game }
screen-learn-help = Una lleición guiada de cinco minutos.
screen-settings = Axustes
screen-settings-help = Llingua, ritmu, colores y entrenador.
screen-about = Historia de los xuegos
screen-about-help = D'ónde vienen.

## Settings

screen-language = Llingua
screen-language-help = English, Español, Français, Asturianu.
screen-language-auto = la del sistema ({ $language })
screen-name = El mio nome
screen-name-help = Cómo te llames nuna mesa nueva.
screen-no-name = nengún
screen-group-play = Xuegu
screen-group-coach = L'entrenador
screen-group-look = La pantalla
screen-pace = Ritmu
screen-pace-help = A qué velocidá se mueven les fiches y xueguen los bots.
screen-auto-roll = Tirar automáticamente
screen-auto-roll-help = Los tos daos tírense en cuantes te toca.
screen-auto-move = Facer la única xugada
screen-auto-move-help = Cuando nun hai qu'escoyer, la xugada faise sola.
screen-warning = Avisar enantes d'un fallu grave
screen-warning-help = L'entrenador párate una vegada enantes d'una xugada que pierde muncho.
screen-hint-level = Quién da les pistes
screen-hint-level-help = El bot que da'l so criteriu nuna pista.
screen-theme = Colores
screen-theme-help = N'automáticu síguese al terminal y a NO_COLOR. Les fiches lleven siempres la so marca.
screen-theme-value =
    { $value ->
        [dark] pa fondu escuru
        [light] pa fondu claru
        [basic] 16 colores
        [mono] nengún
       *[auto] automáticu
    }
screen-ascii = Namái ASCII
screen-ascii-help = Pa un terminal o una fonte ensin bloques, fleches nin acentos.

## Saved games

screen-unfinished = Ensin acabar
screen-finished = Acabaes
screen-unreadable = Nun se puen lleer
screen-no-games = Entá nun se xugó nenguna partida.
screen-run-programs = Calca x namás si t'enfotes en quien fixo esti ficheru.

## Setting up

screen-start = Entamar la partida
screen-start-help = Más abaxo pues camudar los xugadores y cada regla de la casa.
screen-game = Xuegu
screen-game-help = El xuegu de carreres español, o'l xuegu romanu de les doce llinies.
screen-rules = Regles
screen-board-motto = Lema
screen-own-motto = El mio propiu lema
screen-own-motto-help = Seis pallabres de seis lletres, una lletra per caxellu.
screen-36-letters = 36 lletres…
screen-group-players = Xugadores
screen-count = Númberu de xugadores
screen-count-help = El tableru de parchís tien un sitiu per brazu; el so tamañu y les pareyes tán nes regles, más abaxo.
screen-player = Xugador { $number }
screen-role-help = Una persona o un bot: del que xuega al debalu al maestru, caún ye más fuerte que l'anterior.
screen-colour-help = Un color que pidir; los demás danse por costume o per sortéu.
screen-seat-name-help = A quien nun tien nome llámase-y pol so color.
screen-any-colour = cualquier color
screen-type-name = nome…
screen-partner = Pareya: { $colour }.
screen-lot = Colores per sortéu
screen-lot-help = Quien nun pidió color recíbelu per sortéu.
screen-real-dice = Daos de verdá
screen-real-dice-help = Tira col to cubilete, tamién polos bots, y escribi lo que salga.
screen-practice = Práutica
screen-practice-help = Les xugaes puen desfacese, y la partida queda marcada como de práutica.
screen-group-house = Estes regles
screen-save-rules = Guardales como
screen-save-rules-help = Les regles guardaes ufiértense xunto a les predefiníes.
screen-replace-rules = Yá hai unes regles llamaes { $name }. Calca Intro otra vegada pa sustituyiles.
screen-rules-saved = Guardaes en { $file }
screen-sheet = Lleer la fueya de regles
screen-sheet-help = Cómo se xuega nesta mesa, en pallabres.

## In a game

screen-moves = Xugaes
screen-log = Historial
screen-result = Resultáu
screen-standings = Clasificación
screen-account = La cuenta de tantos
screen-pieces = Les fiches
screen-place = { $place }.u
screen-in-a-row = { $count } siguíos
screen-handed-over = cedíos
screen-reserve = reserva { $count }
screen-borne-off = fuera { $count }
screen-throw =
    Tira { $count ->
        [one] un dadu
       *[other] { $count } daos
    }, escribi lo que salga y calca Intro.
screen-no-face = Un dadu marca de 1 a 6.
screen-taken-back = Xugada desfecha.
screen-roll-taken-back = Tirada desfecha.
screen-play-anyway = Con Intro faes la tuya de toes formes.
screen-step = Tres el pasu { $step } de { $steps }
screen-try-this = Esa val, pero prueba esta: { $choice }.

## The review

screen-review = Análisis · { $game }
screen-tab-chances = Opciones
screen-tab-mistakes = Peores xugaes
screen-tab-dice = Daos
screen-tab-words = En pallabres
screen-graph = opciones de ganar, pasu a pasu
screen-luck = Suerte, en puntos de probabilidá
screen-given-away = Perdío por fallos
screen-expected = esperao
screen-no-mistakes = L'entrenador nun atopó nengún fallu nesta partida.

## Finding a table on a server

screen-join = Sentase
screen-join-help = Escribi o apega l'enllaz d'una mesa, el to enllaz priváu o un códigu curtiu.
screen-watch = Mirar
screen-watch-help = Sigui una mesa ensin sentate.
screen-link-or-code = enllaz o códigu…
screen-create = Crear una mesa
screen-create-help = El sitiu de la primer persona ye'l tuyu; los de les demás queden llibres pa los tos convidaos.
screen-list = Ver les meses abiertes
screen-list-help = Les meses públiques del sirvidor con dalgún sitiu llibre.
screen-server = Sirvidor
screen-server-help = La direición qu'amosó cubilete-server al arrancar.
screen-type-server = direición…
screen-no-server = Escribi enantes la direición del sirvidor, na filera «Sirvidor».
screen-open-tables = Meses abiertes
screen-no-open-tables = Agora nun hai nenguna mesa pública con sitiu llibre.
screen-my-seats = Les mios meses
screen-public = Na llista d'abiertes
screen-public-help = Cualquiera nel sirvidor pue atopar la mesa y ocupar un sitiu llibre.
screen-chat = Charra
screen-chat-help = Si los xugadores puen escribise.
screen-hints = Pistes
screen-hints-help = Si los xugadores puen entrugar al entrenador demientres la partida.
screen-clock = Reló
screen-clock-help = El tiempu pa cada tirada o xugada. Si s'acaba, xuega un bot hasta que'l xugador vuelva.

## At a table on a server

screen-waiting-room = Sala d'espera
screen-room = La mesa
screen-share = Enllaz: { $link }
screen-spectators =
    { $count ->
        [one] Mira una persona
       *[other] Miren { $count } persones
    }.
screen-free-seat = llibre
screen-seat-mark =
    { $mark ->
        [you] tu
        [host] lleva la mesa
        [stood-in] con un bot nel so llugar
        [ready] quier la revancha
       *[away] ensin conexón
    }
screen-occupant-help = Dexa'l sitiu llibre pa una persona, o dá-ylu a un bot. Intro aplica lo escoyío.
screen-sit = sentame
screen-sit-help = Camúdate a esti sitiu.
screen-remove = quitar
screen-remove-help = Xuégase ensin esti sitiu.
screen-swap = mover
screen-swap-help = Camuda esti sitiu pol siguiente. Per pareyes, los compañeros siéntense enfrente.
screen-stand-in = bot
screen-stand-in-help = Un bot xuega por esta persona hasta que vuelva.
screen-hand-over = ceder
screen-hand-over-help = Esta persona pasa a llevar la mesa nel to llugar.
screen-reissue = enllaz
screen-reissue-help = Esta persona recibe un enllaz priváu nuevu, y l'anterior dexa de valir.
screen-start-now = Entamar yá
screen-start-now-help = Los bots ocupen los sitios que queden llibres.
screen-rematch = Pidir la revancha
screen-rematch-help = Entama cuando la pidieron toos.
screen-come-back = Recuperar el mio sitiu
screen-come-back-help = Un bot ta xugando por ti.
screen-pause = Posar la partida
screen-pause-help = Tamién se paren los bots y el reló.
screen-go-on = Siguir cola partida
screen-go-on-help = La partida ta en posa.
screen-new-code = Camudar el códigu curtiu
screen-new-code-help = L'anterior dexa de valir.
screen-reveal = Amosar o anubrir el mio enllaz priváu
screen-reveal-help = Lleva al to sitiu dende otru preséu. Quien lu tenga pue xugar por ti.
screen-abandon = Abandonar la partida
screen-abandon-help = La partida queda ensin acabar, pa toos.
screen-leave = Dexar el mio sitiu
screen-leave-help = Ye pa siempres; si namái sales, caltienes el to sitiu.
screen-say = Dicir:
screen-paused = En posa.
screen-time-left = Tiempu: { $time }
screen-watching = Tas mirando.
screen-stood-in = Un bot xuega por ti. Con Intro recuperes el to sitiu.
screen-away = Ensin conexón: { $names }
screen-ready = Pola revancha: { $names }
