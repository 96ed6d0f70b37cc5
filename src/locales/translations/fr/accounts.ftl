### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Why an account cannot be used

not-logged-in = Connecte-toi d’abord.
no-such-user = Ce compte n’existe pas.
not-admitted = { $name } doit d’abord saisir son mot de passe.
wrong-password = Ce mot de passe est incorrect.
wrong-recovery-code = Ce code de secours est incorrect.
too-many-tries =
    { $seconds ->
        [one] Trop d’essais ratés. Réessaie dans { $seconds } seconde.
       *[other] Trop d’essais ratés. Réessaie dans { $seconds } secondes.
    }
name-far-too-long = Ce nom est bien trop long.
password-too-long = Un mot de passe compte au plus { $most } caractères.
recovery-code-too-long = C’est bien trop long pour un code de secours.
too-many-users = Parlour accepte { $most } joueurs au plus.
arrived-without-password = { $name }, tu viens d’un autre ordinateur et n’as pas de mot de passe sur celui-ci. Tu peux en choisir un dans les réglages.
