#include <string.h>

#include "bot/telegram/response.h"
#include "bot/text/phrase.h"
#include "tests/support/test.h"

static Response read_text(int status, const char *body)
{
    return response_read(status, body, strlen(body));
}

static Response refusal(int status, const char *description, const char *parameters)
{
    return read_text(status, phrase("{\"ok\":false,\"description\":\"%s\",\"parameters\":{%s}}",
                                    description, parameters)
                                 .text);
}

TEST(each_known_error_has_its_class)
{
    static const struct {
        int status;
        Verdict verdict;
        const char *description;
    } CASES[] = {
        {400, VERDICT_OK, "Bad Request: message is not modified: specified new message content"},
        {400, VERDICT_MESSAGE_GONE, "Bad Request: message to edit not found"},
        {400, VERDICT_MESSAGE_GONE, "Bad Request: message can't be edited"},
        {400, VERDICT_MESSAGE_GONE, "Bad Request: message to delete not found"},
        {400, VERDICT_TOO_OLD_TO_DELETE, "Bad Request: message can't be deleted for everyone"},
        {400, VERDICT_REFUSED, "Bad Request: query is too old and response timeout expired"},
        {400, VERDICT_TOPIC_GONE, "Bad Request: message thread not found"},
        {400, VERDICT_MUTED, "Bad Request: TOPIC_CLOSED"},
        {400, VERDICT_MUTED, "Bad Request: not enough rights to send text messages to the chat"},
        {400, VERDICT_MUTED, "Bad Request: have no write access to the chat"},
        {403, VERDICT_MUTED, "Forbidden: CHAT_WRITE_FORBIDDEN"},
        {400, VERDICT_SHUT_OUT, "Bad Request: chat not found"},
        {403, VERDICT_SHUT_OUT, "Forbidden: bot was kicked from the supergroup chat"},
        {403, VERDICT_SHUT_OUT, "Forbidden: the group chat was deleted"},
        {403, VERDICT_SHUT_OUT, "Forbidden: bot was blocked by the user"},
        {403, VERDICT_SHUT_OUT, "Forbidden: user is deactivated"},
        {401, VERDICT_BAD_TOKEN, "Unauthorized"},
        {421, VERDICT_BAD_TOKEN, "Misdirected Request: invalid token specified"},
        {404, VERDICT_NOT_FOUND, "Not Found"},
        {409, VERDICT_WEBHOOK, "Conflict: can't use getUpdates method while webhook is active"},
        {409, VERDICT_WEBHOOK, "Conflict: terminated by setWebhook request"},
        {409, VERDICT_OTHER_POLLER, "Conflict: terminated by other getUpdates request"},
        {429, VERDICT_FLOOD, "Too Many Requests"},
        {500, VERDICT_TRY_AGAIN, "Internal Server Error"},
        {502, VERDICT_TRY_AGAIN, "Bad Gateway"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        if (refusal(CASES[i].status, CASES[i].description, "").verdict != CASES[i].verdict)
            fail_msg("%s", CASES[i].description);
    }
}

TEST(a_reply_that_is_not_telegrams_is_never_believed)
{
    static const char *const BODIES[] = {"", "<h1>Unauthorized</h1>", "[]", "{\"ok\":1}",
                                         "{\"ok\":tr"};
    static const int STATUSES[] = {200, 400, 401, 403, 404, 500};
    for (size_t body = 0; body < G_N_ELEMENTS(BODIES); body++) {
        for (size_t status = 0; status < G_N_ELEMENTS(STATUSES); status++)
            assert_int_equal(read_text(STATUSES[status], BODIES[body]).verdict, VERDICT_TRY_AGAIN);
    }
}

TEST(a_supergroups_id_is_read_whole)
{
    Response moved = refusal(400, "upgraded", "\"migrate_to_chat_id\":-1002345678901234");
    assert_int_equal(moved.verdict, VERDICT_CHAT_MOVED);
    assert_int_equal(moved.moved_to, -1002345678901234);
}

static Instant wait_asked(const char *seconds)
{
    Response response = refusal(429, "", phrase("\"retry_after\":%s", seconds).text);
    return response_backoff(&response, 1);
}

TEST(retry_after_is_obeyed_unless_it_is_absurd)
{
    assert_int_equal(wait_asked("137"), SECONDS(137));
    assert_int_equal(wait_asked("9000000000000000"), DAYS(2));
    assert_in_range(wait_asked("-5"), 250, 500);
    assert_in_range(wait_asked("\"soon\""), 250, 500);
}

TEST(back_off_doubles_up_to_15_seconds_with_jitter)
{
    static const Instant LONGEST[] = {500, 1000, 2000, 4000, 8000, 15000, 15000};
    g_random_set_seed(1);
    Response failure = response_failure("");
    for (int i = 0; i < (int)G_N_ELEMENTS(LONGEST); i++) {
        Instant least = NEVER;
        Instant most = 0;
        for (int draw = 0; draw < 100; draw++) {
            Instant wait = response_backoff(&failure, i + 1);
            least = MIN(least, wait);
            most = MAX(most, wait);
        }
        assert_in_range(least, LONGEST[i] / 2, LONGEST[i] * 6 / 10);
        assert_in_range(most, LONGEST[i] * 9 / 10, LONGEST[i]);
    }
    assert_in_range(response_backoff(&failure, G_MAXINT), 7500, 15000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_known_error_has_its_class),
        cmocka_unit_test(a_reply_that_is_not_telegrams_is_never_believed),
        cmocka_unit_test(a_supergroups_id_is_read_whole),
        cmocka_unit_test(retry_after_is_obeyed_unless_it_is_absurd),
        cmocka_unit_test(back_off_doubles_up_to_15_seconds_with_jitter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
