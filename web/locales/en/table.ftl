## Players. Where a message has $you, it is "yes" when $name is the only person at the table.

you = You
player-number = Player { $number }
computer-name-0 = Momo
computer-name-1 = Olive
computer-name-2 = Bruno
computer-name-3 = Cleo
dealer = Dealer
# One letter on the dealer's button.
dealer-mark = D
points-short =
    { $count ->
        [one] { $count } pt
       *[other] { $count } pts
    }

## The table

menu = Menu
change-game = Main menu
round = Round
round-of-match = Round { $round } · to { $target }
draw = Draw
take = Take { $count }
pass = Pass
undo = Undo
hint = Hint
stock-count = { $count } left
stock-label = Stock, { cards }
owed = Penalty: { cards }
clockwise = Play runs clockwise
anticlockwise = Play runs anticlockwise
hand-label = Your hand, { cards }
hand-hidden = A hidden hand, { cards }
playable = playable
hinted = suggested
name-a-suit = Name a suit
suit-choice = { $suit }, { $count } in hand
suit-held = { $count } in hand
handover-to = Pass the device to { $name }.
show-my-cards = Show my cards
replace-title = Leave this game?
replace-game = A game is under way. A new one will replace it.
replace-with-link = A game is under way. The deal in this link will replace it.
keep-playing = Keep this game

## The prompt. $suit is a sign, such as ♥.

wanted =
    { $rank ->
        [8] a { $suit }
        [A] a { $suit } or an ace
       *[other] a { $suit } or a { rank-name }
    }
prompt-play = Play { wanted }.
prompt-draw = You need { wanted }: draw.
prompt-eight = Only an 8 fits: play it.
prompt-eight-or-draw = Play an 8, or draw for { wanted }.
prompt-cover = That ends your turn. Hiding your cards…
prompt-answer = Play a 2 or take { $count }.
prompt-take = Take { cards }.
prompt-play-or-keep =
    { $count ->
        [1] Play the { $card }, or pass to keep it.
       *[other] Play a drawn 2, or pass.
    }
prompt-play-drawn =
    { $count ->
        [1] Play the { $card } you drew.
       *[other] Play a drawn 2.
    }
prompt-drawing = Drawing for a card that fits…
prompt-stuck = Nothing to play or draw: you pass.
prompt-wait = { $name } is playing…

## Why a tap did nothing

refusal-no-fit = The { $card } does not fit.
refusal-not-your-turn = Not yet: { $name } is playing.
refusal-answer-two = Only a 2 answers a 2. Play one or take { $count }.
refusal-take-penalty = Nothing answers a 2. Take { cards }.
refusal-only-drawn = After a draw, only the drawn card can be played.
refusal-already-drew = The card you drew fits, so you draw no more.
refusal-must-play = A card of yours fits, so you must play.
refusal-nothing-to-draw = Nothing is left to draw, so you must play.
refusal-draw-first = You cannot pass now: play or draw.

## A seat's last move

last-move = Last move:
brief-drew = Drew { $count }
brief-took = Took { $count }
brief-kept = Kept
brief-passed = Passed

## Banners

moment-named = Now { $suit }
moment-owes = { $name } +{ $count }
moment-reversed = Reverse
moment-reshuffled = Reshuffle
moment-skipped =
    { $you ->
        [yes] You are skipped
       *[no] { $name } is skipped
    }
moment-last-card =
    { $you ->
        [yes] Last card!
       *[no] { $name }: last card!
    }

## The log and the narration

log-title = This round’s moves
log-order = Latest first
narration = Moves
event-dealt =
    { $you ->
        [yes] You deal and turn up the { $card }.
       *[no] { $name } deals and turns up the { $card }.
    }
event-played =
    { $you ->
        [yes] You play the { $card }.
       *[no] { $name } plays the { $card }.
    }
event-named =
    { $you ->
        [yes] You play the { $card } and name { $suit }.
       *[no] { $name } plays the { $card } and names { $suit }.
    }
event-drew =
    { $you ->
        [yes] You draw { cards }.
       *[no] { $name } draws { cards }.
    }
event-took =
    { $you ->
        [yes] You take a penalty of { cards }.
       *[no] { $name } takes a penalty of { cards }.
    }
event-kept =
    { $you ->
        [yes] You keep the drawn card.
       *[no] { $name } keeps the drawn card.
    }
event-passed =
    { $you ->
        [yes] You pass.
       *[no] { $name } passes.
    }
event-owes =
    { $you ->
        [yes] You owe { cards }.
       *[no] { $name } owes { cards }.
    }
event-skipped = { moment-skipped }.
event-reshuffled = The pile is shuffled into a new stock.
event-clockwise = Play now runs clockwise.
event-anticlockwise = Play now runs anticlockwise.
say-undone = Move taken back.
say-gained = New in your hand: { $cards }.
say-last-card =
    { $you ->
        [yes] You have one card left.
       *[no] { $name } has one card left.
    }
say-turn =
    { $you ->
        [yes] Your turn.
       *[no] { $name }’s turn.
    }
say-pile = Top card: { $card }. Suit: { $suit }.
say-count = { $name }: { cards }.
say-stock = Stock: { cards }.
say-hand = Your hand: { $cards }.

## Results

wins-round =
    { $you ->
        [yes] You win the round!
       *[no] { $name } wins the round
    }
wins-match =
    { $you ->
        [yes] You win!
       *[no] { $name } wins
    }
share-round = { $names } share the round
share-match = { $names } share the win
result-blocked = Nobody could play or draw, so the lowest count wins the round.
best-total =
    { $scoring ->
        [collect] the highest total wins
       *[penalty] the lowest total wins
    }
result-standing = Round { $round }. When someone reaches { $target }, { best-total }.
result-final = { $target } was reached in round { $round }, and { best-total }.
result-left = Cards left
result-points = Points
result-total = Total
result-out = Out with { $card }
score-sheet = Score sheet
next-round = Next round
play-again = Play again

## Hints and the review

advice-play = Play the { $card }.
advice-name = Play the { $card } and name { $suit }.
advice-draw = Draw.
advice-pass = Pass.
review = Review
review-for = Player
review-unreadable = This game cannot be reviewed: its record is damaged, or from a newer version.
review-chance = Estimated chance to win, with best play
percent = { $value }%
review-position = Position in the round
review-reading = Move { $number }, chance { $chance }
review-thinking = Looking through your moves…
review-moments =
    { $count ->
        [0] By what you knew, no other move was clearly better.
        [one] By what you knew, another move was clearly better once:
       *[other] By what you knew, another move was clearly better { $count } times:
    }
review-move = Move { $number }
review-better = Better (about +{ $gain }% to win):
review-pile = { $suit } to follow · { $count } in the stock
review-end = The round is over.
review-first = First move
review-back = Previous move
review-forward = Next move
review-last = End of the round
