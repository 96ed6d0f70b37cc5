### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

### What the Learn screen teaches. A "-picture" describes a diagram to a screen reader.
### Every figure, colour and cell name here is true of its diagram, so keep them as they are.

## Filler: rules

filler-rule-grow = Vergrößere dein Gebiet
filler-rule-grow-text = Beide beginnen auf einem Eckfeld. Bist du am Zug, wähle eine Farbe, nur nicht deine oder die deines Gegners. Dein Gebiet nimmt sie an und erobert alle angrenzenden Felder dieser Farbe, für je einen Punkt.
filler-rule-grow-picture = Das rote Gebiet grenzt an zwei blaue Felder, die zum Erobern markiert sind.
filler-rule-end = Das Ende
filler-rule-end-text = Die Partie endet, wenn kein Extra mehr übrig und kein Feld mehr für beide erreichbar ist, oder nach sechs Zügen in Folge ohne Eroberung. Felder, die nur du erreichst, fallen dann an dich. Wer mehr Punkte hat, gewinnt.
filler-rule-end-picture = Flieder würde drei Felder erobern und die letzten fünf einmauern.
filler-rule-power-ups = Extras
filler-rule-power-ups-text = Ein Extra wirkt einmal, wenn sein Feld erobert wird. Holt ein Zug mehrere, wirken sie in der Reihenfolge unten. In Klassik-Filler gibt es keine.
filler-rule-power-ups-picture = Ein neues Brett, auf dem jedes der sechs Extras einmal liegt.
filler-rule-plus = +1
filler-rule-plus-text = Ein Punkt mehr. Hier erobert Blau zwei Felder und bringt 3 Punkte.
filler-rule-plus-picture = Zwei blaue Felder sind zum Erobern markiert, auf einem liegt ein +1.
filler-rule-double = ×2
filler-rule-double-text = Verdoppelt alle Punkte des Zugs, auch ein +1. Hier erobert Blau zwei Felder und bringt 4 Punkte.
filler-rule-double-picture = Zwei blaue Felder sind zum Erobern markiert, auf einem liegt ein ×2.
filler-rule-bomb = Bombe
filler-rule-bomb-text = Dein Gegner verliert seine fünf neuesten Felder und für jedes einen Punkt. Sie werden neu gefärbt. Eine Basis geht nie verloren.
filler-rule-bomb-picture = Gleich wird eine Bombe erobert. Fünf Felder des anderen Gebiets sind als verloren markiert.
filler-rule-shuffle = Mixer
filler-rule-shuffle-text = Alle freien Felder werden neu gefärbt. Extras bleiben, wo sie sind. Niemand sieht die neuen Farben vorher, auch der Computer nicht.
filler-rule-shuffle-picture = Zwei blaue Felder sind zum Erobern markiert, auf einem liegt ein Mixer.
filler-rule-remove = Sperre
filler-rule-remove-text = Im nächsten Zug fehlen deinem Gegner zwei seiner vier Farben: die, die am meisten erobern. Eine, die etwas erobert, bleibt ihm immer, sofern er eine hat.
filler-rule-remove-picture = Nach einer Sperre sind die Knöpfe für Grün und Pflaume durchgestrichen.
filler-rule-skip = Aussetzer
filler-rule-skip-text = Du ziehst sofort noch einmal. Hier erobert Blau den Aussetzer, und Grün folgt, bevor dein Gegner antworten kann.
filler-rule-skip-picture = Zwei blaue Felder tragen die Zahl 1, das grüne Feld dahinter die Zahl 2.

## Filler: lesson

