## At a club's table

server-time-up =
    Time is up. { $names } { $count ->
        [one] has come furthest, and wins
       *[other] have come furthest, and win
    }!

## Names in results

league-side = { $names }
league-bot = A bot
league-former-member = A former member

## Why a request is refused

server-not-organiser = Only an organiser of the club can do that.
server-reserved = The club decides that at this table. To sit down or change your name, open your own link to the club.
server-no-club = There is no such club; it may have been deleted.
server-no-tournament = The club has no such tournament.
server-too-late = The round’s time has run out. Ask the organiser to enter this table’s result.
server-result-missing =
    { $count ->
        [one] Table { $tables } has
       *[other] Tables { $tables } have
    } no result yet{ $more ->
        [0] .
       *[other] , nor have { $more } more.
    }
server-club-full =
    { $what ->
        [members] A club has at most { $most } members.
        [entrants] A tournament has at most { $most } entrants.
        [tournaments] A club has at most { $most } tournaments; delete an old one.
        [seasons] A club has at most { $most } seasons.
       *[changes] A club takes at most { $most } changes; download its results and found another.
    }
server-club-range =
    { $what ->
        [entrants] A tournament has from { $least } to { $most } entrants.
        [sides] A game has from { $least } to { $most } sides.
        [table] With these rules, a table seats from { $least } to { $most } entrants.
        [rounds] A tournament has from { $least } to { $most } rounds.
        [time] A time limit is at most { $most } seconds.
        [tie-breaks] There are at most { $most } tie-breaks.
        [points] First place gives from { $least } to { $most } points.
        [chips] At most { $most } chips can be won or lost in a game.
        [season] The club’s seasons go from { $least } to { $most }.
       *[game] The club has no game of that number; it has played { $most }.
    }
server-club-private = This is for the club’s members. Open your own link to it, or ask an organiser for one.
server-club-wrong-link = That link to the club no longer works. Ask an organiser for a new one.
server-club-unreadable = The server cannot read this club. Tell whoever runs it.
server-too-many-clubs = This server has no room for another club.
server-no-member = The club has no member { $id }.
server-named-twice = { $name } cannot take part twice.
server-last-organiser = A club needs an organiser. Make someone else one first.
server-organiser-sits-nowhere = This link runs the club, but is no member’s. Play with a member’s link.
server-pairs-mixed = Either everyone plays in pairs, or nobody does.
server-no-pairs = { $game } is not played in pairs.
server-chips-each = Give the chips of every side, or of none.
server-only-guests = A game counts only if a member played it.
server-not-your-game = You can enter the games that you played. Ask an organiser to enter the others.
server-correct-in-tournament = That game was a tournament’s; correct it on the tournament’s page.
server-round-robin-of-two = A round robin has two players or two pairs at each table. For larger tables, play by rounds.
server-points-each = Give the points for each of the { $count } places, from most to least.
server-no-such-table = The tournament has no table { $id }.
server-wrong-places = Name each entrant of table { $table } once, the winner first.
server-winner-has-gone-on = The next round is drawn, so this table’s winner can no longer change.
server-no-next-round = There is no round left to draw.
server-no-round = No round is being played.
server-not-entered = They are not in this tournament.
server-tournament-over = The tournament is over.
server-entries-closed = The tournament is too far on to take another entrant.
server-table-has-result = That table already has its result.
server-no-table-of-yours = You have no game to play in this tournament at the moment.
server-table-is-wooden = That table plays on a wooden board.
server-clock-not-started = The round begins when the organiser starts its clock.

## In the terminal

standings-not-a-club = Give the link of a club or of a tournament.
standings-needs-own-link = A club’s link leads to a seat only if it is your private one. To watch, give a table’s link.
standings-head =
    { $club }, { $season }: { $games ->
        [one] one game
       *[other] { $games } games
    }.
standings-line =
    { $rank }. { $name }: won { $wins } of { $games }, rating { $rating } ±{ $uncertainty }{ $chips ->
        [0] .
       *[other] , chips { $chips }.
    }
standings-tournament-head = { $name }: { $status }.
standings-tournament-line =
    { $rank }. { $name }: points { $points }, wins { $wins }{ $note ->
        [out] , knocked out.
        [withdrawn] , withdrawn.
       *[none] .
    }

## The browser: founding and joining

club-none-yet = This device is in no club yet. Open the link that you were sent, or found a club.
club-found-title = A new club
club-found-help = A club keeps your rules and your results, and holds tournaments. Nobody needs an account.
club-name = The club’s name
club-own-name-help = Leave it empty if you will organise and not play.
club-found = Found the club
club-invited = You are invited
club-already-in = This device is already in the club, as { $name }. Fill this in only for someone else.
club-not-twice = If you are a member already, open your own link instead, or ask an organiser for a new one.
club-join = Join the club
club-qr = The link as a QR code

