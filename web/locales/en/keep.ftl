## Storage

cannot-save = This browser cannot save right now. You can play on, but closing the page will lose your progress.
aside-download = Download it
aside-game =
    { $cause ->
        [newer] Your saved game is from a newer version, so it was set aside.
       *[damaged] Your saved game is damaged, so it was set aside.
    }
aside-settings =
    { $cause ->
        [newer] Your settings are from a newer version, so they were set aside.
       *[damaged] Your settings are damaged, so they were set aside.
    }
aside-pictures =
    { $cause ->
        [newer] Your pictures are from a newer version, so they were set aside.
       *[damaged] Your pictures are damaged, so they were set aside.
    }
aside-statistics =
    { $cause ->
        [newer] Your statistics are from a newer version, so they were set aside.
       *[damaged] Your statistics are damaged, so they were set aside.
    }
aside-title = Set aside
aside-about = These could not be read, so they were kept untouched. A newer version of the game may be able to import them.
aside-cause =
    { $cause ->
        [newer] From a newer version
       *[damaged] Damaged
    }
aside-delete = Delete
aside-delete-question = Delete it for good? Download it first if you may want it later.

## Backup

backup-title = Backup
backup-export-about = Your game, statistics, settings and pictures live on this device alone. Keep a copy in one file.
backup-export = Export a backup
backup-import-about = Bring in a backup of up to { $megabytes } MB. You will see what it replaces before anything changes.
backup-import = Import a backup
backup-checking = Checking the file…
backup-replace-title = Import this backup?
backup-replace-about = The file is in order. It replaces these on this device:
backup-replace = Replace
backup-here = Now
backup-in-file = In the file
backup-part-settings = Name and settings
backup-part-pictures = Pictures
backup-part-game = Saved game
backup-part-statistics = Statistics
backup-no-name = No name
backup-no-game = None
backup-finished = Finished
backup-under-way = Under way since { $date }
backup-games =
    { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
backup-imported = The backup has been imported.
backup-unchanged = Nothing was changed.
backup-too-large = That file is larger than { $megabytes } MB, the limit for a backup.
backup-unreadable = That file could not be opened.
backup-empty = That file is empty.
backup-wrong-file = That file is not a Crazy Eights backup.
backup-not-unicode = That file’s text is not Unicode. Save it as UTF-8 and try again.
backup-cut-short = That file is cut short. Copy or download it again.
backup-too-deep = That file is nested more than { $depth } deep, which no backup is.
backup-not-json = That file is damaged: it is not valid JSON.
backup-newer = That backup is from a newer version of the game. Update the game and try again.
backup-damaged =
    { $part ->
        [version] That backup’s version number is damaged.
        [settings] The settings in that backup are damaged.
        [pictures] The pictures in that backup are damaged.
        [statistics] The statistics in that backup are damaged.
       *[game] The saved game in that backup is damaged.
    }
backup-no-room = This browser’s storage is full or switched off.

## Statistics

short-date =
    { $month ->
        [1] { $day } January
        [2] { $day } February
        [3] { $day } March
        [4] { $day } April
        [5] { $day } May
        [6] { $day } June
        [7] { $day } July
        [8] { $day } August
        [9] { $day } September
        [10] { $day } October
        [11] { $day } November
       *[12] { $day } December
    }
stats-empty = Finish a game, and your wins and streaks will show here.
stats-none = No such games yet.
stats-help-used = Games with an undo or a hint count apart
stats-unaided = Unaided
stats-assisted = Assisted
stats-games = Games
stats-wins = Wins
stats-streak = Streak
stats-best-streak = Best streak
stats-win-rate = { $percent }% won
stats-chance-rate = Chance gives { $percent }%
stats-chance = Chance
stats-form = Recent form
stats-form-label = Recent games won: { $wins } of { $games }
stats-by-kind = By rules, level and players
stats-kind = { $rules } · { $level } · { $players } players
stats-house-rules = { $rules } with house rules
stats-mixed = Mixed levels
stats-tally = Won { $wins } of { $games } · streak { $streak }, best { $bestStreak }
stats-together = Pass-and-play
stats-together-count =
    { $games ->
        [one] { $games } pass-and-play game counts as neither a win nor a loss.
       *[other] { $games } pass-and-play games count as neither wins nor losses.
    }
stats-recent = Recent games
stats-show-all = Show all { $games }
stats-show-fewer = Show fewer
stats-won = Won
stats-lost = Lost
stats-tied = Shared win
stats-played = Played
stats-review = Review
stats-deal-again = Deal again
stats-unreadable = That game’s record cannot be read.
stats-reset = Reset statistics
stats-reset-question = Every result and recent game will be forgotten. Your deal-of-the-day streak stays.
stats-reset-yes = Reset

## Sharing

share-link-about = Whoever opens this link starts with the same cards, rules and opponents as you did.
share-code-about = A friend who pastes this code into the game’s menu starts with the same cards, rules and opponents as you did.
share-link = Link
share-code = Code
share-copy = Copy
share-send = Share
share-copied = Copied. Paste it to a friend.
share-by-hand = Select this text and copy it
share-waiting = Getting the deal ready…
share-no-game = Start a game, and you can share its deal.
code-label = Paste the code or the link that you were sent.
code-play = Deal
code-not-a-game = There is no game in that text. A code looks like rules=classic&seed=k3x9.

## The deal of the day

daily-about = One round of Classic against Hard, with the same cards for everyone.
daily-rule = Your first finished try counts. Finish one each day, won or lost, to keep your streak.
daily-come-back = Today’s result stands. A new deal comes at midnight.
daily-play = Play today’s deal
daily-continue = Continue today’s deal
daily-play-again = Play again
daily-streak = Days in a row
daily-week = The last seven days
daily-not-played = Not played
daily-days-running =
    { $days ->
        [one] { $days } day in a row
       *[other] { $days } days in a row
    }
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
