### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Why an account cannot be used

not-logged-in = Entre na sua conta primeiro.
no-such-user = Esse usuário não existe.
not-admitted = { $name } precisa digitar a senha primeiro.
wrong-password = A senha está errada.
wrong-recovery-code = O código de recuperação está errado.
too-many-tries =
    { $seconds ->
        [one] Muitas tentativas erradas. Tente de novo em { $seconds } segundo.
       *[other] Muitas tentativas erradas. Tente de novo em { $seconds } segundos.
    }
name-far-too-long = Esse nome é longo demais.
password-too-long = Uma senha tem no máximo { $most } caracteres.
recovery-code-too-long = Isso é longo demais para um código de recuperação.
too-many-users = O Parlour comporta { $most } jogadores.
arrived-without-password = { $name }, você veio de outro computador e não tem senha neste. Você pode definir uma nos Ajustes.
