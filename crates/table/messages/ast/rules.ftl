## Presets, groups and values

preset =
    { $preset ->
        [two-dice] Dos daos
        [abuela] De la güela
        [asturian] Asturianu
        [asturian-two-dice] Asturianu, dos daos
        [quick] Rápidu
       *[standard] Clásicu
    }
rules-summary =
    { $preset }{ $changes ->
        [0] { "" }
        [one] , con un cambéu
       *[other] , con { $changes } cambeos
    }
parchis-standard-help = Como se xuega en casi toa España.
parchis-two-dice-help = El de vezu en llinia: dos daos, y los dobles repiten.
parchis-abuela-help = El d'una güela: el primer 5 saca dos fiches y al cuntar sáltense les barreres.
parchis-asturian-help = Barreres namái nos seguros, rebotes, tiraes de más y xuégase polos puestos.
parchis-asturian-two-dice-help = L'asturianu con dos daos; tres dobles cuesten la ficha más avanzada.
parchis-quick-help = Dos fiches caún, una yá na salida: dura más o menos un terciu.
duodecim-standard-help = La reconstrucción en tres fases del xuegu romanu.
duodecim-quick-help = Seis fiches caún, y entama quien saque más: dura más o menos un terciu.
group =
    { $group ->
        [table] La mesa
        [entering] Salir de casa
        [repeats] Seises y dobles
        [barriers] Barreres
        [captures] Comer
        [goal] La meta
        [stakes] Apuestes
       *[play] El xuegu
    }
value-true = sí
value-false = non
value-highest-roll = la tirada más alta
value-first-colour = el primer color
value-earlier = la que llegó primero
value-later = la que llegó depués
value-last-moved = la última ficha movida
value-most-advanced = la ficha más avanzada
value-just-moved = la qu'acabes de mover
value-ends-turn = namás acaba'l turnu
value-none = nenguna
value-any = en cualquier caxellu
value-safe = nos seguros
value-refused = nun se pue
value-captures-one = come una
value-captures-both = come les dos
value-others = les ayenes
value-all = toes
value-opponent = pasen al rival
value-lost = piérdense
value-bear-off-only = namái sacar
value-may-move = tamién mover

## Parchís. Each option has a label, a line of help, and its sentences in the rule sheet, which are given every option's value.

parchis-repeat =
    { $dice ->
        [1] 6
       *[other] doble
    }
parchis-table-basics =
    Cada xugador lleva { $pieces ->
        [1] una ficha
        [2] dos fiches
        [3] tres fiches
       *[4] cuatro fiches
    } dende casa, dando una vuelta al tableru y xubiendo pel so pasiellu, hasta la meta.
    Si se pue mover, hai que mover.
parchis-board = Brazos del tableru
parchis-board-help = De tres a ocho brazos: un sitiu en caún. Con un brazu por xugador, naide tien ventaya.
parchis-board-rule = El tableru tien { $board } brazos.
parchis-dice = Daos
parchis-dice-help = Un dadu, o dos que se xueguen per separao.
parchis-dice-rule =
    { $dice ->
        [1] Tírase un dadu.
       *[other] Tírense dos daos y xuéguense d'ún n'ún, en cualquier orde, con una ficha o con dos.
    }
parchis-first_player = Quién entama
parchis-first_player-help = Échase a suertes col dadu, o entama'l mariellu.
parchis-first_player-rule =
    { $first_player ->
        [first-colour] Entama'l mariellu, o'l primer color que lu siga.
       *[highest-roll] Entama quien saque más.
    }
parchis-pairs = Per pareyes
parchis-pairs-help = Los que se sienten enfrente xueguen xuntos.
parchis-pairs-rule =
    Los que se sienten enfrente son pareya y acaben xuntos, con toles sos fiches.
    Con toles tuyes na meta, sigues tirando y mueves les de la to pareya.
parchis-pairs-conflict = Pa xugar per pareyes fai falta un númberu par de brazos: escueyi 4, 6 o 8, o xuega ensin pareyes.
parchis-partners_capture = Cómese a la pareya
parchis-partners_capture-help = Per pareyes, cayer enriba la to pareya tamién la come.
parchis-partners_capture-rule =
    { $partners_capture ->
        [true] Les fiches de la to pareya cómense como les de cualquier rival.
       *[false] Les pareyes nun se comen: comparten caxellu.
    }
parchis-play_out = Xugar polos puestos
parchis-play_out-help = Cuando daquién gana, los demás siguen xugando.
parchis-play_out-rule =
    Gana quien acaba primero, y { $play_out ->
        [true] los demás siguen polos puestos
       *[false] ehí termina la partida
    }.
