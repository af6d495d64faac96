#include "bot/local/local.h"

#include "bot/chat/outbox.h"
#include "bot/scheduler/scheduler.h"
#include "storage/daemon_state.h"
#include "storage/db/open.h"
#include "storage/match/games.h"
#include "storage/post_queue.h"

/* The one person, and their private chat. */
enum { USER_ID = 1, NO_COMMAND_LIMIT = 5000 };

Config local_config(const Config *config)
{
    Config own = *config;
    own.allowed_chats.is_everyone = true;
    own.host_user = 0;
    own.web_url = NULL;
    own.commands_per_minute = NO_COMMAND_LIMIT;
    return own;
}

Event local_event(EventKind kind, const char *text)
{
    Event event = EVENT_BLANK;
    event.kind = kind;
    event.chat_id = event.user_id = USER_ID;
    event.is_private = true;
    event.name = g_get_user_name();
    event.language = g_get_language_names()[0];
    event.text = text;
    return event;
}

/* The screen is blank now, whatever it showed last time. */
void local_resume(Bot *bot)
{
    DaemonState state = daemon_state_load(bot->db);
    state.owner = DB_TERMINAL_OWNER;
    daemon_state_save(bot->db, &state);
    posts_renew_all(bot->db, bot->now);
    scheduler_resume(bot, bot->now);
}

GameId local_open_game(Bot *bot)
{
    Chat chat;
    return chats_find(bot->db, USER_ID, &chat) ? games_find_open(bot->db, chat.id, 0) : 0;
}

void local_show_posts(Bot *bot, LocalShow *show, void *context)
{
    Post post;
    Delivery delivery;
    while (post_queue_next(bot->db, bot->now, &post)) {
        if (!render_post(bot, &post, &delivery) || outbox_skip_if_unchanged(bot, &delivery))
            continue;
        outbox_delivered(bot, &delivery, show ? show(context, &delivery) : post.id);
        screen_clear(&delivery.screen);
    }
}
