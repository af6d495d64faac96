#include "bot/chat/import/draft_pages.h"

#include "bot/chat/book/book_picker.h"
#include "bot/chat/book/my_books.h"
#include "bot/chat/book/name_picker.h"
#include "bot/chat/book/tally_page.h"
#include "bot/chat/common/words/dates.h"
#include "bot/chat/import/casting.h"
#include "bot/chat/import/preview.h"
#include "bot/chat/import/remarks.h"
#include "bot/chat/import/sending.h"
#include "bot/text/names.h"
#include "storage/ids.h"

enum { MAX_BOOKS_OFFERED = 12, NUMBERS_A_ROW = 5 };

/* From here on the canvas is about the import's book. If this is false, the page says why. */
static bool open_import(Canvas *canvas, Import *import)
{
    g_autoptr(GArray) books = sending_books(canvas->bot, &canvas->chat, canvas->viewer.id);
    if (imports_load(canvas->db, canvas->page.import, import) &&
        import->person == canvas->viewer.id && canvas->chat.is_private &&
        ids_hold(books, import->chat))
        return chats_load(canvas->db, import->chat, &canvas->chat);
    screen_say(canvas->screen, N_("I no longer have that notebook. Please send it again."));
    screen_back_and_close(canvas->screen, ACTION(VERB_NONE));
    return false;
}

static Action about(const Import *import, Verb verb)
{
    return ACTION(verb, .import = (int)import->id);
}

static void ask_for_book(Canvas *canvas, const Import *import)
{
    Chat own;
    chats_load(canvas->db, canvas->post->chat, &own);
    g_autoptr(GArray) books = sending_books(canvas->bot, &own, canvas->viewer.id);
    Action choose = about(import, VERB_IMPORT_BOOK);
    screen_title(canvas->screen, "%s", tr(canvas->language, "Which score book?"));
    for (guint i = 0; i < MIN(books->len, MAX_BOOKS_OFFERED); i++) {
        choose.chat = (int)g_array_index(books, ChatId, i);
        screen_row_button(canvas->screen, my_books_name(canvas, choose.chat).text, choose);
    }
}

static void ask_for_dates(Canvas *canvas, const Import *import)
{
    WrittenDate date = remarks_read_days(import->words);
    Action choose = about(import, VERB_IMPORT_DATES);
    screen_say(
        canvas->screen,
        N_("Its dates can be read in more than one way. Which of these days was a match played on?"));
    for (choose.step = DAY_FIRST; choose.step < DATE_ORDER_COUNT; choose.step++) {
        int day = date.days[choose.step];
        if (day > 0)
            screen_row_button(
                canvas->screen,
                phrase("%d %s", day % 100, month_in_words(day / 100, canvas->language).text).text,
                choose);
    }
}

/* A guest may be in the notebook under two spellings. */
static void offer_other_guests(Canvas *canvas, const GArray *names, Action choose)
{
    enum { MOST_OFFERED = 10 };
    for (int i = 0, offered = 0; i < (int)names->len && offered < MOST_OFFERED; i++) {
        const ImportName *other = &g_array_index(names, ImportName, i);
        if (other->role != ROLE_NEW_GUEST || i + 1 == choose.place ||
            casting_first_of_guest(names, i) != i)
            continue;
        choose.second = i + 1;
        screen_row_button(canvas->screen, name_clean(other->meant).text, choose);
        offered++;
    }
}

static void ask_who(Canvas *canvas, const Import *import, const GArray *names,
                    const ImportName *name)
{
    guint likely = 0;
    g_autoptr(GArray) people = casting_candidates(canvas->db, import->chat, name, &likely);
    Action choose = about(import, VERB_IMPORT_NAME);
    Action turn = about(import, PAGE_IMPORT_NAME);
    choose.place = turn.place = name->number + 1;
    screen_title(canvas->screen, tr(canvas->language, "Who is %s?"),
                 phrase_isolated(name_clean(name->written).text).text);
    name_picker_among(canvas, people,
                      (NamePicker){.slice = canvas->page.slice, .pick = choose, .turn = turn});
    offer_other_guests(canvas, names, choose);
    choose.second = choose.place;
    screen_row_button(canvas->screen, tr(canvas->language, "New guest"), choose);
}

static void offer_changes(Canvas *canvas, const Import *import, const GArray *names)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    if (!import->question && import->matches) {
        Action agree = about(import, VERB_IMPORT_AGREE);
        agree.revision = import->revision;
        screen_row_button(screen, tr(language, "Import"), agree)->stands_out = true;
        screen_row_button(screen, tr(language, "It was another game"),
                          about(import, PAGE_IMPORT_GAMES));
    }
    if (names->len)
        screen_row_button(screen, tr(language, "Correct a name"), about(import, PAGE_IMPORT_NAMES));
    if (!import->question)
        screen_row_button(screen, tr(language, "Another score book"),
                          about(import, PAGE_IMPORT_BOOKS));
}

