### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## The window's title

title-turn = { $game } - { $name }の番
title-paused = { $game } - 一時停止中
title-winner = 終局！ { $name }の勝ち
title-draw = 終局！ 引き分け
title-side =
    { $side ->
        [reversi-0] 黒
        [reversi-1] 白
       *[other] { $name }
    }

## The bar that leads to each screen. Its labels have room for about ten letters

rail-play = 遊ぶ
rail-puzzles = 問題
rail-games = 棋譜
rail-leaders = ランキング
rail-learn = 遊び方
rail-settings = 設定
rail-profile = マイページ

## Parts that many screens have

notice-dismiss = 閉じる
more-actions = その他
game-tabs-label = ゲーム
move-list-label = 手順
move-list-round = 巡目
move-list-skipped = 1回休み
move-list-empty = ここに手順が表示されます。
sample-seat-own = あなた
sample-seat-other = 相手
showcase-picture = { $game }の対局

## Avatars

avatar-label = アバター
avatar-cat = ネコ
avatar-dog = イヌ
avatar-rabbit = ウサギ
avatar-bird = トリ
avatar-fish = サカナ
avatar-turtle = カメ
avatar-squirrel = リス
avatar-snail = カタツムリ
avatar-rocket = ロケット
avatar-crown = 王冠
avatar-flower = 花
avatar-ghost = おばけ
tint-label = 色
tint-teal = 青緑
tint-yellow = 黄
tint-pink = ピンク
tint-orange = オレンジ
tint-sky = 空色
tint-peach = ピーチ
tint-lime = 黄緑
tint-mint = ミント
tint-navy = 紺
tint-red = 赤
tint-green = 緑
tint-violet = すみれ色

## The daily board, wherever it is offered

daily-rule = 全員が同じ配置で「{ $level }」に挑戦。記録になるのは初回だけです。
daily-try-running = 挑戦の続きが残っています。
daily-try-unranked = 挑戦がレート対象外になったため、ランキングには載りません。
daily-try-given-up = 挑戦を途中でやめたため、ランキングには載りません。
daily-action-play = 今日の盤に挑戦
daily-action-resume = 挑戦を再開
daily-action-practise = 練習する

## Questions about a running game

take-back-question = 2人とも待ったに同意しますか？
take-back-cost = 対局は続けられますが、どちらのレートも変わりません。
take-back-accept = 2人とも同意
resign-early-cost = 始まったばかりなので、レートは変わりません。
resign-question = 投了しますか？
resign-cost = { $name }の負けになります。
resign-daily-cost = { $name }の負けになります。その日のランキングに載り、連続記録が続くのは、勝ち負けにかかわらず最後まで遊んだ対局だけです。
resign-confirm = 投了

## Starting a game

admit-heading = { $name }さん、席へどうぞ
admit-confirm = 席につく
give-up-question = { $name }との対局をやめますか？
give-up-as-loss = { $game }の対局が{ $count }手まで進んでいます。レート戦なので、やめると負けになります。
give-up-unkept = { $game }の対局が{ $count }手まで進んでいます。この対局は保存されません。
give-up-daily-try = { $day }の盤への挑戦が途中です。やめると、その日は連続記録に数えられません。
give-up-daily-try-as-loss = { $day }の盤への挑戦が途中です。やめると負けになり、その日は連続記録に数えられません。
give-up-confirm = 対局をやめる

## Copying and opening games. A deal is the starting board, without any moves

sharing-copy-game = 棋譜をコピー
sharing-copy-deal = 配置をコピー
sharing-copied-game = 棋譜をコードでコピーしました
sharing-copied-deal = 配置をコードでコピーしました
sharing-not-opened = 棋譜を開けませんでした。{ $why }
sharing-one-file-only = ファイルは1つずつドロップしてください。
