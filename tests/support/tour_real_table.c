#include "tests/support/tour_real_table.h"

#include "bot/chat/book/tally_page.h"
#include "storage/db/sql.h"
#include "tests/support/book.h"
#include "tests/support/book_taps.h"
#include "tests/support/test.h"

typedef struct {
    Family *family;
    AnswerCheck check;
} Tour;

static void type(const Tour *tour, int64_t user, const char *text)
{
    family_wait(tour->family, SECONDS(10));
    family_say(tour->family, user, GROUP, text);
}

static void tap(const Tour *tour, int64_t user, Action action)
{
    Answer answer = book_tap(tour->family, user, GROUP, action);
    tour->check(&answer);
}

/* The last button with this verb, on the newest message that has one. */
static void press(const Tour *tour, int64_t user, Verb verb)
{
    for (guint i = tour->family->messages->len; i-- > 0;) {
        const Message *message = tour->family->messages->pdata[i];
        const GArray *buttons = message->screen.buttons;
        for (guint j = buttons->len; message->chat == GROUP && !message->deleted && j-- > 0;) {
            const char *data = g_array_index(buttons, Button, j).action.text;
            if (action_read(data).verb != verb)
                continue;
            Answer answer = family_tap_data(tour->family, user, message, data);
            tour->check(&answer);
            return;
        }
    }
    fail_msg("no \"%s\" button in the chat", action_spell(ACTION(verb)).text);
}

static void press_each(const Tour *tour, int64_t user, const Verb *verbs)
{
    for (; *verbs; verbs++)
        press(tour, user, *verbs);
}
#define PRESS(tour, user, ...) press_each(tour, user, (const Verb[]){__VA_ARGS__, VERB_NONE})

static int guest_called(const Tour *tour, const char *name)
{
    return member_to_argument(
        sql_integer(tour->family->bot.db,
                    "SELECT id FROM people WHERE app_name = ?1 AND NOT user_id", WITH(TEXT(name))));
}

static void mistype(const Tour *tour)
{
    static const char *const LINES[] = {"me vs",
                                        "me vs Bob 100 please",
                                        "me & Bob vs Eve",
                                        "me vs Bob latin",
                                        "me & Bob vs Eve & Joe block",
                                        "me vs Bob 0",
                                        "me vs Bob 2024-04-02",
                                        "me beat Bob 2099-01-01",
                                        "me beat Bob 2025-02-30",
                                        "Bob 1000",
                                        "me vs me",
                                        "me vs Joe Block",
                                        "me 104 Bob 78",
                                        "me, Bob",
                                        "me & Bob vs Eve & Joe vs Ann & Sue vs Tom & Max 1-2-3-4"};
    for (size_t i = 0; i < G_N_ELEMENTS(LINES); i++)
        type(tour, LINA, phrase("/pad %s", LINES[i]).text);
}

static void keep_two_pads(const Tour *tour)
{
    type(tour, LINA, "/pad me & Mohammed Abdelkader vs Fatima Zohra & guest 50");
    PRESS(tour, LINA, VERB_PAD_OTHERS, VERB_PAD_WHO, VERB_PAD_WHO);
    type(tour, KARIM, "/pad me vs Sam six-love");
    press(tour, KARIM, VERB_PAD_WHO);
    type(tour, KARIM, "/pad Sam");
    type(tour, LINA, "/pad me 23");
    type(tour, YACINE, "/pad undo");
    type(tour, LINA, "/pad 5");
    type(tour, LINA, "/pad");
    tap(tour, LINA, ACTION(VERB_PAD_ANOTHER));
    type(tour, LINA, "/pad Zed");
    press(tour, LINA, VERB_PAD_CLOSE);
    type(tour, KARIM, "/pad Sam");
    PRESS(tour, KARIM, PAGE_PAD_MORE, PAGE_ROUNDS, PAGE_FIX_ROUND, VERB_FIX_ROUND_VOID,
          VERB_PAD_CLOSE, VERB_PAD_CLOSE);
    type(tour, LINA, "/pad me 4");
    PRESS(tour, LINA, VERB_PAD_UNDO, VERB_BRING_BACK);
    type(tour, LINA, "/pad me 40");
    PRESS(tour, LINA, PAGE_ENTRY, PAGE_ROUNDS, PAGE_FIX_ROUND, VERB_FIX_ROUND_KEY,
          VERB_FIX_ROUND_SAVE);
    type(tour, LINA, "/pad me 40");
    PRESS(tour, LINA, VERB_PAD_MIX, VERB_PAD_STAY, VERB_PAD_AGAIN, PAGE_ENTRY, PAGE_FIX_GAME,
          VERB_FIX_GAME, PAGE_FIX_PLAYERS, PAGE_FIX_PLAYERS);
    tap(tour, LINA, ACTION(VERB_FIX_PLAYER, .member = guest_called(tour, "Sam")));
    tap(tour, LINA, ACTION(PAGE_REMOVALS));
}

static void correct_a_result(const Tour *tour)
{
    type(tour, LINA, "/pad me 104 Sam 78 yesterday");
    type(tour, LINA, "/pad me 104 Sam 78 yesterday");
    PRESS(tour, LINA, VERB_CLOSE, PAGE_ENTRY, PAGE_FIX_POINTS, VERB_FIX_POINTS_KEY,
          VERB_FIX_POINTS_SAVE, PAGE_DATE, VERB_DATE, PAGE_TAKE_OUT, VERB_TAKE_OUT);
    press(tour, ZOHRA, VERB_BRING_BACK);
    press(tour, LINA, VERB_BRING_BACK);
}

static void sort_out_who_is_who(const Tour *tour)
{
    Family *family = tour->family;
    const char *usual = family->names[ZOHRA];
    family->names[ZOHRA] = "Sam";
    type(tour, ZOHRA, "/score");
    PRESS(tour, ZOHRA, PAGE_SAME_PERSON);
    tap(tour, ZOHRA,
        ACTION(VERB_ANSWER_SAME, .on = true,
               .join = (int)sql_integer(family->bot.db, "SELECT max(id) FROM joins", NULL)));
    tap(tour, ZOHRA,
        ACTION(PAGE_PERSON, .member = member_to_argument(book_member(family, GROUP, ZOHRA))));
    press(tour, ZOHRA, VERB_SEPARATE);
    family->names[ZOHRA] = usual;

    type(tour, LINA, "/guest Sam = Samuel");
    type(tour, LINA, "/guest");
    int guest = guest_called(tour, "Samuel");
    tap(tour, LINA, ACTION(PAGE_PERSON, .member = guest));
    PRESS(tour, LINA, PAGE_SAME_AS, PAGE_SAME_PERSON);
    tap(tour, LINA, ACTION(PAGE_FORGET_GUEST, .member = guest));
    press(tour, LINA, VERB_FORGET_GUEST);

    PersonId idle = book_person(family->bot.db, book_chat(family->bot.db, GROUP), 999, usual);
    tap(tour, ZOHRA,
        ACTION(VERB_SAME_PERSON, .on = true, .first = member_to_argument(idle),
               .member = member_to_argument(book_member(family, GROUP, ZOHRA))));
    press(tour, LINA, VERB_ANSWER_SAME);
}

void tour_real_table(Family *family, AnswerCheck check)
{
    Tour tour = {family, check};
    mistype(&tour);
    keep_two_pads(&tour);
    correct_a_result(&tour);
    sort_out_who_is_who(&tour);
}
