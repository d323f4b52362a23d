## Any file

files-verbatim = { $text }
files-in = { $file }: { $error }
files-not-found = Nun esiste esi ficheru.
files-denied = Nun hai permisu.
files-read-only = El discu ye namás de llectura.
files-disk-full = El discu ta enllenu.
files-is-folder = Ye una carpeta, non un ficheru.
files-system = El sistema diz: { $cause }.
files-too-large = Pasa de { $megabytes } MB, que ye lo máximo que se llee.
files-in-use = Esta partida ta abierta n'otra ventana; zárrala ellí primero.
files-occupied = Yá contién daqué, y al guardar nun se sobrescribe nada.
files-not-utf8 = Esta llinia nun ye testu UTF-8. Abri'l ficheru con un editor y guárdalu como UTF-8.
files-none-of = «{ $given }» nun ye { $allowed }.

## Rule files and settings

files-not-assignment = «{ $given }» tendría de ser nome = valor.
files-no-sections = Esti ficheru nun lleva seiciones: quita { $given }.
files-given-twice = { $name } yá apaez na llinia { $first }.
files-other-game = Estes regles son de { $found }, non de { $wanted }.
files-two-presets = El ficheru parte de { $file }, pero --preset diz { $flag }; dexa namás ún.
files-bad-rules-name = El nome d'unes regles de casa lleva de 1 a { $most } caráuteres, y dengún d'estos: / \ : * ? " < > |
files-bad-setting = { $name } nun pue ser «{ $given }».
files-newer-settings = Estos axustes tán nel formatu { $version }, d'un Cubilete más nuevu; los qu'esti nun conoz caltiénense.
files-settings-unsaved = Los axustes valen por agora, pero nun se pudieron guardar. { $error }
files-toml-head = Regles de casa pa { $game }. Pa xugar con elles: cubilete play { $name } --rules FICHERU
files-toml-preset = La variante de la que se parte. Cada opción d'abaxo manda sobre ella; quita la so llinia pa siguila.

## Saved games

files-not-object = Equí tendría de dir un oxetu ente llaves, non { $given }.
files-unknown-field = Nun esiste'l campu «{ $given }».
files-no-version = Falta la versión del formatu, o nun ye un númberu a partir de 1.
files-torn = La llinia { $line }, la última, cortóse al escribise y descártase.
files-unsaved = Ensin guardar: la partida sigue y vuelve intentase guardala. { $error }
files-saved-again = La partida vuelve tar guardada.
files-saved-in = La partida ta guardada en { $file }
files-how-to-resume = Pa siguir con ella: { $command }
files-lost = Nun se pudo guardar la partida en nengún sitiu.
files-listed = { $game }, { $date }: { $players }. { $status }
files-nothing-to-resume = Nun hai nenguna partida ensin acabar en { $folder }
files-server-game = Esta partida xuégase nun sirvidor, que tien los sos dados; sigui con cubilete join.
files-names-programs = Esta partida executaría nel to ordenador: { $commands }
files-needs-allow-exec = { $named } (si t'enfotes, amiesta --allow-exec).
files-weights-unused = { $cause } Úsense los pesos de serie.
files-not-weights = Esto nun ye un ficheru de pesos.
files-weights-format = Estos pesos tán nel formatu { $format }, qu'esti Cubilete nun sabe lleer; anuévalu.
files-other-weights = Estos pesos son pa { $found }, y esti xuegu precisa { $needed }.
files-weights-damaged = El ficheru de pesos ta estropiáu ({ $cause }).

## The command line

files-set-form = --set lleva OPCIÓN=VALOR, non «{ $given }».
files-set-preset = Una variante nun ye una opción; escribi --preset { $name }.
files-no-motto = Namás el tableru romanu lleva lema.
files-too-many-names = Hai { $names } nomes pa { $seats } sitios.
files-only-online = Eso ye namás pa una mesa nun sirvidor.
files-others-play-on = Los demás siguiríen xugando, y namás una mesa nun sirvidor pue da-y el to sitiu a un bot.
files-weights-first = Escribi --weights depués de la orde.
files-sheet-head = { $game }. Regles: { $rules }.
files-no-rules = Nun afita nenguna variante nin nenguna opción.
files-newer-rule-file = Estes regles tán nel formatu { $version }, más nuevu qu'esti Cubilete; anuévalu.
