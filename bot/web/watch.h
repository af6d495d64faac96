/* What a reply was made from, so that a request that waits is woken only by what concerns it. */
#pragma once

#include "bot/host/bot.h"

/* Anything past these is seen when the wait ends. */
enum { MAX_GAMES_WATCHED = 32, MAX_CHATS_WATCHED = 12 };

typedef struct {
    GameId games[MAX_GAMES_WATCHED];
    int game_count;
    ChatId chats[MAX_CHATS_WATCHED];
    int chat_count;
    bool has_pages; /* it shows those chats' books, pads or tournaments */
} Watch;

static inline void watch_game(Watch *watch, GameId game)
{
    if (game && watch->game_count < MAX_GAMES_WATCHED)
        watch->games[watch->game_count++] = game;
}

static inline void watch_chat(Watch *watch, ChatId chat)
{
    if (chat && watch->chat_count < MAX_CHATS_WATCHED)
        watch->chats[watch->chat_count++] = chat;
}

static inline bool watch_covers(const Watch *watch, TableChange change)
{
    bool covers = false;
    for (int i = 0; i < watch->game_count; i++)
        covers |= watch->games[i] == change.game;
    for (int i = 0; i < watch->chat_count; i++)
        covers |= watch->chats[i] == change.whole_chat ||
                  (watch->has_pages && watch->chats[i] == change.pages_of);
    return covers;
}
