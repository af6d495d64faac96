#include "bot/chat/tournament/entering.h"

#include "bot/book/usual_game.h"
#include "bot/chat/common/input/commands.h"
#include "bot/chat/common/menu.h"
#include "bot/chat/common/posting/bulletins.h"
#include "bot/chat/common/posting/notes.h"
#include "bot/chat/common/posting/show.h"
#include "bot/chat/common/words/rule_words.h"
#include "bot/chat/tournament/standings_scoreboard.h"
#include "bot/match/lobby.h"
#include "bot/match/seats.h"
#include "bot/match/tournament.h"

static void save(Request *request, Tournament *tournament)
{
    tournament->changed_at = request->bot->now;
    tournaments_save(request->db, tournament);
    standings_show(request->bot, tournament, request_is_tap(request) ? SHOW_IN_PLACE : SHOW_ANEW);
}

/* Each of these three is false if the sender has been told why not. */
static bool find(Request *request, Tournament *tournament)
{
    if (tournaments_load(request->db, request->action.tournament, tournament) &&
        tournament->chat == request->chat.id)
        return true;
    request_say(request, N_("That tournament is over."));
    return false;
}

static bool find_at_stage(Request *request, Stage stage, Tournament *tournament)
{
    if (!find(request, tournament))
        return false;
    if (tournament->ended_at)
        request_say(request, N_("That tournament is over."));
    else if (tournament->stage != stage)
        request_say(request, stage == STAGE_LOBBY ? N_("The tournament has already begun.")
                                                  : N_("The tournament has not begun yet."));
    return tournament->stage == stage;
}

static bool find_own(Request *request, Stage stage, Tournament *tournament)
{
    if (!find_at_stage(request, stage, tournament))
        return false;
    if (tournament_find(tournament, request_record(request)) != NO_ENTRANT)
        return true;
    request_say(request, stage == STAGE_LOBBY ? N_("Tap Join first, to be on the list.")
                                              : N_("That is for those who are in the tournament."));
    return false;
}

static bool read_rules(Request *request, Rules *rules)
{
    g_autofree char *words = command_plain_text(request->words);
    RulesError error = rules_parse(rules, words);
    *rules = rules_at_table(rules, MAX_SEATS);
    if (error != RULES_OK)
        request_tell(request, "%s", rule_words_error(error, request->language));
    else if (!rules_have_partners(rules))
        request_say(request, N_("A tournament is played with partners."));
    request->was_misread = error != RULES_OK || !rules_have_partners(rules);
    return !request->was_misread;
}

/* The family's usual game, with the house rules of its last table if that was the same game. */
static Rules usual_rules(const Request *request)
{
    Book usual = usual_game(request->db, request->chat.id, USUAL_IN_PAIRS);
    Rules last = lobby_usual_rules(&request->chat);
    last = rules_at_table(&last, MAX_SEATS);
    return book_of(&last) == usual ? last
                                   : rules_at_table(&PRESETS[BOOKS[usual].preset].rules, MAX_SEATS);
}

void handle_tournament(Request *request)
{
    Tournament tournament;
    bool exists = tournaments_load(
        request->db, tournaments_find_open(request->db, request->chat.id, request->topic),
        &tournament);
    Rules rules = exists ? tournament_rules(&tournament) : usual_rules(request);
    if (!exists)
        tournament = tournament_new(&request->chat, request->topic, &rules);
    if (tournament.stage == STAGE_LOBBY) {
        if (!read_rules(request, &rules))
            return;
        if (tournament_is_forgotten(&tournament, request->bot->now))
            tournament.entrant_count = 0;
        if (tournament_sign_up(&tournament, request_record(request)))
            tournament_set_rules(&tournament, &rules);
        tournament.changed_at = request->bot->now;
        tournaments_save(request->db, &tournament);
    }
    standings_show(request->bot, &tournament, exists ? SHOW_ANEW : SHOW_WITH_ALERT);
    menu_dismiss(request);
}

void handle_standings(Request *request)
{
    Tournament tournament;
    if (find(request, &tournament))
        standings_show(request->bot, &tournament, SHOW_ANEW);
}

void handle_sign_up(Request *request)
{
    Tournament tournament;
    if (!find_at_stage(request, STAGE_LOBBY, &tournament))
        return;
    if (!tournament_sign_up(&tournament, request_record(request))) {
        request_tell(request, tr(request->language, "Sorry, the list is full: %d people at most."),
                     MAX_ENTRANTS);
        return;
    }
    save(request, &tournament);
    request_toast(request, tr(request->language, "You are on the list."));
}

void handle_partnering(Request *request)
{
    Tournament tournament;
    if (!find_own(request, STAGE_LOBBY, &tournament))
        return;
    tournament.partnering = request->action.on ? PARTNERS_FIXED : PARTNERS_ROTATE;
    save(request, &tournament);
    request_toast(request, tr(request->language, "Saved."));
}

void handle_match_length(Request *request)
{
    Tournament tournament;
    if (!find_own(request, STAGE_LOBBY, &tournament))
        return;
    Rules rules = tournament_rules(&tournament);
    RulesError error = rules_choose_target(&rules, request->action.points);
    if (error != RULES_OK) {
        request_tell(request, "%s", rule_words_error(error, request->language));
        return;
    }
    tournament_set_rules(&tournament, &rules);
    save(request, &tournament);
    request_toast(request, rule_words_summary(&rules, request->language).text);
}

