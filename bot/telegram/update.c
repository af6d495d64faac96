#include "bot/telegram/update.h"

#include <string.h>

typedef struct {
    const char *at;
    const char *end;
} Cursor;

static bool skip(Cursor *cursor, char expected)
{
    while (cursor->at < cursor->end && g_ascii_isspace(*cursor->at))
        cursor->at++;
    if (cursor->at == cursor->end || *cursor->at != expected)
        return false;
    cursor->at++;
    return true;
}

/* Moves past the first `"key":` in the text. Within a string its quotes would be escaped. */
static bool skip_past_key(Cursor *cursor, const char *quoted_key)
{
    size_t length = strlen(quoted_key);
    for (const char *found;
         (found = memmem(cursor->at, (size_t)(cursor->end - cursor->at), quoted_key, length));) {
        cursor->at = found + length;
        if (skip(cursor, ':'))
            return true;
    }
    return false;
}

/* Moves to the comma or bracket after a list's element. False if the text ends first. */
static bool skip_element(Cursor *cursor)
{
    size_t depth = 0;
    bool in_string = false;
    for (; cursor->at < cursor->end; cursor->at++) {
        char next = *cursor->at;
        if (in_string && next == '\\' && cursor->at + 1 < cursor->end)
            cursor->at++;
        else if (next == '"')
            in_string = !in_string;
        else if (in_string)
            continue;
        else if (depth == 0 && (next == ',' || next == ']'))
            return true;
        else if (next == '{' || next == '[')
            depth++;
        else if (depth > 0 && (next == '}' || next == ']'))
            depth--;
    }
    return false;
}

/* -1 if it has none. */
static int64_t find_update_id(Cursor element)
{
    enum { MOST_DIGITS = 18 };
    if (!skip_past_key(&element, "\"update_id\"") || skip(&element, '-'))
        return -1;
    int64_t id = 0;
    int digits = 0;
    for (; element.at < element.end && g_ascii_isdigit(*element.at); element.at++) {
        if (++digits > MOST_DIGITS)
            return -1;
        id = id * 10 + (*element.at - '0');
    }
    return digits && element.at < element.end ? id : -1;
}

GArray *update_split(const char *reply, size_t length, bool cut_short)
{
    Cursor cursor = {reply, reply + length};
    if (!skip(&cursor, '{') || !skip_past_key(&cursor, "\"result\"") || !skip(&cursor, '['))
        return NULL;
    g_autoptr(GArray) updates = g_array_new(false, false, sizeof(RawUpdate));
    while (!skip(&cursor, ']')) {
        const char *start = cursor.at;
        bool whole = skip_element(&cursor);
        RawUpdate update = {find_update_id((Cursor){start, cursor.at}), start,
                            whole ? (size_t)(cursor.at - start) : 0};
        /* A later one that was cut will come first in the next reply, and may fit then. */
        if (update.id >= 0 && (whole || updates->len == 0))
            g_array_append_val(updates, update);
        if (!whole)
            return cut_short && updates->len ? g_steal_pointer(&updates) : NULL;
        skip(&cursor, ',');
    }
    return g_steal_pointer(&updates);
}

static void read_place(Event *event, const cJSON *message)
{
    const cJSON *chat = json_member(message, "chat");
    const char *type = json_string(chat, "type");
    event->chat_id = g_str_equal(type, "channel") ? 0 : json_integer(chat, "id");
    event->is_private = g_str_equal(type, "private");
    event->title = json_string(chat, "title");
    /* A forum's topics share their numbers, and a plain group shares them with other chats. */
    event->numbers_messages = g_str_equal(type, "supergroup") && !json_flag(chat, "is_forum");
    /* Outside a forum, the same field names a chain of replies. */
    if (json_flag(message, "is_topic_message"))
        event->topic = json_integer(message, "message_thread_id");
}

static void read_sender(Event *event, const cJSON *user)
{
    if (json_flag(user, "is_bot"))
        return;
    event->user_id = MAX(json_integer(user, "id"), 0);
    event->name = json_string(user, "first_name");
    event->surname = json_string(user, "last_name");
    event->username = json_string(user, "username");
    event->language = json_string(user, "language_code");
}

static bool bot_joins(const cJSON *message, int64_t bot_id)
{
    const cJSON *members = json_member(message, "new_chat_members");
    for (const cJSON *member = members ? members->child : NULL; member; member = member->next) {
        if (json_integer(member, "id") == bot_id)
            return true;
    }
    return json_flag(message, "group_chat_created");
}

static void read_arrivals(Event *event, const cJSON *users)
{
    event->kind = EVENT_MEMBERS_JOINED;
    const cJSON *user = users->child;
    for (int i = 0; user && i < MAX_JOINED; user = user->next)
        event->joined[i++] = json_integer(user, "id");
}

