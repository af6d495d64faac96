#include "bot/chat/pad/line_players.h"

#include "bot/chat/book/tally_page.h"
#include "bot/text/name_key.h"
#include "storage/book/joins.h"
#include "storage/ids.h"
#include "storage/members.h"

G_STATIC_ASSERT(G_N_ELEMENTS(((Action *)0)->answers) == MAX_LINE_NAMES);

/* An answer was checked when it was given, but its person may have been erased since. */
static bool read_answer(Db *db, int answer, PersonId *person)
{
    Person answered;
    *person = member_from_argument(answer);
    return answer && (*person == NEW_GUEST || (people_load(db, *person, &answered) &&
                                               (answered.user_id || person_is_guest(&answered))));
}

LinePlayers line_players_of(const ScoreLine *line, const Meanings *meanings, const Meaning *meaning,
                            const Action *question)
{
    LinePlayers players = {
        .count = meaning->kind <= MEANS_PLAYERS ? meaning->reading.name_count : 0, .open = -1};
    for (int i = players.count; i-- > 0;) {
        const TypedName *name = &meaning->reading.names[i];
        const GArray *bearers = directory_find(&meanings->directory, name_key(name->text).text);
        players.is_settled[i] = true;
        if (name->kind == NAME_SENDER || name->kind == NAME_ANY_GUEST)
            players.people[i] = name->kind == NAME_SENDER ? line->sender : THE_GUEST;
        else if (read_answer(line->db, question->answers[i], &players.people[i]))
            continue;
        else if (bearers && bearers->len == 1)
            players.people[i] = g_array_index(bearers, PersonId, 0);
        else
            players.is_settled[players.open = i] = false;
    }
    return players;
}

static bool are_one(const ScoreLine *line, const Meaning *meaning, const LinePlayers *players,
                    int i, int j)
{
    PersonId one = players->is_settled[i] ? players->people[i] : NEW_GUEST;
    PersonId other = players->is_settled[j] ? players->people[j] : NEW_GUEST;
    if (one != NEW_GUEST || other != NEW_GUEST)
        return one != THE_GUEST && joins_resolve(line->db, line->chat->id, one) ==
                                       joins_resolve(line->db, line->chat->id, other);
    const TypedName *names = meaning->reading.names;
    bool are_new = (players->is_settled[i] && players->is_settled[j]) || names[i].kind == NAME_NEW;
    return are_new && g_str_equal(name_key(names[i].text).text, name_key(names[j].text).text);
}

int line_players_find_twice(const ScoreLine *line, const Meaning *meaning,
                            const LinePlayers *players)
{
    for (int i = 0; i < players->count; i++) {
        for (int j = 0; j < i; j++) {
            if (are_one(line, meaning, players, i, j))
                return i;
        }
    }
    return -1;
}

static void drop_those_named(GArray *people, const LinePlayers *players)
{
    for (int i = 0; i < players->count; i++) {
        if (players->is_settled[i])
            ids_remove(people, players->people[i]);
    }
}

GArray *line_players_candidates(const ScoreLine *line, const Meanings *meanings,
                                const Meaning *meaning, const LinePlayers *players, guint *likely)
{
    GArray *people = g_array_new(false, false, sizeof(PersonId));
    Phrase key = name_key(meaning->reading.names[players->open].text);
    const GArray *bearers = directory_find(&meanings->directory, key.text);
    if (bearers) {
        g_array_append_vals(people, bearers->data, bearers->len);
    } else {
        directory_add_likely(&meanings->directory, key.text, people);
        directory_add_relatives(line->db, line->chat->id, line->sender, key.text, people);
    }
    drop_those_named(people, players);
    *likely = people->len;

    g_autoptr(GArray) listed = members_listed(line->db, line->chat->id);
    for (guint i = 0; i < listed->len; i++) {
        if (!ids_hold(people, g_array_index(listed, PersonId, i)))
            g_array_append_val(people, g_array_index(listed, PersonId, i));
    }
    drop_those_named(people, players);
    return people;
}
