## Any file

files-verbatim = { $text }
files-in = { $file }: { $error }
files-not-found = No existe ese archivo.
files-denied = No hay permiso.
files-read-only = El disco es de solo lectura.
files-disk-full = El disco está lleno.
files-is-folder = Es una carpeta, no un archivo.
files-system = El sistema dice: { $cause }.
files-too-large = Pasa de { $megabytes } MB, que es lo máximo que se lee.
files-in-use = Esta partida está abierta en otra ventana; ciérrala allí primero.
files-occupied = Ya contiene algo, y al guardar no se sobrescribe nada.
files-not-utf8 = Esta línea no es texto UTF-8. Abre el archivo con un editor y guárdalo como UTF-8.
files-none-of = «{ $given }» no es { $allowed }.

## Rule files and settings

files-not-assignment = «{ $given }» debería ser nombre = valor.
files-no-sections = Este archivo no lleva secciones: quita { $given }.
files-given-twice = { $name } ya aparece en la línea { $first }.
files-other-game = Estas reglas son de { $found }, no de { $wanted }.
files-two-presets = El archivo parte de { $file }, pero --preset dice { $flag }; deja solo uno.
files-bad-rules-name = El nombre de unas reglas de la casa lleva de 1 a { $most } caracteres, y ninguno de estos: / \ : * ? " < > |
files-bad-setting = { $name } no puede ser «{ $given }».
files-newer-settings = Estos ajustes están en el formato { $version }, de un Cubilete más nuevo; los que este no conoce se conservan.
files-settings-unsaved = Los ajustes valen por ahora, pero no se han podido guardar. { $error }
files-toml-head = Reglas de la casa para { $game }. Para jugar con ellas: cubilete play { $name } --rules ARCHIVO
files-toml-preset = La variante de la que se parte. Cada opción de abajo manda sobre ella; quita su línea para seguirla.

## Saved games

files-not-object = Aquí debería ir un objeto entre llaves, no { $given }.
files-unknown-field = No existe el campo «{ $given }».
files-no-version = Falta la versión del formato, o no es un número a partir de 1.
files-torn = La línea { $line }, la última, se cortó al escribirse y se descarta.
files-unsaved = Sin guardar: la partida sigue y se vuelve a intentar guardarla. { $error }
files-saved-again = La partida vuelve a estar guardada.
files-saved-in = La partida está guardada en { $file }
files-how-to-resume = Para continuarla: { $command }
files-lost = No se ha podido guardar la partida en ningún sitio.
files-listed = { $game }, { $date }: { $players }. { $status }
files-nothing-to-resume = No hay ninguna partida sin terminar en { $folder }
files-server-game = Esta partida se juega en un servidor, que tiene sus dados; sigue con cubilete join.
files-names-programs = Esta partida ejecutaría en tu ordenador: { $commands }
files-needs-allow-exec = { $named } (si te fías, añade --allow-exec).
files-weights-unused = { $cause } Se usan los pesos de serie.
files-not-weights = Esto no es un archivo de pesos.
files-weights-format = Estos pesos están en el formato { $format }, que este Cubilete no sabe leer; actualízalo.
files-other-weights = Estos pesos son para { $found }, y este juego necesita { $needed }.
files-weights-damaged = El archivo de pesos está dañado ({ $cause }).

## The command line

files-set-form = --set lleva OPCIÓN=VALOR, no «{ $given }».
files-set-preset = Una variante no es una opción; escribe --preset { $name }.
files-no-motto = Solo el tablero romano lleva lema.
files-too-many-names = Hay { $names } nombres para { $seats } sitios.
files-only-online = Eso es solo para una mesa en un servidor.
files-others-play-on = Los demás seguirían jugando, y solo una mesa en un servidor puede dar tu sitio a un bot.
files-weights-first = Escribe --weights después de la orden.
files-sheet-head = { $game }. Reglas: { $rules }.
files-no-rules = No fija ninguna variante ni ninguna opción.
files-newer-rule-file = Estas reglas están en el formato { $version }, más nuevo que este Cubilete; actualízalo.
