## Clocks and paces

setup-which-clock = ¿Cuántu tiempu pa cada tirada o xugada?
setup-no-clock = ensin reló
setup-clock =
    { $count } { $unit ->
        [days] { $count ->
            [one] día
           *[other] díes
        }
        [hours] { $count ->
            [one] hora
           *[other] hores
        }
        [minutes] { $count ->
            [one] minutu
           *[other] minutos
        }
       *[seconds] { $count ->
            [one] segundu
           *[other] segundos
        }
    }
setup-pace =
    { $pace ->
        [instant] nel intre
        [fast] rápidu
        [normal] normal
       *[slow] sele
    }

## Links to rules

setup-long-link = Un enllaz a unes regles pue nomar { $most } coses como muncho.
