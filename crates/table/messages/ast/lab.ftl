## What set-up says of a table before it begins

forecast-minutes =
    { $minutes ->
        [one] Una partida dura alredor d'un minutu.
       *[other] Una partida dura unos { $minutes } minutos.
    }
forecast-hours = Una partida dura unes { $hours } hores.
forecast-hardly-ends = Con estes regles la partida pue nun acabar casi nunca: una de prueba siguía depués de 20.000 tiraes y xugaes.
forecast-uneven-seats =
    Los sitios nun tán repartíos por igual nesti tableru, asina qu'unos son meyores qu'otros. { $players ->
        [2] Dos xugadores tán igualaos si se sienten ún enfrente l'otru.
       *[other] Nun tableru de { $players } brazos naide tien ventaya.
    }
forecast-blue-begins = Siempre entama l'azul, y eso pue da-y ventaya. Pa igualar, qu'entame quien saque más.

## The report of `cubilete simulate`

lab-decimal-mark = ,
lab-head = { $game }, { $games } partíes, semiente { $seed }
lab-rules = regles
lab-minutes = minutos por partida
lab-moves = xugaes por partida
lab-interval = intervalu del 95 %
lab-deviation = esviación
lab-shortest = la más curtia
lab-median = mediana
lab-longest = la más llarga
lab-captures = fiches comíes
lab-lead-changes = cambeos de líder
lab-sampled = partíes cuntaes
lab-wins = victories
lab-wins-by-order = victories por turnu
lab-order =
    { $order ->
        [1] quien entamó
       *[other] el { $order }u
    }
lab-by-length = partíes por duración
lab-seconds = segundos
lab-speed = xugaes por segundu
lab-notes =
    Cada ± y cada intervalu contién la cifra verdadera 95 vegaes de cada 100.
    Los minutos son de persones, que tarden unos 3,5 segundos por tirada o xugada.
lab-within = Con { $rules }:
lab-between = Ente los dos reglamentos:
lab-verdict =
    { $subject ->
        [colours] victories por color
        [order] victories por turnu
        [length] duración
        [captures] fiches comíes
       *[lead_changes] cambeos de líder
    }: { $real ->
        [true] la diferencia nun s'esplica pol azar.
       *[false] la diferencia pue ser namái azar.
    }
