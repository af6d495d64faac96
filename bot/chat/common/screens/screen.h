/* One message as the conversation wants it seen, in no front end's markup. */
#pragma once

#include "bot/chat/common/input/action.h"
#include "bot/export/export.h"
#include "bot/picture/spec.h"
#include "bot/text/catalogue.h"
#include "bot/text/phrase.h"

/* Of a panel's text or a picture's caption, in UTF-16 units. */
enum { MAX_CAPTION_LENGTH = 1024 };

/* On one screen, leaving aside tiles, digits and names. A page has six, and two ways back. */
enum { MAX_BUTTONS_TO_READ = 8 };

typedef struct {
    char label[LABEL_SIZE];
    ActionText action; /* empty for a link */
    char url[256];
    bool opens_app; /* the link is a Mini App's, which only a private chat can hold */
    bool starts_row;
    bool stands_out; /* as the next step; a screen has at most one */
    bool is_way_back;
} Button;

/* A file that the text is the caption of. The front end makes it. */
typedef struct {
    enum { ATTACHMENT_NONE, ATTACHMENT_BOOK, ATTACHMENT_BACKUP } kind;
    ChatId chat; /* whose book */
    ExportFormat format;
} Attachment;

/* The most that Telegram takes. */
enum { MAX_ATTACHMENT_MB = 50 };

typedef struct {
    const Language *language;
    GString *text;       /* with the marks of phrase.h */
    GArray *buttons;     /* of Button */
    PictureSpec picture; /* above the text, for those who chose pictures */
    Attachment attachment;
    bool makes_sound;
    bool is_final;   /* it will never change again */
    bool is_pending; /* a worker has yet to finish what it is to show */
    bool in_row;     /* the next button goes beside the last */
} Screen;

Screen screen_new(const Language *language);
void screen_clear(Screen *screen);

/* Adds a line, or several, each marked with the direction that it is to be read in. */
void screen_line(Screen *screen, const char *format, ...) G_GNUC_PRINTF(2, 3);
void screen_title(Screen *screen, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Adds English text from the catalogues, in the screen's language. */
#define screen_say(screen, english) screen_line(screen, "%s", tr((screen)->language, english))

/* A blank line before whatever comes next. */
void screen_gap(Screen *screen);

/* Nothing does. */
void screen_end(Screen *screen);

/* The next button starts a row. */
void screen_row(Screen *screen);

/* The result is valid until the next button is added. */
Button *screen_button(Screen *screen, const char *label, Action action);

/* The same, in a row of its own. */
Button *screen_row_button(Screen *screen, const char *label, Action action);

bool screen_has_button(const Screen *screen, Verb verb);
bool screen_has_highlight(const Screen *screen);

/* A button that turns something on or off, in a row of its own. */
void screen_switch(Screen *screen, const char *label, bool on, Action action);

/* A button with a tick when it is the one chosen. */
void screen_choice(Screen *screen, const char *label, bool chosen, Action action);

/* Opens the private chat with the bot. */
void screen_link_to_bot(Screen *screen, const char *label, const char *username);

/* A button that leaves things as they are. It is the highlighted one, unless there is one already.
 */
void screen_way_back(Screen *screen, const char *label, Action back);

/* The last row of a menu. VERB_NONE leaves out Back. */
void screen_back_and_close(Screen *screen, Action back);

/* The same for two screens that look the same, and never 0. */
int64_t screen_digest(const Screen *screen);
