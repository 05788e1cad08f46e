start-replaces = “{ $game }” is under way. A new game will replace it.
start-restarts = This very deal is under way. Started again, it counts as played with help.
start-again = Start again
start-crowds-out = Up to { $most } games can be under way. To make room, “{ $game }” will be given up.
link-cut-short = This link is incomplete, or was changed on its way. Ask for it again, or copy the whole of it.
