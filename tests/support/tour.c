#include "tests/support/tour.h"

#include "bot/chat/book/draft.h"
#include "bot/chat/routes.h"
#include "bot/host/invitation.h"
#include "storage/match/reviews.h"
#include "storage/match/rounds.h"
#include "tests/support/book_taps.h"
#include "tests/support/page.h"
#include "tests/support/rounds.h"
#include "tests/support/test.h"
#include "tests/support/tour_real_table.h"
#include "tests/support/tour_stories.h"

/* Pages such as a replay's steps lead on almost for ever. */
enum { VISITS_TO_A_PAGE = 6 };

typedef struct {
    Family *family;
    AnswerCheck check;
    int64_t chat;
} Tour;

static void tap(const Tour *tour, int64_t user, const Message *message, Action action)
{
    Answer answer = family_tap_data(tour->family, user, message, action_spell(action).text);
    tour->check(&answer);
}

static void tap_table(const Tour *tour, int64_t user, Action action)
{
    action.key = family_game(tour->family, tour->chat).key;
    tap(tour, user, family_newest(tour->family, tour->chat, POST_TABLE), action);
}

static void note_pages(const Family *family, int64_t chat, GHashTable *seen, GQueue *unvisited)
{
    for (guint i = 0; i < family->messages->len; i++) {
        const Message *message = family->messages->pdata[i];
        for (guint j = 0;
             message->chat == chat && !message->deleted && j < message->screen.buttons->len; j++) {
            const char *data = g_array_index(message->screen.buttons, Button, j).action.text;
            if (ROUTES[action_read(data).verb].render && g_hash_table_add(seen, g_strdup(data)))
                g_queue_push_tail(unvisited, g_strdup(data));
        }
    }
}

static void open_every_page(const Tour *tour, int64_t user)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    GQueue unvisited = G_QUEUE_INIT;
    int visits[VERB_COUNT] = {0};
    const Message *origin = family_newest(tour->family, tour->chat, POST_TABLE);
    note_pages(tour->family, tour->chat, seen, &unvisited);
    for (char *data; (data = g_queue_pop_head(&unvisited)); g_free(data)) {
        Action page = action_read(data);
        /* A review is slow to work out: read_reviews() sees to that page. */
        if (page.verb == PAGE_REVIEW || visits[page.verb]++ >= VISITS_TO_A_PAGE)
            continue;
        tap(tour, user, origin, page);
        note_pages(tour->family, tour->chat, seen, &unvisited);
    }
}

static void type_every_command(const Tour *tour, int64_t user)
{
    static const char *const LINES[] = {
        "/start",  "/help",    "/rules",    "/hand",      "/games",
        "/score",  "/history", "/settings", "/name",      "/join",
        "/resume", "/play",    "/play 6-6", "/new chess", "/nonsense@family_bot",
        "/hint",   "/stop",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(LINES); i++)
        family_say(tour->family, user, tour->chat, LINES[i]);
}

/* Everyone tries a tile that is already down, and a button that is out of date. */
static void fumble(const Tour *tour)
{
    Game game = family_game(tour->family, tour->chat);
    int position = game_position(&game);
    for (int64_t user = AMINA; user <= GUEST; user++) {
        tap_table(tour, user, ACTION(VERB_TILES));
        tap_table(tour, user,
                  ACTION(VERB_PLAY, .position = position - 1, .touching = 1, .open = 0));
        tap_table(tour, user,
                  ACTION(VERB_PLAY, .position = position, .touching = game.round.line.tiles[0].left,
                         .open = game.round.line.tiles[0].right));
        tap_table(tour, user, ACTION(VERB_DEAL));
        tap_table(tour, user, ACTION(VERB_HINT));
        tap_table(tour, user, ACTION(VERB_HINT));
    }
}

