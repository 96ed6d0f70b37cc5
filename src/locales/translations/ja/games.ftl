### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## The list of finished games

games-heading = 棋譜
games-paste = 棋譜を貼り付け
games-open-file = ファイルを開く
games-list = 終了した対局
games-pages = ページ
games-newer = 新しい対局へ
games-older = 古い対局へ
games-page-range = { $total }局中 { $from }〜{ $to }

## Its filters

games-filters = 対局を絞り込む
games-filter-game = ゲーム
games-filter-any-game = すべて
games-filter-result = 結果
games-filter-any-result = すべての結果
games-filter-opponent = 相手
games-filter-any-opponent = すべての相手
games-filter-person = 対人戦

## How a game went for the user, on a small badge and in a filter

games-outcome-won = 勝ち
games-outcome-lost = 負け
games-outcome-drawn = 引き分け
games-outcome-watched = 観戦

## One game in the list

games-row-against = { $game }、対 { $opponent }
games-row-between = { $game }、{ $first } 対 { $second }
games-row-ranked = レート戦
games-row-unranked = レート対象外
games-row-accuracy = 精度

## An empty list

games-no-match-heading = 該当する対局がありません
games-no-match-text = すべての条件に合う対局は見つかりませんでした。
games-show-all = すべての対局を表示
games-none-heading = まだ対局がありません
games-none-text = 終えた対局はすべてここに残り、再生や振り返りができます。棋譜を貼り付けたり、ファイルをウィンドウにドロップしたりもできます。
games-play = 対局する

## Kept games: those that the user brought in or studied, and chose to keep

games-shelf = 表示する棋譜
games-shelf-played = 対局履歴
games-shelf-kept = 保存済み
kept-list = 保存した棋譜
kept-list-not-yet = 未保存
kept-not-yet = これらはまだ保存していません。Parlourを閉じると消えます。
kept-none-heading = 保存した棋譜はありません
kept-none-text = 棋譜を開くか検討盤で手を試して、「保存」を選んでください。変化やコメントと一緒にここに並びます。
kept-delete = 削除
kept-delete-question = この棋譜を削除しますか？
kept-delete-cost = 変化、コメント、振り返りも削除されます。
not-your-kept-game = あなたが保存した棋譜ではありません。
