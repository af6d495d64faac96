#include "bot/chat/common/posting/notes.h"

#include "bot/text/phrase.h"

void note_post(Bot *bot, Note note)
{
    Post post = {.kind = POST_NOTE,
                 .chat = note.chat,
                 .topic = note.topic,
                 .person = note.person,
                 .is_for_all = note.is_for_all};
    phrase_copy(post.text, note.text, sizeof post.text);
    if (note.label) {
        phrase_copy(post.label, note.label, sizeof post.label);
        g_strlcpy(post.page, action_spell(note.action).text, sizeof post.page);
    }
    posts_want(bot->db, &post, note.makes_sound ? SHOW_WITH_ALERT : SHOW_ANEW, bot->now);
}

void scoreboard_show(Bot *bot, ChatId chat, int64_t topic, Action page, Showing showing)
{
    Post scoreboard = posts_scoreboard(bot->db, chat, topic, action_spell(page).text);
    scoreboard.kind = POST_SCOREBOARD;
    posts_want(bot->db, &scoreboard, showing, bot->now);
    bot_note_change(bot, (TableChange){.pages_of = chat});
}

void bulletin_show(Bot *bot, Bulletin bulletin, Showing showing)
{
    Post post =
        posts_scoreboard(bot->db, bulletin.chat, bulletin.topic, action_spell(bulletin.page).text);
    post.kind = POST_BULLETIN;
    post.person = bulletin.person;
    bot_note_change(bot, (TableChange){.pages_of = bulletin.chat});
    posts_want(bot->db, &post, showing, bot->now);
}

void bulletin_refresh(Bot *bot, ChatId chat, Action page)
{
    Post post = posts_scoreboard(bot->db, chat, 0, action_spell(page).text);
    bot_note_change(bot, (TableChange){.pages_of = chat});
    if (post.id)
        posts_want(bot->db, &post, SHOW_IN_PLACE, bot->now);
}

void shared_page_retire(Bot *bot, ChatId chat, Action page)
{
    Post post = posts_scoreboard(bot->db, chat, 0, action_spell(page).text);
    bot_note_change(bot, (TableChange){.pages_of = chat});
    posts_retire(bot->db, &post, bot->now);
}

void file_post(Bot *bot, Bulletin caption)
{
    Post post = {
        .kind = POST_FILE, .chat = caption.chat, .topic = caption.topic, .person = caption.person};
    g_strlcpy(post.page, action_spell(caption.page).text, sizeof post.page);
    if (!posts_has_file(bot->db, post.chat, post.page))
        posts_want(bot->db, &post, SHOW_ANEW, bot->now);
}
