## Commands: the words for each, the shortest first. No word may also ask a question.

plain-word-quit = q, salir, colar
plain-word-quit-help = salir; la partida guárdase, y el sitiu tamién
plain-word-undo = z, desfacer
plain-word-undo-help = desfacer la última xugada o tirada escrita, nuna partida de práutica
plain-word-history = historial
plain-word-history-help = les últimes tiraes y xugaes; con un númberu detrás, esa cantidá
plain-word-detail = detalle
plain-word-detail-help = cuánto se cunta: completu, curtiu o mío
plain-word-settings = axustes
plain-word-settings-help = la llingua, les tiraes automátiques y más
plain-word-save = guardar
plain-word-save-help = ónde se guarda la partida, cosa que se fai tres cada aición
plain-word-review = análisis
plain-word-review-help = la suerte y los fallos de cada xugador
plain-word-next = n, siguiente
plain-word-next-help = un pasu alantre; con un númberu detrás, esa cantidá
plain-word-previous = z, atrás, anterior
plain-word-previous-help = un pasu atrás; con un númberu detrás, esa cantidá
plain-word-first = principiu
plain-word-first-help = dir al principiu
plain-word-end = final
plain-word-end-help = dir al final
plain-word-rest = too, restu
plain-word-rest-help = cuntar el restu de la partida
plain-word-say = di, dicir
plain-word-say-help = con un mensaxe detrás, dicí-ylo a la mesa
plain-word-who = quién
plain-word-who-help = quién ta na mesa
plain-word-link = enllaz, códigu
plain-word-link-help = l'enllaz y el códigu pa compartir
plain-word-private = priváu
plain-word-private-help = el mio enllaz priváu, pa xugar esti sitiu n'otru aparatu
plain-word-sit = sentame
plain-word-sit-help = con un color detrás, pasar a esi sitiu llibre enantes de la partida
plain-word-pause = posa
plain-word-pause-help = parar la partida por agora
plain-word-continue = siguir
plain-word-continue-help = siguir cola partida en posa
plain-word-rematch = revancha
plain-word-rematch-help = al acabar, pidir otra partida
plain-word-start = entamar
plain-word-start-help = si llevo la mesa, entamar, con bots nos sitios llibres
plain-word-host = mesa, anfitrión
plain-word-host-help = el menú de quien lleva la mesa: sitios, bots, charra, pistes y reló
plain-word-leave = llevantame
plain-word-leave-help = dexar el mio sitiu pa siempres

## Menus and questions

plain-welcome = Cubilete: Parchís y Duodecim scripta. Nun menú, escribi un númberu o la primer pallabra d'una opción; 0 vuelve atrás y ? repite'l menú.
plain-choose =
    { $count ->
        [one] Escribi 1
       *[other] Escueyi de 1 a { $count }
    }; { $default ->
        [true] Intro escueye'l 1.
       *[false] Intro vuelve atrás.
    }
plain-choose-again = { $title } { $choose }
plain-not-in-menu = «{ $given }» nun señala una opción; ? repite'l menú y 0 vuelve atrás.
plain-ambiguous = «{ $given }» pue ser { $items }. Escribi'l númberu.
plain-candidate = { $number } ({ $text })
plain-not-in-range = «{ $given }» nun ye un númberu de { $least } a { $most }.
plain-valued = { $name }: { $value }
plain-confirm = { $question } Sí o non; Intro ye non.
plain-yes-or-no = Escribi sí o non.
plain-none = nengún

## The main menu, and saved games

plain-menu = Menú principal.
plain-menu-play = Xugar yá: { $game }, { $rules }, { $players } xugadores
plain-menu-setup = Preparar una partida
plain-menu-unfinished = Partíes ensin acabar
plain-menu-finished = Partíes acabaes
plain-menu-online = En llinia: crear una mesa, sentase o mirar
plain-menu-learn = Deprender: una lleición, el tableru, les regles, la historia
plain-menu-settings = Axustes
plain-menu-quit = Salir
plain-games =
    Partíes { $unfinished ->
        [true] ensin acabar
       *[false] acabaes
    }, entamando pola última.
plain-no-games =
    Nun hai nenguna partida { $unfinished ->
        [true] ensin acabar
       *[false] acabada
    }.
plain-older-games = Partíes anteriores
plain-game-menu = Esta partida.
plain-game-resume = Siguir con ella
plain-game-again = Xugar otra
plain-game-review = Análisis: suerte y fallos
plain-game-replay = Repasala pasu a pasu
plain-run-programs = ¿Enfóteste y quies que s'execute?