void handle_begin_tournament(Request *request)
{
    Tournament tournament;
    if (!find_own(request, STAGE_LOBBY, &tournament))
        return;
    if (tournament_start(request->bot, &tournament))
        save(request, &tournament);
    else
        request_say(request, N_("A tournament needs at least four people."));
}

void handle_settle(Request *request)
{
    Tournament tournament;
    if (!find_own(request, STAGE_PLAYING, &tournament))
        return;
    if (!tournament_settle(request->bot, &tournament, request->action.fixture,
                           request->action.on)) {
        request_say(request, N_("That has been decided already."));
        return;
    }
    save(request, &tournament);
    request_toast(request, tr(request->language, "Saved."));
    const Language *language = language_of_chat(&request->chat);
    if (!request->action.on)
        request_announce_always(request,
                                phrase(tr(language, "%s skipped match %d of the tournament."),
                                       request_sender(request, language).text,
                                       request->action.fixture + 1)
                                    .text,
                                NULL, ACTION(VERB_NONE));
}

/* A robot also finishes the match that they are in. */
static void withdraw(Bot *bot, Tournament *tournament, PersonId person)
{
    tournament_withdraw(bot, tournament, person);
    tournaments_save(bot->db, tournament);
    for (int i = 0; i < tournament->fixture_count; i++) {
        Game game;
        if (tournament->fixtures[i].state == FIXTURE_PLAYING &&
            games_load(bot->db, tournament->fixtures[i].game, &game) && !game.ended_at)
            show_news(bot, &game, seats_vacate(bot, &game, person));
    }
    standings_show(bot, tournament, SHOW_IN_PLACE);
}

void entering_withdraw_everywhere(Bot *bot, ChatId chat, PersonId person)
{
    g_autoptr(GArray) open = tournaments_open_in(bot->db, chat);
    for (guint i = 0; i < open->len; i++) {
        Tournament tournament;
        if (tournaments_load(bot->db, g_array_index(open, TournamentId, i), &tournament) &&
            tournament_find(&tournament, person) != NO_ENTRANT)
            withdraw(bot, &tournament, person);
    }
}

/* With `on`, it drops out of a tournament in play, which was asked about. Without, it only leaves
 * the list: an old Leave button must not drop anyone out once play has begun. */
void handle_withdraw(Request *request)
{
    Tournament tournament;
    if ((request->action.on && !menu_was_asked(request, PAGE_WITHDRAW)) ||
        !find_own(request, request->action.on ? STAGE_PLAYING : STAGE_LOBBY, &tournament))
        return;
    withdraw(request->bot, &tournament, request_record(request));
    menu_dismiss(request);
    if (request->action.on)
        bulletin_removed(request->bot,
                         (Removal){.chat = tournament.chat,
                                   .kind = REMOVED_ENTRANT,
                                   .subject = tournament.id,
                                   .removed_by = request->person.id},
                         tournament.topic);
    else
        request_toast(request, tr(request->language, "You have left the list."));
}

void handle_withdraw_page(Request *request)
{
    Tournament tournament;
    if (find_own(request, STAGE_PLAYING, &tournament))
        menu_open(request);
}

void render_withdraw(Canvas *canvas)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    int id = canvas->page.tournament;
    screen_line(
        screen,
        tr(language,
           "%s, leave the tournament? A robot will play your matches, unless you come back."),
        label_of(AUDIENCE(canvas), &canvas->viewer).text);
    screen_button(screen, tr(language, "No, play on"), ACTION(VERB_CLOSE));
    screen_row(screen);
    screen_button(screen, tr(language, "Yes, drop out"),
                  ACTION(VERB_WITHDRAW, .tournament = id, .on = true));
    screen_row(screen);
    screen_button(screen, tr(language, "Call it off for everyone"),
                  ACTION(VERB_CALL_OFF, .tournament = id));
}

void handle_call_off(Request *request)
{
    Tournament tournament;
    if (!menu_was_asked(request, PAGE_WITHDRAW) || !find_own(request, STAGE_PLAYING, &tournament))
        return;
    tournament_call_off(request->bot, &tournament);
    save(request, &tournament);
    menu_dismiss(request);
    bulletin_removed(request->bot,
                     (Removal){.chat = tournament.chat,
                               .kind = REMOVED_TOURNAMENT,
                               .subject = tournament.id,
                               .removed_by = request->person.id},
                     tournament.topic);
}

void entering_merge_lists(Bot *bot, ChatId kept, ChatId other)
{
    Tournament one;
    Tournament another;
    if (!tournaments_load(bot->db, tournaments_find_open(bot->db, kept, 0), &one) ||
        !tournaments_load(bot->db, tournaments_find_open(bot->db, other, 0), &another))
        return;
    Tournament *list = another.stage == STAGE_LOBBY ? &another : &one;
    Tournament *real = list == &another ? &one : &another;
    if (list->stage != STAGE_LOBBY)
        return;
    for (int i = 0; real->stage == STAGE_LOBBY && i < list->entrant_count; i++)
        tournament_sign_up(real, list->entrants[i].person);
    tournaments_save(bot->db, real);
    shared_page_retire(bot, list->chat, ACTION(PAGE_TOURNAMENT, .tournament = (int)list->id));
    tournaments_delete(bot->db, list->id);
}
