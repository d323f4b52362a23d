## Finding a table

online-which-server = A short code needs its server: give the whole link, or the server's address with --server.
online-bad-link = "{ $given }" is neither a table's link, such as https://example.org/t/ID, nor a short code.
online-bad-server = "{ $given }" is not a server's address, such as https://example.org.
online-unreachable = { $server } cannot be reached: { $cause }.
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
