### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Input that does not fit its schema

in-field = { $field } : { $problem }
no-such-field = Le champ « { $field } » n’existe pas.
wrong-type = La valeur doit être de type { $expected }.
not-an-option = La valeur doit être parmi { $options }.
too-big =
    { $kind ->
        [string] C’est trop long : la limite est de { $most } caractères.
        [array] Il y a trop d’éléments : la limite est de { $most }.
       *[number] La valeur ne doit pas dépasser { $most }.
    }
too-small =
    { $kind ->
        [string] C’est trop court : la longueur minimale est de { $least }.
        [array] Il y a trop peu d’éléments : il en faut au moins { $least }.
       *[number] La valeur doit être d’au moins { $least }.
    }
invalid-input = Ce n’est pas valable ici.
not-a-whole-number = { $name } doit être un nombre entier de { $least } à { NUMBER($most, useGrouping: 0) }.
not-a-seat = Une place vaut 0 ou 1.
the-seed = La graine
