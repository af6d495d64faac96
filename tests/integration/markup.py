"""Telegram's HTML mode, read as strictly as Telegram reads it."""

import re

TAGS = {"b", "strong", "i", "em", "u", "ins", "s", "strike", "del", "a", "code", "pre",
        "blockquote", "tg-spoiler", "tg-time"}
NAMED_ENTITIES = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}
PIECE = re.compile(r'<(/?)([a-z-]+)((?: [a-z]+(?:="[^"<>]*")?)*)>|&(#?\w+);|([^<>&]+)')
MENTION = re.compile(r' href="tg://user\?id=([0-9]+)"')
DIRECTION_MARKS = re.compile("[\u200e\u200f\u2066-\u2069]")


def utf16_length(text):
    return len(text.encode("utf-16-le")) // 2


def readable(text):
    """As a person sees it."""
    return DIRECTION_MARKS.sub("", text)


def parse_html(html):
    """Returns the plain text and the users that it mentions, or raises ValueError."""
    text, mentions, open_tags, at = "", [], [], 0
    while at < len(html):
        piece = PIECE.match(html, at)
        if not piece:
            raise ValueError(f"unescaped {html[at]!r} at {at}")
        at = piece.end()
        closing, tag, attributes, entity, words = piece.groups()
        if words:
            text += words
        elif entity:
            text += entity_text(entity)
        elif closing:
            if not open_tags or open_tags.pop() != tag:
                raise ValueError(f"unmatched </{tag}>")
        elif tag not in TAGS or {"code", "pre"} & set(open_tags):
            raise ValueError(f"<{tag}> is not allowed here")
        else:
            open_tags.append(tag)
            mentions += map(int, MENTION.findall(attributes))
    if open_tags:
        raise ValueError(f"<{open_tags[-1]}> is never closed")
    return text, mentions


def entity_text(entity):
    if entity in NAMED_ENTITIES:
        return NAMED_ENTITIES[entity]
    if re.fullmatch("#[0-9]+", entity):
        return chr(int(entity[1:]))
    raise ValueError(f"unknown entity &{entity};")
