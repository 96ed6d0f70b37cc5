## A game with its variations and comments

tree-too-large = A game can hold at most { $most } moves, its variations included.
comment-too-long = A comment can have at most { $most } characters.
