## Clocks and paces

setup-which-clock = ¿Cuánto tiempo para cada tirada o jugada?
setup-no-clock = sin reloj
setup-clock =
    { $count } { $unit ->
        [days] { $count ->
            [one] día
           *[other] días
        }
        [hours] { $count ->
            [one] hora
           *[other] horas
        }
        [minutes] { $count ->
            [one] minuto
           *[other] minutos
        }
       *[seconds] { $count ->
            [one] segundo
           *[other] segundos
        }
    }
setup-pace =
    { $pace ->
        [instant] al instante
        [fast] rápido
        [normal] normal
       *[slow] lento
    }

## Links to rules

setup-long-link = Un enlace a unas reglas puede nombrar { $most } cosas como mucho.
web-link-faults = Una parte de este enlace no se ha podido seguir:

## Setting up in a browser

web-where = ¿Con quién vas a jugar?
web-where-answer =
    { $where ->
        [alone] Yo contra los bots
        [together] Con gente que está aquí conmigo
       *[apart] Cada uno con su móvil
    }
web-where-help =
    { $where ->
        [alone] La máquina lleva los demás colores.
        [together] Jugamos todos en esta pantalla, por turnos. No hace falta internet.
       *[apart] O con su ordenador, cerca o lejos. Tú les mandas un enlace.
    }
web-name-of = { $colour }: nombre
web-between = Escribe un número entero de { $min } a { $max }.
web-device-options = Deshacer, pistas y ritmo
web-practice = Partida de práctica
web-practice-help = Las jugadas se pueden deshacer.
web-language-later = El idioma cambiará la próxima vez que abras Cubilete, para no perder esta partida.

## A short game

setup-quick = Partida rápida, que dura un tercio
setup-quick-of = Partida rápida de { $game }
web-quick = Partida rápida
