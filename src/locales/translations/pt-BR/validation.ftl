### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Input that does not fit its schema

in-field = { $field }: { $problem }
no-such-field = O campo "{ $field }" não existe.
wrong-type = O valor deve ser do tipo { $expected }.
not-an-option = O valor deve ser um destes: { $options }.
too-big =
    { $kind ->
        [string] Isso é longo demais: o limite é de { $most } caracteres.
        [array] Há itens demais: o limite é { $most }.
       *[number] O valor deve ser no máximo { $most }.
    }
too-small =
    { $kind ->
        [string] Isso é curto demais: o tamanho mínimo é { $least }.
        [array] Há itens de menos: o mínimo é { $least }.
       *[number] O valor deve ser no mínimo { $least }.
    }
invalid-input = Isso não é válido aqui.
not-a-whole-number = { $name } deve ser um número inteiro de { $least } a { NUMBER($most, useGrouping: 0) }.
not-a-seat = Um lugar é 0 ou 1.
the-seed = A semente
