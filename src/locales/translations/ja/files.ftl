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

## Restoring and importing

restore-file-foreign = Parlourのエクスポートでもバックアップでもありません。何も変更していません。
restore-file-newer = 新しいバージョンのParlourのファイルです。復元するには、そのバージョンをインストールしてください。
restore-file-damaged = ファイルが破損しているため復元できません。何も変更していません。
restore-file-cut-short = ファイルが途中で切れています。コピーやダウンロードが中断されたのかもしれません。作成元からコピーし直してください。何も変更していません。
restore-needs-login = 「{ $file }」を復元するにはログインしてください。
nothing-to-restore = 先に復元するファイルを選んでください。
nothing-to-import = 先にインポートするファイルを選んでください。
restored-by-user = { $name }さんが「{ $file }」を復元しました。それまでのデータはバックアップ「{ $backup }」にあります。
restored-by-you = 「{ $file }」を復元しました。それまでのデータはバックアップ「{ $backup }」にあります。

## Why a file cannot be used

not-a-file = ファイルではないか、すでに存在しません。
folder-gone = フォルダー { $folder } が見つかりません。取り外したドライブにある場合は接続し直すか、別のフォルダーを選んでください。
file-in-data-folder = そこはParlourのデータフォルダーです。別の場所に保存してください。
file-too-large = 大きすぎます。上限は{ NUMBER($megabytes, useGrouping: 0) } MBです。
file-unreadable = ファイル「{ $name }」を読み込めません。
folder-not-opened = フォルダー { $folder } を開けませんでした。
clipboard-empty = クリップボードにテキストがありません。先に棋譜をコピーしてください。画像はキーボード操作で貼り付けられます。
