## At a club's table

server-time-up =
    Le temps est écoulé. { $names } { $count ->
        [one] est en tête et gagne
       *[other] sont en tête et gagnent
    } !

## Names in results

league-side = { $names }
league-bot = Un bot
league-former-member = Un ancien membre

## Why a request is refused

server-not-organiser = Seul un organisateur du club peut le faire.
server-reserved = À cette table, c’est le club qui en décide. Pour vous asseoir ou changer de nom, ouvrez votre lien du club.
server-no-club = Ce club n’existe pas ; il a peut-être été supprimé.
server-no-tournament = Le club n’a pas ce tournoi.
server-too-late = Le temps de la ronde est écoulé. Demandez à l’organisateur de saisir le résultat de cette table.
server-result-missing =
    Il manque le résultat { $count ->
        [one] de la table
       *[other] des tables
    } { $tables }{ $more ->
        [0] .
       *[other] , et de { $more } de plus.
    }
server-club-full =
    { $what ->
        [members] Un club a au plus { $most } membres.
        [entrants] Un tournoi a au plus { $most } participants.
        [tournaments] Un club a au plus { $most } tournois ; supprimez-en un ancien.
        [seasons] Un club a au plus { $most } saisons.
       *[changes] Un club accepte au plus { $most } modifications ; téléchargez ses résultats et fondez-en un autre.
    }
server-club-range =
    { $what ->
        [entrants] Un tournoi a de { $least } à { $most } participants.
        [sides] Une partie a de { $least } à { $most } camps.
        [table] Avec ces règles, une table accueille de { $least } à { $most } participants.
        [rounds] Un tournoi a de { $least } à { $most } rondes.
        [time] La limite de temps est d’au plus { $most } secondes.
        [tie-breaks] Il y a au plus { $most } départages.
        [points] La première place donne de { $least } à { $most } points.
        [chips] On gagne ou perd au plus { $most } jetons par partie.
        [season] Les saisons du club vont de { $least } à { $most }.
       *[game] Le club n’a pas de partie de ce numéro ; il en a joué { $most }.
    }
server-club-private = C’est réservé aux membres du club. Ouvrez votre lien personnel, ou demandez-en un à un organisateur.
server-club-wrong-link = Ce lien du club ne fonctionne plus. Demandez-en un nouveau à un organisateur.
server-club-unreadable = Le serveur ne peut pas lire ce club. Prévenez la personne qui le gère.
server-too-many-clubs = Ce serveur n’a plus de place pour un autre club.
server-no-member = Le club n’a pas de membre { $id }.
server-named-twice = { $name } ne peut pas participer deux fois.
server-last-organiser = Un club a besoin d’un organisateur. Nommez d’abord quelqu’un d’autre.
server-organiser-sits-nowhere = Ce lien gère le club, mais n’est celui d’aucun membre. Jouez avec le lien d’un membre.
server-pairs-mixed = Soit tout le monde joue par équipes de deux, soit personne.
server-no-pairs = { $game } ne se joue pas par équipes.
server-chips-each = Indiquez les jetons de chaque camp, ou d’aucun.
server-only-guests = Une partie ne compte que si un membre l’a jouée.
server-not-your-game = Vous pouvez saisir les parties que vous avez jouées. Pour les autres, voyez un organisateur.
server-correct-in-tournament = Cette partie est celle d’un tournoi ; corrigez-la sur la page du tournoi.
server-round-robin-of-two = Un toutes-rondes oppose deux joueurs ou deux équipes par table. Pour de plus grandes tables, jouez par rondes.
server-points-each = Indiquez les points de chacune des { $count } places, du plus au moins.
server-no-such-table = Le tournoi n’a pas de table { $id }.
server-wrong-places = Nommez une fois chaque participant de la table { $table }, le vainqueur d’abord.
server-winner-has-gone-on = La ronde suivante est tirée : le vainqueur de cette table ne peut plus changer.
server-no-next-round = Il ne reste aucune ronde à tirer.
server-no-round = Aucune ronde n’est en cours.
server-not-entered = Ce participant n’est pas dans ce tournoi.
server-tournament-over = Le tournoi est terminé.
server-entries-closed = Le tournoi est trop avancé pour accepter un autre participant.
server-table-has-result = Cette table a déjà son résultat.
server-no-table-of-yours = Vous n’avez aucune partie à jouer dans ce tournoi pour le moment.
server-table-is-wooden = Cette table joue sur un vrai plateau.
server-clock-not-started = La ronde commence quand l’organisateur lance la pendule.

