## Every page

web-headline = Le parchís, comme à la maison
web-tagline = Vos règles, des dés honnêtes, ni compte ni publicité.
web-noscript = Cubilete a besoin de JavaScript pour dessiner ses plateaux.
web-home = Accueil
web-close = Fermer
web-try-again = Réessayer
web-cannot-open = Impossible d’ouvrir cette page
web-no-page = Il n’y a pas de page à cette adresse.
web-unreachable = Le serveur est injoignable. Vérifiez votre connexion et réessayez.
web-copy = Copier
web-copied = Copié
web-copy-by-hand = Sélectionnez et copiez
web-share = Partager
web-board-picture = Le plateau de { $game }

## The front page, and the About

web-game-line =
    { $game ->
        [duodecim] Le jeu romain des douze lignes, à deux.
       *[parchis] La course espagnole, de deux à huit joueurs.
    }
web-play-bots = Jouer contre des bots
web-how-strong = De quel niveau ?
web-play-friends = Jouer entre amis
web-learn = Apprendre à jouer
web-open-tables = Tables ouvertes
web-free-seats =
    { $count ->
        [one] { $count } place libre
       *[other] { $count } places libres
    }
web-have-code = On vous a donné un code ?
web-code-label = Code de la table
web-go = Entrer
web-clubs-title = Championnats et tournois
web-clubs-line = Un championnat pour la famille, ou un tournoi pour le village.
web-clubs = Mes clubs
web-about = À propos des jeux
web-about-text =
    Cubilete est un logiciel libre, et chacun peut en héberger un serveur. Il n’a ni comptes ni publicité, et ses jetons ne sont jamais de l’argent.
    Avant chaque partie, le serveur s’engage sur une graine secrète, et les navigateurs des joueurs y ajoutent leur propre hasard. À la fin, la graine est dévoilée et votre navigateur vérifie chaque lancer.
    Les traductions sont écrites par un modèle ; les corrections sont les bienvenues.
web-print = Imprimer plateau et règles
web-print-now = Imprimer
web-change-rules = Changer les règles

## Settings

web-settings = Réglages
web-done-button = Terminé
web-looks = Affichage
web-language = Langue
web-automatic = Comme l’appareil
web-theme = Couleurs
web-theme-name =
    { $theme ->
        [dark] Sombres
       *[light] Claires
    }
web-large = Gros caractères
web-large-help = Avec un gros bouton par coup.
web-playing = Jeu
web-pace = Rythme
web-auto-roll = Lancer pour moi
web-auto-move = Jouer pour moi un coup forcé
web-warn = M’avertir avant un mauvais coup
web-warn-help = Aux tables qui permettent les conseils.
web-hearing = Son et alertes
web-sound = Bruit des dés et des pions
web-chime = Sonner à mon tour
web-vibrate = Vibrer à mon tour
web-detail = Le lecteur d’écran annonce
web-detail-name =
    { $detail ->
        [brief] L’essentiel
        [mine] Ce qui me concerne
       *[full] Tout
    }

## Setting up a table

web-new-table = Une table de { $game }
web-who-plays = Qui joue ?
web-your-name = Votre nom
web-how-many = Combien de joueurs ?
web-seats = Qui s’assoit où ?
web-rules-are = Règles : { $summary }
web-which-rules = Comment jouez-vous ?
web-kept-rules = Vos règles maison.
web-every-option = Changer une règle
web-read-rules = Lire ces règles
web-keep-share = Garder ou partager ces règles
web-rules-name = Leur nom
web-keep = Garder
web-rules-kept = Règles gardées sous « { $name } ».
web-replace-rules = Remplacer les règles « { $name } » ?
web-cannot-keep = Ce navigateur ne peut rien enregistrer. Gardez plutôt le lien vers ces règles.
web-forget-rules = Supprimer « { $name } »
web-forget-rules-sure = Supprimer les règles « { $name } » ?
web-rules-link = Lien vers ces règles
web-motto = Quelle devise graver ?
web-own-motto = Ou 36 lettres de votre choix
web-table-options = Pendule, conseils et discussion
web-clock = Temps pour jouer
web-clock-help = S’il est écoulé, un bot joue jusqu’à votre retour.
web-seconds =
    { $count ->
        [0] Sans pendule
        [one] { $count } seconde
       *[other] { $count } secondes
    }
web-bot-pace = Rythme des bots
web-allow-hints = Permettre les conseils
web-allow-chat = Permettre la discussion
web-public = Ouverte à tous
web-public-help = Affichée à l’accueil tant qu’une place est libre.
web-create = Ouvrir la table

## The waiting room

web-waiting-room = Salle d’attente
web-join-title = Rejoignez cette partie de { $game }
web-sit-down = Prendre place
web-sit-here = M’asseoir ici
web-add-player = Ajouter un joueur sur cet appareil
web-their-name = Son nom
web-invite = Invitez les autres
web-link = Lien de la table
web-qr = Le lien de la table en code QR
web-code-help = Ou ouvrez { $site } et tapez ce code :
web-code-expired = Le code a expiré ; le lien fonctionne toujours.
web-new-code = Créer un autre code
web-start = Commencer la partie
web-start-with-bots = Commencer avec des bots aux places libres
web-start-without = Commencer sans les places libres
web-arrange = Organiser les places
web-swap = { $name } change de place avec
web-nobody = aucun joueur
web-wait-host = L’hôte lancera la partie.
web-wait-players = La partie commence quand toutes les places sont prises.

## The players

