## At a club's table

server-time-up =
    Acabó’l tiempu. ¡{ $count ->
        [one] Gana { $names }, que va
       *[other] Ganen { $names }, que van
    } per delantre!

## Names in results

league-side = { $names }
league-bot = Un bot
league-former-member = Daquién que yá nun ta

## Why a request is refused

server-not-organiser = Eso namás pue facelo quien organiza’l club.
server-reserved = Nesta mesa eso decídelo’l club. Pa sentate o camudar de nome, abri’l to enllaz del club.
server-no-club = Esi club nun esiste; seique lu desaniciaron.
server-no-tournament = El club nun tien esi tornéu.
server-too-late = Acabó’l tiempu de la ronda. Pídi-y a la organización qu’apunte’l resultáu d’esta mesa.
server-result-missing =
    Falta’l resultáu de { $count ->
        [one] la mesa
       *[other] les meses
    } { $tables }{ $more ->
        [0] .
       *[other] , y de { $more } más.
    }
server-club-full =
    { $what ->
        [members] Un club tien como muncho { $most } socios.
        [entrants] Un tornéu tien como muncho { $most } participantes.
        [tournaments] Un club tien como muncho { $most } torneos; desanicia ún vieyu.
        [seasons] Un club tien como muncho { $most } temporaes.
       *[changes] Un club almite como muncho { $most } cambeos; baxa los sos resultaos y funda otru.
    }
server-club-range =
    { $what ->
        [entrants] Un tornéu tien de { $least } a { $most } participantes.
        [sides] Nuna partida hai de { $least } a { $most } xugadores o pareyes.
        [table] Con estes regles, nuna mesa caben de { $least } a { $most } participantes.
        [rounds] Un tornéu tien de { $least } a { $most } rondes.
        [time] La llende de tiempu ye como muncho de { $most } segundos.
        [tie-breaks] Hai como muncho { $most } desempates.
        [points] El primer puestu da de { $least } a { $most } puntos.
        [chips] Nuna partida gánense o piérdense como muncho { $most } tantos.
        [season] Les temporaes del club van de la { $least } a la { $most }.
       *[game] El club nun tien una partida con esi númberu; lleva { $most }.
    }
server-club-private = Esto ye pa los socios del club. Abri’l to enllaz personal, o pídi-y ún a quien lu organiza.
server-club-wrong-link = Esi enllaz del club yá nun val. Pídi-y ún nuevu a quien lu organiza.
server-club-unreadable = El sirvidor nun pue lleer esti club. Avisa a quien lu caltién.
server-too-many-clubs = Nesti sirvidor nun caben más clubes.
server-no-member = El club nun tien nengún sociu { $id }.
server-named-twice = { $name } nun pue participar dos vegaes.
server-last-organiser = Daquién tien qu’organizar el club. Da-y enantes esi papel a otra persona.
server-organiser-sits-nowhere = Esti enllaz val pa organizar el club, pero nun ye de nengún sociu. Xuega col enllaz d’un sociu.
server-pairs-mixed = O xueguen toos por pareyes, o nengún.
server-no-pairs = { $game } nun se xuega por pareyes.
server-chips-each = Indica los tantos de toos, o de nengún.
server-only-guests = Una partida namás cuenta si la xugó dalgún sociu.
server-not-your-game = Pues apuntar les partíes que xugasti tu. Les demás apúntales quien organiza.
server-correct-in-tournament = Esa partida ye d’un tornéu; corríxila na páxina del tornéu.
server-round-robin-of-two = Nuna lliguina enfréntense dos xugadores o dos pareyes por mesa. Pa meses mayores, xuega por rondes.
server-points-each = Indica los puntos de caún de los { $count } puestos, de más a menos.
server-no-such-table = El tornéu nun tien nenguna mesa { $id }.
server-wrong-places = Indica una vegada a cada participante de la mesa { $table }, entamando por quien ganó.
server-winner-has-gone-on = La ronda siguiente yá ta sortiada, asina que yá nun se pue camudar quién ganó esta mesa.
server-no-next-round = Nun queda nenguna ronda por sortiar.
server-no-round = Nun se ta xugando nenguna ronda.
server-not-entered = Nun participa nesti tornéu.
server-tournament-over = El tornéu acabó.
server-entries-closed = El tornéu va demasiao avanzáu p’almitir a naide más.
server-table-has-result = Esa mesa yá tien resultáu.
server-no-table-of-yours = Agora mesmo nun tienes partida pendiente nesti tornéu.
server-table-is-wooden = Esa mesa xuega con tableru de verdá.
server-clock-not-started = La ronda entama cuando la organización pon en marcha’l reló.