## In the terminal

standings-not-a-club = Donnez le lien d’un club ou d’un tournoi.
standings-needs-own-link = Le lien d’un club ne mène à une place que si c’est votre lien personnel. Pour regarder, donnez le lien d’une table.
standings-head =
    { $club }, { $season } : { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }.
standings-line =
    { $rank }. { $name } : gagnées { $wins } sur { $games }, cote { $rating } ±{ $uncertainty }{ $chips ->
        [0] .
       *[other] , jetons { $chips }.
    }
standings-tournament-head = { $name } : { $status }.
standings-tournament-line =
    { $rank }. { $name } : points { $points }, victoires { $wins }{ $note ->
        [out] , hors course.
        [withdrawn] , forfait.
       *[none] .
    }

## The browser: founding and joining

club-none-yet = Cet appareil n’est encore dans aucun club. Ouvrez le lien qu’on vous a envoyé, ou fondez un club.
club-found-title = Un nouveau club
club-found-help = Un club garde vos règles et vos résultats, et organise des tournois. Personne n’a besoin de compte.
club-name = Nom du club
club-own-name-help = Laissez vide si vous organisez sans jouer.
club-found = Fonder le club
club-invited = On vous invite
club-already-in = Cet appareil est déjà dans le club, au nom de { $name }. Ne remplissez ceci que pour quelqu’un d’autre.
club-not-twice = Si vous êtes déjà membre, ouvrez plutôt votre propre lien, ou demandez-en un autre à qui organise le club.
club-join = Rejoindre le club
club-qr = Le lien en code QR

## The browser: playing

club-play = Jouer
club-open-table = Ouvrir une table
club-here = Ici en ce moment : { $names }.
club-many-here = { $count } membres sont ici en ce moment.
club-nobody-here = Aucun membre n’est ici en ce moment.
club-table-status =
    { $status ->
        [waiting] En attente de joueurs
        [paused] En pause
        [over] Partie terminée
       *[playing] En cours
    }
club-your-game = Vous avez une partie : { $name }
club-sit-as = M’asseoir en tant que { $name }
club-seat-member = Asseoir un membre à cet appareil
club-guests-help = C’est la table d’un club. Si vous en êtes membre, ouvrez d’abord votre lien personnel, pour que la partie compte pour vous.
club-seats-reserved = Les places sont réservées aux joueurs tirés à cette table. Si c’est la vôtre, ouvrez votre lien personnel.
club-back-to = Retour à { $name }

## The browser: the league

club-standings = Classement
club-season = Saison
club-first-season = Première saison
club-no-games = Aucune partie n’a encore été jouée cette saison.
club-player = Nom
club-games = Parties
club-wins = Gagnées
club-rating = Cote
club-chips = Jetons
club-places = Places
club-place =
    { $place ->
        [1] 1er
       *[other] { $place }e
    }
club-head-to-head = Face à face
club-against = Contre
club-ahead = Devant
club-behind = Derrière
club-how-it-counts = Comment on compte
club-how-it-counts-text = Chacun commence la saison avec une cote de 1500. Elle monte quand on finit devant d’autres membres, d’autant plus qu’ils sont forts, et la marge (±) se réduit à force de jouer. Invités et bots prennent une place, mais ne changent aucune cote. Qui abandonne ou s’en va finit dernier. Si un bot joue pour vous, le résultat reste le vôtre. Une partie interrompue ou d’entraînement ne compte pas.
club-download-standings = Télécharger le classement

## The browser: results

club-results = Résultats
club-type-in = Saisir une partie jouée sur plateau
club-in-pairs = Par équipes de deux
club-tap-in-order = Touchez-les dans l’ordre, le vainqueur d’abord
club-find = Chercher un nom
club-guest = Un invité
club-pair = { $one } et { $other }
club-half-a-pair = La dernière personne n’a pas de partenaire.
club-save-result = Enregistrer le résultat
club-same-again-sure = Le même résultat vient d’être saisi. Avez-vous joué une autre partie qui a fini de même ?
club-saved = Enregistré.
club-cancel = Annuler
club-correct = Corriger
club-corrected = corrigé
club-corrected-by = Corrigé par { $name }, { $when }. Avant : { $was }
club-strike-out = Annuler la partie
club-strike-out-sure = Annuler cette partie ? Elle ne comptera plus.
club-struck-out = Annulée
club-played-online = jouée en ligne
club-typed-by = saisie par { $name }
club-older = Parties plus anciennes
club-download-results = Télécharger les résultats

