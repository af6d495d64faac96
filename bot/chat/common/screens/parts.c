#include "bot/chat/common/screens/parts.h"

#include <string.h>

#include "bot/chat/common/words/game_words.h"
#include "bot/chat/common/words/language.h"
#include "bot/chat/common/words/rule_words.h"
#include "bot/match/chairs.h"
#include "bot/text/tiles.h"

void part_scores(Canvas *canvas, const int score[MAX_SIDES])
{
    const Match *match = &canvas->game.match;
    for (Side side = 0; side < match_sides(match); side++) {
        const char *name = canvas->roster.side_names[side].text;
        if (rules_single_game(&match->rules))
            screen_line(canvas->screen, "%s", name);
        else
            screen_line(canvas->screen, "%s  %s", name,
                        phrase_bold(phrase("%d", score[side]).text).text);
    }
}

void part_heading(Canvas *canvas)
{
    const GameView *game = &canvas->game;
    const Rules *rules = &game->match.rules;
    if (rules_single_game(rules)) {
        screen_line(canvas->screen, "%s", rule_words_summary(rules, canvas->language).text);
        return;
    }
    part_scores(canvas, game->match.score);
    Phrase length = rule_words_length(rules, canvas->language);
    if (rules->target == ONE_ROUND)
        screen_line(canvas->screen, "%s", rule_words_summary(rules, canvas->language).text);
    else
        screen_line(canvas->screen, tr(canvas->language, "Round %d · %s"), game->round_number,
                    length.text);
}

Phrase part_ends(const Canvas *canvas, const Line *line)
{
    if (line->kind == LINE_PLAIN || line->length == 0)
        return (Phrase){""};
    /* Translators: in All Fives, the sum of the open ends: "6 + 4 = 10". */
    return phrase(tr(canvas->language, "Ends: %s"), ends_text(line).text);
}

/* In text, unless the screen has a picture, which is then returned for the caller to finish. */
static PictureSpec *show_line(Canvas *canvas, const Line *line, int stock_size)
{
    const Match *match = &canvas->game.match;
    PictureSpec *picture = &canvas->screen->picture;
    if (canvas->on_web)
        return NULL;
    screen_gap(canvas->screen);
    if (!canvas->wants_picture)
        screen_line(canvas->screen, "%s", line_text(line).text);
    Phrase ends = part_ends(canvas, line);
    if (*ends.text)
        screen_line(canvas->screen, "%s", ends.text);
    screen_gap(canvas->screen);
    if (!canvas->wants_picture)
        return NULL;
    *picture = (PictureSpec){.line = *line,
                             .seats = match->seats,
                             .stock_size = rules_game(&match->rules)->has_stock ? stock_size : -1};
    for (Seat seat = 0; seat < match->seats; seat++) {
        picture->sides[seat] = rules_side_of(&match->rules, seat);
        phrase_copy(picture->names[seat], phrase_plain(canvas->roster.seat_names[seat].text).text,
                    SHORT_TEXT);
    }
    return picture;
}

void part_live_line(Canvas *canvas, bool with_hand)
{
    const GameView *game = &canvas->game;
    const SeatView *seen = &game->seen;
    PictureSpec *picture = show_line(canvas, &seen->line, seen->stock_size);
    if (!picture)
        return;
    picture->kind = PICTURE_LIVE;
    picture->live = (LivePicture){.viewer = NO_SEAT};
    if (with_hand)
        picture->live = (LivePicture){
            .viewer = seen->seat,
            .hand = seen->hand,
            .playable = game->moves.count ? line_fitting(&seen->line, seen->hand) : 0,
            .just_drawn = seen->just_drawn,
        };
    for (Seat seat = 0; seat < seen->seats; seat++) {
        picture->live.hand_sizes[seat] = seen->hand_sizes[seat];
        picture->live.awaits[seat] = game->awaits[seat] && !game->paused;
    }
}

void part_open_line(Canvas *canvas, const Round *round)
{
    PictureSpec *picture = show_line(canvas, &round->line, round_stock_left(round));
    if (!picture)
        return;
    picture->kind = PICTURE_OPEN;
    picture->open = (OpenPicture){.turn = round_is_over(round) ? NO_SEAT : round->turn};
    memcpy(picture->open.hands, round->hands, sizeof round->hands);
}

/* A picture shows each seat by its colour and number, and by its name only if it has the fonts. */
static Phrase seat_in_picture(const Canvas *canvas, Seat seat)
{
    return phrase("%s %d %s", roster_colour(rules_side_of(&canvas->game.match.rules, seat)),
                  seat + 1, canvas->roster.seat_names[seat].text);
}

