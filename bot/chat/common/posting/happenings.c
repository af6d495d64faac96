#include "bot/chat/common/posting/happenings.h"

#include "bot/chat/common/posting/notes.h"
#include "bot/chat/common/words/labels.h"
#include "bot/chat/common/words/language.h"
#include "bot/match/chairs.h"

static Phrase in_words(Happening what, const Language *language, const char *to, const char *by)
{
    switch (what) {
    case TAKE_BACK_REFUSED:
        /* Translators: here and in the next few, whom it happened to, then who did it. */
        return phrase(tr(language, "%s, %s said no: your tile stays where it is."), to, by);
    case CONCESSION_REFUSED:
        return phrase(tr(language, "%s, %s said no: the match goes on."), to, by);
    case TAKE_BACK_LAPSED:
        return phrase(tr(language, "%s, play has moved on, so your tile stays where it is."), to);
    case CONCESSION_LAPSED:
        return phrase(
            tr(language, "%s, your offer to concede got no answer, so the match goes on."), to);
    case SEAT_SWAPPED:
        return phrase(tr(language, "%s, %s has changed seats with you."), to, by);
    case SEAT_LENT_TO_RELATIVE:
        return phrase(tr(language, "%s, %s now plays for you."), to, by);
    case SEAT_LENT_TO_ROBOT:
        return phrase(tr(language, "%s, %s asked a robot to play for you."), to, by);
    }
    g_assert_not_reached();
}

/* In this round or the one before. */
static bool plays_in_private(const Game *game, PersonId person)
{
    Seat seat = chairs_played_by(game->chairs, person);
    return seat != NO_SEAT && game->chairs[seat].private_round >= MAX(game->round_number - 1, 1);
}

void happening_tell(Bot *bot, const Game *game, Happening what, PersonId to, PersonId by)
{
    Chat chat;
    Person person;
    if (!chats_load(bot->db, game->chat, &chat) || !people_load(bot->db, to, &person) ||
        !person.user_id)
        return;
    Audience audience = {bot->db, chat.id, language_of_person(&person, &chat)};
    bool group_knows = what >= SEAT_LENT_TO_RELATIVE;
    bool in_private =
        person.private_chat && !chat.is_private && (group_knows || plays_in_private(game, to));
    if (group_knows && !in_private && audience.language == language_of_chat(&chat))
        return;
    Phrase name = label_of(audience, &person);
    /* She is away, and a mention leads her to it later. */
    if (group_knows && !in_private)
        name = phrase_mention(name.text, person.user_id);
    Phrase text = in_words(what, audience.language, name.text, label_by_id(audience, by).text);
    if (in_private)
        text = phrase("%s\n%s", phrase_bold(phrase_isolated(chat.title).text).text, text.text);
    Seat owned = chairs_owned_by(game->chairs, to);
    note_post(bot, (Note){.chat = in_private ? person.private_chat : chat.id,
                          .topic = in_private ? 0 : game->topic,
                          .person = to,
                          .text = text.text,
                          .label = group_knows && owned != NO_SEAT
                                       ? tr(audience.language, "Take my seat back")
                                       : NULL,
                          .action = ACTION(VERB_SIT, .key = game->key, .seat = owned)});
}

void happening_tell_lapse(Bot *bot, const Game *game, News news)
{
    if (news & (NEWS_TAKE_BACK_LAPSED | NEWS_CONCESSION_LAPSED) && !game->ended_at)
        happening_tell(bot, game,
                       news & NEWS_TAKE_BACK_LAPSED ? TAKE_BACK_LAPSED : CONCESSION_LAPSED,
                       game->proposal.by, NOBODY);
}
