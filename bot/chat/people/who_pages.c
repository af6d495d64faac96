#include "bot/chat/people/who_pages.h"

#include "bot/book/joining.h"
#include "bot/chat/book/name_picker.h"
#include "bot/chat/book/tally_page.h"
#include "bot/chat/people/same_person.h"
#include "bot/text/names.h"
#include "storage/book/tallies.h"
#include "storage/members.h"

enum { JOINS_LISTED = 3 };

/* By the name that this record had of its own. */
static Phrase record_name(Canvas *canvas, PersonId id)
{
    Person person;
    people_load(canvas->db, id, &person);
    return phrase_isolated(label_of_record(AUDIENCE(canvas), &person).text);
}

static void name_with_matches(Canvas *canvas, PersonId person)
{
    int matches = tallies_matches_of(canvas->db, canvas->chat.id, person);
    screen_line(canvas->screen, "%s · %s", phrase_bold(record_name(canvas, person).text).text,
                phrase(trn(canvas->language, "%d match", "%d matches", matches), matches).text);
}

/* Guests first, since they are what this list is mostly opened for. */
static GArray *records_of_chat(Canvas *canvas, PersonId without)
{
    GArray *records = g_array_new(false, false, sizeof(PersonId));
    g_autoptr(GArray) everyone = members_ever(canvas->db, canvas->chat.id);
    for (guint i = 0, guests = 0; i < everyone->len; i++) {
        Person person;
        people_load(canvas->db, g_array_index(everyone, PersonId, i), &person);
        if (person.id != without && joining_stands_alone(canvas->db, canvas->chat.id, person.id))
            g_array_insert_val(records, person.user_id ? records->len : guests++, person.id);
    }
    return records;
}

void render_who(Canvas *canvas)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    screen_title(screen, "%s", tr(language, "Who is who"));
    screen_say(screen, N_("Is someone in the score book twice? Tap the name that should go."));
    screen_gap(screen);
    screen_line(screen, tr(language, "To add a guest, send %s"),
                phrase_left_to_right("/guest Omar").text);
    g_autoptr(GArray) records = records_of_chat(canvas, NOBODY);
    name_picker_among(canvas, records,
                      (NamePicker){.slice = canvas->page.slice,
                                   .pick = ACTION(PAGE_PERSON),
                                   .turn = ACTION(PAGE_WHO)});
    screen_back_and_close(screen, ACTION(PAGE_SCORE));
}

static void list_joined(Canvas *canvas, PersonId person)
{
    g_autoptr(GArray) joins = joins_into(canvas->db, canvas->chat.id, person);
    for (guint i = joins->len - MIN(joins->len, JOINS_LISTED); i < joins->len; i++) {
        const Join *join = &g_array_index(joins, Join, i);
        Person joined;
        people_load(canvas->db, join->person, &joined);
        screen_line(canvas->screen, tr(canvas->language, "With the matches of %s."),
                    record_name(canvas, join->person).text);
        if (!canvas_is_for_admin(canvas) &&
            !same_person_may_separate(canvas->bot, join, canvas->viewer.id))
            continue;
        screen_row(canvas->screen);
        /* Translators: a button that takes that name's matches off this person's record. */
        screen_button(canvas->screen,
                      phrase(tr(canvas->language, "Separate %s"),
                             phrase_isolated(name_clean(person_name(&joined)).text).text)
                          .text,
                      ACTION(VERB_SEPARATE, .join = (int)join->id));
    }
    screen_row(canvas->screen);
}

static void offer_for_guest(Canvas *canvas, const Person *guest)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    int member = member_to_argument(guest->id);
    screen_gap(screen);
    screen_say(screen, N_("To change the name, send:"));
    Phrase example =
        phrase("/guest %s = %s", phrase_isolated(name_clean(guest->app_name).text).text,
               phrase_isolated(tr(language, "new name")).text);
    screen_line(screen, "%s", phrase_left_to_right(example.text).text);
    screen_button(screen, tr(language, "The same person as…"),
                  ACTION(PAGE_SAME_AS, .first = member));
    screen_row(screen);
    if (canvas_is_for_admin(canvas))
        screen_button(screen, tr(language, "Make anonymous"),
                      ACTION(PAGE_FORGET_GUEST, .member = member));
    else
        screen_say(screen, N_("Only an admin of the group can make a guest anonymous."));
}

void render_person(Canvas *canvas)
{
    Screen *screen = canvas->screen;
    Person person;
    PersonId id = member_from_argument(canvas->page.member);
    if (!joining_stands_alone(canvas->db, canvas->chat.id, id) ||
        !people_load(canvas->db, id, &person)) {
        render_not_in_book(canvas);
        return;
    }
    name_with_matches(canvas, id);
    if (joining_status(canvas->db, canvas->chat.id, id, canvas->viewer.id) == JOINING_OK)
        screen_button(screen,
                      person.user_id ? tr(canvas->language, "That is my old account")
                                     : tr(canvas->language, "That was me"),
                      ACTION(PAGE_SAME_PERSON, .first = canvas->page.member,
                             .member = member_to_argument(canvas->viewer.id)));
    list_joined(canvas, id);
    if (person_is_guest(&person))
        offer_for_guest(canvas, &person);
    screen_back_and_close(screen, ACTION(PAGE_WHO));
}

