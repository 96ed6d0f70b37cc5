### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Choosing a language

language-label = Idioma
language-model-made = Esta tradução foi feita por um modelo de linguagem. Nenhum falante nativo a revisou.
language-unknown = O Parlour não fala “{ $text }”. Os idiomas dele são { $languages }.
