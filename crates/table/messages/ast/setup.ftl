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
web-link-faults = Una parte d’esti enllaz nun se pudo siguir:

## Setting up in a browser

web-where = ¿Con quién vas xugar?
web-where-answer =
    { $where ->
        [alone] Yo escontra los bots
        [together] Con xente que ta equí conmigo
       *[apart] Caún col so móvil
    }
web-where-help =
    { $where ->
        [alone] La máquina lleva los demás colores.
        [together] Xugamos toos nesta pantalla, per vez. Nun fai falta internet.
       *[apart] O col so ordenador, cerca o lloñe. Tu mándes-yos un enllaz.
    }
web-name-of = { $colour }: nome
web-between = Escribi un númberu enteru de { $min } a { $max }.
web-device-options = Desfacer, pistes y ritmu
web-practice = Partida de práutica
web-practice-help = Les xugaes puen desfacese.
web-language-later = La llingua va camudar la próxima vez qu’abras Cubilete, pa nun perder esta partida.

## A short game

setup-quick = Partida rápida, que dura un terciu
setup-quick-of = Partida rápida de { $game }
web-quick = Partida rápida
