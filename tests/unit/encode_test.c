#include <string.h>

#include "bot/telegram/encode.h"
#include "tests/support/test.h"

static void assert_html(const char *text, const char *expected)
{
    g_autofree char *html = encode_html(text);
    assert_string_equal(html, expected);
}

/* The method, then its parameters with ' for ". */
static Phrase spell(Call call)
{
    g_autofree char *json = cJSON_PrintUnformatted(call.parameters);
    cJSON_Delete(call.parameters);
    return phrase("%s %s", call.method, g_strdelimit(json, "\"", '\''));
}

static Phrase spell_delivery(Post post, bool anew)
{
    Delivery delivery = {.post = post,
                         .chat.telegram_id = -1002345678901234,
                         .screen = screen_new(&ENGLISH),
                         .anew = anew,
                         .receiver = post.kind == POST_PANEL ? 5000000001 : 0};
    g_string_append(delivery.screen.text, "[3|5]");
    screen_button(&delivery.screen, "<[3|5]>", ACTION(VERB_CLOSE));
    Phrase call = spell(encode_delivery(&delivery, NULL));
    screen_clear(&delivery.screen);
    return call;
}

static void assert_holds(const char *text, const char *words)
{
    if (!strstr(text, words))
        fail_msg("no %s in %s", words, text);
}

TEST(text_is_escaped_with_only_the_entities_that_telegram_knows)
{
    assert_html("<b>l'été &amp; \"x\"</b>", "&lt;b&gt;l'été &amp;amp; \"x\"&lt;/b&gt;");
}

TEST(marks_become_tags_that_always_pair_up)
{
    assert_html(phrase_bold(phrase_mention("7<", 5000000001).text).text,
                "<b><a href=\"tg://user?id=5000000001\">7&lt;</a></b>");
    assert_html(MARK_END "a" MARK_BOLD "b", "a<b>b</b>");
}

TEST(large_ids_are_written_in_plain_digits)
{
    assert_holds(spell_delivery((Post){.kind = POST_DELETE, .message_id = 3}, false).text,
                 "deleteMessage {'chat_id':-1002345678901234,'message_id':3}");
}

TEST(a_topic_is_named_only_for_a_new_message_and_never_general)
{
    assert_holds(spell_delivery((Post){.kind = POST_TABLE, .topic = 17}, true).text,
                 "'message_thread_id':17");
    assert_null(strstr(spell_delivery((Post){.kind = POST_TABLE}, true).text, "thread"));
    assert_null(
        strstr(spell_delivery((Post){.kind = POST_TABLE, .topic = 17}, false).text, "thread"));
}

TEST(an_edit_keeps_its_buttons_whose_labels_are_not_html)
{
    Phrase call = spell_delivery((Post){.kind = POST_TABLE, .message_id = 3}, false);
    assert_holds(call.text, "editMessageText");
    assert_holds(call.text, "[[{'text':'<[3|5]>','callback_data':'close");
}

TEST(a_panel_is_opened_without_its_tiles_and_filled_by_a_call_that_cannot_be_public)
{
    Post panel = {.kind = POST_PANEL, .tap_id = "44", .message_id = 3};
    Phrase opening = spell_delivery(panel, true);
    assert_null(strstr(opening.text, "3|5"));
    assert_holds(
        opening.text,
        "'ephemeral_message_parameters':{'receiver_user_id':5000000001,'callback_query_id':'44'}");
    Phrase filling = spell_delivery(panel, false);
    assert_holds(filling.text, "editEphemeralMessageText");
    assert_holds(filling.text, "'receiver_user_id':5000000001,'ephemeral_message_id':3");
    assert_holds(filling.text, "'text':'[3|5]'");
}

TEST(an_answer_is_cut_to_200_utf16_units_between_characters)
{
    Answer answer = {"a", true};
    for (int i = 0; i < 100; i++)
        g_strlcat(answer.text, "🎲", sizeof answer.text);
    g_autoptr(cJSON) parameters = encode_answer("1", &answer).parameters;
    const char *text = json_string(parameters, "text");
    assert_true(g_utf8_validate(text, -1, NULL));
    assert_int_equal(phrase_utf16_length(text), 199);
    assert_true(json_flag(parameters, "show_alert"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_is_escaped_with_only_the_entities_that_telegram_knows),
        cmocka_unit_test(marks_become_tags_that_always_pair_up),
        cmocka_unit_test(large_ids_are_written_in_plain_digits),
        cmocka_unit_test(a_topic_is_named_only_for_a_new_message_and_never_general),
        cmocka_unit_test(an_edit_keeps_its_buttons_whose_labels_are_not_html),
        cmocka_unit_test(
            a_panel_is_opened_without_its_tiles_and_filled_by_a_call_that_cannot_be_public),
        cmocka_unit_test(an_answer_is_cut_to_200_utf16_units_between_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