parchis-pieces = Fiches por xugador
parchis-pieces-help = Con menos fiches, la partida ye más curtia.
parchis-entering-basics = La ficha sal de casa a la salida del so color, onde nun come si hai sitiu.
parchis-pieces_out = Fiches fuera al entamar
parchis-pieces_out-help = Una o dos fiches puen entamar yá na salida.
parchis-pieces_out-rule =
    Toos entamen con { $pieces_out ->
        [2] dos fiches
       *[1] una ficha
    } na salida.
parchis-pieces_out-conflict = Nun puen entamar na salida más fiches de les que tien cada xugador. Camuda les fiches fuera al entamar, o les fiches por xugador.
parchis-entry_roll = Tirada pa salir
parchis-entry_roll-help = La tirada que pon una ficha na salida.
parchis-entry_roll-rule =
    Sálese con un { $entry_roll }{ $dice ->
        [1] .
       *[other] , nun dadu o sumando los dos.
    }
parchis-first_entry_roll = Tirada pa la primera
parchis-first_entry_roll-help = Otra tirada pa la to primer salida de casa; 0 ye la de siempre.
parchis-first_entry_roll-rule = La primer vegada, sicasí, sálese con un { $first_entry_roll }.
parchis-first_entry_pieces = Fiches la primer vegada
parchis-first_entry_pieces-help = La primer salida pue sacar dos fiches al empar.
parchis-first_entry_pieces-rule = La primer vegada salen dos fiches xuntes.
parchis-entry_compulsory = Salir ye obligatorio
parchis-entry_compulsory-help = Si una ficha pue salir de casa, tien que salir.
parchis-entry_compulsory-rule =
    { $entry_compulsory ->
        [true] Si se pue salir, hai que salir.
       *[false] Pues mover otra ficha en cuenta de salir.
    }
parchis-start_victim = Víctima na salida
parchis-start_victim-help = A cuál de dos rivales comes na to salida.
parchis-start_victim-rule =
    Con dos rivales na to salida, comes la que llegó { $start_victim ->
        [earlier] primero
       *[later] depués
    }.
parchis-start_barrier_holds = La barrera zarra la salida
parchis-start_barrier_holds-help = Una barrera rival na to salida nun te dexa salir.
parchis-start_barrier_holds-rule = Pero si eses dos faen barrera, nun pues salir.
parchis-start_evicts_single = Echar a un solu rival
parchis-start_evicts_single-help = Al salir comes al rival que comparte la to salida con una ficha tuya.
parchis-start_evicts_single-rule =
    Con un rival y una tuya, { $start_evicts_single ->
        [true] sales y comes al rival
       *[false] nun pues salir
    }.
parchis-start_bonus = Cuenta na salida
parchis-start_bonus-help = Lo que se cunta por salir enriba dos rivales.
parchis-start_bonus-rule =
    Por salir enriba dos rivales { $start_bonus ->
        [0] nun se cunta nada
       *[other] cúntase { $start_bonus }
    }.
parchis-drill = La instrucción
parchis-drill-help = Ensin fiches en xuegu, una torna andando, un caxellu per turnu.
parchis-drill-rule =
    Si yá salieras y quedes ensin fiches en xuegu, una fai la instrucción: entama cuatro caxellos enantes de la salida y avérase ún per turnu, o de golpe con un { $entry_roll }.
    Nun estorba nin se pue comer, y mentanto nun se repite tirada.
parchis-repeats-basics = Con un { parchis-repeat } vuelve tirase, anque nun se pueda xugar.
parchis-six_counts = El seis cunta
parchis-six_counts-help = Con un dadu, lo qu'avanza un 6 cuando nun te queden fiches en casa.
parchis-six_counts-rule = Ensin fiches en casa, el 6 cunta { $six_counts }.
parchis-double_counts_extra = Los dobles cunten más
parchis-double_counts_extra-help = Ensin fiches en casa, cada dadu d'un doble cunta ún más.
parchis-double_counts_extra-rule = { parchis-double_counts_extra-help }
parchis-third_repeat = Castigu por tres
parchis-third_repeat-help = Qué ficha torna a casa al tercer seis o doble siguíu.
parchis-third_repeat-rule =
    El tercer { parchis-repeat } siguíu { $third_repeat ->
        [none] xuégase como'l primeru
        [most-advanced] acaba'l turnu y manda pa casa la to ficha más avanzada; si nun tienes nenguna en xuegu, pierdes un turnu
        [just-moved] acaba'l turnu y manda pa casa la última ficha que movisti, si la movisti depués del segundu
        [ends-turn] acaba'l turnu, y nenguna ficha torna a casa
       *[last-moved] acaba'l turnu y manda pa casa la última ficha que movisti
    }.
