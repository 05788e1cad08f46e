"""Links as chat apps leave them."""

from urllib.parse import quote

import pytest

CODE = "rules=action&players=3&level=hard&seed=K3x_9-"
LINK = f"https://example.org/game/index.html#{CODE}"
PARTS = {"rules": "action", "players": "3", "level": "hard", "seed": "K3x_9-"}

MANGLED = {
    "code": CODE,
    "fragment": f"#{CODE}",
    "link": LINK,
    "full stop": f"{LINK}.",
    "bracket and stop": f"({LINK}).",
    "angle brackets": f"<{LINK}>",
    "Chinese punctuation": f"「{LINK}」。",
    "encoded punctuation": f"#{CODE}%29%E3%80%82",
    "encoded space": f"#{CODE}%20",
    "entities": LINK.replace("&", "&amp;"),
    "entities twice": LINK.replace("&", "&amp;amp;"),
    "numeric entities": LINK.replace("&", "&#38;"),
    "encoded": quote(LINK, safe=""),
    "encoded twice": quote(quote(LINK, safe=""), safe=""),
    "encoded entities": "#" + quote(CODE.replace("&", "&amp;")),
    "capitals": "#RULES=Action&Players=3&LEVEL=HARD&Seed=K3x_9-",
    "unknown parts": f"#utm_source=chat&{CODE}&fbclid=a.b&flag",
    "query at the end": f"{LINK}?utm_source=chat",
    "query of the host": f"https://example.org/?seed=other&target=5#{CODE}",
    "second hash": f"{LINK}#_=_",
    "stray ampersands": f"#&{CODE.replace('&', '&&')}&",
    "markdown": f"[{LINK}]({LINK})",
    "in a message": f"Try this one! {LINK} I won by 20.",
    "in a message with another sum": f"2+2=4, so try {CODE}",
    "broken over lines": LINK.replace("players", "play\r\ners"),
    "spaced": CODE.replace("=", " = ").replace("&", " & "),
    "invisible characters": "\u200e" + LINK.replace("&", "\u200b&") + "\ufeff",
    "full width": CODE.replace("=", "＝").replace("&", "＆"),
}


@pytest.fixture
def read(run_module):
    return lambda text: run_module("game/fragment.js", "(m, text) => m.readFragment(text)", text)


@pytest.mark.parametrize("text", MANGLED.values(), ids=MANGLED)
def test_a_mangled_link_reads_like_a_clean_one(read, text):
    assert read(text) == PARTS


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("#seed=a%20b", {"seed": "a b"}),
        ("#seed=a$&level=hard", {"seed": "a$", "level": "hard"}),
        ("#seed=a%zz", {"seed": "a%zz"}),
        ("#seed=", {"seed": ""}),
        ("#players=2.5", {"players": "2.5"}),
        ("#level=%E9%9A%BE", {"level": "难"}),
    ],
)
def test_a_bad_value_is_left_for_python_to_name(read, text, parts):
    assert read(text) == parts


@pytest.mark.parametrize("text", ["", "#", "#top", "hello there", "#myseed=1", "%", "=&=&"])
def test_other_text_has_no_parts(read, text):
    assert read(text) == {}


def test_language_and_speed_are_parts(read):
    assert read("#LANG=ZH&speed=Instant.") == {"lang": "zh", "speed": "instant"}