## Setting up

plain-setup = Preparar la partida.
plain-start = Entamar
plain-tour = Visita al tableru
plain-set-game = Xuegu
plain-set-rules = Regles
plain-set-players = Xugadores
plain-set-lot = Colores per sortéu
plain-set-real-dice = Daos de verdá, que se tiren y s'escriben
plain-set-practice = Práutica, con xugaes que se desfaen
plain-set-motto = Lema
plain-set-count = Númberu de xugadores
plain-set-role = Quién xuega
plain-set-name = Nome
plain-set-colour = Color
plain-which-game = ¿Qué xuegu?
plain-which-motto = ¿Qué lema?
plain-own-motto = Ún míu
plain-ask-motto = Escribi 36 lletres, seis pallabres de seis; Intro dexa'l lema como ta.
plain-players = Xugadores.
plain-player = Xugador { $number }.
plain-how-many = ¿Cuántos xugadores: { $allowed }?
plain-which-role = ¿Quién xuega nesti sitiu?
plain-which-colour = ¿Qué color?
plain-any-colour = cualquiera
plain-ask-name = Escribi un nome, o un guión pa nun llevar nengún; Intro nun camuda nada.
plain-name-too-long = Un nome lleva como muncho { $most } caráuteres.

## House rules

plain-rules = Regles.
plain-start-from = Variante o regles de casa guardaes
plain-sheet = Lleer cómo se xuega nesta mesa
plain-save-rules = Guardar estes regles con un nome
plain-which-rules = ¿De qué regles partir?
plain-house-rules = { $name }, regles de casa
plain-ask-value = Escribi { $allowed }; Intro dexa { $now }.
plain-which-value = Agora: { $now }.
plain-ask-rules-name = Escribi un nome pa estes regles; Intro vuelve atrás.
plain-replace-rules = Yá hai unes regles llamaes { $name }. ¿Sustituyiles?
plain-rules-saved = Les regles tán guardaes en { $file }

## Settings

plain-settings = Axustes.
plain-set-language = Llingua
plain-set-detail = Detalle
plain-set-my-name = El mio nome
plain-set-coach = Quién da les pistes
plain-set-auto-roll = Tirar automáticamente
plain-set-auto-move = Facer automáticamente la única xugada posible
plain-set-warning = Avisar enantes d'un fallu grave
plain-set-plain = Arrancar siempres nesti mou llinia a llinia
plain-which-language = ¿Qué llingua?
plain-system-language = La del sistema
plain-which-coach = ¿Los conseyos de quién?
plain-which-detail = ¿Cuánto hai que cuntar?
plain-detail =
    { $detail ->
        [brief] curtiu
        [mine] mío
       *[full] completu
    }
plain-detail-help =
    { $detail ->
        [brief] lo que m'afeuta, y les xugaes y captures de los demás
        [mine] namás lo que m'afeuta
       *[full] cada tirada y cada xugada
    }

## In a game

plain-seated = { $colour }: { $role }.
plain-seated-named = { $colour }: { $name }, { $role }.
plain-how-to-play =
    { $typed ->
        [true] Tira'l cubilete por cada xugador y escribi lo que sal
       *[false] Intro tira
    }; un númberu escueye la xugada; ? da la llista d'órdenes.
plain-help =
    { $typed ->
        [true] Pa tirar, escribi lo que sal, como 5 o 3 4.
       *[false] Intro tira.
    }
    Pa mover, escribi'l númberu de la xugada, o los sos caxellos, como 12-17; Intro fai la xugada si ye la única.
plain-throw =
    { $status } Escribi { $dice ->
        [one] el dadu
       *[other] los { $dice } daos
    }.
plain-recap =
    La partida sigue, tres { $actions ->
        [one] una tirada
       *[other] { $actions } tiraes y xugaes
    }. Lo último:
plain-no-history = Entá nun se xugó nada.
plain-taken-back = Xugada desfecha.
plain-roll-taken-back = Tirada desfecha.
plain-game-over = Acabóse la partida.
plain-unknown = «{ $given }» nun ye una orde nin una xugada posible agora; ? da la llista d'órdenes.
plain-roll-first = Toca tirar: calca Intro.
plain-wait = Espera. { $status }
plain-play-anyway = Intro xuégala igual; o escueyi otra xugada.
plain-review = Análisis de { $game }: { $players }.

## Replay

