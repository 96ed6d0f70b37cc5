by-message = Por mensagem
by-message-far-away = Alguém distante, por mensagem
by-message-their-name = Nome da pessoa
by-message-help = Depois de cada jogada, mande uma mensagem por chat ou e-mail. A pessoa a cola no Parlour dela.
by-message-needs-name = Informe o nome da pessoa distante.
by-message-no-terms = Uma partida por mensagem não tem relógio, vantagem nem jogadas dadas.
by-message-your-move = Sua vez contra { $name }
by-message-waiting = Esperando { $name }
by-message-won = Você venceu { $name }
by-message-lost = { $name } venceu
by-message-drawn = Empate com { $name }
by-message-their-turn = Vez do rival
by-message-wait = É a vez do outro jogador. Cole a mensagem quando ela chegar.
by-message-no-undo = Não é possível desfazer uma jogada que pode já ter sido enviada.
unranked-by-message = Não ranqueada: é jogada por mensagem

letter =
    { $game }: { $first } – { $second }. { $news }
    { $picture }
    { $code }
letter-your-move = Sua vez, { $name }! Cole tudo isto no Parlour.
letter-won = { $name } venceu. Cole tudo isto no Parlour.
letter-draw = Deu empate. Cole tudo isto no Parlour.
letter-resigns = { $name } desistiu. Cole tudo isto no Parlour.
letter-copy = Copiar mensagem para { $name }
letter-copied = Copiada. Mande para { $name } e cole a resposta aqui.
letter-nothing-to-send = Não há nada de novo para enviar nesta partida.
letter-whose = Para quem é esta partida?
letter-whose-help = { $from } está jogando { $game } com { $to }, por mensagem.
letter-needs-user = Cadastre-se primeiro e depois cole essa mensagem de novo.
letter-own = Essa mensagem é sua. Mande-a para { $name }.
letter-repeated = Você já tem essa mensagem de { $name }. É a sua vez.
letter-old = Essa mensagem de { $name } é antiga. A partida já avançou.
letter-game-over = Essa partida com { $name } já terminou.
letter-diverged = Nessa mensagem a partida tomou um rumo diferente do daqui. Peça a { $name } que responda à sua última.
letter-ahead = Essa mensagem tem jogadas suas que não foram feitas aqui. Se você as fez em outro computador, cole-a lá.
letter-too-long = É texto demais. Copie só a última mensagem.
letter-paste = Colar a resposta
