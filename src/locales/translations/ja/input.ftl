### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Refused moves, in any game

game-over = 対局は終わっています。
at-move = { NUMBER($number, useGrouping: 0) }手目：{ $problem }
at-written-move = { NUMBER($number, useGrouping: 0) }手目（{ $move }）：{ $problem }
out-of-turn = 相手の番です。

## Pasted and opened games

board-needs-title = { $cause }この手順に合う盤がほかに複数あります。「{ $title }」のようなタイトル行を加えてください。
game-needs-code = { $game }は棋譜コードからしか読み込めませんが、コードが見つかりません。
wrong-game = それは{ $wanted }ではなく、{ $found }の棋譜です。
unreadable-move = 「{ $text }」は手として読めません。
no-moves = 手順も棋譜コードも見つかりません。
game-too-long = 棋譜としては長すぎます。上限は{ NUMBER($most, useGrouping: 0) }行です。
several-games = 棋譜が複数あります。1つだけにしてください。
fen-not-supported = その棋譜は、オセロではない独自の局面（FEN）から始まっています。
text-too-large = 大きすぎます。上限は{ $megabytes } MBです。
paste-too-large = 貼り付けるには大きすぎます。上限は{ $megabytes } MBです。ファイルに保存してから開いてください。
drop-too-large = ドロップするには大きすぎます。上限は{ $megabytes } MBです。「ファイルを開く」を使ってください。
not-text = テキストファイルではないか、テキストを読み取れません。UTF-8で保存してから、もう一度開いてください。

## Game codes

code-damaged = 棋譜コードの一部が変わっているか、欠けています。コピーし直してください。
code-cut-short = 棋譜コードが途中で切れているか、破損しています。全体をコピーしてください。
code-too-new = 新しいParlourの棋譜コードか、破損したコードです。
several-codes = 棋譜コードが複数あります。1つだけにしてください。
code-unknown-game = このバージョンのParlourにはないゲームのコードです。
code-impossible-board = 棋譜コードの盤面が成り立ちません。{ $cause }

## Users' names

name-empty = 名前を入力してください。
name-unprintable = 名前に改行や制御文字は使えません。
name-too-long = 名前は{ $most }文字までですが、{ NUMBER($length, useGrouping: 0) }文字あります。

## The list of users of an older program. "inf" is what that program wrote, and is not translated.

older-not-a-time = 「{ $text }」は秒数でも「inf」でもありません。
older-ambiguous-time = 「{ $text }」は2通りに読めます。小数点をピリオドにするか、カンマを除いてください。
older-impossible-time = 「{ $text }」秒での勝利はありえません。
older-incomplete-line = 「{ $text }」には名前とタイムの両方が必要です。
older-long-line = 名前とタイムにしては長すぎます。上限は{ $most }文字です。
older-merged = { NUMBER($number, useGrouping: 0) }行目：{ $name }は{ $earlier }と同じプレイヤーとみなし、良いほうのタイムを使います。
older-too-long = 長すぎます。上限は{ NUMBER($most, useGrouping: 0) }行です。
at-line = { NUMBER($number, useGrouping: 0) }行目：{ $problem }
older-not-a-list = 「Ada 83.5」や「Ada inf」のような行のリストではありません。{ $cause }
older-empty = 「Ada 83.5」や「Ada inf」のような行のリストではありません。中身が空です。
older-mixed-encodings = ファイルの一部だけが UTF-8 のため、名前を正しく読めません。テキストエディターで名前を確認し、保存し直してください。

## The command line. Options, and the words for games and players, are typed as they stand.

option-needs-value = { $option } には値が必要です。
option-misspelt = { $option } というオプションはないため、無視しました。--{ $meant } のことですか？
player-misspelt = 「{ $text }」というプレイヤーはいないため、その席は { $fallback } にします。{ $meant } のことですか？
player-unknown = 「{ $text }」というプレイヤーはいないため、その席は { $fallback } にします。指定できるのは { $players } です。
option-of-other-game = --{ $option } は{ $game }ではなく、{ $owner }のオプションです。
too-many-players = プレイヤーは2人なので、「{ $text }」は余分です。
file-argument-not-alone = ファイルは単独で開くため、「{ $text }」をゲームやプレイヤー、ほかのファイルと一緒には指定できません。
command-line-too-long = コマンドラインが長すぎます。ファイルを1つ、またはゲームを1つとそのプレイヤーやオプションを指定してください。
game-argument-unknown = 「{ $text }」というゲームはありません。{ $games } から選んでください。
game-argument-misplaced = ゲームはプレイヤーの前に1つだけ指定してください。「{ $text }」の位置が違います。
