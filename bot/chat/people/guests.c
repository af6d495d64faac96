#include "bot/chat/people/guests.h"

#include "bot/chat/book/tally_page.h"
#include "bot/chat/common/menu.h"
#include "bot/chat/common/posting/show.h"
#include "bot/chat/common/words/language.h"
#include "bot/chat/tournament/leaving.h"
#include "bot/chat/tournament/players_page.h"
#include "bot/grammar/vocabulary.h"
#include "bot/text/name_key.h"
#include "bot/text/names.h"
#include "bot/text/plain_text.h"
#include "storage/erase.h"
#include "storage/ids.h"
#include "storage/members.h"

bool guests_have_room(Request *request, int more)
{
    g_autoptr(GArray) guests = members_guests(request->db, request->chat.id);
    if ((int)guests->len + more <= MAX_GUESTS)
        return true;
    request_tell(
        request,
        tr(request->language,
           "A chat can keep %d guests, and this one is full. Send /guest to join two of them, or to make one anonymous."),
        MAX_GUESTS);
    return false;
}

static PersonId add(Db *db, Member member, const char *name)
{
    Person guest = {0};
    phrase_copy(guest.app_name, name_tidy(name).text, sizeof guest.app_name);
    people_save(db, &guest);
    member.person = guest.id;
    member.present = true;
    members_save(db, &member);
    return guest.id;
}

PersonId guests_add(Request *request, const char *name)
{
    return add(request->db, (Member){.chat = request->chat.id, .named_at = request->bot->now},
               name);
}

PersonId guests_keep(Db *db, ChatId chat, const char *name, Instant now)
{
    return add(db, (Member){.chat = chat, .named_at = now, .acted_at = now}, name);
}

static bool refuse_name(Request *request, const char *name)
{
    request_tell(request,
                 tr(request->language, "The name %s is taken here. Add a surname or a nickname."),
                 phrase_isolated(name_clean(name).text).text);
    request->was_misread = true;
    return false;
}

/* False, with a word to the sender, if anyone but `own` goes by it. */
static bool is_free(Request *request, const Directory *directory, const char *name, PersonId own)
{
    const GArray *bearers = directory_find(directory, name_key(name).text);
    bool is_taken = bearers && (bearers->len > 1 || !ids_hold(bearers, own));
    return (!is_taken && !directory_is_reserved(name) && *name_key(name).text) ||
           refuse_name(request, name);
}

bool guests_may_be_called(Request *request, const Directory *directory, const char *name)
{
    return is_free(request, directory, name, NOBODY);
}

/* "Omar, Sami and Mina", in an array of strings that the caller frees. */
static GPtrArray *split_names(const char *line)
{
    g_autoptr(GString) list = g_string_new(NULL);
    g_auto(GStrv) words = g_strsplit(line, " ", -1);
    for (char **word = words; *word; word++) {
        bool is_initial = g_ascii_isupper(**word) && !(*word)[1];
        bool is_and = word != words && !is_initial && word[1] &&
                      vocabulary_means(name_key(*word).text, PIECE_AND);
        g_string_append_printf(list, "%s ", is_and ? "," : *word);
    }
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    g_auto(GStrv) parts = g_strsplit_set(list->str, ",&+", -1);
    for (char **part = parts; *part; part++) {
        if (*name_tidy(*part).text)
            g_ptr_array_add(names, g_strdup(name_tidy(*part).text));
    }
    return names;
}

static bool are_all_free(Request *request, const Directory *directory, const GPtrArray *names)
{
    for (guint i = 0; i < names->len; i++) {
        if (!is_free(request, directory, names->pdata[i], NOBODY))
            return false;
        for (guint j = 0; j < i; j++) {
            if (g_str_equal(name_key(names->pdata[i]).text, name_key(names->pdata[j]).text))
                return refuse_name(request, names->pdata[i]);
        }
    }
    return true;
}

/* All of them, or none. */
static void add_by_name(Request *request, const Directory *directory, const char *line)
{
    g_autoptr(GPtrArray) names = split_names(line);
    if (!names->len) {
        menu_show(request, ACTION(PAGE_WHO));
        return;
    }
    if (!guests_have_room(request, (int)names->len) || !are_all_free(request, directory, names))
        return;
    g_autoptr(GString) added = g_string_new(NULL);
    for (guint i = 0; i < names->len; i++) {
        PersonId guest =
            guests_keep(request->db, request->chat.id, names->pdata[i], request->bot->now);
        players_enter_new_guest(request, guest);
        label_list_add(added, label_by_id(AUDIENCE(request), guest).text, request->language);
    }
    show_new_names(request->bot, request->chat.id);
    Post form = posts_personal(request->db, POST_MENU, request->chat.id, request->topic,
                               request->person.id);
    if (form.id)
        posts_want(request->db, &form, SHOW_IN_PLACE, request->bot->now);
    request_tell(request,
                 names->len == 1 ? tr(request->language, "%s is now in the lists of names.")
                                 : tr(request->language, "Now in the lists of names: %s"),
                 added->str);
}

