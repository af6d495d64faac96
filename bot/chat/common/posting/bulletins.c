#include "bot/chat/common/posting/bulletins.h"

#include "bot/chat/common/posting/notes.h"
#include "bot/chat/common/words/labels.h"
#include "bot/chat/common/words/language.h"
#include "bot/match/chairs.h"
#include "bot/match/deadlines.h"
#include "bot/match/quiet.h"

void bulletin_ask_for_zone(Bot *bot, ChatId id, int64_t topic)
{
    Chat chat;
    if (!bot->username || !chats_load(bot->db, id, &chat) || chat.zone_asked || *chat.quiet.zone)
        return;
    chat.zone_asked = true;
    chats_save(bot->db, &chat);
    bulletin_show(bot, (Bulletin){id, topic, ACTION(PAGE_WHICH_ZONE), NOBODY}, SHOW_ANEW);
}

void bulletin_removed(Bot *bot, Removal removal, int64_t topic)
{
    removal.removed_at = bot->now;
    removals_save(bot->db, &removal);
    bulletin_show(
        bot,
        (Bulletin){removal.chat, topic, ACTION(PAGE_REMOVAL, .removal = (int)removal.id), NOBODY},
        SHOW_ANEW);
}

void bulletin_offer_quiet_hours(Bot *bot, const Game *game)
{
    Chat chat;
    if (!chats_load(bot->db, game->chat, &chat) || chat.quiet_offered || *chat.quiet.zone)
        return;
    chat.quiet_offered = true;
    chats_save(bot->db, &chat);
    const Language *language = language_of_chat(&chat);
    note_post(
        bot,
        (Note){
            .chat = game->chat,
            .topic = game->topic,
            .text = tr(
                language,
                "Taking your time? I tell each player when it is their turn. Choose a time zone, and I will never do that at night. Until then, my reminders make no sound."),
            .label = tr(language, "Quiet hours"),
            .action = ACTION(PAGE_REGIONS, .scope = SCOPE_GROUP)});
}

static void tell_in_private(Bot *bot, const Game *game, const Chat *chat, const Person *person)
{
    const Language *language = language_of_person(person, chat);
    /* Translators: the name of a group. */
    Phrase text = phrase(tr(language, "You have a seat at a table in %s."),
                         phrase_isolated(chat->title).text);
    note_post(bot, (Note){.chat = person->private_chat,
                          .person = person->id,
                          .text = text.text,
                          .label = game->stage == STAGE_PLAYING ? tr(language, "My tiles") : NULL,
                          .action = ACTION(VERB_HAND, .key = game->key),
                          .makes_sound = true});
}

/* A line for each language that they read. */
static void tell_in_group(Bot *bot, const Game *game, const Chat *chat, const GArray *people)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (const Language *const *language = LANGUAGES; *language; language++) {
        g_autoptr(GString) names = g_string_new(NULL);
        for (guint i = 0; i < people->len; i++) {
            const Person *person = &g_array_index(people, Person, i);
            Phrase name = label_of((Audience){bot->db, chat->id, *language}, person);
            if (language_of_person(person, chat) == *language)
                label_list_add(names, phrase_mention(name.text, person->user_id).text, *language);
        }
        if (!names->len)
            continue;
        g_string_append(text, text->len ? "\n" : "");
        g_string_append(text, (*language)->right_to_left ? RIGHT_TO_LEFT_MARK : LEFT_TO_RIGHT_MARK);
        /* Translators: one name or several. */
        g_string_append_printf(text, tr(*language, "%s: you have a seat at the table."),
                               names->str);
    }
    note_post(bot, (Note){.chat = chat->id,
                          .topic = game->topic,
                          .text = text->str,
                          .label = tr(language_of_chat(chat), "Show the table"),
                          .action = ACTION(VERB_BOARD, .key = game->key),
                          .makes_sound = true});
}

void bulletin_seated(Bot *bot, const Game *game, News news)
{
    Chat chat;
    if (news < NEWS_SEATED(0) || !chats_load(bot->db, game->chat, &chat))
        return;
    g_autoptr(GArray) in_group = g_array_new(false, false, sizeof(Person));
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        Person person;
        /* Whoever is on turn has the turn's own notice. */
        if (!(news & NEWS_SEATED(seat)) ||
            !people_load(bot->db, game->chairs[seat].player, &person) ||
            (news & NEWS_NOTICE && game_awaits(game, person.id)) ||
            deadlines_is_looking(bot, chat.id, person.id) ||
            !quiet_may_disturb(&person, &chat, bot->now))
            continue;
        if (person_is_told_in_private(&person))
            tell_in_private(bot, game, &chat, &person);
        else
            g_array_append_val(in_group, person);
    }
    if (in_group->len)
        tell_in_group(bot, game, &chat, in_group);
}
