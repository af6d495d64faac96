#include "bot/chat/corrections/fix_players.h"

#include "bot/chat/book/name_picker.h"
#include "bot/chat/book/tally_page.h"
#include "bot/chat/book/words.h"
#include "bot/chat/common/menu.h"
#include "bot/chat/corrections/real_match.h"
#include "bot/chat/pad/pad_words.h"
#include "bot/match/real_fixture.h"
#include "storage/book/joins.h"
#include "storage/members.h"

/* An entry's players are changed as a pad's are. */
static Pad players_of(Db *db, const RealMatch *match)
{
    const Entry *entry = &match->entry;
    Pad pad = {.chat = entry->chat, .book = entry->book};
    for (int i = 0; i < entry->side_count * pad_team_size(&pad); i++) {
        Team team = entry->sides[i / pad_team_size(&pad)].written;
        PersonId written = i % pad_team_size(&pad) ? team.second : team.first;
        pad.players[pad.player_count++] =
            (PadPlayer){written, joins_resolve(db, pad.chat, written), ""};
    }
    return match->pad.id ? match->pad : pad;
}

/* A match's players, and the schedule that they must keep to if it is a tournament's. */
typedef struct {
    Pad players;
    bool is_scheduled;
    Tournament tournament;
    Fixture fixture;
} LineUp;

static LineUp line_up_of(Db *db, const RealMatch *match)
{
    LineUp line_up = {.players = players_of(db, match)};
    line_up.is_scheduled =
        real_match_find_fixture(db, match, &line_up.tournament, &line_up.fixture);
    return line_up;
}

static bool may_name(const LineUp *line_up, int place, PersonId person)
{
    return !line_up->is_scheduled || real_fixture_may_name(&line_up->tournament, &line_up->fixture,
                                                           &line_up->players, place, person);
}

static void set_players(RealMatch *match, const Pad *players)
{
    int size = pad_team_size(players);
    if (match->pad.id)
        match->pad = *players;
    for (Side side = 0; side < match->entry.side_count; side++)
        match->entry.sides[side].written =
            team_of(players->players[side * size].written,
                    size == 2 ? players->players[2 * side + 1].written : NOBODY);
}

/* The caller frees it. */
static char *sides_in_words(Audience audience, const Pad *players)
{
    GString *lines = g_string_new(NULL);
    for (Side side = 0; side < pad_sides(players); side++)
        g_string_append_printf(lines, "%s%s", side ? "\n" : "",
                               pad_side_name(audience, players, side).text);
    return g_string_free(lines, false);
}

static void ask_who_instead(Canvas *canvas, const LineUp *line_up, Action page)
{
    const Pad *players = &line_up->players;
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    screen_title(screen, tr(language, "Who played in place of %s?"),
                 words_member(AUDIENCE(canvas), players->players[page.place - 1].person).text);
    if (!line_up->is_scheduled)
        screen_say(screen, N_("Two who are both in the match change places."));
    screen_line(screen, tr(language, "To add a guest, send %s"),
                phrase_left_to_right("/guest Omar").text);
    g_autoptr(GArray) people = name_picker_everyone(canvas);
    for (guint i = people->len; i-- > 0;) {
        if (!may_name(line_up, page.place - 1, g_array_index(people, PersonId, i)))
            g_array_remove_index(people, i);
    }
    name_picker_among(
        canvas, people,
        (NamePicker){.slice = page.slice, .pick = ACTION(VERB_FIX_PLAYER), .turn = page});
    page.place = page.slice = 0;
    screen_back_and_close(screen, page);
}

void render_fix_players(Canvas *canvas)
{
    Screen *screen = canvas->screen;
    RealMatch match;
    if (!real_match_for_page(canvas, &match))
        return;
    LineUp line_up = line_up_of(canvas->db, &match);
    Pad players = line_up.players;
    g_autofree char *sides = sides_in_words(AUDIENCE(canvas), &players);
    screen_line(screen, "%s", sides);
    screen_gap(screen);
    if (canvas->page.place && canvas->page.place <= players.player_count) {
        ask_who_instead(canvas, &line_up, canvas->page);
        return;
    }
    screen_say(screen, N_("Tap the name that is wrong."));
    Action page = real_match_action(&match, PAGE_FIX_PLAYERS);
    for (int i = 0; i < players.player_count; i++) {
        page.place = i + 1;
        if (i % 2 == 0)
            screen_row(screen);
        if (!may_name(&line_up, i, THE_GUEST))
            continue;
        screen_button(
            screen,
            pad_side_label(AUDIENCE(canvas), players.players[i].person, i / pad_team_size(&players))
                .text,
            page);
    }
    screen_back_and_close(screen, real_match_home(&match));
}

void handle_fix_player(Request *request)
{
    Action form;
    RealMatch before;
    if (!menu_read_form(request, PAGE_FIX_PLAYERS, &form) ||
        !real_match_may_change(request, form, &before))
        return;
    LineUp line_up = line_up_of(request->db, &before);
    Pad old = line_up.players;
    PersonId person = member_from_argument(request->action.member);
    if (!form.place || form.place > old.player_count ||
        (person != THE_GUEST && !members_is_listed(request->db, request->chat.id, person))) {
        request_say(request, N_("This menu is out of date."));
        return;
    }
    if (!may_name(&line_up, form.place - 1, person)) {
        request_say(request, N_("In a tournament, the schedule says who plays."));
        return;
    }
    Pad players = old;
    int other = person == THE_GUEST ? -1 : pad_place_of(&old, person);
    players.players[form.place - 1] =
        other >= 0 ? old.players[other] : (PadPlayer){person, person, ""};
    if (other >= 0)
        players.players[other] = old.players[form.place - 1];

    RealMatch match = before;
    set_players(&match, &players);
    Audience group = real_match_audience(request);
    g_autofree char *was = sides_in_words(group, &old);
    g_autofree char *is = sides_in_words(group, &players);
    if (g_str_equal(was, is))
        request_toast(request, tr(request->language, "That is what it says already."));
    else if (!pad_can_begin(&players))
        request_say(request, N_("At least one player needs a name."));
    else if (real_match_save(request, &before, &match))
        real_match_announce(request, &match, was, is);
}
