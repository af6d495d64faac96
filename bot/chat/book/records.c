#include "bot/chat/book/records.h"

#include "bot/book/records.h"
#include "bot/chat/book/tally_page.h"
#include "bot/chat/common/words/dates.h"
#include "storage/match/tournaments.h"

enum { CHAMPIONS = 8 };

static bool render_record(Canvas *canvas, Book book, BookRecord record, const char *title,
                          Phrase figure)
{
    if (!record.points)
        return false;
    screen_gap(canvas->screen);
    screen_title(canvas->screen, "%s", title);
    screen_line(canvas->screen, "%s", words_team(AUDIENCE(canvas), book, record.team).text);
    screen_line(canvas->screen, "%s", figure.text);
    screen_line(canvas->screen, "%s",
                date_in_words(&canvas->chat, record.set_at, canvas->language).text);
    return true;
}

static bool render_feats(Canvas *canvas, Book book, const Records *records)
{
    const Language *language = canvas->language;
    int behind = records->comeback.points;
    bool any = render_record(canvas, book, records->round, tr(language, "The biggest round"),
                             words_points(records->round.points, language));
    any |= render_record(
        canvas, book, records->comeback, tr(language, "The greatest comeback"),
        phrase(trn(language, "Won from %d point behind", "Won from %d points behind", behind),
               behind));
    return any;
}

static bool render_shut_outs(Canvas *canvas, Book book, const Records *records)
{
    if (!records->shut_out_count)
        return false;
    screen_gap(canvas->screen);
    screen_title(canvas->screen, "%s", tr(canvas->language, "Shut-outs"));
    screen_say(canvas->screen, N_("Wins where nobody else scored:"));
    for (int i = 0; i < records->shut_out_count; i++)
        screen_line(canvas->screen, "%s  %d",
                    words_team(AUDIENCE(canvas), book, records->shut_outs[i].team).text,
                    records->shut_outs[i].wins);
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
    Records records = records_of(canvas->db, tally_page_ledger(canvas, page));
    tally_page_heading(canvas, page, tr(canvas->language, "Records"));
    bool any = render_feats(canvas, page.book, &records);
    any |= render_shut_outs(canvas, page.book, &records);
    any |= render_champions(canvas, tally_page_ledger(canvas, page));
    if (!any && !book_has_points(page.book))
        screen_say(canvas->screen, N_("This game is played without points, so it has no records."));
    else if (!any)
        screen_say(canvas->screen, N_("No record has been set yet."));
    tally_page_footer(canvas, page, ACTION(PAGE_BOOK_MORE, .book = (int)page.book));
}

void records_news_of(Canvas *canvas, const Entry *entry, int target)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    Highlights highlights = records_highlights(canvas->db, entry, target);
    BookRecord round = highlights.round;
    screen_gap(screen);
    if (highlights.is_shut_out)
        screen_say(screen, N_("🧹 A shut-out: nobody else scored!"));
    if (highlights.comeback)
        screen_line(screen,
                    trn(language, "💪 A comeback, from %d point behind!",
                        "💪 A comeback, from %d points behind!", highlights.comeback),
                    highlights.comeback);
    if (highlights.is_record_comeback)
        screen_say(screen, N_("⭐ A record: the greatest comeback in this book."));
    if (round.points)
        screen_line(screen,
                    trn(language, "⭐ A record for %s: %d point in one round.",
                        "⭐ A record for %s: %d points in one round.", round.points),
                    words_team(AUDIENCE(canvas), entry->book, round.team).text, round.points);
}

void records_news(Canvas *canvas)
{
    Entry entry;
    if (entries_find_game(canvas->db, canvas->game.chat, canvas->game.id, &entry))
        records_news_of(canvas, &entry, canvas->game.match.rules.target);
}
