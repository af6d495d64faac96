#include "bot/chat/pad/question_page.h"

#include "bot/book/calendar.h"
#include "bot/chat/book/name_picker.h"
#include "bot/chat/book/tally_page.h"
#include "bot/chat/book/words.h"
#include "bot/chat/common/words/dates.h"
#include "bot/chat/pad/line_effects.h"
#include "bot/chat/pad/line_players.h"
#include "bot/chat/pad/pad_words.h"
#include "bot/text/name_key.h"
#include "storage/members.h"

enum { MAX_CHOICES = 6, MAX_LIKELY = 4 };

typedef struct {
    Canvas *canvas;
    ScoreLine line;
    Meanings meanings;
} Question;

static Phrase typed_name(const Meaning *meaning, int place)
{
    return phrase_isolated(name_clean(meaning->reading.names[place].text).text);
}

static Phrase player_name(Canvas *canvas, const Meaning *meaning, const LinePlayers *players,
                          int place)
{
    if (players->is_settled[place] && players->people[place] != NEW_GUEST)
        return words_member(AUDIENCE(canvas), players->people[place]);
    return typed_name(meaning, place);
}

static void write_sides(Question *question, const Meaning *meaning)
{
    Canvas *canvas = question->canvas;
    const Reading *reading = &meaning->reading;
    LinePlayers players =
        line_players_of(&question->line, &question->meanings, meaning, &canvas->page);
    for (Side side = 0; side < reading_sides(reading); side++) {
        Phrase name = player_name(canvas, meaning, &players, side * reading->team_size);
        if (reading->team_size == 2)
            name = label_pair(name.text, player_name(canvas, meaning, &players, 2 * side + 1).text,
                              canvas->language);
        const char *mark = meaning->kind == MEANS_NEW_PAD ? roster_colour(side)
                           : side == reading->winner      ? "🏆"
                                                          : "▫️";
        screen_line(canvas->screen, "%s %s%s", mark, name.text,
                    reading->has_scores ? phrase("  %d", reading->scores[side]).text : "");
    }
}

static Phrase day_of(const Canvas *canvas, const Meaning *meaning)
{
    return date_in_words(&canvas->chat, calendar_noon(&canvas->chat, meaning->reading.day),
                         canvas->language);
}

/* Where there are several pads, the other side says which. */
static void write_pad(Canvas *canvas, const Pad *pad, Side but)
{
    g_autoptr(GArray) open = pads_open_at(canvas->db, pad->chat, pad->topic);
    Side other = but == 0;
    if ((open->len > 1 || pad->ended_at) && other * pad_team_size(pad) < pad->player_count)
        screen_line(
            canvas->screen,
            pad->ended_at ? tr(canvas->language, "⚠️ In the match that is over, with %s")
                          : tr(canvas->language, "On the pad with %s"),
            pad_side_label(AUDIENCE(canvas), pad->players[other * pad_team_size(pad)].person, other)
                .text);
}

static void write_meaning(Question *question, const Meaning *meaning, const char *number)
{
    Canvas *canvas = question->canvas;
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    const Reading *reading = &meaning->reading;
    Pad pad = {.book = reading->book, .target = reading->target};
    screen_gap(screen);
    if (meaning->kind == MEANS_NEW_PAD) {
        screen_title(screen, "%s%s · %s · %s", number, tr(language, "A new pad"),
                     words_book(reading->book, language), pad_length_in_words(&pad, language).text);
    } else if (meaning->kind == MEANS_RESULT) {
        screen_title(screen, "%s%s · %s", number, tr(language, "A finished match"),
                     day_of(canvas, meaning).text);
        screen_line(screen, "%s", words_book(reading->book, language));
    } else {
        const char *title = meaning->kind == MEANS_PLAYERS ? N_("Add to the pad")
                            : meaning->kind == MEANS_UNDO  ? N_("Take this round off")
                            : meaning->round.id            ? N_("Correct a round")
                                                           : N_("A new round");
        screen_title(screen, "%s%s", number, tr(language, title));
        pads_load(canvas->db, meaning->pad, &pad);
    }
    if (meaning->kind <= MEANS_PLAYERS)
        write_sides(question, meaning);
    else
        screen_line(screen, "%s", pad_round_in_words(AUDIENCE(canvas), &pad, meaning->round).text);
    if (meaning->kind >= MEANS_PLAYERS)
        write_pad(canvas, &pad, meaning->kind == MEANS_PLAYERS ? NO_SIDE : meaning->round.side);
}

