#include "bot/chat/stories/card_page.h"

#include "bot/book/ladder.h"
#include "bot/book/periods.h"
#include "bot/book/summary.h"
#include "bot/book/usual_game.h"
#include "bot/chat/book/tally_page.h"
#include "bot/chat/common/posting/notes.h"
#include "bot/chat/common/words/dates.h"
#include "bot/text/names.h"
#include "storage/book/removals.h"

_Static_assert((int)CHART_POINTS == (int)TREND_POINTS, "a trend is a chart's line");

#define WRITE(field, words) phrase_copy(field, phrase_plain(words).text, sizeof(field))

void handle_card(Request *request)
{
    Action page = request->action;
    page.verb = PAGE_CARD;
    bulletin_show(request->bot,
                  (Bulletin){request->chat.id, request->topic, page, request->person.id},
                  SHOW_ANEW);
    request_toast(request, tr(request->language, "One moment…"));
}

/* Each of these writes on the card, and says the same in the caption. */
static void write_heading(Canvas *canvas, Card *card, const char *title, const char *subtitle)
{
    WRITE(card->title, title);
    WRITE(card->subtitle, subtitle);
    screen_title(canvas->screen, "%s", title);
    screen_line(canvas->screen, "%s", subtitle);
    screen_gap(canvas->screen);
}

static void write_fact(Canvas *canvas, CardFact *fact, const char *label, Phrase names,
                       Phrase figure)
{
    WRITE(fact->label, label);
    WRITE(fact->names, names.text);
    WRITE(fact->figure, figure.text);
    screen_title(canvas->screen, "%s", label);
    screen_line(canvas->screen, "%s%s%s", names.text, *figure.text ? "  " : "", figure.text);
}

static void add_fact(Canvas *canvas, Card *card, const char *label, Phrase names, Phrase figure)
{
    write_fact(canvas, &card->facts[card->fact_count++], label, names, figure);
}

static Phrase name_of(const Canvas *canvas, PersonId person)
{
    return label_by_id(AUDIENCE(canvas), person);
}

static Phrase tally_of(const Canvas *canvas, const Relation *relation)
{
    return words_won_lost(relation->won, relation->lost, canvas->language);
}

static void add_rivalry(Canvas *canvas, Card *card, PersonId person, const Relation *rival)
{
    const Language *language = canvas->language;
    add_fact(canvas, card, tr(language, "The great rivalry"),
             phrase(tr(language, "%s against %s"), name_of(canvas, person).text,
                    name_of(canvas, rival->other).text),
             tally_of(canvas, rival));
}

static void add_comeback(Canvas *canvas, Card *card, BookRecord comeback)
{
    if (comeback.points)
        add_fact(canvas, card, tr(canvas->language, "The greatest comeback"),
                 words_team(AUDIENCE(canvas), comeback.book, comeback.team),
                 words_points(comeback.points, canvas->language));
}

/* In thousandths. A card is forwarded, so those at the foot of the ladder are not named on it. */
enum { LOWEST_NAMED_SHARE = 470 };

/* On a person's card the others' lines are only a background. */
static void add_chart(Canvas *canvas, Card *card, TimeSpan span, PersonId person)
{
    const Chat *chat = &canvas->chat;
    const Language *language = canvas->language;
    if (chat->hides_ladder || span.until - span.from < DAYS(2) ||
        ladder_is_behind(canvas->db, chat->id))
        return;
    g_autoptr(GArray) trends = ladder_trends(canvas->db, chat->id, span.from, span.until);
    const Trend *told = NULL;
    Chart *chart = &card->chart;
    for (guint i = 0; i < trends->len; i++) {
        const Trend *trend = &g_array_index(trends, Trend, i);
        bool is_told =
            person ? trend->person == person
                   : !told || trend->shares[TREND_POINTS - 1] > told->shares[TREND_POINTS - 1];
        told = is_told ? trend : told;
        if (chart->count == MAX_SERIES && !is_told)
            continue;
        chart->count = MIN(chart->count + 1, MAX_SERIES);
        Series *series = &chart->series[chart->count - 1];
        bool is_named = person ? is_told : trend->shares[TREND_POINTS - 1] >= LOWEST_NAMED_SHARE;
        WRITE(series->name, is_named ? name_of(canvas, trend->person).text : "");
        for (int point = 0; point < CHART_POINTS; point++)
            series->shares[point] = (short)trend->shares[point];
    }
    if (!told) {
        chart->count = 0;
        return;
    }
    WRITE(chart->title, tr(language, "The ladder over time"));
    WRITE(chart->start, date_in_words(chat, span.from, language).text);
    WRITE(chart->end, date_in_words(chat, span.until - 1, language).text);
    screen_title(canvas->screen, "%s",
                 person ? tr(language, "On the ladder") : tr(language, "Top of the ladder"));
    screen_line(
        canvas->screen, "%s  %s", name_of(canvas, told->person).text,
        phrase_left_to_right(phrase("%d%%", (told->shares[TREND_POINTS - 1] + 5) / 10).text).text);
}

