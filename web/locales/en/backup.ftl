backup-title = Backup
backup-export-about = Your games, statistics, settings and pictures live on this device alone. Keep a copy as one file or as text.
backup-export = Export a backup
backup-import-about = Bring in a backup of up to { $megabytes } MB. You will see what it replaces before anything changes.
backup-import = Import a backup
backup-checking = Checking the file…
backup-replace-title = Import this backup?
backup-replace-about = The backup is in order. This is what it changes on this device:
backup-replace = Import
backup-here = Now
backup-part-settings = Name and settings
backup-part-pictures = Pictures
backup-part-statistics = Statistics
backup-no-name = No name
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
        [games] The saved game in that backup is damaged.
       *[other] A part of that backup is damaged: { $part }.
    }
backup-no-room = This browser’s storage is full or switched off.
backup-send = Share
backup-copy = Copy as text
backup-copied = Copied. Paste it somewhere safe, such as a note.
backup-in-app = Inside a chat or social app, a download may never arrive, and saves stay in that app. Share or copy the backup instead.
backup-paste = Paste a backup
backup-paste-label = Paste the whole text of the backup.
backup-paste-check = Check this text
backup-replace-kept = Settings, pictures and results are replaced. All else is added to what is here.
backup-rewinds =
    { $games ->
        [one] One game under way here goes back to where the backup has it.
       *[other] { $games } games under way here go back to where the backup has them.
    }
backup-lost-settings = These settings cannot be read, and take their defaults: { $names }.
backup-after = Afterwards
backup-part-games = Games under way
backup-part-days = Deals of the day
backup-part-ruleSets = Kept rule sets
backup-part-rulesSeen = Rule sets played
backup-part-career = Ladder and achievements
backup-too-many = That file holds more than { $values } values, which no backup does.
