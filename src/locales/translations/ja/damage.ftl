### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Damage to single rows of the database. $things is a list of the entries further down.

rows-mended = { $things }に破損が見つかったため、{ DATETIME($at, dateStyle: "medium", timeStyle: "short") } のバックアップから修復しました。その部分のそれ以降の変更は失われています。
rows-set-aside = { $things }に破損が見つかりました。バックアップでは直せなかったため、関連する成績とともに取り除きました。元の内容は { $folder } に保管してあります。
database-behind = Parlour のデータベースから一部の変更が失われていました。{ DATETIME($at, dateStyle: "medium", timeStyle: "short") } のバックアップから戻しました。

## What is stored, as it stands in the middle of a sentence

stored-somebody = 不明なユーザー
stored-several = { $what }（{ $count }件）
stored-row =
    { $table ->
        [users] { $name } の名前または絵
        [accounts] { $name } の設定
        [passwords] { $name } のパスワード
        [games] { $name } の対局
        [evenings] { $name } のゲーム大会
        [studies] { $name } の研究
        [cards] { $name } の問題
        [times] { $name } の以前の記録
       *[other] このパソコンに関するメモ
    }
