#include "tests/support/scene.h"

#include "bot/chat/common/posting/show.h"
#include "bot/match/deadlines.h"
#include "bot/text/tiles.h"
#include "storage/match/rounds.h"
#include "storage/post_queue.h"

void scene_set_round(Family *family, int64_t chat, const char *record)
{
    Game game = family_game(family, chat);
    assert_int_equal(record_replay(record, &game.match.rules, &game.round), REPLAY_OK);
    db_begin(family->bot.db, DB_RELAXED);
    rounds_save(family->bot.db, &game);
    show_news(&family->bot, &game, deadlines_begin_turn(&family->bot, &game));
    assert_true(db_commit(family->bot.db));
    family_wait(family, 0);
}

void scene_start(Family *family, int people, const char *record)
{
    /* Until the table is delivered, no CPU player moves. */
    family->outage = true;
    family_start(family, GROUP, "", people);
    family->outage = false;
    scene_set_round(family, GROUP, record);
}

Round scene_end_round(Family *family, Ending ending)
{
    Game game = family_game(family, GROUP);
    Round round;
    do {
        round = rounds_deal(&game.match, match_first_opening(&game.match), &family->dice);
        while (!round_is_over(&round))
            rounds_play_any(&round, &family->dice);
    } while (round.outcome.ending != ending || round_choices(&round) == 0);

    Round before = round_rewound(&round, round_choices(&round) - 1);
    const Turn *last = &round.history.turns[before.history.count];
    scene_set_round(family, GROUP, record_of(&before).text);
    scene_tap(family, family_player(family, &game, last->seat),
              move_label(&before.line, last->move).text);
    return round;
}

void scene_choose_path(Family *family, int64_t user, int64_t chat, const char *const *path)
{
    family_say(family, user, chat, "/settings");
    const Message *menu = family_newest(family, chat, POST_MENU);
    for (; *path; path++)
        assert_false(family_tap(family, user, menu, *path).popup);
    family_tap_data(family, user, menu, action_spell(ACTION(VERB_CLOSE)).text);
}

void scene_wait_until(Family *family, const char *time)
{
    g_autoptr(GDateTime) moment = g_date_time_new_from_iso8601(phrase("%s:00Z", time).text, NULL);
    Instant duration = SECONDS(g_date_time_to_unix(moment)) - family->bot.now;
    assert_true(duration >= 0);
    family_wait(family, duration);
}

Answer scene_tap_under(Family *family, int64_t user, const char *labels)
{
    g_auto(GStrv) each = g_strsplit(labels, "/", -1);
    Answer answer = scene_tap(family, user, each[0]);
    for (char **label = each + 1; *label && !answer.popup; label++)
        answer = family_press(family, user, GROUP, *label);
    return answer;
}

Answer scene_tap_in_seats(Family *family, int64_t user, const char *words)
{
    return scene_tap_under(family, user, phrase("More/This match/Seats/%s", words).text);
}

Delivery scene_take_post(Family *family)
{
    Post post;
    Delivery delivery;
    assert_true(post_queue_next(family->bot.db, family->bot.now, &post));
    assert_true(render_post(&family->bot, &post, &delivery));
    return delivery;
}

void scene_allow_only(Family *family, int64_t chat)
{
    AllowedChats *allowed = &family->config.allowed_chats;
    allowed->is_everyone = false;
    g_array_set_size(allowed->ids, 0);
    g_array_append_val(allowed->ids, chat);
}

void scene_set_panels(Family *family, PanelSupport support)
{
    DaemonState state = daemon_state_load(family->bot.db);
    state.panels = support;
    state.panels_tried_at = family->bot.now;
    daemon_state_save(family->bot.db, &state);
}

void scene_leave_group(Family *family, int64_t user)
{
    Event event = family_event(family, EVENT_MEMBER_LEFT, user, GROUP);
    event.other_id = user;
    family_send(family, event);
}

Answer scene_tap(Family *family, int64_t user, const char *words)
{
    return family_tap(family, user, scene_table(family), words);
}

Answer scene_forge(Family *family, int64_t user, Action action)
{
    action.key = family_game(family, GROUP).key;
    return family_tap_data(family, user, scene_table(family), action_spell(action).text);
}

const char *scene_ask(Family *family, int64_t user, int64_t chat, const char *text)
{
    guint before = family->messages->len;
    family_say(family, user, chat, text);
    const Message *note = family_newest(family, chat, POST_NOTE);
    return note && note->id > before ? message_text(note) : "";
}

Message *scene_table(const Family *family)
{
    return family_newest(family, GROUP, POST_TABLE);
}

const char *scene_text(const Family *family, int64_t chat, PostKind kind)
{
    return message_text(family_newest(family, chat, kind));
}

const char *scene_state(const Family *family)
{
    Game game = family_game(family, GROUP);
    if (!game.id)
        return "no game";
    g_autoptr(GString) state = g_string_new(rules_spell(&game.match.rules).text);
    g_string_append_printf(state, " game=%d level=%u paused=%d round=%d score=%d-%d", (int)game.id,
                           game.level, game.paused, game.round_number, game.match.score[0],
                           game.match.score[1]);
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        const Chair *chair = &game.chairs[seat];
        g_string_append_printf(state, " %d/%d/%d", (int)chair->owner, (int)chair->player,
                               chair->offered);
    }
    if (game.stage == STAGE_PLAYING)
        g_string_append_printf(state, " %s", record_of(&game.round).text);
    return readable(state->str);
}

int scene_position(const Family *family)
{
    Game game = family_game(family, GROUP);
    return game_position(&game);
}

TileSet scene_hand(const Family *family, Seat seat)
{
    return family_game(family, GROUP).round.hands[seat];
}

TileSet scene_button_tiles(const Message *message)
{
    TileSet tiles = 0;
    for (guint i = 0; i < message->screen.buttons->len; i++)
        tiles |= tiles_named_in(g_array_index(message->screen.buttons, Button, i).label);
    return tiles;
}

int scene_count(const Family *family, int64_t chat, PostKind kind)
{
    int count = 0;
    for (guint i = 0; i < family->messages->len; i++) {
        const Message *message = family->messages->pdata[i];
        count += message->chat == chat && message->kind == kind && !message->deleted;
    }
    return count;
}

int scene_notices(const Family *family, int64_t user)
{
    int count = 0;
    for (guint i = 0; i < family->messages->len; i++)
        count += message_alerts(family->messages->pdata[i], user);
    return count;
}

static void stay_busy(Job *job G_GNUC_UNUSED, const Workers *workers)
{
    while (!workers_stopping(workers))
        g_usleep(1000);
}

void scene_occupy(Workers *one_thread, int jobs)
{
    for (int i = 0; i < jobs; i++)
        workers_submit(one_thread, g_memdup2(&(Job){.work = stay_busy}, sizeof(Job)));
    while (workers_backlog(one_thread) == jobs)
        g_usleep(1000);
}

const char *scene_page_text(const Family *family, int64_t chat, Verb page)
{
    for (guint i = family->messages->len; i-- > 0;) {
        const Message *message = family->messages->pdata[i];
        if (message->chat == chat && message->page == page && !message->deleted)
            return message_text(message);
    }
    return message_text(NULL);
}