parchis-corridor_immune = El pasiellu sálvase
parchis-corridor_immune-help = El castigu nunca saca una ficha del pasiellu.
parchis-corridor_immune-rule =
    { $corridor_immune ->
        [true] La ficha que ta nel pasiellu sálvase.
       *[false] Nun se salva nin la ficha que ta nel pasiellu.
    }
parchis-barriers-basics =
    { $barrier_squares ->
        [none] Nun caxellu caben dos fiches como muncho.
       *[other] Nun caxellu caben dos fiches como muncho, y una barrera para a toos, tamién al so dueñu.
    }
parchis-barrier_squares = Hai barreres
parchis-barrier_squares-help = Ónde faen barrera dos fiches del mesmu color.
parchis-barrier_squares-rule =
    { $barrier_squares ->
        [none] Nun hai barreres: siempre se pue pasar penriba de dos fiches.
        [safe] Dos fiches del mesmu color son barrera namái nos seguros.
       *[any] Dos fiches del mesmu color son barrera en cualquier caxellu.
    }
parchis-mixed_barriers = Barreres mistes
parchis-mixed_barriers-help = Dos colores nun seguru tamién son barrera.
parchis-mixed_barriers-rule =
    { $mixed_barriers ->
        [true] { parchis-mixed_barriers-help }
       *[false] Dos colores nun seguru puen pasase.
    }
parchis-partner_barriers = Barreres de pareya
parchis-partner_barriers-help = Per pareyes, una ficha tuya y una de la to pareya faen barrera.
parchis-partner_barriers-rule =
    { $partner_barriers ->
        [true] Una ficha tuya y una de la to pareya faen barrera, como dos del mesmu color.
       *[false] Una ficha tuya y una de la to pareya cunten como dos colores distintos.
    }
parchis-barrier_bounce = Rebotar nes barreres
parchis-barrier_bounce-help = El dadu da la vuelta énte la barrera y cunta lo que queda p'atrás.
parchis-barrier_bounce-rule =
    { $barrier_bounce ->
        [true] { parchis-barrier_bounce-help }
       *[false] La ficha que tien una barrera nel camín nun pue facer esa xugada.
    }
parchis-must_open = Obligación d'abrir
parchis-must_open-help = Un seis o un doble obliga a abrir la to barrera.
parchis-must_open-rule =
    { $must_open ->
        [true] Un { parchis-repeat } obliga a abrir la to barrera, si se pue.
       *[false] Nun hai qu'abrir la barrera mentanto pueda movese otra ficha.
    }
parchis-barrier_may_follow = Mover la barrera entera
parchis-barrier_may_follow-help = Un doble pue llevar les dos fiches d'una barrera al mesmu caxellu.
parchis-barrier_may_follow-rule =
    Un doble { $barrier_may_follow ->
        [true] pue
       *[false] nun pue
    } llevar les dos fiches d'una barrera al mesmu caxellu.
parchis-captures-basics = Al cayer enriba un rival solu, cómeselu y torna a casa, sacante nun seguru, que se comparte.
parchis-landing_on_two = Cayer enriba dos
parchis-landing_on_two-help = Qué pasa al cayer enriba dos fiches fuera de los seguros.
parchis-landing_on_two-rule =
    { $landing_on_two ->
        [captures-one] Al cayer enriba dos fiches fuera d'un seguru cómese un rival, l'últimu en llegar.
        [captures-both] Al cayer enriba dos fiches fuera d'un seguru cómense tolos rivales qu'heba.
       *[refused] Nun se pue cayer enriba dos fiches.
    }
parchis-capture_bonus = Cuenta por comer
parchis-capture_bonus-help = Los caxellos que cuntes al comer; 0 ye nengún.
parchis-capture_bonus-rule =
    { $capture_bonus ->
        [0] Por comer nun se cunta nada.
       *[other] Al comer cúntase { $capture_bonus }, nel intre, con cualquier ficha que pueda avanzar xusto eso.
    }
parchis-capture_bonus_jumps = Esa cuenta salta
parchis-capture_bonus_jumps-help = Les barreres que se salten al cuntar por comer.
parchis-capture_bonus_jumps-rule =
    Al cuntar por comer { $capture_bonus_jumps ->
        [all] sáltense toles barreres
        [others] sáltense les barreres ayenes
       *[none] nun se salta nenguna barrera
    }.
