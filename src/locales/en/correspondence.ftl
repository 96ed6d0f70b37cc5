by-message = By message
by-message-far-away = Somebody far away, by message
by-message-their-name = Their name
by-message-help = After each move, send them a message by any chat or mail. They paste it into their Parlour.
by-message-needs-name = Give the name of the person who is far away.
by-message-no-terms = A game by message has no clock, handicap or given moves.
by-message-your-move = Your move against { $name }
by-message-waiting = Waiting for { $name }
by-message-won = You beat { $name }
by-message-lost = { $name } won
by-message-drawn = A draw with { $name }
by-message-their-turn = Their turn
by-message-wait = It is the other player’s move. Paste their message when it comes.
by-message-no-undo = A move that may have been sent cannot be taken back.
unranked-by-message = Unranked: it is played by message

## The message itself. $first and $second are names, with their scores where the game has any.

letter =
    { $game }: { $first } – { $second }. { $news }
    { $picture }
    { $code }
letter-your-move = Your move, { $name }! Paste all of this into Parlour.
letter-won = { $name } won. Paste all of this into Parlour.
letter-draw = It is a draw. Paste all of this into Parlour.
letter-resigns = { $name } resigns. Paste all of this into Parlour.
letter-copy = Copy message for { $name }
letter-copied = Copied. Send it to { $name }, and paste their reply anywhere in Parlour.
letter-nothing-to-send = There is nothing new to send in this game.
letter-whose = Who is this game for?
letter-whose-help = { $from } is playing { $game } with { $to }, by message.
letter-needs-user = Sign up first, and then paste that message again.
letter-own = That is your own message. Send it to { $name }.
letter-repeated = You already have that message from { $name }. It is your move.
letter-old = That is an old message from { $name }. The game has moved on since.
letter-game-over = That game with { $name } is already over.
letter-diverged = In that message the game has gone another way than it has here. Ask { $name } to answer your latest one.
letter-ahead = That message has moves of yours that were not made here. If you made them on another computer, paste it there.
letter-too-long = That is too much text. Copy the latest message alone.
letter-paste = Paste their reply
