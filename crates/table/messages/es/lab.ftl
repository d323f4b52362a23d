## What set-up says of a table before it begins

forecast-minutes =
    { $minutes ->
        [one] Una partida dura alrededor de un minuto.
       *[other] Una partida dura unos { $minutes } minutos.
    }
forecast-hours = Una partida dura unas { $hours } horas.
forecast-hardly-ends = Con estas reglas la partida puede no acabar casi nunca: una de prueba seguía después de 20.000 tiradas y jugadas.
forecast-uneven-seats =
    Los sitios no están repartidos por igual en este tablero, así que unos son mejores que otros. { $players ->
        [2] Dos jugadores están igualados si se sientan uno enfrente del otro.
       *[other] En un tablero de { $players } brazos nadie tiene ventaja.
    }
forecast-blue-begins = Siempre empieza el azul, y eso puede darle ventaja. Para igualar, que empiece quien saque más.

## The report of `cubilete simulate`

lab-decimal-mark = ,
lab-head = { $game }, { $games } partidas, semilla { $seed }
lab-rules = reglas
lab-minutes = minutos por partida
lab-moves = jugadas por partida
lab-interval = intervalo del 95 %
lab-deviation = desviación
lab-shortest = la más corta
lab-median = mediana
lab-longest = la más larga
lab-captures = fichas comidas
lab-lead-changes = cambios de líder
lab-sampled = partidas contadas
lab-wins = victorias
lab-wins-by-order = victorias por turno
lab-order =
    { $order ->
        [1] quien empezó
       *[other] el { $order }.º
    }
lab-by-length = partidas por duración
lab-seconds = segundos
lab-speed = jugadas por segundo
lab-notes =
    Cada ± y cada intervalo contiene la cifra verdadera 95 veces de cada 100.
    Los minutos son de personas, que tardan unos 3,5 segundos por tirada o jugada.
lab-within = Con { $rules }:
lab-between = Entre los dos reglamentos:
lab-verdict =
    { $subject ->
        [colours] victorias por color
        [order] victorias por turno
        [length] duración
        [captures] fichas comidas
       *[lead_changes] cambios de líder
    }: { $real ->
        [true] la diferencia no se explica por el azar.
       *[false] la diferencia puede ser solo azar.
    }
