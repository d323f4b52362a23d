## Finding a table

online-which-server = A short code needs its server: give the whole link, or the server's address with --server.
online-bad-link = "{ $given }" is neither a table's link, such as https://example.org/t/ID, nor a short code.
online-bad-server = "{ $given }" is not a server's address, such as https://example.org.
online-unreachable = { $server } cannot be reached: { $cause }.
online-certificate =
    { $server } { $fault ->
        [unknown] has a certificate that no known authority signed. If it is your own, put its authority’s file in SSL_CERT_FILE
        [authority] shows an authority’s certificate as its own, as most self-signed ones do. It needs one made with CA:FALSE, whose file goes in SSL_CERT_FILE
        [date] has a certificate that has expired or is not valid yet. Check this computer’s date too
        [name] has a certificate for another name
        [plain] does not answer in HTTPS; try http://
       *[other] has a certificate that cannot be trusted
    }.
online-foreign = { $server } does not answer as a Cubilete server does (HTTP { $status }); check the address, and http against https.
online-newer = { $server } sends something that this Cubilete cannot read; update it.
online-listed =
    { $game }, { $preset }: { $free ->
        [one] one free seat
       *[other] { $free } free seats
    } of { $seats }{ $people ->
        [0] .
       *[other] , with { $names }.
    }
online-kept = { $game }, { $date }, as { $name } on { $server }
online-needs-person = A table on a server needs a seat for you.
online-guest = Guest

## At a table

online-offline = The server is out of reach; trying again.
online-enter-returns = Enter takes your seat back.
online-back = Connected again.
online-sending = Your last action is still on its way to the server.
online-unanswered = The server has not confirmed the last thing that you sent.
online-seat-lost = You no longer have a seat at this table.
online-link-replaced = The host replaced your private link. Ask for the new one to get your seat back.
online-reissued = That seat's new private link: { $link }
online-code = The code to read out: { $code }.
online-starts-when-full = The game starts when every seat is taken.
online-unkept = Your seat cannot be kept on this machine; note its private link. { $error }
online-how-to-return = To come back to your seat: cubilete join { $link }
online-no-games = No game has ended at this table yet.
online-game-link = Game { $game }: { $link }
online-wins =
    { $count ->
        [one] 1 win
       *[other] { $count } wins
    }
online-resigned = resigned
online-rematch-waits = The rematch waits for { $names }.
online-start-unseated = You have no seat, so you will only watch. Start all the same?
online-table-full = Everyone is here: you can start the game.
online-host-absent = The host has been gone for a while, so you can start the game.
online-absent = { $name } has been gone for a while.
online-forgotten = This machine has forgotten the seat. Its private link still leads to it.
online-own-link = Your seat has a new private link, and the old one no longer works.
online-older-server = This server is of an older release, which does not say which commands apply: all are offered, and it refuses the wrong ones.
online-name = { $name }

## Checking the dice

online-broken = Warning: the server's game does not follow the rules that this Cubilete knows. { $error }
online-dice-hold =
    The dice are checked: every roll ({ $rolls }) follows from the seed that the server committed to{ $mine ->
        [true] , and from the randomness that you added.
       *[false] .
    }
online-dice-fail = Warning: this game's dice do not hold. { $finding }
online-other-commitment = The server played with another commitment than the one that it showed.
online-entropy-left-out = The server took your randomness, and left it out.
online-other-roll = Roll { $number } in the record is not the one that you saw.

## The table's commands in the plain mode

plain-word-bot = bot
plain-word-bot-help = have a bot play for someone who has gone
plain-word-name = name
plain-word-name-help = with a name after it, be called that
plain-word-resign = resign
plain-word-resign-help = give up this game as lost
plain-word-games = games
plain-word-games-help = the links to this table's finished games
plain-word-forget = forget
plain-word-forget-help = forget my seat on this machine, and keep it at the table
plain-table-menu = The table's menu.
plain-start-without = Leave out the free seats, and start
plain-reissue-mine = Replace my private link
plain-no-such-seat = That applies to no seat now.
plain-really-free = Take the seat away from { $name }?
plain-really-resign = Give up this game as lost?
plain-really-forget = Forget this seat here? Only its private link will lead back to it.
plain-type-bot = Type bot to have a bot play meanwhile.
plain-type-start = Type start to begin.

## The table's commands on the full screen

screen-hold-up = { $news } Press t.
screen-free = free
screen-free-help = This person loses the seat, and someone else can take it.
screen-restore = add
screen-restore-help = This colour does not play. Give it a seat again.
screen-start-without = Start without the free seats
screen-start-without-help = Those who chose no colour are spread round the board.
screen-resign = Resign
screen-really-resign = Give up this game as lost? Press x again to say yes.
screen-resign-help = You lose this game, and keep your seat for the next.
screen-my-name = My name
screen-my-name-help = What the others call you at this table.
screen-games = Finished games
screen-games-help = The link to each game's replay.
screen-forget = Forget my seat on this machine
screen-forget-help = The seat stays yours, and only its private link leads back to it.

## The table's commands in the browser

web-absent = gone for a while
web-stand-in-for = Let a bot play for { $name }
web-start-now = Start without waiting
web-resign = Resign
web-resign-sure = Give up this game as lost? You keep your seat for the next.
web-forget = Forget this seat on this device
web-forget-sure = The seat stays yours, but only its private link will lead back to it from here. Forget it?
web-wants-rematch = wants a rematch
web-rematch-wanted =
    { $count ->
        [one] { $names } wants a rematch.
       *[other] { $names } want a rematch.
    }
web-someone-for = someone to play { $colour }
web-games-won = Games won
web-finished-games = Finished games
web-game-number = Game { $game }
web-dice-checked = Dice checked
web-change-seats = Change seats or invite someone