static void lend_and_pause(const Tour *tour)
{
    family_wait(tour->family, DAYS(2));
    tap_table(tour, AMINA, ACTION(PAGE_WHICH_END, .position = 1, .touching = 6, .open = 3));
    Game game = family_game(tour->family, tour->chat);
    tap_table(tour, AMINA,
              ACTION(PAGE_WHICH_END, .position = game_position(&game),
                     .touching = line_left(&game.round.line),
                     .open = line_right(&game.round.line)));
    for (int64_t user = AMINA; user <= GUEST; user++)
        tap_table(tour, user, ACTION(VERB_NUDGE));
    int64_t mover = family_move(tour->family, tour->chat);
    tap_table(tour, mover, ACTION(PAGE_MORE));
    for (int number = 1; number <= 2; number++) {
        tap_table(tour, mover, ACTION(number == 1 ? VERB_UNDO : PAGE_CONCEDE));
        if (number == 2)
            tap(tour, mover, family_newest(tour->family, tour->chat, POST_MENU),
                ACTION(VERB_CONCEDE, .key = family_game(tour->family, tour->chat).key));
        for (int64_t user = GUEST; user >= AMINA; user--)
            tap_table(tour, user, ACTION(VERB_ANSWER, .proposal = number, .on = number == 1));
    }
    tap_table(tour, AMINA, ACTION(PAGE_CONCEDE));
    tap_table(tour, AMINA, ACTION(PAGE_SEATS));
    tap_table(tour, AMINA, ACTION(VERB_OFFER, .on = true));
    tap_table(tour, GUEST, ACTION(PAGE_SEATS));
    tap_table(tour, GUEST, ACTION(VERB_SIT, .seat = 0));
    tap_table(tour, KARIM, ACTION(VERB_TO_CPU, .seat = 1));
    tap_table(tour, KARIM, ACTION(PAGE_SEATS));
    tap_table(tour, KARIM, ACTION(VERB_TILES));
    tap_table(tour, LINA, ACTION(VERB_PAUSE));
    fumble(tour);
    tap_table(tour, LINA, ACTION(VERB_RESUME));
}

static void visit_group(Tour *tour, const char *rules, int people)
{
    Family *family = tour->family;
    family_say(family, AMINA, tour->chat, phrase("/new %s", rules).text);
    for (Verb page = PAGE_OPTIONS; page <= PAGE_PLACES; page++) {
        for (int step = 0; step < 3; step++)
            tap_table(tour, AMINA, ACTION(page, .step = step));
    }
    tap_table(tour, AMINA, ACTION(VERB_ROBOTS, .robots = 2));
    tap_table(tour, AMINA, ACTION(VERB_ROBOTS));
    family_start(family, tour->chat, "", people);
    fumble(tour);
    for (int round = 0; round < 3; round++)
        family_finish_round(family, tour->chat);
    if (family_game(family, tour->chat).id)
        tap_table(tour, AMINA, ACTION(VERB_STOP));
}

/* On the newest menu, as its owner or anyone else would. */
static void tap_menu(const Tour *tour, int64_t user, Action action)
{
    tap(tour, user, family_newest(tour->family, tour->chat, POST_MENU), action);
}

static void pick(const Tour *tour, int64_t user)
{
    Person person = {.id = THE_GUEST};
    if (user)
        people_find(tour->family->bot.db, user, &person);
    tap_menu(tour, LINA, ACTION(VERB_PICK, .member = member_to_argument(person.id)));
}

/* Lina enters a match played in person, making mistakes on the way. */
static void write_match_down(const Tour *tour, Book book)
{
    tap_table(tour, LINA, ACTION(PAGE_DRAFT, .book = (int)book));
    tap_menu(tour, LINA, ACTION(VERB_SAVE));
    tap_menu(tour, KARIM, ACTION(VERB_SAVE));
    const int64_t players[] = {AMINA, AMINA, 0, KARIM, LINA};
    for (size_t i = 0; i < G_N_ELEMENTS(players); i++)
        pick(tour, players[i]);
    tap_menu(tour, LINA, ACTION(VERB_POINTS, .side = 1, .points = 10));
    tap_menu(tour, LINA, ACTION(VERB_DRAFT_STEP, .step = STEP_DATE, .month = 202512));
    if (book_has_points(book))
        tap_menu(tour, LINA, ACTION(VERB_SAVE));
    tap_menu(tour, LINA, ACTION(VERB_POINTS, .side = 0, .points = 50));
    tap_menu(tour, LINA, ACTION(VERB_POINTS, .side = 2));
    tap_menu(tour, LINA, ACTION(VERB_SAVE));
    tap_table(tour, LINA, ACTION(VERB_SAVE));
}

