#include "bot/chat/pad/typed_pad.h"

#include "bot/chat/book/tally_page.h"
#include "bot/chat/book/words.h"
#include "bot/chat/common/menu.h"
#include "bot/chat/pad/line_effects.h"
#include "bot/chat/pad/pad_posts.h"
#include "bot/chat/pad/setting_up.h"
#include "bot/chat/people/guests.h"
#include "storage/ids.h"
#include "storage/members.h"

/* A line, and how far the questions about it have got. */
typedef struct {
    ScoreLine line;
    Action question;
    Meanings meanings;
} Dialogue;

static void dialogue_clear(Dialogue *dialogue)
{
    meanings_clear(&dialogue->meanings);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Dialogue, dialogue_clear)

static Dialogue dialogue_about(const Request *request, PersonId sender, const char *text,
                               Action question)
{
    Dialogue dialogue = {.line = {request->db, &request->chat, request->topic, sender,
                                  request->language, request->bot->now, question.pad, text},
                         .question = question};
    dialogue.meanings = meanings_of(&dialogue.line);
    return dialogue;
}

static void misread(Request *request, const char *words)
{
    request_tell(request, "%s", words);
    request->was_misread = true;
}

/* The question's menu keeps the line. Others may answer it, and it stays its sender's. */
static void ask(Request *request, const Dialogue *dialogue)
{
    Post menu = request->tapped;
    if (request_is_tap(request)) {
        menu_turn(request->bot, &menu, dialogue->question);
    } else {
        menu_ask_about(request, dialogue->question, dialogue->line.text);
        request->was_misread = true;
    }
}

/* Once it has been obeyed, an edit of the line must not have it obeyed again. */
static void close_question(Request *request, PersonId sender)
{
    Post menu = request_is_tap(request) ? request->tapped
                                        : posts_personal(request->db, POST_MENU, request->chat.id,
                                                         request->topic, sender);
    if (action_read(menu.page).verb != PAGE_PAD_QUESTION)
        return;
    posts_retire(request->db, &menu, request->bot->now);
    Member member = members_load(request->db, request->chat.id, sender);
    member.obeyed_message =
        MAX(member.obeyed_message, request_is_tap(request) ? menu.message_id : 0);
    members_save(request->db, &member);
}

static void go_on(Request *request, const Dialogue *dialogue)
{
    const Meaning *meaning = meanings_find(&dialogue->meanings, dialogue->question.meaning);
    if (!meaning) {
        ask(request, dialogue);
        return;
    }
    LinePlayers players =
        line_players_of(&dialogue->line, &dialogue->meanings, meaning, &dialogue->question);
    int twice = line_players_find_twice(&dialogue->line, meaning, &players);
    if (twice >= 0) {
        Phrase name = players.is_settled[twice] && players.people[twice] != NEW_GUEST
                          ? words_member(AUDIENCE(request), players.people[twice])
                          : phrase_isolated(name_clean(meaning->reading.names[twice].text).text);
        misread(request, phrase(tr(request->language, "%s is named twice."), name.text).text);
    } else if (players.open >= 0 || (!request_is_tap(request) &&
                                     line_would_repeat(&dialogue->line, meaning, &players))) {
        ask(request, dialogue);
    } else {
        line_apply(request, meaning, &players);
        if (!request->reply.needs_authority && !request->reply.answer.popup)
            close_question(request, dialogue->line.sender);
    }
}

static void show_open_pad(Request *request)
{
    g_autoptr(GArray) open = pads_open_at(request->db, request->chat.id, request->topic);
    Pad pad;
    if (open->len > 1) {
        menu_show(request, ACTION(PAGE_PADS));
    } else if (open->len && pads_load(request->db, g_array_index(open, PadId, 0), &pad)) {
        pad_show(request, &pad);
        menu_dismiss(request);
    } else {
        handle_pad_another(request);
    }
}

void handle_pad(Request *request)
{
    if (!*request->words) {
        show_open_pad(request);
        return;
    }
    Post answered;
    posts_find_message(request->db, request->chat.id, request->event->reply_to, &answered);
    Action page = action_read(answered.page);
    g_auto(Dialogue) dialogue =
        dialogue_about(request, request->person.id, request->words,
                       ACTION(PAGE_PAD_QUESTION, .pad = page.verb == PAGE_PAD ? page.pad : 0));
    Post menu = posts_personal(request->db, POST_MENU, request->chat.id, request->topic,
                               request->person.id);
    g_autoptr(GArray) open = pads_open_at(request->db, request->chat.id, request->topic);
    if (dialogue.meanings.all->len)
        go_on(request, &dialogue);
    else if (!open->len && action_read(menu.page).verb == PAGE_PAD_QUESTION)
        misread(request,
                tr(request->language, "Please answer my question about your last line first."));
    else
        misread(request, dialogue.meanings.problem.text);
}