## In the terminal

standings-not-a-club = Indica l’enllaz d’un club o d’un tornéu.
standings-needs-own-link = L’enllaz d’un club namás lleva a un sitiu si ye’l to personal. Pa mirar, indica l’enllaz d’una mesa.
standings-head =
    { $club }, { $season }: { $games ->
        [one] una partida
       *[other] { $games } partíes
    }.
standings-line =
    { $rank }. { $name }: ganaes { $wins } de { $games }, nivel { $rating } ±{ $uncertainty }{ $chips ->
        [0] .
       *[other] , tantos { $chips }.
    }
standings-tournament-head = { $name }: { $status }.
standings-tournament-line =
    { $rank }. { $name }: puntos { $points }, victories { $wins }{ $note ->
        [out] , fuera.
        [withdrawn] , retiróse.
       *[none] .
    }

## The browser: founding and joining

club-none-yet = Esti preséu entá nun ta en nengún club. Abri l’enllaz que te mandaren, o funda un club.
club-found-title = Un club nuevu
club-found-help = Un club guarda les vuestres regles y resultaos, y organiza torneos. Naide precisa una cuenta.
club-name = Nome del club
club-own-name-help = Déxalu vaciu si vas organizar ensin xugar.
club-found = Fundar el club
club-invited = Convídente al club
club-already-in = Esti preséu yá ta nel club, como { $name }. Rellena esto namás pa otra persona.
club-not-twice = Si yá yes del club, abri’l to enllaz personal, o pidi otru a quien lu organiza.
club-join = Entrar nel club
club-qr = L’enllaz en códigu QR

## The browser: playing

club-play = A xugar
club-open-table = Abrir una mesa
club-here = Agora equí: { $names }.
club-many-here = Agora hai { $count } socios equí.
club-nobody-here = Agora nun hai nengún sociu equí.
club-table-status =
    { $status ->
        [waiting] Esperando xugadores
        [paused] En posa
        [over] Partida acabada
       *[playing] En xuegu
    }
club-your-game = Tienes partida en { $name }
club-sit-as = Sentame como { $name }
club-seat-member = Sentar a un sociu nesti preséu
club-guests-help = Esta mesa ye d’un club. Si yes del club, abri enantes el to enllaz personal, pa que la partida te cuente.
club-seats-reserved = Los sitios tán acutaos pa quienes salieron nel sortéu. Si ye la to mesa, abri’l to enllaz personal.
club-back-to = Volver a { $name }

## The browser: the league

club-standings = Clasificación
club-season = Temporada
club-first-season = Primer temporada
club-no-games = Entá nun se xugó nenguna partida nesta temporada.
club-player = Nome
club-games = Xugaes
club-wins = Ganaes
club-rating = Nivel
club-chips = Tantos
club-places = Puestos
club-place = { $place }u
club-head-to-head = Cara a cara
club-against = Escontra
club-ahead = Per delantre
club-behind = Per detrás
club-how-it-counts = Cómo se cunta
club-how-it-counts-text = Toos entamen la temporada con un nivel de 1500. Xube al quedar per delantre d’otros socios, más cuanto meyores seyan, y el marxe (±) estrecha según xuegues. Los convidaos y los bots ocupen puestu, pero nun camuden el nivel de naide. Quien se rinde o marcha queda no cabero. Si un bot xuega por ti, el resultáu sigue siendo tuyu. Les partíes abandonaes o de práutica nun cuenten.
club-download-standings = Baxar la clasificación

## The browser: results

club-results = Resultaos
club-type-in = Apuntar una partida de tableru
club-in-pairs = Por pareyes
club-tap-in-order = Tócalos por orde, entamando por quien ganó
club-find = Buscar un nome
club-guest = Convidáu
club-pair = { $one } con { $other }
club-half-a-pair = A la última persona fálta-y pareya.
club-save-result = Guardar el resultáu
club-same-again-sure = Hai un momentu apuntóse esti mesmu resultáu. ¿Xugastis otra partida qu’acabó igual?
club-saved = Guardao.
club-cancel = Encaboxar
club-correct = Correxir
club-corrected = correxíu
club-corrected-by = Correxíu por { $name }, { $when }. Enantes: { $was }
club-strike-out = Anular la partida
club-strike-out-sure = ¿Anular esta partida? Va dexar de cuntar.
club-struck-out = Anulada
club-played-online = xugada en pantalla
club-typed-by = apuntada por { $name }
club-older = Partíes anteriores
club-download-results = Baxar los resultaos

