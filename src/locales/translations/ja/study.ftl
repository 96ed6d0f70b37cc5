### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## What the analysis board, the review and the puzzles share

study-player = プレイヤー{ $number }
study-margin-proven = { SIGNED($margin) }
study-margin-estimated = { SIGNED($margin, decimals: 1) }
study-result-and-margin = { $result }、約{ $margin }
study-margin-and-chances = 約{ $margin }、勝率{ $chances }
study-about-chances = 勝率約{ $chances }
study-withheld = { $game }のレート戦が、この局面かその直後で進行中です。エンジンの助けを借りると、その対局はレート対象外になります。すでに3手打っていれば、あなたの負けになります。
study-opening = 定石：{ $opening }。

## How a game ended

study-result-draw = 引き分け
study-result-played-out = { $winner }の勝ち
study-result-resigned = { $loser }が投了
study-result-forfeited = { $loser }が手助けを使って負け
study-result-abandoned = { $loser }が対局を放棄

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
study-delete-cost = 以降の手、変化、コメントも削除されます。ここで実際に遊んだ対局は、そのまま「棋譜」に残ります。
study-delete-confirm = 削除
study-turn-round = 盤を反転

## Keeping a study in Games

study-keep = 保存
study-is-kept = 「棋譜」に保存済み
study-kept-toast = 「棋譜」に保存しました。以降の変更は自動で保存されます。

## Starting a game from the position that shows

study-take-on-board = この盤に挑戦
study-play-on = ここから対局
study-your-side = あなたの側
study-side-to-move = { $name }（手番）
study-opponent = 相手
study-opponent-guest = ゲスト
study-will-be-ranked = この対局はレート戦です。
study-start-game = 対局開始
