### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Look, sound and play

settings-heading = 設定
settings-look-and-sound = 表示と音
settings-theme = テーマ
settings-theme-system = システム
settings-theme-light = ライト
settings-theme-dark = ダーク
settings-speed = アニメーションの速さ
settings-speed-slow = 遅い
settings-speed-normal = 普通
settings-speed-fast = 速い
settings-speed-off = オフ
settings-volume = 音量
settings-mute = ミュート
settings-playing = 対局
settings-previews = 手のプレビュー
settings-previews-detail = 打つ前に、その手の結果を表示します
settings-legal-moves = 打てる場所を表示
settings-legal-moves-detail = 石を打てるマスに点をつけます
settings-shapes = Fillerの色に図形をつける
settings-shapes-detail = 色の違いがわかりにくくても見分けられます
settings-one-click = リバーシの石をワンクリックで打つ
settings-one-click-square = 四角の盤のみ
settings-one-click-always = 常に
settings-one-click-never = しない
settings-master-time = 達人の考慮時間
settings-seconds = { $seconds }秒
settings-master-time-detail = 次の対局から適用されます。{ $seconds }秒未満では、達人との対局はレート対象外です。
settings-account = アカウント
settings-data = データ

## The account

account-rename = 名前を変更…
account-has-password = ログイン時に入力します
account-has-no-password = 未設定：誰でもあなたとして遊べます
account-change-password = 変更…
account-set-password = 設定…
account-recovery-detail = パスワードを忘れたときのために
account-new-code = 再発行…
account-deletion = アカウントの削除
account-deletion-detail = { $days }日間は取り消せます
account-delete = 削除…

## The account's dialogs

rename-heading = 名前の変更
rename-confirm = 変更
password-set-heading = パスワードの設定
password-purpose = ほかの人があなたとして遊ぶのを防ぎます。対局データは暗号化されません。
password-change-heading = パスワードの変更
password-present = 現在のパスワード
password-save = 保存
password-remove = パスワードを解除
password-remove-question = パスワードを解除しますか？
password-remove-cost = このパソコンを使う人なら誰でも、あなたとして遊べるようになります。
password-remove-confirm = 解除
recovery-renew-heading = 復旧コードの再発行
recovery-renew-cost = 今のコードは使えなくなります。
recovery-renew-confirm = 再発行
deletion-question = { $name }さんを削除しますか？
deletion-cost = ランキングからはすぐに外れますが、最初の画面から戻れます。{ $days } 日たつと、その画面で誰でもあなたの対局と記録を消去できます。ほかのプレイヤーには、あなたとの対局が残ります。
deletion-confirm = 削除

## Your data

data-backups = バックアップ
data-backups-detail = 遊んでいる間に自動で作成
data-backups-last = 遊んでいる間に自動で作成。前回：{ $when }
data-show-backups = 表示
data-everything = すべてのデータ
data-everything-detail = 全プレイヤーと全対局を1つのファイルに（パスワードは除く）
data-export = エクスポート…
data-spreadsheets = スプレッドシート
data-spreadsheets-detail = CSVファイルで保存
data-export-games = 自分の対局…
data-export-leaderboards = ランキング…
data-older-program = 旧{ $program }
data-older-program-detail = users.txtのプレイヤーとベストタイム
data-import = インポート…
data-saved-as = 「{ $file }」として保存しました。

## Importing an older program's players

import-question = このプレイヤーをインポートしますか？
import-done = { $count }人をインポートしました。
import-outcome-new-user = 新規プレイヤー
import-outcome-new-record = この記録を追加
import-outcome-unchanged = 変更なし
import-outcome-needs-password = 除外：パスワードあり
import-outcome-deleted-user = 除外：削除済み
import-not-ranked = タイムは以前の記録としてランキングの下に表示され、順位はつきません。
import-unread-lines = 読めない行が{ $count }行あります。末尾をご覧ください。
import-merged-lines = プレイヤーが重複する行が{ $count }行あります。末尾をご覧ください。
import-table = ファイル内のプレイヤー
import-column-player = プレイヤー
import-column-time = ベストタイム
import-column-outcome = 処理
import-no-win = 勝利なし
import-nothing = インポート対象なし
import-confirm = { $count }人をインポート
import-unlock = ロック解除…
import-unlock-named = { $name }さんのロックを解除
import-unlock-question = { $name }さん、これはあなたの記録ですか？
import-unlock-confirm = ロック解除

## Other computers

data-last-import = 前回のインポート
data-undo-import = 取り消す…
data-more = 表計算と以前のプログラム
shared-folder = 共有フォルダー
shared-folder-detail = 複数のパソコンの内容をそろえ、別のディスクに控えを残します
shared-choose = 選ぶ…
shared-stop = やめる
shared-last = 最終更新：{ $when }
shared-folder-missing = 今はフォルダーが見つかりません。
shared-folder-failed = フォルダーを読み書きできませんでした。読み取り専用か、空きがない可能性があります。
shared-file-newer = 「{ $file }」は新しいバージョンのものなので、そのままにしています。
shared-file-unfit = 「{ $file }」はまだ読めません。コピー中かもしれません。
shared-waiting = 別のパソコンに同じ名前のプレイヤーがいます
shared-answer = 確認する…
