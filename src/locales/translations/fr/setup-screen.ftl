### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Who plays

setup-mode-computer = L’ordinateur
setup-mode-friend = À deux
setup-mode-watch = Regarder
setup-opponent = Adversaire
setup-first-computer = Premier ordinateur
setup-second-computer = Second ordinateur
setup-second-player = Second joueur
setup-guest = Un invité
setup-who-first = Qui commence
setup-you-first = Toi
setup-opponent-first = Ton adversaire

## The rest of the form

setup-unranked = { $reason }.
setup-ranked = Partie classée : elle compte pour ta cote, sans indices.
setup-practice = Entraînement
setup-practice-detail = Indices et annulations à volonté, et rien n’est classé.
setup-more-options = Plus d’options
setup-start = Commencer
setup-picture = Un plateau du type choisi
clock-field = Pendule
clock-none = Sans pendule
clock-custom = Personnalisée
clock-each = Chaque joueur
clock-increment = Ajout par coup
clock-minutes = { $minutes } min
clock-seconds = { $seconds } s
clock-left-for = Temps restant pour { $name } :
clock-time-graph = Temps par coup
clock-lightning = Éclair : { $minutes } min, plus { $seconds } s par coup
clock-quick = Rapide : { $minutes } min, plus { $seconds } s par coup
clock-steady = Tranquille : { $minutes } min, plus { $seconds } s par coup
setup-even-start = Départ équilibré
setup-even-start-detail = Les premiers coups sont tirés au sort, sans avantager personne. Aucun record n’est établi.
setup-character = Qui, du plus doux au plus fort