/* Over the rounds of a match, each kind of reason and evidence, as praise and as a suggestion. */
static Review made_up_review(int round_number, int seats)
{
    Review review = {.count = round_number == 2 ? 0 : MAX_REMARKS};
    for (int i = 0; i < review.count; i++) {
        int n = round_number * MAX_REMARKS + i;
        Reason reason = {(ReasonKind)(n % REASON_KIND_COUNT),
                         (Evidence)(n % EVIDENCE_COUNT),
                         n / 2 % seats,
                         5,
                         72,
                         19};
        review.remarks[i] = (Remark){1 + i,
                                     n % seats,
                                     move_of(tile_of(6, 3), 6),
                                     move_of(tile_of(4, 0), 4),
                                     n % 2 ? 12 : -25,
                                     reason};
    }
    return review;
}

static void read_reviews(const Tour *tour, const Game *game)
{
    enum { ROUNDS_FOR_EVERY_KIND = REASON_KIND_COUNT / MAX_REMARKS + 3 };
    Db *db = tour->family->bot.db;
    for (int number = 1; number <= MIN(ROUNDS_FOR_EVERY_KIND, game->round_number); number++) {
        Action page = ACTION(PAGE_REVIEW, .key = game->key, .round = number);
        Review review = made_up_review(number, game->match.seats);
        reviews_ask(db, (RoundKey){game->id, number});
        if (number == 1)
            tap_menu(tour, LINA, page);
        reviews_save(db, (RoundKey){game->id, number}, &review);
        tap_menu(tour, LINA, page);
    }
    tap_menu(tour, LINA, ACTION(PAGE_REVIEW, .key = game->key, .round = 999));
}

static void read_past_match(const Tour *tour, const char *rules, int seats)
{
    Game game = book_add(tour->family, tour->chat, rules, seats);
    tap_menu(tour, LINA, ACTION(PAGE_MATCH, .key = game.key));
    tap_menu(tour, LINA, ACTION(PAGE_REPLAY, .key = game.key, .round = 1));
    tap_menu(tour, LINA, ACTION(VERB_STEP, .key = game.key, .round = 1, .move = 1, .onward = true));
    tap_menu(tour, LINA, ACTION(PAGE_REPLAY, .key = game.key, .round = 1, .move = TILE_COUNT));
    read_reviews(tour, &game);
}

static void read_tallies(const Tour *tour, Book book, int period)
{
    Family *family = tour->family;
    for (Verb verb = PAGE_TEAMS; verb <= PAGE_RECORDS; verb++) {
        tap_menu(tour, LINA,
                 tally_page_action((TallyPage){.verb = verb, .book = book, .period = period}));
        const Message *menu = family_newest(family, tour->chat, POST_MENU);
        if (verb == PAGE_RIVALS && message_button(menu, "1"))
            family_tap(family, LINA, menu, "1");
    }
}

static void fill_and_read_book(const Tour *tour)
{
    Family *family = tour->family;
    assert_true(book_fill(family->bot.db, tour->chat, 20, family->bot.now));
    for (Book book = 0; book < BOOK_COUNT; book++)
        write_match_down(tour, book);
    family_say(family, LINA, tour->chat, "/history");
    read_past_match(tour, "partnership 200", MAX_SEATS);
    read_past_match(tour, "six-love", MAX_SEATS);
    read_past_match(tour, "draw 50", 3);
    read_past_match(tour, "fives 50", 3);
    for (Book book = 0; book < BOOK_COUNT; book++)
        read_tallies(tour, book, ALL_TIME);
    tap_menu(tour, LINA, ACTION(PAGE_LADDER));
    family_wait(family, DAYS(366));
    read_tallies(tour, BOOK_PARTNERS, 2027);
    read_tallies(tour, BOOK_PARTNERS, 202703);
    family_say(family, LINA, tour->chat, "/history");
}

