by-message = Per Nachricht
by-message-far-away = Jemand in der Ferne, per Nachricht
by-message-their-name = Name
by-message-help = Schicke nach jedem Zug eine Nachricht per Chat oder E-Mail. Dein Gegenüber fügt sie in Parlour ein.
by-message-needs-name = Gib den Namen der Person in der Ferne an.
by-message-no-terms = Eine Partie per Nachricht hat weder Uhr noch Vorgabe noch vorgegebene Züge.
by-message-your-move = Du bist am Zug gegen { $name }
by-message-waiting = Warten auf { $name }
by-message-won = Du hast { $name } besiegt
by-message-lost = { $name } hat gewonnen
by-message-drawn = Unentschieden gegen { $name }
by-message-their-turn = Am Zug
by-message-wait = Dein Gegenüber ist am Zug. Füge die Nachricht ein, sobald sie kommt.
by-message-no-undo = Ein Zug, der schon verschickt sein könnte, lässt sich nicht zurücknehmen.
unranked-by-message = Ungewertet: per Nachricht gespielt

letter =
    { $game }: { $first } – { $second }. { $news }
    { $picture }
    { $code }
letter-your-move = Du bist dran, { $name }! Füge das alles in Parlour ein.
letter-won = { $name } hat gewonnen. Füge das alles in Parlour ein.
letter-draw = Unentschieden. Füge das alles in Parlour ein.
letter-resigns = { $name } gibt auf. Füge das alles in Parlour ein.
letter-copy = Nachricht für { $name } kopieren
letter-copied = Kopiert. Schicke sie an { $name }, und füge die Antwort hier ein.
letter-nothing-to-send = In dieser Partie gibt es nichts Neues zu verschicken.
letter-whose = Für wen ist diese Partie?
letter-whose-help = { $from } spielt { $game } mit { $to }, per Nachricht.
letter-needs-user = Registriere dich zuerst, und füge die Nachricht dann noch einmal ein.
letter-own = Das ist deine eigene Nachricht. Schicke sie an { $name }.
letter-repeated = Diese Nachricht von { $name } hast du schon. Du bist am Zug.
letter-old = Das ist eine alte Nachricht von { $name }. Die Partie ist inzwischen weiter.
letter-game-over = Diese Partie mit { $name } ist schon zu Ende.
letter-diverged = In dieser Nachricht ist die Partie anders verlaufen als hier. Bitte { $name }, auf deine letzte zu antworten.
letter-ahead = Diese Nachricht enthält Züge von dir, die nicht hier gespielt wurden. War es ein anderer Computer, füge sie dort ein.
letter-too-long = Das ist zu viel Text. Kopiere nur die letzte Nachricht.
letter-paste = Antwort einfügen
