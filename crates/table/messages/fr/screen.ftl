## Keys. Their labels are short, to share one row.

screen-key-name =
    { $key ->
        [space] Espace
        [escape] Échap
        [backspace] Retour
        [back-tab] Maj-Tab
        [page-up] PgPréc
        [page-down] PgSuiv
        [home] Début
        [end] Fin
       *[enter] Entrée
    }
screen-key-help = aide
screen-key-quit = quitter
screen-key-back = retour
screen-key-menu = menu
screen-key-cancel = annuler
screen-key-done = valider
screen-key-erase = effacer
screen-key-clear = tout effacer
screen-key-cursor = curseur
screen-key-ends = début, fin
screen-key-scroll = défiler
screen-key-page = page
screen-key-choose = choisir
screen-key-open = valider
screen-key-change = changer
screen-key-apply = appliquer
screen-key-type = saisir
screen-key-field = autre champ
screen-key-start = commencer
screen-key-roll = lancer
screen-key-move = jouer
screen-key-number = par numéro
screen-key-more-dice = plus de dés
screen-key-faces = taper les dés
screen-key-hurry = accélérer
screen-key-hint = conseil
screen-key-rules = règles
screen-key-standings = classement
screen-key-log = journal
screen-key-settings = réglages
screen-key-take-back = reprendre
screen-key-resign = abandonner
screen-key-review = analyse
screen-key-replay = revoir
screen-key-resume = continuer
screen-key-run = exécuter
screen-key-again = rejouer
screen-key-rematch = revanche
screen-key-chat = discuter
screen-key-send = envoyer
screen-key-room = table
screen-key-step = pas à pas
screen-key-leap = vingt pas
screen-key-play = lecture
screen-key-stop = arrêter
screen-key-show = voir sur le plateau
screen-key-next = continuer
screen-key-scene = autre partie
screen-key-first-game = faire une partie

## Every screen

screen-too-small = Agrandissez la fenêtre : { $columns }×{ $rows } suffit.
screen-working = Un instant…
screen-job-failed = Cela a échoué à cause d'un défaut de Cubilete.
screen-confirm = Appuyez encore pour confirmer.
screen-quote = « { $text } »
screen-help = Touches
screen-help-mouse-title = La souris
screen-help-mouse = Cliquez sur les dés ou sur le plateau pour lancer. Pour jouer, cliquez sur une destination numérotée, sur un coup de la liste ou sur le pion choisi. Un clic sur un autre pion le choisit, ou dit pourquoi il ne peut pas bouger. Les touches de la dernière ligne se cliquent aussi. Maintenez Maj pour sélectionner du texte.
screen-help-board-title = Le plateau
screen-help-board = Les pions de chaque couleur portent sa marque. [1] est l'arrivée du coup 1. Au parchís, ◊ est un lieu sûr, une flèche est une sortie, sûre elle aussi, c1 à c7 sont un escalier, et d4 à d1 l'exercice. Sur le plateau romain, les flèches montrent le chemin, et ×3 est une pile de trois.

## The main menu. A message that ends in -help explains the one before it.

screen-motto = Parchís et Duodecim scripta
screen-play = Jouer au { $game }
screen-play-help = { $rules } : { $players }.
screen-continue = Continuer la dernière partie
screen-set-up = Préparer une partie
screen-set-up-help = Choisissez le jeu, vos règles maison et la place de chacun.
screen-saved = Parties enregistrées
screen-saved-help = Continuez, revoyez ou analysez une partie. Chacune est enregistrée au fil du jeu.
screen-online = Jouer en ligne
screen-online-help = Créez, rejoignez ou regardez une table sur un serveur Cubilete.
screen-learn = Apprendre le { $game }
screen-learn-help = Une leçon guidée de cinq minutes.
screen-settings = Réglages
screen-settings-help = Langue, rythme, couleurs et entraîneur.
screen-about = Histoire des jeux
screen-about-help = D'où ils viennent.

## Settings