web-players = Joueurs
web-free-seat = place libre
web-this-device = vous
web-not-connected = hors ligne
web-host = hôte
web-bot-stands-in = un bot joue à sa place
web-partner = partenaire : { $name }
web-place = Place { $place }
web-done =
    { $game ->
        [duodecim] { $count } dehors
       *[parchis] { $count } à l’arrivée
    }
web-progress = Progression de { $name }
web-spectators =
    { $count ->
        [one] Une personne regarde.
       *[other] { $count } personnes regardent.
    }

## A turn

web-turn = Ce tour
web-your-turn = À vous
web-roll = Lancer
web-roll-for = { $name } : lancer
web-all-moves = Un autre pion
web-which-move =
    { $count ->
        [one] Ce coup ? Appuyez dessus pour le jouer.
       *[other] Lequel de ces coups ?
    }
web-hint = Conseil
web-hinted = Le choix de l’entraîneur
web-warned = L’entraîneur le déconseille
web-choose-again = Choisissez-le de nouveau pour le jouer quand même.
web-why-stuck = Pourquoi pas un autre pion ?
web-watching = Vous regardez.
web-back = { $name } : me revoilà
web-pause = Mettre en pause
web-paused = La partie est en pause.
web-resume = Reprendre la partie
web-time-left = Temps restant : { $time }
web-hurry =
    { $seconds ->
        [one] Plus que { $seconds } seconde.
       *[other] Plus que { $seconds } secondes.
    }
web-offline = Pas de connexion. Votre place est gardée ; nouvel essai…
web-online = Connexion rétablie.
web-seat-lost = Cet appareil n’a plus sa place ici. Prenez une place libre, ou demandez un nouveau lien à l’hôte.

## Beside the board

web-history = Historique
web-earlier = Voir plus tôt
web-since-last-move = Depuis votre dernier coup
web-chat = Discussion
web-chat-message = Message
web-send = Envoyer
web-chat-needs-seat = Seuls les joueurs écrivent ici.
web-unread =
    { $count ->
        [one] { $count } non lu
       *[other] { $count } non lus
    }
web-ask = Demander ou taper un coup
web-ask-label = Question ou coup
web-ask-button = Demander
web-ask-help = Tapez ? pour voir les questions. Une ligne vide lance les dés, un nombre choisit un coup.
web-not-now = Vous ne pouvez pas jouer pour l’instant.
web-rules = Règles de cette table
web-use-rules = Une autre table avec ces règles
web-account = Jetons
web-no-payments = Personne n’a encore rien payé.
web-payments = Les paiements de cette partie
web-totals = Sur les parties finies à cette table
web-total = { $name } : { $chips }
web-table = Table et places
web-seat-of = Votre place : { $name }
web-rename = Changer
web-return-link = Lien privé vers cette place
web-return-link-help = Ouvrez-le sur un autre appareil pour y jouer. Quiconque l’a peut jouer à votre place.
web-leave = Quitter cette place
web-leave-sure = Quitter cette place pour de bon ? Pour revenir plus tard, fermez simplement la page.
web-manage = Gérer la place de { $name }
web-stand-in = Faire jouer un bot en attendant
web-hand-over = Lui confier la table
web-hand-over-sure = Faire de { $name } l’hôte à votre place ?
web-reissue = Créer un autre lien privé
web-reissue-sure = Seul le nouveau lien donnera accès à la place. Continuer ?
web-free = Libérer la place
web-free-sure = Retirer sa place à { $name } ?
web-abandon = Abandonner la partie
web-abandon-sure = Mettre fin à la partie pour tous, sans vainqueur ?

## The end of a game. $seen is how much this browser saw of the dice: its own entropy, the commitment before the seed, or nothing.

web-rematch = Revanche
web-rematch-waits = On attend : { $names }
web-download = Télécharger la partie
web-dice-checking = Vérification des dés…
web-dice-unchecked = Les dés n’ont pas encore pu être vérifiés ; nouvel essai en cours.
web-dice-fair =
    Ce navigateur a vérifié { $rolls ->
        [one] { $rolls } lancer, qui découle
       *[other] les { $rolls } lancers, qui découlent tous
    } de { $seen ->
        [own] la graine promise par le serveur et du hasard que vous avez ajouté.
        [before] la graine promise par le serveur.
       *[after] la graine du serveur, mais il n’en avait pas vu l’engagement.
    }
web-dice-wrong =
    Les dés ne concordent pas : { $kind ->
        [hidden] la partie ne contient pas la graine.
        [commitment] la graine n’est pas celle que le serveur avait promise.
        [entropy] le hasard ajouté par les joueurs a été changé.
        [changed] le lancer { $roll } enregistré n’est pas celui que vous avez vu.
       *[roll] le lancer { $roll } ne découle pas de la graine.
    }

## The replay, the review and the lessons

web-review = Revoir et analyser
web-replay = Revoir la partie
web-step = Étape { $step } sur { $steps }
web-go-back = Retour
web-next = Suivant
web-run = Lecture
web-stop = Arrêt
web-reviewing = L’entraîneur étudie la partie…
web-reviewed = L’analyse est prête.
web-chances = Chances de gagner
web-graph-picture = Graphique des chances de chaque camp, également décrit en mots plus bas
web-graph-text = Le graphique en mots
web-percent = { $percent } %
web-mistakes = Coups à retenir
web-no-mistakes = L’entraîneur n’a trouvé aucune vraie erreur.
web-luck = Chance et adresse
web-back-to-table = Retour à la table
web-lesson = Apprendre : { $game }
web-scene = { $number } sur { $count }
web-try-other = Ce coup est permis, mais la leçon en demande un autre.
web-play-now = Jouer une partie
