## Words that many screens share

title = Crazy Eights
cancel = Cancel
close = Close
dismiss = Dismiss
step-minus = Fewer
step-plus = More
list-middle = { $list }, { $item }
list-end = { $list } and { $item }
cards =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
loading-engine = Getting the cards ready…
offline-ready = Ready for offline play.

## Cards

suit-C = clubs
suit-D = diamonds
suit-H = hearts
suit-S = spades
one-of-suit =
    { $suit ->
        [C] club
        [D] diamond
        [H] heart
       *[S] spade
    }
rank-name =
    { $rank ->
        [A] ace
        [J] jack
        [Q] queen
        [K] king
       *[other] { $rank }
    }
card-name = { $rank } of { $suit }

## The menu

play = Play
continue = Continue
new-game = New game
rule-set = Rules
preset-classic = Classic
preset-action = Action
preset-family = Family
about-classic = Match the suit or the rank, and be first to empty your hand. Eights are wild.
about-action = Draw until you can play. Twos stack up and nines reverse.
about-family = Twos stack up, queens skip and aces reverse.
opponents = Opponents
level = Level
level-easy = Easy
level-normal = Normal
level-hard = Hard
end-score = Play to
one-round = One round
end-score-other = Another score…
end-score-typed = End score
end-score-bad = The end score must be a whole number from { $min } to { $max }.
players-title = Players
players-note = Friends and rivals
pass-and-play-about = Seat friends on this device, or give each computer its own level.
people-count = { $count } people
seat-number = Seat { $number }
person = Person
computer = Computer: { $level }

## House rules

house-rules = House rules
house-rules-changed = { $count } changed
house-rules-reset = Back to the usual rules
option-hand_size = Cards dealt
option-draw_limit = Draw up to
option-twos = Twos
option-after_penalty = After a penalty
option-reverse = Reverse card
option-skip = Skip card
option-scoring = Scoring
option-must_play = Must play when you can
option-reshuffle = Reshuffle the pile
hand-size-usual = The usual { $count }
draw-until-fit = One that fits
no-rank = None
twos-plain = Ordinary cards
twos-draw = Next draws two
twos-stack = Draw two, stacking
after_penalty-end = The turn ends
after_penalty-drawn-two = Play a drawn two
after_penalty-play = Play as usual
scoring-penalty = Lowest total wins
scoring-collect = Winner collects

## The panels that the menus open

daily-title = Deal of the day
stats-title = Statistics
share-title = Share this deal
code-title = Play a friend’s deal
looks-title = Make it yours
settings-title = Settings
language = Language