/* Each is refused once, and then done. */
static void erase_things(const Tour *tour)
{
    Family *family = tour->family;
    write_match_down(tour, BOOK_PARTNERS);
    const Message *note = family_newest(family, tour->chat, POST_NOTE);
    Action take_back = action_read(g_array_index(note->screen.buttons, Button, 0).action.text);
    tap(tour, LINA, note, take_back);
    tap_menu(tour, LINA, ACTION(PAGE_DATE, .entry = take_back.entry));
    tap_menu(tour, LINA, ACTION(PAGE_TAKE_OUT, .entry = take_back.entry));
    take_back.verb = VERB_TAKE_OUT;

    tap(tour, YACINE, note, take_back);
    tap(tour, LINA, note, take_back);
    tap(tour, LINA, note, take_back);

    tap_table(tour, LINA, ACTION(PAGE_ERASE_BOOK));
    tap_menu(tour, KARIM, ACTION(VERB_ERASE_BOOK));
    tap_menu(tour, LINA, ACTION(VERB_ERASE_BOOK));
    family->admin = LINA;
    tap_menu(tour, LINA, ACTION(VERB_ERASE_BOOK));
    tap_table(tour, YACINE, ACTION(PAGE_FORGET_ME));
    tap_menu(tour, YACINE, ACTION(VERB_FORGET_ME));
}

static void press(const Tour *tour, int64_t user, PostKind kind, Action action)
{
    tap(tour, user, family_newest(tour->family, tour->chat, kind), action);
}

static void say_all(const Tour *tour, int64_t first, int64_t last, const char *text)
{
    for (int64_t user = first; user <= last; user++)
        family_say(tour->family, user, tour->chat, text);
}

static void end_every_table(const Tour *tour)
{
    for (int64_t user = AMINA; user < CROWD_LIMIT; user++) {
        GameId id = family_game_of(tour->family, user);
        if (id && family_game_by_id(tour->family, id).stage == STAGE_LOBBY)
            family_say(tour->family, user, tour->chat, "/deal");
        if (id)
            family_finish_match_at(tour->family, id);
    }
}

static void queue_and_play_on(const Tour *tour)
{
    Family *family = tour->family;
    family_start(family, tour->chat, "partnership 1", 4);
    Game first = family_game(family, tour->chat);
    tap_table(tour, GUEST, ACTION(PAGE_MORE));
    say_all(tour, GUEST, ZOHRA, "/join");
    tap_table(tour, ZOHRA, ACTION(PAGE_MORE));
    tap_table(tour, ZOHRA, ACTION(VERB_LEAVE_QUEUE));
    tap_table(tour, GUEST, ACTION(VERB_OWN_TABLE));
    family_say(family, GUEST, tour->chat, "/deal");
    family_say(family, AMINA, tour->chat, "/new");
    family_say(family, ZOHRA, tour->chat, "/board");
    family_finish_match_at(family, first.id);
    press(tour, MERIEM, POST_TABLE, ACTION(VERB_NEXT_MATCH, .key = first.key));
    end_every_table(tour);
}

/* What the first button of the newest scoreboard does. */
static Action newest_action(const Tour *tour)
{
    const Screen *screen = &family_newest(tour->family, tour->chat, POST_SCOREBOARD)->screen;
    return action_read(g_array_index(screen->buttons, Button, 0).action.text);
}

