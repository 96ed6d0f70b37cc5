### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## The welcome screen

welcome-heading = Parlourへようこそ
welcome-pick-a-name = 対局と記録に使う名前を決めましょう。データはこのパソコンの中だけに保存されます。
welcome-who = 誰が遊びますか？
welcome-new-player = 新しいプレイヤー
welcome-has-password = パスワードあり
name-field = 名前
sign-up-confirm = 登録
sign-up-password = パスワード{ $optional }
sign-up-optional = （任意）
sign-up-passwords-differ = 両方の欄に同じパスワードを入力してください。

## Players whose deletion can still be undone

deleted-heading = 最近削除したプレイヤー
deleted-days-left = あと{ $count }日
deleted-bring-back = 復帰
deleted-bring-back-named = { $name }さんを復帰させる

## Logging in

password-field = パスワード
log-in-heading = おかえりなさい、{ $name }さん
log-in-confirm = ログイン
log-in-forgot = お忘れですか？
recovery-use = 復旧コードを使う
recovery-reminder = パスワードを設定したときに表示された、英数字20文字のコードです。
recovery-code = 復旧コード
new-password-field = 新しいパスワード
new-password-again = もう一度入力
new-password-missing = 新しいパスワードを入力してください。
new-passwords-differ = 新しいパスワードが一致しません。

## A new recovery code

recovery-heading = あなたの復旧コード
recovery-purpose = パスワードを忘れても、このコードでログインできます。
recovery-keep-safe = 書き留めて大切に保管してください。二度と表示できません。以前のコードはもう使えません。
recovery-written-down = 書き留めました

## Importing, erasing, and resetting a password

welcome-import = 別のパソコンからインポート…
erase = 消去…
erase-named = { $name } を消去
erase-question = { $name } さんを完全に消去しますか？
erase-cost = { $name } さんの対局、記録、研究、問題はこのパソコンから消え、インポートしても戻りません。ほかのプレイヤーとの対局は、ゲストとの対局として残ります。
erase-confirm = 消去する
reset-no-code = コードがない場合
reset-question = { $name } さんのパスワードのリセットを申請しますか？
reset-explained = 最初の画面に { $days } 日間お知らせが出たあと、パスワードが外れます。それまでにパスワードでログインすると取り消されます。復旧コードはその後も使えます。
reset-confirm = 申請する
reset-pending = { $name } さんのパスワードのリセットが申請されています。{ $when } までに本人がログインしなければ、パスワードが外れます。
