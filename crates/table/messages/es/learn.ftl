## About: a paragraph a line

parchis-about =
    El parchís desciende del pachisi de la India, que debe su nombre al veinticinco, la mejor tirada de sus conchas de cauri. Cuenta la leyenda que el emperador Akbar lo jugaba en su patio con fichas vivientes.
    Son parientes suyos el ludo, el Parcheesi y el parqués. En España es el juego de familia por excelencia, y no hay dos casas que lo jueguen igual: aquí cada regla de la casa es una opción.
duodecim-about =
    El duodecim scripta, el «juego de las doce líneas», tiene más de 2000 años. Los romanos lo jugaban por dinero, también los legionarios, según se dice, en tableros cuyas 36 casillas eran las letras de un lema.
    Es un probable antepasado del backgammon. No se conservan las reglas antiguas, así que estas son una reconstrucción moderna.

## Scenes of lessons.jsonl. A line each: the title, a prompt for each step, and what to remember.

parchis-lesson-enter =
    Salir de casa
    Llevas el amarillo. Tus cuatro fichas esperan en casa, y cada una tiene que dar la vuelta al tablero hasta la meta. Tira el dado.
    ¡Un 5! Con esa tirada se sale de casa. Pon una ficha en tu salida, la casilla 5.
    Solo se sale con un 5, y cuando se puede salir, es obligatorio.
parchis-lesson-safe =
    Los seguros
    Una ficha roja, en el 6, le pisa los talones a la tuya del 8. Tira.
    Tú eliges qué ficha mueves. Lleva la del 8 al 12, que es un seguro.
    En un seguro caben dos colores juntos, y un rival que pasa no te come.
parchis-lesson-capture =
    Comer y contar veinte
    Hay una ficha roja sola en el 13, tres casillas por delante. Tira.
    Cae encima: mueve del 10 al 13.
    Ella vuelve a casa y tú cuentas veinte con cualquier ficha en juego. Mueve del 13 al 33.
    Al comer, el rival vuelve a empezar y tú avanzas veinte casillas.
parchis-lesson-barrier =
    Las barreras
    El rojo, en el 23, persigue a tus fichas del 25 y del 27. Tira.
    Júntalas: mueve del 25 al 27.
    Dos fichas del mismo color son una barrera. Nadie la come y nadie la pasa, ni siquiera tú.
parchis-lesson-six =
    El seis
    Tu barrera del 27 no puede durar siempre. Tira.
    Un 6 obliga a abrir la barrera. Mueve del 27 al 33.
    Con un 6, además, se vuelve a tirar. Tira.
    Mueve del 33 al 34, que es seguro.
    El 6 abre la barrera y repite tirada. Cuando ya no tienes fichas en casa, cuenta 7.
parchis-lesson-penalty =
    Tres seises
    También se puede tener demasiada suerte. Tira.
    Un 6. Mueve del 40 al 46.
    Vuelve a tirar.
    Dos seises. Mueve del 46 al 52.
    Vuelve a tirar, y cruza los dedos.
    El tercer 6 seguido manda a casa la última ficha que moviste, salvo que esté en tu pasillo.
parchis-lesson-goal =
    El pasillo y la meta
    Tras la casilla 68 tus fichas suben por su pasillo, donde no entra ningún rival. Una está a tres pasos de la meta. Tira.
    A la meta se llega con la cuenta exacta, y la tienes. Mueve del 5 del pasillo a la meta.
    La meta da diez para otra ficha. Mueve del 61 al 3 del pasillo.
    Cada ficha que llega a la meta deja contar diez con otra.
parchis-lesson-win =
    Ganar
    Tienes tres fichas en la meta, y a la última le falta un 2. Tira.
    Métela.
    Gana quien primero mete las cuatro fichas. Ya sabes bastante para jugar; la hoja de reglas dice en qué cambia cada mesa.
duodecim-lesson-enter =
    Entrar
    Llevas el azul. Tus 15 fichas tienen que entrar, seguir el camino del 1 al 36 y salir del tablero. Tira los tres dados.
    Cada dado es una jugada. La ficha entra en la casilla que marca el dado: pon una en el 4.
    Pon otra en el 4. Dos juntas están a salvo.
    Pon la tercera en el 1.
    Mientras quede una ficha en reserva, solo puedes entrar.
duodecim-lesson-hit =
    Comer
    El naranja tiene una ficha sola en el 3. Tira.
    Entra en el 3 y cómela.
    Ahora la que está sola es la tuya. Cúbrela: entra otra vez en el 3.
    Cubre también la del 1.
    La ficha sola que se come vuelve a su reserva. Sobre dos o más no se puede caer.
duodecim-lesson-move =
    Avanzar
    Solo te queda una ficha en reserva. Tira.
    Métela en el 4.
    Con la reserva vacía ya puedes avanzar. Ve del 4 al 9, por encima de las fichas naranjas.
    Una misma ficha puede usar varios dados. Sigue del 9 al 14, doblando hacia la fila de arriba.
    Solo se avanza con la reserva vacía: si te comen una, todas esperan a que vuelva a entrar.
duodecim-lesson-leftover =
    Los dados que sobran
    El naranja ocupa las casillas 2 y 6. Tira.
    Entra en el 1.
    Entra en el 3.
    No puedes jugar el 6, así que pasa al naranja. Haz tú su jugada: entra en el 6.
    Los dados que no puedes jugar pasan al rival, que después tira como siempre.
duodecim-lesson-off =
    Sacar las fichas
    Te quedan dos fichas. No puede salir ninguna hasta que las dos estén del 31 al 36. Tira.
    Acerca la última: mueve del 29 al 33.
    Cualquier dado que lleve una ficha más allá del 36 la saca. Desde ahora no vale ninguna otra jugada: un dado que se quede corto no se puede jugar. Saca la del 33 con el 4.
    Y la última, con el 2.
    Gana quien primero saca las 15. Ya sabes bastante para jugar.
