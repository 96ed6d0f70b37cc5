### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## The welcome screen

welcome-heading = Boas-vindas ao Parlour
welcome-pick-a-name = Escolha um nome para suas partidas e seus recordes. Eles ficam neste computador.
welcome-who = Quem vai jogar?
welcome-new-player = Novo jogador
welcome-has-password = tem senha
name-field = Nome
sign-up-confirm = Criar conta
sign-up-password = Senha { $optional }
sign-up-optional = (opcional)
sign-up-passwords-differ = Digite a mesma senha nos dois campos.

## Players whose deletion can still be undone

deleted-heading = Excluídos recentemente
deleted-days-left =
    { $count ->
        [one] Resta { $count } dia
       *[other] Restam { $count } dias
    }
deleted-bring-back = Recuperar
deleted-bring-back-named = Recuperar { $name }

## Logging in

password-field = Senha
log-in-heading = Que bom ver você, { $name }
log-in-confirm = Entrar
log-in-forgot = Esqueceu?
recovery-use = Use seu código de recuperação
recovery-reminder = O Parlour mostrou um código de 20 letras e números quando você definiu sua senha.
recovery-code = Código de recuperação
new-password-field = Nova senha
new-password-again = Digite de novo
new-password-missing = Digite uma nova senha.
new-passwords-differ = As duas novas senhas são diferentes.

## A new recovery code

recovery-heading = Seu código de recuperação
recovery-purpose = Se você esquecer a senha, ele permite entrar.
recovery-keep-safe = Anote-o e guarde em lugar seguro. O Parlour não pode mostrá-lo de novo, e os códigos anteriores não funcionam mais.
recovery-written-down = Já anotei

## Importing, erasing, and resetting a password

welcome-import = Importar de outro computador…
erase = Apagar…
erase-named = Apagar { $name }
erase-question = Apagar { $name } para sempre?
erase-cost = As partidas, recordes, estudos e problemas de { $name } saem deste computador, e nenhuma importação os traz de volta. Os outros mantêm as partidas em comum, como partidas contra um convidado.
erase-confirm = Apagar
reset-no-code = Sem código?
reset-question = Pedir para remover a senha de { $name }?
reset-explained = A tela de boas-vindas avisará por { $days } dias, e depois a senha será removida. Entrar com ela antes disso cancela o pedido, e o código de recuperação continua valendo.
reset-confirm = Pedir
reset-pending = Alguém pediu para remover a senha de { $name }. Ela será removida em { $when }, a menos que { $name } entre antes.
