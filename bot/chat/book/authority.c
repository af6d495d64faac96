#include "bot/chat/book/authority.h"

bool authority_granted(Request *request, const char *refusal)
{
    Authority authority = request->event->authority;
    if (request->chat.is_private || authority == AUTHORITY_ADMIN)
        return true;
    if (authority == AUTHORITY_UNKNOWN)
        request->reply.needs_authority = true;
    else
        request_tell(request, "%s", refusal);
    return false;
}

void authority_announce(Request *request, const char *text, const char *label, Action action)
{
    Post note = {.kind = POST_NOTE, .chat = request->chat.id, .topic = request->topic};
    phrase_copy(note.text, text, sizeof note.text);
    phrase_copy(note.label, label ? label : "", sizeof note.label);
    g_strlcpy(note.page, action_spell(action).text, sizeof note.page);
    posts_want(request->db, &note, SHOW_ANEW, request->bot->now);
}
