### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

### What the Learn screen teaches. A "-picture" describes a diagram to a screen reader.
### Every figure, colour and cell name here is true of its diagram, so keep them as they are.

## Filler: rules

filler-rule-grow = 陣地を広げる
filler-rule-grow-text = それぞれ隅の1マスから始めます。自分の番には、自分と相手の色以外から1色を選びます。陣地がその色に変わり、接している同じ色のマスをすべて取ります。1マス1点です。
filler-rule-grow-picture = 赤の陣地が青の2マスに接していて、そこに取れる印がついています。
filler-rule-end = 終局
filler-rule-end-text = アイテムがなくなり、両者が届くマスもなくなると終局です。6手続けてマスが取られないときも終局です。自分だけが届くマスは、そのとき自分の陣地になります。得点の高いほうが勝ちです。
filler-rule-end-picture = 藤色を選ぶと3マス取れて、残りの5マスを囲えます。
filler-rule-power-ups = アイテム
filler-rule-power-ups-text = アイテムは、そのマスを取ったときに1回だけ発動します。1手で複数取ると、下の順に発動します。クラシックFillerにアイテムはありません。
filler-rule-power-ups-picture = 6種類のアイテムが1つずつある新しい盤です。
filler-rule-plus = +1
filler-rule-plus-text = 1点多く入ります。この図では、青で2マス取って3点です。
filler-rule-plus-picture = 青の2マスに取れる印があり、その1つに+1があります。
filler-rule-double = ×2
filler-rule-double-text = その手の得点が、+1も含めて2倍になります。この図では、青で2マス取って4点です。
filler-rule-double-picture = 青の2マスに取れる印があり、その1つに×2があります。
filler-rule-bomb = 爆弾
filler-rule-bomb-text = 相手は最後に取った5マスを失い、1マスにつき1点減ります。そのマスには新しい色が配られます。ホームは失いません。
filler-rule-bomb-picture = 爆弾を取るところです。相手の陣地の5マスに、失う印がついています。
filler-rule-shuffle = シャッフル
filler-rule-shuffle-text = 空きマスの色をすべて配り直します。アイテムは動きません。新しい色は、コンピューターにも前もってはわかりません。
filler-rule-shuffle-picture = 青の2マスに取れる印があり、その1つにシャッフルがあります。
filler-rule-remove = 封印
filler-rule-remove-text = 相手は次の番に、4色のうち多く取れる2色を使えなくなります。ただし、マスを取れる色があれば必ず1色は残ります。
filler-rule-remove-picture = 封印のあと、緑と濃紫のボタンに取り消し線がついています。
filler-rule-skip = スキップ
filler-rule-skip-text = 続けてもう1手打てます。この図では、青でスキップを取り、相手が応じる前に緑を選びます。
filler-rule-skip-picture = 青の2マスに1、その先の緑のマスに2と番号がついています。

## Filler: lesson

