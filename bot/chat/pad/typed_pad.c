#include "bot/chat/pad/typed_pad.h"

#include "bot/chat/common/menu.h"
#include "bot/chat/common/rule_words.h"
#include "bot/chat/pad/keeping.h"
#include "bot/chat/pad/pad_words.h"
#include "bot/chat/pad/setting_up.h"
#include "bot/match/pad.h"
#include "storage/members.h"

enum { MAX_GUESTS = 100 };

#define SEVERAL ((PersonId)(-2))

static void misread(Request *request, const char *words)
{
    request_tell(request, "%s", words);
    request->was_misread = true;
}

static void show_example(Request *request, const char *sentence, const char *example)
{
    misread(request, phrase("%s\n%s", sentence, phrase_left_to_right(example).text).text);
}

/* Of these people, the one with this label, or else with this name. NOBODY, or SEVERAL. */
static PersonId find_named(const Request *request, const PersonId *people, guint count,
                           const char *name)
{
    PersonId found = NOBODY;
    for (guint i = 0; i < count; i++) {
        Person person;
        if (!people_load(request->db, people[i], &person))
            continue;
        if (pad_words_same_name(label_bare(AUDIENCE(request), &person).text, name))
            return person.id;
        if (pad_words_same_name(person_name(&person), name) ||
            pad_words_same_name(person.app_name, name))
            found = found ? SEVERAL : person.id;
    }
    return found;
}

static bool means_any_guest(const Request *request, const char *name)
{
    static const char *const SPELLINGS[] = {"guest", "invité", "invitée", "invitado", "invitada"};
    bool found = pad_words_same_name(name, tr(request->language, "Guest"));
    for (size_t i = 0; i < G_N_ELEMENTS(SPELLINGS); i++)
        found |= pad_words_same_name(name, SPELLINGS[i]);
    return found;
}

/* Someone who was a guest until they first used the bot is meant as a member from then on. */
static PersonId find_in_chat(const Request *request, const char *name)
{
    g_autoptr(GArray) members = members_present(request->db, request->chat.id);
    g_autoptr(GArray) guests = g_array_new(false, false, sizeof(PersonId));
    for (guint i = members->len; i-- > 0;) {
        Person person;
        if (people_load(request->db, g_array_index(members, PersonId, i), &person) &&
            person_is_guest(&person)) {
            g_array_append_val(guests, person.id);
            g_array_remove_index(members, i);
        }
    }
    PersonId found = find_named(request, (const PersonId *)members->data, members->len, name);
    if (!found)
        found = find_named(request, (const PersonId *)guests->data, guests->len, name);
    return !found && means_any_guest(request, name) ? THE_GUEST : found;
}

static void refuse_namesakes(Request *request, const char *name)
{
    misread(
        request,
        phrase(
            tr(request->language,
               "Several people here are called %s. Add the initial or number that the score book shows."),
            phrase_isolated(name).text)
            .text);
}

/* A name that nobody here bears is a guest's, who is remembered. */
static PersonId find_or_invite(Request *request, const char *name)
{
    PersonId found = find_in_chat(request, name);
    if (found)
        return found;
    if (members_count_guests(request->db, request->chat.id) >= MAX_GUESTS)
        return THE_GUEST;
    Person guest = {0};
    phrase_copy(guest.app_name, name, sizeof guest.app_name);
    people_save(request->db, &guest);
    members_save(request->db,
                 &(Member){.chat = request->chat.id, .person = guest.id, .present = true});
    return guest.id;
}

/* False, with a word to the sender, if a name is unclear or stands twice. */
static bool check_names(Request *request, const TypedSides *sides)
{
    for (int i = 0; i < sides->count; i++) {
        const char *name = sides->names[i].text;
        PersonId person = find_in_chat(request, name);
        if (person == SEVERAL) {
            refuse_namesakes(request, name);
            return false;
        }
        for (int j = 0; j < i && person != THE_GUEST; j++) {
            const char *earlier = sides->names[j].text;
            if (pad_words_same_name(name, earlier) ||
                (person && person == find_in_chat(request, earlier))) {
                misread(request, phrase(tr(request->language, "%s is named twice."),
                                        phrase_isolated(name).text)
                                     .text);
                return false;
            }
        }
    }
    return true;
}

