### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## The terminal. What is typed there (commands, options, games, players and moves) stays in English.

terminal-help =
    使い方：
      parlour [GAME] [PLAYER1] [PLAYER2] [options]       ウィンドウを開く
      parlour FILE                                       棋譜ファイルをウィンドウで開く
      parlour play [GAME] [PLAYER1] [PLAYER2] [options]  この端末でテキスト対局する
      parlour engine                                     1行ずつJSONの要求に答える

    GAMEは { $games } のいずれかです。プレイヤーだけを指定すると { $impliedGame } になります。
    PLAYERは human か、レベル（{ $levels }）です。
    strategy1 は easy の別名です。既定は human と strategy1 です。

    オプション：
    { $options }
      --language CODE   言語：{ $languages }
      -h, --help        このヘルプを表示
      --version         バージョンを表示

    例：
      parlour play { $exampleGame } human hard
terminal-game-option = { $game }：{ $help }
terminal-needs-game = 遊ぶゲームを指定してください：{ $games }。
terminal-stray-argument = engineは標準入力から要求を読むため、「{ $text }」は指定できません。
terminal-needs-command = 端末では、最初にコマンド play か engine を指定してください。
terminal-bad-usage = { $problem }詳しくは parlour --help をご覧ください。
line-too-long = 行が長すぎます。上限は{ $megabytes } MBです。

## parlour play

terminal-side = プレイヤー{ $number }
terminal-player = { $side }（{ $symbol }、{ $player }）
terminal-title = { $game }：{ $first } 対 { $second }
terminal-commands = moves（打てる手の一覧）、board、undo、redo、code、resign、help、quit も入力できます。
terminal-to-move = { $name }の番です。
terminal-legal-moves = 打てる手：{ $moves }
terminal-score = スコア：X { $first }、O { $second }
terminal-code = 棋譜コード：{ $code }
terminal-unfinished = 対局は途中で終了しました。
terminal-draw = 終局：引き分けです。
terminal-win = 終局：{ $name }の勝ちです。
terminal-win-by-resignation = 終局：相手の投了で{ $name }の勝ちです。
