### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Input that does not fit its schema

in-field = { $field }: { $problem }
no-such-field = Das Feld „{ $field }“ gibt es nicht.
wrong-type = Das muss vom Typ { $expected } sein.
not-an-option = Das muss einer dieser Werte sein: { $options }.
too-big =
    { $kind ->
        [string] Das ist zu lang: Die Grenze liegt bei { $most } Zeichen.
        [array] Das sind zu viele Einträge: Die Grenze liegt bei { $most }.
       *[number] Das darf höchstens { $most } sein.
    }
too-small =
    { $kind ->
        [string] Das ist zu kurz: Die Mindestlänge ist { $least }.
        [array] Das sind zu wenige Einträge: Das Minimum ist { $least }.
       *[number] Das muss mindestens { $least } sein.
    }
invalid-input = Das ist hier nicht gültig.
not-a-whole-number = { $name } muss eine ganze Zahl von { $least } bis { NUMBER($most, useGrouping: 0) } sein.
not-a-seat = Eine Seite ist 0 oder 1.
the-seed = Der Startwert
