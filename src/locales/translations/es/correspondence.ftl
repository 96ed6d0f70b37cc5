by-message = Por mensaje
by-message-far-away = Alguien que está lejos, por mensaje
by-message-their-name = Su nombre
by-message-help = Tras cada jugada, envíale un mensaje por chat o correo. Lo pegará en su Parlour.
by-message-needs-name = Escribe el nombre de la persona que está lejos.
by-message-no-terms = Una partida por mensaje no tiene reloj, ventaja ni jugadas dadas.
by-message-your-move = Te toca contra { $name }
by-message-waiting = Esperando a { $name }
by-message-won = Ganaste a { $name }
by-message-lost = Ganó { $name }
by-message-drawn = Empate con { $name }
by-message-their-turn = Su turno
by-message-wait = Le toca al otro jugador. Pega su mensaje cuando llegue.
by-message-no-undo = No se puede deshacer una jugada que quizá ya se envió.
unranked-by-message = No puntúa: se juega por mensaje

letter =
    { $game }: { $first } – { $second }. { $news }
    { $picture }
    { $code }
letter-your-move = ¡Te toca, { $name }! Pega todo esto en Parlour.
letter-won = Ganó { $name }. Pega todo esto en Parlour.
letter-draw = Es un empate. Pega todo esto en Parlour.
letter-resigns = { $name } se rinde. Pega todo esto en Parlour.
letter-copy = Copiar mensaje para { $name }
letter-copied = Copiado. Envíaselo a { $name } y pega aquí su respuesta.
letter-nothing-to-send = No hay nada nuevo que enviar en esta partida.
letter-whose = ¿Para quién es esta partida?
letter-whose-help = { $from } juega a { $game } con { $to }, por mensaje.
letter-needs-user = Regístrate primero y vuelve a pegar ese mensaje.
letter-own = Ese mensaje es tuyo. Envíaselo a { $name }.
letter-repeated = Ya tienes ese mensaje de { $name }. Te toca a ti.
letter-old = Ese mensaje de { $name } es antiguo. La partida ya ha avanzado.
letter-game-over = Esa partida con { $name } ya terminó.
letter-diverged = En ese mensaje la partida siguió otro camino que aquí. Pide a { $name } que responda al último tuyo.
letter-ahead = Ese mensaje tiene jugadas tuyas que no se hicieron aquí. Si las hiciste en otro ordenador, pégalo allí.
letter-too-long = Es demasiado texto. Copia solo el último mensaje.
letter-paste = Pegar su respuesta