filler-lesson-choose = Wähle eine Farbe
filler-lesson-choose-task = Du beginnst in der Ecke unten links. Wähle Gelb mit dem Knopf unter dem Brett, oder drücke 2.
filler-lesson-choose-hint = Wähle diesmal Gelb: den Knopf mit dem Dreieck.
filler-lesson-choose-outcome = Dein Gebiet ist gelb geworden und hat das gelbe Feld daneben erobert. Jedes Feld ist ein Punkt, und wer mehr hat, gewinnt.
filler-lesson-capture = Erobere mehr
filler-lesson-capture-task = Deine Farbe und die deines Gegners darfst du nicht wählen. Finde unter den anderen vier die, die am meisten erobert.
filler-lesson-capture-hint = Jeder Knopf zeigt, was er bringt. Such nach +2.
filler-lesson-capture-outcome = Zwei Felder auf einmal. Je länger deine Grenze wird, desto mehr kann ein Zug holen.
filler-lesson-plus = Hol das +1
filler-lesson-plus-task = Ein Extra wirkt, wenn du sein Feld eroberst. Erobere das +1.
filler-lesson-plus-hint = Das +1 liegt auf einem gelben Feld.
filler-lesson-plus-outcome = Zwei Felder und ein Zusatzpunkt ergeben 3.
filler-lesson-double = Hol das ×2
filler-lesson-double-task = Das ×2 verdoppelt alle Punkte eines Zugs. Erobere es.
filler-lesson-double-hint = Das ×2 liegt auf einem roten Feld.
filler-lesson-double-outcome = Vier Felder, verdoppelt: 8 Punkte in einem Zug.
filler-lesson-skip = Hol den Aussetzer
filler-lesson-skip-task = Der Pfeil ist ein Aussetzer: Dein Gegner setzt einmal aus. Erobere den Pfeil.
filler-lesson-skip-hint = Der Aussetzer liegt auf einem fliederfarbenen Feld.
filler-lesson-skip-outcome = Du bist noch einmal dran.
filler-lesson-remove = Hol die Sperre
filler-lesson-remove-task = Nutze deinen Zusatzzug für die Sperre, den durchgestrichenen Kreis.
filler-lesson-remove-hint = Die Sperre liegt auf einem blauen Feld.
filler-lesson-remove-outcome = Sieh dir die Knöpfe an: Deinem Gegner fehlen einen Zug lang zwei seiner vier Farben.
filler-lesson-bomb = Zünde die Bombe
filler-lesson-bomb-task = Zeig auf die Farbe der Bombe, um zu sehen, was sie sprengen würde. Dann erobere sie.
filler-lesson-bomb-hint = Die Bombe liegt auf einem roten Feld.
filler-lesson-bomb-outcome = Dein Gegner hat seine fünf neuesten Felder und fünf Punkte verloren. Jetzt sind sie wieder für beide zu haben.
filler-lesson-shuffle = Hol den Mixer
filler-lesson-shuffle-task = Ein Extra ist übrig: die gekreuzten Pfeile. Erobere es.
filler-lesson-shuffle-hint = Der Mixer liegt auf einem pflaumenfarbenen Feld.
filler-lesson-shuffle-outcome = Alle freien Felder haben neue Farben.
filler-lesson-close = Mach das Brett dicht
filler-lesson-close-task = Diese Partie ist fast vorbei. Erobere die Felder, die dein Gegner noch holen könnte.
filler-lesson-close-hint = Nur fliederfarbene Felder grenzen noch an das Gebiet deines Gegners.
filler-lesson-close-outcome = Die fünf eingemauerten Felder sind an dich gefallen, und du hast 14 zu 10 gewonnen.

## Reversi: rules

reversi-rule-flip = Einschließen und umdrehen
reversi-rule-flip-text = Schwarz fängt an. Setze einen Stein so, dass zwischen ihm und einem anderen deiner Steine eine gerade Kette gegnerischer Steine liegt. Sie wird auf deine Farbe gedreht. Jeder Zug muss etwas umdrehen.
reversi-rule-flip-picture = Der Anfang einer Hex-Partie. Ein schwarzer Stein schließt gleich einen weißen ein.
reversi-rule-lines = Jede Linie zählt
reversi-rule-lines-text = Ein Stein dreht jede Kette um, die er einschließt: auf dem Hex-Brett in sechs Richtungen, auf dem quadratischen in acht.
reversi-rule-lines-picture = Ein schwarzer Stein dreht gleich drei weiße um, in drei Richtungen.
reversi-rule-passing = Passen
reversi-rule-passing-text = Kannst du nirgends setzen, wie hier Weiß, passt du: Das macht die App für dich. Auf dem Hex-Brett darfst du auch freiwillig passen. Vor der Partie lässt sich das für beide Bretter ändern.
reversi-rule-passing-picture = Weiße Steine umringen drei schwarze, Weiß kann also nichts einschließen.
reversi-rule-end = Das Ende
reversi-rule-end-text = Die Partie endet, wenn keine Seite setzen kann oder viermal in Folge gepasst wurde. Wer mehr Steine hat, gewinnt.
reversi-rule-end-picture = Ein volles Brett mit 22 schwarzen und 14 weißen Steinen.
reversi-rule-recesses = Felder, die nie spielbar sind
reversi-rule-recesses-text = Zum Umdrehen brauchst du einen Stein, der in gerader Linie zwei Schritte entfernt liegt. Doch jedes Feld zwei Schritte neben einer Mulde ist selbst eine Mulde, und in keiner liegt anfangs ein Stein. Also bleiben alle leer, und ein Hex-Brett wird nie voll.
reversi-rule-recesses-picture = Die Mitte des Hex-Bretts ist eine Mulde, ebenso alle sechs Felder zwei Schritte daneben.
reversi-rule-names = Die Namen der Felder
reversi-rule-names-text = Auf dem quadratischen Brett beginnen die Felder oben links mit a1. Ein Hex-Feld heißt (q, r, s): Die Mitte ist (0, 0, 0), q wächst nach rechts, r nach unten, und alle drei ergeben zusammen 0.
reversi-rule-names-picture = Der Anfang einer Partie auf dem quadratischen Brett. Die Felder a1, e2 und f6 sind beschriftet.

