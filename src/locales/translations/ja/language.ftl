### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Choosing a language

language-label = 言語
language-model-made = この翻訳は言語モデルによるもので、ネイティブスピーカーの確認は受けていません。
language-unknown = Parlourは「{ $text }」に対応していません。使える言語は { $languages } です。
