### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Why something cannot be done in a game

wait-for-computer = Warte auf den Computer.
game-paused = Die Partie ist pausiert.
stale-move = Die Stellung hat sich geändert, seit der Zug gewählt wurde.
nothing-to-undo = Es gibt nichts zurückzunehmen.
nothing-to-redo = Es gibt nichts zu wiederholen.
computers-do-not-resign = Computer geben nicht auf.
not-your-unfinished-game = Das ist keine deiner offenen Partien.
not-your-finished-game = Das ist keine deiner beendeten Partien.
game-not-over = Diese Partie ist noch nicht vorbei.
must-take-a-seat = Du musst eine der beiden Seiten übernehmen.
both-seats-one-user = Ein Konto kann nicht beide Seiten spielen. Spiel stattdessen gegen einen Gast.
no-match = Es läuft keine Partie.
ranked-no-help = In einer gewerteten Partie gibt es keine Hilfe. Du kannst aufgeben und dann von hier mit Hilfe weiterspielen.
daily-deal-withheld = Das ist das Tagesbrett. Spiel zuerst deinen eigenen Versuch, von der Startseite aus.
daily-day-changed = Dieser Tag ist vorbei. Es gibt ein neues Tagesbrett.
position-in-ranked-game = Deine gewertete Partie { $game } hat gerade diese Stellung. Spiel sie erst zu Ende.
daily-games-hidden = Die Partien dieses Tages sind verborgen, bis du gespielt hast.
not-on-daily-leaderboard = Diese Person steht nicht in der Rangliste dieses Tages.
no-daily-board = Für { $game } gibt es kein Tagesbrett.

## What has just happened

no-choice = { $name } muss passen.
even-start-drawn = Diese ersten Züge wurden ausgelost. Niemand liegt vorn.

## Why a game is unranked

unranked-undo = Ungewertet: Ein Zug wurde zurückgenommen
unranked-hint = Ungewertet: Ein Tipp wurde genutzt
unranked-analysis = Ungewertet: Die laufende Partie wurde analysiert
unranked-copied = Ungewertet: Die laufende Partie wurde kopiert
unranked-guest = Ungewertet: Ein Gast spielt mit
unranked-watched = Ungewertet: Zwei Computer spielen
unranked-custom-board = Ungewertet: Es ist ein Brett nach Maß
unranked-chosen-position = Ungewertet: Die Startstellung ist selbst gewählt
unranked-daily-repeat = Ungewertet: Nur der erste Versuch am Tag des Bretts zählt
unranked-hurried-master = Ungewertet: Der Meister hat weniger Zeit als sonst
unranked-practice = Übung: Jede Hilfe ist erlaubt
unranked-unscreened-deal = Ungewertet: Die Verteilung gehört nicht zu den fairen
unranked-early-resignation = Ungewertet: Aufgegeben, bevor beide dreimal gezogen hatten
unranked-no-contest = Ungewertet: Niemand hat etwas erobert

## The names of leaderboards

board-level = Gegen { $level }
board-users = Zu zweit
board-variant-level = { $variant }, gegen { $level }
board-variant-users = { $variant }, zu zweit
board-by-time = { $board }: schnellster Sieg
board-by-margin = { $board }: höchster Sieg
board-by-moves = { $board }: kürzester Sieg

## Names that cannot be had

no-such-deleted-user = Dieses gelöschte Konto gibt es nicht.
name-taken = Der Name ist schon vergeben.
name-kept-for-deleted = Der Name ist für ein gelöschtes Konto reserviert, das noch zurückkommen kann.
