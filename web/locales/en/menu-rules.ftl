## The presets, each with one true line

preset-classic = Classic
preset-action = Action
preset-family = Family
preset-countdown = Countdown
preset-switch = Switch
preset-mau-mau = Mau-Mau
preset-pesten = Pesten
preset-tschau-sepp = Tschau Sepp
preset-americain = 8 américain
preset-last-card = Last Card
preset-olsen = Ólsen-Ólsen
about-classic = Match the suit or the rank, and be first to empty your hand. Eights are wild.
about-action = Draw until you can play. Twos stack up and nines reverse.
about-family = Twos stack up, queens skip and aces reverse.
about-countdown = Each round that you win deals you one card fewer, and changes your wild card.
about-switch = A black jack makes the next player take five, and a red jack cancels it.
about-mau-mau = With 32 cards. Jacks are wild, sevens draw two and eights skip.
about-pesten = Twos and jokers pile up on each other, and you must finish on an ordinary card.
about-tschau-sepp = With 36 cards. Jacks are wild, sevens draw two and an ace plays again.
about-americain = Aces draw two and jokers five, unless an eight stops them.
about-last-card = Aces are wild and fives draw five. Play several of a rank at once.
about-olsen = Only the eights are special. Play several of a rank at once, and draw up to three.

## Rule sets

more-rules = More rules
house-rules = House rules
house-rules-changed = { $count } changed
special-line = { $cards }:{"\u00A0"}{ $marks }
no-special-cards = No card is special.
own-wild-card = your own wild card

## Options that do not go together

clash-bad-value = One of these rules has a value that cannot be used. Go back to the usual rules.
clash-two-jobs = A card can have only one job.
clash-two-counts = A draw card can have only one count.
clash-too-many-wild = At most { $most } cards can be wild. Turn Wild off for another card first.
clash-too-few-cards = There are too few cards for { $players } players. Deal fewer, or use a bigger pack or two packs.
clash-countdown-pack = A countdown needs all 52 cards. Choose that pack, or another way to score.