/* The part of it that lies between the book's first match and its last. */
static TimeSpan played_part(const Canvas *canvas, TimeSpan span)
{
    TimeSpan book = history_span(canvas->db, canvas->chat.id);
    return (TimeSpan){MAX(span.from, book.from), MIN(span.until, book.until)};
}

static void write_period(Canvas *canvas, Card *card, int period)
{
    const Language *language = canvas->language;
    g_auto(Summary) summary = summary_of(canvas->db, canvas->chat.id, period);
    TimeSpan span = period_span(canvas->db, &canvas->chat, period);
    bool is_over = span.until <= canvas->bot->now + 1;
    Phrase matches = words_matches(summary.matches, language);
    write_heading(canvas, card, words_period(AUDIENCE(canvas), period).text,
                  canvas->chat.is_private
                      ? matches.text
                      : phrase("%s · %s", phrase_isolated(name_clean(canvas->chat.title).text).text,
                               matches.text)
                            .text);
    if (!summary.champions)
        return;
    const Career *best = &g_array_index(summary.careers, Career, 0);
    card->has_cup = true;
    write_fact(canvas, &card->hero,
               is_over ? trn(language, "Champion", "Champions", (int)summary.champions)
                       : tr(language, "Ahead so far"),
               words_leaders(AUDIENCE(canvas), summary.careers),
               words_won_lost(best->won, best->lost, language));
    const Duo *pair = &summary.best_pair;
    if (pair->person)
        add_fact(canvas, card, tr(language, "The best pair"),
                 label_pair(name_of(canvas, pair->person).text,
                            name_of(canvas, pair->relation.other).text, language),
                 tally_of(canvas, &pair->relation));
    if (summary.rivalry.person)
        add_rivalry(canvas, card, summary.rivalry.person, &summary.rivalry.relation);
    add_comeback(canvas, card, summary.comeback);
    add_chart(canvas, card, played_part(canvas, span), NOBODY);
}

static void write_person(Canvas *canvas, Card *card, PersonId person)
{
    const Language *language = canvas->language;
    ChatId chat = canvas->chat.id;
    g_auto(Profile) profile = profile_new();
    profile_add(&profile, canvas->db, chat, person, ALL_TIME);
    write_heading(canvas, card, name_of(canvas, person).text,
                  words_matches(profile.won + profile.lost, language).text);
    bool has_run = profile.longest_streak >= 2 && !ladder_is_behind(canvas->db, chat);
    write_fact(canvas, &card->hero, tr(language, "Won–lost"),
               words_won_lost(profile.won, profile.lost, language),
               has_run ? phrase(tr(language, "Best run: %s"),
                                words_streak(profile.longest_streak, language).text)
                       : (Phrase){""});
    const Relation *partner = profile_best(profile.partners);
    const Relation *rival = summary_rivalry_among(profile.opponents);
    if (partner)
        add_fact(canvas, card, tr(language, "The best partner"), name_of(canvas, partner->other),
                 tally_of(canvas, partner));
    if (rival)
        add_rivalry(canvas, card, person, rival);
    add_comeback(canvas, card, records_comeback_of(canvas->db, chat, person));
    add_chart(canvas, card, played_part(canvas, FOR_EVER), person);
}

static void say_who_ended_it(Canvas *canvas)
{
    Removal removal;
    canvas->screen->is_final =
        !removals_load(canvas->db, canvas->chat.id, canvas->page.removal, &removal);
    if (canvas->screen->is_final)
        return;
    screen_gap(canvas->screen);
    screen_line(canvas->screen, tr(canvas->language, "%s ended the season."),
                name_of(canvas, removal.removed_by).text);
    screen_row_button(canvas->screen, tr(canvas->language, "Bring it back"),
                      ACTION(VERB_BRING_BACK, .removal = (int)removal.id));
}

void render_card(Canvas *canvas)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    PersonId person = page_person(canvas, canvas->page.member);
    int period = page_period(canvas);
    Card *card = &screen->picture.card;
    card->right_to_left = language->right_to_left;
    if (person)
        write_person(canvas, card, person);
    else
        write_period(canvas, card, period);
    if (*card->hero.names && !canvas->post->text_only)
        screen->picture.kind = PICTURE_CARD;

    Action more = period_season(period)
                      ? ACTION(PAGE_SEASON)
                      : ACTION(PAGE_PEOPLE,
                               .book = (int)usual_game(canvas->db, canvas->chat.id, USUAL_OF_ALL));
    screen_button(screen, person ? tr(language, "Score") : tr(language, "Standings"),
                  person ? ACTION(PAGE_SCORE) : page_with_period(more, period))
        ->stands_out = true;
    say_who_ended_it(canvas);
}
