/* Plays a little of everything, and keeps the database and the buttons that are left in the chats,
 * for tests/unit/releases_test.c. Usage: sample_database FOLDER */
#include <inttypes.h>
#include <stdio.h>

#include "storage/backup.h"
#include "storage/db/schema.h"
#include "tests/support/notebook_taps.h"
#include "tests/support/pad_taps.h"
#include "tests/support/puzzle_taps.h"
#include "tests/support/scene.h"

enum { FIVES_GROUP = -4003, BLOCK_GROUP = -4004, TOURNAMENT_GROUP = -4005, BOOK_GROUP = -4006 };

static void choose_settings(Family *family)
{
    family_say(family, LINA, GROUP, "/name Grandma");
    scene_choose_night(family, AMINA, "Africa", "Algiers");
    scene_choose(family, KARIM, GROUP, "Language", "Français");
    scene_choose_for_group(family, "Reminders", "after 1 day");
}

static void play(Family *family)
{
    for (int match = 0; match < 3; match++) {
        family_start(family, GROUP, "30", MAX_SEATS);
        family_finish_match(family, GROUP);
    }
    family_press(family, AMINA, GROUP, "Review");
    family_start(family, GROUP, "100", MAX_SEATS);
    family_finish_round(family, GROUP);
    for (int move = 0; move < 5; move++)
        family_move(family, GROUP);

    family_start(family, YACINE, "draw", 1);
    family_move(family, YACINE);

    family_say(family, LINA, OTHER_GROUP, "/new latin 150");
    family_say(family, GUEST, OTHER_GROUP, "/join");
}

/* Each in a group of its own. */
static void play_other_games(Family *family)
{
    family_start(family, FIVES_GROUP, "fives hints=on", MAX_SEATS);
    family_say(family, GUEST, FIVES_GROUP, "/join");
    Game fives = family_game(family, FIVES_GROUP);
    for (; !line_branch(&fives.round.line, ARM_NORTH)->length;
         fives = family_game(family, FIVES_GROUP))
        family_move(family, FIVES_GROUP);
    family_press(family, family_player(family, &fives, fives.round.turn), FIVES_GROUP, "Hint");

    family_start(family, BLOCK_GROUP, "block 1", MAX_SEATS);
    family_finish_match(family, BLOCK_GROUP);
    family_start(family, BLOCK_GROUP, "dominican", 2);
    family_move(family, BLOCK_GROUP);
    pad_type_with_guests(family, AMINA, BLOCK_GROUP, "/pad Amina & Lina vs Karim & Samir 100");
    family_say(family, AMINA, BLOCK_GROUP, "/pad Lina 23");

    family_say(family, AMINA, TOURNAMENT_GROUP, "/tournament 1");
    for (int64_t user = KARIM; user <= GUEST; user++)
        family_say(family, user, TOURNAMENT_GROUP, "/join");
    family_say(family, AMINA, TOURNAMENT_GROUP, "/deal");
    family_finish_match_at(family, family_game(family, TOURNAMENT_GROUP).id);
}

/* A season, an old notebook, a guest who has been joined, a pad that was closed, and the puzzle. */
static void keep_a_book(Family *family)
{
    family_say(family, NADIA, BOOK_GROUP, "/season Ramadan");
    pad_type_with_guests(family, NADIA, BOOK_GROUP,
                         "/pad Nadia & Sami vs Riad & Sofia 104-60 today");
    family_say(family, SAMI, BOOK_GROUP, "/help");
    family_press(family, SAMI, BOOK_GROUP, "That was me");
    notebook_send(family, NADIA, "date,winners,losers\n2024-04-20,Nadia & Riad,Sami & Sofia\n");
    family_press(family, NADIA, NADIA, "Import");
    family_wait(family, MINUTES(1));
    family_say(family, NADIA, BOOK_GROUP, "/pad Nadia vs Sami");
    family_say(family, NADIA, BOOK_GROUP, "/pad Nadia 31");
    family_press(family, NADIA, BOOK_GROUP, "Close the pad");
    family_press(family, NADIA, BOOK_GROUP, "Yes");
    puzzle_solve(family, NADIA, BOOK_GROUP, FIRST_DATE);
    family_press(family, NADIA, BOOK_GROUP, "More");
    family_press(family, NADIA, BOOK_GROUP, "every morning");
}

static char *list_buttons(const Family *family)
{
    GString *list = g_string_new(NULL);
    for (guint i = 0; i < family->messages->len; i++) {
        const Message *message = family->messages->pdata[i];
        for (guint j = 0; !message->deleted && j < message->screen.buttons->len; j++) {
            const Button *button = &g_array_index(message->screen.buttons, Button, j);
            if (*button->action.text)
                g_string_append_printf(list, "%" PRId64 "\t%" PRId64 "\t%d\t%s\t%s\n", message->id,
                                       message->chat, message->kind, button->label,
                                       button->action.text);
        }
    }
    return g_string_free(list, false);
}

int main(int argc, char **argv)
{
    if (argc != 2)
        g_error("usage: sample_database FOLDER");
    void *state = NULL;
    family_setup(&state);
    Family *family = state;
    choose_settings(family);
    play(family);
    play_other_games(family);
    keep_a_book(family);

    g_autofree char *db = g_strdup_printf("%s/format-%d.db", argv[1], SCHEMA.version);
    g_autofree char *list = g_strdup_printf("%s/format-%d.buttons", argv[1], SCHEMA.version);
    g_autofree char *buttons = list_buttons(family);
    g_autofree char *problem = backup_write(family->bot.db, db);
    bool written = !problem && g_file_set_contents(list, buttons, -1, NULL);
    if (!written)
        fprintf(stderr, "%s\n", problem ? problem : "the buttons could not be written");
    family_teardown(&state);
    return !written;
}