## The browser: playing

club-play = Play
club-open-table = Open a table
club-here = Here now: { $names }.
club-many-here = { $count } members are here now.
club-nobody-here = No member is here now.
club-table-status =
    { $status ->
        [waiting] Waiting for players
        [paused] Paused
        [over] The game is over
       *[playing] Being played
    }
club-your-game = You have a game in { $name }
club-sit-as = Sit down as { $name }
club-seat-member = Seat a member at this device
club-guests-help = This is a club’s table. If you are a member, open your own link first, so that the game counts for you.
club-seats-reserved = The seats are kept for those who were drawn here. If you are one of them, open your own link.
club-back-to = Back to { $name }

## The browser: the league

club-standings = Standings
club-season = Season
club-first-season = First season
club-no-games = No game has been played in this season yet.
club-player = Player
club-games = Games
club-wins = Wins
club-rating = Rating
club-chips = Chips
club-places = Places
club-place =
    { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    }
club-head-to-head = Head to head
club-against = Against
club-ahead = Finished ahead
club-behind = Finished behind
club-how-it-counts = How it is counted
club-how-it-counts-text = Everyone begins a season rated 1500. Finishing ahead of other members raises it, the more so the stronger they are, and the ± shrinks as you play. Guests and bots take places, but move no rating. Whoever resigns or leaves comes last. If a bot stands in for you, the result is still yours. A game that is given up, or played for practice, does not count.
club-download-standings = Download the standings

## The browser: results

club-results = Results
club-type-in = Enter a game from a wooden board
club-in-pairs = In pairs
club-tap-in-order = Tap them in order, the winner first
club-find = Find a name
club-guest = A guest
club-pair = { $one } and { $other }
club-half-a-pair = The last one has no partner.
club-save-result = Save the result
club-same-again-sure = The same result was entered a moment ago. Did you play another game that ended alike?
club-saved = Saved.
club-cancel = Cancel
club-correct = Correct
club-corrected = corrected
club-corrected-by = Corrected by { $name }, { $when }. Before: { $was }
club-strike-out = Strike the game out
club-strike-out-sure = Strike this game out? It will no longer count.
club-struck-out = Struck out
club-played-online = played online
club-typed-by = entered by { $name }
club-older = Older games
club-download-results = Download all results

## The browser: members and settings

club-members = Members
club-member-count =
    { $count ->
        [0] Nobody yet
        [one] One member
       *[other] All { $count } members
    }
club-organiser = the organiser
club-you = you
club-organises = organises
club-is-here = here now
club-invite = Invite people
club-invite-help = Anyone who opens this link can join the club.
club-invitation-link = The invitation
club-new-invitation = Make a new invitation
club-end-invitation = End the invitation
club-end-invitation-sure = The present invitation will stop working. Those who have joined stay.
club-add = Add people yourself
club-names = Their names
club-names-help = One on each line. They need no phone.
club-add-button = Add
club-added =
    { $count ->
        [one] One member is added.
       *[other] { $count } members are added.
    }
club-edit = Change
club-member-name = Their name
club-link-of = Private link: { $name }
club-is-organiser = Organises the club too
club-reissue = Make a new private link
club-reissue-sure = Make a new link for { $name }? The old one will stop working.
club-remove = Delete this member
club-remove-sure = Delete { $name } from the club, for good? The name is erased, and the games stay without it.
club-your-link = Your link
club-your-link-help = It opens the club as you, on any device. Save it somewhere, since a browser may forget it, and keep it to yourself.
club-organiser-link-help = This link runs the club, from any device. Save it somewhere safe: if every organiser’s link is lost, only whoever runs the server can make another.
club-switch-to = Use the club as { $name }
club-more = More
club-forget = Forget the link on this device
club-forget-sure = You will need your link to come back. Forget it here?
club-step-down = Stop organising
club-step-down-sure = Leave the club to its other organisers?
club-leave = Leave the club
club-settings = The club’s settings
club-house-rules = House rules
club-game = Which game?
club-save-rules = Save the rules
club-new-season = A new season
club-season-name = The season’s name
club-begin = Begin
club-new-season-sure = The standings will start from nothing. The present season can still be looked at.
club-name-and-privacy = Name, privacy and deletion
club-public = Public
club-public-help = Anyone with the club’s address sees its members, standings and results.
club-public-link = The club’s address
club-delete = Delete the club
club-delete-sure = Delete { $name }, with all its members, results and tournaments? This cannot be undone.

## The browser: planning a tournament

