## Keys. Their labels are short, to share one row.

screen-key-name =
    { $key ->
        [space] Space
        [escape] Esc
        [backspace] Backspace
        [back-tab] Shift-Tab
        [page-up] PgUp
        [page-down] PgDn
        [home] Home
        [end] End
       *[enter] Enter
    }
screen-key-help = help
screen-key-quit = quit
screen-key-back = back
screen-key-menu = menu
screen-key-cancel = cancel
screen-key-done = done
screen-key-erase = erase
screen-key-clear = erase all
screen-key-cursor = cursor
screen-key-ends = start, end
screen-key-scroll = scroll
screen-key-page = page
screen-key-choose = choose
screen-key-open = go
screen-key-change = change
screen-key-apply = apply
screen-key-type = type
screen-key-field = next field
screen-key-start = start
screen-key-roll = roll
screen-key-move = move
screen-key-number = by number
screen-key-more-dice = more dice
screen-key-faces = type the dice
screen-key-hurry = hurry
screen-key-hint = hint
screen-key-rules = rules
screen-key-standings = standings
screen-key-log = log
screen-key-settings = settings
screen-key-take-back = take back
screen-key-resign = resign
screen-key-review = review
screen-key-replay = replay
screen-key-resume = resume
screen-key-run = run it
screen-key-again = play again
screen-key-rematch = rematch
screen-key-chat = chat
screen-key-send = send
screen-key-room = table
screen-key-step = step
screen-key-leap = twenty steps
screen-key-play = play
screen-key-stop = stop
screen-key-show = show on the board
screen-key-next = go on
screen-key-scene = other part
screen-key-first-game = play a game

## Every screen

screen-too-small = Please make the window larger: { $columns }×{ $rows } is enough.
screen-working = One moment…
screen-job-failed = That failed because of a fault in Cubilete.
screen-confirm = Press again to confirm.
screen-quote = “{ $text }”
screen-help = Keys
screen-help-mouse-title = The mouse
screen-help-mouse = Click the dice or the board to roll. To move, click a numbered destination, a move in the list, or the selected piece. Click another piece to select it, or to learn why it cannot move. The keys on the last row can be clicked too. Hold Shift to select text.
screen-help-board-title = The board
screen-help-board = Each colour's pieces bear its mark. [1] is where move 1 lands. In Parchís, ◊ is a safe square, an arrow is a start, which is safe too, c1 to c7 are a corridor, and d4 to d1 the drill. On the Roman board the arrows show the path, and ×3 is a stack of three.

## The main menu. A message that ends in -help explains the one before it.

screen-motto = Parchís and Duodecim scripta
screen-play = Play { $game }
screen-play-help = { $rules }: { $players }.
screen-continue = Go on with the last game
screen-set-up = Set up a game
screen-set-up-help = Choose the game, your house rules and who sits where.
screen-saved = Saved games
screen-saved-help = Resume, replay or review a game. Every game is saved as it is played.
screen-online = Play online
screen-online-help = Create, join or watch a table on a Cubilete server.
screen-learn = Learn { $game }
screen-learn-help = A guided lesson of five minutes.
screen-settings = Settings
screen-settings-help = Language, pace, colours and the coach.
screen-about = About the games
screen-about-help = Where they come from.

## Settings

screen-language = Language
screen-language-help = English, Español, Français, Asturianu.
screen-language-auto = the system's ({ $language })
screen-name = My name
screen-name-help = What you are called at a new table.
screen-no-name = none
screen-group-play = Play
screen-group-coach = The coach
screen-group-look = The screen
screen-pace = Pace
screen-pace-help = How fast pieces move and bots play.
screen-auto-roll = Roll automatically
screen-auto-roll-help = Your dice are rolled as soon as it is your turn.
screen-auto-move = Play an only move
screen-auto-move-help = When there is no choice, the move is made for you.
screen-warning = Warn before a blunder
screen-warning-help = The coach stops you once before a move that gives much away.
screen-hint-level = Hints come from
screen-hint-level-help = The bot whose judgement a hint gives.
screen-theme = Colours
screen-theme-help = Automatic follows the terminal and NO_COLOR. Pieces bear their marks in every case.
screen-theme-value =
    { $value ->
        [dark] for a dark background
        [light] for a light background
        [basic] 16 colours
        [mono] none
       *[auto] automatic
    }
screen-ascii = ASCII only
screen-ascii-help = For a terminal or a font without blocks, arrows or accents.

## Saved games

screen-unfinished = Unfinished
screen-finished = Finished
screen-unreadable = Cannot be read
screen-no-games = No game has been played yet.
screen-run-programs = Press x only if you trust whoever made this file.

## Setting up

