### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

### What the Learn screen teaches. A "-picture" describes a diagram to a screen reader.
### Every figure, colour and cell name here is true of its diagram, so keep them as they are.

## Filler: rules

filler-rule-grow = Amplía tu territorio
filler-rule-grow-text = Cada jugador empieza en una esquina. En tu turno, elige cualquier color menos el tuyo y el de tu rival. Tu territorio toma ese color y captura todas las casillas de ese color que toca, a un punto cada una.
filler-rule-grow-picture = El territorio rojo toca dos casillas azules, marcadas para su captura.
filler-rule-end = El final
filler-rule-end-text = La partida termina cuando no quedan poderes ni casillas al alcance de ambos, o tras seis jugadas seguidas sin capturas. Las casillas que solo tú puedes alcanzar se unen entonces a tu territorio. Gana quien tenga más puntos.
filler-rule-end-picture = El lila capturaría tres casillas y encerraría las cinco últimas.
filler-rule-power-ups = Poderes
filler-rule-power-ups-text = Un poder se activa una vez, al capturar su casilla. Si una jugada captura varios, se activan en el orden de abajo. El Filler clásico no tiene poderes.
filler-rule-power-ups-picture = Un tablero nuevo con cada uno de los seis poderes.
filler-rule-plus = +1
filler-rule-plus-text = Un punto más. Aquí el azul captura dos casillas y suma 3.
filler-rule-plus-picture = Dos casillas azules marcadas para su captura; una tiene un +1.
filler-rule-double = ×2
filler-rule-double-text = Duplica los puntos de la jugada, incluidos los +1. Aquí el azul captura dos casillas y suma 4.
filler-rule-double-picture = Dos casillas azules marcadas para su captura; una tiene un ×2.
filler-rule-bomb = Bomba
filler-rule-bomb-text = Tu rival pierde sus cinco últimas casillas y un punto por cada una. Esas casillas reciben nuevos colores. La base nunca se pierde.
filler-rule-bomb-picture = Una bomba está a punto de ser capturada. Cinco casillas del otro territorio están marcadas como perdidas.
filler-rule-shuffle = Mezcla
filler-rule-shuffle-text = Se reparte de nuevo un color a cada casilla libre. Los poderes no se mueven. Nadie ve los nuevos colores antes de tiempo, ni siquiera la máquina.
filler-rule-shuffle-picture = Dos casillas azules marcadas para su captura; una tiene una mezcla.
filler-rule-remove = Veto
filler-rule-remove-text = En su próximo turno, tu rival pierde dos de sus cuatro colores: los que más capturan. Siempre conserva uno que capture algo, si lo tiene.
filler-rule-remove-picture = Tras un veto, los botones Verde y Ciruela están tachados.
filler-rule-skip = Salto
filler-rule-skip-text = Vuelves a jugar al instante. Aquí el azul captura el Salto y sigue el verde antes de que tu rival pueda responder.
filler-rule-skip-picture = Dos casillas azules llevan el número 1, y la verde que hay detrás, el 2.

## Filler: lesson

