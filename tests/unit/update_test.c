/* The JSON here is written with ' for ", to spare the backslashes. */
#include <inttypes.h>
#include <string.h>

#include "bot/telegram/update.h"
#include "bot/text/phrase.h"
#include "tests/support/test.h"

enum { BOT_ID = 7 };

#define AMINA "'from':{'id':5000000001,'first_name':'Amina','language_code':'fr'}"
#define GROUP "'chat':{'id':-1002345678901,'type':'supergroup','title':'Family'}"
#define GROUP_ID (-1002345678901)

static Update latest;

static Phrase json(const char *text)
{
    Phrase quoted = phrase("%s", text);
    g_strdelimit(quoted.text, "'", '"');
    return quoted;
}

static bool can_decode(const char *kind, const char *members)
{
    Phrase text = json(phrase("{'update_id':1,'%s':{%s}}", kind, members).text);
    cJSON_Delete(latest.json);
    return update_decode(&(RawUpdate){1, text.text, strlen(text.text)}, BOT_ID, &latest);
}

/* Valid until the next one. */
static Event decode(const char *kind, const char *members)
{
    assert_true(can_decode(kind, members));
    return latest.event;
}

static Event in_group(const char *members)
{
    return decode("message", phrase(GROUP "," AMINA ",%s", members).text);
}

/* The ids of a reply's updates, with a ! after one that did not arrive whole. */
static Phrase ids_in(const char *reply, bool cut_short)
{
    Phrase text = json(reply);
    g_autoptr(GArray) updates = update_split(text.text, strlen(text.text), cut_short);
    Phrase ids = phrase("%s", updates ? "" : "no list");
    for (guint i = 0; updates && i < updates->len; i++) {
        const RawUpdate *raw = &g_array_index(updates, RawUpdate, i);
        ids = phrase("%s%" PRId64 "%s ", ids.text, raw->id, raw->length ? "" : "!");
    }
    return ids;
}

TEST(a_batch_is_split_whatever_its_strings_hold)
{
    assert_string_equal(ids_in("{'ok':true,'result':[]}", false).text, "");
    assert_string_equal(ids_in("{ 'result' : [ {'t':'}],\\\\','update_id': 9},\n"
                               "{'t':'\\'update_id\\':5','update_id':3}, 7, {'update_id':-4},"
                               "{'update_id':4000000000,'t':[[oops]]} ] }",
                               false)
                            .text,
                        "9 3 4000000000 ");
}

TEST(what_is_not_a_whole_list_is_not_a_batch)
{
    static const char *const REPLIES[] = {"", "<html>", "{'ok':true,'result':true}",
                                          "{'ok':true,'result':[{'update_id':1},{'update_id':2"};
    for (size_t i = 0; i < G_N_ELEMENTS(REPLIES); i++)
        assert_string_equal(ids_in(REPLIES[i], false).text, "no list");
}

TEST(of_a_reply_that_is_too_long_only_a_first_update_is_ever_given_up)
{
    assert_string_equal(ids_in("{'result':[{'update_id':1},{'update_id':2,'t':'a", true).text,
                        "1 ");
    assert_string_equal(ids_in("{'result':[{'update_id':2,'t':'a", true).text, "2! ");
    assert_string_equal(ids_in("{'result':[{'update_id':2", true).text, "no list");
}

TEST(ids_beyond_32_bits_are_read_whole)
{
    Event event = in_group("'text':'/new'");
    assert_int_equal(event.kind, EVENT_TEXT);
    assert_int_equal(event.user_id, 5000000001);
    assert_int_equal(event.chat_id, GROUP_ID);
    assert_string_equal(event.language, "fr");
}

TEST(a_number_that_is_no_id_names_nobody)
{
    static const char *const IDS[] = {"1e300", "1.5", "'12'", "null", "-3", "9007199254740993"};
    for (size_t i = 0; i < G_N_ELEMENTS(IDS); i++)
        assert_false(
            can_decode("callback_query", phrase("'id':'1','from':{'id':%s}", IDS[i]).text));
}

TEST(half_a_surrogate_pair_and_nul_do_not_spoil_a_text)
{
    assert_string_equal(in_group("'text':'a\\ud83db\\u0000c\\ude00\\ud83d\\ude00\\\\ud83d'").text,
                        "a\uFFFDb\uFFFDc\uFFFD😀\\ud83d");
}

TEST(a_thread_is_a_topic_only_in_a_forum)
{
    assert_int_equal(in_group("'text':'/new','message_thread_id':17").topic, 0);
    assert_int_equal(in_group("'text':'/new','message_thread_id':17,'is_topic_message':true").topic,
                     17);
}

TEST(someone_who_writes_as_the_group_is_nobody)
{
    Event event = in_group("'text':'/join','sender_chat':{'id':-5}");
    assert_int_equal(event.kind, EVENT_TEXT);
    assert_int_equal(event.user_id, 0);
}

TEST(a_forwarded_command_is_not_obeyed)
{
    assert_int_equal(in_group("'text':'/stop','forward_origin':{}").kind, EVENT_ACTIVITY);
}

TEST(channels_and_other_peoples_private_chats_are_no_place_to_play)
{
    assert_int_equal(
        decode("message", AMINA ",'text':'a','chat':{'id':-5,'type':'channel'}").chat_id, 0);
    assert_int_equal(
        decode("message", AMINA ",'text':'a','chat':{'id':5,'type':'private'}").chat_id, 0);
}