static void hold_tournament(const Tour *tour, bool fixed_pairs)
{
    Family *family = tour->family;
    family_say(family, AMINA, tour->chat, "/tournament 1");
    int id = newest_action(tour).tournament;
    press(tour, AMINA, POST_SCOREBOARD, ACTION(VERB_BEGIN_TOURNAMENT, .tournament = id));
    family_say(family, KARIM, tour->chat, "/tournament 500");
    for (Verb page = PAGE_TOURNAMENT_OPTIONS; page <= PAGE_TOURNAMENT_LENGTH; page++)
        press(tour, AMINA, POST_SCOREBOARD, ACTION(page, .tournament = id));
    press(tour, AMINA, POST_SCOREBOARD, ACTION(VERB_REAL_TILES, .tournament = id, .on = true));
    for (int64_t user = KARIM; user < CROWD_LIMIT; user++)
        press(tour, user, POST_SCOREBOARD, ACTION(VERB_SIGN_UP, .tournament = id));
    press(tour, AMINA, POST_SCOREBOARD, ACTION(PAGE_PLAYERS, .tournament = id));
    press(tour, AMINA, POST_SCOREBOARD, ACTION(VERB_REAL_TILES, .tournament = id));
    press(tour, AMINA, POST_SCOREBOARD,
          ACTION(VERB_PARTNERING, .tournament = id, .on = fixed_pairs));
    press(tour, AMINA, POST_SCOREBOARD, ACTION(VERB_BEGIN_TOURNAMENT, .tournament = id));
    Game stopped = family_game_by_id(family, family_game_of(family, AMINA));
    tap(tour, AMINA, family_table_of(family, stopped.id), ACTION(PAGE_STOP, .key = stopped.key));
    tap_menu(tour, AMINA, ACTION(VERB_STOP, .key = stopped.key));
    press(tour, KARIM, POST_SCOREBOARD, ACTION(PAGE_WITHDRAW, .tournament = id));
    tap_menu(tour, KARIM, ACTION(VERB_WITHDRAW, .tournament = id, .on = true));
    press(tour, LINA, POST_SCOREBOARD,
          ACTION(VERB_SETTLE, .tournament = id, .fixture = stopped.fixture));
    if (!fixed_pairs) {
        press(tour, LINA, POST_SCOREBOARD, ACTION(PAGE_SCHEDULE, .tournament = id));
        press(tour, LINA, POST_SCOREBOARD, ACTION(PAGE_CALL_OFF, .tournament = id));
        tap_menu(tour, LINA, ACTION(VERB_CALL_OFF, .tournament = id));
    }
    while (family_game(family, tour->chat).id)
        end_every_table(tour);
}

static void keep_pad(const Tour *tour, int target, int people)
{
    Family *family = tour->family;
    family_say(family, LINA, tour->chat, "/pad");
    int id = newest_action(tour).pad;
    press(tour, LINA, POST_SCOREBOARD, ACTION(VERB_PAD_BEGIN, .pad = id));
    press(tour, LINA, POST_SCOREBOARD, ACTION(PAGE_PAD_OPTIONS, .pad = id));
    press(tour, LINA, POST_SCOREBOARD, ACTION(VERB_PAD_TARGET, .pad = id, .points = target));
    for (int64_t user = AMINA; user < AMINA + people; user++) {
        PersonId member = book_member(family, tour->chat, user);
        press(tour, LINA, POST_SCOREBOARD,
              ACTION(VERB_PAD_PICK, .pad = id, .member = member_to_argument(member)));
    }
    press(tour, LINA, POST_SCOREBOARD, ACTION(VERB_PAD_BEGIN, .pad = id));
    press(tour, LINA, POST_SCOREBOARD, ACTION(PAGE_PAD_RESULT, .pad = id));
    press(tour, LINA, POST_SCOREBOARD, ACTION(VERB_PAD_ADD, .pad = id));
    press(tour, LINA, POST_SCOREBOARD, ACTION(VERB_PAD_VOID, .pad = id));
    press(tour, LINA, POST_SCOREBOARD, ACTION(VERB_PAD_CLOSE, .pad = id));
    for (int round = 1; round <= 6; round++) {
        press(tour, LINA, POST_SCOREBOARD,
              ACTION(VERB_PAD_SIDE, .pad = id, .round = round, .revision = round));
        press(tour, LINA, POST_SCOREBOARD, ACTION(VERB_PAD_DIGIT, .pad = id, .points = 9));
        press(tour, LINA, POST_SCOREBOARD, ACTION(VERB_PAD_ADD, .pad = id));
    }
}

