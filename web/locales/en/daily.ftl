daily-about = One round of Classic against Hard, with the same cards for everyone.
daily-rule = Your first finished try counts. Finish one each day, won or lost, to keep your streak.
daily-come-back = Today’s result stands. A new deal comes at midnight.
daily-play = Play today’s deal
daily-continue = Continue this deal
daily-play-again = Play again
daily-streak = Days in a row
daily-not-played = Not played
daily-not-counted = This one does not count towards your streak.
daily-first-try = First try: { $outcome }
daily-outcome =
    { $outcome ->
        [won] { $margin ->
            [one] Beat Hard by { $margin } point
           *[other] Beat Hard by { $margin } points
            }
        [tied] Tied with Hard
       *[lost] { $margin ->
            [one] Lost to Hard by { $margin } point
           *[other] Lost to Hard by { $margin } points
            }
    }
daily-assisted = { $outcome }, with help
daily-trail = Played { $played }, drew { $drawn }
daily-heading = Crazy Eights · deal of { $date }
daily-share = Share result
daily-late-rule = A missed day can still be played. It is marked as late, and adds nothing to the streak.
daily-play-late = Play this deal
daily-late = Played late
daily-accuracy = Accuracy { $percent }%
daily-earlier = Earlier month
daily-later = Later month
daily-month =
    { $month ->
        [1] January { $year }
        [2] February { $year }
        [3] March { $year }
        [4] April { $year }
        [5] May { $year }
        [6] June { $year }
        [7] July { $year }
        [8] August { $year }
        [9] September { $year }
        [10] October { $year }
        [11] November { $year }
       *[12] December { $year }
    }
daily-weekdays = Mo Tu We Th Fr Sa Su