screen-start = Start the game
screen-start-help = The players and every house rule can be changed below.
screen-game = Game
screen-game-help = The Spanish race game, or the Roman game of twelve lines.
screen-rules = Rules
screen-board-motto = Motto
screen-own-motto = My own motto
screen-own-motto-help = Six words of six letters, one letter for each square.
screen-36-letters = 36 letters…
screen-group-players = Players
screen-count = Number of players
screen-count-help = A Parchís board has a seat for each arm; its size and pairs are among the rules below.
screen-player = Player { $number }
screen-role-help = A person, or a bot: from the random one to the master, each is stronger than the last.
screen-colour-help = A colour to ask for; the others are given by custom or by lot.
screen-seat-name-help = Without a name, a player is called by the colour.
screen-any-colour = any colour
screen-type-name = name…
screen-partner = Partner: { $colour }.
screen-lot = Colours drawn by lot
screen-lot-help = Those who have not asked for a colour draw one.
screen-real-dice = Real dice
screen-real-dice-help = Throw your own cup, for the bots too, and type what falls.
screen-practice = Practice
screen-practice-help = Moves can be taken back, and the record is marked as practice.
screen-group-house = These rules
screen-save-rules = Save them as
screen-save-rules-help = Saved rules are offered beside the presets.
screen-replace-rules = There are rules called { $name }. Press Enter again to replace them.
screen-rules-saved = Saved in { $file }
screen-sheet = Read the rule sheet
screen-sheet-help = How this table plays, in sentences.

## In a game

screen-moves = Moves
screen-log = Log
screen-result = Result
screen-standings = Standings
screen-account = The stakes account
screen-pieces = The pieces
screen-place =
    { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    }
screen-in-a-row = { $count } in a row
screen-handed-over = handed over
screen-reserve = reserve { $count }
screen-borne-off = off { $count }
screen-throw =
    Throw { $count ->
        [one] a die, type its face
       *[other] { $count } dice, type their faces
    } and press Enter.
screen-no-face = A die shows 1 to 6.
screen-taken-back = The move is taken back.
screen-roll-taken-back = The roll is taken back.
screen-play-anyway = Enter plays yours all the same.
screen-step = After step { $step } of { $steps }
screen-try-this = That is legal, but try this one: { $choice }.

## The review

screen-review = Review · { $game }
screen-tab-chances = Chances
screen-tab-mistakes = Worst moves
screen-tab-dice = Dice
screen-tab-words = In words
screen-graph = chance to win, step by step
screen-luck = Luck, in points of chance
screen-given-away = Lost by mistakes
screen-expected = expected
screen-no-mistakes = The coach found no mistake in this game.

## Finding a table on a server

screen-join = Join
screen-join-help = Type or paste a table's link, your private link, or a short code.
screen-watch = Watch
screen-watch-help = Follow a table without taking a seat.
screen-link-or-code = link or code…
screen-create = Create a table
screen-create-help = The first person's seat is yours; the other people's stay free for your guests.
screen-list = List the open tables
screen-list-help = The server's public tables that have a free seat.
screen-server = Server
screen-server-help = The address that cubilete-server printed when it started.
screen-type-server = address…
screen-no-server = Type the server's address first, in the row "Server".
screen-open-tables = Open tables
screen-no-open-tables = No public table has a free seat now.
screen-my-seats = My tables
screen-public = Listed as open
screen-public-help = Anyone on the server can find the table and take a free seat.
screen-chat = Chat
screen-chat-help = Whether the players can write to each other.
screen-hints = Hints
screen-hints-help = Whether the players may ask the coach during the game.
screen-clock = Clock
screen-clock-help = The time for each roll or move. When it runs out, a bot plays until the player returns.

## At a table on a server

screen-waiting-room = Waiting room
screen-room = The table
screen-share = Link: { $link }
screen-spectators =
    { $count ->
        [one] One person is
       *[other] { $count } people are
    } watching.
screen-free-seat = free
screen-seat-mark =
    { $mark ->
        [you] you
        [host] host
        [stood-in] a bot stands in
        [ready] wants a rematch
       *[away] not connected
    }
screen-occupant-help = Leave the seat free for a person, or give it to a bot. Enter applies the choice.
screen-sit = sit
screen-sit-help = Move to this seat.
screen-remove = remove
screen-remove-help = Play without this seat.
screen-swap = move
screen-swap-help = Exchange this seat with the next. In pairs, partners sit opposite.
screen-stand-in = bot
screen-stand-in-help = Have a bot play for this person until they return.
screen-hand-over = host
screen-hand-over-help = This person becomes the host instead of you.
screen-reissue = link
screen-reissue-help = This person gets a new private link, and the old one stops working.
screen-start-now = Start now
screen-start-now-help = Bots take the seats that are still free.
screen-rematch = Ask for a rematch
screen-rematch-help = It begins when every player has asked.
screen-come-back = Take my seat back
screen-come-back-help = A bot is playing for you.
screen-pause = Pause the game
screen-pause-help = The bots and the clock stop too.
screen-go-on = Go on with the game
screen-go-on-help = The game is paused.
screen-new-code = Replace the short code
screen-new-code-help = The old one stops working.
screen-reveal = Show or hide my private link
screen-reveal-help = It returns to your seat from another device. Whoever has it can play for you.
screen-abandon = Abandon the game
screen-abandon-help = The game ends unfinished, for everyone.
screen-leave = Give up my seat
screen-leave-help = This is for good; if you only quit, you keep your seat.
screen-say = Say:
screen-paused = Paused.
screen-time-left = Time left: { $time }
screen-watching = You are watching.
screen-stood-in = A bot is playing for you. Enter takes your seat back.
screen-away = Not connected: { $names }
screen-ready = For a rematch: { $names }
