## My games

web-my-games = Mes parties
web-all-my-games = Toutes mes parties
web-games-and-backup = Mes parties et leur sauvegarde
web-no-games = Vous n’avez pas encore de partie ici.
web-more-games = En voir plus
web-loading = Chargement…
web-on-device = sur cet appareil
web-on-server = en ligne
web-game-gone = Cette partie n’existe plus
web-game-out-of-reach = Cette partie ne peut pas être ouverte pour l’instant
web-delete = Supprimer
web-delete-game-sure = Supprimer cette partie de cet appareil, pour de bon ?
web-forget-game-sure = Retirer cette partie de cet appareil ? Les autres peuvent continuer, mais il vous faudra votre lien privé pour reprendre votre place.
web-game-deleted = La partie est supprimée.

## The backup, and saved games

web-backup = Sauvegarde
web-backup-help = Un seul fichier contient vos parties, vos règles maison et vos places aux tables en ligne. Gardez-le pour vous : qui l’a peut jouer à votre place.
web-safari-erases = Safari efface tout cela après sept jours sans visite. Faites une sauvegarde.
web-safari-erases-app = Safari efface vos parties après sept jours sans visite. Pour les garder, faites une sauvegarde, touchez Partager puis « Sur l’écran d’accueil », et ouvrez-y la sauvegarde.
web-save-backup = Faire une sauvegarde
web-open-backup = Ouvrir une sauvegarde
web-open-backup-or-game = Ouvrir une sauvegarde ou une partie enregistrée
web-backup-restored = La sauvegarde est restaurée. Rien de ce qui était déjà ici n’a été perdu.
web-backup-damaged = Cette sauvegarde est abîmée ou coupée à la ligne { $line }. Rien n’a été modifié.
web-backup-newer = Cette sauvegarde vient d’un Cubilete plus récent. Mettez celui-ci à jour, puis réessayez.
web-file-too-large =
    { $kind ->
        [backup] Ce fichier est trop gros : une sauvegarde fait { $megabytes } Mo au plus.
       *[game] Ce fichier est trop gros : une partie enregistrée fait { $megabytes } Mo au plus.
    }
web-needs-app = Ce fichier contient des parties à jouer sur un appareil, et ce site ne joue qu’en ligne. Ouvrez-le dans l’application Cubilete.

## Playing on this device

web-not-being-saved = Cette partie n’est pas enregistrée : le stockage du navigateur est plein ou interdit. Vous pouvez jouer tant que vous ne fermez ni ne rechargez la page.
web-storage-closed = Le stockage du navigateur est plein ou interdit : les parties ne peuvent y être ni gardées ni lues.
web-app-unreachable = Une partie du jeu n’est pas encore téléchargée. Connectez-vous un instant à internet, puis réessayez.
web-app-broken = L’application a rencontré un problème. Rechargez la page pour reprendre au dernier coup enregistré.
web-no-webassembly = WebAssembly est désactivé dans ce navigateur, comme en mode Isolement, et l’application en a besoin.
web-take-back = Reprendre mon coup
web-update-ready = Une nouvelle version est prête.
web-update = Mettre à jour

## Playing from afar, where the site has no server

web-play-afar = Jouer à distance
web-server-help = Pour jouer avec des personnes qui sont ailleurs, il faut un serveur Cubilete. Tapez son adresse, ou le lien qu’on vous a envoyé.
web-server-address = Adresse du serveur
web-server-not-address = Ce n’est pas une adresse. Elle ressemble à parchis.example.org ou à 192.168.1.20:8080.
