### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Parlour's entry in the menu of a Linux desktop

desktop-generic-name = ボードゲーム
desktop-comment = 手ごわい相手とコーチがいる、アドバンスFiller、リバーシ、四目並べ
desktop-keywords = filler;reversi;othello;フィラー;リバーシ;オセロ;四目並べ;ボードゲーム;戦略;
desktop-summary = 手ごわい相手とコーチがいるボードゲーム
desktop-description = アドバンスFiller、六角または四角の盤のリバーシ、四目並べを、2人で、またはコンピューターと遊べます。コーチが理由つきのヒントを出し、一手ずつ振り返り、自分のミスを問題にして出題します。
desktop-privacy = Parlourはネットワークを使いません。プレイヤー、対局、レートはこのパソコンの中だけに保存されます。
desktop-type-data = Parlourのデータ
desktop-type-games = オセロの棋譜（{ $format }）
