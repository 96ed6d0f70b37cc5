### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Damage to single rows of the database. $things is a list of the entries further down.

rows-mended = { $things }に破損が見つかりました。その部分は{ DATETIME($at, dateStyle: "medium", timeStyle: "short") }のバックアップから戻したため、その部分へのそれ以降の変更は失われています。
rows-reset = { $things }に破損が見つかりました。バックアップでは直せなかったため、その部分を消去しました。元の内容は { $folder } に保管してあります。
rows-set-aside = { $things }に破損が見つかりました。バックアップでは直せなかったため、関連する成績とともに取り除きました。元の内容は { $folder } に保管してあります。
password-lost = { $name }さんのパスワードがなくなったため、誰でもこの名前で遊べます。設定で新しいパスワードを決められます。
database-behind = データベースの内容が{ DATETIME($at, dateStyle: "medium", timeStyle: "short") }のバックアップより少なく、最近の対局が失われているかもしれません。そのバックアップは「{ $backup }」として保管してあり、ログインすれば誰でも復元できます。

## What is stored, as it stands in the middle of a sentence

stored-account = { $name }さんのアカウント
stored-password = { $name }さんのパスワード
stored-recovery-code = { $name }さんの復旧コード
stored-settings = { $name }さんの設定
stored-game = { $name }さんの終了した対局（{ $game }）
stored-unfinished-game = { $name }さんの中断中の対局（{ $game }）
stored-some-game = { $name }さんの対局の1つ
stored-review = { $game }の振り返り
stored-record =
    { $table ->
        [kept_games] { $name }さんの研究の1つ
        [daily_tries] { $name }さんの今日の盤への挑戦の1つ
        [results] { $name }さんの対局結果の1つ
        [ratings] { $name }さんのレート履歴の一部
        [leaderboard_rows] { $name }さんのランキング記録の1つ
        [puzzle_cards] { $name }さんの問題の1つ
        [achievements] { $name }さんの実績の1つ
       *[other] { $name }さんの記録の1つ
    }
stored-somebody = 不明なユーザー
stored-several = { $what }（{ $count }件）
stored-others = ほか{ $count }件