filler-lesson-choose = 色を選ぶ
filler-lesson-choose-task = あなたは左下の隅から始めます。盤の下のボタンか2キーで、黄を選びましょう。
filler-lesson-choose-hint = 今回は黄を選びましょう。三角のボタンです。
filler-lesson-choose-outcome = 陣地が黄に変わり、隣の黄のマスを取りました。1マス1点で、点の多いほうが勝ちです。
filler-lesson-capture = もっと取る
filler-lesson-capture-task = 自分と相手の色は選べません。残りの4色から、いちばん多く取れる色を探しましょう。
filler-lesson-capture-hint = ボタンには得点が出ています。+2を探しましょう。
filler-lesson-capture-outcome = 一度に2マス取れました。陣地のふちが長くなるほど、1手で多く取れます。
filler-lesson-plus = +1を使う
filler-lesson-plus-task = アイテムは、そのマスを取ると発動します。+1を取りましょう。
filler-lesson-plus-hint = +1は黄のマスにあります。
filler-lesson-plus-outcome = 2マスとおまけの1点で、3点です。
filler-lesson-double = ×2を使う
filler-lesson-double-task = ×2は、その手の得点を2倍にします。取ってみましょう。
filler-lesson-double-hint = ×2は赤のマスにあります。
filler-lesson-double-outcome = 4マスの2倍で、一気に8点です。
filler-lesson-skip = スキップを使う
filler-lesson-skip-task = 矢印はスキップで、相手が1回休みになります。取ってみましょう。
filler-lesson-skip-hint = スキップは藤色のマスにあります。
filler-lesson-skip-outcome = もう一度あなたの番です。
filler-lesson-remove = 封印を使う
filler-lesson-remove-task = 増えた1手で封印を取りましょう。線の入った丸が目印です。
filler-lesson-remove-hint = 封印は青のマスにあります。
filler-lesson-remove-outcome = ボタンを見てください。相手は1回だけ、4色のうち2色を使えなくなりました。
filler-lesson-bomb = 爆弾を使う
filler-lesson-bomb-task = 爆弾のある色にポインターを合わせると、壊せるマスがわかります。確かめたら取りましょう。
filler-lesson-bomb-hint = 爆弾は赤のマスにあります。
filler-lesson-bomb-outcome = 相手は最後に取った5マスと5点を失いました。そのマスは、どちらでも取れるようになります。
filler-lesson-shuffle = シャッフルを使う
filler-lesson-shuffle-task = 残るアイテムは、交差した矢印だけです。取ってみましょう。
filler-lesson-shuffle-hint = シャッフルは濃紫のマスにあります。
filler-lesson-shuffle-outcome = 空いているマスの色が、すべて新しくなりました。
filler-lesson-close = 盤を締めくくる
filler-lesson-close-task = もうすぐ終局です。相手にまだ取られそうなマスを取りましょう。
filler-lesson-close-hint = 相手の陣地に接しているのは、藤色のマスだけです。
filler-lesson-close-outcome = 囲った5マスが陣地になり、14対10であなたの勝ちです。

## Reversi: rules

reversi-rule-flip = はさんで返す
reversi-rule-flip-text = 黒が先手です。まっすぐ並んだ相手の石を、自分の石ではさむように打ちます。はさんだ石は自分の色に返ります。1個も返せないマスには打てません。
reversi-rule-flip-picture = 六角の盤の初期配置です。黒石が白石を1個はさもうとしています。
reversi-rule-lines = どの方向も返る
reversi-rule-lines-text = はさんだ石は、すべての方向で返ります。六角の盤では6方向、四角の盤では8方向です。
reversi-rule-lines-picture = 1個の黒石が、3方向の白石3個を返そうとしています。
reversi-rule-passing = パス
reversi-rule-passing-text = この図の白のように打てる場所がないときは、自動でパスになります。六角の盤では、自分からパスすることもできます。どちらの盤でも、対局前の設定で変えられます。
reversi-rule-passing-picture = 白石が黒石3個を囲んでいて、白にははさめる石がありません。
reversi-rule-end = 終局
reversi-rule-end-text = どちらも打てなくなるか、パスが4回続くと終局です。石の多いほうが勝ちです。
reversi-rule-end-picture = 埋まった盤に、黒石が22個、白石が14個あります。
reversi-rule-recesses = 打てないマス
reversi-rule-recesses-text = 石を返すには、まっすぐ2つ先のマスに石が必要です。ところが、くぼんだマスの2つ先はどれもくぼんだマスで、最初はどこにも石がありません。そのためずっと空いたままで、六角の盤が埋まることはありません。
reversi-rule-recesses-picture = 六角の盤の中央はくぼんでいて、その2つ先の6マスもすべてくぼんでいます。
reversi-rule-names = マスの呼び方
reversi-rule-names-text = 四角の盤は左上がa1です。六角の盤は (q, r, s) で表します。中央が (0, 0, 0) で、qは右へ、rは下へ増え、3つの合計は0になります。
reversi-rule-names-picture = 四角の盤の初期配置で、a1、e2、f6のマスに名前がついています。

## Reversi: lesson

