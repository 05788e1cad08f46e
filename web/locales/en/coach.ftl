## The coach's reasons: one sentence each. The page names the move just before it.
## Counts of a suit leave out its 8.

reason-go-out = It is your last card, so it wins the round.
reason-take-penalty = You cannot answer the 2, and you owe { $count } cards.
reason-draw-again = The card you drew does not fit.
reason-must-draw = Nothing in your hand fits.
reason-must-pass = Nothing in your hand fits, and nothing is left to draw.

## Drawing or passing although a card fits

reason-save-two = That saves the { $card } for when a 2 matters more.
reason-save-eight = That saves your 8, which can get you out of any suit later.
reason-keep-drawn-eight = That keeps the 8 you drew, which can get you out of any suit later.
reason-leave-void = That leaves the suit as it is, and { $seat } drew on { $suit }, so probably has none.
reason-match-big-hand = { $seat } holds { $count } cards, so there is time to collect more choices of your own.
reason-hold-only-card = That keeps the { $card }, your only plain card in { $suit }.
reason-hold-card = That keeps the { $card } for later, so you stay strong in { $suit }.

## Playing an 8

reason-only-eights = You hold nothing but 8s, so the next one fits any suit.
reason-shed-eight = { $seat } is down to { $count ->
        [one] one card
       *[other] { $count } cards
    }, so get rid of your 8’s { $points } points while you can.
reason-name-void = { $seat } drew on { $suit }, so probably has none.
reason-name-for-last = Your last card, the { $card }, can then follow in { $suit }.
reason-name-longest = You hold { $count } in { $suit }, and no suit of yours is longer.
reason-name-scarce = Leaving 8s aside, { $count ->
        [0] nobody else can have any { $suit }
        [one] only one card in { $suit } is unseen
       *[other] { $count } { $suit } are unseen, and no suit has fewer
    }.
reason-name-held = In { $suit } you have { $count ->
        [one] a card
       *[other] { $count } cards
    } to follow with.

## Special cards

reason-stack-two = It passes the penalty on, so { $seat } owes { $count } cards.
reason-two = It puts a penalty of two cards on { $seat }, who holds { $count }.
reason-skip = It takes a turn away from { $seat }, who holds { $count ->
        [one] only one card
       *[other] { $count } cards
    }.
reason-play-again = It gives you another turn, and then the { $nextCard } fits.
reason-reverse = It turns play away from { $seat }, who holds { $count ->
        [one] only one card
       *[other] { $count } cards
    }.
reason-keep-special = That saves the effect of the { $otherCard } for when it matters more.

## The suit to leave

reason-void = { $seat } drew on { $suit }, so probably has none.
reason-void-keep-eight = That keeps your 8, and { $seat } drew on { $suit }, so probably has none.
reason-long-suit = That leaves play in { $suit }, where you have { $count ->
        [one] another card
       *[other] { $count } more cards
    } and no suit of yours is longer.
reason-avoid-suit = That leaves play in { $suit } rather than { $otherSuit }, which { $seat } chose earlier.
reason-scarce-suit = That leaves play in { $suit }, and 8s aside, { $count ->
        [0] nobody else can have any
        [one] only one of those is unseen
       *[other] only { $count } of those are unseen
    }.
reason-harder-suit = Going by the cards so far, { $seat } is less likely to follow in { $suit } than in { $otherSuit }.
reason-more-in-suit = You then still have { $count ->
        [one] a card
       *[other] { $count } cards
    } in { $suit } to follow with.

## The card to part with

reason-keep-eight = That keeps your 8 for when nothing else fits.
reason-keep-pair = That keeps the { $otherCard } with the { $partnerCard }, a pair that links two suits.
reason-keep-suit = That keeps the { $otherCard }, your only plain card in { $suit }.
reason-safe-rank = It makes the suit harder to change: { $count ->
        [0] nobody else can have another { $rank }
        [one] only one other { $rank } is unseen
       *[other] only { $count } other cards of that rank are unseen
    }.
reason-shed-in-time = { $seat } is down to { $count ->
        [one] one card
       *[other] { $count } cards
    }, so get rid of these { $points } points while you can.
reason-shed-points = It takes { $points } points out of your hand, more than the { $otherCard } would.
reason-only-card = It is the only card you can play, and brings you one closer to going out.
reason-one-fewer = That brings you down to { $count ->
        [one] one card
       *[other] { $count } cards
    }.
