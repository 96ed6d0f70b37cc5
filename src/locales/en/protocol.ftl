## parlour engine. These codes are sent to programs, so they never change, and this file is not translated.

invalid-ms = "ms" must be a number from 0 to { NUMBER($most, useGrouping: 0) }.
level-and-rung = Give either "level" or "rung", not both.
invalid-rung = "rung" must be a whole number from 1 to { $most }.
invalid-game = "game" must be one of { $games }.
invalid-moves = "moves" must be an array of strings.
invalid-setup = "setup" must be an object.
field-misspelt = There is no field "{ $field }". Did you mean "{ $meant }"?
position-too-large = That position is too large: "setup" and "moves" are limited to { NUMBER($most, useGrouping: 0) } characters.
invalid-level = "level" must be one of { $levels }.
invalid-base64 = "base64" must be the bytes of a file, in base 64.
text-and-base64 = Give "text" or "base64", not both.
invalid-text = "text" must be a string.
not-utf-8 = That line is not UTF-8 text. It may be UTF-16.
not-json = "{ $text }" is not valid JSON. Write one whole request on each line.
not-an-object = A request must be a JSON object.
nested-too-deeply = That request is nested too deeply: the limit is { $most } levels.
no-operation = The request names no operation; "op" must be one of { $operations }.
unknown-operation = There is no operation "{ $text }"; "op" must be one of { $operations }.
out-of-time = Time ran out.
internal-fault = A fault in Parlour stopped this request ({ $fault }).
no-even-start = Even starts are listed only for Connect 4, and for Reversi on its usual hex and 8 × 8 boards.