static void ask_what(Question *question)
{
    Screen *screen = question->canvas->screen;
    const GArray *all = question->meanings.all;
    Phrase name = label_of(AUDIENCE(question->canvas), &question->canvas->viewer);
    screen_line(screen,
                all->len == 1 ? tr(screen->language, "%s, is this what you mean?")
                              : tr(screen->language, "%s, which do you mean? Tap its number."),
                name.text);
    bool repeats = false;
    for (guint i = 0; i < MIN(all->len, MAX_CHOICES); i++) {
        const Meaning *meaning = &g_array_index(all, Meaning, i);
        LinePlayers players =
            line_players_of(&question->line, &question->meanings, meaning, &question->canvas->page);
        repeats |= line_would_repeat(&question->line, meaning, &players);
        write_meaning(question, meaning, all->len == 1 ? "" : phrase("%u. ", i + 1).text);
        screen_button(screen,
                      all->len == 1 ? tr(screen->language, "Yes") : phrase("%u", i + 1).text,
                      ACTION(VERB_PAD_MEANT, .meaning = meaning->id));
    }
    screen_gap(screen);
    if (repeats)
        screen_say(screen, N_("⚠️ The same has just been written. This would count it twice."));
    if (all->len > MAX_CHOICES)
        screen_say(screen, N_("If it is none of these, send the line again in reply to your pad."));
    screen_say(screen, N_("I have written nothing yet."));
}

static void likely_buttons(Canvas *canvas, const GArray *candidates, guint likely, Action pick)
{
    for (guint i = 0; i < MIN(likely, MAX_LIKELY); i++) {
        PersonId person = g_array_index(candidates, PersonId, i);
        Phrase name = words_member(AUDIENCE(canvas), person);
        if (!members_has(canvas->db, canvas->chat.id, person))
            screen_line(canvas->screen,
                        tr(canvas->language, "I know %s from another group of yours."), name.text);
        pick.member = member_to_argument(person);
        screen_row(canvas->screen);
        screen_button(canvas->screen, name.text, pick)->stands_out = likely == 1;
    }
    screen_row(canvas->screen);
}

/* Slice 0 has the likely ones, and the later slices everyone. */
static void ask_who(Question *question, const Meaning *meaning, const LinePlayers *players)
{
    Canvas *canvas = question->canvas;
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    guint likely = 0;
    g_autoptr(GArray) candidates =
        line_players_candidates(&question->line, &question->meanings, meaning, players, &likely);
    Action pick = ACTION(VERB_PAD_WHO, .meaning = meaning->id, .place = players->open + 1);
    write_meaning(question, meaning, "");
    screen_gap(screen);
    screen_title(screen, tr(language, "Who is %s?"), typed_name(meaning, players->open).text);
    if (canvas->page.slice) {
        name_picker_among(canvas, candidates,
                          (NamePicker){.slice = canvas->page.slice - 1,
                                       .pick = pick,
                                       .turn = ACTION(VERB_PAD_OTHERS)});
    } else {
        likely_buttons(canvas, candidates, likely, pick);
        if (candidates->len > MIN(likely, MAX_LIKELY))
            screen_button(screen, tr(language, "Someone else here…"), ACTION(VERB_PAD_OTHERS));
    }
    screen_row(screen);
    /* Translators: a button by which whoever taps it says that a typed name is theirs. */
    screen_button(screen,
                  phrase(tr(language, "✋ I am %s"), typed_name(meaning, players->open).text).text,
                  pick);
    screen_row(screen);
    if (directory_find(&question->meanings.directory,
                       name_key(meaning->reading.names[players->open].text).text))
        return;
    screen_say(
        screen,
        N_("Anyone who has not used me here can play as a guest, and claim their matches later."));
    pick.member = member_to_argument(NEW_GUEST);
    screen_button(screen, tr(language, "New guest"), pick)->stands_out = !likely;
}

void render_pad_question(Canvas *canvas)
{
    const Post *post = canvas->post;
    Question question = {canvas,
                         {canvas->db, &canvas->chat, post->topic, post->person, canvas->language,
                          canvas->bot->now, canvas->page.pad, post->text},
                         {{0}, NULL, {""}}};
    question.meanings = meanings_of(&question.line);
    const Meaning *meaning = meanings_find(&question.meanings, canvas->page.meaning);
    LinePlayers players = {.open = -1};
    if (meaning)
        players = line_players_of(&question.line, &question.meanings, meaning, &canvas->page);
    if (players.open >= 0)
        ask_who(&question, meaning, &players);
    else if (question.meanings.all->len)
        ask_what(&question);
    else
        screen_say(canvas->screen, N_("The pad has moved on since then."));
    meanings_clear(&question.meanings);
    screen_row(canvas->screen);
    screen_way_back(canvas->screen, tr(canvas->language, "Cancel"), ACTION(VERB_CLOSE));
}
