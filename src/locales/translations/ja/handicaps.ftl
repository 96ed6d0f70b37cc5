### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Head starts

filler-head-start = { $count }点
reversi-head-start = 隅{ $count }つ
game-with-head-start = { $game }（ハンデ：{ $amount }）
the-head-start = 開始時のハンデ
head-start-needs-usual-start = 隅のハンデは、通常の初期配置でのみつけられます。
too-many-corners =
    { $most ->
        [0] この盤は小さすぎて、隅のハンデをつけられません。
       *[other] この盤でハンデにできる隅は{ $most }つまでです。
    }

## A handicap: what the weaker of two people is given

handicap-hints = ヒント{ $count }回
handicap-take-backs = 待った{ $count }回
handicap-gets = { $name }に{ $gifts }
handicap-suggested = おすすめ：{ $name }に{ $gifts }
handicap-in-game = ハンデ戦：{ $name }に{ $gifts }
handicap-in-result = ハンデ戦：{ $name }に{ $gifts }
unranked-handicap = レート対象外：ハンデ戦です
handicap-hints-left = ヒント({ $count })
handicap-take-backs-left = 待った({ $count })
handicap-needs-people = ハンデをつけられるのは対人戦だけです。
handicap-no-help = ハンデ戦で使える手助けは、ハンデをもらった側に残っているヒントと待っただけです。

## Choosing one

handicap-even-up = ハンデをつける
handicap-about = 実力差を埋めます。
handicap-change = 変更
handicap-who = ハンデをもらう人
handicap-head-start-field = 開始時のハンデ
handicap-hints-field = ヒントの回数
handicap-take-backs-field = 待ったの回数
handicap-none = なし
handicap-from-ratings = レートをもとにしたおすすめです（{ $first }は{ $firstRating }、{ $second }は{ $secondRating }）。
handicap-well-matched = 2人のレートは互角です（{ $first }は{ $firstRating }、{ $second }は{ $secondRating }）。
handicap-unrated = { $names }にはこのゲームのレートがないので、ちょうどよさそうなハンデを選んでください。
handicap-terms = 対局中にほかの手助けは使えません。レートや記録にも反映されません。
handicap-play-level = ハンデなし
