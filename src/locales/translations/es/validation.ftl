### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Input that does not fit its schema

in-field = { $field }: { $problem }
no-such-field = No existe el campo «{ $field }».
wrong-type = Debe ser de tipo { $expected }.
not-an-option = Debe ser uno de estos valores: { $options }.
too-big =
    { $kind ->
        [string] Es demasiado largo: el límite es de { $most } caracteres.
        [array] Tiene demasiados elementos: el límite es { $most }.
       *[number] Debe ser como máximo { $most }.
    }
too-small =
    { $kind ->
        [string] Es demasiado corto: la longitud mínima es { $least }.
        [array] Tiene muy pocos elementos: el mínimo es { $least }.
       *[number] Debe ser como mínimo { $least }.
    }
invalid-input = Eso no es válido aquí.
not-a-whole-number = { $name } debe ser un entero de { $least } a { NUMBER($most, useGrouping: 0) }.
not-a-seat = El bando debe ser 0 o 1.
the-seed = La semilla
