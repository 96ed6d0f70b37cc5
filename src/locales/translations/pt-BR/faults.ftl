### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## What went wrong, by its cause

fault-damage = O Parlour encontrou danos no banco de dados.
fault-full = O disco está cheio, e o Parlour não conseguiu salvar. Libere espaço e tente de novo.
fault-read-only = O Parlour não conseguiu usar um arquivo, porque o disco ou a pasta é somente leitura ou não pertence a você.
fault-busy = Outro programa está usando um arquivo de que o Parlour precisa. Feche-o e tente de novo.
fault-disk = O Parlour não conseguiu ler ou gravar no disco, que pode estar cheio ou com defeito. Verifique-o e tente de novo.
processor-too-old = O processador deste computador não tem SSE4.1, por isso alguns adversários e suas análises não funcionam. As pessoas ainda podem jogar entre si.
fault-unknown = Algo deu errado no Parlour. Os detalhes estão no registro de erros, no menu Ajuda.
no-such-call = Essa chamada não existe.
foreign-caller = Só a página do próprio Parlour pode fazer chamadas.

## The system's dialogs about faults

cannot-start = O Parlour não consegue iniciar
data-folder-is = O Parlour guarda seus dados em { $folder }.
no-sandbox-question = Abrir o Parlour sem isolamento?
no-sandbox-detail = O isolamento (sandbox) impede que um arquivo nocivo que você abra alcance o resto do computador. Alguns sistemas, como o Ubuntu 24.04, não o permitem a um AppImage. O pacote deb do Parlour o tem.
no-sandbox-remember = Não perguntar de novo
no-sandbox-quit = Sair
no-sandbox-run = Abrir sem isolamento
damage-found = O Parlour encontrou danos no banco de dados
damage-restart-detail = Ele vai reiniciar e recuperar o backup íntegro mais recente. O arquivo danificado será guardado.
damage-restart = Reiniciar

## The database at start-up

database-from-newer-release = Suas partidas foram salvas por uma versão mais nova do Parlour, e esta não consegue lê-las. Elas ficaram como estavam. Instale a versão mais nova para continuar.
repair = { $loss } { $outcome }
repair-with-old-files = { $loss } { $outcome } Os arquivos antigos estão guardados em { $folder }.
database-was-missing = O banco de dados do Parlour não foi encontrado.
database-was-empty = O banco de dados do Parlour estava vazio.
database-was-damaged = O banco de dados do Parlour estava danificado.
repair-from-backup = O backup de { DATETIME($at, dateStyle: "medium", timeStyle: "short") } tomou o lugar dele, então pode faltar o que foi jogado desde então.
repair-afresh = Não havia backup válido, então o Parlour só tem o que ainda conseguiu ler. Se você tem uma exportação, pode importá-la agora.
