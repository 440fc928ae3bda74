"""Hypothesis strategies for input that is nearly right, which gets further than noise does."""

import json
import os

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

scraps = st.sampled_from(
    [
        *("0", "1", "2", "10", "-1", "−4", "99", "201", "32768", "1e9", "8,0", "nan", "²", "٣"),
        *("A", "K", "*", "?", "/", ",", ";", "|", '"', "'", "=", "-", "+", "on", "off", "golf"),
        *("open", "take 9", "next", "bot:", "Total", "1900-01-01", "2199-12-31", "31.2.2025"),
        *("", " ", "\t", "\n", "\r", "\0", "\ufeff", "\u202e", "%s", "9" * 30, "x" * 300),
    ]
) | st.text(max_size=4)
values = scraps | st.sampled_from([None, True, -1, 0, 7, 2**40, 1.5, [], [None], {}, "\ud800"])


def examples(count):
    """Seeded, so that every run tries the same. GOLFSCORE_FUZZ multiplies the count."""
    return settings(
        max_examples=count * int(os.environ.get("GOLFSCORE_FUZZ", "1")),
        derandomize=True,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


@st.composite
def scrambled(draw, text):
    for _ in range(draw(st.integers(1, 3))):
        at, lost = draw(st.integers(0, len(text))), draw(st.sampled_from([0, 1, 4]))
        text = text[:at] + draw(scraps) + text[at + lost :]
    return text


@st.composite
def with_one_change(draw, tree):
    tree = node = json.loads(json.dumps(tree))
    while True:
        key = draw(st.sampled_from(list(node) if isinstance(node, dict) else range(len(node))))
        if not (isinstance(node[key], dict | list) and node[key]) or draw(st.integers(0, 6)) == 6:
            break
        node = node[key]
    node[key] = draw(values | scrambled(node[key]) if isinstance(node[key], str) else values)
    return tree
