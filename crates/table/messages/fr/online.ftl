## Finding a table

online-which-server = Un code court demande son serveur : donnez le lien entier, ou l'adresse du serveur avec --server.
online-bad-link = « { $given } » n'est ni le lien d'une table, comme https://example.org/t/ID, ni un code court.
online-bad-server = « { $given } » n'est pas l'adresse d'un serveur, comme https://example.org.
online-unreachable = { $server } est injoignable : { $cause }.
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
