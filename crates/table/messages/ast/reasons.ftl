## Why one move is better than another. Each `for-` is said of the better move, and each `against-` of the worse.

reason = Esa xugada { $reason }.
reason-two = { $first }; amás, { $second }
reason-followed = { $reason }; dempués muévese { $moves }
reason-equal = val lo mesmo que mover { $best }
reason-same = acaba igual que mover { $best }, desque se xuega tola tirada
reason-all-equal = nun ye meyor que les demás: dan toes igual
reason-face = un { $face }
reason-with-faces = con { $faces }
reason-with-rolls = con { $rolls } de les { $all } tiraes
reason-by-entering = al salir ehí { $with }

## Captures, and the risk of them

for-capture = come { $piece } { $on }
against-capture = dexa ensin comer { $piece } { $on }
for-partner = nun come la ficha de la pareya { $on }
against-partner = come la ficha de la pareya { $on }
for-risk =
    { $stays ->
        [false] evita dexar { $piece } { $on }, onde { $who } podría comela { $how } ({ $risk } %)
       *[true] baxa del { $risk } % al { $instead } % el riesgu de que { $who } coma { $piece } { $on }
    }
against-risk =
    dexa { $piece } { $on }, onde { $who } pue comela { $how } ({ $instead ->
        [0] { $risk } %
       *[other] { $risk } % en cuenta de { $instead } %
    })
for-singles = dexa menos fiches soles: { $singles } en cuenta de { $instead }
against-singles = dexa más fiches soles: { $instead } en cuenta de { $singles }
for-threat =
    amenaza con comer { $piece } { $on } { $how } ({ $instead ->
        [0] { $risk } %
       *[other] { $risk } % en cuenta de { $instead } %
    })
against-threat =
    { $instead ->
        [0] arrenuncia a un { $risk } % de comer { $piece } { $on }
       *[other] namás da un { $instead } % de comer { $piece } { $on }, en cuenta d'un { $risk } %
    }

## Safe places, ambushes and barriers

for-safety = pon una ficha a salvu { $on }
against-safety = pierde la ocasión de poner una ficha a salvu { $on }
for-staying-safe = caltién una ficha a salvu { $on }
against-staying-safe = mueve una ficha que taba a salvu { $on }
reason-to-pass =
    per onde entá { $rivals ->
        [one] tien que pasar una ficha rival
       *[other] tienen que pasar { $rivals } fiches rivales
    }
for-ambush = caltién una ficha a salvu y al acesmu { $on }, { reason-to-pass }
against-ambush = mueve la ficha qu'acesmaba a salvu { $on }, { reason-to-pass }
for-barrier = dexa una barrera { $on }, { reason-to-pass }
against-barrier = nun dexa barrera { $on }, { reason-to-pass }
for-holding = dexa dos fiches o más { $on }, { reason-to-pass }
against-holding = nun dexa dos fiches xuntes { $on }, { reason-to-pass }
for-blockade =
    { $rolls ->
        [0] nun dexa mover a { $who } con nenguna tirada
       *[other] namás dexa mover a { $who } con { $rolls } de les { $all } tiraes, en cuenta de { $instead }
    }
against-blockade = dexa mover a { $who } con { $instead } de les { $all } tiraes, en cuenta de { $rolls }
for-rearguard =
    dexa una ficha atrás { $on }, detrás { $rivals ->
        [one] d'una ficha rival
       *[other] de { $rivals } fiches rivales
    }
against-rearguard =
    arrenuncia a tener una ficha { $on }, detrás { $rivals ->
        [one] d'una ficha rival
       *[other] de { $rivals } fiches rivales
    }

## The next roll

for-playable = permite mover dempués con { $rolls } de les { $all } tiraes, en cuenta de { $instead }
against-playable =
    { $instead ->
        [0] nun permite mover dempués con nenguna tirada
       *[other] namás permite mover dempués con { $instead } de les { $all } tiraes, en cuenta de { $rolls }
    }
for-spare = permite mover dempués, ensin dexar un abellugu, con { $rolls } de les { $all } tiraes, en cuenta de { $instead }
against-spare =
    { $instead ->
        [0] nun permite mover dempués ensin dexar un abellugu
       *[other] namás permite mover dempués, ensin dexar un abellugu, con { $instead } de les { $all } tiraes, en cuenta de { $rolls }
    }
for-dice = nun dexa daos pa que los xuegue'l rival
against-dice = dexa daos pa que los xuegue'l rival

## The race

for-finishing = acaba cola última ficha
against-finishing = pierde la ocasión d'acabar yá
for-goal = mete una ficha más na meta
against-goal = pierde la ocasión de meter una ficha más na meta
for-bearing-off = saca más fiches del tableru
against-bearing-off = saca menos fiches del tableru
for-entry = pon una ficha más en xuegu
against-entry = dexa esperando una ficha que podía salir
for-race =
    avanza { $steps } { $steps ->
        [one] caxellu
       *[other] caxellos
    } más
against-race =
    avanza { $steps } { $steps ->
        [one] caxellu
       *[other] caxellos
    } menos
reason-stretch =
    { $roman ->
        [true] de los seis últimos caxellos
       *[false] del pasiellu
    }
for-approach =
    dexa les fiches { $steps } { $steps ->
        [one] pasu
       *[other] pasos
    } más cerca { reason-stretch }
against-approach =
    dexa les fiches { $steps } { $steps ->
        [one] pasu
       *[other] pasos
    } más lloñe { reason-stretch }
for-last-piece = dexa la última ficha más alantre, { $on }
against-last-piece = dexa la última ficha más atrás, cuando podía quedar { $on }
