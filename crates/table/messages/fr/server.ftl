## What happens at a table

server-the-host = L’hôte
server-started = La partie commence.
server-taken-back = Le dernier coup est repris.
server-abandoned = La partie est abandonnée.
server-joined = { $name } prend place : { $colour }.
server-renamed = { $was } s'appelle maintenant { $name }.
server-left = { $name } quitte la table.
server-seat-removed = { $colour } ne jouera pas.
server-seat-free = { $colour } : la place est libre.
server-seat-bot = { $colour } : { $role }.
server-swapped = { $a } et { $b } échangent leurs places.
server-host = { $name } est maintenant l’hôte de la table.
server-reissued = { $name } a un nouveau lien privé.
server-settings =
    Les réglages changent : { $chat ->
        [true] avec
       *[false] sans
    } discussion, { $hints ->
        [true] avec
       *[false] sans
    } conseils, { $seconds ->
        [0] sans pendule
        [one] une seconde pour jouer
       *[other] { $seconds } secondes pour jouer
    }.
server-chat = { $name } : { $text }
server-paused = { $name } met la partie en pause.
server-held = Il ne reste que des robots : la partie est en pause jusqu’au retour de quelqu’un.
server-resumed = { $name } reprend la partie.
server-timed-out = Le temps est écoulé : un robot joue pour { $name }.
server-away = Un robot joue pour { $name }.
server-back = { $name } est de retour.
server-ready = { $name } veut une revanche.
server-resigns = { $name } abandonne.

## Why a request is refused

server-malformed = La requête est illisible : { $cause }.
server-no-token = Il faut le jeton d’une place ou de l’hôte.
server-wrong-token = Ce jeton n’a pas de place à cette table ; demandez un nouveau lien privé à l’hôte.
server-not-host = Seul l’hôte peut le faire.
server-no-seat = Prenez d’abord une place.
server-chat-off = L’hôte a désactivé la discussion.
server-hints-off = Cette table joue sans conseils.
server-wrong-origin = Les pages de ce site ne peuvent pas se connecter à ce serveur.
server-no-table = Cette table n’existe pas ; vérifiez le lien.
server-no-code = Aucune table n’a ce code ; il a peut-être expiré.
server-no-game = Cette table n’a pas de telle partie.
server-no-route = Il n’y a rien à cette adresse.
server-wrong-method = Cette adresse n’accepte pas cette méthode.
server-too-slow = La requête a mis trop de temps à arriver.
server-too-large = Cela dépasse { $most } octets.
server-not-json = Le corps doit être en application/json.
server-stale = La partie a avancé depuis.
server-went-back = Le serveur a perdu ses derniers enregistrements, et la table est revenue à un moment antérieur. La partie reprend ici.
server-ahead = Le journal de la table ne va que jusqu’à { $seq }.
server-not-started = La partie n’a pas commencé.
server-already-started = C’est impossible pendant une partie.
server-is-paused = La partie est en pause.
server-not-over = La partie n’est pas encore finie.
server-finished = Vous avez déjà terminé cette partie.
server-resigned = Vous avez abandonné cette partie.
server-table-full = Toutes les places sont prises ; vous pouvez regarder.
server-seat-taken = { $colour } n’est pas une place libre.
server-seat-empty = Aucune personne ne joue { $colour }.
server-entropy-closed = Les dés de cette partie n’acceptent plus d’entropie.
server-log-full = Le journal de cette table est plein ; finissez la partie et créez une autre table.
server-key-reused = Cette Idempotency-Key a servi à une autre requête.
server-length =
    { $what ->
        [name] Un nom
        [chat] Un message
        [entropy] L’entropie
        [question] Une question
       *[key] Une Idempotency-Key
    } compte de { $least } à { $most } caractères.
server-at-most = { $field } ne peut pas dépasser { $most }.
server-no-programs = Un serveur ne lance pas d’autres programmes ; choisissez human ou le niveau d’un robot.
server-fill-with-bots = Seuls des robots peuvent remplir les places libres ; choisissez un niveau.
server-not-understood = Ce n’est ni une question ni un coup ; tapez « aide ».
server-too-long-to-review = Ce serveur analyse les parties jusqu’à { $most } lancers et coups ; téléchargez la partie et utilisez cubilete review.
server-rate-limited =
    Trop de requêtes ; réessayez dans { $seconds ->
        [one] une seconde
       *[other] { $seconds } secondes
    }.
server-too-many-sockets = Cette adresse a trop de connexions ouvertes ; fermez des onglets.
server-store-down = Le serveur ne peut pas utiliser sa base de données pour le moment. Rien n’est perdu ; réessayez dans un instant.
server-busy = Le serveur est occupé ; réessayez dans un instant.
server-no-room = Ce serveur a déjà toutes les tables qu’il accepte.
server-too-many-bot-tables = Trop de parties entre robots sont en cours ; réessayez plus tard.
server-unreadable = Cette table est illisible ; le journal du serveur en donne la cause.

## What a game and its review say of namesakes, stand-ins, resignations and captures

name-with-colour = { $name } ({ $colour })
stand-in-for = { $who } (robot)
resigned =
    { $who } { $count ->
        [one] a abandonné
       *[other] ont abandonné
    }.
error-cannot-resign = Seuls des camps entiers encore en jeu peuvent abandonner, et il doit en rester un.
captures-by = { $who } a capturé { $victims }.
captures-of =
    { $whom } { $count ->
        [one] une fois
       *[other] { $count } fois
    }
review-stand-in =
    { $count ->
        [one] Un robot a choisi un coup pour { $who }, qui n’est pas compté.
       *[other] Un robot a choisi { $count } coups pour { $who }, qui ne sont pas comptés.
    }
