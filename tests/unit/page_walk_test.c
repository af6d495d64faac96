/* Every screen of the page, as each kind of viewer: its ways lead somewhere, its buttons are not
 * refused, it names no hidden tile, and someone from outside the group cannot open it. */
#include <string.h>

#include "storage/db/sql.h"
#include "tests/support/pad_taps.h"
#include "tests/support/page.h"
#include "tests/support/scene.h"

/* A menu's menu's menu. */
enum { DEEPEST_MENU = 3 };

typedef struct {
    Family *family;
    int64_t user;
    GHashTable *seen; /* addresses, and actions with the page that they were on */
    GQueue addresses;
} Walk;

static void note_address(Walk *walk, const char *address)
{
    if (*address && g_hash_table_add(walk->seen, g_strdup(address)))
        g_queue_push_tail(&walk->addresses, g_strdup(address));
}

/* A request is a transaction of its own, so family_mark() cannot undo it. */
static void copy_database(sqlite3 *to, sqlite3 *from)
{
    sqlite3_backup *backup = sqlite3_backup_init(to, "main", from, "main");
    assert_int_equal(sqlite3_backup_step(backup, -1), SQLITE_DONE);
    sqlite3_backup_finish(backup);
}

static void explore(Walk *walk, const char *subject, const char *from, const cJSON *json,
                    int depth);

/* NOLINTNEXTLINE(misc-no-recursion) */
static void try_action(Walk *walk, const char *subject, const char *from, const char *action,
                       int depth)
{
    Family *family = walk->family;
    if (!g_hash_table_add(walk->seen, g_strconcat(subject, from, action, NULL)))
        return;
    sqlite3 *before;
    sqlite3_open(":memory:", &before);
    copy_database(before, family->bot.db->sqlite);
    Phrase body = phrase("{\"action\":\"%s\",\"from\":\"%s\"%s}", action, from,
                         action_read(action).verb == VERB_PAD_ROUND ? ",\"points\":7" : "");
    PageReply reply =
        page_request(family, walk->user, phrase("%s/actions", subject).text, body.text);
    const char *way = json_string(reply.json, "go");
    if (reply.status != HTTP_OK || json_flag(reply.json, "insist") ||
        (*way && page_request(family, walk->user, way, NULL).status != HTTP_OK))
        fail_msg("%s refused %s to %d: %s %s", subject, body.text, (int)walk->user,
                 page_text(json_member(reply.json, "say")), way);
    const cJSON *sheet = json_member(reply.json, "sheet");
    if (sheet && depth < DEEPEST_MENU)
        explore(walk, subject, from, sheet, depth + 1);
    copy_database(family->bot.db->sqlite, before);
    sqlite3_close(before);
    /* Her allowance of taps comes back. */
    family->bot.now += SECONDS(2);
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static void explore(Walk *walk, const char *subject, const char *from, const cJSON *json, int depth)
{
    Phrase chat = phrase("chats/%s", json_string(json, "key"));
    if (json_member(json, "others"))
        subject = chat.text;
    if (*json_string(json, "page"))
        from = json_string(json, "page");
    if (!depth)
        note_address(walk, json_string(json, "go"));
    if (*json_string(json, "action"))
        try_action(walk, subject, from, json_string(json, "action"), depth);
    for (const cJSON *child = json->child; child; child = child->next)
        explore(walk, subject, from, child, depth);
}

static void assert_keeps_secrets(const Walk *walk, const char *address, const cJSON *json)
{
    Game game = family_game(walk->family, GROUP);
    TileSet known = game.round.line.played;
    for (Seat seat = 0; seat < MAX_SEATS; seat++)
        known |=
            family_player(walk->family, &game, seat) == walk->user ? game.round.hands[seat] : 0;
    if (g_str_has_prefix(address, phrase("tables/%lld", (long long)game.key).text) &&
        !strstr(address, "rounds/"))
        assert_int_equal(page_tiles_in(json) & ~known, 0);
}

static void visit(Walk *walk, const char *address)
{
    g_auto(GStrv) steps = g_strsplit_set(address, "/?", 3);
    bool is_home = g_str_equal(steps[0], "me");
    Phrase subject = is_home ? phrase("chats/0") : phrase("%s/%s", steps[0], steps[1]);
    PageReply reply = page_request(walk->family, walk->user, address, NULL);
    if (reply.status != HTTP_OK)
        fail_msg("%s gave %d to %d", address, reply.status, (int)walk->user);
    assert_keeps_secrets(walk, address, reply.json);
    if (!g_str_equal(subject.text, "chats/0"))
        assert_int_equal(page_request(walk->family, OMAR, address, NULL).status, HTTP_FORBIDDEN);
    if (g_str_equal(steps[0], "tables"))
        note_address(walk, phrase("%s/menu", subject.text).text);
    explore(walk, subject.text, "", reply.json, 0);
}

/* As a player who is on turn or has won, one who is not, and someone who only watches. Each must
 * come across an address with these words. */
static void walk_everywhere(Family *family, const char *first, const char *expected)
{
    static const int64_t VIEWERS[] = {AMINA, YACINE, GUEST};
    for (size_t i = 0; i < G_N_ELEMENTS(VIEWERS); i++) {
        g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
        Walk walk = {family, VIEWERS[i], seen, G_QUEUE_INIT};
        bool has_met = false;
        note_address(&walk, first);
        while (walk.addresses.length) {
            g_autofree char *address = g_queue_pop_head(&walk.addresses);
            has_met |= strstr(address, expected) != NULL;
            visit(&walk, address);
        }
        assert_true(has_met);
    }
}

static Phrase table_address(const Family *family)
{
    return phrase("tables/%lld", (long long)family_game(family, GROUP).key);
}

PAGE_TEST(a_lobby_and_a_match_in_play)
{
    pad_gather(family);
    family_say(family, AMINA, GROUP, "/new hints=on");
    walk_everywhere(family, "me?zone=Europe%2FParis", "tables/");
    family_say(family, YACINE, GROUP, "/join");
    walk_everywhere(family, table_address(family).text, "/menu");
    scene_tap(family, AMINA, "Deal");
    family_finish_round(family, GROUP);
    walk_everywhere(family, table_address(family).text, "/rounds/1");
}

PAGE_TEST(an_ending_and_a_match_that_was_stopped)
{
    pad_gather(family);
    family_start(family, GROUP, "1", 4);
    Phrase finished = table_address(family);
    family_finish_match(family, GROUP);
    walk_everywhere(family, finished.text, "/people/");
    family_start(family, GROUP, "", 1);
    Phrase stopped = table_address(family);
    family_say(family, AMINA, GROUP, "/stop");
    family_press(family, AMINA, GROUP, "Yes, end it");
    walk_everywhere(family, stopped.text, "/book");
}

PAGE_TEST(pads_seasons_and_a_tournament)
{
    pad_start(family, USUAL_SIDES);
    pad_type(family, "/season Ramadan");
    pad_type(family, "/pad Amina 104");
    pad_type(family, USUAL_SIDES);
    pad_type(family, "/pad Karim 31");
    pad_type(family, "/tournament 1");
    walk_everywhere(family, "me", "/pads/");
    for (int64_t user = KARIM; user <= GUEST; user++)
        family_press(family, user, GROUP, "Join");
    family_press(family, AMINA, GROUP, "Deal");
    walk_everywhere(family, "me", "/tournaments/");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(a_lobby_and_a_match_in_play),
        family_test(an_ending_and_a_match_that_was_stopped),
        family_test(pads_seasons_and_a_tournament),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
