## Words that many screens share

title = Crazy Eights
cancel = Cancel
close = Close
dismiss = Dismiss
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
update-ready = A new version is ready.
update-now = Update now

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
pass-and-play = Pass and play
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

## Links and options that cannot be used. $name is a part of a link, as it is spelled there.

allowed-values =
    { $name ->
        [rules] It must be classic, action or family.
        [level] It must be easy, normal or hard.
        [seats] It must list person, easy, normal or hard for each player, with at least one person.
        [seed] It must be letters, digits, _ and -.
        [lang] It must be en, zh or mn.
        [speed] It must be slow, normal, fast or instant.
        [players] It must be from { $min } to { $max }.
        [must_play] It must be true or false.
        [reshuffle] It must be true or false.
        [twos] It must be plain, draw or stack.
        [after_penalty] It must be end, drawn-two or play.
        [scoring] It must be penalty or collect.
        [reverse] { one-job-each }
        [skip] { one-job-each }
       *[other] It must be from { $min } to { $max }, or none.
    }
one-job-each = Reverse and skip each need a rank of their own: never 8, and 2 only when twos are ordinary cards.
bad-link = This link has “{ $name }={ $value }”, which cannot be used. { allowed-values }
bad-house-rule = The house rule “{ $name }” cannot be used. { allowed-values }

## Settings

settings-title = Settings
language = Language
language-automatic = As the browser
speed = Game speed
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
speed-instant = Instant
setting-sound = Sound
setting-vibration = Vibration
setting-letterKeys = Single-letter keys
download-game = Save the game as one file
all-on-device = Everything stays on this device.
licences = Licences
