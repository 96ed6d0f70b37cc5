### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## The welcome screen

welcome-heading = Te damos la bienvenida a Parlour
welcome-pick-a-name = Elige un nombre para tus partidas y récords. Todo se queda en este equipo.
welcome-who = ¿Quién juega?
welcome-new-player = Nuevo jugador
welcome-has-password = tiene contraseña
name-field = Nombre
sign-up-confirm = Registrarse
sign-up-password = Contraseña { $optional }
sign-up-optional = (opcional)
sign-up-passwords-differ = Escribe la misma contraseña en los dos campos.

## Players whose deletion can still be undone

deleted-heading = Eliminados hace poco
deleted-days-left =
    { $count ->
        [one] Queda { $count } día
       *[other] Quedan { $count } días
    }
deleted-bring-back = Recuperar
deleted-bring-back-named = Recuperar a { $name }

## Logging in

password-field = Contraseña
log-in-heading = Hola de nuevo, { $name }
log-in-confirm = Entrar
log-in-forgot = ¿La olvidaste?
recovery-use = Usa tu código de recuperación
recovery-reminder = Parlour te mostró un código de 20 letras y números cuando creaste tu contraseña.
recovery-code = Código de recuperación
new-password-field = Nueva contraseña
new-password-again = Repítela
new-password-missing = Escribe una contraseña nueva.
new-passwords-differ = Las dos contraseñas nuevas no coinciden.

## A new recovery code

recovery-heading = Tu código de recuperación
recovery-purpose = Si olvidas tu contraseña, con él podrás entrar.
recovery-keep-safe = Anótalo y guárdalo bien. Parlour no puede volver a mostrarlo, y los códigos anteriores ya no sirven.
recovery-written-down = Ya lo anoté

## Importing, erasing, and resetting a password

welcome-import = Importar de otro equipo…
erase = Borrar…
erase-named = Borrar a { $name }
erase-question = ¿Borrar a { $name } para siempre?
erase-cost = Las partidas, récords, estudios y problemas de { $name } desaparecen de este equipo, y ninguna importación los recupera. Los demás conservan las partidas en común, como partidas contra un invitado.
erase-confirm = Borrar
reset-no-code = ¿Sin código?
reset-question = ¿Pedir que se quite la contraseña de { $name }?
reset-explained = La pantalla de bienvenida lo avisará durante { $days } días y después se quitará la contraseña. Entrar con ella antes lo cancela, y el código de recuperación seguirá sirviendo.
reset-confirm = Pedirlo
reset-pending = Alguien ha pedido quitar la contraseña de { $name }. Se quitará el { $when }, salvo que { $name } entre antes.
