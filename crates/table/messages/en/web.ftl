## Every page

web-headline = Parchís, as you play it at home
web-tagline = Your house rules, fair dice, no accounts and no adverts.
web-noscript = Cubilete needs JavaScript to draw its boards.
web-home = Front page
web-close = Close
web-try-again = Try again
web-cannot-open = This page cannot be opened
web-no-page = There is no page at this address.
web-unreachable = The server cannot be reached. Check your connection and try again.
web-copy = Copy
web-copied = Copied
web-copy-by-hand = Select it and copy
web-share = Share
web-board-picture = The { $game } board

## The front page, and the About

web-game-line =
    { $game ->
        [duodecim] The Roman game of twelve lines, for two.
       *[parchis] Spain’s game of races and captures, for two to eight.
    }
web-play-bots = Play against bots
web-how-strong = How strong?
web-play-friends = Play with friends
web-learn = Learn to play
web-open-tables = Open tables
web-free-seats =
    { $count ->
        [one] one free seat
       *[other] { $count } free seats
    }
web-have-code = Were you given a code?
web-code-label = The table’s code
web-go = Go
web-clubs-title = Leagues and tournaments
web-clubs-line = A league for the family, or a tournament for the village.
web-clubs = My clubs
web-about = About the games
web-about-text =
    Cubilete is free software, and anyone can run a server of it. It has no accounts and no adverts, and its chips are never money.
    Before each game the server commits to a secret seed, and the players’ browsers add chance of their own. At the end the seed is shown, and your browser checks every roll against it.
    The translations are model-written; corrections are welcome.
web-print = Print a board and rules
web-print-now = Print
web-change-rules = Change the rules

## Settings

web-settings = Settings
web-done-button = Done
web-looks = Seeing
web-language = Language
web-automatic = As the device
web-theme = Colours
web-theme-name =
    { $theme ->
        [dark] Dark
       *[light] Light
    }
web-large = Large text
web-large-help = With one big button for each move.
web-playing = Playing
web-pace = Pace
web-auto-roll = Roll for me
web-auto-move = Play an only move for me
web-warn = Warn me before a bad move
web-warn-help = At tables that allow hints.
web-hearing = Hearing and feeling
web-sound = Sounds of dice and pieces
web-chime = Chime on my turn
web-vibrate = Vibrate on my turn
web-detail = A screen reader tells
web-detail-name =
    { $detail ->
        [brief] The main things
        [mine] What affects me
       *[full] Everything
    }

## Setting up a table

web-new-table = A table of { $game }
web-who-plays = Who plays?
web-your-name = Your name
web-how-many = How many players?
web-seats = Who sits where?
web-rules-are = Rules: { $summary }
web-which-rules = How do you play?
web-kept-rules = Your house rules.
web-every-option = Change any rule
web-read-rules = Read these rules
web-keep-share = Keep or share these rules
web-rules-name = A name for them
web-keep = Keep
web-rules-kept = The rules are kept as “{ $name }”.
web-replace-rules = Replace the rules called “{ $name }”?
web-cannot-keep = This browser cannot store anything. Keep the link to these rules instead.
web-forget-rules = Delete “{ $name }”
web-forget-rules-sure = Delete the rules called “{ $name }”?
web-rules-link = A link to these rules
web-motto = Which motto is carved?
web-own-motto = Or 36 letters of your own
web-table-options = Clock, hints and chat
web-clock = Time to play
web-clock-help = When it runs out, a bot plays until you are back.
web-seconds =
    { $count ->
        [0] No clock
        [one] { $count } second
       *[other] { $count } seconds
    }
web-bot-pace = The bots’ pace
web-allow-hints = Allow hints
web-allow-chat = Allow chat
web-public = Open to anyone
web-public-help = Listed on the front page while a seat is free.
web-create = Open the table

## The waiting room

web-waiting-room = Waiting room
web-join-title = Join this game of { $game }
web-sit-down = Take a seat
web-sit-here = Sit here
web-add-player = Add a player on this device
web-their-name = Their name
web-invite = Invite the others
web-link = The table’s link
web-qr = The table’s link as a QR code
web-code-help = Or open { $site } and type this code:
web-code-expired = The code has expired; the link still works.
web-new-code = Make a new code
web-start = Start the game
web-start-with-bots = Start, with bots in the free seats
web-start-without = Start without the free seats
web-arrange = Arrange the seats
web-swap = { $name } changes seats with
web-nobody = nobody
web-wait-host = The host will start the game.
web-wait-players = The game starts when every seat is taken.

## The players

