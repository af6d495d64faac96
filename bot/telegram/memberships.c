#include "bot/telegram/memberships.h"

#include <inttypes.h>

#include "bot/chat/dispatch.h"
#include "bot/host/runtime/rate.h"
#include "bot/host/runtime/system.h"
#include "storage/members.h"

/* Telegram does not tell of every departure, so a yes is checked again. */
#define YES_LASTS MINUTES(5)
#define NO_LASTS MINUTES(1)

/* With the two times above, this also bounds the answers that are remembered. */
static const Rate QUESTIONS[] = {
    [ABOUT_STRANGER] = {SECONDS(2), 10}, [ABOUT_MEMBER] = {SECONDS(1) / 4, 40}};
enum { MAX_FOR_A_STRANGER = 3 };

/* A member's tap may be waiting, and goes through if there is no answer. */
enum { SECONDS_FOR_A_MEMBER = 3 };

struct Memberships {
    Bot *bot;
    Api *api;
    GPtrArray *questions;
    Instant full_at[G_N_ELEMENTS(QUESTIONS)]; /* these two are in ticks */
    Instant hold_until;
    int64_t answers;
};

typedef struct {
    Memberships *memberships;
    ChatId chat;
    int64_t chat_id; /* Telegram's */
    int64_t user_id;
    Inquiry inquiry;
    Membership answer;
    Instant expires_at; /* in ticks; NEVER while its call is under way */
} Question;

Memberships *memberships_new(Bot *bot, Api *api)
{
    Memberships *memberships = g_new(Memberships, 1);
    *memberships =
        (Memberships){.bot = bot, .api = api, .questions = g_ptr_array_new_with_free_func(g_free)};
    return memberships;
}

void memberships_free(Memberships *memberships)
{
    g_ptr_array_unref(memberships->questions);
    g_free(memberships);
}

static Membership read_answer(const cJSON *member)
{
    static const char *const IN[] = {"creator", "administrator", "member", NULL};
    static const char *const OUT[] = {"left", "kicked", "restricted", NULL};
    const char *status = json_string(member, "status");
    if (g_strv_contains(IN, status) ||
        (g_str_equal(status, "restricted") && json_flag(member, "is_member")))
        return MEMBERSHIP_IN;
    return g_strv_contains(OUT, status) ? MEMBERSHIP_OUT : MEMBERSHIP_UNKNOWN;
}

static void save_answer(const Question *question)
{
    Bot *bot = question->memberships->bot;
    Event departure = EVENT_BLANK;
    departure.kind = EVENT_MEMBER_LEFT;
    departure.chat_id = question->chat_id;
    departure.other_id = question->user_id;
    bot->now = system_now();
    db_begin(bot->db, DB_RELAXED);
    if (question->answer == MEMBERSHIP_OUT)
        dispatch_event(bot, &departure);
    else
        members_confirm(bot->db, question->chat, question->user_id, bot->now);
    if (!db_commit(bot->db))
        log_warning("chat %" PRId64 ": cannot save who is in it: %s", question->chat_id,
                    db_error(bot->db));
}

static void take_answer(void *context, Response response)
{
    Question *question = context;
    Memberships *memberships = question->memberships;
    Instant now = system_ticks();
    if (response.verdict != VERDICT_OK)
        log_debug("chat %" PRId64 ": getChatMember: %s", question->chat_id, response.description);
    memberships->hold_until = MAX(memberships->hold_until, now + response.retry_after);
    question->answer = read_answer(response.result);
    if (question->inquiry == ABOUT_MEMBER && question->answer != MEMBERSHIP_UNKNOWN)
        save_answer(question);
    question->expires_at = now + (question->answer == MEMBERSHIP_IN ? YES_LASTS : NO_LASTS);
    memberships->answers++;
    bot_note_change(memberships->bot, (TableChange){.whole_chat = question->chat});
    response_clear(&response);
}

static void send_question(Memberships *memberships, const Chat *group, int64_t user_id,
                          Inquiry inquiry)
{
    Question *question = g_new(Question, 1);
    *question = (Question){memberships,        group->id, group->telegram_id, user_id, inquiry,
                           MEMBERSHIP_PENDING, NEVER};
    g_ptr_array_add(memberships->questions, question);
    cJSON *parameters = cJSON_CreateObject();
    json_add_integer(parameters, "chat_id", group->telegram_id);
    json_add_integer(parameters, "user_id", user_id);
    api_start(memberships->api,
              (Call){.method = "getChatMember",
                     .parameters = parameters,
                     .seconds = inquiry == ABOUT_MEMBER ? SECONDS_FOR_A_MEMBER : 0},
              take_answer, question);
}

static Membership ask(void *context, const Chat *group, int64_t user_id, Inquiry inquiry)
{
    Memberships *memberships = context;
    Instant now = system_ticks();
    int theirs = 0;
    for (guint i = memberships->questions->len; i-- > 0;) {
        const Question *question = memberships->questions->pdata[i];
        if (question->expires_at <= now)
            g_ptr_array_remove_index_fast(memberships->questions, i);
        else if (question->user_id == user_id && question->chat_id == group->telegram_id &&
                 question->inquiry == inquiry)
            return question->answer;
        else
            theirs += question->user_id == user_id && question->inquiry == ABOUT_STRANGER;
    }
    Instant *full_at = &memberships->full_at[inquiry];
    if ((inquiry == ABOUT_STRANGER && theirs >= MAX_FOR_A_STRANGER) ||
        memberships->hold_until > now || rate_ready_at(QUESTIONS[inquiry], *full_at, 0, now) > now)
        return MEMBERSHIP_UNKNOWN;
    rate_spend(QUESTIONS[inquiry], full_at, now);
    send_question(memberships, group, user_id, inquiry);
    return MEMBERSHIP_PENDING;
}

MembershipSource memberships_source(Memberships *memberships)
{
    return (MembershipSource){ask, memberships};
}

int64_t memberships_answers(const Memberships *memberships)
{
    return memberships->answers;
}
