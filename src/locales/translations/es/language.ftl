### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Choosing a language

language-label = Idioma
language-model-made = Esta traducción la hizo un modelo de lenguaje. Ningún hablante nativo la ha revisado.
language-unknown = Parlour no habla «{ $text }». Sus idiomas son { $languages }.
