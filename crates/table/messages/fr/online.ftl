## Finding a table

online-which-server = Un code court demande son serveur : donnez le lien entier, ou l'adresse du serveur avec --server.
online-bad-link = « { $given } » n'est ni le lien d'une table, comme https://example.org/t/ID, ni un code court.
online-bad-server = « { $given } » n'est pas l'adresse d'un serveur, comme https://example.org.
online-unreachable = { $server } est injoignable : { $cause }.
online-certificate =
    { $server } { $fault ->
        [unknown] a un certificat qu’aucune autorité connue n’a signé. Si c’est le vôtre, mettez le fichier de son autorité dans SSL_CERT_FILE
        [authority] présente comme sien le certificat d’une autorité, comme la plupart des certificats autosignés. Il lui en faut un créé avec CA:FALSE, dont le fichier va dans SSL_CERT_FILE
        [date] a un certificat expiré ou pas encore valable. Vérifiez aussi la date de cet ordinateur
        [name] a un certificat établi pour un autre nom
        [plain] ne répond pas en HTTPS, essayez http://
       *[other] a un certificat qui n’est pas digne de confiance
    }.
online-foreign = { $server } ne répond pas comme un serveur Cubilete (HTTP { $status }) ; vérifiez l'adresse, et si c'est http ou https.
online-newer = { $server } envoie quelque chose que ce Cubilete ne sait pas lire ; mettez-le à jour.
online-listed =
    { $game }, { $preset } : { $free ->
        [one] une place libre
       *[other] { $free } places libres
    } sur { $seats }{ $people ->
        [0] .
       *[other] , avec { $names }.
    }
online-kept = { $game }, { $date }, sous le nom de { $name } sur { $server }
online-needs-person = Une table sur un serveur demande une place pour vous.
online-guest = Invité

## At a table

online-offline = Le serveur est injoignable ; nouvel essai en cours.
online-enter-returns = Entrée vous rend votre place.
online-back = La connexion est rétablie.
online-sending = Votre dernière action est encore en route vers le serveur.
online-unanswered = Le serveur n'a pas confirmé votre dernier envoi.
online-seat-lost = Vous n'avez plus de place à cette table.
online-link-replaced = L'hôte a remplacé votre lien privé. Demandez-lui le nouveau pour reprendre votre place.
online-reissued = Le nouveau lien privé de cette place : { $link }
online-code = Le code à dicter : { $code }.
online-starts-when-full = La partie commence dès que toutes les places sont prises.
online-unkept = Votre place ne peut pas être gardée sur cette machine ; notez son lien privé. { $error }
online-how-to-return = Pour retrouver votre place : cubilete join { $link }
online-no-games = Aucune partie n’est encore finie à cette table.
online-game-link = Partie { $game } : { $link }
online-wins =
    { $count ->
        [one] { $count } victoire
       *[other] { $count } victoires
    }
online-resigned = a abandonné
online-rematch-waits = La revanche attend { $names }.
online-start-unseated = Vous n’avez pas de place : vous ne ferez que regarder. Commencer quand même ?
online-table-full = Tout le monde est là : vous pouvez commencer la partie.
online-host-absent = L’hôte n’est plus là depuis un moment : vous pouvez commencer la partie.
online-absent = { $name } n’est plus là depuis un moment.
online-forgotten = Cette machine a oublié la place. Son lien privé y mène toujours.
online-own-link = Votre place a un nouveau lien privé, et l’ancien ne fonctionne plus.
online-older-server = Ce serveur est d’une version antérieure, qui ne dit pas quelles commandes s’appliquent : toutes sont proposées, et il refuse celles qui ne conviennent pas.
online-name = { $name }

## Checking the dice

online-broken = Attention : la partie du serveur ne suit pas les règles que connaît ce Cubilete. { $error }
online-dice-hold =
    Les dés sont vérifiés : chaque lancer ({ $rolls }) découle de la graine sur laquelle le serveur s'est engagé{ $mine ->
        [true] , et du hasard que vous avez ajouté.
       *[false] .
    }
online-dice-fail = Attention : les dés de cette partie ne sont pas en règle. { $finding }
online-other-commitment = Le serveur a joué avec un autre engagement que celui qu'il a montré.
online-entropy-left-out = Le serveur a accepté votre hasard, puis l'a laissé de côté.
online-other-roll = Le lancer { $number } du relevé n'est pas celui que vous avez vu.

## The table's commands in the plain mode

plain-word-bot = robot
plain-word-bot-help = faire jouer un robot pour une personne absente
plain-word-name = nom
plain-word-name-help = suivi d'un nom, m'appeler ainsi
plain-word-resign = abandonner
plain-word-resign-help = donner cette partie pour perdue
plain-word-games = parties
plain-word-games-help = les liens vers les parties finies à cette table
plain-word-forget = oublier
plain-word-forget-help = oublier ma place sur cette machine, sans la libérer
plain-table-menu = Menu de la table.
plain-start-without = Retirer les places libres et commencer
plain-reissue-mine = Remplacer mon lien privé
plain-no-such-seat = Cela ne s'applique à aucune place pour l'instant.
plain-really-free = Retirer sa place à { $name } ?
plain-really-resign = Donner cette partie pour perdue ?
plain-really-forget = Oublier cette place ici ? Seul son lien privé y ramènera.
plain-type-bot = Tapez robot pour faire jouer un robot en attendant.
plain-type-start = Tapez commencer.

## The table's commands on the full screen

screen-hold-up = { $news } Appuyez sur t.
screen-free = libérer
screen-free-help = Cette personne perd sa place, et une autre peut la prendre.
screen-restore = ajouter
screen-restore-help = Cette couleur ne joue pas. Lui redonner une place.
screen-start-without = Commencer sans les places libres
screen-start-without-help = Ceux qui n'ont pas choisi de couleur sont répartis autour du plateau.
screen-resign = Déclarer forfait
screen-really-resign = Donner cette partie pour perdue ? Appuyez de nouveau sur x pour dire oui.
screen-resign-help = Vous perdez cette partie, et gardez votre place pour la suivante.
screen-my-name = Mon nom
screen-my-name-help = Votre nom à cette table.
screen-games = Parties finies
screen-games-help = Le lien pour revoir chaque partie.
screen-forget = Oublier ma place sur cette machine
screen-forget-help = La place reste la vôtre, et seul son lien privé y ramène.

## The table's commands in the browser

web-absent = n’est plus là depuis un moment
web-stand-in-for = Faire jouer un robot pour { $name }
web-start-now = Commencer sans attendre
web-resign = Déclarer forfait
web-resign-sure = Donner cette partie pour perdue ? Vous gardez votre place pour la suivante.
web-forget = Oublier cette place sur cet appareil
web-forget-sure = La place reste la vôtre, mais d’ici seul son lien privé y ramènera. L’oublier ?
web-wants-rematch = veut une revanche
web-rematch-wanted =
    { $count ->
        [one] { $names } veut une revanche.
       *[other] { $names } veulent une revanche.
    }
web-someone-for = quelqu’un pour jouer { $colour }
web-games-won = Parties gagnées
web-finished-games = Parties finies
web-game-number = Partie { $game }
web-dice-checked = Dés vérifiés
web-change-seats = Changer les places ou inviter quelqu’un