## The browser: members and settings

club-members = Membres
club-member-count =
    { $count ->
        [0] Personne pour l’instant
        [one] Un membre
       *[other] Les { $count } membres
    }
club-organiser = l’organisateur
club-you = vous
club-organises = organise
club-is-here = est ici
club-invite = Inviter du monde
club-invite-help = Quiconque ouvre ce lien peut rejoindre le club.
club-invitation-link = L’invitation
club-new-invitation = Créer une nouvelle invitation
club-end-invitation = Retirer l’invitation
club-end-invitation-sure = L’invitation actuelle ne fonctionnera plus. Les membres déjà inscrits restent.
club-add = Inscrire des gens vous-même
club-names = Leurs noms
club-names-help = Un par ligne. Pas besoin de téléphone.
club-add-button = Inscrire
club-added =
    { $count ->
        [one] { $count } membre inscrit.
       *[other] { $count } membres inscrits.
    }
club-edit = Modifier
club-member-name = Son nom
club-link-of = Lien personnel : { $name }
club-is-organiser = Organise aussi le club
club-reissue = Créer un nouveau lien personnel
club-reissue-sure = Créer un nouveau lien pour { $name } ? L’ancien ne fonctionnera plus.
club-remove = Supprimer ce membre
club-remove-sure = Supprimer { $name } du club, pour de bon ? Son nom est effacé, et ses parties restent sans lui.
club-your-link = Votre lien
club-your-link-help = Il ouvre le club à votre nom, sur tout appareil. Notez-le, car un navigateur peut l’oublier, et gardez-le pour vous.
club-organiser-link-help = Ce lien gère le club, depuis tout appareil. Gardez-le en lieu sûr : si tous les liens d’organisateur sont perdus, seule la personne qui gère le serveur pourra en créer un autre.
club-switch-to = Utiliser le club en tant que { $name }
club-more = Plus d’options
club-forget = Oublier le lien sur cet appareil
club-forget-sure = Il vous faudra votre lien pour revenir. L’oublier ici ?
club-step-down = Cesser d’organiser
club-step-down-sure = Laisser le club aux autres organisateurs ?
club-leave = Quitter le club
club-settings = Réglages du club
club-house-rules = Règles de la maison
club-game = Quel jeu ?
club-save-rules = Enregistrer les règles
club-new-season = Nouvelle saison
club-season-name = Nom de la saison
club-begin = Commencer
club-new-season-sure = Le classement repartira de zéro. La saison actuelle restera consultable.
club-name-and-privacy = Nom, confidentialité et suppression
club-public = Public
club-public-help = Quiconque a l’adresse du club voit ses membres, son classement et ses résultats.
club-public-link = Adresse du club
club-delete = Supprimer le club
club-delete-sure = Supprimer { $name }, avec tous ses membres, résultats et tournois ? C’est définitif.

## The browser: planning a tournament

club-tournaments = Tournois
club-new-tournament = Un nouveau tournoi
club-tournament-name = Nom du tournoi
club-tap-entrants = Touchez ceux qui jouent
club-tap-pairs = Touchez à la suite les deux de chaque équipe
club-everyone = Tous
club-nobody = Personne
club-entrant-count =
    { $count ->
        [one] { $count } participant
       *[other] { $count } participants
    }
club-which-format = Quelle formule ?
club-format =
    { $format ->
        [knockout] Élimination directe
        [round-robin] Toutes rondes
       *[rounds] Par rondes
    }
club-format-help =
    { $format ->
        [knockout] Seul le vainqueur de chaque table continue.
        [round-robin] Chacun rencontre chacun une fois, à deux par table.
       *[rounds] Tous jouent chaque ronde pour des points, contre de nouveaux adversaires.
    }
