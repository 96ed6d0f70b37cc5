### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Who plays

setup-mode-computer = Computer
setup-mode-friend = Zu zweit
setup-mode-watch = Zusehen
setup-opponent = Gegner
setup-first-computer = Erster Computer
setup-second-computer = Zweiter Computer
setup-second-player = Zweite Person
setup-guest = Ein Gast
setup-who-first = Wer fängt an?
setup-you-first = Du
setup-opponent-first = Dein Gegner

## The rest of the form

setup-unranked = { $reason }.
setup-ranked = Gewertet: zählt für deine Wertung, ohne Tipps.
setup-practice = Übung
setup-practice-detail = Ungewertet, mit Tipps und Rücknahmen.
setup-more-options = Mehr Optionen
setup-start = Partie starten
setup-picture = Ein Brett der gewählten Art
clock-field = Uhr
clock-none = Ohne Uhr
clock-custom = Eigene Zeiten
clock-each = Pro Person
clock-increment = Zugabe pro Zug
clock-minutes = { $minutes } Min.
clock-seconds = { $seconds } s
clock-left-for = Restzeit für { $name }:
clock-time-graph = Zeit pro Zug
clock-lightning = Blitz: { $minutes } Min., plus { $seconds } s pro Zug
clock-quick = Schnell: { $minutes } Min., plus { $seconds } s pro Zug
clock-steady = Ruhig: { $minutes } Min., plus { $seconds } s pro Zug
setup-even-start = Ausgeglichener Start
setup-even-start-detail = Die ersten Züge werden ausgelost, und niemand liegt vorn. Zählt für keine Rekorde.
setup-character = Wer, von sanft bis stark
