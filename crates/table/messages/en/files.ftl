## Any file

files-verbatim = { $text }
files-in = { $file }: { $error }
files-not-found = There is no such file.
files-denied = Permission was denied.
files-read-only = The disk is read-only.
files-disk-full = The disk is full.
files-is-folder = This is a folder, not a file.
files-system = The system says: { $cause }.
files-too-large = It is larger than { $megabytes } MB, the most that is read.
files-in-use = This game is open in another window; close it there first.
files-occupied = It already holds something, which saving will not overwrite.
files-not-utf8 = This line is not UTF-8 text. Open the file in an editor, and save it as UTF-8.
files-none-of = "{ $given }" is not { $allowed }.

## Rule files and settings

files-not-assignment = "{ $given }" should read name = value.
files-no-sections = This file has no sections: remove { $given }.
files-given-twice = { $name } was already given on line { $first }.
files-other-game = These rules are for { $found }, not { $wanted }.
files-two-presets = The file starts from { $file }, but --preset says { $flag }; keep one of them.
files-bad-rules-name = A name for house rules has 1 to { $most } characters, and none of these: / \ : * ? " < > |
files-bad-setting = { $name } cannot be "{ $given }".
files-newer-settings = These settings are in format { $version }, from a newer Cubilete; the ones that this one does not know are kept.
files-settings-unsaved = The settings hold for now, but could not be saved. { $error }
files-toml-head = House rules for { $game }. Play them with: cubilete play { $name } --rules FILE
files-toml-preset = The rules to start from. Every option below wins over them; remove an option's line to follow them.

## Saved games

files-not-object = An object in braces should stand here, not { $given }.
files-unknown-field = There is no field "{ $given }".
files-no-version = The format's version is missing, or is not a number from 1.
files-torn = Line { $line }, the last, was cut off while being written, and is dropped.
files-unsaved = Unsaved: the game goes on, and saving is tried again. { $error }
files-saved-again = The game is saved again.
files-saved-in = The game is saved in { $file }
files-how-to-resume = To go on with it: { $command }
files-lost = The game could not be saved anywhere.
files-listed = { $game }, { $date }: { $players }. { $status }
files-nothing-to-resume = There is no unfinished game in { $folder }
files-server-game = This game is played on a server, which holds its dice; go on with cubilete join.
files-names-programs = This game would run on your computer: { $commands }
files-needs-allow-exec = { $named } (if you trust that, add --allow-exec).
files-weights-unused = { $cause } The built-in weights are used instead.
files-not-weights = This is not a weights file.
files-weights-format = These weights are in format { $format }, which this Cubilete cannot read; update it.
files-other-weights = These weights are for { $found }, and this game needs { $needed }.
files-weights-damaged = The weights file is damaged ({ $cause }).

## The command line

files-set-form = --set takes OPTION=VALUE, not "{ $given }".
files-set-preset = A preset is not an option; write --preset { $name }.
files-no-motto = Only the Roman board has a motto.
files-too-many-names = There are { $names } names for { $seats } seats.
files-only-online = That is only for a table on a server.
files-others-play-on = The others would play on, and only a table on a server can give your seat to a bot.
files-weights-first = Write --weights after the command.
files-sheet-head = { $game }. Rules: { $rules }.
files-no-rules = It sets no preset and no option.
files-newer-rule-file = These rules are in format { $version }, which is newer than this Cubilete; update it.
