## Input that does not fit its schema

in-field = { $field }: { $problem }
no-such-field = There is no field "{ $field }".
wrong-type = That must be of the type { $expected }.
not-an-option = That must be one of { $options }.
too-big =
    { $kind ->
        [string] That is too long: the limit is { $most } characters.
        [array] That has too many items: the limit is { $most }.
       *[number] That must be at most { $most }.
    }
too-small =
    { $kind ->
        [string] That is too short: the least length is { $least }.
        [array] That has too few items: the least is { $least }.
       *[number] That must be at least { $least }.
    }
invalid-input = That is not valid here.
not-a-whole-number = { $name } must be a whole number from { $least } to { NUMBER($most, useGrouping: 0) }.
not-a-seat = A seat is 0 or 1.
the-seed = The seed
