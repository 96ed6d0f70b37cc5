### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Who plays

setup-mode-computer = コンピューター
setup-mode-friend = 2人で
setup-mode-watch = 観戦
setup-opponent = 相手
setup-first-computer = コンピューター1
setup-second-computer = コンピューター2
setup-second-player = 2人目
setup-guest = ゲスト
setup-who-first = 先手
setup-you-first = あなた
setup-opponent-first = 相手

## The rest of the form

setup-unranked = { $reason }。
setup-ranked = レート戦：レートが変わり、ヒントは使えません。
setup-practice = 練習
setup-practice-detail = ヒントも待ったも使い放題で、レートには影響しません。
setup-more-options = 詳細設定
setup-start = 対局開始
setup-picture = 選んだ種類の盤
clock-field = 持ち時間
clock-none = なし
clock-custom = カスタム
clock-each = 1人あたり
clock-increment = 1手ごとの加算
clock-minutes = { $minutes }分
clock-seconds = { $seconds }秒
clock-left-for = { $name }の残り時間：
clock-time-graph = 1手ごとの時間
clock-lightning = 超早指し：{ $minutes }分、1手ごとに{ $seconds }秒加算
clock-quick = 早指し：{ $minutes }分、1手ごとに{ $seconds }秒加算
clock-steady = じっくり：{ $minutes }分、1手ごとに{ $seconds }秒加算
setup-even-start = 互角のスタート
setup-even-start-detail = 最初の数手を、互角になる手順から抽選します。記録の対象にはなりません。
setup-character = 相手（やさしい順）
