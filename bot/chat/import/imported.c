#include "bot/chat/import/imported.h"

#include "bot/chat/book/tally_page.h"
#include "bot/chat/common/menu.h"
#include "bot/chat/common/posting/bulletins.h"
#include "bot/chat/import/preview.h"

enum { IMPORTS_A_PAGE = 4 };

static void describe(Canvas *canvas, const Import *import, const char *number)
{
    const Language *language = canvas->language;
    Phrase matches = words_matches(import->added, language);
    Phrase news =
        import->person
            ? phrase(tr(language, "%s brought an old notebook into the score book."),
                     label_by_id(AUDIENCE(canvas), import->person).text)
            : phrase("%s", tr(language, "The host brought an old notebook into the score book."));
    screen_line(canvas->screen, "%s%s", number, news.text);
    screen_line(canvas->screen, "%s · %s", phrase_bold(matches.text).text,
                preview_dates(&canvas->chat, import, language).text);
}

static void list_imports(Canvas *canvas)
{
    Screen *screen = canvas->screen;
    g_autoptr(GArray) imports = imports_entered(canvas->db, canvas->chat.id);
    Slice slice = slice_of(imports->len, canvas->page.slice, IMPORTS_A_PAGE);
    for (guint i = slice.first; i < slice.end; i++) {
        const Import *import = &g_array_index(imports, Import, i);
        screen_gap(screen);
        describe(canvas, import, phrase("%u. ", i + 1).text);
        if (import->person == canvas->viewer.id ||
            canvas->viewer.user_id == access_host(canvas->bot) || canvas_is_for_admin(canvas))
            screen_button(screen, phrase("%u", i + 1).text,
                          ACTION(PAGE_TAKE_IMPORT_OUT, .import = (int)import->id));
    }
    if (screen->buttons->len)
        screen_say(screen, N_("To take one out again, tap its number."));
    slice_buttons(screen, slice, ACTION(PAGE_IMPORTS));
}

void render_imports(Canvas *canvas)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    screen_title(screen, "%s", tr(language, "An old notebook"));
    if (canvas->bot->readers) {
        screen_say(
            screen,
            N_("In our private chat, send me a spreadsheet saved as CSV. It needs a row for each match, under headings such as:"));
        screen_say(screen, N_("Date, Team 1, Score 1, Team 2, Score 2"));
        screen_gap(screen);
        screen_say(screen, N_("Or paste lines like this one:"));
        screen_line(screen, "%s",
                    phrase_left_to_right("13/04/2024 Amina & Lina 104 - 78 Karim & Omar").text);
        screen_gap(screen);
        screen_say(screen, N_("You will see what I understood before anything is added."));
    } else {
        screen_line(screen, "dominobot import --help");
    }
    list_imports(canvas);
    if (!canvas->chat.is_private && canvas->bot->username)
        screen_link_to_bot(screen, tr(language, "Open the private chat"), canvas->bot->username);
    screen_back_and_close(screen, ACTION(PAGE_EXTRAS));
}

static bool load_entered(Db *db, ChatId chat, int id, Import *import)
{
    return imports_load(db, id, import) && import->chat == chat && import->state == IMPORT_ENTERED;
}

void render_imported(Canvas *canvas)
{
    Screen *screen = canvas->screen;
    Import import;
    if (!load_entered(canvas->db, canvas->chat.id, canvas->page.import, &import)) {
        screen_say(screen, N_("That notebook was taken out of the score book."));
        return;
    }
    describe(canvas, &import, "📒 ");
    screen_button(screen, tr(canvas->language, "Score"), ACTION(PAGE_SCORE))->stands_out = true;
    screen_row_button(screen, tr(canvas->language, "Take it out again…"),
                      ACTION(PAGE_TAKE_IMPORT_OUT, .import = (int)import.id));
}

/* If this is false, the sender has been told, or the tap will come again. */
static bool may_take_out(Request *request, Import *import)
{
    if (!load_entered(request->db, request->chat.id, request->action.import, import)) {
        request_say(request, N_("That notebook was taken out of the score book."));
        return false;
    }
    return import->person == request->person.id ||
           request->person.user_id == access_host(request->bot) ||
           request_is_from_admin(
               request,
               tr(request->language, "That is for whoever brought it in, or for an admin."));
}

void handle_take_import_out_page(Request *request)
{
    Import import;
    if (may_take_out(request, &import))
        menu_open(request);
}

void render_take_import_out(Canvas *canvas)
{
    Screen *screen = canvas->screen;
    Import import;
    if (!load_entered(canvas->db, canvas->chat.id, canvas->page.import, &import)) {
        render_not_in_book(canvas);
        return;
    }
    describe(canvas, &import, "");
    screen_gap(screen);
    screen_say(
        screen,
        N_("Take all its matches out of the score book? They can be brought back for seven days."));
    screen_way_back(screen, tr(canvas->language, "No, go back"), ACTION(VERB_CLOSE));
    screen_row_button(screen, tr(canvas->language, "Yes, take it out"),
                      ACTION(VERB_TAKE_IMPORT_OUT, .import = (int)import.id));
}

void handle_take_import_out(Request *request)
{
    Import import;
    if (!menu_was_asked(request, PAGE_TAKE_IMPORT_OUT) || !may_take_out(request, &import))
        return;
    imports_set_going(request->db, &import, IMPORT_LEAVING);
    menu_dismiss(request);
    bulletin_removed(request->bot,
                     (Removal){.chat = import.chat,
                               .kind = REMOVED_IMPORT,
                               .subject = import.id,
                               .removed_by = request->person.id},
                     request->topic);
}
