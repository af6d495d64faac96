#include "tests/support/onlooker.h"

#include <string.h>

#include "bot/match/chairs.h"
#include "bot/scheduler/scheduler.h"
#include "storage/book/pads.h"
#include "storage/db/sql.h"
#include "storage/match/tournaments.h"
#include "tests/support/invariants.h"
#include "tests/support/scene.h"
#include "tests/support/secrets.h"

ChatId onlooker_group(const Family *family)
{
    Chat chat;
    chats_find(family->bot.db, GROUP, &chat);
    return chat.id;
}

static const Message *message_of(const Family *family, Post post)
{
    return post.message_id ? family->messages->pdata[post.message_id - 1] : NULL;
}

const Message *onlooker_table(const Family *family, const Game *game)
{
    return message_of(family,
                      posts_table(family->bot.db, game->chat, 0, game->id, game->round_number));
}

const Message *onlooker_scoreboard(const Family *family, Action page)
{
    return message_of(family, posts_scoreboard(family->bot.db, onlooker_group(family), 0,
                                               action_spell(page).text));
}

/* The table shows the game as it is, and someone or something is about to move it on. */
static void check_table(Family *family, GameId id)
{
    Game game;
    games_load(family->bot.db, id, &game);
    const Message *table = onlooker_table(family, &game);
    assert_true(table && !table->deleted);
    if (game.stage != STAGE_PLAYING)
        return;
    assert_int_equal(secrets_shown_on(&table->screen), game.round.line.played);
    assert_int_equal(scene_button_tiles(table) == 0, game.paused);
    if (game.paused)
        return;
    assert_true(chairs_people(game.chairs) > 0);
    bool awaits_a_person = false;
    for (Seat seat = 0; seat < MAX_SEATS; seat++)
        awaits_a_person |= game.chairs[seat].player && round_awaits(&game.round, seat);
    if (game.wait.thinking || !awaits_a_person)
        assert_true(scheduler_next_result(&family->bot) != NEVER);
    else if (chairs_people(game.chairs) > 1)
        assert_true(game.wait.notices > 0 || game.wait.wake_at);
}

/* While none of its matches is being played, its scoreboard has the button that moves it on. */
static void check_tournament(const Family *family, TournamentId id, Sights *sights)
{
    Tournament tournament;
    if (!tournaments_load(family->bot.db, id, &tournament))
        return;
    const Message *scoreboard =
        onlooker_scoreboard(family, ACTION(PAGE_TOURNAMENT, .tournament = (int)id));
    assert_true(scoreboard && !scoreboard->deleted);
    for (int i = 0; i < tournament.fixture_count; i++) {
        if (tournament.fixtures[i].state == FIXTURE_PLAYING)
            return;
    }
    bool has_begun = tournament.stage != STAGE_LOBBY;
    assert_true(
        screen_has_button(&scoreboard->screen, has_begun ? VERB_SETTLE : VERB_BEGIN_TOURNAMENT));
    sights->settlements_offered += has_begun;
}

static void check_pad(const Family *family, PadId id, Sights *sights)
{
    Pad pad;
    if (!pads_load(family->bot.db, id, &pad))
        return;
    const Message *scoreboard = onlooker_scoreboard(family, ACTION(PAGE_PAD, .pad = (int)id));
    assert_true(scoreboard && !scoreboard->deleted);
    g_autoptr(GArray) totals = sql_integers(
        family->bot.db,
        "SELECT sum(points) FROM pad_rounds WHERE pad = ?1 AND points AND NOT is_removed"
        " GROUP BY side ORDER BY side",
        WITH(INT(id)));
    const char *at = scoreboard->screen.text->str;
    for (guint i = 0; at && i < totals->len; i++) {
        at = strstr(at + 1,
                    phrase_bold(phrase("%d", (int)g_array_index(totals, int64_t, i)).text).text);
        sights->pad_totals_checked++;
    }
    if (!at)
        fail_msg("these totals are not the sums of the rounds:\n%s", message_text(scoreboard));
}

void onlooker_check(Family *family, Sights *sights)
{
    Db *db = family->bot.db;
    assert_string_equal(invariants_broken(db), "");
    assert_string_equal(invariants_exceeded(db), "");
    if (family->outage)
        return;
    g_autoptr(GArray) open = games_open_at(db, onlooker_group(family), 0);
    for (guint i = 0; i < open->len; i++)
        check_table(family, g_array_index(open, GameId, i));
    sights->most_tables = MAX(sights->most_tables, (int)open->len);
    check_tournament(family, tournaments_find_open(db, onlooker_group(family), 0), sights);
    g_autoptr(GArray) pads = pads_open_at(db, onlooker_group(family), 0);
    for (guint i = 0; i < pads->len; i++)
        check_pad(family, g_array_index(pads, PadId, i), sights);
}
