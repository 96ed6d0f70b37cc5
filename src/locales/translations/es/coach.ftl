## The coach, beside a board

coach = Entrenador
coach-no-theme = Una jugada mejor
coach-no-theme-why = Aquí otra jugada era claramente más fuerte, aunque no por un único motivo sencillo.
coach-task = Encuentra una buena jugada.
coach-task-several = Encuentra { $count } buenas jugadas seguidas.
coach-task-to-the-end = Juégalo hasta el final, contra la mejor defensa.
coach-go-on = Bien. Sigue
coach-solved = ¡Resuelto!
coach-solved-late = Eso es
coach-try-again = Intentar de nuevo
coach-watch-again = Ver otra vez
coach-show-me = Enséñamelo
connect4-you-are-0 = Juegas con rojas.
connect4-you-are-1 = Juegas con amarillas.
reversi-you-are-0 = Juegas con negras.
reversi-you-are-1 = Juegas con blancas.
filler-you-are-0 = Empiezas abajo a la izquierda.
filler-you-are-1 = Empiezas arriba a la derecha.

## A review's lessons

review-turning-point-short = Momento clave
review-lessons = Lecciones
review-lesson = Lección { $number }
review-next-lesson = Siguiente lección
review-whole-game = Ver toda la partida
review-moves-and-graph = Jugadas y gráfica
review-who-are-you = ¿Qué jugador eres?
review-who-are-you-why = La partida contará en tu perfil, en «Qué practicar».
review-neither = Ninguno
sharing-share = Compartir…
sharing-heading = Compartir esta partida

## The course

course-basics = Primeros pasos
course-progress = Capítulos terminados: { $done } de { $total }
course-next = Siguiente: { $chapter }
course-all = Todos los capítulos
course-idea = La idea
course-idea-example = Mira este tablero y presiona Siguiente para ver cómo se juega.
course-wrong = Una mala jugada
course-wrong-example = Supón que haces la jugada marcada con una cruz.
course-right = La jugada correcta
course-back = Atrás
course-your-turn = Ahora tú
course-chapter-finished = Capítulo terminado
course-next-chapter = Siguiente capítulo
course-more-puzzles = Más problemas así

## A coached game

coach-take-back = Deshacerla
coach-play-anyway = Jugarla igual
coach-praise = ¡Bien visto!

## What to work on

work-on-heading = Qué practicar
work-on-empty = El entrenador repasa tus partidas cuando nadie juega. Lo que encuentre aparecerá aquí.
work-on-nothing = El entrenador no encontró ningún error del que aprender.
work-on-count = Partidas con este error: { $count } de { $games }
work-on-accuracy = Precisión, partida a partida
work-on-latest = Última: { $accuracy }
home-mistakes-due = Errores por practicar: { $count }
coach-remember = Recuerda:
coach-imagined = El tablero muestra lo que podría venir después.
coach-not-that = Esa no.
review-looking = Repasando la partida…
review-looking-why = En un momento verás las jugadas de las que más se puede aprender.
coach-task-win-now = Gana en una jugada.
