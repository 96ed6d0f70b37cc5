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

## Restoring and importing

restore-file-foreign = Isso não é uma exportação nem um backup do Parlour. Nada foi alterado.
restore-file-newer = Esse arquivo é de uma versão mais nova do Parlour. Instale essa versão para restaurá-lo.
restore-file-damaged = Esse arquivo está danificado e não pode ser restaurado. Nada foi alterado.
restore-file-cut-short = Esse arquivo está incompleto, como acontece quando uma cópia ou um download é interrompido. Copie-o de novo da origem. Nada foi alterado.
restore-needs-login = Entre na sua conta para restaurar “{ $file }”.
nothing-to-restore = Primeiro escolha um arquivo para restaurar.
nothing-to-import = Primeiro escolha um arquivo para importar.
restored-by-user = { $name } restaurou “{ $file }”. O que havia aqui antes está no backup “{ $backup }”.
restored-by-you = Você restaurou “{ $file }”. O que havia aqui antes está no backup “{ $backup }”.

## Why a file cannot be used

not-a-file = Isso não é um arquivo, ou ele não está mais lá.
folder-gone = A pasta { $folder } não está mais lá. Se ela fica em uma unidade desconectada, conecte-a de novo ou escolha outra pasta.
file-in-data-folder = Essa é a pasta de dados do próprio Parlour. Salve o arquivo em outro lugar.
file-too-large = Isso é grande demais: o limite é de { NUMBER($megabytes, useGrouping: 0) } MB.
file-unreadable = Não é possível ler o arquivo “{ $name }”.
folder-not-opened = O Parlour não conseguiu abrir a pasta { $folder }.
clipboard-empty = Não há texto na área de transferência. Copie uma partida primeiro, ou cole uma imagem pelo teclado.