void handle_pad_page(Request *request)
{
    Pad pad;
    if (pads_load(request->db, request->action.pad, &pad) && pad.chat == request->chat.id &&
        !pad.ended_at) {
        pad_show(request, &pad);
        menu_dismiss(request);
    } else {
        request_say(request, N_("That score pad is closed."));
    }
}

static Dialogue dialogue_tapped(const Request *request)
{
    return dialogue_about(request, request->tapped.person, request->tapped.text,
                          action_read(request->tapped.page));
}

void handle_pad_meant(Request *request)
{
    if (!menu_was_asked(request, PAGE_PAD_QUESTION))
        return;
    g_auto(Dialogue) dialogue = dialogue_tapped(request);
    int meant = request->action.meaning;
    if (!meant || !meanings_find(&dialogue.meanings, meant)) {
        request_say(request, N_("The pad has moved on since then."));
        menu_redraw(request);
        return;
    }
    /* Answers about names were for the meaning that they were asked of. */
    if (dialogue.question.meaning && dialogue.question.meaning != meant)
        dialogue.question = ACTION(PAGE_PAD_QUESTION, .pad = dialogue.question.pad);
    dialogue.question.meaning = meant;
    go_on(request, &dialogue);
}

static bool may_be(Request *request, const Dialogue *dialogue, const Meaning *meaning,
                   const LinePlayers *players, PersonId person)
{
    int guests = 1;
    for (int i = 0; i < players->count; i++)
        guests += players->is_settled[i] && players->people[i] == NEW_GUEST;
    if (person == NEW_GUEST)
        return guests_may_be_called(request, &dialogue->meanings.directory,
                                    meaning->reading.names[players->open].text) &&
               guests_have_room(request, guests);
    for (int i = 0; i < players->count; i++) {
        if (i != players->open && players->is_settled[i] && players->people[i] == person &&
            person == request->person.id) {
            request_say(request,
                        N_("You are in that line already. I am asking about someone else."));
            return false;
        }
    }
    guint likely = 0;
    g_autoptr(GArray) candidates =
        line_players_candidates(&dialogue->line, &dialogue->meanings, meaning, players, &likely);
    if (person == request->person.id || ids_hold(candidates, person))
        return true;
    request_refuse_button(request);
    return false;
}

/* Without a member, the name is the sender's own, which anyone may say. */
void handle_pad_who(Request *request)
{
    const Action *answer = &request->action;
    bool is_question = action_read(request->tapped.page).verb == PAGE_PAD_QUESTION;
    if ((answer->member || !is_question) && !menu_was_asked(request, PAGE_PAD_QUESTION))
        return;
    g_auto(Dialogue) dialogue = dialogue_tapped(request);
    const Meaning *meaning = meanings_find(&dialogue.meanings, dialogue.question.meaning);
    LinePlayers players = {.open = -1};
    if (meaning && meaning->id == answer->meaning)
        players = line_players_of(&dialogue.line, &dialogue.meanings, meaning, &dialogue.question);
    /* This tap may be their first. It has just made their name known, and so settled it. */
    int place = answer->place - 1;
    if (!answer->member && place >= 0 && place < players.count && players.is_settled[place] &&
        players.people[place] == request->person.id)
        players.open = place;
    if (players.open < 0 || place != players.open) {
        request_toast(request, tr(request->language, "That has been decided already."));
        menu_redraw(request);
        return;
    }
    PersonId person = answer->member ? member_from_argument(answer->member) : request->person.id;
    if (!may_be(request, &dialogue, meaning, &players, person))
        return;
    dialogue.question.meaning = meaning->id;
    dialogue.question.slice = 0;
    dialogue.question.answers[players.open] = member_to_argument(person);
    request_toast(request, tr(request->language, "Saved."));
    go_on(request, &dialogue);
}

void handle_pad_others(Request *request)
{
    Action question;
    if (!menu_read_form(request, PAGE_PAD_QUESTION, &question))
        return;
    question.slice = MIN(request->action.slice, MAX_ACTION_ARG - 1) + 1;
    menu_show(request, question);
}
