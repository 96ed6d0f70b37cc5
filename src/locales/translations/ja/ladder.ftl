### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## The ladder: twenty computer opponents in each game. Each is a "rung", and rung 1 is the weakest.

rung-name = ステージ{ $rung }
ladder-title = { $game }の勝ち抜き
ladder-standing =
    { $rung ->
        [0] 全{ $total }ステージ
       *[other] ステージ { $rung } / { $total }
    }
ladder-standing-tip = 全ステージを見る
ladder-about = 相手は1ステージごとに少しずつ強くなります。どこから始めてもよく、勝てばそのステージに到達です。中級より下は、切り替えない限り練習になります。
ladder-nearest = あなたのレートにいちばん近いのはステージ{ $rung }です。
ladder-play = ステージ{ $rung }
ladder-opponent = { $name }、レート{ $rating }
ladder-opponent-beaten = { $name }、レート{ $rating }、クリア済み
ladder-other-rungs = ほかのステージ

## After a game on the ladder

ladder-on-to = ステージ{ $rung }へ進む
ladder-skip = 一気にステージ{ $rung }へ
ladder-step-down = 実力の近いステージ{ $rung }へ
ladder-topped = 勝ち抜きの頂点に立ちました。
