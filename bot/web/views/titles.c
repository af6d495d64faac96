#include "bot/web/views/titles.h"

#include "bot/chat/common/screens/parts.h"
#include "bot/text/names.h"

Phrase title_of_chat(const Canvas *canvas)
{
    return canvas->chat.is_private ? phrase("%s", tr(canvas->language, "On your own"))
                                   : name_clean(canvas->chat.title);
}

Phrase title_of_table(const Canvas *canvas, const Chat *chat, const GameView *game)
{
    const Language *language = canvas->language;
    Phrase title =
        chat->is_private ? phrase("%s", tr(language, "With robots")) : name_clean(chat->title);
    if (!game->tournament && game->number <= 1 &&
        (game->ended_at || games_only_open(canvas->db, game->chat, game->topic)))
        return title;
    return phrase("%s · %s", phrase_isolated(title.text).text,
                  part_table_name(game, language).text);
}
