/* From what the conversation wants shown to calls of the Bot API. */
#pragma once

#include "bot/chat/common/input/event.h"
#include "bot/chat/outbox.h"
#include "bot/telegram/api.h"

/* A screen's text as Telegram's HTML. The caller frees it. */
char *encode_html(const char *text);

/* The call that shows this delivery; `upload` is its picture or its file, or NULL.
 *
 * A new panel is only opened, with harmless words: a server that does not know panels posts the
 * message to the whole group. Its content follows in an edit, which cannot be public. */
Call encode_delivery(const Delivery *delivery, GBytes *upload);

/* Takes away the panel that a new one replaces. */
Call encode_panel_deletion(const Delivery *delivery);

Call encode_answer(const char *tap_id, const Answer *answer);
