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