TEST(both_notices_of_a_supergroup_give_the_old_id_and_the_new)
{
    Event event = in_group("'migrate_to_chat_id':-9");
    assert_true(event.kind == EVENT_CHAT_MOVED && event.chat_id == GROUP_ID &&
                event.other_id == -9);
    event = in_group("'migrate_from_chat_id':-9");
    assert_true(event.kind == EVENT_CHAT_MOVED && event.chat_id == -9 &&
                event.other_id == GROUP_ID);
}

TEST(in_a_big_supergroup_only_a_change_of_membership_tells_who_left)
{
    Event event = decode("chat_member",
                         GROUP "," AMINA ",'new_chat_member':{'status':'kicked','user':{'id':8}}");
    assert_true(event.kind == EVENT_MEMBER_LEFT && event.other_id == 8 &&
                event.chat_id == GROUP_ID);
    event = decode("chat_member", GROUP
                   "," AMINA
                   ",'new_chat_member':{'status':'restricted','is_member':true,'user':{'id':8}}");
    assert_true(event.kind == EVENT_MEMBERS_JOINED && event.joined[0] == 8);
}

TEST(the_bots_coming_and_going_is_told_from_a_persons)
{
    assert_int_equal(in_group("'new_chat_members':[{'id':8},{'id':7}]").kind, EVENT_BOT_ADDED);
    Event arrival = in_group("'new_chat_members':[{'id':8},{'id':9}]");
    assert_true(arrival.kind == EVENT_MEMBERS_JOINED && arrival.joined[1] == 9 &&
                !arrival.joined[2]);
    assert_int_equal(in_group("'group_chat_created':true").kind, EVENT_BOT_ADDED);
    assert_int_equal(in_group("'left_chat_member':{'id':7}").kind, EVENT_BOT_REMOVED);
    Event event = in_group("'left_chat_member':{'id':8}");
    assert_true(event.kind == EVENT_MEMBER_LEFT && event.other_id == 8);
}

static EventKind change(const char *from, const char *to)
{
    return decode("my_chat_member",
                  phrase(GROUP ",'old_chat_member':{'status':%s},'new_chat_member':{'status':%s}",
                         from, to)
                      .text)
        .kind;
}

TEST(a_change_of_the_bots_rights_is_neither_coming_nor_going)
{
    assert_int_equal(change("'left'", "'member'"), EVENT_BOT_ADDED);
    assert_int_equal(change("'member'", "'kicked'"), EVENT_BOT_REMOVED);
    assert_int_equal(change("'member'", "'administrator'"), EVENT_RIGHTS_CHANGED);
    assert_int_equal(change("'member'", "'restricted','is_member':true"), EVENT_RIGHTS_CHANGED);
    assert_int_equal(change("'member'", "'restricted','is_member':false"), EVENT_BOT_REMOVED);
}

TEST(a_tap_may_come_without_its_message_or_from_a_panel)
{
    Event event = decode("callback_query", AMINA ",'id':'4000000000000000001','data':'join 5'");
    assert_true(event.kind == EVENT_TAP && event.chat_id == 0);
    assert_string_equal(event.tap_id, "4000000000000000001");
    assert_string_equal(event.text, "join 5");
    event = decode("callback_query",
                   AMINA ",'id':'1','message':{" GROUP ",'message_id':0,'ephemeral_message_id':3}");
    assert_true(event.in_panel && event.message_id == 3 && event.chat_id == GROUP_ID);
}

TEST(an_unknown_kind_of_update_concerns_no_chat)
{
    assert_int_equal(decode("channel_post", GROUP ",'text':'/new'").chat_id, 0);
    assert_int_equal(decode("MESSAGE", GROUP ",'text':'/new'").chat_id, 0);
}

TEST(a_caption_is_text_and_so_is_a_correction_but_not_a_late_edit)
{
    assert_string_equal(decode("message", GROUP ",'photo':[],'caption':'/new'").text, "/new");
    Event event = decode("edited_message", GROUP ",'text':'/new','date':100,'edit_date':110");
    assert_true(event.kind == EVENT_TEXT && event.is_edit);
    assert_int_equal(
        decode("edited_message", GROUP ",'text':'/new','date':100,'edit_date':900").chat_id, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_batch_is_split_whatever_its_strings_hold),
        cmocka_unit_test(what_is_not_a_whole_list_is_not_a_batch),
        cmocka_unit_test(of_a_reply_that_is_too_long_only_a_first_update_is_ever_given_up),
        cmocka_unit_test(ids_beyond_32_bits_are_read_whole),
        cmocka_unit_test(a_number_that_is_no_id_names_nobody),
        cmocka_unit_test(half_a_surrogate_pair_and_nul_do_not_spoil_a_text),
        cmocka_unit_test(a_thread_is_a_topic_only_in_a_forum),
        cmocka_unit_test(someone_who_writes_as_the_group_is_nobody),
        cmocka_unit_test(a_forwarded_command_is_not_obeyed),
        cmocka_unit_test(channels_and_other_peoples_private_chats_are_no_place_to_play),
        cmocka_unit_test(both_notices_of_a_supergroup_give_the_old_id_and_the_new),
        cmocka_unit_test(in_a_big_supergroup_only_a_change_of_membership_tells_who_left),
        cmocka_unit_test(the_bots_coming_and_going_is_told_from_a_persons),
        cmocka_unit_test(a_change_of_the_bots_rights_is_neither_coming_nor_going),
        cmocka_unit_test(a_tap_may_come_without_its_message_or_from_a_panel),
        cmocka_unit_test(an_unknown_kind_of_update_concerns_no_chat),
        cmocka_unit_test(a_caption_is_text_and_so_is_a_correction_but_not_a_late_edit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
