### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Choosing a language

language-label = Langue
language-model-made = Cette traduction a été faite par un modèle de langage. Aucun francophone natif ne l’a relue.
language-unknown = Parlour ne parle pas « { $text } ». Ses langues sont { $languages }.
