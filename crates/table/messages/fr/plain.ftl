## Commands: the words for each, the shortest first. No word may also ask a question.

plain-word-quit = q, quitter
plain-word-quit-help = sortir ; la partie est gardée, la place aussi
plain-word-undo = z, annuler
plain-word-undo-help = reprendre le dernier coup ou lancer saisi, dans une partie d'entraînement
plain-word-history = historique
plain-word-history-help = les derniers lancers et coups ; suivi d'un nombre, autant que ce nombre
plain-word-detail = détail
plain-word-detail-help = ce qui est raconté : complet, bref ou moi
plain-word-settings = réglages
plain-word-settings-help = la langue, les lancers automatiques et le reste
plain-word-save = enregistrer
plain-word-save-help = où la partie est enregistrée, ce qui se fait après chaque action
plain-word-review = analyse
plain-word-review-help = la chance et les erreurs de chaque joueur
plain-word-next = n, suivant
plain-word-next-help = un pas en avant ; suivi d'un nombre, autant de pas
plain-word-previous = z, précédent
plain-word-previous-help = un pas en arrière ; suivi d'un nombre, autant de pas
plain-word-first = début
plain-word-first-help = aller au début
plain-word-end = fin
plain-word-end-help = aller à la fin
plain-word-rest = tout, reste
plain-word-rest-help = raconter le reste de la partie
plain-word-say = dis, dire
plain-word-say-help = suivi d'un message, le dire à la table
plain-word-who = qui
plain-word-who-help = qui est à la table
plain-word-link = lien, code
plain-word-link-help = le lien et le code à partager
plain-word-private = privé
plain-word-private-help = mon lien privé, pour tenir cette place sur un autre appareil
plain-word-sit = place
plain-word-sit-help = suivi d'une couleur, prendre cette place libre avant la partie
plain-word-pause = pause
plain-word-pause-help = suspendre la partie
plain-word-continue = reprendre
plain-word-continue-help = reprendre la partie suspendue
plain-word-rematch = revanche
plain-word-rematch-help = après une partie, en demander une autre
plain-word-start = commencer
plain-word-start-help = en tant qu'hôte, commencer, avec des robots aux places libres
plain-word-host = hôte
plain-word-host-help = le menu de l'hôte : places, robots, discussion, conseils et pendule
plain-word-leave = partir
plain-word-leave-help = céder ma place pour de bon

## Menus and questions

plain-welcome = Cubilete : Parchís et Duodecim scripta. Dans un menu, tapez un numéro ou le premier mot d'un choix ; 0 revient en arrière et ? relit le menu.
plain-choose =
    { $count ->
        [one] Tapez 1
       *[other] Choisissez de 1 à { $count }
    } ; { $default ->
        [true] Entrée prend le 1.
       *[false] Entrée revient en arrière.
    }
plain-choose-again = { $title } { $choose }
plain-not-in-menu = « { $given } » ne désigne pas un choix ; ? relit le menu et 0 revient en arrière.
plain-ambiguous = « { $given } » peut désigner { $items }. Tapez le numéro.
plain-candidate = { $number } ({ $text })
plain-not-in-range = « { $given } » n'est pas un nombre de { $least } à { $most }.
plain-valued = { $name } : { $value }
plain-confirm = { $question } Oui ou non ; Entrée vaut non.
plain-yes-or-no = Tapez oui ou non.
plain-none = aucun

## The main menu, and saved games

plain-menu = Menu principal.
plain-menu-play = Jouer tout de suite : { $game }, { $rules }, { $players } joueurs
plain-menu-setup = Préparer une partie
plain-menu-unfinished = Parties en cours
plain-menu-finished = Parties terminées
plain-menu-online = En ligne : créer, rejoindre ou regarder une table
plain-menu-learn = Apprendre : une leçon, le plateau, les règles, l'histoire
plain-menu-settings = Réglages
plain-menu-quit = Quitter
plain-games =
    Parties { $unfinished ->
        [true] en cours
       *[false] terminées
    }, la plus récente d'abord.
plain-no-games =
    Il n'y a aucune partie { $unfinished ->
        [true] en cours
       *[false] terminée
    }.
plain-older-games = Parties plus anciennes
plain-game-menu = Cette partie.
plain-game-resume = La reprendre
plain-game-again = Rejouer
plain-game-review = Analyse : chance et erreurs
plain-game-replay = La revoir pas à pas
plain-run-programs = Avez-vous confiance, et faut-il le lancer ?

