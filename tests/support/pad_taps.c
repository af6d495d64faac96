#include "tests/support/pad_taps.h"

#include "storage/db/sql.h"
#include "tests/support/scene.h"

void pad_gather(Family *family)
{
    family->names[GUEST] = "Samir";
    for (int64_t user = AMINA; user < USER_LIMIT; user++)
        book_member(family, GROUP, user);
}

void pad_type(Family *family, const char *text)
{
    family_wait(family, SECONDS(10));
    family_say(family, AMINA, GROUP, text);
}

const char *pad_reply(Family *family, const char *text)
{
    family_wait(family, SECONDS(10));
    return scene_ask(family, AMINA, GROUP, text);
}

void pad_start(Family *family, const char *text)
{
    pad_gather(family);
    pad_type(family, text);
}

void pad_type_with_guests(Family *family, int64_t user, int64_t chat, const char *text)
{
    const char *label = tr(language_find(family->languages[user], &ENGLISH), "New guest");
    family_wait(family, SECONDS(10));
    family_say(family, user, chat, text);
    for (Message *menu; message_button(menu = family_newest(family, chat, POST_MENU), label);) {
        if (family_tap(family, user, menu, label).popup)
            return;
    }
}

Message *pad_message(const Family *family)
{
    for (guint i = family->messages->len; i-- > 0;) {
        Message *message = family->messages->pdata[i];
        bool is_shared = message->kind == POST_SCOREBOARD || message->kind == POST_BULLETIN;
        if (message->chat == GROUP && !message->deleted && is_shared &&
            g_str_has_prefix(message_text(message), tr(message->screen.language, "Score pad")))
            return message;
    }
    return NULL;
}

const char *pad_text(const Family *family)
{
    return message_text(pad_message(family));
}

Answer pad_tap(Family *family, int64_t user, const char *labels)
{
    Answer answer = {0};
    g_auto(GStrv) each = g_strsplit(labels, "/", -1);
    for (char **label = each; *label; label++) {
        family_wait(family, SECONDS(1));
        answer = family_tap(family, user, pad_message(family), *label);
    }
    return answer;
}

const char *pad_book_page(Family *family, const char *labels)
{
    family_wait(family, SECONDS(30));
    book_score(family, GROUP);
    book_press(family, LINA, GROUP, labels);
    return book_page(family, GROUP);
}

const char *pad_bulletin(const Family *family)
{
    return scene_text(family, GROUP, POST_BULLETIN);
}

int64_t pad_count(Family *family, const char *query)
{
    return sql_integer(family->bot.db, query, NULL);
}

int64_t pad_guests(Family *family)
{
    return pad_count(family, "SELECT count(*) FROM people WHERE user_id = 0 AND app_name <> ''");
}
