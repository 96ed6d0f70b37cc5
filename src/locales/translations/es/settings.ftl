### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Look, sound and play

settings-heading = Ajustes
settings-look-and-sound = Aspecto y sonido
settings-theme = Tema
settings-theme-system = Sistema
settings-theme-light = Claro
settings-theme-dark = Oscuro
settings-speed = Animación
settings-speed-slow = Lenta
settings-speed-normal = Normal
settings-speed-fast = Rápida
settings-speed-off = No
settings-volume = Volumen
settings-mute = Silenciar
settings-playing = Juego
settings-previews = Vista previa de jugadas
settings-previews-detail = Muestra el efecto de una jugada antes de hacerla
settings-legal-moves = Marcar jugadas posibles
settings-legal-moves-detail = Pone un punto en cada casilla donde puede ir una ficha
settings-shapes = Formas en los colores de Filler
settings-shapes-detail = Ayudan a distinguirlos si no ves bien los colores
settings-one-click = Colocar con un clic en Reversi
settings-one-click-square = En el cuadrado
settings-one-click-always = Siempre
settings-one-click-never = Nunca
settings-master-time = Tiempo de reflexión de Maestro
settings-seconds = { $seconds } s
settings-master-time-detail = Desde la próxima partida. Con menos de { $seconds } s, las partidas contra Maestro no puntúan.
settings-account = Cuenta
settings-data = Tus datos

## The account

account-rename = Cambiar…
account-has-password = Se pide al iniciar sesión
account-has-no-password = Ninguna: cualquiera puede jugar con tu nombre
account-change-password = Cambiar…
account-set-password = Crear…
account-recovery-detail = Por si un día olvidas tu contraseña
account-new-code = Nuevo código…
account-deletion = Eliminar cuenta
account-deletion-detail = Se puede deshacer durante { $days } días
account-delete = Eliminar…

## The account's dialogs

rename-heading = Cambia tu nombre
rename-confirm = Cambiar
password-set-heading = Crea una contraseña
password-purpose = Evita que otros jueguen con tu nombre. No cifra tus partidas.
password-change-heading = Cambia tu contraseña
password-present = Contraseña actual
password-save = Guardar
password-remove = Quitar contraseña
password-remove-question = ¿Quitar tu contraseña?
password-remove-cost = Cualquiera que use este equipo podrá jugar con tu nombre.
password-remove-confirm = Quitarla
recovery-renew-heading = Obtén un nuevo código de recuperación
recovery-renew-cost = El código que tienes ahora dejará de funcionar.
recovery-renew-confirm = Obtener código
deletion-question = ¿Eliminar a { $name }?
deletion-cost = Sales de las clasificaciones al instante y puedes volver desde la pantalla de bienvenida. Pasados { $days } días, cualquiera podrá borrar allí tus partidas y récords. Los demás conservan las partidas que jugaron contigo.
deletion-confirm = Eliminar

## Your data

data-backups = Copias de seguridad
data-backups-detail = Se hacen mientras juegas
data-backups-last = Se hacen mientras juegas. La última: { $when }
data-show-backups = Mostrar
data-everything = Todo
data-everything-detail = Todos los jugadores y partidas en un archivo, sin contraseñas
data-export = Exportar…
data-spreadsheets = Hojas de cálculo
data-spreadsheets-detail = En archivos CSV
data-export-games = Mis partidas…
data-export-leaderboards = Clasificaciones…
data-older-program = El antiguo { $program }
data-older-program-detail = Jugadores y mejores tiempos de su users.txt
data-import = Importar…
data-saved-as = Se guardó como «{ $file }».

## Importing an older program's players

import-question = ¿Importar estos jugadores?
import-done =
    { $count ->
        [one] Se importó { $count } jugador.
       *[other] Se importaron { $count } jugadores.
    }
import-outcome-new-user = Nuevo jugador
import-outcome-new-record = Recibe este récord
import-outcome-unchanged = Sin cambios
import-outcome-needs-password = Se omite: tiene contraseña
import-outcome-deleted-user = Se omite: cuenta eliminada
import-not-ranked = Sus tiempos aparecen bajo la clasificación como récords anteriores y no puntúan.
import-unread-lines =
    { $count ->
        [one] { $count } línea no se puede leer: mira al final.
       *[other] { $count } líneas no se pueden leer: mira al final.
    }
import-merged-lines =
    { $count ->
        [one] { $count } línea repite un jugador: mira al final.
       *[other] { $count } líneas repiten un jugador: mira al final.
    }
import-table = Jugadores del archivo
import-column-player = Jugador
import-column-time = Mejor tiempo
import-column-outcome = Qué ocurre
import-no-win = Sin victorias
import-nothing = Nada que importar
import-confirm =
    { $count ->
        [one] Importar { $count } jugador
       *[other] Importar { $count } jugadores
    }
import-unlock = Desbloquear…
import-unlock-named = Desbloquear a { $name }
import-unlock-question = { $name }, ¿es tuyo este récord?
import-unlock-confirm = Desbloquear

## Other computers

data-last-import = Última importación
data-undo-import = Deshacer…
data-more = Hojas de cálculo y programas antiguos
shared-folder = Carpeta compartida
shared-folder-detail = Mantiene tus equipos al día, y una copia en otro disco
shared-choose = Elegir…
shared-stop = Dejar de usar
shared-last = Última actualización: { $when }
shared-folder-missing = La carpeta no está disponible ahora.
shared-folder-failed = No se pudo leer ni escribir en la carpeta. Puede que sea de solo lectura o esté llena.
shared-file-newer = «{ $file }» es de una versión más reciente y no se toca.
shared-file-unfit = «{ $file }» aún no se puede leer. Puede que se esté copiando.
shared-waiting = Otro equipo tiene un jugador con el mismo nombre
shared-answer = Aclarar…