reversi-lesson-trap = 石をはさむ
reversi-lesson-trap-task = あなたは黒です。丸のマスをクリックし、次にチェック印を押しましょう。白石を黒石ではさめます。
reversi-lesson-trap-hint = パスもできますが、今回は石を打ちましょう。
reversi-lesson-trap-outcome = はさんだ石が黒に返りました。打つときは必ず1個以上返します。
reversi-lesson-lines = 3方向を返す
reversi-lesson-lines-task = はさんだ石は、どの方向でも返ります。3個返せるマスを探しましょう。
reversi-lesson-lines-hint = 同じ行にある2個の白石のすき間を探しましょう。
reversi-lesson-lines-outcome = 一度に3方向です。×のマスには石が入らないので、そこを越えてはさむことはできません。
reversi-lesson-corner = 隅を取る
reversi-lesson-corner-task = 四角の盤でも、はさみ方は同じです。とびきり価値の高いマスが1つあります。取ってみましょう。
reversi-lesson-corner-hint = 長い対角線を左上へたどりましょう。
reversi-lesson-corner-outcome = 隅ははさまれないので、この石は最後まであなたのものです。
reversi-lesson-last = 最後の一手
reversi-lesson-last-task = 15対20で負けていて、残りは1マスです。打ってみましょう。
reversi-lesson-last-hint = 空きマスは右下にあります。
reversi-lesson-last-outcome = 22対14で勝ちました。大事なのは最後の石の数だけです。

## Connect 4: rules

connect4-rule-drop = 石を落とす
connect4-rule-drop-text = 交互に列を選びます。石はその列のいちばん下の空きマスに落ちます。輪の印の赤が先手、星の印の黄が後手です。
connect4-rule-drop-picture = 4列目の2個の石の上に、赤の石が落ちるところです。
connect4-rule-four = 4つ並べたら勝ち
connect4-rule-four-text = 縦、横、斜めのどれかに自分の石を4つ並べれば、その場で勝ちです。
connect4-rule-four-picture = 斜めに並んだ4つの赤の石が光っています。
connect4-rule-draw = 埋まったら引き分け
connect4-rule-draw-text = いっぱいの列には入れられません。どちらも4つ並ばないまま42マスが埋まると、引き分けです。
connect4-rule-draw-picture = どこにも4つ並ばないまま埋まった盤です。

## Connect 4: lesson

connect4-lesson-drop = 石を落とす
connect4-lesson-drop-task = あなたは赤です。好きな列をクリックするか、その番号のキーを押しましょう。
connect4-lesson-drop-hint = どの列でもかまいません。
connect4-lesson-drop-outcome = いちばん下まで落ちました。次の石はその上に積み重なります。
connect4-lesson-four = 4つ並べる
connect4-lesson-four-task = 3つ並んでいます。4つ目を入れましょう。
connect4-lesson-four-hint = いちばん下の段を見てみましょう。
connect4-lesson-four-outcome = 縦でも横でも斜めでも、4つ並べば勝ちです。
connect4-lesson-block = 止める
connect4-lesson-block-task = 黄がリーチです。止めましょう。
connect4-lesson-block-hint = 黄の石が縦に3つ並んでいます。
connect4-lesson-block-outcome = 助かりました。打つ前に毎回、相手が3つ並べていないか確かめましょう。
connect4-lesson-diagonal = 斜めを見つける
connect4-lesson-diagonal-task = 斜めはいちばん見落としやすいラインです。1手で勝ちましょう。
connect4-lesson-diagonal-hint = 左下の隅から、右上へたどりましょう。
connect4-lesson-diagonal-outcome = 黄の石が、ちょうど階段になってくれました。
connect4-lesson-fork = ダブルリーチ
connect4-lesson-fork-task = 両端が空くように横に3つ並べてから、4つ目を入れましょう。
connect4-lesson-fork-hint = いちばん下の段の、自分の石の隣がねらい目です。
connect4-lesson-fork-outcome = 黄は片方しか止められませんでした。多くの対局はダブルリーチで決まります。
