## Rules

error-did-you-mean = { $error } ¿Querías decir { $nearest }?
error-unknown-name =
    No existe { $what ->
        [game] el juego
        [preset] la variante
        [language] el idioma
       *[role] el tipo de jugador
    } «{ $given }»; elige { $allowed }.
error-unknown-option = No existe la opción «{ $given }».
error-bad-value = { $option } tiene que ser { $allowed }, no «{ $given }».
error-rules-not-object = Las reglas tienen que ser un objeto de opciones y valores, no { $given }.

## Setting up

error-no-seat = Este tablero no tiene sitio para { $colour }.
error-no-partner = Por parejas, { $colour } necesita a su pareja, { $partner }.
error-one-side = Para jugar por parejas hacen falta al menos dos parejas.
error-seating = Con estos sitios no se puede jugar: { $cause }.
error-seated-twice = { $colour } aparece dos veces.
error-player-count = Esta mesa es para { $allowed } jugadores, no para { $given }.
error-name-too-long = El nombre de { $colour } tiene más de { $most } caracteres.
error-name-invisible = Ese nombre no tiene nada que se vea; escribe alguna letra.
error-position = Esa posición es imposible: { $cause }.
error-position-players = Los jugadores tienen que ser los colores de la posición.
error-motto-length = Un lema necesita 36 letras, seis palabras de seis; este tiene { $count }.
error-motto-letter = Un lema se compone de letras latinas, griegas o cirílicas, y «{ $given }» no lo es.

## Playing

error-over = La partida ha terminado.
error-roll-due = Toca tirar, no mover.
error-move-due = Toca mover, no tirar.
error-dice-count =
    Esta tirada es de { $due ->
        [one] un dado
       *[other] { $due } dados
    }.
error-not-dice = «{ $given }» no es una tirada: cada dado marca de 1 a 6.
error-illegal = «{ $given }» no es una jugada válida; elige { $legal }.
error-ambiguous = «{ $given }» vale para más de una jugada; elige { $numbers }.
error-stuck = { $why }
error-not-their-turn = Le toca a { $due }.
error-dice-typed = Esta partida se juega con dados de verdad: escribe la tirada.
error-dice-not-typed = En esta partida los dados los tira la mesa.
error-seed-unknown = Solo puede tirar el servidor que guarda la semilla de esta partida.
error-wrong-seed = Esa no es la semilla comprometida.
error-reveal-out-of-place = La semilla se revela una sola vez, al acabar la partida.
error-no-take-back = Ficha movida, ficha jugada, salvo en una partida de práctica.
error-nothing-to-take-back = No hay ninguna jugada que deshacer.
error-too-long = Una partida no puede pasar de { $most } tiradas y jugadas.

## Records

error-on-line = Línea { $line }: { $error }
error-not-a-record = Esto no es una partida guardada por Cubilete, o su primera línea está dañada.
error-newer-format = Esta partida está guardada en el formato { $version } y este Cubilete lee hasta el { $known }; actualízalo.
error-newer-rules = Esta partida sigue la revisión { $revision } de las reglas, más nueva que este Cubilete; actualízalo.
error-damaged = No se puede leer: { $cause }.
error-entry-refused = { $entry } no es válido. { $refusal }
error-wrong-dice = El registro dice { $recorded }, pero la semilla da { $expected }.
unverified-typed = Todas las jugadas son válidas, pero los dados se escribieron a mano y no se pueden comprobar.
unverified-not-revealed = Todas las jugadas son válidas, pero la semilla aún no se ha revelado y los dados no se pueden comprobar.
verified =
    Todo cuadra: todas las jugadas son válidas ({ $moves }) y todas las tiradas salen de la semilla ({ $rolls }). { $over ->
        [true] La partida ha terminado
       *[false] La partida está sin terminar
    }{ $practice ->
        [true] , y es de práctica.
       *[false] .
    }

## Typing a move

error-no-such-choice =
    «{ $given }» no es ninguna de las jugadas; escribe { $choices ->
        [one] 1 para la única que hay
       *[other] un número del 1 al { $choices }
    }.

## In a browser

error-old-browser = Este navegador es demasiado antiguo para Cubilete. Actualízalo, o usa Safari 15.4, Chrome 98, Firefox 114 u otro más nuevo.
