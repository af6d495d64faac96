#include "bot/chat/puzzle/solving.h"

#include "bot/book/streak.h"
#include "bot/chat/common/menu.h"
#include "bot/chat/common/posting/notes.h"
#include "bot/chat/puzzle/puzzle_words.h"
#include "bot/import/written_date.h"
#include "bot/match/coach/puzzling.h"
#include "bot/text/plain_text.h"

static Asked load(const Request *request)
{
    return asked_load(request->bot, &request->chat, request->person.id, request->action);
}

/* False if the sender has been told why it cannot be had. */
static bool set_up(Request *request, const Asked *asked)
{
    if (!asked->exists)
        request_say(request, N_("Sorry, I do not have that puzzle."));
    else if (asked->page.date && !puzzling_ask(request->bot, request->chat.id, asked->page.date))
        request_say(request, N_("I am busy just now. Please try again in a minute."));
    else
        return true;
    return false;
}

/* 0 unless the words can mean only one day that has come. */
static int read_day(const Request *request)
{
    g_autofree char *words = plain_text(request->words);
    WrittenDate written;
    int date = 0;
    if (written_date_read(words, streak_today(request->db, &request->chat, request->bot->now),
                          &written) != DATE_FOUND)
        return 0;
    for (DateOrder order = DAY_FIRST; order < DATE_ORDER_COUNT; order++) {
        if (date && written.days[order] > 0 && written.days[order] != date)
            return 0;
        date = MAX(date, written.days[order]);
    }
    return date;
}

void handle_puzzle(Request *request)
{
    const Language *language = request->language;
    request->action.date = *request->words ? read_day(request) : 0;
    if (*request->words && !request->action.date) {
        request_tell_and_offer(
            request,
            tr(language,
               "I could not tell which day that is. For today's puzzle, send /puzzle alone."),
            tr(language, "Earlier days"), ACTION(PAGE_PAST_PUZZLES));
        return;
    }
    Asked asked = load(request);
    if (!set_up(request, &asked))
        return;
    if (request->chat.is_private || !asked.is_todays) {
        menu_show(request, asked.page);
        return;
    }
    streak_tend(request->db, &request->chat, request->bot->now);
    menu_dismiss(request);
    bulletin_show(request->bot,
                  (Bulletin){request->chat.id, request->topic, asked.page, request->person.id},
                  SHOW_ANEW);
}

void handle_puzzle_page(Request *request)
{
    Asked asked = load(request);
    asked.page.on = request->action.on;
    if (set_up(request, &asked))
        menu_show(request, asked.page);
}

/* Only a right answer changes anything that others can see. */
static void note_try(Request *request, const Asked *asked, Move move)
{
    Bot *bot = request->bot;
    bool is_right = move_equals(move, asked->puzzle.answer);
    puzzles_save_try(bot->db,
                     &(PuzzleTry){request->person.id, asked->page.date, move, is_right, bot->now});
    g_autoptr(GArray) chats = members_chats_of(bot->db, request->person.id);
    for (guint i = 0; is_right && i < chats->len; i++) {
        Chat chat;
        if (!chats_load(bot->db, g_array_index(chats, ChatId, i), &chat))
            continue;
        streak_tend(bot->db, &chat, bot->now);
        bulletin_refresh(bot, chat.id, asked->page);
    }
}

void handle_solve(Request *request)
{
    const Language *language = request->language;
    Asked asked = load(request);
    Move move;
    if (!asked_read_move(&asked, request->action, &move)) {
        request_say(request, N_("Sorry, I do not have that puzzle."));
        return;
    }
    move = line_listed(&asked.puzzle.round.line, move);
    bool is_spent = asked.is_todays && asked.has_tried && !move_equals(move, asked.tried);
    if (is_spent)
        move = asked.tried;
    else if (asked.is_todays && !asked.has_tried)
        note_try(request, &asked, move);
    if (request->event->from_web)
        return;
    const char *caution = is_spent ? tr(language, "You have had your try.")
                          : asked_is_past(&asked)
                              ? tr(language, "That day is over, so this is only practice.")
                              : "";
    if (!request->chat.is_private || is_spent)
        request_tell(request, "%s%s%s", caution, *caution ? "\n" : "",
                     puzzle_verdict(&asked.puzzle, move, language).text);
    menu_show(request, asked_action(&asked, PAGE_PROOF, move));
}

/* The button under a group's puzzle names no move, and means her own. */
void handle_proof(Request *request)
{
    Asked asked = load(request);
    Move move;
    if (asked.state != PUZZLE_READY)
        request_say(request, N_("Sorry, I do not have that puzzle."));
    else if (!asked_is_open(&asked))
        request_say(request, N_("First tap the move that you think is sure to win."));
    else if (asked_read_move(&asked, request->action, &move) &&
             (request->action.step || !asked.is_todays))
        menu_open(request);
    else
        menu_show(request, asked_action(&asked, PAGE_PROOF,
                                        asked.has_tried ? asked.tried : asked.puzzle.answer));
}

void solving_refresh(Bot *bot, int date)
{
    posts_want_page(bot->db, action_spell(ACTION(PAGE_PUZZLE, .date = date)).text, bot->now);
}