plain-replay =
    Repasu de { $actions } { $actions ->
        [one] pasu
       *[other] pasos
    }. Intro avanza, un menos recula y un númberu va a esi pasu; ? da la llista d'órdenes.
plain-replay-at =
    { $action ->
        [0] El principiu.
       *[other] Pasu { $action } de { $actions }.
    }
plain-replay-end = Fin del rexistru. { $status }
plain-replay-unknown = «{ $given }» nun ye una orde nin un pasu de 0 a { $actions }; ? da la llista d'órdenes.

## Learning

plain-learn = Deprender { $game }.
plain-lesson = Lleición, en cinco minutos
plain-standard-rules = Regles del xuegu estándar
plain-about = Historia: d'ónde vien
plain-lesson-help = Intro tira, un númberu escueye la xugada, b diz ónde tán les fiches y q sal de la lleición.
plain-scene = Parte { $number } de { $scenes }: { $title }.
plain-lesson-wrong = Nesta lleición, escribi { $number }: { $text }.
plain-lesson-done = Equí acaba la lleición.

## Online

plain-online = En llinia.
plain-online-join = Sentase a una mesa, col so enllaz o'l so códigu
plain-online-create = Crear una mesa
plain-online-kept = Volver a una de les mios meses
plain-online-open = Meses abiertes
plain-online-watch = Mirar una mesa
plain-set-server = Sirvidor
plain-ask-server = Escribi la direición del sirvidor; Intro vuelve atrás.
plain-ask-my-name = Escribi'l to nome, pa los demás de la mesa; Intro usa'l to nome d'usuariu.
plain-ask-link = Escribi l'enllaz de la mesa o'l so códigu; Intro vuelve atrás.
plain-no-tables = Agora nun hai nenguna.
plain-which-table = ¿Qué mesa?
plain-create-help = El sitiu de la primer persona ye'l tuyu; los de les demás queden llibres pa los tos convidaos.
plain-table-options = La mesa.
plain-create = Creala
plain-set-public = Na llista de meses abiertes
plain-set-chat = Charra
plain-set-hints = Pistes
plain-my-seat = Xuegues con { $colour }, como { $name }.
plain-watching = Tas mirando.
plain-waiting =
    Esperando a qu'entame la partida. { $host ->
        [true] Escribi entamar pa entamar yá, con bots nos sitios llibres;
       *[false] Escribi di y un mensaxe pa charrar;
    } ? da la llista d'órdenes.
plain-waiting-for = Esperando por { $name }.
plain-after-online =
    { $seated ->
        [true] Escribi revancha o análisis
       *[false] Escribi análisis
    }; Intro sal.
plain-time-left =
    { $seconds ->
        [one] Queda un segundu
       *[other] Queden { $seconds } segundos
    }.
plain-away = Un bot xuega por ti; Intro devuélvete'l sitiu.
plain-chat = { $name } diz: { $text }
plain-link = L'enllaz pa compartir: { $link }
plain-return-link = Quien tenga esti enllaz pue xugar nel to sitiu: { $link }
plain-kept-on-server = El sirvidor guarda cada aición.
plain-really-leave = ¿Dexar el to sitiu pa siempres?
plain-spectators =
    Hai { $count ->
        [one] una persona
       *[other] { $count } persones
    } mirando.
plain-seat-free = llibre
plain-seat-me = tu
plain-seat-host = lleva la mesa
plain-seat-absent = ensin conexón
plain-seat-stood-in = con un bot nel so llugar
plain-seat-ready = quier la revancha
plain-host = Menú de quien lleva la mesa.
plain-host-start = Entamar, con bots nos sitios llibres
plain-host-seat = Dar un sitiu a una persona, a un bot o a naide
plain-host-swap = Intercambiar dos sitios; les pareyes siéntense enfrente
plain-host-stand-in = Poner un bot a xugar por quien nun ta
plain-host-hand-over = Ceder la mesa
plain-host-reissue = Anovar l'enllaz priváu de daquién
plain-host-chat =
    { $on ->
        [true] Quitar
       *[false] Permitir
    } la charra
plain-host-hints = Permitir o prohibir les pistes
plain-host-clock = Poner el reló
plain-host-code = Camudar el códigu curtiu
plain-host-abandon = Abandonar la partida
plain-allow-hints = ¿Permitir les pistes?
plain-really-abandon = ¿Dexar la partida ensin acabar, pa toos?
plain-which-seat = ¿Qué sitiu?
plain-nobody = naide
plain-awaiting-rematch = La revancha entama cuando la pidan toos; q sal.
