### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Why an account cannot be used

not-logged-in = 先にログインしてください。
no-such-user = そのユーザーはいません。
not-admitted = 先に{ $name }さんのパスワードの入力が必要です。
wrong-password = パスワードが違います。
wrong-recovery-code = 復旧コードが違います。
too-many-tries = 間違いが続きました。{ $seconds }秒後にもう一度お試しください。
name-far-too-long = 名前が長すぎます。
password-too-long = パスワードは{ $most }文字までです。
recovery-code-too-long = 復旧コードにしては長すぎます。
too-many-users = Parlour に登録できるのは { $most } 人までです。
arrived-without-password = { $name } さんは別のパソコンから来たため、ここではパスワードがありません。設定で追加できます。