/* Amina's pages as the host, in her private chat. */
static void host(const Tour *tour)
{
    Family *family = tour->family;
    family->config.allowed_chats.is_everyone = false;
    family->config.token = g_strdup("7:secret");
    InvitationLink link = invitation_link(&family->bot, INVITATION_FIRST);
    family_say(family, AMINA, GROUP, phrase("/start %s", strchr(link.text, '=') + 1).text);
    family_say(family, KARIM, OTHER_GROUP, "/new");
    Chat asking;
    assert_true(chats_find(family->bot.db, OTHER_GROUP, &asking));
    family_say(family, AMINA, AMINA, "/host");
    tap_menu(tour, AMINA, ACTION(VERB_WEEKLY_BACKUP, .on = true));
    tap_menu(tour, AMINA, ACTION(PAGE_CHATS));
    tap_menu(tour, AMINA, ACTION(PAGE_CHAT, .chat = (int)asking.id));
    tap_menu(tour, AMINA, ACTION(VERB_LET_IN, .chat = (int)asking.id));
    tap_menu(tour, AMINA, ACTION(PAGE_WHICH_EXPORT));
    Chat own;
    assert_true(chats_find(family->bot.db, AMINA, &own));
    tap_menu(tour, AMINA, ACTION(VERB_EXPORT, .chat = (int)own.id));
    family->config.allowed_chats.is_everyone = true;
}

void tour_deal_twenty_tiles(Family *family, int64_t chat)
{
    family_start(family, chat, "draw", 2);
    Game game = family_game(family, chat);
    /* Karim has five of the six other sixes, and the last lies at the bottom of the stock. */
    game.round = rounds_from_record(
        "draw", "hands=0-0,0-1,1-1,0-2,1-2,2-2,0-3/0-6,1-6,2-6,3-6,4-6,5-5,4-5 "
                "stock=6-6,1-3,2-3,3-3,0-4,1-4,2-4,3-4,4-4,0-5,1-5,2-5,3-5,5-6 open=stock:0");
    assert_int_equal(tileset_count(game.round.hands[0]), 20);
    db_begin(family->bot.db, DB_RELAXED);
    rounds_save(family->bot.db, &game);
    assert_true(db_commit(family->bot.db));
    family_say(family, AMINA, chat, "/board");
}

void tour_everything(Family *family, AnswerCheck check)
{
    Tour tour = {family, check, GROUP};
    family_send(family, family_event(family, EVENT_BOT_ADDED, AMINA, GROUP));
    family_say(family, AMINA, AMINA, "/start");
    type_every_command(&tour, AMINA);

    tour_deal_twenty_tiles(family, GROUP);
    fumble(&tour);
    family_say(family, AMINA, AMINA, "/hand");
    family_finish_match(family, GROUP);
    visit_group(&tour, "draw 100 hints=on", 3);
    for (PresetId preset = PRESET_LATIN; preset < PRESET_DRAW; preset++)
        visit_group(&tour, PRESETS[preset].name, 4);
    visit_group(&tour, "block", 4);
    visit_group(&tour, "fives 40", 2);
    visit_group(&tour, "fives", 4);
    visit_group(&tour, "dominican", 4);

    family_start(family, GROUP, "partnership 60", 4);
    lend_and_pause(&tour);
    tap_table(&tour, LINA, action_with_word(ACTION(VERB_ZONE), "America/Mexico_City"));
    tap_table(&tour, LINA, ACTION(VERB_PICTURES, .on = true));
    type_every_command(&tour, LINA);
    family_finish_match(family, GROUP);
    queue_and_play_on(&tour);
    hold_tournament(&tour, false);
    hold_tournament(&tour, true);
    keep_pad(&tour, 50, 8);
    keep_pad(&tour, 0, 4);
    tour_real_table(family, check);
    family_start(family, GROUP, "5000", 2);
    family_finish_round(family, GROUP);
    fill_and_read_book(&tour);
    tour_stories(family, check);
    open_every_page(&tour, LINA);
    erase_things(&tour);

    tour.chat = AMINA;
    page_turn_on(family);
    family_say(family, AMINA, AMINA, "/start table-1");
    page_turn_off(family);
    family_start(family, AMINA, "partnership 30", 1);
    type_every_command(&tour, AMINA);
    open_every_page(&tour, AMINA);
    family_finish_match(family, AMINA);
    host(&tour);
}
