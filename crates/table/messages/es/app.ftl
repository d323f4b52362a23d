## My games

web-my-games = Mis partidas
web-all-my-games = Todas mis partidas
web-games-and-backup = Mis partidas y su copia
web-no-games = Todavía no tienes partidas aquí.
web-more-games = Ver más
web-loading = Cargando…
web-on-device = en este dispositivo
web-on-server = en línea
web-game-gone = Esta partida ya no existe
web-game-out-of-reach = Ahora no se puede abrir esta partida
web-delete = Borrar
web-delete-game-sure = ¿Borrar esta partida de este dispositivo, para siempre?
web-forget-game-sure = ¿Quitar esta partida de este dispositivo? Los demás pueden seguir, pero para volver a tu sitio necesitarás tu enlace privado.
web-game-deleted = Partida borrada.

## The backup, and saved games

web-backup = Copia de seguridad
web-backup-help = Un solo archivo guarda tus partidas, las reglas de tu casa y tus sitios en las mesas en línea. No se lo des a nadie: quien lo tenga puede jugar por ti.
web-safari-erases = Safari borra todo esto si pasas siete días sin entrar. Guarda una copia.
web-safari-erases-app = Safari borra tus partidas si pasas siete días sin entrar. Para no perderlas, guarda una copia; luego toca Compartir y «Añadir a pantalla de inicio», y abre allí la copia.
web-save-backup = Guardar una copia
web-open-backup = Abrir una copia
web-open-backup-or-game = Abrir una copia o una partida guardada
web-backup-restored = Copia recuperada. No se ha perdido nada de lo que ya había aquí.
web-backup-damaged = Esta copia está dañada o cortada en la línea { $line }. No se ha cambiado nada.
web-backup-newer = Esta copia es de un Cubilete más nuevo. Actualiza este y vuelve a probar.
web-file-too-large =
    { $kind ->
        [backup] Este archivo es demasiado grande: una copia puede ocupar { $megabytes } MB como mucho.
       *[game] Este archivo es demasiado grande: una partida guardada puede ocupar { $megabytes } MB como mucho.
    }
web-needs-app = Este archivo trae partidas para jugar en el dispositivo, y en este sitio solo se juega en línea. Ábrelo en la aplicación de Cubilete.

## Playing on this device

web-not-being-saved = Esta partida no se está guardando: el navegador no tiene sitio o no lo permite. Puedes seguir jugando mientras no cierres ni recargues la página.
web-storage-closed = El navegador no tiene sitio o no permite guardar, así que no puede guardar ni leer partidas.
web-app-unreachable = Todavía falta por descargar una parte del juego. Conéctate a internet un momento y vuelve a probar.
web-app-broken = Algo ha fallado en la aplicación. Recarga la página para seguir desde la última jugada guardada.
web-no-webassembly = Este navegador tiene WebAssembly desactivado, como en el modo de aislamiento, y la aplicación lo necesita.
web-take-back = Deshacer mi jugada
web-update-ready = Hay una versión nueva.
web-update = Actualizar

## Playing from afar, where the site has no server

web-play-afar = Jugar a distancia
web-server-help = Para jugar con quien está en otro sitio hace falta un servidor de Cubilete. Escribe su dirección, o el enlace que te hayan mandado.
web-server-address = Dirección del servidor
web-server-not-address = Eso no es una dirección. Tiene que ser algo como parchis.example.org o 192.168.1.20:8080.
