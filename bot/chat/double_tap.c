#include "bot/chat/double_tap.h"

#include "bot/text/digest.h"

#define DOUBLE_TAP_WITHIN SECONDS(2)

static LastTap *last_of(const Request *request)
{
    return &request->bot->last_taps[(uint64_t)request->event->user_id % LAST_TAPS];
}

static Digest digest_of(const Event *event)
{
    Digest digest = digest_number(digest_text(DIGEST_START, event->text), event->user_id);
    return digest_number(digest_number(digest, event->chat_id), event->message_id);
}

bool double_tap_is(const Request *request)
{
    const LastTap *last = last_of(request);
    return last->digest == digest_of(request->event) &&
           request->bot->now - last->at < DOUBLE_TAP_WITHIN;
}

void double_tap_note(Request *request)
{
    Answer *answer = &request->reply.answer;
    Verb verb = request->action.verb;
    /* Their pop-ups hold a hand or a verdict, which takes time to read. */
    if (reply_is_put_off(&request->reply) || verb == VERB_PLAY || verb == VERB_TILES ||
        verb == VERB_HINT || verb == VERB_SOLVE)
        return;
    if (!answer->popup)
        *last_of(request) = (LastTap){digest_of(request->event), request->bot->now};
    else if (request->is_double_tap)
        answer->popup = false;
}
