### What the menus can ask for. "…" marks a command that asks something more

command-newGame = 新しい対局
command-undo = 元に戻す
command-redo = やり直す
command-pause = 一時停止／再開
command-hint = ヒント
command-resign = 投了…
command-openGame = 棋譜を開く…
command-copyGame = 棋譜をコピー
command-pasteGame = 棋譜を貼り付け
command-analysis = 検討盤
command-switchUser = ユーザーを切り替え
command-settings = 設定…
command-learn = 遊び方
command-showKeys = キーボードショートカット

## The menus. The letter after "&" opens a menu from the keyboard

menu-game = ゲーム(&G)
menu-edit = 編集(&E)
menu-view = 表示(&V)
menu-error-log = エラーログを開く

## The menu items that every app has. Use each system's usual words

menu-role-about =
    { $platform ->
        [linux] このアプリについて
       *[other] Parlourについて
    }
menu-role-quit =
    { $platform ->
        [darwin] Parlourを終了
       *[other] 終了
    }
menu-role-services = サービス
menu-role-hide = Parlourを非表示
menu-role-hideOthers = ほかを非表示
menu-role-unhide = すべてを表示
menu-role-close = ウィンドウを閉じる
menu-role-cut = 切り取り
menu-role-copy = コピー
menu-role-paste = 貼り付け
menu-role-selectAll = すべて選択
menu-role-resetZoom = 実際のサイズ
menu-role-zoomIn = 拡大
menu-role-zoomOut = 縮小
menu-role-togglefullscreen = 全画面表示の切り替え
menu-role-windowMenu = ウィンドウ
menu-role-minimize = 最小化
menu-role-zoom = 拡大／縮小
menu-role-front = すべてを手前に移動
menu-role-help = ヘルプ
about-copyright = © { $author }。{ $licence }ライセンスのフリーソフトウェアです。

## The list of keyboard shortcuts

shortcuts-heading = キーボードショートカット
shortcuts-everywhere = 共通
shortcuts-review = 振り返りと検討
shortcut-newGame = { command-newGame }
shortcut-undo = { command-undo }
shortcut-redo = { command-redo }
shortcut-pause = { command-pause }
shortcut-openGame = 棋譜を開く
shortcut-settings = 設定
shortcut-learn = { command-learn }
shortcut-copy = 棋譜をコードでコピー
shortcut-paste = 棋譜を貼り付け
shortcut-hint = ヒント
shortcut-play-again = もう一局（終局後）
shortcut-list = この一覧
shortcut-previous-move = 前の手
shortcut-next-move = 次の手
shortcut-start-or-end = 対局の最初／最後へ
shortcut-better-move = より良い手を見る
shortcut-next-mistake = 次の悪手
shortcut-turning-point = 勝負の分かれ目
shortcut-next-variation = 次の変化
shortcut-comment = この手にコメント

## Keys, as they are named on a keyboard

keycap-left = ←
keycap-right = →
keycap-home = Home
keycap-end = End
keycap-ctrl = Ctrl
keycap-shift = Shift