## The browser: members and settings

club-members = Socios
club-member-count =
    { $count ->
        [0] Entá nun hai naide
        [one] Un sociu
       *[other] Los { $count } socios
    }
club-organiser = la organización
club-you = tu
club-organises = organiza
club-is-here = ta equí
club-invite = Convidar a xente
club-invite-help = Quien abra esti enllaz pue entrar nel club.
club-invitation-link = La invitación
club-new-invitation = Crear otra invitación
club-end-invitation = Anular la invitación
club-end-invitation-sure = La invitación actual va dexar de valir. Quienes yá entraron queden.
club-add = Apuntar tu a la xente
club-names = Los sos nomes
club-names-help = Ún en cada llinia. Nun precisen móvil.
club-add-button = Apuntar
club-added =
    { $count ->
        [one] Hai un sociu más.
       *[other] Hai { $count } socios más.
    }
club-edit = Camudar
club-member-name = El so nome
club-link-of = Enllaz personal: { $name }
club-is-organiser = Tamién organiza’l club
club-reissue = Crear otru enllaz personal
club-reissue-sure = ¿Crear otru enllaz pa { $name }? L’anterior va dexar de valir.
club-remove = Desaniciar del club
club-remove-sure = ¿Desaniciar a { $name } del club pa siempre? El so nome desapaez, y les sos partíes queden ensin él.
club-your-link = El to enllaz
club-your-link-help = Abre’l club col to nome en cualquier preséu. Guárdalu, porque’l navegador pue escaecelu, y nun-y lu deas a naide.
club-organiser-link-help = Con esti enllaz organízase’l club dende cualquier preséu. Guárdalu bien: si se pierden los de tolos qu’organicen, namás quien caltién el sirvidor va poder facer otru.
club-switch-to = Usar el club como { $name }
club-more = Más opciones
club-forget = Escaecer l’enllaz nesti preséu
club-forget-sure = Pa volver vas precisar el to enllaz. ¿Escaecelu equí?
club-step-down = Dexar d’organizar
club-step-down-sure = ¿Dexar el club en manes de los demás organizadores?
club-leave = Dame de baxa
club-settings = Axustes del club
club-house-rules = Regles de la casa
club-game = ¿A qué xugáis?
club-save-rules = Guardar les regles
club-new-season = Temporada nueva
club-season-name = Nome de la temporada
club-begin = Entamar
club-new-season-sure = La clasificación va entamar de cero. La temporada actual va poder consultase igual.
club-name-and-privacy = Nome, privacidá y desaniciu
club-public = Públicu
club-public-help = Cualquiera cola direición del club ve los sos socios, clasificación y resultaos.
club-public-link = Direición del club
club-delete = Desaniciar el club
club-delete-sure = ¿Desaniciar { $name }, con tolos sos socios, resultaos y torneos? Nun tien vuelta atrás.

## The browser: planning a tournament

club-tournaments = Torneos
club-new-tournament = Un tornéu nuevu
club-tournament-name = Nome del tornéu
club-tap-entrants = Toca a quienes xueguen
club-tap-pairs = Toca siguíos a los dos de cada pareya
club-everyone = Toos
club-nobody = Nengún
club-entrant-count =
    { $count ->
        [one] 1 participante
       *[other] { $count } participantes
    }
club-which-format = ¿Cómo se xuega?
club-format =
    { $format ->
        [knockout] Eliminatoria
        [round-robin] Lliguina
       *[rounds] Por rondes
    }
club-format-help =
    { $format ->
        [knockout] Namás pasa quien gana cada mesa.
        [round-robin] Toos escontra toos, de dos en dos.
       *[rounds] Toos xueguen cada ronda por puntos, con rivales nuevos.
    }
