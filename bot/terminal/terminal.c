#include "bot/terminal/terminal.h"

#include <stdlib.h>
#include <sysexits.h>

#include "bot/chat/common/words/language.h"
#include "bot/chat/dispatch.h"
#include "bot/host/runtime/system.h"
#include "bot/local/local.h"
#include "bot/scheduler/scheduler.h"
#include "bot/terminal/display.h"
#include "storage/db/open.h"

typedef struct {
    Bot bot;
    Display display;
    int64_t last_message_id;
} Terminal;

static Bot *begin(Terminal *terminal)
{
    terminal->bot.now = system_now();
    db_begin(terminal->bot.db, DB_DURABLE);
    return &terminal->bot;
}

static bool send_event(Terminal *terminal, const Event *event)
{
    Reply reply = dispatch_event(begin(terminal), event);
    if (!db_commit(terminal->bot.db))
        return false;
    if (reply.answer.popup)
        display_text(&terminal->display, reply.answer.text);
    return true;
}

static int64_t show(void *context, const Delivery *delivery)
{
    Terminal *terminal = context;
    int64_t message_id = delivery->anew ? ++terminal->last_message_id : delivery->post.message_id;
    display_delivery(&terminal->display, delivery, message_id);
    return message_id;
}

/* Shows what there is to show, and lets the CPU players move until it is the person's turn. */
static bool catch_up(Terminal *terminal)
{
    for (;;) {
        Bot *bot = begin(terminal);
        scheduler_collect(bot); /* first, so that what is worked out at once is shown only once */
        local_show_posts(bot, show, terminal);
        scheduler_wake(bot);
        local_show_posts(bot, show,
                         terminal); /* a round that was found damaged has just been dealt again */
        if (!db_commit(bot->db))
            return false;
        Instant due = scheduler_next_result(bot);
        if (due == NEVER)
            return true;
        if (due > system_now())
            g_usleep((gulong)(due - bot->now) * G_TIME_SPAN_MILLISECOND);
    }
}

static bool send_line(Terminal *terminal, const char *line)
{
    const Keyboard *keyboard = display_keyboard(&terminal->display);
    guint64 number = 0;
    if (!keyboard || *line == '0' ||
        !g_ascii_string_to_unsigned(line, 10, 1, keyboard->buttons->len, &number, NULL)) {
        bool wants_help = g_ascii_strcasecmp(line, "help") == 0 || g_str_equal(line, "?");
        Event typed = local_event(EVENT_TEXT, wants_help ? "/help" : line);
        return send_event(terminal, &typed);
    }
    Event tap =
        local_event(EVENT_TAP, g_array_index(keyboard->buttons, Button, number - 1).action.text);
    tap.message_id = keyboard->message_id;
    return send_event(terminal, &tap);
}

static bool greet(Terminal *terminal)
{
    Bot *bot = begin(terminal);
    local_resume(bot);
    Event event = local_event(EVENT_TEXT, local_open_game(bot) ? "/board" : "/start");
    Chat chat;
    bool known = chats_find(bot->db, event.chat_id, &chat);
    const Language *language =
        known ? language_of_chat(&chat) : language_find(event.language, &ENGLISH);
    if (!db_commit(bot->db))
        return false;
    display_text(
        &terminal->display,
        tr(language,
           "Type a button's number, or a tile such as 6-3.\nType help for more, or q to leave: the game is saved after every move."));
    return send_event(terminal, &event);
}

static bool is_farewell(const char *line)
{
    static const char *const WORDS[] = {"q", "quit", "exit", NULL};
    g_autofree char *word = g_ascii_strdown(line + (*line == '/'), -1);
    return g_strv_contains(WORDS, word);
}

static bool converse(Terminal *terminal)
{
    char *line = NULL;
    size_t size = 0;
    bool saved = greet(terminal) && catch_up(terminal);
    while (saved) {
        display_prompt(&terminal->display);
        if (getline(&line, &size, stdin) < 0 || is_farewell(g_strstrip(line)))
            break;
        saved = !*line || (send_line(terminal, line) && catch_up(terminal));
    }
    free(line);
    fputs("\n", terminal->display.out);
    return saved;
}

int terminal_play(const Config *config)
{
    g_autofree char *problem = NULL;
    Db *db = db_open(config->db, DB_TERMINAL_OWNER, &problem);
    if (!db) {
        log_error("%s", problem);
        return EX_CONFIG;
    }
    Config own = local_config(config);
    Terminal terminal = {
        .bot = {.db = db,
                .config = &own,
                .random = system_random(),
                .thinkers = workers_new(WORK_AT_ONCE),
                .reviewers = workers_new(WORK_AT_ONCE)},
        .display = display_new(stdout),
    };
    bool saved = converse(&terminal);
    if (!saved)
        log_error(LOCAL_CANNOT_WRITE, config->db, db_error(db));
    display_clear(&terminal.display);
    workers_free(terminal.bot.thinkers);
    workers_free(terminal.bot.reviewers);
    db_close(db);
    return saved ? EX_OK : EX_IOERR;
}
