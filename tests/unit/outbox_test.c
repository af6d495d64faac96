/* What the conversation makes of a message that was late, lost or refused. */
#include "bot/chat/common/posting/show.h"
#include "bot/match/progress.h"
#include "bot/scheduler/scheduler.h"
#include "bot/telegram/policy.h"
#include "tests/support/scene.h"

/* From here on, the test is the front end. */
static void start_unsent(Family *family, int people, const char *record)
{
    scene_start(family, people, record);
    family->outage = true;
}

/* Its screen is gone, but what can be reported of it is there. */
static Delivery take(Family *family)
{
    Delivery delivery = scene_take_post(family);
    screen_clear(&delivery.screen);
    return delivery;
}

static void deliver_the_rest(Family *family)
{
    family->outage = false;
    family_wait(family, 0);
}

FAMILY_TEST(a_move_made_while_the_table_is_on_its_way_is_shown_next)
{
    start_unsent(family, 4, YACINE_TO_PLAY);
    scene_tap(family, YACINE, "[6|4]");
    Delivery first = take(family);
    scene_forge(family, AMINA,
                ACTION(VERB_PLAY, .position = scene_position(family), .touching = 6, .open = 0));
    outbox_delivered(&family->bot, &first, first.post.message_id);
    assert_int_equal(scheduler_next_deadline(&family->bot), NEVER);
    deliver_the_rest(family);
    assert_contains(message_text(scene_table(family)), "Karim, your turn");
}

FAMILY_TEST(a_message_that_was_withdrawn_on_its_way_is_deleted_when_it_arrives)
{
    family->outage = true;
    family_say(family, AMINA, GROUP, "/new");
    Delivery lobby = take(family);
    Game game = family_game(family, GROUP);
    show_news(&family->bot, &game, progress_stop(&family->bot, &game, NOBODY));
    outbox_delivered(&family->bot, &lobby, 77);
    Delivery next = take(family);
    assert_int_equal(next.post.kind, POST_DELETE);
    assert_int_equal(next.post.message_id, 77);
}

FAMILY_TEST(a_table_too_old_to_delete_loses_its_buttons)
{
    start_unsent(family, 4, YACINE_TO_PLAY);
    const Message *old = scene_table(family);
    family_say(family, AMINA, GROUP, "/board");
    Delivery table = take(family);
    outbox_delivered(&family->bot, &table, 77);
    Delivery deletion = take(family);
    outbox_too_old(&family->bot, &deletion);
    deliver_the_rest(family);
    assert_false(old->deleted);
    assert_int_equal(old->screen.buttons->len, 0);
}

FAMILY_TEST(a_table_whose_edits_keep_failing_is_posted_anew)
{
    start_unsent(family, 4, YACINE_TO_PLAY);
    scene_tap(family, YACINE, "[6|4]");
    for (int failures = 1; failures <= 5; failures++) {
        Delivery edit = take(family);
        assert_false(edit.anew);
        assert_int_equal(outbox_failed(&family->bot, &edit), failures);
    }
    assert_true(take(family).anew);
}

FAMILY_TEST(a_picture_that_fails_goes_as_text_and_the_next_as_a_picture)
{
    scene_choose_for_group(family, "group sees", "picture");
    start_unsent(family, 4, YACINE_TO_PLAY);
    scene_tap(family, YACINE, "[6|4]");
    Delivery picture = take(family);
    outbox_picture_failed(&family->bot, &picture);
    deliver_the_rest(family);
    assert_int_equal(scene_table(family)->screen.picture.kind, PICTURE_NONE);
    scene_tap(family, AMINA, "[6|0]");
    assert_int_equal(scene_table(family)->screen.picture.kind, PICTURE_LIVE);
}

FAMILY_TEST(a_private_notice_that_will_never_get_through_is_given_in_the_group)
{
    family_say(family, YACINE, YACINE, "/start");
    start_unsent(family, 4, YACINE_TO_PLAY);
    family_wait(family, MINUTES(4));
    Delivery delivery;
    while ((delivery = take(family)).post.kind != POST_HAND)
        outbox_delivered(&family->bot, &delivery, 77);
    outbox_refused(&family->bot, &delivery, NEVER);
    deliver_the_rest(family);
    assert_true(scene_table(family)->mentions[YACINE]);
}

FAMILY_TEST(where_the_bot_cannot_write_the_table_waits_for_a_sign_of_life_and_replies_do_not)
{
    start_unsent(family, 4, YACINE_TO_PLAY);
    family_say(family, AMINA, GROUP, "/hand");
    Delivery reply = take(family);
    outbox_unreachable(&family->bot, &reply, NEVER);
    scene_tap(family, YACINE, "[6|4]");
    Delivery table = take(family);
    outbox_unreachable(&family->bot, &table, NEVER);
    int sends = family->sends;
    deliver_the_rest(family);
    family_wait(family, DAYS(1));
    assert_int_equal(family->sends, sends);

    family_send(family, family_event(family, EVENT_ACTIVITY, KARIM, GROUP));
    assert_int_equal(family->sends, sends + 1);
    assert_contains(message_text(scene_table(family)), "Yacine played [6|4]");
}

FAMILY_TEST(an_outcome_that_cannot_be_recorded_does_not_fail_the_others)
{
    static const char PUBLIC[] = "{\"ok\":true,\"result\":{\"message_id\":55}}";
    family_say(family, AMINA, OTHER_GROUP, "/help");
    scene_start(family, 4, AMINA_TO_PLAY);
    family->outage = true;
    scene_tap(family, AMINA, "My tiles");
    Delivery panel = scene_take_post(family);
    /* The chat that the panel was drawn for is merged into another meanwhile. */
    Event moved = family_event(family, EVENT_CHAT_MOVED, 0, OTHER_GROUP);
    moved.other_id = GROUP;
    family_send(family, moved);

    Response response = response_read(200, PUBLIC, sizeof PUBLIC - 1);
    db_begin(family->bot.db, DB_RELAXED);
    policy_apply(&family->bot, &panel, &response);
    assert_true(db_commit(family->bot.db));
    response_clear(&response);
    screen_clear(&panel.screen);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(a_move_made_while_the_table_is_on_its_way_is_shown_next),
        family_test(a_message_that_was_withdrawn_on_its_way_is_deleted_when_it_arrives),
        family_test(a_table_too_old_to_delete_loses_its_buttons),
        family_test(a_table_whose_edits_keep_failing_is_posted_anew),
        family_test(a_picture_that_fails_goes_as_text_and_the_next_as_a_picture),
        family_test(a_private_notice_that_will_never_get_through_is_given_in_the_group),
        family_test(
            where_the_bot_cannot_write_the_table_waits_for_a_sign_of_life_and_replies_do_not),
        family_test(an_outcome_that_cannot_be_recorded_does_not_fail_the_others),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
