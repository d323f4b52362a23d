## Rules

error-did-you-mean = { $error } ¿Queríes dicir { $nearest }?
error-unknown-name =
    Nun esiste { $what ->
        [game] el xuegu
        [preset] la variante
        [language] la llingua
       *[role] el tipu de xugador
    } «{ $given }»; escueyi { $allowed }.
error-unknown-option = Nun esiste la opción «{ $given }».
error-bad-value = { $option } tien que ser { $allowed }, non «{ $given }».
error-rules-not-object = Les regles tienen que ser un oxetu d'opciones y valores, non { $given }.

## Setting up

error-no-seat = Esti tableru nun tien sitiu pa { $colour }.
error-no-partner = Per pareyes, { $colour } precisa la so pareya, { $partner }.
error-one-side = Pa xugar per pareyes faen falta polo menos dos pareyes.
error-seating = Con estos sitios nun se pue xugar: { $cause }.
error-seated-twice = { $colour } apaez dos vegaes.
error-player-count = Esta mesa ye pa { $allowed } xugadores, non pa { $given }.
error-name-too-long = El nome del xugador { $colour } tien más de { $most } caráuteres.
error-name-invisible = Esi nome nun tien nada que se vea; escribi dalguna lletra.
error-position = Esa posición ye imposible: { $cause }.
error-position-players = Los xugadores tienen que ser los colores de la posición.
error-motto-length = Un lema precisa 36 lletres, seis pallabres de seis; esti tien { $count }.
error-motto-letter = Un lema faise con lletres llatines, griegues o ciríliques, y «{ $given }» nun lo ye.

## Playing

error-over = La partida yá acabó.
error-roll-due = Toca tirar, non mover.
error-move-due = Toca mover, non tirar.
error-dice-count =
    Esta tirada ye { $due ->
        [one] d'un dadu
       *[other] de { $due } daos
    }.
error-not-dice = «{ $given }» nun ye una tirada: cada dadu marca de 1 a 6.
error-illegal = «{ $given }» nun ye una xugada válida; escueyi { $legal }.
error-ambiguous = «{ $given }» val pa más d'una xugada; escueyi { $numbers }.
error-stuck = { $why }
error-not-their-turn = Tóca-y a { $due }.
error-dice-typed = Esta partida xuégase con daos de verdá: escribi la tirada.
error-dice-not-typed = Nesta partida los daos tíralos la mesa.
error-seed-unknown = Namái pue tirar el sirvidor que guarda la semiente d'esta partida.
error-wrong-seed = Esa nun ye la semiente comprometida.
error-reveal-out-of-place = La semiente revélase una sola vegada, al acabar la partida.
error-no-take-back = Ficha movida, ficha xugada, sacante nuna partida de práutica.
error-nothing-to-take-back = Nun hai nenguna xugada que desfacer.
error-too-long = Una partida nun pue pasar de { $most } tiraes y xugaes.

## Records

error-on-line = Llinia { $line }: { $error }
error-not-a-record = Esto nun ye una partida guardada por Cubilete, o tien la primer llinia dañada.
error-newer-format = Esta partida ta guardada nel formatu { $version } y esti Cubilete llee hasta'l { $known }; anuévalu.
error-newer-rules = Esta partida sigue la revisión { $revision } de les regles, más nueva qu'esti Cubilete; anuévalu.
error-damaged = Nun se pue lleer: { $cause }.
error-entry-refused = { $entry } nun val. { $refusal }
error-wrong-dice = El rexistru diz { $recorded }, pero la semiente da { $expected }.
unverified-typed = Toles xugaes son válides, pero los daos escribiéronse a mano y nun se puen comprobar.
unverified-not-revealed = Toles xugaes son válides, pero la semiente entá nun se reveló y los daos nun se puen comprobar.
verified =
    Too cuadra: toles xugaes son válides ({ $moves }) y toles tiraes salen de la semiente ({ $rolls }). { $over ->
        [true] La partida acabó
       *[false] La partida ta ensin acabar
    }{ $practice ->
        [true] , y ye de práutica.
       *[false] .
    }

## Typing a move

error-no-such-choice =
    «{ $given }» nun ye nenguna de les xugaes; escribi { $choices ->
        [one] 1 pa la única qu'hai
       *[other] un númberu del 1 al { $choices }
    }.

## In a browser

error-old-browser = Esti navegador ye demasiao vieyu pa Cubilete. Anuévalu, o usa Safari 15.4, Chrome 98, Firefox 114 o otru más nuevu.