club-how-many-rounds = Rondes
club-rounds-help = Trois, si vous laissez vide.
club-with-final = Puis une finale entre les premiers
club-minutes = Minutes par ronde
club-minutes-help = Ensuite, le plus avancé gagne. Vide : pas de limite.
club-online = Se joue en ligne
club-online-help = Sinon sur de vrais plateaux. Chaque table peut changer ensuite.
club-tournament-rules = D’autres règles que celles du club
club-finer-points = Tables, points et tirage
club-table-size = Participants par table
club-table-size-help = Si vous laissez vide, un plateau plein ; en élimination directe, deux.
club-points-for-places = Points par place
club-points-help = Par exemple 5 3 1 0. Si vous laissez vide, un par adversaire devancé.
club-tie-breaks = Départages
club-tie-breaks-help = Touchez-les dans l’ordre où ils comptent. Sans choix, tous comptent dans cet ordre.
club-tie-break =
    { $kind ->
        [wins] victoires
        [head-to-head] face à face
        [opponents] points des adversaires
       *[chips] jetons
    }
club-by-lot = tirage au sort
club-ranked = Avec têtes de série
club-ranked-help = Les premiers touchés sont exemptés s’il le faut, et se rencontrent en dernier.
club-seed = Numéro du tirage
club-seed-help = Le même numéro donne le même tirage : la salle peut en choisir un. Vide : au hasard.
club-create-tournament = Créer le tournoi

## The browser: following a tournament

club-status =
    { $status ->
        [ready] en attente du prochain tirage
        [drawn] sur le point de commencer
        [over] terminé
       *[playing] en cours
    }
club-not-drawn = La première ronde n’est pas encore tirée.
club-champion =
    { $name } { $count ->
        [one] gagne
       *[other] gagnent
    } le tournoi !
club-round = Ronde { $number }
club-final = La finale
club-table = Table { $number }
club-your-table = Vous jouez à la table { $number }
club-go-to-table = Aller à ma table
club-wait-for-clock = La table ouvre quand l’organisateur lance la pendule.
club-on-wood-help = Vous jouez sur un vrai plateau. Donnez le résultat à l’organisateur.
club-last-minute = Il reste une minute.
club-time-is-up = Temps écoulé !
club-is-online = en ligne
club-walkover = non jouée
club-byes = Exemptés de cette ronde : { $names }
club-points = Points
club-opponents = Points adverses
club-out = hors course
club-withdrawn = forfait
club-bracket = Le tableau
club-earlier-rounds = Rondes précédentes
club-about = À propos de ce tournoi
club-planned =
    { $count ->
        [one] Une ronde
       *[other] { $count } rondes
    }{ $final ->
        [true] , et une finale.
       *[false] .
    }
club-time-limit = Après { $minutes } min, le plus avancé gagne.
club-points-are = Points par place : { $points }.
club-ties-are = Départages : { $list }.
club-seed-is = Tous les tirages découlent du numéro { $seed }.
club-tournament-link = Lien pour le suivre
club-screen = Pour un projecteur
club-back-to-tournament = Retour au tournoi

## The browser: running a tournament

club-draw-first = Tirer la première ronde
club-draw-next = Tirer la ronde suivante
club-start-clock = Lancer la pendule
club-result = Résultat
club-to-wood = Jouer sur plateau
club-to-online = Jouer en ligne
club-waiting-for = On attend : { $names }
club-watch = Regarder
club-start-without = Commencer sans attendre
club-start-without-sure = Des bots joueront pour ces personnes jusqu’à leur arrivée : { $names }.
club-organise = Inscriptions
club-late-entry = Inscription tardive
club-newcomer = Quelqu’un qui n’est pas encore du club
club-enter = Inscrire au tournoi
club-withdrawals = Forfaits
club-withdraw = Retirer
club-withdraw-sure = Retirer { $name } du tournoi ?
club-bring-back = Réintégrer
club-cancel-tournament = Supprimer le tournoi
club-cancel-tournament-sure = Supprimer { $name } pour de bon ? Les parties jouées restent dans le championnat.

## The browser: on paper

club-print-cards = Cartons de table et feuilles de résultat
club-print-links = Liens des joueurs, à imprimer
club-place-heading = Place
club-signature = Signature
club-card-wood = Notez les places et remettez ceci à l’organisateur. Le code mène au classement.
club-card-online = Cette table joue en ligne. Chacun ouvre son lien personnel.
club-slip-help = Ce code n’est qu’à vous. Il indique votre table à chaque ronde.
club-links-unknown = Cet appareil n’a pas les liens de : { $names }. Ceux qui sont venus par invitation ont déjà le leur.
club-reissue-these = Leur créer de nouveaux liens
