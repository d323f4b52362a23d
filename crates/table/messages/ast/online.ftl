## Finding a table

online-which-server = Un códigu curtiu precisa'l so sirvidor: da l'enllaz enteru, o la direición del sirvidor con --server.
online-bad-link = «{ $given }» nun ye l'enllaz d'una mesa, como https://example.org/t/ID, nin un códigu curtiu.
online-bad-server = «{ $given }» nun ye la direición d'un sirvidor, como https://example.org.
online-unreachable = Nun se pue coneutar con { $server }: { $cause }.
online-foreign = { $server } nun respuende como un sirvidor de Cubilete (HTTP { $status }); revisa la direición, y si ye http o https.
online-newer = { $server } unvia daqué qu'esti Cubilete nun sabe lleer; anuévalu.
online-listed =
    { $game }, { $preset }: { $free ->
        [one] un sitiu llibre
       *[other] { $free } sitios llibres
    } de { $seats }{ $people ->
        [0] .
       *[other] , con { $names }.
    }
online-kept = { $game }, { $date }, como { $name } en { $server }
online-needs-person = Una mesa nun sirvidor precisa un sitiu pa ti.
online-guest = Visita

## At a table

online-offline = Nun hai conexón col sirvidor; vuelve intentase.
online-enter-returns = Con Intro recuperes el to sitiu.
online-back = Vuelve haber conexón.
online-sending = La to última aición entá va camín del sirvidor.
online-unanswered = El sirvidor nun confirmó lo último qu'unviasti.
online-seat-lost = Yá nun tienes sitiu nesta mesa.
online-link-replaced = L'anfitrión camudó'l to enllaz priváu. Pídi-y el nuevu pa recuperar el to sitiu.
online-reissued = L'enllaz priváu nuevu d'esi sitiu: { $link }
online-code = El códigu pa dictar: { $code }.
online-starts-when-full = La partida entama cuando tolos sitios tean ocupaos.
online-unkept = Nun se pue guardar el to sitiu nesta máquina; apunta'l so enllaz priváu. { $error }
online-how-to-return = Pa volver al to sitiu: cubilete join { $link }

## Checking the dice

online-broken = Atención: la partida del sirvidor nun sigue les regles que conoz esti Cubilete. { $error }
online-dice-hold =
    Daos comprobaos: cada tirada ({ $rolls }) sal de la semiente a la que se comprometió'l sirvidor{ $mine ->
        [true] , y del azar que tu amestasti.
       *[false] .
    }
online-dice-fail = Atención: los daos d'esta partida nun cuadren. { $finding }
online-other-commitment = El sirvidor xugó con un compromisu distintu del qu'amosó.
online-entropy-left-out = El sirvidor aceutó'l to azar y nun lu usó.
online-other-roll = La tirada { $number } del rexistru nun ye la que visti.