static void begin(Request *request, Pad *pad, const TypedSides *sides)
{
    g_autoptr(GArray) rounds = pads_rounds(request->db, pad->id);
    if (rounds->len) {
        request_tell_and_offer(
            request,
            tr(request->language, "A score pad is in use here. Finish it or close it first."),
            tr(request->language, "Show the pad"), ACTION(VERB_PAD));
        return;
    }
    if (!check_names(request, sides))
        return;
    Book named = sides->preset == PRESET_TOTAL ? setting_up_usual_book(request)
                                               : book_of(&PRESETS[sides->preset].rules);
    pad->book = pad_book(sides->in_pairs, sides->six_love, named);
    pad->target = sides->target;
    pad->player_count = 0;
    pad->typed_side = NO_SIDE;
    for (int i = 0; i < sides->count; i++)
        pad_add_player(pad, find_or_invite(request, sides->names[i].text));
    pad->has_begun = pad_can_begin(pad);
    pads_save(request->db, pad);
    pads_forget_idle_guests(request->db, pad->chat);
    keeping_show(request, pad);
}

static void add_round(Request *request, Pad *pad, const TypedRound *typed)
{
    const Language *language = request->language;
    PersonId player = find_named(request, pad->players, (guint)pad->player_count, typed->name.text);
    int place = 0;
    while (place < pad->player_count && pad->players[place] != player)
        place++;
    if (player == SEVERAL)
        refuse_namesakes(request, typed->name.text);
    else if (*typed->name.text && !player)
        misread(request, phrase(tr(language, "%s is not on the pad."),
                                phrase_isolated(typed->name.text).text)
                             .text);
    else if (!player || (book_has_points(pad->book) &&
                         (typed->points < 0 || typed->points > MAX_ROUND_POINTS)))
        show_example(request,
                     tr(language, "Type a winner's name and the points, up to 999, like this:"),
                     "/pad Lina 23");
    else
        keeping_add_round(request, pad,
                          (PadRound){place / pad_team_size(pad), MAX(typed->points, 0)});
}

static void keep_by_typing(Request *request, Pad *pad)
{
    TypedRound typed = pad_words_read_round(request->words);
    const char *name = typed.name.text;
    bool undoes = typed.points < 0 && (pad_words_same_name(name, "undo") ||
                                       pad_words_same_name(name, tr(request->language, "Undo")));
    bool voids =
        typed.points < 0 && (pad_words_same_name(name, "void") ||
                             pad_words_same_name(name, tr(request->language, "Void round")));
    Pad ended;
    if (undoes && pad->id)
        keeping_undo(request, pad);
    else if (undoes && pads_load(request->db,
                                 pads_find_last_ended(request->db, pad->chat, pad->topic), &ended))
        keeping_undo(request, &ended);
    else if (pad->has_begun && voids)
        keeping_add_round(request, pad, (PadRound){NO_SIDE, 0});
    else if (pad->has_begun)
        add_round(request, pad, &typed);
    else if (!pad->id || !*name || typed.points >= 0)
        show_example(
            request,
            tr(request->language,
               "No score is being kept here. Send /pad alone, or name the sides, like this:"),
            "/pad Amina & Lina vs Karim & Yacine 100");
    else if (find_in_chat(request, name) == SEVERAL)
        refuse_namesakes(request, name);
    else
        setting_up_add(request, pad, find_or_invite(request, name));
}

void handle_pad(Request *request)
{
    Pad pad;
    if (!pads_load(request->db, pads_find_open(request->db, request->chat.id, request->topic),
                   &pad))
        pad = setting_up_new(request);
    TypedSides sides;
    SidesError error = pad_words_read_sides(request->words, &sides);
    if (!*request->words) {
        pads_save(request->db, &pad);
        keeping_show(request, &pad);
        menu_dismiss(request);
    } else if (error == SIDES_OK) {
        begin(request, &pad, &sides);
    } else if (error == SIDES_BAD_TARGET) {
        misread(request, rule_words_error(RULES_TARGET_OUT_OF_RANGE, request->language));
    } else if (error == SIDES_MISSHAPEN) {
        show_example(request,
                     tr(request->language,
                        "A pad has two to four sides, all pairs or all alone, like this:"),
                     "/pad Amina & Lina vs Karim & Yacine 100");
    } else {
        keep_by_typing(request, &pad);
    }
}
