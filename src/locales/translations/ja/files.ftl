### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## File dialogs

file-kind-all = すべてのファイル
file-kind-games = 棋譜
file-kind-pgn = 棋譜（PGN）
file-kind-everything = Parlourのデータ
file-kind-spreadsheet = スプレッドシート（CSV）
file-kind-older-users = { $program }のユーザー
file-name-everything = Parlour { $day }
file-name-game = Parlour 棋譜 { $day }
file-name-games = Parlour 対局一覧 { $day }
file-name-leaderboards = Parlour ランキング { $day }
file-name-household = Parlour みんなの成績 { $day }

## Importing

nothing-to-import = 先にインポートするファイルを選んでください。

## Why a file cannot be used

not-a-file = ファイルではないか、すでに存在しません。
folder-gone = フォルダー { $folder } が見つかりません。取り外したドライブにある場合は接続し直すか、別のフォルダーを選んでください。
file-in-data-folder = そこはParlourのデータフォルダーです。別の場所に保存してください。
file-too-large = 大きすぎます。上限は{ NUMBER($megabytes, useGrouping: 0) } MBです。
file-unreadable = ファイル「{ $name }」を読み込めません。
folder-not-opened = フォルダー { $folder } を開けませんでした。
clipboard-empty = クリップボードにテキストがありません。先に棋譜をコピーしてください。画像はキーボード操作で貼り付けられます。

## Importing an export or a backup

import-file-foreign = これは Parlour のエクスポートやバックアップではありません。
import-file-newer = このファイルは新しいバージョンの Parlour で作られています。インポートするには、そのバージョンをインストールしてください。
import-file-damaged = このファイルは破損しているため、インポートできません。
import-file-cut-short = このファイルは途中で切れています。コピーやダウンロードが中断されたようです。元の場所からもう一度コピーしてください。
import-needs-login = 「{ $file }」をインポートするにはログインしてください。
import-about-user = { $name }：{ $problem }
no-import-to-undo = 取り消せるインポートはありません。
import-checking = ファイルを確認しています…
import-taking = インポートしています…
import-file-question = 「{ $file }」をインポートしますか？
import-brings = 追加されるもの：{ $things }。
import-count-users = プレイヤー { $count } 人の変更
import-count-games = 対局 { $count } 件
import-count-evenings = ゲーム大会 { $count } 件
import-count-studies = 研究 { $count } 件
import-count-cards = 問題 { $count } 問の進み具合
import-count-times = 以前の記録 { $count } 件
import-new-users = 新しいプレイヤー：{ $names }。
import-no-passwords = この{ $count }人は、自分で設定するまで、このパソコンではパスワードがありません。
import-without-password = 設定するまで、このパソコンではパスワードなし：{ $names }。
import-others = ほか { $count } 人
import-left-out = 破損しているか矛盾のある { $count } 件は除かれます。
import-namesake = { $name } さんは、ここにもファイルにもいます。同じ人ですか？
import-same-person = 同じ人
import-two-people = 別の人
import-password-of = このパソコンでの { $name } さんのパスワード
import-only-adds = 今あるものは消えません。インポートは取り消せます。
import-file-confirm = インポート
import-nothing-new = 「{ $file }」の内容は、すでにここにあるか、ここで削除されたものです。
import-file-done = 「{ $file }」をインポートしました。
import-undo-question = 「{ $file }」のインポートを取り消しますか？
import-undo-cost = 追加されたプレイヤー、対局、研究は、誰のものでも取り除かれます。その後に対局したものや変更したものは残ります。
import-undo-confirm = インポートを取り消す
import-undone = インポートを取り消しました。