## Setting up

plain-setup = Préparation.
plain-start = Commencer
plain-tour = Visite du plateau
plain-set-game = Jeu
plain-set-rules = Règles
plain-set-players = Joueurs
plain-set-lot = Couleurs tirées au sort
plain-set-real-dice = Vrais dés, lancés puis tapés
plain-set-practice = Entraînement, où l'on reprend ses coups
plain-set-motto = Devise
plain-set-count = Nombre de joueurs
plain-set-role = Qui joue
plain-set-name = Nom
plain-set-colour = Couleur
plain-which-game = Quel jeu ?
plain-which-motto = Quelle devise ?
plain-own-motto = La mienne
plain-ask-motto = Tapez 36 lettres, six mots de six ; Entrée garde la devise.
plain-players = Joueurs.
plain-player = Joueur { $number }.
plain-how-many = Combien de joueurs : { $allowed } ?
plain-which-role = Qui joue à cette place ?
plain-which-colour = Quelle couleur ?
plain-any-colour = n'importe laquelle
plain-ask-name = Tapez un nom, ou un tiret pour n'en avoir aucun ; Entrée ne change rien.
plain-name-too-long = Un nom compte au plus { $most } caractères.

## House rules

plain-rules = Règles.
plain-start-from = Variante ou règles maison enregistrées
plain-sheet = Lire comment on joue à cette table
plain-save-rules = Enregistrer ces règles sous un nom
plain-which-rules = De quelles règles partir ?
plain-house-rules = { $name }, règles maison
plain-ask-value = Tapez { $allowed } ; Entrée garde { $now }.
plain-which-value = Pour l'instant : { $now }.
plain-ask-rules-name = Tapez un nom pour ces règles ; Entrée revient en arrière.
plain-replace-rules = Des règles s'appellent déjà { $name }. Les remplacer ?
plain-rules-saved = Les règles sont enregistrées dans { $file }

## Settings

plain-settings = Réglages.
plain-set-language = Langue
plain-set-detail = Détail
plain-set-my-name = Mon nom
plain-set-coach = Qui donne les conseils
plain-set-auto-roll = Lancer automatiquement
plain-set-auto-move = Jouer automatiquement le seul coup possible
plain-set-warning = Avertir avant une grosse erreur
plain-set-plain = Toujours démarrer dans ce mode ligne à ligne
plain-which-language = Quelle langue ?
plain-system-language = Celle du système
plain-which-coach = Les conseils de qui ?
plain-which-detail = Que faut-il raconter ?
plain-detail =
    { $detail ->
        [brief] bref
        [mine] moi
       *[full] complet
    }
plain-detail-help =
    { $detail ->
        [brief] ce qui me concerne, et les coups et les prises des autres
        [mine] seulement ce qui me concerne
       *[full] chaque lancer et chaque coup
    }

## In a game

plain-seated = { $colour } : { $role }.
plain-seated-named = { $colour } : { $name }, { $role }.
plain-how-to-play =
    { $typed ->
        [true] Lancez le gobelet pour chaque joueur et tapez les faces
       *[false] Entrée lance
    } ; un numéro choisit le coup ; ? donne la liste des commandes.
plain-help =
    { $typed ->
        [true] Pour lancer, tapez les faces, comme 5 ou 3 4.
       *[false] Entrée lance.
    }
    Pour jouer, tapez le numéro du coup, ou ses cases, comme 12-17 ; Entrée joue le coup s'il est le seul.
plain-throw =
    { $status } Tapez { $dice ->
        [one] le dé
       *[other] les { $dice } dés
    }.
plain-recap =
    La partie continue, après { $actions ->
        [one] un lancer
       *[other] { $actions } lancers et coups
    }. Dernièrement :
plain-no-history = Rien n'a encore été joué.
plain-taken-back = Le coup est repris.
plain-roll-taken-back = Le lancer est repris.
plain-game-over = La partie est finie.
plain-unknown = « { $given } » n'est ni une commande ni un coup possible maintenant ; ? donne la liste des commandes.
plain-roll-first = Il faut lancer : appuyez sur Entrée.
plain-wait = Patientez. { $status }
plain-play-anyway = Entrée le joue quand même ; sinon, choisissez un autre coup.
plain-review = Analyse de { $game } : { $players }.

