### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## What went wrong, by its cause

fault-damage = データベースに破損が見つかりました。
fault-full = ディスクがいっぱいで保存できませんでした。空きを作ってから、もう一度お試しください。
fault-read-only = ディスクかフォルダーが読み取り専用か、権限がないため、ファイルを使えませんでした。
fault-busy = 必要なファイルをほかのプログラムが使用中です。そのプログラムを閉じて、もう一度お試しください。
fault-disk = ディスクを読み書きできませんでした。容量不足か故障かもしれません。確認して、もう一度お試しください。
processor-too-old = このパソコンのプロセッサーは SSE4.1 に対応していないため、一部のコンピューター対戦と解析は使えません。人どうしの対戦はできます。
fault-unknown = Parlourの内部で問題が起きました。詳しくは、ヘルプメニューのエラーログをご覧ください。
no-such-call = その呼び出しは存在しません。
foreign-caller = 呼び出せるのはParlour自身のページだけです。

## The system's dialogs about faults

cannot-start = Parlourを起動できません
data-folder-is = Parlourのデータは { $folder } にあります。
no-sandbox-question = サンドボックスなしで Parlour を起動しますか？
no-sandbox-detail = サンドボックスは、開いたファイルが有害でもコンピューターのほかの部分に届かないようにします。Ubuntu 24.04 などでは AppImage はサンドボックスを使えません。Parlour の deb パッケージなら使えます。
no-sandbox-remember = 今後は確認しない
no-sandbox-quit = 終了
no-sandbox-run = このまま起動
damage-found = Parlourのデータベースに破損が見つかりました
damage-restart-detail = 再起動して、最新の正常なバックアップを復元します。破損したファイルは保管されます。
damage-restart = 再起動

## The database at start-up

database-from-newer-release = 対局データは新しいバージョンのParlourで保存されているため、このバージョンでは読めません。データはそのまま残っています。新しいバージョンをインストールしてください。
repair = { $loss }{ $outcome }
repair-with-old-files = { $loss }{ $outcome }元のファイルは { $folder } に保管してあります。
database-was-missing = Parlourのデータベースが見つかりませんでした。
database-was-empty = Parlourのデータベースが空でした。
database-was-damaged = Parlourのデータベースが破損していました。
repair-from-backup = { DATETIME($at, dateStyle: "medium", timeStyle: "short") } のバックアップに置き換えたため、それ以降の対局は失われているかもしれません。
repair-afresh = 使えるバックアップがなかったため、読み取れた分だけが残っています。エクスポートがあれば、インポートできます。
