## Settings

language-automatic = As the browser
speed = Game speed
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
speed-instant = Instant
setting-playsForcedMoves = Make my only move for me
setting-call = Last-card call
setting-call-timed = In time
setting-call-untimed = No time limit
setting-call-auto = Call for me
setting-sound = Sound
setting-vibration = Vibration
setting-letterKeys = Single-letter keys
download-game = Save the game as one file
download-game-failed = The file comes from the game’s site, which cannot be reached now. Try again when you are online.
all-on-device = Everything stays on this device.
licences = Licences
update-ready = A new version is ready.
update-now = Update now

## Links and options that cannot be used. $name is a part of a link, as it is spelled there.

allowed-values =
    { $name ->
        [rules] It must be classic, action or family.
        [level] It must be easy, normal or hard.
        [seats] It must list person, easy, normal or hard for each player, with at least one person.
        [seed] It must be letters, digits, _ and -.
        [lang] It must be one of { $languages }.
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