void part_tile_counts(Canvas *canvas)
{
    const SeatView *seen = &canvas->game.seen;
    Phrase counts[MAX_SEATS + 1];
    int count = 0;
    for (; count < seen->seats; count++)
        counts[count] =
            canvas->wants_picture
                ? seat_in_picture(canvas, count)
                : phrase("%s %d", canvas->roster.seat_names[count].text, seen->hand_sizes[count]);
    if (rules_game(&seen->rules)->has_stock && !canvas->wants_picture)
        counts[count++] = phrase(tr(canvas->language, "Stock %d"), seen->stock_size);

    screen_gap(canvas->screen);
    if (!canvas->wants_picture)
        screen_say(canvas->screen, N_("Tiles left:"));
    for (int i = 0; i < count; i += 2) {
        if (i + 1 < count)
            screen_line(canvas->screen, "%s · %s", counts[i].text, counts[i + 1].text);
        else
            screen_line(canvas->screen, "%s", counts[i].text);
    }
}

static Phrase addressee(const Canvas *canvas, Seat seat, unsigned mentioned)
{
    const Chair *chair = &canvas->game.chairs[seat];
    Phrase name = canvas->roster.player_names[seat];
    name = mentioned & 1U << seat ? phrase_mention(name.text, canvas->roster.players[seat].user_id)
                                  : phrase_bold(name.text);
    if (chair->player == chair->owner)
        return name;
    /* Translators: a stand-in, then the person whose seat it is. */
    return phrase(tr(canvas->language, "%s (for %s)"), name.text,
                  canvas->roster.seat_names[seat].text);
}

static void ask_for_numbers(Canvas *canvas, const char *name)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    int n[ARM_SOUTH] = {0};
    int count = 0;
    unsigned seen = 0;
    for (Arm arm = ARM_LEFT; arm <= ARM_SOUTH; arm++) {
        End end = line_end(&canvas->game.seen.line, arm);
        if (end.kind != END_CLOSED && !(seen >> end.number & 1))
            n[count++] = end.number;
        seen |= 1U << end.number;
    }
    if (count == 1)
        screen_line(screen, tr(language, "%s, your turn: a %d"), name, n[0]);
    else if (count == 2)
        screen_line(screen, tr(language, "%s, your turn: a %d or a %d"), name, n[0], n[1]);
    else if (count == 3)
        screen_line(screen, tr(language, "%s, your turn: %d, %d or %d"), name, n[0], n[1], n[2]);
    else
        screen_line(screen, tr(language, "%s, your turn: %d, %d, %d or %d"), name, n[0], n[1], n[2],
                    n[3]);
}

/* The table calls each player in their own language. */
static const Language *language_to_call(const Canvas *canvas, Seat seat)
{
    return canvas->post->kind == POST_TABLE && !canvas->on_web
               ? language_of_person(&canvas->roster.players[seat], &canvas->chat)
               : canvas->language;
}

static void call_players(Canvas *canvas, const Language *language, const Seat seats[], int count,
                         unsigned mentioned)
{
    Screen *screen = canvas->screen;
    const Language *usual = canvas->language;
    canvas->language = screen->language = language;
    Phrase name = addressee(canvas, seats[0], mentioned);
    if (count > 1)
        screen_line(screen, tr(language, "%s or %s: lead any tile. The first to tap leads."),
                    name.text, addressee(canvas, seats[1], mentioned).text);
    else if (canvas->game.seen.line.length == 0)
        screen_line(screen, tr(language, "%s, your turn: lead any tile"), name.text);
    else
        ask_for_numbers(canvas, name.text);
    canvas->language = screen->language = usual;
}

void part_whose_turn(Canvas *canvas, unsigned mentioned)
{
    const GameView *game = &canvas->game;
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    Seat seats[MAX_SEATS];
    int people = 0;
    for (Seat seat = 0; seat < game->match.seats; seat++) {
        if (game->awaits[seat] && game->chairs[seat].player)
            seats[people++] = seat;
    }
    screen_gap(screen);
    if (game->paused && game->paused_by) {
        screen_title(screen, tr(language, "⏸ %s paused the match."),
                     label_by_id(AUDIENCE(canvas), game->paused_by).text);
    } else if (game->paused) {
        screen_title(screen, "⏸ %s", tr(language, "The match is paused."));
    } else if (people == 0) {
        screen_line(screen, tr(language, "%s is thinking…"), addressee(canvas, game->turn, 0).text);
    } else {
        const Language *first = language_to_call(canvas, seats[0]);
        const Language *last = language_to_call(canvas, seats[people - 1]);
        call_players(canvas, first, seats, people, mentioned);
        if (last != first)
            call_players(canvas, last, seats, people, mentioned);
    }
}

Phrase part_verdict(const Canvas *canvas, int round_number, const Outcome *outcome)
{
    const Language *language = canvas->language;
    if (outcome->ending == ENDING_STOCK_EMPTY)
        return phrase("%s", tr(language, "The stock is empty: nobody wins"));
    if (outcome->side == NO_SIDE && GAME_WORDS[canvas->game.match.rules.game].is_algerian)
        /* Translators: keep the family's word, ma7roga, beside the plain one. */
        return phrase(tr(language, "Round %d is void · ma7roga"), round_number);
    if (outcome->side == NO_SIDE)
        return phrase(tr(language, "Round %d is void"), round_number);
    const char *winners = canvas->roster.side_names[outcome->side].text;
    if (rules_single_game(&canvas->game.match.rules))
        return phrase(tr(language, "The game goes to %s"), winners);
    return phrase(tr(language, "Round %d goes to %s"), round_number, winners);
}

