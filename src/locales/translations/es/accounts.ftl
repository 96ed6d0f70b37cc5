### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Why an account cannot be used

not-logged-in = Primero inicia sesión.
no-such-user = Ese usuario no existe.
not-admitted = { $name } tiene que escribir primero su contraseña.
wrong-password = La contraseña no es correcta.
wrong-recovery-code = El código de recuperación no es correcto.
too-many-tries =
    { $seconds ->
        [one] Demasiados intentos fallidos. Prueba de nuevo en { $seconds } segundo.
       *[other] Demasiados intentos fallidos. Prueba de nuevo en { $seconds } segundos.
    }
name-far-too-long = Ese nombre es demasiado largo.
password-too-long = Una contraseña puede tener hasta { $most } caracteres.
recovery-code-too-long = Es demasiado largo para ser un código de recuperación.
too-many-users = En Parlour caben { $most } jugadores.
arrived-without-password = { $name }, vienes de otro equipo y en este no tienes contraseña. Puedes poner una en Ajustes.
