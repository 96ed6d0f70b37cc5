### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Choosing a language

language-label = Sprache
language-model-made = Diese Übersetzung stammt von einem Sprachmodell. Niemand mit Deutsch als Muttersprache hat sie geprüft.
language-unknown = Parlour spricht kein „{ $text }“. Seine Sprachen sind { $languages }.
