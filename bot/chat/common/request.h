/* One command or tap while it is being handled, and the ways to respond to it. */
#pragma once

#include "bot/chat/common/input/action.h"
#include "bot/chat/common/input/event.h"
#include "bot/chat/common/words/language.h"
#include "bot/chat/common/words/roster.h"
#include "bot/host/bot.h"
#include "bot/match/chairs.h"
#include "bot/match/news.h"

typedef struct {
    Bot *bot;
    Db *db;
    const Event *event;
    Chat chat;
    int64_t topic;
    Person person;            /* with an id of NOBODY for someone who writes anonymously */
    const Language *language; /* the sender's */
    Action action;
    const char *words; /* what was typed after the command */
    Post tapped;       /* the message that the button was on, if it is one that we keep */

    /* The game that the button names, or the one that a command means; or an id of 0. */
    Game game;
    Seat seat; /* the one that the sender plays in it, or NO_SEAT */

    Reply reply;
    bool is_double_tap; /* the same tap worked a moment ago */
    bool was_misread;   /* so a correction of the same message may follow */
    bool is_new_host;   /* by this very request */
    bool is_free;       /* of the sender's allowance */
} Request;

static inline bool request_is_tap(const Request *request)
{
    return request->event->kind == EVENT_TAP;
}

/* A tap, or an ephemeral command: the group saw nothing, and sees nothing of the answer. */
static inline bool request_is_unseen(const Request *request)
{
    return request_is_tap(request) ||
           (request->event->ephemeral_id && request->person.id && request->chat.id);
}

/* Whether it comes from a private chat, about a group's game. */
static inline bool request_is_via_private(const Request *request)
{
    return request->game.id && request->game.chat != request->chat.id;
}

/* The chat of its game, or else its own. */
Chat request_home(const Request *request);

/* Whose record the sender's matches are on in this chat. */
PersonId request_record(const Request *request);

/* The sender, as that chat calls them. */
Phrase request_sender(const Request *request, const Language *language);

/* The request's game as its sender may see it, and the names at its table. */
GameView request_view(const Request *request);
Roster request_roster(const Request *request, const Language *language);

/* Has the chat show what has happened to the request's game. */
void request_show(Request *request, News news);

/* Words for the sender: a pop-up after a tap, their panel after an ephemeral command, and otherwise
 * a message that the chat can read. */
void request_tell(Request *request, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The same for English text from the catalogues, in the sender's language. */
#define request_say(request, english) request_tell(request, "%s", tr((request)->language, english))

/* The same, with a button under the message if it is one. */
void request_tell_and_offer(Request *request, const char *text, const char *label, Action action);

/* The same as a message, even after a tap. */
void request_write(Request *request, const char *text, const char *label, Action action);

/* For a button whose data is not something that we would have sent. */
void request_refuse_button(Request *request);

/* For what takes a seat, from someone who has none. */
void request_refuse_spectator(Request *request);

/* A passing word after a tap; nothing after a command. */
void request_toast(Request *request, const char *text);

/* A passing word after a tap, and a reply after a command. */
void request_remark(Request *request, const char *text);

/* Words for everyone in the game's chat. `label` is NULL for no button. */
void request_announce(Request *request, const char *text, const char *label, Action action);

/* The same, but never dropped as part of a flood: for a change that the group must see. */
void request_announce_always(Request *request, const char *text, const char *label, Action action);

/* True for an admin, and in a private chat. Otherwise change nothing: either the sender has been
 * told `refusal`, or the tap will come again once Telegram has said who they are. */
bool request_is_from_admin(Request *request, const char *refusal);

/* For a page with SHOWS_RIGHTS. False if the request will come again once Telegram has answered. */
bool request_learn_rights(Request *request);

/* Saves the sender, and carries their choices over to their private chat. */
void request_save_person(Request *request);

/* For the touch table, which goes there. A table is named by VERB_BOARD. */
void request_lead_to(Request *request, Action place);