screen-language = Langue
screen-language-help = English, Español, Français, Asturianu.
screen-language-auto = celle du système ({ $language })
screen-name = Mon nom
screen-name-help = Votre nom à une nouvelle table.
screen-no-name = aucun
screen-group-play = Jeu
screen-group-coach = L'entraîneur
screen-group-look = L'écran
screen-pace = Rythme
screen-pace-help = La vitesse des pions et des robots.
screen-auto-roll = Lancer automatiquement
screen-auto-roll-help = Vos dés sont lancés dès que c'est à vous.
screen-auto-move = Jouer le seul coup
screen-auto-move-help = Quand il n'y a pas le choix, le coup se joue tout seul.
screen-warning = Avertir avant une grosse erreur
screen-warning-help = L'entraîneur vous arrête une fois avant un coup qui coûte cher.
screen-hint-level = Qui donne les conseils
screen-hint-level-help = Le robot dont un conseil donne l'avis.
screen-theme = Couleurs
screen-theme-help = Le mode automatique suit le terminal et NO_COLOR. Les pions portent toujours leur marque.
screen-theme-value =
    { $value ->
        [dark] pour fond sombre
        [light] pour fond clair
        [basic] 16 couleurs
        [mono] aucune
       *[auto] automatique
    }
screen-ascii = ASCII seulement
screen-ascii-help = Pour un terminal ou une police sans blocs, flèches ni accents.

## Saved games

screen-unfinished = En cours
screen-finished = Terminées
screen-unreadable = Illisibles
screen-no-games = Aucune partie n'a encore été jouée.
screen-run-programs = N'appuyez sur x que si vous avez confiance en l'auteur de ce fichier.

## Setting up

screen-start = Commencer la partie
screen-start-help = Les joueurs et chaque règle maison se changent plus bas.
screen-game = Jeu
screen-game-help = Le jeu de course espagnol, ou le jeu romain des douze lignes.
screen-rules = Règles
screen-board-motto = Devise
screen-own-motto = Ma propre devise
screen-own-motto-help = Six mots de six lettres, une lettre par case.
screen-36-letters = 36 lettres…
screen-group-players = Joueurs
screen-count = Nombre de joueurs
screen-count-help = Le plateau de parchís a une place par branche ; sa taille et les équipes sont parmi les règles, plus bas.
screen-player = Joueur { $number }
screen-role-help = Une personne ou un robot : de celui qui joue au hasard au maître, chacun est plus fort que le précédent.
screen-colour-help = Une couleur à demander ; les autres sont données selon l'usage ou par tirage au sort.
screen-seat-name-help = Sans nom, un joueur porte celui de sa couleur.
screen-any-colour = toute couleur
screen-type-name = nom…
screen-partner = Partenaire : { $colour }.
screen-lot = Couleurs tirées au sort
screen-lot-help = Qui n'a pas demandé de couleur en tire une au sort.
screen-real-dice = Vrais dés
screen-real-dice-help = Lancez votre gobelet, pour les robots aussi, et tapez le résultat.
screen-practice = Entraînement
screen-practice-help = On peut reprendre ses coups, et la partie est marquée comme entraînement.
screen-group-house = Ces règles
screen-save-rules = Les enregistrer sous
screen-save-rules-help = Les règles enregistrées sont proposées à côté des règles prédéfinies.
screen-replace-rules = Des règles s'appellent déjà { $name }. Appuyez encore sur Entrée pour les remplacer.
screen-rules-saved = Enregistrées dans { $file }
screen-sheet = Lire la fiche des règles
screen-sheet-help = Comment on joue à cette table, en toutes lettres.

## In a game

screen-moves = Coups
screen-log = Journal
screen-result = Résultat
screen-standings = Classement
screen-account = Le compte des jetons
screen-pieces = Les pions
screen-place =
    { $place ->
        [1] 1er
       *[other] { $place }e
    }
screen-in-a-row = { $count } de suite
screen-handed-over = cédés
screen-reserve = réserve { $count }
screen-borne-off = sortis { $count }
screen-throw =
    Lancez { $count ->
        [one] un dé
       *[other] { $count } dés
    }, tapez le résultat et appuyez sur Entrée.
screen-no-face = Un dé marque de 1 à 6.
screen-taken-back = Le coup est repris.
screen-roll-taken-back = Le lancer est repris.
screen-play-anyway = Entrée joue quand même le vôtre.
screen-step = Après l'étape { $step } sur { $steps }
screen-try-this = C'est permis, mais essayez celui-ci : { $choice }.

## The review

