by-message = メッセージ対局
by-message-far-away = 遠くの人とメッセージで
by-message-their-name = 相手の名前
by-message-help = 1手ごとに、チャットやメールでメッセージを送ります。相手はそれをParlourに貼り付けます。
by-message-needs-name = 遠くの相手の名前を入力してください。
by-message-no-terms = メッセージ対局では、時計・ハンディ・指定の手順は使えません。
by-message-your-move = { $name }との対局：あなたの番
by-message-waiting = { $name }の返事待ち
by-message-won = { $name }に勝ちました
by-message-lost = { $name }の勝ち
by-message-drawn = { $name }と引き分け
by-message-their-turn = 相手の番
by-message-wait = 相手の番です。メッセージが届いたら貼り付けてください。
by-message-no-undo = 送った可能性のある手は戻せません。
unranked-by-message = レート対象外：メッセージ対局です

letter =
    { $game }：{ $first } 対 { $second }。{ $news }
    { $picture }
    { $code }
letter-your-move = { $name }さんの番です！全文をParlourに貼り付けてください。
letter-won = { $name }の勝ちです。全文をParlourに貼り付けてください。
letter-draw = 引き分けです。全文をParlourに貼り付けてください。
letter-resigns = { $name }が投了しました。全文をParlourに貼り付けてください。
letter-copy = { $name }へのメッセージをコピー
letter-copied = コピーしました。{ $name }に送り、返事をここに貼り付けてください。
letter-nothing-to-send = この対局には、新しく送るものがありません。
letter-whose = 誰あての対局ですか？
letter-whose-help = { $from }から{ $to }への、{ $game }のメッセージ対局です。
letter-needs-user = 先に登録してから、もう一度メッセージを貼り付けてください。
letter-own = それはあなた自身のメッセージです。{ $name }に送ってください。
letter-repeated = { $name }からのそのメッセージは受け取り済みです。あなたの番です。
letter-old = それは{ $name }からの古いメッセージです。対局はその先に進んでいます。
letter-game-over = { $name }とのその対局は、すでに終わっています。
letter-diverged = そのメッセージの対局は、ここでの進行と異なります。{ $name }に、あなたの最新のメッセージへ返信してもらってください。
letter-ahead = そのメッセージには、ここで指していないあなたの手があります。別のコンピューターで指した場合は、そちらに貼り付けてください。
letter-too-long = テキストが長すぎます。最新のメッセージだけをコピーしてください。
letter-paste = 返事を貼り付け
