#include "tests/support/page.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "storage/db/sql.h"
#include "tests/support/test.h"

static Reactions reactions;
static cJSON *replies;

void page_turn_on(Family *family)
{
    family->config.web_url = g_strdup("https://table.example");
    family->bot.presence = presence_new();
    family->bot.changes = g_array_new(false, false, sizeof(TableChange));
    reactions = (Reactions){0};
    replies = cJSON_CreateArray();
}

void page_turn_off(Family *family)
{
    g_clear_pointer(&family->config.web_url, g_free);
    g_clear_pointer(&family->bot.presence, presence_free);
    g_clear_pointer(&family->bot.changes, g_array_unref);
    g_clear_pointer(&replies, cJSON_Delete);
}

/* As Telegram would say it: GUEST is in GROUP, and the crowd is not. */
static Membership ask_membership(void *context G_GNUC_UNUSED, const Chat *group, int64_t user,
                                 Inquiry inquiry G_GNUC_UNUSED)
{
    return group->telegram_id == GROUP && user < USER_LIMIT ? MEMBERSHIP_IN : MEMBERSHIP_OUT;
}

PageReply page_request(Family *family, int64_t user, const char *path, const char *body)
{
    Phrase target = phrase(QUERY_PREFIX "%s", path);
    HttpRequest request = {body ? "POST" : "GET", target.text, body ? body : "",
                           body ? strlen(body) : 0};
    Event sender = family_event(family, EVENT_TAP, user, GROUP);
    family->bot.memberships.ask = ask_membership;
    WebRequest asked = {.who.user_id = user};
    g_strlcpy(asked.who.name, sender.name, sizeof asked.who.name);
    g_strlcpy(asked.who.language, sender.language, sizeof asked.who.language);
    HttpStatus status = query_read(&request, &asked.query);
    if (status != HTTP_OK)
        return (PageReply){status, NULL};
    family->bot.db->is_relaxed = false; /* so it does not turn the waits for the disk back on */
    Served served = serving_answer(&family->bot, &reactions, &asked);
    if (!served.json && asked.query.kind == QUERY_MOVE) {
        asked.is_repeated = true;
        served = serving_answer(&family->bot, &reactions, &asked);
    }
    family->bot.db->is_relaxed = true;
    char *sent = cJSON_PrintUnformatted(served.json);
    cJSON *received = cJSON_Parse(sent);
    cJSON_AddItemToArray(replies, received);
    cJSON_Delete(served.json);
    free(sent);
    return (PageReply){served.status, received};
}

PageReply page_ask(Family *family, int64_t user, int64_t key, const char *route, const char *body)
{
    return page_request(family, user, phrase("tables/%" PRId64 "%s", key, route).text, body);
}

const cJSON *page_view(Family *family, int64_t user)
{
    PageReply reply = page_ask(family, user, family_game(family, GROUP).key, "", NULL);
    assert_int_equal(reply.status, HTTP_OK);
    return reply.json;
}

int64_t page_move(Family *family)
{
    Game game = family_game(family, GROUP);
    int64_t user = family_player(family, &game, game.round.turn);
    if (!user)
        user = family_player(family, &game, seat_partner(game.round.turn));
    const cJSON *view = page_view(family, user);
    const cJSON *move = cJSON_GetArrayItem(json_member(view, "moves"), 0);
    assert_non_null(move);
    Phrase body = phrase("{\"position\":%s,\"move\":%s}", page_text(json_member(view, "position")),
                         page_text(json_member(move, "id")));
    assert_int_equal(page_ask(family, user, game.key, "/moves", body.text).status, HTTP_OK);
    return user;
}

static const char *find_action(const cJSON *json, const char *words) /* NOLINT(misc-no-recursion) */
{
    if (*json_string(json, "action") && strstr(page_text(json_member(json, "label")), words))
        return json_string(json, "action");
    for (const cJSON *child = json->child; child; child = child->next) {
        const char *action = find_action(child, words);
        if (action)
            return action;
    }
    return NULL;
}

PageReply page_press(Family *family, int64_t user, const char *subject, const cJSON *shown,
                     const char *words)
{
    const char *action = find_action(shown, words);
    if (!action)
        fail_msg("no button has \"%s\" in %s", words, page_text(shown));
    Phrase body = phrase("{\"action\":\"%s\",\"from\":\"%s\"}", action, json_string(shown, "page"));
    return page_request(family, user, phrase("%s/actions", subject).text, body.text);
}

PageReply page_tap(Family *family, int64_t user, int64_t key, const cJSON *shown, const char *words)
{
    return page_press(family, user, phrase("tables/%" PRId64, key).text, shown, words);
}

const char *page_text(const cJSON *json)
{
    char *text = cJSON_PrintUnformatted(json);
    const char *kept = readable(text ? text : "");
    free(text);
    return kept;
}

TileSet page_tiles_in(const cJSON *json)
{
    TileSet tiles = 0;
    for (const char *at = page_text(json); strlen(at) >= strlen("6-4"); at++) {
        bool is_pair = strchr("0123456", at[0]) && strchr("-|", at[1]) && strchr("0123456", at[2]);
        tiles |= is_pair ? tileset_of(tile_of(at[0] - '0', at[2] - '0')) : 0;
    }
    return tiles;
}