## Replay

plain-replay =
    Une partie de { $actions } { $actions ->
        [one] étape
       *[other] étapes
    }. Entrée avance, un moins recule, un nombre mène à cette étape ; ? donne la liste des commandes.
plain-replay-at =
    { $action ->
        [0] Le début.
       *[other] Étape { $action } sur { $actions }.
    }
plain-replay-end = Fin du relevé. { $status }
plain-replay-unknown = « { $given } » n'est ni une commande ni une étape de 0 à { $actions } ; ? donne la liste des commandes.

## Learning

plain-learn = Apprendre le { $game }.
plain-lesson = Leçon, en cinq minutes
plain-standard-rules = Règles du jeu standard
plain-about = Histoire : d'où il vient
plain-lesson-help = Entrée lance, un numéro choisit le coup, b dit où sont les pions et q quitte la leçon.
plain-scene = Étape { $number } sur { $scenes } : { $title }.
plain-lesson-wrong = Dans cette leçon, tapez { $number } : { $text }.
plain-lesson-done = La leçon est finie.

## Online

plain-online = En ligne.
plain-online-join = Rejoindre une table, par son lien ou son code
plain-online-create = Créer une table
plain-online-kept = Retourner à l'une de mes tables
plain-online-open = Tables ouvertes
plain-online-watch = Regarder une table
plain-set-server = Serveur
plain-ask-server = Tapez l'adresse du serveur ; Entrée revient en arrière.
plain-ask-my-name = Tapez votre nom, pour les autres à la table ; Entrée prend votre nom d'utilisateur.
plain-ask-link = Tapez le lien de la table ou son code ; Entrée revient en arrière.
plain-no-tables = Il n'y en a aucune pour l'instant.
plain-which-table = Quelle table ?
plain-create-help = La place de la première personne est la vôtre ; celles des autres restent libres pour vos invités.
plain-table-options = La table.
plain-create = La créer
plain-set-public = Dans la liste des tables ouvertes
plain-set-chat = Discussion
plain-set-hints = Conseils
plain-my-seat = Vous jouez { $colour }, sous le nom de { $name }.
plain-watching = Vous regardez.
plain-waiting =
    En attente du début de la partie. { $host ->
        [true] Tapez commencer pour débuter, avec des robots aux places libres ;
       *[false] Tapez dis et un message pour discuter ;
    } ? donne la liste des commandes.
plain-waiting-for = On attend { $name }.
plain-after-online =
    { $seated ->
        [true] Tapez revanche ou analyse
       *[false] Tapez analyse
    } ; Entrée fait sortir.
plain-time-left =
    Il reste { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    }.
plain-away = Un robot joue pour vous ; Entrée vous rend votre place.
plain-chat = { $name } dit : { $text }
plain-link = Le lien à partager : { $link }
plain-return-link = Quiconque a ce lien peut jouer à votre place : { $link }
plain-kept-on-server = Le serveur garde chaque action.
plain-really-leave = Céder votre place pour de bon ?
plain-spectators =
    { $count ->
        [one] Une personne regarde
       *[other] { $count } personnes regardent
    }.
plain-seat-free = libre
plain-seat-me = vous
plain-seat-host = hôte
plain-seat-absent = hors ligne
plain-seat-stood-in = avec un robot à sa place
plain-seat-ready = veut une revanche
plain-host = Menu de l'hôte.
plain-host-start = Commencer, avec des robots aux places libres
plain-host-seat = Donner une place à une personne, à un robot, ou la retirer
plain-host-swap = Échanger deux places ; les partenaires se font face
plain-host-stand-in = Faire jouer un robot pour une personne absente
plain-host-hand-over = Passer le rôle d'hôte
plain-host-reissue = Remplacer le lien privé de quelqu'un
plain-host-chat =
    { $on ->
        [true] Couper
       *[false] Permettre
    } la discussion
plain-host-hints = Permettre ou interdire les conseils
plain-host-clock = Régler la pendule
plain-host-code = Changer le code court
plain-host-abandon = Abandonner la partie
plain-allow-hints = Permettre les conseils ?
plain-really-abandon = Arrêter la partie avant sa fin, pour tout le monde ?
plain-which-seat = Quelle place ?
plain-nobody = aucun joueur
plain-awaiting-rematch = La revanche commence quand tout le monde l'a demandée ; q fait sortir.
