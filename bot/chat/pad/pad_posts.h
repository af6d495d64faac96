/* Finding the pad that a button names, and having the chat show it. */
#pragma once

#include "bot/book/pad.h"
#include "bot/chat/common/request.h"

static inline Action pad_page(const Pad *pad)
{
    return ACTION(PAGE_PAD, .pad = (int)pad->id);
}

/* Loads the open pad that a button names. If this is false, the sender has been told. */
bool pad_find_open(Request *request, bool has_begun, Pad *pad);

/* After a tap on the pad itself, in place; otherwise at the bottom. */
void pad_show(Request *request, const Pad *pad);

/* After a change that was made from a menu. A pad that has ended stays where it is. */
void pad_show_change(Request *request, const Pad *before, const Pad *pad);

/* Takes away a pad on which nothing is written. */
void pad_discard(Bot *bot, const Pad *pad);

/* False, with a word to the sender, if the topic has as many open as it may. */
bool pad_has_room(Request *request, int64_t topic);