void render_same_as(Canvas *canvas)
{
    int first = canvas->page.first;
    PersonId guest = member_from_argument(first);
    if (!joining_stands_alone(canvas->db, canvas->chat.id, guest)) {
        render_not_in_book(canvas);
        return;
    }
    screen_line(canvas->screen, tr(canvas->language, "Who is %s?"),
                record_name(canvas, guest).text);
    g_autoptr(GArray) records = records_of_chat(canvas, guest);
    name_picker_among(canvas, records,
                      (NamePicker){.slice = canvas->page.slice,
                                   .pick = ACTION(PAGE_SAME_PERSON, .first = first),
                                   .turn = ACTION(PAGE_SAME_AS, .first = first)});
    screen_back_and_close(canvas->screen, ACTION(PAGE_PERSON, .member = first));
}

void render_same_person(Canvas *canvas)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    Action answer =
        ACTION(VERB_SAME_PERSON, .first = canvas->page.first, .member = canvas->page.member);
    PersonId person = member_from_argument(answer.first);
    PersonId kept = member_from_argument(answer.member);
    JoiningStatus status = joining_status(canvas->db, canvas->chat.id, person, kept);
    if (status == JOINING_OUT_OF_DATE) {
        render_not_in_book(canvas);
        return;
    }
    name_with_matches(canvas, person);
    name_with_matches(canvas, kept);
    screen_gap(screen);
    if (status == JOINING_HAVE_MET) {
        screen_say(screen, N_("Those two have been in the same match, so they are two people."));
    } else {
        screen_line(
            screen,
            tr(language,
               "Are they one person? Then all their matches count for %s. It can be undone."),
            record_name(canvas, kept).text);
        answer.on = true;
        screen_button(screen, tr(language, "Yes, one person"), answer)->stands_out = true;
        answer.on = false;
        screen_button(screen, tr(language, "No, two people"), answer);
    }
    screen_back_and_close(screen, ACTION(PAGE_WHO));
}

static void ask(Canvas *canvas, const Join *join)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    Person asked;
    people_load(canvas->db, join->person, &asked);
    Phrase kept = record_name(canvas, join->kept);
    if (asked.user_id)
        screen_line(screen, tr(language, "%s says that this was their old account:"), kept.text);
    else
        screen_line(screen, tr(language, "%s, the score book has a guest with a name like yours:"),
                    kept.text);
    name_with_matches(canvas, join->person);
    screen_gap(screen);
    screen_say(screen, asked.user_id ? N_("That is for the old account to say, or for an admin.")
                                     : N_("Was that you? Then those matches are yours."));
    screen_button(screen,
                  asked.user_id ? tr(language, "Yes, one person") : tr(language, "That was me"),
                  ACTION(VERB_ANSWER_SAME, .join = (int)join->id, .on = true))
        ->stands_out = true;
    screen_button(screen, tr(language, "No"), ACTION(VERB_ANSWER_SAME, .join = (int)join->id));
}

void render_join(Canvas *canvas)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    Join join;
    if (!joins_load(canvas->db, canvas->chat.id, canvas->page.join, &join) ||
        join.state == JOIN_DECLINED) {
        screen_say(screen, N_("That has been decided already."));
        return;
    }
    if (join.state == JOIN_ASKED) {
        ask(canvas, &join);
        return;
    }
    Phrase person = record_name(canvas, join.person);
    Phrase kept = record_name(canvas, join.kept);
    if (join.state == JOIN_MADE)
        screen_line(screen, tr(language, "The matches of %s now count for %s."), person.text,
                    kept.text);
    else
        screen_line(screen, tr(language, "%s and %s are two people again in the score book."),
                    person.text, kept.text);
    screen_line(screen, tr(language, "Decided by %s."), record_name(canvas, join.decided_by).text);
    if (join.state == JOIN_MADE)
        screen_button(screen, tr(language, "Undo: they are two people"),
                      ACTION(VERB_SEPARATE, .join = (int)join.id));
    screen_row(screen);
    screen_button(screen, tr(language, "Score"), ACTION(PAGE_SCORE));
}

void who_offer_to_mend(Canvas *canvas)
{
    Join split;
    if (!same_person_find_split(canvas->db, canvas->chat.id, &split))
        return;
    screen_gap(canvas->screen);
    screen_line(canvas->screen, tr(canvas->language, "%s and %s may be one person."),
                record_name(canvas, split.person).text, record_name(canvas, split.kept).text);
    screen_row(canvas->screen);
    screen_button(canvas->screen, tr(canvas->language, "Are they one person?"),
                  ACTION(PAGE_SAME_PERSON, .first = member_to_argument(split.person),
                         .member = member_to_argument(split.kept)));
}
