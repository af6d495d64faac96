/* Words that are said once, and sheets that stay current. */
#pragma once

#include "bot/chat/common/action.h"
#include "bot/host/bot.h"

typedef struct {
    ChatId chat;
    int64_t topic;
    PersonId person; /* who caused it, or NOBODY */
    const char *text;
    const char *label; /* of its button, or NULL */
    Action action;
    bool makes_sound; /* except at night */
} Note;

void note_post(Bot *bot, Note note);

/* Asks for the sheet that shows this page to be brought up to date. */
void sheet_show(Bot *bot, ChatId chat, int64_t topic, Action page, Showing showing);
