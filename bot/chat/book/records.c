#include "bot/chat/book/records.h"

#include "bot/chat/book/tally_page.h"
#include "bot/chat/common/dates.h"
#include "storage/tournaments.h"

enum { SHUT_OUT_TEAMS = 5, CHAMPIONS = 8, SHARE_FOR_A_COMEBACK = 4 /* a quarter of the target */ };

typedef struct {
    Feat feat;
    Team team;
} Holder;

static void challenge(Holder *holder, Feat feat, Team team)
{
    Feat held = holder->feat;
    if (feat.points > held.points || (feat.points == held.points && feat.entry < held.entry))
        *holder = (Holder){feat, team};
}

static bool render_feat(Canvas *canvas, Holder holder, const char *title, Phrase figure)
{
    Entry entry;
    if (!entries_load(canvas->db, canvas->chat.id, holder.feat.entry, &entry))
        return false;
    screen_gap(canvas->screen);
    screen_title(canvas->screen, "%s", title);
    screen_line(canvas->screen, "%s", words_team(AUDIENCE(canvas), entry.book, holder.team).text);
    screen_line(canvas->screen, "%s", figure.text);
    screen_line(canvas->screen, "%s",
                date_in_words(&canvas->chat, entry.ended_at, canvas->language).text);
    return true;
}

typedef struct {
    Holder round;
    Holder comeback;
    int matches_won;
} Records;

static Records records_of(const GArray *teams)
{
    Records records = {0};
    for (guint i = 0; i < teams->len; i++) {
        const Tally *tally = &g_array_index(teams, Tally, i);
        challenge(&records.round, tally->best_round, tally->team);
        challenge(&records.comeback, tally->comeback, tally->team);
        records.matches_won += tally->won;
    }
    return records;
}

static bool render_feats(Canvas *canvas, const GArray *teams)
{
    const Language *language = canvas->language;
    Holder round = records_of(teams).round;
    Holder comeback = records_of(teams).comeback;
    int behind = comeback.feat.points;
    bool any = render_feat(canvas, round, tr(language, "The biggest round"),
                           words_points(round.feat.points, language));
    any |= render_feat(
        canvas, comeback, tr(language, "The greatest comeback"),
        phrase(trn(language, "Won from %d point behind", "Won from %d points behind", behind),
               behind));
    return any;
}

static int most_shut_outs_first(const void *a, const void *b)
{
    return ((const Tally *)b)->shut_outs - ((const Tally *)a)->shut_outs;
}

static bool render_shut_outs(Canvas *canvas, Book book, GArray *teams)
{
    g_array_sort(teams, most_shut_outs_first);
    if (!teams->len || !g_array_index(teams, Tally, 0).shut_outs)
        return false;
    screen_gap(canvas->screen);
    screen_title(canvas->screen, "%s", tr(canvas->language, "Shut-outs"));
    screen_say(canvas->screen, N_("Wins where nobody else scored:"));
    for (guint i = 0; i < MIN(teams->len, SHUT_OUT_TEAMS); i++) {
        const Tally *tally = &g_array_index(teams, Tally, i);
        if (tally->shut_outs)
            screen_line(canvas->screen, "%s  %d",
                        words_team(AUDIENCE(canvas), book, tally->team).text, tally->shut_outs);
    }
    return true;
}

static bool render_champions(Canvas *canvas, Ledger ledger)
{
    g_autoptr(GArray) champions =
        tournaments_champions(canvas->db, ledger.chat, ledger.book, ledger.period, CHAMPIONS);
    if (!champions->len)
        return false;
    screen_gap(canvas->screen);
    screen_title(canvas->screen, "%s", tr(canvas->language, "Tournaments won"));
    for (guint i = 0; i < champions->len; i++) {
        const Champion *champion = &g_array_index(champions, Champion, i);
        screen_line(canvas->screen, "🏆 %s  %d",
                    label_by_id(AUDIENCE(canvas), champion->person).text, champion->titles);
    }
    return true;
}

void render_records(Canvas *canvas)
{
    TallyPage page = tally_page_read(canvas);
    g_autoptr(GArray) teams =
        tallies_against(canvas->db, tally_page_ledger(canvas, page), ALL_RIVALS);
    tally_page_heading(canvas, page, tr(canvas->language, "Records"));
    bool any = render_feats(canvas, teams);
    any |= render_shut_outs(canvas, page.book, teams);
    any |= render_champions(canvas, tally_page_ledger(canvas, page));
    if (!any && !book_has_points(page.book))
        screen_say(canvas->screen, N_("This game is played without points, so it has no records."));
    else if (!any)
        screen_say(canvas->screen, N_("No record has been set yet."));
    tally_page_footer(canvas, page, ACTION(PAGE_SCORE));
}

void records_news_of(Canvas *canvas, const Entry *entry, int target)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    g_autoptr(GArray) teams =
        tallies_against(canvas->db, (Ledger){entry->chat, entry->book, ALL_TIME}, ALL_RIVALS);
    Records records = records_of(teams);
    /* Whatever is done in a book's first match is the best so far. */
    bool has_past = records.matches_won > 1;
    bool best_comeback = has_past && records.comeback.feat.entry == entry->id;
    int points = records.round.feat.points;

    screen_gap(screen);
    if (entry->shut_out)
        screen_say(screen, N_("🧹 A shut-out: nobody else scored!"));
    if (entry->comeback && (entry->comeback * SHARE_FOR_A_COMEBACK >= target || best_comeback))
        screen_line(screen,
                    trn(language, "💪 A comeback, from %d point behind!",
                        "💪 A comeback, from %d points behind!", entry->comeback),
                    entry->comeback);
    if (best_comeback)
        screen_say(screen, N_("⭐ A record: the greatest comeback in this book."));
    if (has_past && records.round.feat.entry == entry->id)
        screen_line(screen,
                    trn(language, "⭐ A record for %s: %d point in one round.",
                        "⭐ A record for %s: %d points in one round.", points),
                    words_team(AUDIENCE(canvas), entry->book, records.round.team).text, points);
}

void records_news(Canvas *canvas)
{
    Entry entry;
    if (entries_find_game(canvas->db, canvas->game.chat, canvas->game.id, &entry))
        records_news_of(canvas, &entry, canvas->game.match.rules.target);
}
