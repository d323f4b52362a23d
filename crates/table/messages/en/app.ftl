## My games

web-my-games = My games
web-all-my-games = All my games
web-games-and-backup = My games and their backup
web-no-games = You have no games here yet.
web-more-games = Show more
web-loading = Loading…
web-on-device = on this device
web-on-server = online
web-game-gone = This game is no longer there
web-game-out-of-reach = This game cannot be opened now
web-delete = Delete
web-delete-game-sure = Delete this game from this device, for good?
web-forget-game-sure = Take this game off this device? The others can go on with it, but you will need your private link to play your seat again.
web-game-deleted = The game is deleted.

## The backup, and saved games

web-backup = Backup
web-backup-help = One file holds your games, your house rules and your seats at online tables. Keep it to yourself: whoever has it can play your seats.
web-safari-erases = Safari erases all this if you do not come for seven days. Save a backup.
web-safari-erases-app = Safari erases your games if you do not come for seven days. To keep them, save a backup; then tap Share and “Add to Home Screen”, and open the backup there.
web-save-backup = Save a backup
web-open-backup = Open a backup
web-open-backup-or-game = Open a backup or a saved game
web-backup-restored = The backup is restored. Nothing that was here already has been lost.
web-backup-damaged = This backup is damaged or cut short at line { $line }. Nothing has been changed.
web-backup-newer = A newer Cubilete made this backup. Update this one, and try again.
web-file-too-large =
    { $kind ->
        [backup] This file is too large: a backup can have { $megabytes } MB at most.
       *[game] This file is too large: a saved game can have { $megabytes } MB at most.
    }
web-needs-app = This file holds games to play on a device, and this site plays only online. Open it in the Cubilete app.

## Playing on this device

web-not-being-saved = This game is not being saved: the browser’s storage is full or forbidden. You can play on until you close or reload this page.
web-storage-closed = The browser’s storage is full or forbidden, so games cannot be kept or read there.
web-app-unreachable = Part of the game has not been downloaded yet. Connect to the internet once, and try again.
web-app-broken = Something went wrong in the app. Reload the page to go on from the last saved move.
web-no-webassembly = This browser has WebAssembly turned off, as in Lockdown Mode, and the app needs it.
web-take-back = Take back my move
web-update-ready = A new version is ready.
web-update = Update

## Playing from afar, where the site has no server

web-play-afar = Play from afar
web-server-help = To play with people who are somewhere else, one of you needs a Cubilete server. Type its address, or the link that you were sent.
web-server-address = The server’s address
web-server-not-address = That is not an address. One looks like parchis.example.org, or 192.168.1.20:8080.
