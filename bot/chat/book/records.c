#include "bot/chat/book/records.h"

#include "bot/book/careers.h"
#include "bot/book/milestones.h"
#include "bot/book/records.h"
#include "bot/chat/book/tally_page.h"
#include "bot/chat/common/words/dates.h"
#include "storage/book/seasons.h"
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
    bool any = render_record(canvas, book, records->round, tr(language, "The biggest round"),
                             words_points(records->round.points, language));
    any |= render_record(canvas, book, records->comeback, tr(language, "The greatest comeback"),
                         words_comeback(records->comeback.points, language));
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

static bool render_seasons_won(Canvas *canvas)
{
    g_autoptr(GArray) seasons = seasons_of(canvas->db, canvas->chat.id);
    int shown = 0;
    for (guint i = 0; i < seasons->len && shown < CHAMPIONS; i++) {
        const Season *season = &g_array_index(seasons, Season, i);
        int period = period_of_season(season->id);
        g_autoptr(GArray) careers =
            careers_of(canvas->db, (Ledger){season->chat, ALL_BOOKS, period});
        if (!season->ended_at || !careers_count_leaders(careers))
            continue;
        if (!shown++) {
            screen_gap(canvas->screen);
            screen_title(canvas->screen, "%s", tr(canvas->language, "Champions of the seasons"));
        }
        screen_line(canvas->screen, "🏆 %s · %s", words_period(AUDIENCE(canvas), period).text,
                    words_leaders(AUDIENCE(canvas), careers).text);
    }
    return shown;
}

void render_records(Canvas *canvas)
{
    TallyPage page = tally_page_read(canvas);
    Records records = records_of(canvas->db, tally_page_ledger(canvas, page));
    tally_page_heading(canvas, page, tr(canvas->language, "Records"));
    bool any = render_feats(canvas, page.book, &records);
    any |= render_shut_outs(canvas, page.book, &records);
    any |= render_champions(canvas, tally_page_ledger(canvas, page));
    any |= page.period == ALL_TIME && render_seasons_won(canvas);
    if (!any && !book_has_points(page.book))
        screen_say(canvas->screen, N_("This game is played without points, so it has no records."));
    else if (!any)
        screen_say(canvas->screen, N_("No record has been set yet."));
    screen_button(canvas->screen, tr(canvas->language, "How I count"), ACTION(PAGE_COUNTING));
    tally_page_footer(canvas, page, ACTION(PAGE_BOOK_MORE, .book = (int)page.book));
}

static Phrase milestone_in_words(const Milestone *milestone, const char *names,
                                 const Language *language)
{
    int figure = milestone->figure;
    switch (milestone->kind) {
    case MILESTONE_BOOK:
        return phrase(tr(language, "🎉 That was match number %d in this book!"), figure);
    case MILESTONE_COMEBACK:
        return phrase("%s", tr(language, "⭐ A record: the greatest comeback in this book."));
    case MILESTONE_ROUND:
        return phrase(trn(language, "⭐ A record for %s: %d point in one round.",
                          "⭐ A record for %s: %d points in one round.", figure),
                      names, figure);
    case MILESTONE_STREAK:
        /* Translators: one name or two, then such as "6 wins in a row". */
        return phrase(tr(language, "⭐ A record for %s: %s."), names,
                      words_streak(figure, language).text);
    case MILESTONE_WINS:
        return phrase(tr(language, "🎉 Win number %d for %s!"), figure, names);
    case MILESTONE_MATCHES:
        return phrase(tr(language, "🎉 Match number %d for %s!"), figure, names);
    default:
        return (Phrase){""};
    }
}

Phrase records_milestone(Audience audience, const Entry *entry)
{
    Milestone milestone = milestone_of(audience.db, entry);
    Phrase names = {""};
    for (int i = 0; i < milestone.count; i++) {
        Phrase name = words_member(audience, milestone.people[i]);
        names = i ? label_pair(names.text, name.text, audience.language) : name;
    }
    return milestone_in_words(&milestone, names.text, audience.language);
}

void records_news_of(Canvas *canvas, const Entry *entry, int target)
{
    Screen *screen = canvas->screen;
    int comeback = records_notable_comeback(entry, target);
    screen_gap(screen);
    if (entry->shut_out)
        screen_say(screen, N_("🧹 A shut-out: nobody else scored!"));
    if (comeback)
        screen_line(screen,
                    trn(canvas->language, "💪 A comeback, from %d point behind!",
                        "💪 A comeback, from %d points behind!", comeback),
                    comeback);
    Phrase milestone = records_milestone(AUDIENCE(canvas), entry);
    if (*milestone.text)
        screen_line(screen, "%s", milestone.text);
}

void records_news(Canvas *canvas)
{
    Entry entry;
    if (entries_find_game(canvas->db, canvas->game.chat, canvas->game.id, &entry))
        records_news_of(canvas, &entry, canvas->game.match.rules.target);
}
