### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## What a move is worth to its player, in a few characters

value-win = 勝ち
value-draw = 引分
value-loss = 負け
value-win-by = { $margin }差で 勝ち
value-loss-by = { $margin }差で 負け
value-win-in = { $moves }手で 勝ち
value-loss-in = { $moves }手で 負け
value-chances = { $percent }%
value-points = { SIGNED($points, decimals: 1) }
value-discs-ahead = +{ NUMBER($discs, minimumFractionDigits: 1, maximumFractionDigits: 1) }
value-discs-behind = −{ NUMBER($discs, minimumFractionDigits: 1, maximumFractionDigits: 1) }

## Reasons for a move. The move is the subject of each, and none has a full stop.

reason-proven-win = 双方最善なら勝ちです
reason-proven-draw = 双方最善なら引き分けです
reason-proven-loss = 双方最善なら負けです

## Reasons in Connect 4. "A four" is four discs in a line, and a threat is a cell that would complete one.

reason-makes-four = 4つ並びます
reason-blocks-four = { $column }列目のリーチを止めます
reason-allows-four = { $column }列目で相手に4つ並べられてしまいます
reason-threatens-four = { $column }列目にリーチをかけます
reason-makes-two-threats = ダブルリーチをかけます
reason-only-safe-move = 相手に4つ並べさせない唯一の手です
reason-prevents-two-threats = ダブルリーチを防ぎます
reason-prepares-four = { $column }列目の{ $row }段目で4つ並べる準備をします
reason-cuts-lines = 相手の作りかけのラインを{ $count }本断ちます
reason-open-lines = { $count }本のラインを狙えるマスです
reason-waiting-move = 手待ちです

## Reasons in Filler. "Them" is the opponent.

reason-takes-power-up =
    { $kind ->
        [bomb] 爆弾
        [double] ×2
        [skip] スキップ
        [remove] 封印
        [shuffle] シャッフル
       *[plus] +1
    }を取ります
reason-takes-power-up-and-scores =
    { $kind ->
        [bomb] 爆弾
        [double] ×2
        [skip] スキップ
        [remove] 封印
        [shuffle] シャッフル
       *[plus] +1
    }を取り、{ $points }点入ります
reason-denies-power-up =
    次の手で相手に{ $kind ->
        [bomb] 爆弾
        [double] ×2
        [skip] スキップ
        [remove] 封印
        [shuffle] シャッフル
       *[plus] +1
    }を取らせません
reason-nears-power-up =
    { $kind ->
        [bomb] 爆弾
        [double] ×2
        [skip] スキップ
        [remove] 封印
        [shuffle] シャッフル
       *[plus] +1
    }の隣まで進みます
reason-seals-off = { $count }マスを囲い込みます
reason-denies-cells =
    相手に{ $colour ->
        [red] 赤
        [yellow] 黄
        [green] 緑
        [blue] 青
        [purple] 紫
        [black] 黒
        [lilac] 藤色
       *[plum] 濃紫
    }の{ $count }マスを取らせません
reason-snatches = 相手の陣地に接していた{ $count }マスを取ります
reason-gains-ground = 相手より先に届くマスが{ $count }マス増えます
reason-sets-up = { $count }マスを取る準備をします
reason-keeps-level = 互角を保てる見込みです
reason-heads-for-lead = { $points }点リードで終わる見込みです
reason-limits-loss = 相手のリードを{ $points }点に抑える見込みです

## Reasons in Reversi. $side is the opponent: Black or White.

reason-ends-ahead = リードしたまま終局にします
reason-takes-corner = 隅を取ります
reason-leaves-no-moves = { $side }の打てる場所をなくします
reason-guards-corner = { $side }に隅を取らせません
reason-alone-guards-corner = { $side }に隅を取らせない唯一の打ち場所です
reason-stable-disc = 二度と返されない確定石になります
reason-stable-discs = 確定石が{ $count }個増えます
reason-threatens-corner = 次に隅を狙います
reason-heads-for-corner = 隅の獲得につながります
reason-last-in-area = その一帯の最後の空きマスに打ちます
reason-leaves-few-moves = { $side }の打てる場所を{ $count }か所だけにします
reason-cuts-moves = { $side }の打てる場所を{ $before }か所から{ $after }か所に減らします
reason-leaves-fewest-moves = { $side }の打てる場所を最も少なくします
reason-flips-inner = 空きマスに接していない石だけを返す中割りです
reason-gains-moves = { $side }の打てる場所を{ $before }か所から{ $after }か所に増やします
reason-takes-their-cell = { $side }も打てるマスに先着します
reason-keeps-moves = 打てる場所を{ $count }か所残します
reason-flips = 石を{ $flips }個返します
reason-forced-pass = 打てる場所がありません
reason-passes = 手を渡して、{ $side }に新しい打ち場所を与えません

## Why a position was not solved

solve-out-of-time = 読み切る前に時間切れになりました。
solve-chance-in-play = 爆弾かシャッフルが残っているため、まだ運の要素があります。

## What the coach and the puzzles refuse

hint-out-of-turn = ヒントは自分の番に使えます。
hint-out-of-date = ヒントを求めたあとで局面が変わりました。
puzzle-not-open = その問題は開かれていません。
