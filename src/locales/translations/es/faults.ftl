### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## What went wrong, by its cause

fault-damage = Parlour encontró daños en su base de datos.
fault-full = El disco está lleno y Parlour no pudo guardar. Libera espacio e inténtalo de nuevo.
fault-read-only = Parlour no pudo usar un archivo porque su disco o carpeta es de solo lectura o no te pertenece.
fault-busy = Otro programa está usando un archivo que Parlour necesita. Ciérralo e inténtalo de nuevo.
fault-disk = Parlour no pudo leer o escribir en el disco, que quizá esté lleno o fallando. Revísalo e inténtalo de nuevo.
processor-too-old = El procesador de este equipo no tiene SSE4.1, así que algunos rivales del equipo y sus análisis no funcionan. Las personas sí pueden jugar entre ellas.
fault-unknown = Algo salió mal en Parlour. Los detalles están en el registro de errores del menú Ayuda.
no-such-call = Esa llamada no existe.
foreign-caller = Solo la propia página de Parlour puede hacer llamadas.

## The system's dialogs about faults

cannot-start = Parlour no puede iniciarse
data-folder-is = Parlour guarda sus datos en { $folder }.
no-sandbox-question = ¿Abrir Parlour sin aislamiento?
no-sandbox-detail = El aislamiento (sandbox) impide que un archivo dañino que abras llegue al resto del equipo. Algunos sistemas, como Ubuntu 24.04, no se lo permiten a una AppImage. El paquete deb de Parlour sí lo tiene.
no-sandbox-remember = No volver a preguntar
no-sandbox-quit = Salir
no-sandbox-run = Abrir sin aislamiento
damage-found = Parlour encontró daños en su base de datos
damage-restart-detail = Se reiniciará y recuperará la última copia de seguridad en buen estado. El archivo dañado se conservará.
damage-restart = Reiniciar

## The database at start-up

database-from-newer-release = Tus partidas se guardaron con una versión más reciente de Parlour y esta no puede leerlas. Siguen intactas. Instala la versión más reciente para continuar.
repair = { $loss } { $outcome }
repair-with-old-files = { $loss } { $outcome } Los archivos antiguos se conservan en { $folder }.
database-was-missing = Faltaba la base de datos de Parlour.
database-was-empty = La base de datos de Parlour estaba vacía.
database-was-damaged = La base de datos de Parlour estaba dañada.
repair-from-backup = La copia del { DATETIME($at, dateStyle: "medium", timeStyle: "short") } ha ocupado su lugar, así que puede faltar lo jugado desde entonces.
repair-afresh = No había ninguna copia válida, así que Parlour solo tiene lo que aún pudo leer. Si tienes una exportación, puedes importarla ahora.