static void read_message(Event *event, const cJSON *message, int64_t bot_id)
{
    read_place(event, message);
    /* With a sender_chat, `from` is a stand-in that many people share. */
    if (!json_member(message, "sender_chat"))
        read_sender(event, json_member(message, "from"));
    event->message_id = json_integer(message, "message_id");
    const char *text = json_string(message, json_member(message, "text") ? "text" : "caption");
    int64_t moved_to = json_integer(message, "migrate_to_chat_id");
    int64_t moved_from = json_integer(message, "migrate_from_chat_id");
    int64_t leaver = json_integer(json_member(message, "left_chat_member"), "id");

    if (event->chat_id && (moved_to || moved_from)) {
        event->kind = EVENT_CHAT_MOVED;
        event->other_id = moved_to ? moved_to : event->chat_id;
        event->chat_id = moved_to ? event->chat_id : moved_from;
    } else if (leaver) {
        event->kind = leaver == bot_id ? EVENT_BOT_REMOVED : EVENT_MEMBER_LEFT;
        event->other_id = leaver;
    } else if (bot_joins(message, bot_id)) {
        event->kind = EVENT_BOT_ADDED;
    } else if (json_member(message, "new_chat_members")) {
        read_arrivals(event, json_member(message, "new_chat_members"));
    } else if (json_member(message, "pinned_message") &&
               json_integer(json_member(message, "from"), "id") == bot_id) {
        event->kind = EVENT_BOT_PINNED;
    } else if (event->is_private && json_member(message, "document")) {
        event->kind = EVENT_TEXT;
        event->file.id = json_string(json_member(message, "document"), "file_id");
        event->file.size = json_integer(json_member(message, "document"), "file_size");
    } else if (*text && !json_member(message, "forward_origin")) {
        event->kind = EVENT_TEXT;
        event->text = text;
        event->ephemeral_id = event->is_private ? 0 : json_integer(message, "ephemeral_message_id");
        event->reply_to = json_integer(json_member(message, "reply_to_message"), "message_id");
        event->sent_at = SECONDS(CLAMP(json_integer(message, "date"), 0, UINT32_MAX));
    }
}

/* Only a correction counts: text that was changed right after it was sent. */
static void read_edit(Event *event, const cJSON *message, int64_t bot_id)
{
    enum { CORRECTION_SECONDS = 300 };
    read_message(event, message, bot_id);
    event->is_edit = true;
    if (event->kind != EVENT_TEXT ||
        json_integer(message, "edit_date") - json_integer(message, "date") > CORRECTION_SECONDS)
        *event = EVENT_BLANK;
}

static void read_tap(Event *event, const cJSON *query)
{
    const cJSON *message = json_member(query, "message");
    int64_t panel_id = json_integer(message, "ephemeral_message_id");
    event->kind = EVENT_TAP;
    read_place(event, message);
    read_sender(event, json_member(query, "from"));
    event->text = json_string(query, "data");
    event->tap_id = json_string(query, "id");
    event->in_panel = panel_id != 0;
    event->message_id = panel_id ? panel_id : json_integer(message, "message_id");
}

static bool is_in_chat(const cJSON *member)
{
    const char *status = json_string(member, "status");
    if (g_str_equal(status, "restricted"))
        return json_flag(member, "is_member");
    return *status && !g_str_equal(status, "left") && !g_str_equal(status, "kicked");
}

static void read_membership(Event *event, const cJSON *change)
{
    read_place(event, change);
    read_sender(event, json_member(change, "from"));
    if (!is_in_chat(json_member(change, "new_chat_member")))
        event->kind = EVENT_BOT_REMOVED;
    else if (!is_in_chat(json_member(change, "old_chat_member")) && !event->is_private)
        event->kind = EVENT_BOT_ADDED;
    else
        event->kind = EVENT_RIGHTS_CHANGED;
}

/* Only a bot that is an admin gets these. In a big supergroup there is no other sign. */
static void read_others_membership(Event *event, const cJSON *change)
{
    const cJSON *member = json_member(change, "new_chat_member");
    read_place(event, change);
    event->kind = is_in_chat(member) ? EVENT_MEMBERS_JOINED : EVENT_MEMBER_LEFT;
    event->other_id = event->joined[0] = json_integer(json_member(member, "user"), "id");
}

bool update_decode(const RawUpdate *raw, int64_t bot_id, Update *update)
{
    *update = (Update){EVENT_BLANK, json_parse(raw->text, raw->length)};
    Event *event = &update->event;
    const cJSON *message = json_member(update->json, "message");
    const cJSON *edited = json_member(update->json, "edited_message");
    const cJSON *query = json_member(update->json, "callback_query");
    const cJSON *change = json_member(update->json, "my_chat_member");
    const cJSON *others_change = json_member(update->json, "chat_member");
    if (message)
        read_message(event, message, bot_id);
    else if (edited)
        read_edit(event, edited, bot_id);
    else if (query)
        read_tap(event, query);
    else if (change)
        read_membership(event, change);
    else if (others_change)
        read_others_membership(event, others_change);

    if (event->is_private && event->user_id != event->chat_id)
        event->chat_id = 0;
    return update->json && (event->kind != EVENT_TAP || (event->user_id && *event->tap_id));
}
