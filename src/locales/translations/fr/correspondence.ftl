by-message = Par message
by-message-far-away = Quelqu’un au loin, par message
by-message-their-name = Son nom
by-message-help = Après chaque coup, envoie-lui un message par chat ou par e-mail, à coller dans son Parlour.
by-message-needs-name = Indique le nom de la personne qui est au loin.
by-message-no-terms = Une partie par message n’a ni pendule, ni handicap, ni coups imposés.
by-message-your-move = À toi de jouer contre { $name }
by-message-waiting = En attente de { $name }
by-message-won = Tu as battu { $name }
by-message-lost = { $name } a gagné
by-message-drawn = Match nul contre { $name }
by-message-their-turn = Son tour
by-message-wait = C’est à l’autre de jouer. Colle son message quand il arrivera.
by-message-no-undo = Un coup peut-être déjà envoyé ne peut pas être repris.
unranked-by-message = Non classée : jouée par message

letter =
    { $game } : { $first } – { $second }. { $news }
    { $picture }
    { $code }
letter-your-move = À toi, { $name } ! Colle tout ceci dans Parlour.
letter-won = { $name } a gagné. Colle tout ceci dans Parlour.
letter-draw = Match nul. Colle tout ceci dans Parlour.
letter-resigns = { $name } abandonne. Colle tout ceci dans Parlour.
letter-copy = Copier le message pour { $name }
letter-copied = Copié. Envoie-le à { $name }, puis colle sa réponse ici.
letter-nothing-to-send = Il n’y a rien de nouveau à envoyer dans cette partie.
letter-whose = Pour qui est cette partie ?
letter-whose-help = { $from } joue à { $game } avec { $to }, par message.
letter-needs-user = Inscris-toi d’abord, puis recolle ce message.
letter-own = C’est ton propre message. Envoie-le à { $name }.
letter-repeated = Tu as déjà ce message de { $name }. C’est à toi de jouer.
letter-old = C’est un ancien message de { $name }. La partie a avancé depuis.
letter-game-over = Cette partie avec { $name } est déjà terminée.
letter-diverged = Dans ce message, la partie a pris un autre chemin qu’ici. Demande à { $name } de répondre à ton dernier.
letter-ahead = Ce message contient des coups à toi qui n’ont pas été joués ici. Si c’était sur un autre ordinateur, colle-le là-bas.
letter-too-long = C’est trop de texte. Copie seulement le dernier message.
letter-paste = Coller sa réponse
