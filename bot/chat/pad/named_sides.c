#include "bot/chat/pad/named_sides.h"

#include "bot/text/name_key.h"
#include "storage/ids.h"

static bool was_typed_as(const PadPlayer *player, const char *key)
{
    return *key && g_str_equal(name_key(player->typed).text, key);
}

bool named_on_pad(const Pad *pad, const char *key)
{
    bool found = false;
    for (int i = 0; i < pad->player_count; i++)
        found |= was_typed_as(&pad->players[i], key);
    return found;
}

/* Among those at one table, a first name will do for a full one. */
static bool is_called(Db *db, const Directory *directory, const PadPlayer *player, const char *key)
{
    const GArray *bearers = directory_find(directory, key);
    Person person;
    return was_typed_as(player, key) || ids_hold(bearers, player->person) ||
           (!bearers && people_load(db, player->person, &person) &&
            name_key_is_part(key, name_key(person_name(&person)).text));
}

unsigned named_sides(Db *db, const Directory *directory, const Pad *pad, const TypedName *name,
                     PersonId sender)
{
    Phrase key = name_key(name->text);
    unsigned sides = 0;
    for (int i = 0; i < pad->player_count; i++) {
        const PadPlayer *player = &pad->players[i];
        bool fits = name->kind == NAME_SENDER      ? player->person == sender
                    : name->kind == NAME_ANY_GUEST ? player->person == THE_GUEST
                                                   : is_called(db, directory, player, key.text);
        sides |= (unsigned)fits << (i / pad_team_size(pad));
    }
    return sides;
}
