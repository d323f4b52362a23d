## Any file

files-verbatim = { $text }
files-in = { $file } : { $error }
files-not-found = Ce fichier n'existe pas.
files-denied = L'accès est refusé.
files-read-only = Le disque est en lecture seule.
files-disk-full = Le disque est plein.
files-is-folder = C'est un dossier, pas un fichier.
files-system = Le système répond : { $cause }.
files-too-large = Il dépasse { $megabytes } Mo, le maximum qui soit lu.
files-in-use = Cette partie est ouverte dans une autre fenêtre ; fermez-la d'abord.
files-occupied = Il contient déjà quelque chose, que l'enregistrement n'écrasera pas.
files-not-utf8 = Cette ligne n'est pas du texte UTF-8. Ouvrez le fichier dans un éditeur et enregistrez-le en UTF-8.
files-none-of = « { $given } » n'est pas { $allowed }.

## Rule files and settings

files-not-assignment = « { $given } » devrait s'écrire nom = valeur.
files-no-sections = Ce fichier n'a pas de sections : retirez { $given }.
files-given-twice = { $name } figure déjà à la ligne { $first }.
files-other-game = Ces règles sont celles du { $found }, pas du { $wanted }.
files-two-presets = Le fichier part de { $file }, mais --preset dit { $flag } ; n'en gardez qu'un.
files-bad-rules-name = Un nom de règles maison compte de 1 à { $most } caractères, et aucun de ceux-ci : / \ : * ? " < > |
files-bad-setting = { $name } ne peut pas valoir « { $given } ».
files-newer-settings = Ces réglages sont au format { $version }, d'un Cubilete plus récent ; ceux que celui-ci ignore sont conservés.
files-settings-unsaved = Les réglages valent pour l'instant, mais n'ont pas pu être enregistrés. { $error }
files-toml-head = Règles maison pour le { $game }. Pour y jouer : cubilete play { $name } --rules FICHIER
files-toml-preset = Les règles de départ. Chaque option ci-dessous l'emporte sur elles ; retirez sa ligne pour les suivre.

## Saved games

files-not-object = Il faut ici un objet entre accolades, pas { $given }.
files-unknown-field = Le champ « { $given } » n'existe pas.
files-no-version = La version du format manque, ou n'est pas un nombre à partir de 1.
files-torn = La ligne { $line }, la dernière, a été coupée pendant l'écriture ; elle est ignorée.
files-unsaved = Non enregistrée : la partie continue et l'enregistrement sera retenté. { $error }
files-saved-again = La partie est de nouveau enregistrée.
files-saved-in = La partie est enregistrée dans { $file }
files-how-to-resume = Pour la reprendre : { $command }
files-lost = La partie n'a pu être enregistrée nulle part.
files-listed = { $game }, { $date } : { $players }. { $status }
files-nothing-to-resume = Il n'y a aucune partie en cours dans { $folder }
files-server-game = Cette partie se joue sur un serveur, qui détient ses dés ; reprenez-la avec cubilete join.
files-names-programs = Cette partie lancerait sur votre ordinateur : { $commands }
files-needs-allow-exec = { $named } (si vous avez confiance, ajoutez --allow-exec).
files-weights-unused = { $cause } Les poids d'origine sont utilisés à la place.
files-not-weights = Ce n'est pas un fichier de poids.
files-weights-format = Ces poids sont au format { $format }, que ce Cubilete ne sait pas lire ; mettez-le à jour.
files-other-weights = Ces poids sont pour { $found }, et ce jeu demande { $needed }.
files-weights-damaged = Le fichier de poids est endommagé ({ $cause }).

## The command line

files-set-form = --set attend OPTION=VALEUR, pas « { $given } ».
files-set-preset = Une variante n'est pas une option ; écrivez --preset { $name }.
files-no-motto = Seul le plateau romain porte une devise.
files-too-many-names = Il y a { $names } noms pour { $seats } places.
files-only-online = Cela ne vaut que pour une table sur un serveur.
files-others-play-on = Les autres continueraient à jouer, et seule une table sur un serveur peut confier votre place à un robot.
files-weights-first = Écrivez --weights après la commande.
files-sheet-head = { $game }. Règles : { $rules }.
files-no-rules = Il ne fixe ni variante ni option.
files-newer-rule-file = Ces règles sont au format { $version }, plus récent que ce Cubilete ; mettez-le à jour.