## Reversi: lesson

reversi-lesson-trap = Schließ einen Stein ein
reversi-lesson-trap-task = Du bist Schwarz. Klicke auf das umkreiste Feld und dann auf den Haken. So schließt du einen weißen Stein zwischen zwei deiner ein.
reversi-lesson-trap-hint = Passen ist hier erlaubt, aber setze diesmal einen Stein.
reversi-lesson-trap-outcome = Der eingeschlossene Stein ist jetzt schwarz. Jeder Zug muss mindestens einen umdrehen.
reversi-lesson-lines = Dreh drei Linien um
reversi-lesson-lines-task = Ein Stein kann in mehreren Richtungen zugleich einschließen. Finde das Feld, das drei Steine umdreht.
reversi-lesson-lines-hint = Such die Lücke zwischen zwei weißen Steinen in derselben Reihe.
reversi-lesson-lines-outcome = Drei Linien auf einmal. Auf den Feldern mit × liegt nie ein Stein, deshalb läuft keine Linie durch sie.
reversi-lesson-corner = Hol dir eine Ecke
reversi-lesson-corner-task = Auf dem quadratischen Brett schließt man genauso ein. Ein Feld ist hier viel mehr wert als die anderen: Hol es dir.
reversi-lesson-corner-hint = Folge der langen Diagonale nach oben links.
reversi-lesson-corner-outcome = Eine Ecke lässt sich nicht einschließen, der Stein gehört also für immer dir.
reversi-lesson-last = Behalte das letzte Wort
reversi-lesson-last-task = Du liegst 15 zu 20 zurück, und ein Feld ist noch frei. Setze dort.
reversi-lesson-last-hint = Das leere Feld ist unten rechts.
reversi-lesson-last-outcome = Du hast 22 zu 14 gewonnen. Nur der Stand ganz am Ende zählt.

## Connect 4: rules

connect4-rule-drop = Stein einwerfen
connect4-rule-drop-text = Wählt abwechselnd eine Spalte. Dein Stein fällt auf ihr unterstes freies Feld. Rot, mit dem Ring, fängt an; Gelb hat den Stern.
connect4-rule-drop-picture = Ein roter Stein landet gleich auf zwei anderen in Spalte 4.
connect4-rule-four = Vier in einer Linie gewinnen
connect4-rule-four-text = Bring vier deiner Steine waagerecht, senkrecht oder diagonal in eine Linie, und du gewinnst sofort.
connect4-rule-four-picture = Vier rote Steine auf einer Diagonale leuchten auf.
connect4-rule-draw = Volles Brett: unentschieden
connect4-rule-draw-text = In eine volle Spalte passt kein Stein mehr. Sind alle 42 Felder voll und niemand hat vier in einer Linie, endet die Partie unentschieden.
connect4-rule-draw-picture = Ein volles Brett ohne Vierer.

## Connect 4: lesson

connect4-lesson-drop = Wirf einen Stein ein
connect4-lesson-drop-task = Du bist Rot. Klicke auf eine Spalte, oder drücke ihre Nummer.
connect4-lesson-drop-hint = Jede Spalte ist recht.
connect4-lesson-drop-outcome = Er ist ganz nach unten gefallen. Die nächsten Steine stapeln sich darauf.
connect4-lesson-four = Mach vier voll
connect4-lesson-four-task = Du hast drei in einer Reihe. Setze den vierten dazu.
connect4-lesson-four-hint = Sieh dir die unterste Reihe an.
connect4-lesson-four-outcome = Vier in einer Linie gewinnen, ob waagerecht, senkrecht oder diagonal.
connect4-lesson-block = Blocke
connect4-lesson-block-task = Gelb gewinnt gleich. Verhindere das.
connect4-lesson-block-hint = Gelb hat drei Steine in einer Spalte.
connect4-lesson-block-outcome = Gerettet. Achte vor jedem Zug auf die Dreier deines Gegners.
connect4-lesson-diagonal = Sieh die Diagonale
connect4-lesson-diagonal-task = Diagonalen übersieht man am leichtesten. Gewinne in einem Zug.
connect4-lesson-diagonal-hint = Fang in der Ecke unten links an und steig nach rechts hinauf.
connect4-lesson-diagonal-outcome = Gelb hat dir die Treppe selbst gebaut.
connect4-lesson-fork = Drohe doppelt
connect4-lesson-fork-task = Bau einen Dreier, der an beiden Enden offen ist. Dann vollende ihn.
connect4-lesson-fork-hint = Bleib in der untersten Reihe, neben deinen Steinen.
connect4-lesson-fork-outcome = Gelb konnte nur ein Ende blocken. Mit zwei Drohungen zugleich werden die meisten Partien gewonnen.
