#include "bot/web/reactions.h"

enum { MOST_IN_A_VIEW = MAX_SEATS };

bool reactions_add(Reactions *reactions, GameId game, Seat seat, const char *name, Instant now)
{
    static const char *const NAMES[] = {"slam", "laugh", "clap", "wow"};
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        if (g_str_equal(name, NAMES[i])) {
            int64_t id = MAX(now, reactions->ring[reactions->newest].id + 1);
            reactions->newest = (reactions->newest + 1) % REACTIONS_KEPT;
            reactions->ring[reactions->newest] = (Reaction){id, game, seat, NAMES[i]};
            return true;
        }
    }
    return false;
}

cJSON *reactions_json(const Reactions *reactions, GameId game)
{
    cJSON *array = cJSON_CreateArray();
    for (int age = 0, count = 0; age < REACTIONS_KEPT && count < MOST_IN_A_VIEW; age++) {
        const Reaction *reaction =
            &reactions->ring[(reactions->newest + REACTIONS_KEPT - age) % REACTIONS_KEPT];
        if (reaction->game != game)
            continue;
        cJSON *json = cJSON_CreateObject();
        json_add_integer(json, "id", reaction->id);
        json_add_integer(json, "seat", reaction->seat);
        cJSON_AddStringToObject(json, "reaction", reaction->name);
        cJSON_InsertItemInArray(array, 0, json);
        count++;
    }
    return array;
}
