/* Setting a scene for the family, and seeing what came of it. Unless a function takes a chat, it
 * is about GROUP. */
#pragma once

#include "storage/daemon_state.h"
#include "tests/support/family.h"
#include "tests/support/rounds.h"
#include "tests/support/test.h"

/* With ROUNDS_DEAL, in seat order:
 *   Amina  0-0 0-1 0-2 1-2 2-5 0-6 1-6      Karim  1-1 0-3 1-3 3-5 2-6 3-6 6-6
 *   Lina   2-2 2-3 3-3 0-4 1-4 0-5 1-5      Yacine 2-4 3-4 4-4 4-5 5-5 4-6 5-6 */
#define YACINE_TO_PLAY ROUNDS_DEAL " open=six"
#define AMINA_TO_PLAY YACINE_TO_PLAY " 3:6-4"
#define KARIM_HAS_ONE_MOVE AMINA_TO_PLAY " 0:6-0"
#define YACINE_FITS_BOTH_ENDS AMINA_TO_PLAY " 0:6-1 1:1-3 2:3-3"
#define AMINA_OR_LINA_TO_LEAD ROUNDS_DEAL " open=either:0"

/* Puts this record in place of the chat's current round, as a turn that has just begun. */
void scene_set_round(Family *family, int64_t chat, const char *record);

/* A match under the default rules, with that round. Everyone has just acted. */
void scene_start(Family *family, int people, const char *record);

/* Has the people at the table play the last move of a round that ends this way, and returns it. */
Round scene_end_round(Family *family, Ending ending);

/* The user sends /settings, taps the buttons with these words in turn, and closes the menu. */
#define scene_choose(family, user, chat, ...)                                                      \
    scene_choose_path(family, user, chat, (const char *[]){__VA_ARGS__, NULL})
void scene_choose_path(Family *family, int64_t user, int64_t chat, const char *const *path);

/* Quiet hours from 22:00 to 08:00, for one person or for the group. */
#define scene_choose_night(family, user, region, city)                                             \
    scene_choose(family, user, GROUP, "Quiet hours", "time zone", region, city)
#define scene_choose_for_group(family, ...)                                                        \
    scene_choose(family, GUEST, GROUP, "group's settings", __VA_ARGS__)
#define scene_choose_group_night(family, region, city)                                             \
    scene_choose_for_group(family, "Quiet hours", "time zone", region, city)

/* Until a time such as "2026-03-29T06:00", in UTC. */
void scene_wait_until(Family *family, const char *time);

/* The user opens More, This match and Seats, and taps the button with these words. */
Answer scene_tap_in_seats(Family *family, int64_t user, const char *words);

/* Draws the next post as a front end would, so that the test can say what came of it. It needs an
 * outage, and the caller clears the screen. */
Delivery scene_take_post(Family *family);

/* Gives it jobs, of which the first lasts until it is freed. */
void scene_occupy(Workers *one_thread, int jobs);

void scene_allow_only(Family *family, int64_t chat);
void scene_set_panels(Family *family, PanelSupport support);
void scene_leave_group(Family *family, int64_t user);

/* Taps a button of the table. */
Answer scene_tap(Family *family, int64_t user, const char *words);

/* Taps a button of the table, then those of the menu that it opens, as in "Options/Length/To 50".
 */
Answer scene_tap_under(Family *family, int64_t user, const char *labels);

/* Sends the table a button's data that it need not have. The action is given the game's key. */
Answer scene_forge(Family *family, int64_t user, Action action);

/* Says something, and returns the bot's words in reply, or "" if it posted no note. */
const char *scene_ask(Family *family, int64_t user, int64_t chat, const char *text);

Message *scene_table(const Family *family);

/* Of the newest such message. Texts last until the test ends. */
const char *scene_text(const Family *family, int64_t chat, PostKind kind);

/* The newest message that shows this page. */
const char *scene_page_text(const Family *family, int64_t chat, Verb page);

/* The game's rules, seats and round as text, for seeing whether anything changed. */
const char *scene_state(const Family *family);

int scene_position(const Family *family);
TileSet scene_hand(const Family *family, Seat seat);
TileSet scene_button_tiles(const Message *message);

/* The messages of this kind that are still there. */
int scene_count(const Family *family, int64_t chat, PostKind kind);

/* How often the user has been mentioned in a new message, or had one with a sound in private. */
int scene_notices(const Family *family, int64_t user);

/* Waits that long, and checks that the user's one notice comes at the very end. */
#define assert_notice_after(family, user, duration)                                                \
    do {                                                                                           \
        int notices_before = scene_notices(family, user);                                          \
        family_wait(family, (duration)-1);                                                         \
        assert_int_equal(scene_notices(family, user), notices_before);                             \
        family_wait(family, 1);                                                                    \
        assert_int_equal(scene_notices(family, user), notices_before + 1);                         \
    } while (0)

/* The same for a move. */
#define assert_move_after(family, duration)                                                        \
    do {                                                                                           \
        int position_before = scene_position(family);                                              \
        family_wait(family, (duration)-1);                                                         \
        assert_int_equal(scene_position(family), position_before);                                 \
        family_wait(family, 1);                                                                    \
        assert_int_equal(scene_position(family), position_before + 1);                             \
    } while (0)

/* The tap gets a pop-up with these words, and the game stays as it was. */
#define assert_refused(family, tap, words)                                                         \
    do {                                                                                           \
        const char *state_before = scene_state(family);                                            \
        Answer refusal = (tap);                                                                    \
        assert_contains(refusal.text, words);                                                      \
        assert_true(refusal.popup);                                                                \
        assert_string_equal(scene_state(family), state_before);                                    \
    } while (0)