club-how-many-rounds = Rondes
club-rounds-help = Trés, si lo dexes vacío.
club-with-final = Dempués, una final ente los primeros
club-minutes = Minutos por ronda
club-minutes-help = Al acabar, gana quien vaya per delantre. Vacío ye ensin llende.
club-online = Xuégase en pantalla
club-online-help = Si non, con tableros de verdá. Llueu puede camudase mesa por mesa.
club-tournament-rules = Otres regles que les del club
club-finer-points = Meses, puntos y sortéu
club-table-size = Participantes por mesa
club-table-size-help = Si lo dexes vacío, el tableru enllenu; n’eliminatoria, dos.
club-points-for-places = Puntos por puestu
club-points-help = Por exemplu, 5 3 1 0. Si lo dexes vacío, ún por cada rival superáu.
club-tie-breaks = Desempates
club-tie-breaks-help = Tócalos nel orde en que cuenten. Si nun toques nengún, cuenten toos nesti orde.
club-tie-break =
    { $kind ->
        [wins] victories
        [head-to-head] cara a cara
        [opponents] puntos de los rivales
       *[chips] tantos
    }
club-by-lot = sortéu
club-ranked = Con cabeces de serie
club-ranked-help = Los primeros que tocasti crúciense a la fin, y descansen si sobra daquién.
club-seed = Númberu del sortéu
club-seed-help = El mesmu númberu da’l mesmu sortéu, asina que pue cantalu’l públicu. Vacío ye al debalu.
club-create-tournament = Crear el tornéu

## The browser: following a tournament

club-status =
    { $status ->
        [ready] a la espera del próximu sortéu
        [drawn] a piques d’entamar
        [over] acabáu
       *[playing] en xuegu
    }
club-not-drawn = Entá nun se sortió la primer ronda.
club-champion =
    ¡{ $name } { $count ->
        [one] gana
       *[other] ganen
    } el tornéu!
club-round = Ronda { $number }
club-final = La final
club-table = Mesa { $number }
club-your-table = Xuegues na mesa { $number }
club-go-to-table = Dir a la mio mesa
club-wait-for-clock = La mesa ábrese cuando la organización ponga en marcha’l reló.
club-on-wood-help = Xugáis con tableru de verdá. Dai-y el resultáu a la organización.
club-last-minute = Queda un minutu.
club-time-is-up = ¡Tiempu!
club-is-online = en pantalla
club-walkover = nun se xugó
club-byes = Descansen esta ronda: { $names }
club-points = Puntos
club-opponents = Puntos rivales
club-out = fuera
club-withdrawn = retiróse
club-bracket = El cuadru
club-earlier-rounds = Rondes anteriores
club-about = Tocante a esti tornéu
club-planned =
    { $count ->
        [one] Una ronda
       *[other] { $count } rondes
    }{ $final ->
        [true] , y una final.
       *[false] .
    }
club-time-limit = A los { $minutes } min gana quien vaya per delantre.
club-points-are = Puntos por puestu: { $points }.
club-ties-are = Desempates: { $list }.
club-seed-is = Tolos sorteos salen del númberu { $seed }.
club-tournament-link = Enllaz pa siguilu
club-screen = Pa un proyeutor
club-back-to-tournament = Volver al tornéu

## The browser: running a tournament

club-draw-first = Sortiar la primer ronda
club-draw-next = Sortiar la ronda siguiente
club-start-clock = Poner en marcha’l reló
club-result = Resultáu
club-to-wood = Pasar a tableru
club-to-online = Pasar a pantalla
club-waiting-for = Falten por sentase: { $names }
club-watch = Mirar
club-start-without = Entamar ensin esperar
club-start-without-sure = Unos bots van xugar por estes persones hasta que lleguen: { $names }.
club-organise = Inscripciones
club-late-entry = Inscribir a daquién más
club-newcomer = Daquién qu’entá nun ye del club
club-enter = Inscribir nel tornéu
club-withdrawals = Retiraes
club-withdraw = Retirar
club-withdraw-sure = ¿Retirar a { $name } del tornéu?
club-bring-back = Realmitir
club-cancel-tournament = Desaniciar el tornéu
club-cancel-tournament-sure = ¿Desaniciar { $name } pa siempre? Les partíes xugaes siguen cuntando na lliga.

## The browser: on paper

club-print-cards = Cartelos y actes de les meses
club-print-links = Enllaces de los xugadores, pa imprentar
club-place-heading = Puestu
club-signature = Firma
club-card-wood = Apuntái los puestos y entregái esto a la organización. El códigu lleva a la clasificación.
club-card-online = Esta mesa xuega en pantalla. Caún abre’l so enllaz personal.
club-slip-help = Esti códigu ye namás tuyu. Dizte la to mesa en cada ronda.
club-links-unknown = Esti preséu nun tien los enllaces de: { $names }. Quienes entraron por invitación yá tienen el suyu.
club-reissue-these = Crea-yos enllaces nuevos
