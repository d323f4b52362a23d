## Finding a table

online-which-server = Un código corto necesita su servidor: da el enlace entero, o la dirección del servidor con --server.
online-bad-link = «{ $given }» no es el enlace de una mesa, como https://example.org/t/ID, ni un código corto.
online-bad-server = «{ $given }» no es la dirección de un servidor, como https://example.org.
online-unreachable = No se puede conectar con { $server }: { $cause }.
online-foreign = { $server } no responde como un servidor de Cubilete (HTTP { $status }); revisa la dirección, y si es http o https.
online-newer = { $server } envía algo que este Cubilete no sabe leer; actualízalo.
online-listed =
    { $game }, { $preset }: { $free ->
        [one] un sitio libre
       *[other] { $free } sitios libres
    } de { $seats }{ $people ->
        [0] .
       *[other] , con { $names }.
    }
online-kept = { $game }, { $date }, como { $name } en { $server }
online-needs-person = Una mesa en un servidor necesita un sitio para ti.
online-guest = Visita

## At a table

online-offline = No hay conexión con el servidor; se vuelve a intentar.
online-enter-returns = Con Intro recuperas tu sitio.
online-back = Vuelve a haber conexión.
online-sending = Tu última acción aún va camino del servidor.
online-unanswered = El servidor no ha confirmado lo último que enviaste.
online-seat-lost = Ya no tienes sitio en esta mesa.
online-link-replaced = El anfitrión ha cambiado tu enlace privado. Pídele el nuevo para recuperar tu sitio.
online-reissued = El nuevo enlace privado de ese sitio: { $link }
online-code = El código para dictar: { $code }.
online-starts-when-full = La partida empieza cuando todos los sitios estén ocupados.
online-unkept = No se puede guardar tu sitio en esta máquina; apunta su enlace privado. { $error }
online-how-to-return = Para volver a tu sitio: cubilete join { $link }

## Checking the dice

online-broken = Atención: la partida del servidor no sigue las reglas que conoce este Cubilete. { $error }
online-dice-hold =
    Dados comprobados: cada tirada ({ $rolls }) sale de la semilla a la que se comprometió el servidor{ $mine ->
        [true] , y del azar que tú añadiste.
       *[false] .
    }
online-dice-fail = Atención: los dados de esta partida no cuadran. { $finding }
online-other-commitment = El servidor jugó con un compromiso distinto del que mostró.
online-entropy-left-out = El servidor aceptó tu azar y no lo usó.
online-other-roll = La tirada { $number } del registro no es la que viste.
