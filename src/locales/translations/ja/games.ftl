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

## Its two shelves

games-shelf = 表示する棋譜
games-shelf-played = 対局履歴
games-shelf-studies = 研究
