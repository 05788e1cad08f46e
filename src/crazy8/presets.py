"""Names for rule sets. Each lists what differs from Classic."""

PRESETS: dict[str, dict[str, object]] = {
    "classic": {},
    "action": {
        "players": 4, "hand_size": 5, "draw_limit": None, "must_play": True, "twos": "stack",
        "after_penalty": "drawn-two", "reverse": "9", "target": 100,
    },
    "family": {"players": 4, "twos": "stack", "reverse": "A", "skip": "Q", "target": 100},
    "countdown": {
        "players": 3, "wild": None, "twos": "stack", "draws": "QS:5", "skip": "J", "reverse": "A",
        "sets": True, "scoring": "countdown",
    },
    "switch": {
        "players": 3, "hand_size": 7, "wild": "A", "twos": "stack", "draws": "JC:5,JS:5",
        "cancel": "JH,JD", "skip": "8", "reverse": "K", "again": "Q", "sets": True,
        "call_penalty": 1,
    },
    "mau-mau": {
        "players": 3, "hand_size": 5, "pack": 32, "wild": "J", "wild_on_wild": False,
        "draws": "7:2", "skip": "8", "call_penalty": 2,
    },
    "pesten": {
        "players": 3, "hand_size": 7, "jokers": True, "wild": "J", "twos": "stack",
        "draws": "JK:5", "stacking": "any", "after_penalty": "play", "skip": "8", "reverse": "A",
        "reverse_skips": True, "again": "7,K", "plain_finish": True, "call_penalty": 2,
    },
    "tschau-sepp": {
        "players": 3, "hand_size": 5, "pack": 36, "wild": "J", "draws": "7:2", "skip": "8",
        "reverse": "T", "reverse_skips": True, "again": "A", "call_penalty": 2,
    },
    "americain": {
        "players": 3, "hand_size": 7, "jokers": True, "cancel": "8", "draws": "A:2,JK:5",
        "skip": "7", "reverse": "J", "again": "T", "call_penalty": 2,
    },
    "last-card": {
        "players": 3, "hand_size": 7, "wild": "A", "twos": "stack", "draws": "5:5", "skip": "T",
        "reverse": "8", "sets": True, "call_penalty": 2,
    },
    "olsen": {
        "players": 3, "hand_size": 5, "draw_limit": 3, "must_play": True, "sets": True,
        "call_penalty": 3,
    },
}  # fmt: skip
