## How to play. Only the sentences that the rules in force need are shown.

help-title = How to play
help-goal = Everyone starts with { $count } cards. Be the first to play them all.
help-turn-title = Your turn
help-turn = Play one card that fits the top of the pile.
help-example-top = Top card
help-example-suit = Same suit
help-example-rank = Same rank
help-example-eight = Any eight
help-must-play = If a card fits, you must play. If none does, draw.
help-may-draw = If nothing fits, or you would rather not play, draw.
help-draw-limit =
    { $count ->
        [1] You take one card; if it does not fit, your turn ends.
       *[other] You draw until a card fits, { $count } cards at most.
    }
help-draw-until-fit = You draw until a card fits.
help-drawn-must = A drawn card that fits must be played.
help-drawn-may = A drawn card that fits can be played at once, or kept.
help-reshuffle = When the stock runs out, the pile is shuffled into a new one, up to { $count } times a round.
help-nothing-to-draw = With nothing left to draw, you play if you can and pass if you cannot. If everyone passes, the round ends.
help-special-title = Special cards
help-eight = An eight is wild. Play it on any card and name the suit to follow.
help-twos-draw = A two makes the next player take two cards.
help-twos-stack = A two makes the next player take two cards, unless they play another two and pass on 4, 6 or 8. Not even an eight stops it.
help-after-end = Taking the cards ends the turn.
help-after-drawn-two = A two among the cards taken can be played at once; otherwise the turn ends.
help-after-play = After taking the cards, they have their turn as usual.
help-chain = Such a two adds to the penalty just taken.
help-reverse =
    { $players ->
        [2] The { rank-name } reverses the direction of play. With two players, the other is still next.
       *[other] The { rank-name } reverses the direction of play.
    }
help-skip =
    { $players ->
        [2] The { rank-name } skips your opponent, so you go again.
       *[other] The { rank-name } skips the next player.
    }
help-score-title = Scoring
help-count = When the round ends, leftover cards count: an eight { $eight }, a jack, queen or king { $court }, an ace { $ace }, the rest their number. The lowest count wins the round.
help-one-round = The game is a single round.
help-match-penalty = Everyone adds their own count. When someone reaches { $target }, the lowest total wins the match.
help-match-collect = The round’s winner collects the others’ counts. When someone reaches { $target }, the highest total wins the match.

## Questions

faq-title = Questions
faq-play = How do I play?
faq-play-answer = The cards that you can play are raised: tap one. To draw, tap the stock or Draw. The line above your hand always says what is wanted, and Hint suggests a move.
faq-eight = When should I play an eight?
faq-eight-answer = When nothing else fits, when the next player is about to go out, or to move to your longest suit. Otherwise save it: it fits anything. Hard saves its eights too, and may even draw to keep one.
faq-drawn = Must I play a card I drew?
faq-drawn-answer = In Classic and Family, no: tap Pass to keep it. In Action, or with the house rule “Must play when you can”, yes. Either way, after a draw only the drawn card can be played.
faq-similar = How does this differ from similar games?
faq-similar-answer = Uno, Mau-Mau and Switch are its relatives. Crazy Eights uses an ordinary deck, the eights are the wild cards, and you need not call out your last card. Family comes closest to those games, and the house rules closer still.
faq-fair = Do the computers see my cards?
faq-fair-answer = No. Each knows only its own hand and what was played in the open. The deal is the same at every level.
faq-free = Is it free? Is anything downloaded or uploaded?
faq-free-answer = It is free, with no ads and no sign-in. The game itself, under 4 MB, is downloaded once and then works offline. Nothing is uploaded: games, settings and pictures stay on this device.

## Keys

keys-title = Keys
key-choose = Choose a playable card
key-browse = Go through every card
key-play = Play it
key-suit = Name clubs, diamonds, hearts or spades
key-cancel = Take back an eight before naming its suit
key-draw = Draw
key-pass = Pass
key-undo = Undo
key-hint = Hint
key-status = Read out the table to a screen reader
key-log = This round’s moves
key-new = New game
