/* The book as a file, and the host's weekly backup. */
#include <string.h>

#include "bot/scheduler/scheduler.h"
#include "bot/telegram/attachment.h"
#include "storage/book/entries.h"
#include "storage/db/reader.h"
#include "tests/support/book_taps.h"
#include "tests/support/scene.h"

static char *newest_file(const Family *family, int64_t chat)
{
    const Message *message = family_newest(family, chat, POST_FILE);
    assert_non_null(message);
    g_autoptr(GBytes) bytes = attachment_make(&message->screen.attachment, family->db_path);
    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

/* Telegram says that Lina has left, which the bot was never told. */
static Membership ask_telegram(void *context G_GNUC_UNUSED, const Chat *group G_GNUC_UNUSED,
                               int64_t user, Inquiry inquiry G_GNUC_UNUSED)
{
    return user == LINA ? MEMBERSHIP_OUT : MEMBERSHIP_IN;
}

FAMILY_TEST(a_member_gets_the_book_in_the_form_that_their_spreadsheet_reads)
{
    family->bot.memberships.ask = ask_telegram;
    assert_contains(scene_ask(family, AMINA, GROUP, "/export"), "No match");
    book_add(family, GROUP, "partnership", 4);
    family_say(family, AMINA, GROUP, "/export");
    g_autofree char *english = newest_file(family, GROUP);
    assert_contains(english, "match,ended_at,");
    assert_contains(english, "\"Yacine\"");
    family_press(family, AMINA, GROUP, "every move");
    g_autofree char *moves = newest_file(family, GROUP);
    assert_contains(moves, "\"record\":");

    family->languages[KARIM] = "fr";
    family_say(family, KARIM, KARIM, "/export");
    g_autofree char *french = newest_file(family, KARIM);
    assert_contains(french, "match;ended_at;");
}

FAMILY_TEST(nobody_gets_a_book_that_they_could_not_read)
{
    Game ours = book_add(family, GROUP, "partnership", 4);
    Game theirs = book_add_among(family, OTHER_GROUP, "draw", 2, (int64_t[]){AMINA, GUEST});
    family->bot.memberships.ask = ask_telegram;
    assert_contains(scene_ask(family, LINA, LINA, "/export"), "Send /export there");
    Action other = ACTION(VERB_EXPORT, .chat = (int)theirs.chat);
    assert_true(book_tap(family, KARIM, KARIM, other).popup);
    assert_true(book_tap(family, AMINA, GROUP, other).popup);
    assert_true(book_tap(family, KARIM, KARIM, ACTION(PAGE_EXPORT_FILE, .chat = other.chat)).popup);

    family_say(family, AMINA, AMINA, "/export");
    assert_contains(book_page(family, AMINA), "Which score book");
    family->outage = true;
    book_tap(family, AMINA, AMINA, ACTION(VERB_EXPORT, .chat = (int)ours.chat));
    scene_leave_group(family, AMINA);
    family->outage = false;
    family_wait(family, 0);
    for (guint i = 0; i < family->messages->len; i++)
        assert_int_not_equal(((Message *)family->messages->pdata[i])->kind, POST_FILE);
}

static void turn_backups_on(Family *family)
{
    family->config.host_user = AMINA;
    family_say(family, AMINA, AMINA, "/start");
    book_press(family, AMINA, AMINA, "More/Hosting");
    assert_contains(book_page(family, AMINA), "every hand");
    book_press(family, AMINA, AMINA, "A backup each week");
}

/* The daemon wakes at each poll, with or without a deadline. */
static void wait_days(Family *family, int days)
{
    for (int hour = 0; hour < 24 * days; hour++) {
        scheduler_wake(&family->bot);
        family_wait(family, HOURS(1));
    }
}

FAMILY_TEST(a_backup_comes_at_once_and_then_weekly_until_it_is_turned_off)
{
    book_add(family, GROUP, "partnership", 4);
    turn_backups_on(family);
    const Message *first = family_newest(family, AMINA, POST_FILE);
    g_autoptr(GBytes) bytes = attachment_make(&first->screen.attachment, family->db_path);
    g_autofree char *path = g_build_filename(family->folder, "sent.db", NULL);
    g_file_set_contents(path, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes), NULL);
    g_autofree char *problem = NULL;
    Db *sent = reader_open(path, 0, &problem);
    assert_null(reader_find_damage(sent, path));
    assert_int_equal(entries_count(sent, 1, EVERY_ENTRY), 1);
    db_close(sent);

    wait_days(family, 6);
    assert_int_equal(scene_count(family, AMINA, POST_FILE), 1);
    wait_days(family, 9);
    assert_int_equal(scene_count(family, AMINA, POST_FILE), 3);
    book_press(family, AMINA, AMINA, "A backup each week");
    wait_days(family, 8);
    assert_int_equal(scene_count(family, AMINA, POST_FILE), 3);
}

FAMILY_TEST(neither_a_former_host_nor_a_new_one_gets_it_unasked)
{
    family_say(family, KARIM, KARIM, "/start");
    turn_backups_on(family);
    family->config.host_user = KARIM;
    wait_days(family, 8);
    assert_int_equal(scene_count(family, AMINA, POST_FILE), 1);
    assert_int_equal(scene_count(family, KARIM, POST_FILE), 0);
}

FAMILY_TEST(a_file_that_cannot_be_sent_is_explained)
{
    book_add(family, GROUP, "partnership", 4);
    family->outage = true;
    family_say(family, AMINA, GROUP, "/export");
    Delivery delivery = scene_take_post(family);
    outbox_file_failed(&family->bot, &delivery);
    screen_clear(&delivery.screen);
    family->outage = false;
    family_wait(family, 0);
    assert_contains(scene_text(family, GROUP, POST_NOTE), "over 50 MB");
    assert_null(family_newest(family, GROUP, POST_FILE));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(a_member_gets_the_book_in_the_form_that_their_spreadsheet_reads),
        family_test(nobody_gets_a_book_that_they_could_not_read),
        family_test(a_backup_comes_at_once_and_then_weekly_until_it_is_turned_off),
        family_test(neither_a_former_host_nor_a_new_one_gets_it_unasked),
        family_test(a_file_that_cannot_be_sent_is_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
