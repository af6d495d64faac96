#include "bot/chat/stories/versus_page.h"

#include <string.h>

#include "bot/book/calendar.h"
#include "bot/book/profile.h"
#include "bot/chat/book/my_books.h"
#include "bot/chat/book/name_picker.h"
#include "bot/chat/book/tally_page.h"
#include "bot/chat/common/menu.h"
#include "bot/chat/people/directory.h"
#include "bot/grammar/vocabulary.h"
#include "bot/text/name_key.h"
#include "storage/book/joins.h"

/* NOBODY unless just one person has that name. */
static PersonId find_one(const Directory *directory, const char *key, PersonId sender)
{
    const GArray *bearers = directory_find(directory, key);
    if (!bearers && vocabulary_means(key, PIECE_SENDER))
        return sender;
    return bearers && bearers->len == 1 ? g_array_index(bearers, PersonId, 0) : NOBODY;
}

/* After "vs" or "and", if the key starts with such a word. */
static const char *past_link(const char *key)
{
    size_t length = strcspn(key, " ");
    Phrase word = phrase("%.*s", (int)length, key);
    bool is_link =
        vocabulary_means(word.text, PIECE_AGAINST) || vocabulary_means(word.text, PIECE_AND);
    return is_link && key[length] ? key + length + 1 : key;
}

/* Sets `two[1]`, and `two[0]` too if the words name both. */
static void read_names(const Directory *directory, const char *words, PersonId two[2])
{
    Phrase key = name_key(words);
    PersonId sender = two[0];
    two[1] = find_one(directory, key.text, sender);
    for (const char *space = key.text; !two[1] && (space = strchr(space, ' ')); space++) {
        PersonId first =
            find_one(directory, phrase("%.*s", (int)(space - key.text), key.text).text, sender);
        two[1] = first ? find_one(directory, past_link(space + 1), sender) : NOBODY;
        two[0] = two[1] ? first : sender;
    }
}

void handle_versus(Request *request)
{
    if (request_is_tap(request)) {
        menu_open(request);
        return;
    }
    ChatId book = my_books_open_latest(request);
    g_auto(Directory) directory = directory_load(request->db, book);
    PersonId two[2] = {joins_resolve(request->db, book, request->person.id)};
    read_names(&directory, request->words, two);
    request->was_misread = *request->words && !two[1];
    menu_show(request, ACTION(PAGE_VERSUS, .first = member_to_argument(two[0]),
                              .member = two[1] ? member_to_argument(two[1]) : 0));
}

static void offer_opponents(Canvas *canvas, PersonId person, const Profile *profile)
{
    g_autoptr(GArray) people = g_array_new(false, false, sizeof(PersonId));
    for (guint i = 0; i < profile->opponents->len; i++)
        g_array_append_val(people, g_array_index(profile->opponents, Relation, i).other);
    screen_title(canvas->screen, tr(canvas->language, "%s against whom?"),
                 label_by_id(AUDIENCE(canvas), person).text);
    if (!people->len)
        screen_say(canvas->screen, N_("No match has been finished yet."));
    name_picker_among(canvas, people,
                      (NamePicker){.slice = canvas->page.slice,
                                   .pick = ACTION(PAGE_VERSUS, .first = canvas->page.first),
                                   .turn = canvas->page});
}

static Phrase tally_of(const Canvas *canvas, Relation relation)
{
    return phrase_bold(words_won_lost(relation.won, relation.lost, canvas->language).text);
}

static void compare(Canvas *canvas, PersonId person, PersonId other, const Profile *profile)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    Phrase name = label_by_id(AUDIENCE(canvas), person);
    Relation against = profile_find(profile->opponents, other);
    Relation together = profile_find(profile->partners, other);
    g_auto(Profile) of_year = profile_new();
    profile_add(&of_year, canvas->db, canvas->chat.id, person,
                calendar_day(&canvas->chat, canvas->bot->now).year);
    Relation this_year = profile_find(of_year.opponents, other);

    screen_title(screen, tr(language, "%s against %s"), name.text,
                 label_by_id(AUDIENCE(canvas), other).text);
    tally_page_warn_of_recount(canvas, canvas->chat.id);
    if (against.won || against.lost)
        /* Translators: a name, then such as "3–1". */
        screen_line(screen, tr(language, "Won–lost for %s, with any partner: %s"), name.text,
                    tally_of(canvas, against).text);
    else
        screen_say(screen, N_("They have not played against each other yet."));
    if ((this_year.won || this_year.lost) &&
        this_year.won + this_year.lost < against.won + against.lost)
        screen_line(screen, tr(language, "This year: %s"), tally_of(canvas, this_year).text);
    screen_gap(screen);
    if (together.won || together.lost)
        screen_line(screen, tr(language, "As partners: %s"), tally_of(canvas, together).text);
    screen_button(screen, tr(language, "Against someone else"),
                  ACTION(PAGE_VERSUS, .first = canvas->page.first));
}

void render_versus(Canvas *canvas)
{
    PersonId person = page_person(canvas, canvas->page.first);
    PersonId other = page_person(canvas, canvas->page.member);
    if (!person) {
        render_not_in_book(canvas);
        return;
    }
    g_auto(Profile) profile = profile_new();
    profile_add(&profile, canvas->db, canvas->chat.id, person, ALL_TIME);
    if (other && other != person)
        compare(canvas, person, other, &profile);
    else
        offer_opponents(canvas, person, &profile);
    screen_back_and_close(canvas->screen, ACTION(PAGE_PROFILE, .member = canvas->page.first));
}
