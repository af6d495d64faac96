"""What can be wrong with how a screen is laid out."""

import itertools

PARTS = (".room :is(h1, .scores li, .ways button, .seat, .line .tile, .end, .notes:not(:empty), "
         ".counter, .rim button, .caption, .status > span, .slot, .holder .card, .chair, .trophy)")
TEXTS = "h1, h2, p, li, bdi, button:not(.slot, .end), td, th"

# In pixels. A tile's edge may touch its neighbour's. A tile in a large hand is tall, and may be
# narrower than other buttons.
SLACK = 1.5
FINGER, NARROWEST_SLOT, LEGIBLE_TILE = 44, 36, 18

IS_CUT = """!e.closest(".unseen, #spoken") && e.clientWidth > 0 &&
    (e.scrollWidth > e.clientWidth + 1 || e.getBoundingClientRect().right > innerWidth + 1 ||
     (e.scrollHeight > e.clientHeight + 1 && getComputedStyle(e).overflowY != "visible")) &&
    e.innerText"""


def overlap(a, b):
    return (min(a["right"], b["right"]) - max(a["left"], b["left"]) > SLACK and
            min(a["bottom"], b["bottom"]) - max(a["top"], b["top"]) > SLACK)


def may_overlap(one, other):
    """A golden square is a finger wide however small the tiles are, and they are no targets."""
    return "lit" in one + other and not ("lit" in one and "lit" in other) and all(
        name.startswith(("tile", "end")) for name in (one, other))


def faults_of(phone):
    phone.settle()
    width, height, scrolls = phone.run(
        "[innerWidth, innerHeight, !!document.querySelector('.felt.scrolls')]")
    named = "[e.className || e.tagName, e.getBoundingClientRect().toJSON()]"
    parts = phone.each(PARTS, named)
    faults = [f"{name} is off the screen" for name, box in parts if -SLACK >
              min(box["left"], box["top"], width - box["right"], height - box["bottom"])]
    faults += [f"{one} overlaps {other}" for (one, a), (other, b)
               in itertools.combinations(parts, 2) if overlap(a, b) and not may_overlap(one, other)]
    faults += [f"{name} is too small for a finger" for name, box in phone.each("button", named)
               if min(box["width"], box["height"]) + 0.5 <
               (NARROWEST_SLOT if "slot" in name else FINGER)]
    faults += [f"“{text}” is cut" for text in phone.each(TEXTS, IS_CUT) if text]
    sides = [min(box["width"], box["height"]) for name, box in parts if name.startswith("tile")]
    if sides and min(sides) + 0.5 < LEGIBLE_TILE and not phone.has(".enlarge-button"):
        faults.append(f"tiles {min(sides):.0f} px wide cannot be enlarged")
    return faults + ["the table has to be scrolled"] * scrolls
