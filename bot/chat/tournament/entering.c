#include "bot/chat/tournament/entering.h"

#include "bot/book/usual_game.h"
#include "bot/chat/common/menu.h"
#include "bot/chat/common/posting/notes.h"
#include "bot/chat/common/words/rule_words.h"
#include "bot/chat/tournament/standings_scoreboard.h"
#include "bot/chat/tournament/tournament_request.h"
#include "bot/grammar/typed_rules.h"
#include "bot/match/lobby.h"
#include "bot/match/tournament.h"
#include "bot/text/plain_text.h"

static bool read_rules(Request *request, const char *typed, Rules *rules)
{
    g_autofree char *words = plain_text(typed);
    RulesError error = typed_rules_read(rules, words);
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

static void open_list(Request *request, Tournament *tournament, Rules rules)
{
    if (!read_rules(request, request->words, &rules))
        return;
    Rules before = tournament_rules(tournament);
    bool is_new = !tournament->id;
    if (tournament_is_forgotten(tournament, request->bot->now))
        tournament->entrant_count = 0;
    if (tournament->entrant_count &&
        tournament_find(tournament, request_record(request)) == NO_ENTRANT &&
        !g_str_equal(rules_spell(&rules).text, rules_spell(&before).text)) {
        menu_ask_about(request, ACTION(PAGE_OTHER_RULES, .tournament = (int)tournament->id),
                       rules_spell(&rules).text);
        return;
    }
    if (tournament_sign_up(tournament, request_record(request)))
        tournament_set_rules(tournament, &rules);
    tournament->changed_at = request->bot->now;
    tournaments_save(request->db, tournament);
    standings_show(request->bot, tournament, is_new ? SHOW_WITH_ALERT : SHOW_ANEW);
    menu_dismiss(request);
}

/* A tap only shows a tournament that others have opened. */
void handle_tournament(Request *request)
{
    Tournament tournament;
    if (!tournaments_load(request->db,
                          tournaments_find_open(request->db, request->chat.id, request->topic),
                          &tournament)) {
        Rules rules = usual_rules(request);
        tournament = tournament_new(&request->chat, request->topic, &rules);
        open_list(request, &tournament, rules);
    } else if (tournament.stage == STAGE_LOBBY && !request_is_tap(request)) {
        open_list(request, &tournament, tournament_rules(&tournament));
    } else {
        standings_show(request->bot, &tournament, SHOW_ANEW);
        menu_dismiss(request);
    }
    request_lead_to(request, ACTION(PAGE_TOURNAMENT, .tournament = (int)tournament.id));
}

void handle_standings(Request *request)
{
    Tournament tournament;
    if (!tournament_request_find(request, &tournament))
        return;
    standings_show(request->bot, &tournament, SHOW_ANEW);
    menu_dismiss(request);
}

static void sign_up(Request *request, const char *rules_text)
{
    Tournament tournament;
    if (!tournament_request_find_at_stage(request, STAGE_LOBBY, &tournament) ||
        !tournament_request_sign_up(request, &tournament, request_record(request)))
        return;
    Rules rules = tournament_rules(&tournament);
    rules_parse(&rules, rules_text);
    rules = rules_at_table(&rules, MAX_SEATS);
    tournament_set_rules(&tournament, &rules);
    tournament_request_save(request, &tournament);
    menu_dismiss(request);
    request_toast(request, tr(request->language, "You are on the list."));
}

void handle_sign_up(Request *request)
{
    sign_up(request, "");
}

void handle_sign_up_and_change(Request *request)
{
    if (menu_was_asked(request, PAGE_OTHER_RULES))
        sign_up(request, request->tapped.text);
}

void handle_list_page(Request *request)
{
    Tournament tournament;
    if (tournament_request_find_own(request, STAGE_LOBBY, &tournament))
        menu_open(request);
}

/* The same buttons were once under the list itself, which then needs no menu. */
static void save_choice(Request *request, Tournament *tournament, const char *toast)
{
    tournament_request_save(request, tournament);
    if (request->tapped.kind != POST_SCOREBOARD)
        menu_show(request, ACTION(PAGE_TOURNAMENT_OPTIONS, .tournament = (int)tournament->id));
    request_toast(request, toast);
}

void handle_partnering(Request *request)
{
    Tournament tournament;
    if (!tournament_request_find_own(request, STAGE_LOBBY, &tournament))
        return;
    tournament.partnering = request->action.on ? PARTNERS_FIXED : PARTNERS_ROTATE;
    save_choice(request, &tournament, tr(request->language, "Saved."));
}

void handle_real_tiles(Request *request)
{
    Tournament tournament;
    if (!tournament_request_find_own(request, STAGE_LOBBY, &tournament))
        return;
    int entered = tournament.entrant_count;
    tournament_set_real_tiles(request->bot, &tournament, request->action.on != 0);
    save_choice(request, &tournament,
                tournament.entrant_count < entered
                    ? tr(request->language, "The guests are off the list.")
                    : tr(request->language, "Saved."));
}

static void choose_rules(Request *request, const char *words)
{
    Tournament tournament;
    if (!tournament_request_find_own(request, STAGE_LOBBY, &tournament))
        return;
    Rules rules = tournament_rules(&tournament);
    if (!read_rules(request, words, &rules))
        return;
    tournament_set_rules(&tournament, &rules);
    save_choice(request, &tournament, rule_words_summary(&rules, request->language).text);
}

void handle_tournament_rule(Request *request)
{
    choose_rules(request, request->action.word);
}

void handle_match_length(Request *request)
{
    choose_rules(request, phrase("%d", request->action.points).text);
}

static void close_list_pages(Bot *bot, const Tournament *tournament)
{
    g_autoptr(GArray) menus = posts_menus(bot->db, tournament->chat);
    for (guint i = 0; i < menus->len; i++) {
        const Post *menu = &g_array_index(menus, Post, i);
        if (action_read(menu->page).tournament == tournament->id)
            posts_retire(bot->db, menu, bot->now);
    }
}

void handle_begin_tournament(Request *request)
{
    Tournament tournament;
    if (!tournament_request_find(request, &tournament))
        return;
    if (tournament.stage == STAGE_PLAYING && request_is_tap(request)) {
        request_toast(request, tr(request->language, "The tournament has already begun."));
    } else if (!tournament_request_find_own(request, STAGE_LOBBY, &tournament)) {
        return;
    } else if (tournament_start(request->bot, &tournament)) {
        tournament_request_save(request, &tournament);
        close_list_pages(request->bot, &tournament);
    } else {
        request_say(request, N_("A tournament needs at least four people."));
    }
}

void handle_settle(Request *request)
{
    Tournament tournament;
    if (!tournament_request_find_own(request, STAGE_PLAYING, &tournament))
        return;
    if (!tournament_settle(request->bot, &tournament, request->action.fixture,
                           request->action.on)) {
        request_say(request, N_("That has been decided already."));
        return;
    }
    tournament_request_save(request, &tournament);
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
    for (int i = 0; real->stage == STAGE_LOBBY && i < list->entrant_count; i++) {
        if (real->at_real_table || !tournament_is_guest(bot->db, list, i))
            tournament_sign_up(real, list->entrants[i].person);
    }
    tournaments_save(bot->db, real);
    shared_page_retire(bot, list->chat, ACTION(PAGE_TOURNAMENT, .tournament = (int)list->id));
    tournaments_delete(bot->db, list->id);
}
