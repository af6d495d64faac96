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
    Phrase text = in_words(what, audience.language, label_of(audience, &person).text,
                           label_by_id(audience, by).text);
    Phrase title = phrase_bold(phrase_isolated(chat.title).text);
    Note note = {chat.id, game->topic, to, .text = text.text};
    bool group_knows = what >= SEAT_LENT_TO_RELATIVE;
    if (group_knows) {
        note.label = tr(audience.language, "Take my seat back");
        note.action = ACTION(VERB_SIT, .key = game->key, .seat = chairs_owned_by(game->chairs, to));
    }
    /* A stand-in who is replaced has no seat to take back. */
    if (note.action.seat == NO_SEAT)
        note.label = NULL;
    Phrase titled = phrase("%s\n%s", title.text, text.text);
    if (person.private_chat && !chat.is_private && (group_knows || plays_in_private(game, to))) {
        note.chat = person.private_chat;
        note.topic = 0;
        note.text = titled.text;
    } else if (group_knows && audience.language == language_of_chat(&chat)) {
        return;
    }
    note_post(bot, note);
}

void happening_tell_lapse(Bot *bot, const Game *game, News news)
{
    if (news & (NEWS_TAKE_BACK_LAPSED | NEWS_CONCESSION_LAPSED) && !game->ended_at)
        happening_tell(bot, game,
                       news & NEWS_TAKE_BACK_LAPSED ? TAKE_BACK_LAPSED : CONCESSION_LAPSED,
                       game->proposal.by, NOBODY);
}
