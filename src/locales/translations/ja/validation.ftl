### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Input that does not fit its schema

in-field = { $field }：{ $problem }
no-such-field = 「{ $field }」というフィールドはありません。
wrong-type = { $expected }型で指定してください。
not-an-option = { $options } のいずれかにしてください。
too-big =
    { $kind ->
        [string] 長すぎます。上限は{ $most }文字です。
        [array] 項目が多すぎます。上限は{ $most }個です。
       *[number] { $most }以下にしてください。
    }
too-small =
    { $kind ->
        [string] 短すぎます。{ $least }文字以上必要です。
        [array] 項目が少なすぎます。{ $least }個以上必要です。
       *[number] { $least }以上にしてください。
    }
invalid-input = その値はここでは使えません。
not-a-whole-number = { $name }は{ $least }〜{ NUMBER($most, useGrouping: 0) }の整数にしてください。
not-a-seat = 席は0か1です。
the-seed = シード
