### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Refused moves, in any game

game-over = Die Partie ist vorbei.
at-move = Zug { NUMBER($number, useGrouping: 0) }: { $problem }
at-written-move = Zug { NUMBER($number, useGrouping: 0) } ({ $move }): { $problem }
out-of-turn = Die andere Seite ist am Zug.

## Pasted and opened games

board-needs-title = { $cause } Die Züge passen zu mehreren anderen Brettern: Ergänze eine Titelzeile wie „{ $title }“.
game-needs-code = { $game } lässt sich nur aus einem Partiecode lesen, und hier steht keiner.
wrong-game = Das ist eine Partie { $found }, nicht { $wanted }.
unreadable-move = „{ $text }“ lässt sich nicht als Zug lesen.
no-moves = Darin stehen weder Züge noch ein Partiecode.
game-too-long = Das ist zu lang für eine Partie: Die Grenze liegt bei { NUMBER($most, useGrouping: 0) } Zeilen.
several-games = Das ist mehr als eine Partie. Gib nur eine an.
fen-not-supported = Die Partie beginnt mit einer eigenen Stellung (FEN), die keine Othello-Stellung ist.
text-too-large = Das ist zu groß: Die Grenze liegt bei { $megabytes } MB.
paste-too-large = Das ist zu viel zum Einfügen: Die Grenze liegt bei { $megabytes } MB. Speichere es als Datei, und öffne diese.
drop-too-large = Das ist zum Ablegen zu groß: Die Grenze liegt bei { $megabytes } MB. Wähle stattdessen „Datei öffnen“ unter Partien.
not-text = Das ist keine Textdatei, oder ihr Text ist nicht lesbar. Speichere sie als UTF-8 und öffne sie noch einmal.

## Game codes

code-damaged = Der Partiecode ist beschädigt: Ein Teil wurde verändert oder fehlt. Kopiere ihn noch einmal.
code-cut-short = Der Partiecode ist unvollständig oder beschädigt. Kopiere ihn ganz.
code-too-new = Der Partiecode stammt aus einem neueren Parlour oder ist beschädigt.
several-codes = Das ist mehr als ein Partiecode. Gib nur einen an.
code-unknown-game = Der Code gehört zu einem Spiel, das diese Version von Parlour nicht hat.
code-impossible-board = Der Partiecode enthält ein unmögliches Brett. { $cause }

## Users' names

name-empty = Gib einen Namen ein.
name-unprintable = Ein Name darf keine Zeilenumbrüche oder Steuerzeichen enthalten.
name-too-long = Ein Name hat höchstens { $most } Zeichen, dieser hat { NUMBER($length, useGrouping: 0) }.

## The list of users of an older program. "inf" is what that program wrote, and is not translated.

older-not-a-time = „{ $text }“ ist weder eine Sekundenzahl noch „inf“.
older-ambiguous-time = „{ $text }“ lässt sich auf zwei Arten lesen. Schreib es mit Dezimalpunkt oder ohne das Komma.
older-impossible-time = Kein Sieg dauert „{ $text }“ Sekunden.
older-incomplete-line = „{ $text }“ braucht einen Namen und eine Zeit.
older-long-line = Das ist zu lang für einen Namen und eine Zeit: Die Grenze liegt bei { $most } Zeichen.
older-merged = Zeile { NUMBER($number, useGrouping: 0) }: { $name } gilt als dieselbe Person wie { $earlier }. Die bessere der beiden Zeiten zählt.
older-too-long = Das ist zu lang: Die Grenze liegt bei { NUMBER($most, useGrouping: 0) } Zeilen.
at-line = Zeile { NUMBER($number, useGrouping: 0) }: { $problem }
older-not-a-list = Das ist keine Liste mit Zeilen wie „Ada 83.5“ oder „Ada inf“. { $cause }
older-empty = Das ist keine Liste mit Zeilen wie „Ada 83.5“ oder „Ada inf“. Die Datei ist leer.
older-mixed-encodings = Ein Teil der Datei ist in UTF-8 und ein Teil nicht, Namen würden also falsch gelesen. Prüfe sie in einem Texteditor und speichere die Datei neu.

## The command line. Options, and the words for games and players, are typed as they stand.

option-needs-value = { $option } braucht einen Wert.
option-misspelt = Die Option { $option } gibt es nicht, sie wurde ignoriert. Meintest du --{ $meant }?
player-misspelt = Den Spieler „{ $text }“ gibt es nicht, deshalb spielt dort { $fallback }. Meintest du { $meant }?
player-unknown = Den Spieler „{ $text }“ gibt es nicht, deshalb spielt dort { $fallback }. Zur Wahl stehen { $players }.
option-of-other-game = --{ $option } ist eine Option von { $owner }, nicht von { $game }.
too-many-players = Eine Partie hat zwei Spieler, „{ $text }“ ist also einer zu viel.
file-argument-not-alone = Eine Datei wird allein geöffnet. „{ $text }“ geht also nicht zusammen mit einem Spiel, einem Spieler oder einer weiteren Datei.
command-line-too-long = Diese Befehlszeile ist zu lang. Gib eine Datei an, oder ein Spiel mit seinen Spielern und Optionen.
game-argument-unknown = Das Spiel „{ $text }“ gibt es nicht; nimm { $games }.
game-argument-misplaced = Nenne ein einziges Spiel, vor den Spielern: „{ $text }“ steht an der falschen Stelle.