club-tournaments = Tournaments
club-new-tournament = A new tournament
club-tournament-name = The tournament’s name
club-tap-entrants = Tap those who play
club-tap-pairs = Tap the two of each pair, one after the other
club-everyone = Everyone
club-nobody = Nobody
club-entrant-count =
    { $count ->
        [one] 1 entrant
       *[other] { $count } entrants
    }
club-which-format = How is it played?
club-format =
    { $format ->
        [knockout] Knockout
        [round-robin] Round robin
       *[rounds] By rounds
    }
club-format-help =
    { $format ->
        [knockout] Only the winner of each table goes on.
        [round-robin] Everyone meets everyone once, two at a table.
       *[rounds] Everyone plays each round for points, against new people.
    }
club-how-many-rounds = Rounds
club-rounds-help = Three, if left empty.
club-with-final = Then a final between the leaders
club-minutes = Minutes for each round
club-minutes-help = Then whoever is furthest wins. Empty is no limit.
club-online = Played online
club-online-help = Otherwise on wooden boards. Each table can be changed later.
club-tournament-rules = Other rules than the club’s
club-finer-points = Tables, points and the draw
club-table-size = Entrants at each table
club-table-size-help = If left empty, a full board; in a knockout, two.
club-points-for-places = Points for each place
club-points-help = Such as 5 3 1 0. If left empty, one for each rival left behind.
club-tie-breaks = Tie-breaks
club-tie-breaks-help = Tap them in the order in which they count. With none tapped, all count as they stand here.
club-tie-break =
    { $kind ->
        [wins] wins
        [head-to-head] head to head
        [opponents] opponents’ points
       *[chips] chips
    }
club-by-lot = a lot
club-ranked = Keep the favourites apart
club-ranked-help = Those whom you tapped first get the byes, and meet last.
club-seed = The draw’s number
club-seed-help = The same number gives the same draw, so the room can call one out. Empty is at random.
club-create-tournament = Make the tournament

## The browser: following a tournament

club-status =
    { $status ->
        [ready] waiting for the next draw
        [drawn] about to begin
        [over] finished
       *[playing] being played
    }
club-not-drawn = The first round has not been drawn yet.
club-champion =
    { $name } { $count ->
        [one] wins
       *[other] win
    } the tournament!
club-round = Round { $number }
club-final = The final
club-table = Table { $number }
club-your-table = You play at table { $number }
club-go-to-table = Go to my table
club-wait-for-clock = The table opens when the organiser starts the clock.
club-on-wood-help = You play on a wooden board. Give the result to the organiser.
club-last-minute = One minute is left.
club-time-is-up = Time!
club-is-online = online
club-walkover = not played
club-byes = Sitting this round out: { $names }
club-points = Points
club-opponents = Rivals’ points
club-out = out
club-withdrawn = withdrew
club-bracket = The bracket
club-earlier-rounds = Earlier rounds
club-about = About this tournament
club-planned =
    { $count ->
        [one] One round
       *[other] { $count } rounds
    }{ $final ->
        [true] , and a final.
       *[false] .
    }
club-time-limit = After { $minutes } min, whoever is furthest wins.
club-points-are = Points for each place: { $points }.
club-ties-are = Tie-breaks: { $list }.
club-seed-is = Every draw follows from the number { $seed }.
club-tournament-link = The link to follow it
club-screen = For a projector
club-back-to-tournament = Back to the tournament

## The browser: running a tournament

club-draw-first = Draw the first round
club-draw-next = Draw the next round
club-start-clock = Start the clock
club-result = Result
club-to-wood = Play on wood
club-to-online = Play online
club-waiting-for = Waiting for: { $names }
club-watch = Watch
club-start-without = Start without them
club-start-without-sure = Bots will play for these people until they come: { $names }.
club-organise = Entries
club-late-entry = A late entry
club-newcomer = Someone who is not in the club yet
club-enter = Enter them in the tournament
club-withdrawals = Withdrawals
club-withdraw = Withdraw
club-withdraw-sure = Withdraw { $name } from the tournament?
club-bring-back = Bring back
club-cancel-tournament = Delete the tournament
club-cancel-tournament-sure = Delete { $name } for good? The games that were played stay in the league.

## The browser: on paper

club-print-cards = Table cards and result sheets
club-print-links = The players’ links, to print
club-place-heading = Place
club-signature = Signature
club-card-wood = Fill in the places, and hand this to the organiser. The code shows the standings.
club-card-online = This table plays online. Each of you opens their own link.
club-slip-help = This code is yours alone. It shows your table in every round.
club-links-unknown = This device does not have the links of: { $names }. Those who joined by invitation have their own.
club-reissue-these = Make new links for them
