## My games

web-my-games = Les mios partíes
web-all-my-games = Toles mios partíes
web-games-and-backup = Les mios partíes y la so copia
web-no-games = Entá nun tienes partíes equí.
web-more-games = Ver más
web-loading = Cargando…
web-on-device = nesti preséu
web-on-server = en llinia
web-game-gone = Esta partida yá nun esiste
web-game-out-of-reach = Agora nun se pue abrir esta partida
web-delete = Desaniciar
web-delete-game-sure = ¿Desaniciar esta partida d’esti preséu, pa siempre?
web-forget-game-sure = ¿Quitar esta partida d’esti preséu? Los demás puen siguir, pero pa volver al to sitiu vas necesitar el to enllaz priváu.
web-game-deleted = Partida desaniciada.

## The backup, and saved games

web-backup = Copia de seguranza
web-backup-help = Un solu ficheru guarda les tos partíes, les regles de casa y los tos sitios nes meses en llinia. Nun-y lu deas a naide: quien lu tenga pue xugar por ti.
web-safari-erases = Safari desanicia too esto si pases siete díes ensin entrar. Guarda una copia.
web-safari-erases-app = Safari desanicia les tos partíes si pases siete díes ensin entrar. Pa nun perdeles, guarda una copia; depués toca Compartir y «Añadir a pantalla de inicio», y abri ellí la copia.
web-save-backup = Guardar una copia
web-open-backup = Abrir una copia
web-open-backup-or-game = Abrir una copia o una partida guardada
web-backup-restored = Copia recuperada. Nun se perdió nada de lo que yá había equí.
web-backup-damaged = Esta copia ta dañada o cortada na llinia { $line }. Nun se camudó nada.
web-backup-newer = Esta copia ye d’un Cubilete más nuevu. Anueva esti y vuelvi a probar.
web-file-too-large =
    { $kind ->
        [backup] Esti ficheru ye enforma grande: una copia pue ocupar { $megabytes } MB como muncho.
       *[game] Esti ficheru ye enforma grande: una partida guardada pue ocupar { $megabytes } MB como muncho.
    }
web-needs-app = Esti ficheru trai partíes pa xugar nel preséu, y nesti sitiu namás se xuega en llinia. Ábrilu na aplicación de Cubilete.

## Playing on this device

web-not-being-saved = Esta partida nun se ta guardando: el navegador nun tien sitiu o nun lo permite. Pues siguir xugando mentanto nun zarres nin recargues la páxina.
web-storage-closed = El navegador nun tien sitiu o nun permite guardar, asina que nun pue guardar nin lleer partíes.
web-app-unreachable = Entá falta por baxar una parte del xuegu. Conéctate a internet un momentu y vuelvi a probar.
web-app-broken = Daqué falló na aplicación. Recarga la páxina pa siguir dende la última xugada guardada.
web-no-webassembly = Esti navegador tien WebAssembly desactiváu, como nel mou d’aislamientu, y l’aplicación necesítalu.
web-take-back = Desfacer la mio xugada
web-update-ready = Hai una versión nueva.
web-update = Anovar

## Playing from afar, where the site has no server

web-play-afar = Xugar a distancia
web-server-help = Pa xugar con quien ta n’otru sitiu fai falta un sirvidor de Cubilete. Escribi la so direición, o l’enllaz que te mandaron.
web-server-address = Direición del sirvidor
web-server-not-address = Eso nun ye una direición. Tien de ser daqué como parchis.example.org o 192.168.1.20:8080.
