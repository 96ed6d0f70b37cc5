### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## The welcome screen

welcome-heading = Bienvenue dans Parlour
welcome-pick-a-name = Choisis un nom pour tes parties et tes records. Ils restent sur cet ordinateur.
welcome-who = Qui joue ?
welcome-new-player = Nouveau compte
welcome-has-password = a un mot de passe
name-field = Nom
sign-up-confirm = S’inscrire
sign-up-password = Mot de passe { $optional }
sign-up-optional = (facultatif)
sign-up-passwords-differ = Tape le même mot de passe dans les deux champs.

## Players whose deletion can still be undone

deleted-heading = Supprimés récemment
deleted-days-left =
    { $count ->
        [one] Encore { $count } jour
       *[other] Encore { $count } jours
    }
deleted-bring-back = Rétablir
deleted-bring-back-named = Rétablir { $name }

## Logging in

password-field = Mot de passe
log-in-heading = Te revoilà, { $name }
log-in-confirm = Se connecter
log-in-forgot = Oublié ?
recovery-use = Utiliser ton code de secours
recovery-reminder = Parlour t’a montré un code de 20 lettres et chiffres quand tu as défini ton mot de passe.
recovery-code = Code de secours
new-password-field = Nouveau mot de passe
new-password-again = Retape-le
new-password-missing = Saisis un nouveau mot de passe.
new-passwords-differ = Les deux nouveaux mots de passe sont différents.

## A new recovery code

recovery-heading = Ton code de secours
recovery-purpose = Si tu oublies ton mot de passe, il te permet d’entrer.
recovery-keep-safe = Note-le et garde-le en lieu sûr. Parlour ne pourra plus l’afficher, et les anciens codes ne fonctionnent plus.
recovery-written-down = Je l’ai noté

## Importing, erasing, and resetting a password

welcome-import = Importer depuis un autre ordinateur…
erase = Effacer…
erase-named = Effacer { $name }
erase-question = Effacer { $name } définitivement ?
erase-cost = Les parties, records, études et problèmes de { $name } quittent cet ordinateur, et aucun import ne les ramènera. Les autres gardent les parties communes, comme des parties contre un invité.
erase-confirm = Effacer
reset-no-code = Pas de code ?
reset-question = Demander le retrait du mot de passe de { $name } ?
reset-explained = L’écran d’accueil l’annoncera pendant { $days } jours, puis le mot de passe sera retiré. Se connecter avec lui avant annule la demande, et le code de secours reste valable ensuite.
reset-confirm = Demander
reset-pending = Quelqu’un a demandé le retrait du mot de passe de { $name }. Il sera retiré le { $when }, sauf si { $name } se connecte avant.
