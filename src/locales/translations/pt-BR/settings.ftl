### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Look, sound and play

settings-heading = Ajustes
settings-look-and-sound = Visual e som
settings-theme = Tema
settings-theme-system = Sistema
settings-theme-light = Claro
settings-theme-dark = Escuro
settings-speed = Animação
settings-speed-slow = Lenta
settings-speed-normal = Normal
settings-speed-fast = Rápida
settings-speed-off = Sem
settings-volume = Volume
settings-mute = Sem som
settings-playing = Durante o jogo
settings-previews = Prévia das jogadas
settings-previews-detail = Mostra o efeito de uma jogada antes de você fazê-la
settings-legal-moves = Marcar jogadas válidas
settings-legal-moves-detail = Põe um ponto em cada casa onde dá para jogar
settings-shapes = Formas nas cores do Filler
settings-shapes-detail = Ajudam quem não distingue bem as cores
settings-one-click = Jogar Reversi com um clique
settings-one-click-square = No quadrado
settings-one-click-always = Sempre
settings-one-click-never = Nunca
settings-master-time = Tempo de reflexão do Mestre
settings-seconds = { $seconds } s
settings-master-time-detail = Vale a partir da próxima partida. Com menos de { $seconds } s, a partida contra o Mestre não é ranqueada.
settings-account = Conta
settings-data = Seus dados

## The account

account-rename = Renomear…
account-has-password = Pedida quando você entra
account-has-no-password = Nenhuma: qualquer pessoa aqui pode jogar como você
account-change-password = Alterar…
account-set-password = Definir…
account-recovery-detail = Para o dia em que você esquecer a senha
account-new-code = Novo código…
account-deletion = Excluir conta
account-deletion-detail = Dá para desfazer por { $days } dias
account-delete = Excluir…

## The account's dialogs

rename-heading = Mude seu nome
rename-confirm = Renomear
password-set-heading = Defina uma senha
password-purpose = Ela impede que outros joguem como você. Não criptografa suas partidas.
password-change-heading = Altere sua senha
password-present = Senha atual
password-save = Salvar
password-remove = Remover senha
password-remove-question = Remover sua senha?
password-remove-cost = Qualquer pessoa neste computador poderá jogar como você.
password-remove-confirm = Remover
recovery-renew-heading = Gere um novo código de recuperação
recovery-renew-cost = O código que você tem agora deixará de funcionar.
recovery-renew-confirm = Gerar código
deletion-question = Excluir { $name }?
deletion-cost = Você sai das classificações na hora e pode voltar pela tela de boas-vindas. Depois de { $days } dias, qualquer pessoa poderá apagar ali suas partidas e recordes. Os outros mantêm as partidas que jogaram com você.
deletion-confirm = Excluir

## Your data

data-backups = Backups
data-backups-detail = Feitos enquanto você joga
data-backups-last = Feitos enquanto você joga. O último: { $when }
data-show-backups = Mostrar
data-everything = Tudo
data-everything-detail = Todos os jogadores e partidas em um arquivo, sem senhas
data-export = Exportar…
data-spreadsheets = Planilhas
data-spreadsheets-detail = Como arquivos CSV
data-export-games = Minhas partidas…
data-export-leaderboards = Rankings…
data-older-program = O antigo { $program }
data-older-program-detail = Jogadores e melhores tempos do users.txt dele
data-import = Importar…
data-saved-as = Salvo como “{ $file }”.

## Importing an older program's players

import-question = Importar estes jogadores?
import-done =
    { $count ->
        [0] { $count } jogadores importados.
        [one] { $count } jogador importado.
       *[other] { $count } jogadores importados.
    }
import-outcome-new-user = Novo jogador
import-outcome-new-record = Recebe este recorde
import-outcome-unchanged = Nada muda
import-outcome-needs-password = Fica de fora: tem senha
import-outcome-deleted-user = Fica de fora: conta excluída
import-not-ranked = Os tempos aparecem abaixo do ranking, como recordes antigos, e não entram nele.
import-unread-lines =
    { $count ->
        [one] { $count } linha não pode ser lida: veja no fim.
       *[other] { $count } linhas não podem ser lidas: veja no fim.
    }
import-merged-lines =
    { $count ->
        [one] { $count } linha repete um jogador: veja no fim.
       *[other] { $count } linhas repetem um jogador: veja no fim.
    }
import-table = Jogadores do arquivo
import-column-player = Jogador
import-column-time = Melhor tempo
import-column-outcome = O que acontece
import-no-win = Sem vitória ainda
import-nothing = Nada para importar
import-confirm =
    { $count ->
        [0] Importar { $count } jogadores
        [one] Importar { $count } jogador
       *[other] Importar { $count } jogadores
    }
import-unlock = Liberar…
import-unlock-named = Liberar { $name }
import-unlock-question = { $name }, este recorde é seu?
import-unlock-confirm = Liberar

## Other computers

data-last-import = Última importação
data-undo-import = Desfazer…
data-more = Planilhas e programas antigos
shared-folder = Pasta compartilhada
shared-folder-detail = Mantém seus computadores em dia, e uma cópia em outro disco
shared-choose = Escolher…
shared-stop = Parar
shared-last = Última atualização: { $when }
shared-folder-missing = A pasta não está disponível agora.
shared-folder-failed = Não foi possível ler ou gravar na pasta. Talvez ela seja somente leitura ou esteja cheia.
shared-file-newer = “{ $file }” é de uma versão mais recente e fica como está.
shared-file-unfit = “{ $file }” ainda não pode ser lido. Talvez ainda esteja sendo copiado.
shared-waiting = Outro computador tem um jogador com o mesmo nome
shared-answer = Resolver…
