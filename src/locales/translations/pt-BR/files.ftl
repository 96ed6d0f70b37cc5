### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## File dialogs

file-kind-all = Todos os arquivos
file-kind-games = Partidas
file-kind-pgn = Partidas (PGN)
file-kind-everything = Dados do Parlour
file-kind-spreadsheet = Planilha (CSV)
file-kind-older-users = Usuários do { $program }
file-name-everything = Parlour { $day }
file-name-game = Parlour partida { $day }
file-name-games = Parlour partidas { $day }
file-name-leaderboards = Parlour rankings { $day }
file-name-household = Parlour turma da casa { $day }

## Importing

nothing-to-import = Primeiro escolha um arquivo para importar.

## Why a file cannot be used

not-a-file = Isso não é um arquivo, ou ele não está mais lá.
folder-gone = A pasta { $folder } não está mais lá. Se ela fica em uma unidade desconectada, conecte-a de novo ou escolha outra pasta.
file-in-data-folder = Essa é a pasta de dados do próprio Parlour. Salve o arquivo em outro lugar.
file-too-large = Isso é grande demais: o limite é de { NUMBER($megabytes, useGrouping: 0) } MB.
file-unreadable = Não é possível ler o arquivo “{ $name }”.
folder-not-opened = O Parlour não conseguiu abrir a pasta { $folder }.
clipboard-empty = Não há texto na área de transferência. Copie uma partida primeiro, ou cole uma imagem pelo teclado.

## Importing an export or a backup

import-file-foreign = Isso não é uma exportação nem um backup do Parlour.
import-file-newer = Esse arquivo é de uma versão mais recente do Parlour. Instale essa versão para importá-lo.
import-file-damaged = Esse arquivo está danificado e não pode ser importado.
import-file-cut-short = Esse arquivo está incompleto, como acontece quando uma cópia ou um download é interrompido. Copie-o de novo de onde foi criado.
import-needs-login = Entre para importar “{ $file }”.
import-about-user = { $name }: { $problem }
no-import-to-undo = Não há importação para desfazer.
import-checking = Verificando o arquivo…
import-taking = Importando…
import-file-question = Importar “{ $file }”?
import-brings = Ele traz { $things }.
import-count-users =
    { $count ->
        [one] alterações em { $count } jogador
       *[other] alterações em { $count } jogadores
    }
import-count-games =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
import-count-evenings =
    { $count ->
        [one] { $count } noite de jogos
       *[other] { $count } noites de jogos
    }
import-count-studies =
    { $count ->
        [one] { $count } estudo
       *[other] { $count } estudos
    }
import-count-cards =
    { $count ->
        [one] o progresso em { $count } problema
       *[other] o progresso em { $count } problemas
    }
import-count-times =
    { $count ->
        [one] { $count } recorde anterior
       *[other] { $count } recordes anteriores
    }
import-new-users = Novos jogadores: { $names }.
import-no-passwords =
    { $count ->
        [one] Essa pessoa fica sem senha neste computador até criar uma.
       *[other] Essas pessoas ficam sem senha neste computador até criarem uma.
    }
import-without-password = Sem senha neste computador até definirem uma: { $names }.
import-others = mais { $count }
import-left-out =
    { $count ->
        [one] { $count } item está danificado ou não confere, e fica de fora.
       *[other] { $count } itens estão danificados ou não conferem, e ficam de fora.
    }
import-namesake = { $name } existe aqui e também no arquivo. É a mesma pessoa?
import-same-person = A mesma
import-two-people = Duas pessoas
import-password-of = Senha de { $name } neste computador
import-only-adds = Nada daqui é removido, e a importação pode ser desfeita.
import-file-confirm = Importar
import-nothing-new = Tudo de “{ $file }” já está aqui, ou foi excluído aqui.
import-file-done = “{ $file }” foi importado.
import-undo-question = Desfazer a importação de “{ $file }”?
import-undo-cost = Os jogadores, partidas e estudos que ela trouxe são retirados, sejam de quem forem. O que foi jogado ou alterado desde então fica.
import-undo-confirm = Desfazer a importação
import-undone = A importação foi desfeita.
