#include "bot/chat/people/same_person.h"

#include "bot/book/joining.h"
#include "bot/chat/book/tally_page.h"
#include "bot/chat/common/menu.h"
#include "bot/chat/common/posting/notes.h"
#include "bot/chat/common/posting/show.h"
#include "bot/chat/people/directory.h"
#include "bot/chat/tournament/leaving.h"
#include "bot/text/name_key.h"
#include "storage/book/removals.h"
#include "storage/ids.h"
#include "storage/members.h"

enum { MAX_QUESTIONS = 2 };

static Action page_of(const Join *join)
{
    return ACTION(PAGE_JOIN, .join = (int)join->id);
}

static bool is_of_a_guest(Db *db, const Join *join)
{
    Person person;
    return people_load(db, join->person, &person) && !person.user_id;
}

/* A question to one person is in their language. */
static void decide(Request *request, Join *join, JoinState state)
{
    bool is_for_one = state == JOIN_ASKED && is_of_a_guest(request->db, join);
    joining_decide(request->bot, join, state, request->person.id);
    if (state == JOIN_DECLINED) {
        shared_page_retire(request->bot, join->chat, page_of(join));
        return;
    }
    bulletin_show(
        request->bot,
        (Bulletin){join->chat, request->topic, page_of(join), is_for_one ? join->kept : NOBODY},
        SHOW_ANEW);
    if (state != JOIN_ASKED)
        show_new_names(request->bot, join->chat);
}

static void ask_about_guests(Request *request, const GArray *guests)
{
    g_auto(Directory) directory = directory_load(request->db, request->chat.id);
    g_autoptr(GArray) likely = g_array_new(false, false, sizeof(PersonId));
    const Person *person = &request->person;
    const Phrase names[] = {phrase("%s", person->app_name), phrase("%s", person->chosen_name),
                            phrase("@%s", person->username)};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        const GArray *exact = directory_find(&directory, name_key(names[i].text).text);
        if (exact)
            g_array_append_vals(likely, exact->data, exact->len);
    }
    for (size_t i = 0; i < 2; i++)
        directory_add_likely(&directory, name_key(names[i].text).text, likely);

    for (guint i = 0, asked = 0; i < likely->len && asked < MAX_QUESTIONS; i++) {
        Join join = joins_between(request->db, request->chat.id, g_array_index(likely, PersonId, i),
                                  person->id);
        if (!join.id && ids_hold(guests, join.person) &&
            joining_status(request->db, join.chat, join.person, join.kept) == JOINING_OK) {
            decide(request, &join, JOIN_ASKED);
            asked++;
        }
    }
}

void same_person_ask_newcomer(Request *request)
{
    Member member = members_load(request->db, request->chat.id, request->person.id);
    if (!member.present || member.name_checked)
        return;
    member.name_checked = true;
    members_save(request->db, &member);
    g_autoptr(GArray) guests = members_guests(request->db, request->chat.id);
    if (guests->len)
        ask_about_guests(request, guests);
}

bool same_person_find_split(Db *db, ChatId chat, Join *split)
{
    g_autoptr(GArray) guests = members_guests(db, chat);
    if (!guests->len)
        return false;
    g_auto(Directory) directory = directory_load(db, chat);
    for (guint i = 0; i < guests->len; i++) {
        Person guest;
        people_load(db, g_array_index(guests, PersonId, i), &guest);
        const GArray *bearers = directory_find(&directory, name_key(guest.app_name).text);
        for (guint j = 0; bearers && j < bearers->len; j++) {
            *split = joins_between(db, chat, guest.id, g_array_index(bearers, PersonId, j));
            if (split->state == JOIN_ASKED && !ids_hold(guests, split->kept) &&
                joining_status(db, chat, split->person, split->kept) == JOINING_OK)
                return true;
        }
    }
    return false;
}

static bool may_be_joined(Request *request, const Join *join)
{
    JoiningStatus status = joining_status(request->db, join->chat, join->person, join->kept);
    if (status == JOINING_HAVE_MET)
        request_say(request, N_("Those two have been in the same match, so they are two people."));
    else if (status == JOINING_OUT_OF_DATE)
        request_say(request, N_("That has been decided already."));
    return status == JOINING_OK;
}

/* Anyone may say who a guest is. An account is claimed by its owner's new one. */
void handle_same_person(Request *request)
{
    Join join =
        joins_between(request->db, request->chat.id, member_from_argument(request->action.first),
                      member_from_argument(request->action.member));
    if (!may_be_joined(request, &join))
        return;
    bool is_guest = is_of_a_guest(request->db, &join);
    if (!is_guest && join.kept != request->person.id) {
        request_refuse_button(request);
        return;
    }
    /* An earlier decision keeps its own message. */
    if (join.state != JOIN_ASKED)
        join.id = 0;
    decide(request, &join, !request->action.on ? JOIN_DECLINED : is_guest ? JOIN_MADE : JOIN_ASKED);
    menu_dismiss(request);
    request_toast(request, tr(request->language, "Saved."));
}

static bool may_answer(Request *request, const Join *join)
{
    PersonId sender = request->person.id;
    if (!is_of_a_guest(request->db, join))
        return sender == join->person || (sender == join->kept && !request->action.on) ||
               request_is_from_admin(
                   request,
                   tr(request->language, "That is for the old account to say, or for an admin."));
    if (sender != join->kept)
        request_say(request, N_("That question is for someone else."));
    return sender == join->kept;
}

void handle_answer_same(Request *request)
{
    Join join;
    bool yes = request->action.on;
    if (!joins_load(request->db, request->chat.id, request->action.join, &join) ||
        join.state != JOIN_ASKED) {
        request_say(request, N_("That has been decided already."));
    } else if (may_answer(request, &join) && (!yes || may_be_joined(request, &join))) {
        decide(request, &join, yes ? JOIN_MADE : JOIN_DECLINED);
        request_toast(request, tr(request->language, "Saved."));
    }
}

/* Anyone may put right a fresh mistake about a guest. */
bool same_person_may_separate(const Bot *bot, const Join *join, PersonId person)
{
    return person == join->person || person == join->kept || person == join->decided_by ||
           (is_of_a_guest(bot->db, join) && bot->now - join->decided_at < KEEP_REMOVED);
}

void handle_separate(Request *request)
{
    Join join;
    if (!joins_load(request->db, request->chat.id, request->action.join, &join) ||
        join.state != JOIN_MADE) {
        request_say(request, N_("That has been decided already."));
    } else if (!members_has(request->db, join.chat, join.person) ||
               !members_has(request->db, join.chat, join.kept)) {
        request_say(request, N_("Going anonymous cannot be undone."));
    } else if (same_person_may_separate(request->bot, &join, request->person.id) ||
               request_is_from_admin(
                   request,
                   tr(request->language, "That is for the person concerned, or for an admin."))) {
        decide(request, &join, JOIN_UNDONE);
        if (!members_load(request->db, join.chat, join.person).present)
            leaving_everywhere(request->bot, join.chat, join.person);
        menu_dismiss(request);
        request_toast(request, tr(request->language, "Saved."));
    }
}
