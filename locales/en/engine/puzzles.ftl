### What the engine says in a puzzle.
### Numbers: $best $goal $step

# After the numbered steps of an answer. $other is a wrong move, as on its button. $best and $goal count bars, or magic.
puzzle_trap = With “{ $other }” in step { $step }, the most that you could get is { $best }, not { $goal }.

wk_puzzle_no_third_card = You have played both cards. You can still trade, and complete chapters.
wk_puzzle_no_filling = In a puzzle the Emerald City must not fill.
# In place of the prompt, once both cards are played.
wk_puzzle_trade_on = Both cards are played: now trade, or complete a chapter
