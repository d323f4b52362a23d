## About: a paragraph a line

parchis-about =
    Le parchís descend du pachisi indien, qui doit son nom au vingt-cinq, le meilleur jet de ses cauris. La légende veut que l'empereur Akbar y ait joué dans sa cour, avec des pions vivants.
    Il a pour cousins le ludo, le Parcheesi et le parqués. En Espagne, c'est le jeu de famille, et deux familles n'y jouent jamais tout à fait pareil : ici, chaque règle maison est une option.
duodecim-about =
    Le duodecim scripta, le « jeu des douze lignes », a plus de 2 000 ans. Les Romains y jouaient pour de l'argent, les légionnaires aussi, dit-on, sur des plateaux dont les 36 cases étaient les lettres d'une devise.
    C'est un ancêtre probable du backgammon. Aucune règle antique ne nous est parvenue : celles-ci sont une reconstitution moderne.

## Scenes of lessons.jsonl. A line each: the title, a prompt for each step, and what to remember.

parchis-lesson-enter =
    Quitter la maison
    Vous avez le jaune. Vos quatre pions attendent à la maison, et chacun doit faire le tour du plateau jusqu'à l'arrivée. Lancez le dé.
    Un 5 ! C'est le lancer qui fait sortir un pion. Posez-le sur votre sortie, la case 5.
    Seul un 5 fait sortir un pion, et quand on peut sortir, on le doit.
parchis-lesson-safe =
    Les lieux sûrs
    Un pion rouge, sur le 6, talonne le vôtre sur le 8. Lancez.
    C'est vous qui choisissez le pion. Menez celui du 8 au 12, un lieu sûr.
    Sur un lieu sûr, deux couleurs cohabitent, et un adversaire qui passe ne vous tue pas.
parchis-lesson-capture =
    Tuer, et compter vingt
    Un pion rouge est seul sur le 13, trois cases devant vous. Lancez.
    Tombez dessus : allez du 10 au 13.
    Il rentre à la maison, et vous comptez vingt avec un pion en jeu. Allez du 13 au 33.
    Tuer renvoie l'adversaire au départ et vous fait avancer de vingt cases.
parchis-lesson-barrier =
    Les barrières
    Le rouge, sur le 23, poursuit vos pions du 25 et du 27. Lancez.
    Réunissez-les : allez du 25 au 27.
    Deux pions de même couleur font une barrière. Personne ne la tue ni ne la franchit, pas même vous.
parchis-lesson-six =
    Le six
    Votre barrière du 27 ne tiendra pas toujours. Lancez.
    Un 6 oblige à ouvrir la barrière. Allez du 27 au 33.
    Un 6 fait aussi relancer. Lancez.
    Allez du 33 au 34, un lieu sûr.
    Le 6 ouvre la barrière et fait relancer. Quand vous n'avez plus de pion à la maison, il compte 7.
parchis-lesson-penalty =
    Trois six
    On peut avoir trop de chance. Lancez.
    Un 6. Allez du 40 au 46.
    Relancez.
    Deux six. Allez du 46 au 52.
    Relancez, et croisez les doigts.
    Un troisième 6 de suite renvoie à la maison le dernier pion joué, sauf s'il est dans votre escalier.
parchis-lesson-goal =
    L'escalier et l'arrivée
    Après la case 68, vos pions montent leur escalier, où nul adversaire n'entre. L'un est à trois pas de l'arrivée. Lancez.
    L'arrivée demande le compte exact, et vous l'avez. Allez du 5 de l'escalier à l'arrivée.
    L'arrivée fait compter dix à un autre pion. Allez du 61 au 3 de l'escalier.
    Chaque pion arrivé permet à un autre de compter dix.
parchis-lesson-win =
    Gagner
    Trois de vos pions sont à l'arrivée, et le dernier attend un 2. Lancez.
    Faites-le entrer.
    Le premier à mener ses quatre pions à l'arrivée gagne. Vous en savez assez pour jouer ; la fiche des règles dit ce qui change à chaque table.
duodecim-lesson-enter =
    Entrer
    Vous avez le bleu. Vos 15 pions doivent entrer, suivre le chemin de 1 à 36 et quitter le plateau. Lancez les trois dés.
    Chaque dé est un coup. Un pion entre sur la case que montre le dé : posez-en un sur le 4.
    Posez-en un second sur le 4. À deux, ils sont à l'abri.
    Posez le troisième sur le 1.
    Tant qu'un pion est en réserve, vous ne pouvez qu'entrer.
duodecim-lesson-hit =
    Frapper
    L'orange a un pion seul sur le 3. Lancez.
    Entrez sur le 3 et frappez-le.
    C'est maintenant le vôtre qui est seul. Couvrez-le : entrez encore sur le 3.
    Couvrez aussi celui du 1.
    Un pion seul qui est frappé retourne en réserve. On ne peut pas tomber sur deux pions ou plus.
duodecim-lesson-move =
    Avancer
    Il ne vous reste qu'un pion en réserve. Lancez.
    Entrez-le sur le 4.
    La réserve est vide : vous pouvez avancer. Allez du 4 au 9, par-dessus les pions orange.
    Un même pion peut prendre plusieurs dés. Continuez du 9 au 14, en tournant vers la rangée du haut.
    On n'avance qu'avec une réserve vide : un seul pion frappé arrête tous les autres jusqu'à son retour.
duodecim-lesson-leftover =
    Les dés qui restent
    L'orange tient les cases 2 et 6. Lancez.
    Entrez sur le 1.
    Entrez sur le 3.
    Vous ne pouvez pas jouer le 6 : il passe à l'orange. Jouez pour lui : entrez sur le 6.
    Les dés que vous ne pouvez pas jouer passent à l'adversaire, qui lance ensuite comme d'habitude.
duodecim-lesson-off =
    Sortir ses pions
    Il vous reste deux pions. Aucun ne sort avant que tous deux soient du 31 au 36. Lancez.
    Rapprochez le dernier : allez du 29 au 33.
    Tout dé qui mène un pion au-delà du 36 le sort. Désormais, aucun autre coup n'est permis : un dé trop petit ne peut pas être joué. Sortez celui du 33 avec le 4.
    Et le dernier, avec le 2.
    Le premier à sortir ses 15 pions gagne. Vous en savez assez pour jouer.