parchis-capture_rolls_again = Comer repite tirada
parchis-capture_rolls_again-help = Quien come vuelve tirar.
parchis-capture_rolls_again-rule = { parchis-capture_rolls_again-help }
parchis-goal-basics = Dende la so puerta, la ficha xube pel so pasiellu, onde nun entra nengún rival.
parchis-goal_bonus = Cuenta pola meta
parchis-goal_bonus-help = Los caxellos que cuntes al llegar a la meta; 0 ye nengún.
parchis-goal_bonus-rule =
    { $goal_bonus ->
        [0] Por llegar a la meta nun se cunta nada.
       *[other] Al llegar a la meta cúntase { $goal_bonus } con otra ficha.
    }
parchis-goal_bonus_jumps = Esa cuenta salta
parchis-goal_bonus_jumps-help = Les barreres que se salten al cuntar pola meta.
parchis-goal_bonus_jumps-rule =
    Nesa cuenta { $goal_bonus_jumps ->
        [all] sáltense toles barreres
        [others] sáltense les barreres ayenes
       *[none] nun se salta nenguna barrera
    }.
parchis-goal_rolls_again = La meta repite tirada
parchis-goal_rolls_again-help = Quien mete una ficha vuelve tirar.
parchis-goal_rolls_again-rule = { parchis-goal_rolls_again-help }
parchis-exact_gate = Parar na puerta
parchis-exact_gate-help = La ficha tien que parar na so puerta enantes de xubir pel pasiellu.
parchis-exact_gate-rule = { parchis-exact_gate-help }
parchis-goal_bounce = Rebotar na meta
parchis-goal_bounce-help = El dadu que se pasa da la vuelta na meta y cunta lo que queda p'atrás.
parchis-goal_bounce-rule =
    { $goal_bounce ->
        [true] { parchis-goal_bounce-help }
       *[false] A la meta llégase cola cuenta esauta.
    }
parchis-stakes-basics =
    { duodecim-stakes-basics }
    Naide-y paga a la so pareya, y la cuenta pieslla cuando hai ganador.
parchis-stake_piece = Tantos per ficha
parchis-stake_piece-help = Páguense por cada ficha comida y por cada ficha de ventaya na meta.
parchis-stake_piece-rule =
    Por cada ficha comida, el dueñu paga { $stake_piece } a quien la comió.
    Al final pagues a cada xugador { $stake_piece } por cada ficha que te lleve de ventaya na meta.
parchis-stake_win = Tantos por ganar
parchis-stake_win-help = Págalos cada perdedor a cada ganador.
parchis-stake_win-rule = Cada perdedor paga { $stake_win } a cada ganador.
parchis-stake_fine = Multa
parchis-stake_fine-help = Págase a cada ganador por cada castigu que sacasti.
parchis-stake_fine-rule = Cada castigu que sacares cuesta { $stake_fine }, que se paga a cada ganador.

## Duodecim scripta

duodecim-play-basics =
    Cada xugador tien { $pieces } fiches, y los dos siguen el mesmu camín del 1 al 36.
    Tírense tres daos y xuéguense d'ún n'ún, en cualquier orde. Si se pue mover, hai que mover.
    Mentanto tengas fiches en reserva, namái pues meter una nel caxellu que marca un dadu.
    Nun se pue cayer enriba dos o más fiches del rival. Cayer enriba una sola mándala pa la reserva.
    Con toles tos fiches del 31 al 36, cualquier dadu que lleve una más allá del 36 sácala. Gana quien primero les saca toes.
duodecim-unplayed_dice = Daos ensin xugar
duodecim-unplayed_dice-help = Qué pasa colos daos que nun pues xugar.
duodecim-unplayed_dice-rule =
    Los daos que nun pues xugar { $unplayed_dice ->
        [lost] piérdense
       *[opponent] xuégalos el rival, que depués tira como siempre
    }.
duodecim-last_phase = Al sacar fiches
duodecim-last_phase-help = Si na última fase les fiches entá puen movese y comer.
duodecim-last_phase-rule =
    Mentanto saques fiches, { $last_phase ->
        [may-move] entá puen movese pel tableru y comer
       *[bear-off-only] nun puen movese pel tableru nin comer
    }.
duodecim-pieces = { parchis-pieces }
duodecim-pieces-help = { parchis-pieces-help }
duodecim-first_player = { parchis-first_player }
duodecim-first_player-help = Entama l'azul, o échase a suertes col dadu.
duodecim-first_player-rule =
    { $first_player ->
        [highest-roll] Cada xugador tira un dadu, y entama quien saque más.
       *[first-colour] Entama l'azul.
    }
duodecim-stakes-basics = Apuéstense tantos de xuegu, enxamás perres.
duodecim-stake_win = Tantos por ganar
duodecim-stake_win-help = Págalos quien pierde a quien gana.
duodecim-stake_win-rule = Quien pierde paga { $stake_win } a quien gana.
