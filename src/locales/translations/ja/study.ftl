### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## What the analysis board, the review and the puzzles share

study-player = プレイヤー{ $number }
study-margin-proven = { SIGNED($margin) }
study-margin-estimated = { SIGNED($margin, decimals: 1) }
study-result-and-margin = { $result }、約{ $margin }
study-margin-and-chances = 約{ $margin }、勝率{ $chances }
study-about-chances = 勝率約{ $chances }
study-opening = 定石：{ $opening }。

## How a game ended

study-result-draw = 引き分け
study-result-played-out = { $winner }の勝ち
study-result-resigned = { $loser }が投了
study-result-abandoned = { $loser }が対局を放棄
study-result-out-of-time = { $loser }の時間切れ

## The buttons that step through a game

study-stepper = 棋譜の再生
study-step-start = 最初へ
study-step-previous = 前の手
study-step-next = 次の手
study-step-end = 最後へ

## Variations and comments

study-enter-variation = { $move }の変化へ
study-enter-main-line = 本譜の{ $move }に戻る
study-add-comment = コメント…
study-comment = コメント
study-comment-save = 保存
study-promote = この変化を本譜にする
study-delete = この手以降を削除…
study-delete-question = この手を削除しますか？
study-delete-cost = 以降の手、変化、コメントも削除されます。
study-delete-confirm = 削除
study-turn-round = 盤を反転

## Saving: a study is a game that the user has worked on, and is saved from its first change

study-mark-saved = 「研究」に保存済み
study-mark-not-saved = 未保存です。再試行しています…
study-not-saved = 研究はまだ保存されていません。Parlourを開いてログインしている間は、再試行を続けます。{ $why }

## The list of studies

studies-heading = 研究
studies-none-heading = 研究はまだありません
studies-none-text = 棋譜や検討盤で手を試すか、コメントを書いてみましょう。すぐに保存され、ここに並びます。
studies-delete = 削除
studies-delete-question = この研究を削除しますか？
studies-delete-cost = 変化とコメントも削除されます。ここで実際に遊んだ対局は、そのまま残ります。
not-your-study = あなたの研究ではありません。

## Starting a game from the position that shows

study-take-on-board = この盤に挑戦
study-play-on = ここから対局
study-your-side = あなたの側
study-side-to-move = { $name }（手番）
study-opponent = 相手
study-opponent-guest = ゲスト
study-will-be-ranked = この対局はレート戦です。
study-start-game = 対局開始
