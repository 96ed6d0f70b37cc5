### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Par and stars on the daily board. Par is a winning margin that can be reached against the computer's replies.

daily-par = Meta { SIGNED($par) }
daily-day-and-par = { $day } · Meta { SIGNED($par) }
daily-stars =
    { $stars ->
        [0] { $stars } estrelas de 3
        [one] { $stars } estrela de 3
       *[other] { $stars } estrelas de 3
    }
daily-stars-rule = Uma estrela por terminar, duas por fazer { $points } pontos ou vencer, três por vencer alcançando o par.
not-a-daily-result = Essa partida não é um tabuleiro do dia jogado até o fim.

## The result as text for a chat. $game is "Daily Filler", $day is like 2031-04-09, and $stars like ★★☆.

daily-copy = Copiar resultado
daily-copy-today = Copiar o resultado de hoje
daily-copied = Resultado copiado. Ele não revela nada do tabuleiro.
daily-result-first-try = Parlour · { $game } · { $day } · { $stars } { SIGNED($margin) } na primeira tentativa
daily-result-practice = Parlour · { $game } · { $day } · { $stars } { SIGNED($margin) } no treino

## The calendar

calendar-open = Calendário de tabuleiros passados
calendar-earlier = Mês anterior
calendar-later = Mês seguinte
calendar-about = Dias passados não são ranqueados nem mantêm a sequência. As estrelas de cada dia vêm da sua melhor partida.
calendar-day-with-stars = { $day }: { $stars }
calendar-close = Fechar
daily-day-not-past = Esse dia ainda não acabou.
daily-second-star = Meta: { $points } pontos