static void render_draft(Canvas *canvas, const Import *import)
{
    Screen *screen = canvas->screen;
    g_autoptr(GArray) names = imports_names(canvas->db, import->id);
    const ImportName *unclear = casting_first_unclear(names);
    if (import->question == IMPORT_ASKS_BOOK) {
        ask_for_book(canvas, import);
    } else if (import->question == IMPORT_ASKS_DATES) {
        ask_for_dates(canvas, import);
    } else if (import->question == IMPORT_ASKS_NAME && unclear) {
        ask_who(canvas, import, names, unclear);
    } else if (import->question) {
        screen_line(screen, "%s", import->words);
        screen_gap(screen);
        screen_say(screen, N_("Nothing was added to the score book."));
        screen_button(screen, tr(canvas->language, "What can I send?"), ACTION(PAGE_IMPORTS));
        offer_changes(canvas, import, names);
    } else {
        screen_title(screen, tr(canvas->language, "For the score book of %s"),
                     my_books_name(canvas, import->chat).text);
        preview_write(screen, AUDIENCE(canvas), &canvas->chat, import, names);
        offer_changes(canvas, import, names);
    }
}

void render_import(Canvas *canvas)
{
    Screen *screen = canvas->screen;
    Import import;
    if (!open_import(canvas, &import))
        return;
    if (import.is_due) {
        screen_say(screen, import.state == IMPORT_DRAFT
                               ? N_("I am reading your notebook…")
                               : N_("I am writing it into the score book…"));
    } else if (import.state == IMPORT_DRAFT) {
        render_draft(canvas, &import);
    } else if (import.state == IMPORT_ENTERED) {
        screen_line(screen, tr(canvas->language, "✅ Added to the score book of %s: %s"),
                    my_books_name(canvas, import.chat).text,
                    words_matches(import.added, canvas->language).text);
        screen_button(screen, tr(canvas->language, "Score"),
                      ACTION(VERB_OPEN_BOOK, .chat = (int)import.chat))
            ->stands_out = true;
    } else {
        screen_say(screen, N_("Nothing was added to the score book."));
    }
    screen_row(screen);
    screen_way_back(screen,
                    import.state == IMPORT_DRAFT ? tr(canvas->language, "Cancel")
                                                 : tr(canvas->language, "Close"),
                    ACTION(VERB_CLOSE));
}

void render_import_books(Canvas *canvas)
{
    Import import;
    if (!open_import(canvas, &import))
        return;
    ask_for_book(canvas, &import);
    screen_back_and_close(canvas->screen, about(&import, PAGE_IMPORT));
}

void render_import_games(Canvas *canvas)
{
    Import import;
    if (!open_import(canvas, &import))
        return;
    screen_title(canvas->screen, "%s", tr(canvas->language, "Which game?"));
    screen_say(canvas->screen, N_("This is for the matches that name none."));
    book_picker(canvas, (1U << BOOK_COUNT) - 1, import.book, about(&import, VERB_IMPORT_GAME));
    screen_back_and_close(canvas->screen, about(&import, PAGE_IMPORT));
}

void render_import_names(Canvas *canvas)
{
    Screen *screen = canvas->screen;
    Import import;
    if (!open_import(canvas, &import))
        return;
    g_autoptr(GArray) names = imports_names(canvas->db, import.id);
    Slice slice = slice_of(names->len, canvas->page.slice, 3 * NUMBERS_A_ROW);
    Action open = about(&import, PAGE_IMPORT_NAME);
    screen_title(screen, "%s", tr(canvas->language, "Which name is wrong? Tap its number."));
    for (guint i = slice.first; i < slice.end; i++) {
        const ImportName *name = &g_array_index(names, ImportName, i);
        open.place = (int)i + 1;
        screen_line(screen, "%d. %s%s%s", open.place, preview_name(AUDIENCE(canvas), name).text,
                    name->role == ROLE_NEW_GUEST ? " · " : "",
                    name->role == ROLE_NEW_GUEST ? tr(canvas->language, "New guest") : "");
        if (i % NUMBERS_A_ROW == 0)
            screen_row(screen);
        screen_button(screen, phrase("%d", open.place).text, open);
    }
    slice_buttons(screen, slice, canvas->page);
    screen_back_and_close(screen, about(&import, PAGE_IMPORT));
}

void render_import_name(Canvas *canvas)
{
    Import import;
    if (!open_import(canvas, &import))
        return;
    g_autoptr(GArray) names = imports_names(canvas->db, import.id);
    if (names->len)
        ask_who(
            canvas, &import, names,
            &g_array_index(names, ImportName, CLAMP(canvas->page.place, 1, (int)names->len) - 1));
    else
        screen_say(canvas->screen, N_("This menu is out of date."));
    screen_back_and_close(canvas->screen, about(&import, PAGE_IMPORT));
}
