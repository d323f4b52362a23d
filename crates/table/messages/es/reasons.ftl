## Why one move is better than another. Each `for-` is said of the better move, and each `against-` of the worse.

reason = Esa jugada { $reason }.
reason-two = { $first }; además, { $second }
reason-followed = { $reason }; después se mueve { $moves }
reason-equal = vale lo mismo que mover { $best }
reason-same = acaba igual que mover { $best }, una vez jugada toda la tirada
reason-all-equal = no es mejor que las demás: dan todas igual
reason-face = un { $face }
reason-with-faces = con { $faces }
reason-with-rolls = con { $rolls } de las { $all } tiradas
reason-by-entering = al salir ahí { $with }

## Captures, and the risk of them

for-capture = come { $piece } { $on }
against-capture = deja sin comer { $piece } { $on }
for-partner = no come la ficha de la pareja { $on }
against-partner = come la ficha de la pareja { $on }
for-risk =
    { $stays ->
        [false] evita dejar { $piece } { $on }, donde { $who } podría comerla { $how } ({ $risk } %)
       *[true] baja del { $risk } % al { $instead } % el riesgo de que { $who } coma { $piece } { $on }
    }
against-risk =
    deja { $piece } { $on }, donde { $who } puede comerla { $how } ({ $instead ->
        [0] { $risk } %
       *[other] { $risk } % en vez de { $instead } %
    })
for-singles = deja menos fichas solas: { $singles } en vez de { $instead }
against-singles = deja más fichas solas: { $instead } en vez de { $singles }
for-threat =
    amenaza con comer { $piece } { $on } { $how } ({ $instead ->
        [0] { $risk } %
       *[other] { $risk } % en vez de { $instead } %
    })
against-threat =
    { $instead ->
        [0] renuncia a un { $risk } % de comer { $piece } { $on }
       *[other] solo da un { $instead } % de comer { $piece } { $on }, en vez de un { $risk } %
    }

## Safe places, ambushes and barriers

for-safety = pone una ficha a salvo { $on }
against-safety = pierde la ocasión de poner una ficha a salvo { $on }
for-staying-safe = mantiene una ficha a salvo { $on }
against-staying-safe = mueve una ficha que estaba a salvo { $on }
reason-to-pass =
    por donde aún { $rivals ->
        [one] ha de pasar una ficha rival
       *[other] han de pasar { $rivals } fichas rivales
    }
for-ambush = mantiene una ficha a salvo y al acecho { $on }, { reason-to-pass }
against-ambush = mueve la ficha que acechaba a salvo { $on }, { reason-to-pass }
for-barrier = deja una barrera { $on }, { reason-to-pass }
against-barrier = no deja barrera { $on }, { reason-to-pass }
for-holding = deja dos fichas o más { $on }, { reason-to-pass }
against-holding = no deja dos fichas juntas { $on }, { reason-to-pass }
for-blockade =
    { $rolls ->
        [0] no deja mover a { $who } con ninguna tirada
       *[other] solo deja mover a { $who } con { $rolls } de las { $all } tiradas, en vez de { $instead }
    }
against-blockade = deja mover a { $who } con { $instead } de las { $all } tiradas, en vez de { $rolls }
for-rearguard =
    deja una ficha rezagada { $on }, detrás de { $rivals ->
        [one] una ficha rival
       *[other] { $rivals } fichas rivales
    }
against-rearguard =
    renuncia a tener una ficha { $on }, detrás de { $rivals ->
        [one] una ficha rival
       *[other] { $rivals } fichas rivales
    }

## The next roll

for-playable = permite mover después con { $rolls } de las { $all } tiradas, en vez de { $instead }
against-playable =
    { $instead ->
        [0] no permite mover después con ninguna tirada
       *[other] solo permite mover después con { $instead } de las { $all } tiradas, en vez de { $rolls }
    }
for-spare = permite mover después, sin dejar un refugio, con { $rolls } de las { $all } tiradas, en vez de { $instead }
against-spare =
    { $instead ->
        [0] no permite mover después sin dejar un refugio
       *[other] solo permite mover después, sin dejar un refugio, con { $instead } de las { $all } tiradas, en vez de { $rolls }
    }
for-dice = no deja dados para que los juegue el rival
against-dice = deja dados para que los juegue el rival

## The race

for-finishing = termina con la última ficha
against-finishing = pierde la ocasión de terminar ya
for-goal = mete una ficha más en la meta
against-goal = pierde la ocasión de meter una ficha más en la meta
for-bearing-off = saca más fichas del tablero
against-bearing-off = saca menos fichas del tablero
for-entry = pone una ficha más en juego
against-entry = deja esperando una ficha que podía salir
for-race =
    avanza { $steps } { $steps ->
        [one] casilla
       *[other] casillas
    } más
against-race =
    avanza { $steps } { $steps ->
        [one] casilla
       *[other] casillas
    } menos
reason-stretch =
    { $roman ->
        [true] de las seis últimas casillas
       *[false] del pasillo
    }
for-approach =
    deja las fichas { $steps } { $steps ->
        [one] paso
       *[other] pasos
    } más cerca { reason-stretch }
against-approach =
    deja las fichas { $steps } { $steps ->
        [one] paso
       *[other] pasos
    } más lejos { reason-stretch }
for-last-piece = deja la última ficha más adelantada, { $on }
against-last-piece = deja la última ficha más atrás, cuando podía quedar { $on }
