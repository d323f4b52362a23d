## Commands: the words for each, the shortest first. No word may also ask a question.

plain-word-quit = q, quit, exit
plain-word-quit-help = go out; a game is kept, and so is a seat
plain-word-undo = z, undo
plain-word-undo-help = take back the last move or typed roll, in a practice game
plain-word-history = log, history
plain-word-history-help = the latest rolls and moves; with a number after it, that many
plain-word-detail = detail
plain-word-detail-help = how much is told: full, brief or mine
plain-word-settings = settings
plain-word-settings-help = the language, automatic rolls and more
plain-word-save = save
plain-word-save-help = where the game is saved, as it is after every action
plain-word-review = review
plain-word-review-help = each player's luck and mistakes
plain-word-next = n, next
plain-word-next-help = a step forward; with a number after it, that many
plain-word-previous = z, back, previous
plain-word-previous-help = a step back; with a number after it, that many
plain-word-first = first, start
plain-word-first-help = go to the beginning
plain-word-end = end
plain-word-end-help = go to the end
plain-word-rest = all, rest
plain-word-rest-help = tell the rest of the game
plain-word-say = say, chat
plain-word-say-help = with a message after it, say that to the table
plain-word-who = who
plain-word-who-help = who is at the table
plain-word-link = link, code
plain-word-link-help = the link and the code to share
plain-word-private = private
plain-word-private-help = my private link, to play this seat on another device
plain-word-sit = sit
plain-word-sit-help = with a colour after it, move to that free seat before a game
plain-word-pause = pause
plain-word-pause-help = stop the game for now
plain-word-continue = continue, resume
plain-word-continue-help = go on with a paused game
plain-word-rematch = rematch
plain-word-rematch-help = after a game, ask for another
plain-word-start = start
plain-word-start-help = as the host, begin, with bots in the free seats
plain-word-host = host
plain-word-host-help = the host's menu: seats, bots, chat, hints and the clock
plain-word-leave = leave
plain-word-leave-help = give up my seat for good

## Menus and questions

plain-welcome = Cubilete: Parchís and Duodecim scripta. In a menu, type a number or an item's first word; 0 goes back, and ? reads the menu again.
plain-choose =
    { $count ->
        [one] Type 1
       *[other] Choose 1 to { $count }
    }; { $default ->
        [true] Enter takes 1.
       *[false] Enter goes back.
    }
plain-choose-again = { $title } { $choose }
plain-not-in-menu = "{ $given }" does not pick one item; ? reads the menu again, and 0 goes back.
plain-ambiguous = "{ $given }" could be { $items }. Type the number.
plain-candidate = { $number } ({ $text })
plain-not-in-range = "{ $given }" is not a number from { $least } to { $most }.
plain-valued = { $name }: { $value }
plain-confirm = { $question } Yes or no; Enter is no.
plain-yes-or-no = Type yes or no.
plain-none = none

## The main menu, and saved games

plain-menu = Main menu.
plain-menu-play = Play now: { $game }, { $rules }, { $players } players
plain-menu-setup = Set up a game
plain-menu-unfinished = Unfinished games
plain-menu-finished = Finished games
plain-menu-online = Online: create, join or watch a table
plain-menu-learn = Learn: a lesson, the board, the rules, the history
plain-menu-settings = Settings
plain-menu-quit = Quit
plain-games =
    { $unfinished ->
        [true] Unfinished
       *[false] Finished
    } games, the latest first.
plain-no-games =
    There is no { $unfinished ->
        [true] unfinished
       *[false] finished
    } game.
plain-older-games = Older games
plain-game-menu = This game.
plain-game-resume = Go on with it
plain-game-again = Play again
plain-game-review = Review: luck and mistakes
plain-game-replay = Replay it step by step
plain-run-programs = Do you trust that, and want it run?

## Setting up

plain-setup = Set-up.
plain-start = Start
plain-tour = Tour of the board
plain-set-game = Game
plain-set-rules = Rules
plain-set-players = Players
plain-set-lot = Colours drawn by lot
plain-set-real-dice = Real dice, thrown and typed
plain-set-practice = Practice, with moves taken back
plain-set-motto = Motto
plain-set-count = Number of players
plain-set-role = Played by
plain-set-name = Name
plain-set-colour = Colour
plain-which-game = Which game?
plain-which-motto = Which motto?
plain-own-motto = My own
plain-ask-motto = Type 36 letters, six words of six; Enter keeps the motto.
plain-players = Players.
plain-player = Player { $number }.
plain-how-many = How many players: { $allowed }?
plain-which-role = Who plays this seat?
plain-which-colour = Which colour?
plain-any-colour = any
plain-ask-name = Type a name, or a hyphen for none; Enter changes nothing.
plain-name-too-long = A name has at most { $most } characters.

## House rules

plain-rules = Rules.
plain-start-from = Preset or saved house rules
plain-sheet = Read how this table plays
plain-save-rules = Save these rules under a name
plain-which-rules = Which rules to start from?
plain-house-rules = { $name }, house rules
plain-ask-value = Type { $allowed }; Enter keeps { $now }.
plain-which-value = At present: { $now }.
plain-ask-rules-name = Type a name for these rules; Enter goes back.
plain-replace-rules = There are rules called { $name }. Replace them?
plain-rules-saved = The rules are saved in { $file }

## Settings