screen-review = Analyse · { $game }
screen-tab-chances = Probabilités
screen-tab-mistakes = Pires coups
screen-tab-dice = Dés
screen-tab-words = En mots
screen-graph = probabilité de gagner, pas à pas
screen-luck = Chance, en points de probabilité
screen-given-away = Perdu par erreur
screen-expected = attendu
screen-no-mistakes = L'entraîneur n'a trouvé aucune erreur dans cette partie.

## Finding a table on a server

screen-join = Rejoindre
screen-join-help = Tapez ou collez le lien d'une table, votre lien privé ou un code court.
screen-watch = Regarder
screen-watch-help = Suivez une table sans y prendre place.
screen-link-or-code = lien ou code…
screen-create = Créer une table
screen-create-help = La place de la première personne est la vôtre ; celles des autres restent libres pour vos invités.
screen-list = Voir les tables ouvertes
screen-list-help = Les tables publiques du serveur qui ont une place libre.
screen-server = Serveur
screen-server-help = L'adresse que cubilete-server a affichée au démarrage.
screen-type-server = adresse…
screen-no-server = Tapez d'abord l'adresse du serveur, à la ligne « Serveur ».
screen-open-tables = Tables ouvertes
screen-no-open-tables = Aucune table publique n'a de place libre en ce moment.
screen-my-seats = Mes tables
screen-public = Dans la liste publique
screen-public-help = N'importe qui sur le serveur peut trouver la table et y prendre une place libre.
screen-chat = Discussion
screen-chat-help = Si les joueurs peuvent s'écrire.
screen-hints = Conseils
screen-hints-help = Si les joueurs peuvent consulter l'entraîneur pendant la partie.
screen-clock = Pendule
screen-clock-help = Le temps pour chaque lancer ou coup. Une fois écoulé, un robot joue jusqu'au retour du joueur.

## At a table on a server

screen-waiting-room = Salle d'attente
screen-room = La table
screen-share = Lien : { $link }
screen-spectators =
    { $count ->
        [one] Une personne regarde
       *[other] { $count } personnes regardent
    }.
screen-free-seat = libre
screen-seat-mark =
    { $mark ->
        [you] vous
        [host] hôte
        [stood-in] avec un robot à sa place
        [ready] veut une revanche
       *[away] hors ligne
    }
screen-occupant-help = Laissez la place libre pour une personne, ou donnez-la à un robot. Entrée applique le choix.
screen-sit = m'asseoir
screen-sit-help = Prenez cette place.
screen-remove = retirer
screen-remove-help = On joue sans cette place.
screen-swap = déplacer
screen-swap-help = Échangez cette place avec la suivante. En équipes, les partenaires se font face.
screen-stand-in = robot
screen-stand-in-help = Un robot joue pour cette personne jusqu'à son retour.
screen-hand-over = hôte
screen-hand-over-help = Cette personne devient l'hôte à votre place.
screen-reissue = lien
screen-reissue-help = Cette personne reçoit un nouveau lien privé, et l'ancien ne marche plus.
screen-start-now = Commencer maintenant
screen-start-now-help = Des robots prennent les places encore libres.
screen-rematch = Demander une revanche
screen-rematch-help = Elle commence quand tous l'ont demandée.
screen-come-back = Reprendre ma place
screen-come-back-help = Un robot joue pour vous.
screen-pause = Mettre la partie en pause
screen-pause-help = Les robots et la pendule s'arrêtent aussi.
screen-go-on = Reprendre la partie
screen-go-on-help = La partie est en pause.
screen-new-code = Remplacer le code court
screen-new-code-help = L'ancien ne marche plus.
screen-reveal = Montrer ou cacher mon lien privé
screen-reveal-help = Il ramène à votre place depuis un autre appareil. Qui le détient peut jouer pour vous.
screen-abandon = Abandonner la partie
screen-abandon-help = La partie s'arrête inachevée, pour tout le monde.
screen-leave = Quitter ma place
screen-leave-help = C'est définitif ; si vous quittez seulement le programme, vous gardez votre place.
screen-say = Dire :
screen-paused = En pause.
screen-time-left = Temps restant : { $time }
screen-watching = Vous regardez.
screen-stood-in = Un robot joue pour vous. Entrée reprend votre place.
screen-away = Hors ligne : { $names }
screen-ready = Pour une revanche : { $names }