static bool find_guest(Request *request, const Directory *directory, const char *name,
                       Person *guest)
{
    const GArray *bearers = directory_find(directory, name_key(name).text);
    int found = 0;
    for (guint i = 0; bearers && i < bearers->len; i++) {
        Person person;
        people_load(request->db, g_array_index(bearers, PersonId, i), &person);
        if (person_is_guest(&person) && !found++)
            *guest = person;
    }
    if (found == 1)
        return true;
    request_tell_and_offer(request,
                           phrase(tr(request->language, "I cannot tell which guest %s is."),
                                  phrase_isolated(name_clean(name).text).text)
                               .text,
                           tr(request->language, "Who is who"), ACTION(PAGE_WHO));
    request->was_misread = true;
    return false;
}

static void rename_guest(Request *request, const Directory *directory, const char *old,
                         const char *name)
{
    Person guest;
    if (!find_guest(request, directory, old, &guest) ||
        !is_free(request, directory, name, guest.id))
        return;
    Audience group = {request->db, request->chat.id, language_of_chat(&request->chat)};
    Phrase before = label_of(group, &guest);
    phrase_copy(guest.app_name, name_tidy(name).text, sizeof guest.app_name);
    people_save(request->db, &guest);
    members_note_new_name(request->db, guest.id, request->bot->now);
    show_new_names(request->bot, request->chat.id);
    /* Translators: who did it, the old name, the new name. */
    Phrase news = phrase(tr(group.language, "%s changed the name of %s to %s."),
                         request_sender(request, group.language).text, before.text,
                         label_of(group, &guest).text);
    request_announce_always(request, news.text, NULL, ACTION(VERB_NONE));
}

void handle_guest(Request *request)
{
    g_autofree char *words = plain_text(request->words);
    g_auto(GStrv) names = g_strsplit(words, "=", 2);
    if (!names[0] || !*name_tidy(names[0]).text || (names[1] && !*name_tidy(names[1]).text)) {
        menu_show(request, ACTION(PAGE_WHO));
        return;
    }
    g_auto(Directory) directory = directory_load(request->db, request->chat.id);
    if (names[1])
        rename_guest(request, &directory, names[0], names[1]);
    else
        add_by_name(request, &directory, names[0]);
}

static bool load_guest(Db *db, ChatId chat, int member, Person *guest)
{
    PersonId id = member_from_argument(member);
    return members_is_listed(db, chat, id) && people_load(db, id, guest) && person_is_guest(guest);
}

void render_forget_guest(Canvas *canvas)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    int member = canvas->page.member;
    Person guest;
    if (!load_guest(canvas->db, canvas->chat.id, member, &guest)) {
        render_not_in_book(canvas);
        return;
    }
    screen_line(screen, tr(language, "Erase the name of %s? Their matches will show “%s” instead."),
                label_of(AUDIENCE(canvas), &guest).text,
                label_of(AUDIENCE(canvas), &(Person){.id = guest.id}).text);
    if (!canvas->chat.is_private)
        screen_say(screen, N_("Only an admin of the group can make a guest anonymous."));
    screen_gap(screen);
    screen_title(screen, "%s", tr(language, "This cannot be undone."));
    screen_way_back(screen, tr(language, "No, go back"), ACTION(PAGE_PERSON, .member = member));
    screen_row(screen);
    screen_button(screen, tr(language, "Yes, erase the name"),
                  ACTION(VERB_FORGET_GUEST, .member = member));
}

void handle_forget_guest(Request *request)
{
    Action asked;
    Person guest;
    if (!menu_read_form(request, PAGE_FORGET_GUEST, &asked))
        return;
    if (asked.member != request->action.member ||
        !load_guest(request->db, request->chat.id, asked.member, &guest)) {
        request_say(request, N_("This menu is out of date."));
        return;
    }
    if (!request_is_from_admin(
            request,
            tr(request->language, "Only an admin of the group can make a guest anonymous.")))
        return;
    leaving_everywhere(request->bot, request->chat.id, guest.id);
    erase_person(request->db, &guest, request->bot->now);
    show_new_names(request->bot, request->chat.id);
    menu_dismiss(request);
    Audience group = {request->db, request->chat.id, language_of_chat(&request->chat)};
    Phrase news =
        phrase(tr(group.language, "%s made a guest anonymous, who is now “%s”."),
               request_sender(request, group.language).text, label_by_id(group, guest.id).text);
    request_announce_always(request, news.text, NULL, ACTION(VERB_NONE));
}