plain-settings = Settings.
plain-set-language = Language
plain-set-detail = Detail
plain-set-my-name = My name
plain-set-coach = Hints come from
plain-set-auto-roll = Roll automatically
plain-set-auto-move = Play an only move automatically
plain-set-warning = Warn before a blunder
plain-set-plain = Always start in this line-by-line mode
plain-which-language = Which language?
plain-system-language = The system's
plain-which-coach = Whose advice?
plain-which-detail = How much should be told?
plain-detail =
    { $detail ->
        [brief] brief
        [mine] mine
       *[full] full
    }
plain-detail-help =
    { $detail ->
        [brief] what affects me, and the others' moves and captures
        [mine] only what affects me
       *[full] every roll and every move
    }

## In a game

plain-seated = { $colour }: { $role }.
plain-seated-named = { $colour }: { $name }, { $role }.
plain-how-to-play =
    { $typed ->
        [true] Throw the cup for each player, and type the faces
       *[false] Enter rolls
    }; a number picks a move; ? lists the commands.
plain-help =
    { $typed ->
        [true] To roll, type the faces, such as 5 or 3 4.
       *[false] Enter rolls.
    }
    To move, type the move's number, or its squares, such as 12-17; Enter plays an only move.
plain-throw =
    { $status } Type { $dice ->
        [one] the die
       *[other] the { $dice } dice
    }.
plain-recap =
    The game goes on, after { $actions ->
        [one] one roll
       *[other] { $actions } rolls and moves
    }. The latest:
plain-no-history = Nothing has been played yet.
plain-taken-back = The move is taken back.
plain-roll-taken-back = The roll is taken back.
plain-game-over = The game is over.
plain-unknown = "{ $given }" is not a command or a move that can be played now; ? lists the commands.
plain-roll-first = A roll is due: press Enter.
plain-wait = Please wait. { $status }
plain-play-anyway = Enter plays it all the same; or choose another move.
plain-review = Review of { $game }: { $players }.

## Replay

plain-replay =
    A replay of { $actions } { $actions ->
        [one] step
       *[other] steps
    }. Enter goes forward, a minus goes back, a number goes to that step; ? lists the commands.
plain-replay-at =
    { $action ->
        [0] The beginning.
       *[other] Step { $action } of { $actions }.
    }
plain-replay-end = The end of the record. { $status }
plain-replay-unknown = "{ $given }" is neither a command nor a step from 0 to { $actions }; ? lists the commands.

## Learning

plain-learn = Learn { $game }.
plain-lesson = Lesson, in five minutes
plain-standard-rules = Rules of the standard game
plain-about = About: where it comes from
plain-lesson-help = Enter rolls, a number picks a move, b tells where the pieces are, and q leaves the lesson.
plain-scene = Part { $number } of { $scenes }: { $title }.
plain-lesson-wrong = In this lesson, type { $number }: { $text }.
plain-lesson-done = That is the end of the lesson.

## Online

plain-online = Online.
plain-online-join = Join a table, by its link or its code
plain-online-create = Create a table
plain-online-kept = Return to one of my tables
plain-online-open = Open tables
plain-online-watch = Watch a table
plain-set-server = Server
plain-ask-server = Type the server's address; Enter goes back.
plain-ask-my-name = Type your name, for the others at the table; Enter takes your login name.
plain-ask-link = Type the table's link or its code; Enter goes back.
plain-no-tables = There is no such table now.
plain-which-table = Which table?
plain-create-help = The first person's seat is yours; the other people's stay free for your guests.
plain-table-options = The table.
plain-create = Create it
plain-set-public = Listed among the open tables
plain-set-chat = Chat
plain-set-hints = Hints
plain-my-seat = You play { $colour }, as { $name }.
plain-watching = You are watching.
plain-waiting =
    Waiting for the game to begin. { $host ->
        [true] Type start to begin now, with bots in the free seats;
       *[false] Type say and a message to chat;
    } ? lists the commands.
plain-waiting-for = Waiting for { $name }.
plain-after-online =
    { $seated ->
        [true] Type rematch or review
       *[false] Type review
    }; Enter goes out.
plain-time-left =
    { $seconds ->
        [one] One second
       *[other] { $seconds } seconds
    } left.
plain-away = A bot is playing for you; Enter takes your seat back.
plain-chat = { $name } says: { $text }
plain-link = The link to share: { $link }
plain-return-link = Whoever has this link can play your seat: { $link }
plain-kept-on-server = The server keeps every action.
plain-really-leave = Give up your seat for good?
plain-spectators =
    { $count ->
        [one] One person is
       *[other] { $count } people are
    } watching.
plain-seat-free = free
plain-seat-me = you
plain-seat-host = the host
plain-seat-absent = not connected
plain-seat-stood-in = with a bot standing in
plain-seat-ready = wants a rematch
plain-host = The host's menu.
plain-host-start = Start, with bots in the free seats
plain-host-seat = Give a seat to a person, a bot or nobody
plain-host-swap = Exchange two seats; partners sit opposite
plain-host-stand-in = Have a bot play for someone who is away
plain-host-hand-over = Hand hosting on
plain-host-reissue = Replace someone's private link
plain-host-chat =
    Turn the chat { $on ->
        [true] off
       *[false] on
    }
plain-host-hints = Allow or forbid hints
plain-host-clock = Set the clock
plain-host-code = Replace the short code
plain-host-abandon = Abandon the game
plain-allow-hints = Allow hints?
plain-really-abandon = End the game unfinished, for everyone?
plain-which-seat = Which seat?
plain-nobody = nobody
plain-awaiting-rematch = The rematch begins when everyone has asked for it; q goes out.
