### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Filler: pieces and boards

filler-colour-red = 赤
filler-colour-yellow = 黄
filler-colour-green = 緑
filler-colour-blue = 青
filler-colour-lilac = 藤色
filler-colour-plum = 濃紫
filler-colour-purple = 紫
filler-colour-black = 黒
filler-power-up-plus = +1
filler-power-up-double = ×2
filler-power-up-bomb = 爆弾
filler-power-up-shuffle = シャッフル
filler-power-up-remove = 封印
filler-power-up-skip = スキップ
filler-name-advanced = アドバンスFiller
filler-name-classic = クラシックFiller
filler-name-custom = カスタムFiller
filler-variant-advanced = アドバンス
filler-variant-classic = クラシック

## Filler: what a move did. $name is a player.

filler-move-label = { $colour } +{ $points }
filler-chose =
    { $count ->
        [0] { $name }は{ $colour }を選びましたが、マスは取れませんでした。
       *[other] { $name }は{ $colour }を選び、{ $count }マス取りました。
    }
filler-fired-plus = +1：{ $count }点追加です。
filler-fired-double = ×2：この手は{ $points }点です。
filler-fired-bomb = 爆弾：{ $name }は{ $count }マス失います。
filler-fired-shuffle = シャッフル：空きマスの色をすべて配り直します。
filler-fired-remove = 封印：{ $name }は次の番に2色を使えません。
filler-fired-skip = スキップ：{ $name }がもう1手打ちます。
filler-fired-too-late = { $powerUp }：もう効果はありません。
filler-swept = { $name }は囲った{ $count }マスを獲得します。
filler-ended-idle = { $count }手続けてマスが取られなかったため、終局です。
filler-ending-idle = あと{ $count }手マスが取られなければ終局です。

## Filler: refused moves

not-a-colour = 「{ $text }」という色はありません。1〜6で指定してください。
own-colour = { $colour }は今の自分の色です。
opponents-colour = { $colour }は相手の色です。
removed-colour = { $colour }は封印されていて、この番は使えません。

## Filler: a board while it is entered by hand

draft-clash = 隣り合うマスは同じ色にできません。
draft-clash-at-start = 隣り合うマスは同じ色にできません。陣地の一部なら「対局の途中」をオンにしてください。
draft-power-up-on-blob = ホームや陣地にアイテムは置けません。
draft-blanks = 印のついた{ $count }マスに色をつけてください。

## Filler: refused set-ups. The names of fields and their values, such as withPowerUps and "classic", are not translated.

unknown-preset = presetは "advanced" か "classic" にしてください。
not-a-filler-board = 盤は1〜{ $most }行で、各行に1〜6の色を1〜{ $most }個並べます。
the-number-of-columns = 列数
the-number-of-rows = 行数
uneven-rows = 盤の行の長さがそろっていません。
homes-clash = 2つの陣地が接しているため、別の色にしてください。
cells-clash = { $row }行{ $column }列（0から数えて）のマスが、隣のマスと同じ色です。
power-up-off-board = { $row }行{ $column }列（0から数えて）のアイテムが盤の外にあります。
power-up-on-blob = { $row }行{ $column }列（0から数えて）のアイテムが、ホームか陣地の上にあります。
two-power-ups = { $row }行{ $column }列（0から数えて）にアイテムが2つあります。
several-boards-given = 「preset」「columns、rows、withPowerUps」「board」のどれか1つだけを指定してください。
unknown-fair-list = "fair" はtrue、2、falseのいずれかにしてください。
fair-needs-preset = 公平な配置は、アドバンスかクラシックの盤でのみ使えます。
fields-need-board = powerUps、dealtAs、underwayは、boardと一緒にのみ指定できます。
custom-needs-both-sides = カスタムの盤には列数と行数の両方が必要です。

## Filler: in the terminal

filler-move-help = 色を番号か英語名で入力してください。
filler-legend-mark = { $mark }は{ $name }
filler-legend-colour = { $number } { $name }
filler-option-preset = advanced（既定）またはclassic
filler-option-seed = 配置の番号（0〜4294967295）