void part_open_hands(Canvas *canvas, const Round *round)
{
    for (Seat seat = 0; seat < round->deal.seats && !canvas->on_web; seat++) {
        int pips = tileset_pips(round->hands[seat]);
        Phrase weight = phrase(trn(canvas->language, "%d pip", "%d pips", pips), pips);
        if (canvas->wants_picture) {
            screen_line(canvas->screen, "%s · %s", seat_in_picture(canvas, seat).text, weight.text);
        } else if (round->hands[seat]) {
            screen_line(canvas->screen, "%s %s · %s",
                        roster_colour(rules_side_of(&round->rules, seat)),
                        canvas->roster.seat_names[seat].text, weight.text);
            screen_line(canvas->screen, "%s", hand_text(round->hands[seat]).text);
        }
    }
}

void part_yield_button(Canvas *canvas)
{
    const GameView *game = &canvas->game;
    Seat seat = game->turn;
    Seat partner = seat_partner(seat);
    bool either = rules_have_partners(&game->match.rules) && game->awaits[partner];
    if (game->paused || !either || !game->chairs[seat].player == !game->chairs[partner].player)
        return;
    screen_row(canvas->screen);
    part_button(canvas, "🤝", N_("Let my partner lead"),
                ACTION(VERB_YIELD, .key = game->key, .position = game->position));
}

Button *part_button(Canvas *canvas, const char *icon, const char *english, Action action)
{
    const char *words = tr(canvas->language, english);
    return screen_button(canvas->screen, canvas->on_web ? words : phrase("%s %s", icon, words).text,
                         action);
}

void part_footer(Canvas *canvas)
{
    int64_t key = canvas->game.key;
    screen_row(canvas->screen);
    if (canvas->post->kind == POST_TABLE) {
        bool stands_out = !screen_has_highlight(canvas->screen);
        part_button(canvas, "👀", N_("My tiles"), ACTION(VERB_TILES, .key = key))->stands_out =
            stands_out;
    }
    part_button(canvas, "☰", N_("More"), ACTION(PAGE_MORE, .key = key));
}

void part_go_on_button(Canvas *canvas)
{
    screen_row(canvas->screen);
    if (canvas->game.paused)
        part_button(canvas, "▶️", N_("Go on"), ACTION(VERB_RESUME, .key = canvas->game.key))
            ->stands_out = true;
}

Action part_way_home(const Canvas *canvas)
{
    const GameView *game = &canvas->game;
    bool is_at_table =
        canvas->page.key && game->id && game->stage == STAGE_PLAYING &&
        (canvas->post->chat == game->chat || chairs_hold(game->chairs, canvas->viewer.id));
    return is_at_table ? ACTION(PAGE_MORE, .key = game->key) : ACTION(PAGE_WELCOME);
}

Phrase part_table_name(const GameView *game, const Language *language)
{
    return game->tournament ? phrase(tr(language, "Match %d"), game->fixture + 1)
                            : phrase(tr(language, "Table %d"), game->number);
}

void part_place(Canvas *canvas)
{
    const GameView *game = &canvas->game;
    const Language *language = canvas->language;
    Chat home;
    if (canvas_is_via_private(canvas) && chats_load(canvas->db, game->chat, &home))
        screen_title(canvas->screen, "%s", phrase_isolated(home.title).text);
    if (!game->id)
        return;
    g_autoptr(GArray) tables = games_open_at(canvas->db, game->chat, game->topic);
    if (game->tournament)
        screen_title(canvas->screen, "%s · %s", tr(language, "Tournament"),
                     part_table_name(game, language).text);
    else if (game->ended_at ? game->number > 1 || tables->len > 0 : tables->len > 1)
        screen_title(canvas->screen, "%s", part_table_name(game, language).text);
}

void part_winner(Canvas *canvas)
{
    screen_title(canvas->screen, tr(canvas->language, "🏆 The match goes to %s!"),
                 canvas->roster.side_names[canvas->game.match.winner].text);
}

void part_cut_short(Canvas *canvas)
{
    const GameView *game = &canvas->game;
    const Language *language = canvas->language;
    Phrase name = label_by_id(AUDIENCE(canvas), game->ended_by);
    if (game->stage == STAGE_STOPPED && game->ended_by)
        screen_line(canvas->screen, tr(language, "%s ended this match early. It does not count."),
                    name.text);
    else if (game->stage == STAGE_STOPPED)
        screen_say(canvas->screen, N_("This match was ended early, and does not count."));
    else if (game->ended_by)
        screen_line(canvas->screen, tr(language, "%s conceded the match."), name.text);
}