filler-lesson-choose = Elige un color
filler-lesson-choose-task = Empiezas en la esquina inferior izquierda. Elige el amarillo con su botón bajo el tablero o presiona 2.
filler-lesson-choose-hint = Esta vez elige el amarillo: el botón del triángulo.
filler-lesson-choose-outcome = Tu territorio se volvió amarillo y capturó la casilla amarilla de al lado. Cada casilla es un punto, y gana quien tenga más.
filler-lesson-capture = Captura más
filler-lesson-capture-task = No puedes elegir tu color ni el de tu rival. De los otros cuatro, busca el que más captura.
filler-lesson-capture-hint = Cada botón muestra cuánto suma. Busca el +2.
filler-lesson-capture-outcome = Dos casillas a la vez. Cuanto más larga sea tu frontera, más podrás capturar en cada jugada.
filler-lesson-plus = Activa el +1
filler-lesson-plus-task = Un poder se activa al capturar su casilla. Captura el +1.
filler-lesson-plus-hint = El +1 está en una casilla amarilla.
filler-lesson-plus-outcome = Dos casillas y un punto extra suman 3.
filler-lesson-double = Activa el ×2
filler-lesson-double-task = El ×2 duplica los puntos de la jugada. Captúralo.
filler-lesson-double-hint = El ×2 está en una casilla roja.
filler-lesson-double-outcome = Cuatro casillas, por dos: 8 puntos en una jugada.
filler-lesson-skip = Activa el Salto
filler-lesson-skip-task = La flecha es un Salto: tu rival pierde un turno. Captúralo.
filler-lesson-skip-hint = El Salto está en una casilla lila.
filler-lesson-skip-outcome = Te toca otra vez.
filler-lesson-remove = Activa el Veto
filler-lesson-remove-task = Usa tu jugada extra en el Veto, el círculo tachado.
filler-lesson-remove-hint = El Veto está en una casilla azul.
filler-lesson-remove-outcome = Mira los botones: tu rival perdió dos de sus cuatro colores por un turno.
filler-lesson-bomb = Activa la Bomba
filler-lesson-bomb-task = Señala el color de la Bomba para ver qué destruiría. Luego captúrala.
filler-lesson-bomb-hint = La Bomba está en una casilla roja.
filler-lesson-bomb-outcome = Tu rival perdió sus cinco últimas casillas y cinco puntos. Ahora cualquiera puede capturarlas.
filler-lesson-shuffle = Activa la Mezcla
filler-lesson-shuffle-task = Queda un poder: las flechas cruzadas. Captúralo.
filler-lesson-shuffle-hint = La Mezcla está en una casilla color ciruela.
filler-lesson-shuffle-outcome = Todas las casillas libres tienen colores nuevos.
filler-lesson-close = Cierra el tablero
filler-lesson-close-task = Esta partida casi termina. Captura las casillas que tu rival aún podría llevarse.
filler-lesson-close-hint = Solo las casillas lilas tocan aún el territorio de tu rival.
filler-lesson-close-outcome = Las cinco casillas que encerraste se unieron a tu territorio y ganaste 14 a 10.

## Reversi: rules

reversi-rule-flip = Atrapa y voltea
reversi-rule-flip-text = Empiezan las negras. Coloca una ficha de modo que entre ella y otra tuya quede una línea recta de fichas rivales. Esas fichas se voltean y pasan a tu color. Cada jugada debe voltear algo.
reversi-rule-flip-picture = El inicio de una partida hexagonal. Una ficha negra va a atrapar una blanca.
reversi-rule-lines = Todas las líneas cuentan
reversi-rule-lines-text = Una ficha voltea todas las líneas que atrapa: en seis direcciones en el tablero hexagonal y en ocho en el cuadrado.
reversi-rule-lines-picture = Una ficha negra va a voltear tres blancas, en tres direcciones.
reversi-rule-passing = Pasar
reversi-rule-passing-text = Si no tienes dónde colocar, como las blancas aquí, pasas: la aplicación lo hace por ti. En el tablero hexagonal también puedes pasar cuando quieras. Esto se puede cambiar en ambos tableros al preparar la partida.
reversi-rule-passing-picture = Tres fichas negras están rodeadas, así que las blancas no tienen nada que atrapar.
reversi-rule-end = El final
reversi-rule-end-text = La partida termina cuando nadie puede colocar, o tras cuatro pases seguidos. Gana quien tenga más fichas.
reversi-rule-end-picture = Un tablero lleno, con 22 fichas negras y 14 blancas.
reversi-rule-recesses = Casillas que nunca se juegan
reversi-rule-recesses-text = Para voltear algo, hace falta una ficha a dos pasos en línea recta. Pero toda casilla a dos pasos de una casilla hundida también está hundida, y ninguna empieza con ficha. Por eso todas quedan vacías y el tablero hexagonal nunca se llena.
reversi-rule-recesses-picture = El centro del tablero hexagonal está hundido, igual que las seis casillas que están a dos pasos.
reversi-rule-names = Los nombres de las casillas
reversi-rule-names-text = En el tablero cuadrado, las casillas empiezan por a1, arriba a la izquierda. En el hexagonal son (q, r, s): el centro es (0, 0, 0), q crece hacia la derecha, r crece hacia abajo y las tres suman 0.
reversi-rule-names-picture = El inicio de una partida en tablero cuadrado, con las casillas a1, e2 y f6 señaladas.

## Reversi: lesson