web-players = Players
web-free-seat = free seat
web-this-device = you
web-not-connected = not connected
web-host = host
web-bot-stands-in = a bot stands in
web-partner = partner: { $name }
web-place = Place { $place }
web-done =
    { $game ->
        [duodecim] { $count } off
       *[parchis] { $count } in the goal
    }
web-progress = How far { $name } has come
web-spectators =
    { $count ->
        [one] One person is watching.
       *[other] { $count } people are watching.
    }

## A turn

web-turn = This turn
web-your-turn = Your turn
web-roll = Roll
web-roll-for = { $name }: roll
web-all-moves = Another piece
web-which-move =
    { $count ->
        [one] This move? Press it to play.
       *[other] Which of these moves?
    }
web-hint = Hint
web-hinted = The coach’s choice
web-warned = The coach warns against it
web-choose-again = Choose it again to play it anyway.
web-why-stuck = Why not another piece?
web-watching = You are watching.
web-back = { $name }: I am back
web-pause = Pause the game
web-paused = The game is paused.
web-resume = Go on with the game
web-time-left = Time left: { $time }
web-hurry =
    { $seconds ->
        [one] One second left.
       *[other] { $seconds } seconds left.
    }
web-offline = No connection. Your seat is safe; trying again…
web-online = Connected again.
web-seat-lost = This device no longer holds its seat here. Take a free seat, or ask the host for a new link.

## Beside the board

web-history = History
web-earlier = Show earlier
web-since-last-move = Since your last move
web-chat = Chat
web-chat-message = Message
web-send = Send
web-chat-needs-seat = Only players can write here.
web-unread = { $count } new
web-ask = Ask or type a move
web-ask-label = Question or move
web-ask-button = Ask
web-ask-help = Type ? for the questions. An empty line rolls, and a number picks a move.
web-not-now = You cannot play just now.
web-rules = Rules of this table
web-use-rules = A new table with these rules
web-account = Chips
web-no-payments = Nobody has paid anything yet.
web-payments = This game’s payments
web-totals = Over this table’s finished games
web-total = { $name }: { $chips }
web-table = Table and seats
web-seat-of = Your seat: { $name }
web-rename = Change
web-return-link = Private link to this seat
web-return-link-help = Open it on another device to play from there. Whoever has it can play for you.
web-leave = Give up this seat
web-leave-sure = Give up this seat for good? To come back later, just close the page.
web-manage = Manage the seat of { $name }
web-stand-in = Let a bot play meanwhile
web-hand-over = Hand over the table
web-hand-over-sure = Make { $name } the host in your place?
web-reissue = Make a new private link
web-reissue-sure = The seat will work only by the new link. Go on?
web-free = Free the seat
web-free-sure = Take the seat away from { $name }?
web-abandon = Give up the game
web-abandon-sure = End this game for everyone, with no winner?

## The end of a game. $seen is how much this browser saw of the dice: its own entropy, the commitment before the seed, or nothing.

web-rematch = Rematch
web-rematch-waits = Waiting for: { $names }
web-download = Download the record
web-dice-checking = Checking the dice…
web-dice-unchecked = The dice could not be checked yet; trying again.
web-dice-fair =
    This browser checked { $rolls ->
        [one] the one roll, and it follows
       *[other] all { $rolls } rolls, and each follows
    } from { $seen ->
        [own] the seed that the server committed to and the chance that you added.
        [before] the seed that the server committed to.
       *[after] the server’s seed, though it did not see the commitment beforehand.
    }
web-dice-wrong =
    The dice do not check out: { $kind ->
        [hidden] the record has no seed.
        [commitment] the seed is not the one that the server committed to.
        [entropy] the chance that the players added was changed.
        [changed] roll { $roll } in the record is not the one that you saw.
       *[roll] roll { $roll } does not follow from the seed.
    }

## The replay, the review and the lessons

web-review = Replay and review
web-replay = Replay
web-step = Step { $step } of { $steps }
web-go-back = Back
web-next = Next
web-run = Play
web-stop = Stop
web-reviewing = The coach is going through the game…
web-reviewed = The review is ready.
web-chances = Chances to win
web-graph-picture = A graph of each side’s chance to win, which is also told in words below
web-graph-text = The graph in words
web-percent = { $percent }%
web-mistakes = Moves to learn from
web-no-mistakes = The coach found no real mistake.
web-luck = Luck and skill
web-back-to-table = Back to the table
web-lesson = Learn { $game }
web-scene = { $number } of { $count }
web-try-other = That move is allowed, but this lesson needs another.
web-play-now = Play a game
