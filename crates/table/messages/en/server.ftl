## What happens at a table

server-the-host = The host
server-started = The game begins.
server-taken-back = The last move is taken back.
server-abandoned = The game is given up.
server-joined = { $name } takes a seat: { $colour }.
server-renamed = { $was } is now called { $name }.
server-left = { $name } leaves the table.
server-seat-removed = { $colour } will not play.
server-seat-free = { $colour }: the seat is free.
server-seat-bot = { $colour }: { $role }.
server-swapped = { $a } and { $b } change seats.
server-host = { $name } now hosts the table.
server-reissued = { $name } has a new private link.
server-settings =
    The settings change: chat { $chat ->
        [true] on
       *[false] off
    }, hints { $hints ->
        [true] on
       *[false] off
    }, { $seconds ->
        [0] no clock
        [one] one second to play
       *[other] { $seconds } seconds to play
    }.
server-chat = { $name }: { $text }
server-paused = { $name } pauses the game.
server-held = Only bots are left, so the game is paused until someone comes back.
server-resumed = { $name } resumes the game.
server-timed-out = Time is up: a bot plays for { $name }.
server-away = A bot plays for { $name }.
server-back = { $name } is back.
server-ready = { $name } wants a rematch.
server-resigns = { $name } resigns.

## Why a request is refused

server-malformed = The request cannot be read: { $cause }.
server-no-token = This needs a seat's or the host's token.
server-wrong-token = That token holds no seat at this table; ask the host for a new private link.
server-not-host = Only the host can do that.
server-no-seat = Take a seat first.
server-chat-off = The host has turned the chat off.
server-hints-off = This table plays without hints.
server-wrong-origin = Pages from that site may not connect to this server.
server-no-table = There is no such table; check the link.
server-no-code = No table has that code; it may have expired.
server-no-game = This table has no such game.
server-no-route = There is nothing at this address.
server-wrong-method = This address does not take that method.
server-too-slow = The request took too long to arrive.
server-too-large = That is more than { $most } bytes.
server-not-json = The body must be application/json.
server-stale = The game has moved on since then.
server-went-back = The server lost its latest records, so the table has gone back to an earlier moment. Play on from here.
server-ahead = The table's log only goes up to { $seq }.
server-not-started = The game has not begun.
server-already-started = That cannot be done during a game.
server-is-paused = The game is paused.
server-not-over = The game is not over yet.
server-finished = You have already finished this game.
server-resigned = You have resigned from this game.
server-table-full = Every seat is taken; you can watch.
server-seat-taken = { $colour } is not a free seat.
server-seat-empty = No person plays { $colour }.
server-entropy-closed = The dice of that game take no more entropy.
server-log-full = This table's log is full; finish the game and make a new table.
server-key-reused = That Idempotency-Key was used for another request.
server-length =
    { $what ->
        [name] A name
        [chat] A chat message
        [entropy] Entropy
        [question] A question
       *[key] An Idempotency-Key
    } takes { $least } to { $most } characters.
server-at-most = { $field } can be at most { $most }.
server-no-programs = A server runs no other programs; choose human or a bot's level.
server-fill-with-bots = Free seats can only be filled with bots; choose a level.
server-not-understood = That is neither a question nor a move; type "help".
server-too-long-to-review = This server reviews games of up to { $most } rolls and moves; download the record and use cubilete review.
server-rate-limited =
    Too many requests; try again in { $seconds ->
        [one] one second
       *[other] { $seconds } seconds
    }.
server-too-many-sockets = This address has too many connections open; close some tabs.
server-store-down = The server cannot use its database just now. Nothing is lost; try again in a moment.
server-busy = The server is busy; try again in a moment.
server-no-room = This server holds as many tables as it may.
server-too-many-bot-tables = Too many games of bots alone are being played; try again later.
server-unreadable = This table cannot be read; whoever runs the server can see why in its log.

## What a game and its review say of namesakes, stand-ins, resignations and captures

name-with-colour = { $name } ({ $colour })
stand-in-for = { $who } (bot)
resigned =
    { $who } { $count ->
        [one] resigned
       *[other] resigned
    }.
error-cannot-resign = Only whole sides that are still playing can resign, and one must be left.
captures-by = { $who } captured { $victims }.
captures-of =
    { $whom } { $count ->
        [one] once
       *[other] { $count } times
    }
review-stand-in =
    { $count ->
        [one] A bot made one choice for { $who }, which is not counted.
       *[other] A bot made { $count } choices for { $who }, which are not counted.
    }
