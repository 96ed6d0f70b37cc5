### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Parlour's entry in the menu of a Linux desktop

desktop-generic-name = Juegos de mesa
desktop-comment = Filler avanzado, Reversi y Cuatro en raya, con rivales fuertes y un entrenador
desktop-keywords = filler;reversi;othello;otelo;cuatro;raya;línea;conecta;tablero;mesa;estrategia;
desktop-summary = Juegos de mesa con rivales fuertes y un entrenador
desktop-description = Juega a Filler avanzado, a Reversi en tablero hexagonal o cuadrado y a Cuatro en raya, contra un amigo o contra la máquina. Un entrenador da pistas razonadas, revisa cada jugada y te devuelve tus propios errores como problemas.
desktop-privacy = Parlour nunca usa la red. Tus jugadores, partidas y puntuaciones se quedan en tu equipo.
desktop-type-data = Datos de Parlour
desktop-type-games = Partidas de Othello ({ $format })
