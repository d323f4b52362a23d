## Commands: the words that ask each question, the shortest first. No word may serve two questions.

ask-help-line = { $words }: { $help }.
ask-pieces = f, fiches, mios fiches, les mios fiches
ask-pieces-help = ónde tán les mios fiches; f con un nome o un color detrás, les d'esi xugador
ask-all = b, tableru
ask-all-help = les fiches de toos
ask-square = c, caxellu
ask-square-help = con un caxellu detrás, qué hai nél
ask-threats = a, amenaces
ask-threats-help = quién pue comeme
ask-around = ce, cerca
ask-around-help = quién va detrás y delantre de cada ficha mía, y a cuánto; con un caxellu detrás, d'esi caxellu
ask-standings = cl, clasificación
ask-standings-help = quién va delantre
ask-status = d, daos, turnu
ask-status-help = a quién-y toca y con qué daos
ask-moves = x, xugaes
ask-moves-help = les xugaes posibles
ask-why = pq, por qué, porqué
ask-why-help = por qué nun pue movese una ficha
ask-hint = pista, conseyu
ask-hint-help = el conseyu del entrenador
ask-rules = regles
ask-rules-help = cómo se xuega nesta mesa
ask-account = tantos, cuenta
ask-account-help = los tantos pagaos hasta agora
ask-tour = visita
ask-tour-help = cómo ye'l tableru
ask-again = u, último, repiti, repetir
ask-again-help = lo último que se dixo
ask-help = ?, ayuda
ask-help-help = esta llista

## Answers

numbered = { $number }: { $text }
pieces-of = { $who } tien { $stacks }.
pieces-of-you = Tienes { $stacks }.
stack =
    { $count ->
        [one] una
       *[other] { $count }
    } { $on }{ $note ->
        [barrier] { " " }(barrera)
        [safe] { " " }(seguru)
       *[none] { "" }
    }
no-such-player = Equí naide se llama «{ $given }»; entruga por { $players }.
no-such-square = El tableru nun tien el caxellu «{ $given }»; di'l so númberu.
occupants =
    { $count ->
        [one] una ficha
       *[other] { $count } fiches
    } que lleva { $who }
square-holds =
    { $place }: { $count ->
        [0] nun hai naide
       *[other] { $occupants }
    }.
square-safe = Ye un seguru.
square-start = Ye la salida del xugador { $colour }.
square-gate = Ye la puerta del xugador { $colour }.
threat = { $who } pue comer la ficha que ta { $on }: un { $percent } % de riesgu.
no-threats = Nengún rival pue comete con una sola tirada.
around =
    { $on }: { $count ->
        [0] naide per detrás nin per delantre
       *[other] { $others }
    }.
around-behind =
    { $who } { $steps ->
        [0] nel mesmu caxellu
       *[other] a { $steps } per detrás
    }
around-ahead = { $who } a { $steps } per delantre
none-around = Nun tienes nenguna ficha nun caxellu numberáu.
standing = { $who }: { $progress } % del camín, { $done } al final, { $waiting } por entrar
standing-place = puestu { $place }
status-repeats =
    { $dice ->
        [1] Seises
       *[other] Dobles
    } siguíos: { $count }.
no-move-due = Agora nun toca mover.
none-stuck = Toles fiches puen movese.
no-payments = Nun se pagó nengún tantu.

## The tour of the board: a sentence a line

parchis-tour =
    El tableru tien { $arms } brazos alredor de la meta, ún por color.
    Arródialu un circuitu de { $ring } caxellos numberaos; les fiches van pa los númberos más altos, y tres del { $ring } vien el 1.
    Una ficha va de casa a la so salida, da la vuelta hasta la so puerta y xube pel so pasiellu de 7 caxellos hasta la meta: { $steps } pasos.
    Los seguros son { $safe }.
parchis-tour-arm = { $colour } sal nel { $start } y tien la puerta nel { $gate }.
duodecim-tour =
    El tableru tien tres files de doce caxellos, y los dos xugadores siguen el mesmu camín, del 1 al 36.
    Del 1 al 12 vase d'esquierda a derecha pela fila del mediu, del 13 al 24 tórnase pela d'arriba y del 25 al 36 síguese pela d'abaxo.
    Les fiches entren de la reserva del 1 al 6 y salen del tableru dende'l 31 al 36.
    Cada caxellu lleva una lletra del lema: { $motto }.
duodecim-tour-sense = Significa: { $sense }.
tour-player = { $who } ({ $role }) mueve { $piece }, marcada con { $mark }.
tour-partners = { $one } y { $other } son pareya.

## Typed moves

error-which-order = «{ $given }» pue xugase de más d'una manera; escribi { $ways }.
order = { $typed } ({ $text })
# Words, without accents: those that mean nothing in a move, that roll, and that name the corridor and the drill.
typed-fillers = de del dende a al fasta la el l d nel caxellu
typed-roll = tirar tira tiro
typed-corridor = pasiellu
typed-drill = instruccion
