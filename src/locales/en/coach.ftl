## The coach, beside a board

coach = Coach
coach-no-theme = A better move
coach-no-theme-why = Another move was clearly stronger here, though for no one simple reason.
coach-task = Find a good move.
# $count is two or more.
coach-task-several = Find { $count } good moves in a row.
coach-task-to-the-end = Play it out to the end, against the best defence.
coach-go-on = Good. Go on
coach-solved = Solved!
coach-solved-late = That is it
coach-try-again = Try again
coach-watch-again = Watch again
coach-show-me = Show me
connect4-you-are-0 = You are Red.
connect4-you-are-1 = You are Yellow.
reversi-you-are-0 = You are Black.
reversi-you-are-1 = You are White.
filler-you-are-0 = You start bottom left.
filler-you-are-1 = You start top right.

## A review's lessons

review-turning-point-short = Turning point
review-lessons = Lessons
review-lesson = Lesson { $number }
review-next-lesson = Next lesson
review-whole-game = See the whole game
review-moves-and-graph = Moves and graph
review-who-are-you = Which player are you?
review-who-are-you-why = The game then counts in your profile, under “What to work on”.
review-neither = Neither
sharing-share = Share…
sharing-heading = Share this game

## The course

course-basics = First steps
course-progress = Chapters finished: { $done } of { $total }
course-next = Next: { $chapter }
course-all = All chapters
course-idea = The idea
course-idea-example = Look at this board, and then press Next to see it played.
course-wrong = A wrong move
course-wrong-example = Suppose that you make the move marked with a cross.
course-right = The right move
course-back = Back
course-your-turn = Now you
course-chapter-finished = Chapter finished
course-next-chapter = Next chapter
course-more-puzzles = More puzzles like these

## A coached game

coach-take-back = Take it back
coach-play-anyway = Play it anyway
coach-praise = Well seen!

## What to work on

work-on-heading = What to work on
work-on-empty = The coach looks through your games while nobody is playing. What it finds will show here.
work-on-nothing = The coach found no fault to teach from.
work-on-count = Games with this fault: { $count } of { $games }
work-on-accuracy = Accuracy, game by game
work-on-latest = Latest: { $accuracy }
home-mistakes-due = Mistakes to practise: { $count }
coach-remember = Remember:
coach-imagined = The board shows what could follow.
coach-not-that = Not that one.
review-looking = Looking through the game…
review-looking-why = In a moment you will see the moves that there is most to learn from.
coach-task-win-now = Win in one move.
