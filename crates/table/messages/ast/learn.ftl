## About: a paragraph a line

parchis-about =
    El parchís vien del pachisi de la India, que-y debe'l nome al venticinco, la meyor tirada de les sos conches de cauri. Cunta la lleenda que l'emperador Akbar lu xugaba nel so patiu con fiches vives.
    Son parientes de so el ludo, el Parcheesi y el parqués. N'España ye'l xuegu de familia, y nun hai dos cases que lu xueguen igual: equí cada regla de casa ye una opción.
duodecim-about =
    El duodecim scripta, el «xuegu de les doce llinies», tien más de 2000 años. Los romanos xugábenlu por perres, tamién los llexonarios, según se diz, en tableros onde los 36 caxellos yeren les lletres d'un lema.
    Ye un antepasáu probable del backgammon. Nun se caltienen les regles antigües, asina qu'estes son una reconstrucción moderna.

## Scenes of lessons.jsonl. A line each: the title, a prompt for each step, and what to remember.

parchis-lesson-enter =
    Salir de casa
    Lleves el mariellu. Les tos cuatro fiches esperen en casa, y caúna tien que dar la vuelta al tableru hasta la meta. Tira'l dadu.
    ¡Un 5! Con esa tirada sálese de casa. Pon una ficha na to salida, el caxellu 5.
    Namái se sal con un 5, y cuando se pue salir, ye obligatorio.
parchis-lesson-safe =
    Los seguros
    Una ficha colorada, nel 6, vien xusto detrás de la tuya del 8. Tira.
    Tu escueyes qué ficha mueves. Lleva la del 8 al 12, que ye un seguru.
    Nun seguru caben dos colores xuntos, y un rival que pasa nun te come.
parchis-lesson-capture =
    Comer y cuntar venti
    Hai una ficha colorada sola nel 13, tres caxellos per delantre. Tira.
    Cai enriba: mueve del 10 al 13.
    Ella torna a casa y tu cuntes venti con cualquier ficha en xuegu. Mueve del 13 al 33.
    Al comer, el rival vuelve entamar y tu avances venti caxellos.
parchis-lesson-barrier =
    Les barreres
    El coloráu, nel 23, anda tres de les tos fiches del 25 y del 27. Tira.
    Xúntales: mueve del 25 al 27.
    Dos fiches del mesmu color son una barrera. Naide la come y naide la pasa, nin siquiera tu.
parchis-lesson-six =
    El seis
    La to barrera del 27 nun pue durar siempre. Tira.
    Un 6 obliga a abrir la barrera. Mueve del 27 al 33.
    Con un 6, amás, vuelve tirase. Tira.
    Mueve del 33 al 34, que ye seguru.
    El 6 abre la barrera y repite tirada. Cuando yá nun tienes fiches en casa, cunta 7.
parchis-lesson-penalty =
    Tres seises
    Tamién se pue tener demasiada suerte. Tira.
    Un 6. Mueve del 40 al 46.
    Vuelvi tirar.
    Dos seises. Mueve del 46 al 52.
    Vuelvi tirar, y cruza los deos.
    El tercer 6 siguíu manda pa casa la última ficha que movisti, sacante que tea nel to pasiellu.
parchis-lesson-goal =
    El pasiellu y la meta
    Tres del caxellu 68 les tos fiches xuben pel so pasiellu, onde nun entra nengún rival. Una ta a tres pasos de la meta. Tira.
    A la meta llégase cola cuenta esauta, y tiénesla. Mueve del 5 del pasiellu a la meta.
    La meta da diez pa otra ficha. Mueve del 61 al 3 del pasiellu.
    Cada ficha que llega a la meta dexa cuntar diez con otra.
parchis-lesson-win =
    Ganar
    Tienes tres fiches na meta, y a la última fálta-y un 2. Tira.
    Métila.
    Gana quien primero mete les cuatro fiches. Yá sabes abondo pa xugar; la fueya de regles diz en qué camuda cada mesa.
duodecim-lesson-enter =
    Entrar
    Lleves l'azul. Les tos 15 fiches tienen qu'entrar, siguir el camín del 1 al 36 y salir del tableru. Tira los tres daos.
    Cada dadu ye una xugada. La ficha entra nel caxellu que marca'l dadu: pon una nel 4.
    Pon otra nel 4. Dos xuntes tán a salvu.
    Pon la tercera nel 1.
    Mentanto quede una ficha en reserva, namái pues entrar.
duodecim-lesson-hit =
    Comer
    El naranxa tien una ficha sola nel 3. Tira.
    Entra nel 3 y cómila.
    Agora la que ta sola ye la tuya. Cúbrila: entra otra vuelta nel 3.
    Cubri tamién la del 1.
    La ficha sola que se come torna a la so reserva. Enriba de dos o más nun se pue cayer.
duodecim-lesson-move =
    Avanzar
    Namái te queda una ficha en reserva. Tira.
    Métila nel 4.
    Cola reserva vacia yá pues avanzar. Vete del 4 al 9, penriba de les fiches naranxa.
    Una mesma ficha pue usar dellos daos. Sigui del 9 al 14, doblando pa la fila d'arriba.
    Namái s'avanza cola reserva vacia: si te comen una, toes esperen a que vuelva entrar.
duodecim-lesson-leftover =
    Los daos que sobren
    El naranxa ocupa los caxellos 2 y 6. Tira.
    Entra nel 1.
    Entra nel 3.
    Nun pues xugar el 6, asina que pasa al naranxa. Fai tu la so xugada: entra nel 6.
    Los daos que nun pues xugar pasen al rival, que depués tira como siempre.
duodecim-lesson-off =
    Sacar les fiches
    Quédente dos fiches. Nun pue salir nenguna hasta que les dos tean del 31 al 36. Tira.
    Avera la última: mueve del 29 al 33.
    Cualquier dadu que lleve una ficha más allá del 36 sácala. Dende agora nun val nenguna otra xugada: un dadu que quede curtiu nun se pue xugar. Saca la del 33 col 4.
    Y la última, col 2.
    Gana quien primero saca les 15. Yá sabes abondo pa xugar.
