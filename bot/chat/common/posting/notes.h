/* Words and files that are sent once, and pages that a whole chat shares. */
#pragma once

#include "bot/chat/common/input/action.h"
#include "bot/host/bot.h"

typedef struct {
    ChatId chat;
    int64_t topic;
    PersonId person; /* who caused it, or NOBODY */
    const char *text;
    const char *label; /* of its button, or NULL */
    Action action;
    bool makes_sound; /* except at night */
    bool is_for_all;  /* so its words are in the chat's language, not the person's */
} Note;

void note_post(Bot *bot, Note note);

/* Asks for the scoreboard that shows this page to be brought up to date. */
void scoreboard_show(Bot *bot, ChatId chat, int64_t topic, Action page, Showing showing);

/* A scoreboard whose subject has ended becomes a bulletin, and the other way round. */
typedef struct {
    ChatId chat;
    int64_t topic;
    Action page;
    PersonId person; /* in whose language it is, or NOBODY for the chat's */
} Bulletin;

void bulletin_show(Bot *bot, Bulletin bulletin, Showing showing);

/* Each does nothing if the chat has no such page. */
void bulletin_refresh(Bot *bot, ChatId chat, Action page);
void shared_page_retire(Bot *bot, ChatId chat, Action page);

/* The page is the file's caption, and says what to attach. One that is on its way is enough. */
void file_post(Bot *bot, Bulletin caption);