reversi-lesson-trap = Atrapa una ficha
reversi-lesson-trap-task = Juegas con negras. Haz clic en la casilla marcada y luego en el botón de confirmar. Así atrapas una ficha blanca entre dos tuyas.
reversi-lesson-trap-hint = Aquí se puede pasar, pero esta vez coloca una ficha.
reversi-lesson-trap-outcome = La ficha atrapada se volvió negra. Cada jugada debe voltear al menos una.
reversi-lesson-lines = Voltea tres líneas
reversi-lesson-lines-task = Una ficha puede atrapar en varias direcciones a la vez. Busca la casilla que voltea tres fichas.
reversi-lesson-lines-hint = Busca el hueco entre dos fichas blancas de la misma fila.
reversi-lesson-lines-outcome = Tres líneas a la vez. Las casillas con × nunca llevan ficha, así que ninguna línea las cruza.
reversi-lesson-corner = Ocupa una esquina
reversi-lesson-corner-task = En el tablero cuadrado se atrapa igual. Aquí hay una casilla que vale mucho más que las otras: ocúpala.
reversi-lesson-corner-hint = Sigue la diagonal larga hacia arriba y a la izquierda.
reversi-lesson-corner-outcome = Nada puede atrapar una esquina, así que esa ficha es tuya para siempre.
reversi-lesson-last = Ten la última palabra
reversi-lesson-last-task = Pierdes 15 a 20 y queda una casilla. Juégala.
reversi-lesson-last-hint = La casilla vacía está abajo a la derecha.
reversi-lesson-last-outcome = Ganaste 22 a 14. Solo importa el recuento final.

## Connect 4: rules

connect4-rule-drop = Suelta una ficha
connect4-rule-drop-text = Por turnos, cada jugador elige una columna. La ficha cae a la casilla vacía más baja. Empiezan las rojas, con el anillo; las amarillas llevan la estrella.
connect4-rule-drop-picture = Una ficha roja va a caer sobre otras dos en la columna 4.
connect4-rule-four = Gana quien alinea cuatro
connect4-rule-four-text = Alinea cuatro fichas tuyas en horizontal, vertical o diagonal y ganarás al instante.
connect4-rule-four-picture = Cuatro fichas rojas iluminadas en diagonal.
connect4-rule-draw = Tablero lleno, empate
connect4-rule-draw-text = En una columna llena no caben más fichas. Si se llenan las 42 casillas y nadie tiene cuatro en raya, hay empate.
connect4-rule-draw-picture = Un tablero lleno sin cuatro en raya.

## Connect 4: lesson

connect4-lesson-drop = Suelta una ficha
connect4-lesson-drop-task = Juegas con rojas. Haz clic en cualquier columna o presiona su número.
connect4-lesson-drop-hint = Sirve cualquier columna.
connect4-lesson-drop-outcome = Cayó hasta el fondo. Las siguientes se apilan encima.
connect4-lesson-four = Alinea cuatro
connect4-lesson-four-task = Tienes tres seguidas. Añade la cuarta.
connect4-lesson-four-hint = Fíjate en la fila de abajo.
connect4-lesson-four-outcome = Con cuatro en raya se gana, sea en horizontal, vertical o diagonal.
connect4-lesson-block = Bloquea
connect4-lesson-block-task = Las amarillas están a punto de ganar. Impídelo.
connect4-lesson-block-hint = Hay tres fichas amarillas en una columna.
connect4-lesson-block-outcome = A salvo. Antes de cada jugada, mira si tu rival tiene tres en línea.
connect4-lesson-diagonal = Mira la diagonal
connect4-lesson-diagonal-task = Las diagonales son las líneas que más se escapan. Gana en una jugada.
connect4-lesson-diagonal-hint = Empieza en la esquina inferior izquierda y sube hacia la derecha.
connect4-lesson-diagonal-outcome = Las propias fichas amarillas te hicieron la escalera.
connect4-lesson-fork = Doble amenaza
connect4-lesson-fork-task = Forma una fila de tres con los dos extremos libres. Luego complétala.
connect4-lesson-fork-hint = Quédate en la fila de abajo, junto a tus fichas.
connect4-lesson-fork-outcome = Las amarillas solo podían bloquear un extremo. La mayoría de las partidas se ganan con una doble amenaza.
