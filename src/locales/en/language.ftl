## Choosing a language

language-label = Language
# Shown under the choice of language, in every language but English.
language-model-made = This translation was made by a language model. No native speaker has checked it.
language-unknown = Parlour does not speak "{ $text }". Its languages are { $languages }.
