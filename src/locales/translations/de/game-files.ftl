### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## A game with its variations and comments

tree-too-large = Eine Partie fasst samt Varianten höchstens { $most } Züge.
comment-too-long = Ein Kommentar hat höchstens { $most } Zeichen.
comments-too-long = Die Kommentare einer Partie haben zusammen höchstens { $most } Zeichen.

## Games that cannot be read. PGN, SGF and WTHOR are file formats.

at-game = Partie { NUMBER($number, useGrouping: 0) }: { $problem }
too-many-games = Das sind zu viele Partien: Die Grenze liegt bei { $most }.
link-without-moves = Der Link enthält keine Züge. Parlour geht nie online, kopiere die Züge also von der Seite.
number-not-moves = „{ $text }“ sieht aus wie eine Zahl und enthält keine Züge. Wenn es Spalten sind, gib nur sie an.
board-picture = Darin ist ein Brett gezeichnet, das sich nicht lesen lässt. Gib nur die Züge an, oder das Brett in einer Zeile.
board-after-moves = Da stehen Züge über einem Brett. Gib das Brett zuerst an, oder nur eines von beiden.
board-string-length = Das Brett hat die falsche Zahl an Feldern. Es braucht 36, 64 oder 100 und danach die Seite am Zug.
board-string-needs-side = Beim Brett fehlt, wer am Zug ist. Hänge X für Schwarz oder O für Weiß an.
board-string-among-words = Vor dem Brett steht noch etwas. Setze das Brett an den Anfang der Zeile.
other-rules = Die Partie folgt anderen Regeln („{ $text }“), die Parlour nicht kennt.
other-board = Diese Partie wird auf einem anderen Brett gespielt ({ $text }). In Parlour hat es 7 × 6 Felder.
position-without-moves = Das ist eine Stellung, ohne die Züge, die zu ihr geführt haben.
player-or-move = „{ $text }“ kann ein Name oder ein Zug sein. Entferne es, oder schreibe alle Züge auf dieselbe Weise.
json-damaged = Dieses JSON ist abgeschnitten oder beschädigt.
json-unknown = Dieses JSON ist keine Othello-Partie, wie Othello Quest oder Egaroucid sie speichert.
table-damaged = In dieser Tabelle wird ein Anführungszeichen nie geschlossen.
table-needs-heading = Diese Tabelle hat keine Spalte mit Zügen. Falls doch, gib ihr die Überschrift „Züge“.
pgn-open-comment = Ein Kommentar wird nie geschlossen.
two-readings = Das lässt sich auf zwei Arten lesen: als { $first } oder als { $second }.
reading =
    { $count ->
        [one] eine Partie { $game } ({ $moves })
       *[other] { $count } Partien { $game } (die erste ist { $moves })
    }
reading-question = Was war gemeint?
reading-help = Dieser Text lässt sich auf mehr als eine Art lesen.
pgn-other-game = Diese PGN gehört zu „{ $text }“, und das gibt es in Parlour nicht.
pgn-unbalanced = Eine Variante wird nicht oder doppelt geschlossen.
sgf-other-game = Diese SGF-Datei gehört zu einem anderen Spiel als Othello.
sgf-damaged = Die SGF-Aufzeichnung bricht hier ab oder ist beschädigt.
sgf-setup-among-moves = Diese SGF-Datei setzt oder entfernt mitten in der Partie Steine. Das lässt sich nicht spielen.
wthor-not-games = Diese WTHOR-Datei enthält keine 8×8-Partien. Öffne eine .wtb-Datei: Die Namen werden aus ihrem Ordner gelesen.
wthor-damaged =
    { $count ->
        [one] Diese WTHOR-Datei ist unvollständig oder beschädigt: Sie sollte { $count } Partie enthalten.
       *[other] Diese WTHOR-Datei ist unvollständig oder beschädigt: Sie sollte { $count } Partien enthalten.
    }
disc-lands-elsewhere = Ein Stein in dieser Spalte landet auf { $cell }.

## A file of many games

file-reading =
    { $total ->
        [one] { $total } Partie wird gelesen…
       *[other] { $total } Partien werden gelesen…
    }
file-pasted = Eingefügte Partien
file-count =
    { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    }
file-search = Partien durchsuchen
file-search-hint = Name, Turnier, Jahr oder erste Züge
file-no-match = Keine Partie in dieser Datei passt zur Suche.
file-list = Partien in der Datei
file-previous = Zurück
file-next = Weiter
file-player = Spieler { $number }
file-pairing = { $first } gegen { $second }
file-add =
    { $count ->
        [one] { $count } zu Partien hinzufügen
       *[other] { $count } zu Partien hinzufügen
    }
file-added =
    { $count ->
        [one] { $count } Partie zu deinen Studien hinzugefügt.
       *[other] { $count } Partien zu deinen Studien hinzugefügt.
    }
file-added-already =
    { $count ->
        [one] { $count } war schon da.
       *[other] { $count } waren schon da.
    }
file-added-unreadable =
    { $count ->
        [one] { $count } ist nicht lesbar.
       *[other] { $count } sind nicht lesbar.
    }
file-too-many-to-add = Höchstens { $most } Partien lassen sich auf einmal hinzufügen. Suche nach denen, die du möchtest.
no-file-open = Die Datei ist nicht mehr geöffnet. Öffne sie noch einmal.

## Copying and saving

export-moves = Züge kopieren
export-board = Stellung kopieren
export-picture = Bild kopieren
export-save = Als PGN speichern…
export-save-all = Alle deine Partien als PGN speichern
export-copied-moves = Züge kopiert
export-copied-board = Stellung als Textzeile kopiert
export-copied-picture = Bild des Bretts kopiert
export-saved = „{ $file }“ gespeichert
no-board-string = Dieses Brett gibt es nicht als Textzeile. Kopiere stattdessen die Partie.
no-games-to-save = Du hast noch keine beendeten Partien zum Speichern.

## A screenshot of Filler on a phone

picture-unreadable = Das Bild lässt sich nicht lesen. Nimm eine PNG-, JPEG- oder WebP-Datei.
picture-has-no-board = Das Bild zeigt kein Filler-Brett. Alle 8 × 7 Felder des Handyspiels müssen zu sehen sein.
filler-editor-confirm-title = Ist das dein Brett?
filler-editor-confirm-help = Vergleiche es mit dem Bild. Du bist Spieler 1, unten links.
filler-editor-doubts =
    { $count ->
        [one] Ein Feld war schwer zu erkennen. Vergleiche es mit dem Bild.
       *[other] { $count } Felder waren schwer zu erkennen. Vergleiche sie mit dem Bild.
    }
filler-editor-picture = Das Brett in deinem Bild
filler-editor-cell-doubtful = unsicher
