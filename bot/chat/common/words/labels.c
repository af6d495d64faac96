#include "bot/chat/common/words/labels.h"

#include "bot/text/names.h"
#include "storage/book/joins.h"
#include "storage/members.h"

static Phrase surname_of(const Person *person)
{
    /* Do not show the surname of someone who has chosen another name. */
    return name_shorten(name_clean(*person->chosen_name ? "" : person->app_surname).text,
                        MAX_NAME_LENGTH / 2);
}

/* What follows a name that others in the chat bear too. */
static Phrase distinction(Db *db, const GArray *namesakes, const Person *person)
{
    Phrase surname = surname_of(person);
    Phrase initial = name_initial(surname.text);
    bool initial_is_shared = false;
    bool came_earlier = true;
    int number = 1;
    for (guint i = 0; i < namesakes->len; i++) {
        Person other;
        people_load(db, g_array_index(namesakes, PersonId, i), &other);
        came_earlier &= other.id != person->id;
        if (other.id == person->id)
            continue;
        Phrase theirs = surname_of(&other);
        initial_is_shared |= g_str_equal(name_initial(theirs.text).text, initial.text);
        number += came_earlier && g_str_equal(theirs.text, surname.text);
    }
    Phrase added = {""};
    if (*surname.text)
        added = initial_is_shared ? phrase(" %s", surname.text) : phrase(" %s.", initial.text);
    return number > 1 ? phrase("%s (%d)", added.text, number) : added;
}

Phrase label_of_record(Audience audience, const Person *person)
{
    Phrase name = name_clean(person_name(person));
    if (!*name.text)
        /* Translators: someone whose name is unknown or was erased. */
        return phrase(tr(audience.language, "Player %d"), (int)person->id);

    g_autoptr(GArray) namesakes = members_namesakes(audience.db, audience.chat, person);
    if (namesakes->len > 1)
        name = phrase("%s%s", name.text, distinction(audience.db, namesakes, person).text);
    /* Translators: the name of someone who has played at the real table, but never used the bot. */
    return person_is_guest(person) ? phrase(tr(audience.language, "%s (guest)"), name.text) : name;
}

Phrase label_bare(Audience audience, const Person *person)
{
    Person kept;
    PersonId id = joins_resolve(audience.db, audience.chat, person->id);
    bool is_joined = id != person->id && people_load(audience.db, id, &kept);
    return label_of_record(audience, is_joined ? &kept : person);
}

Phrase label_of(Audience audience, const Person *person)
{
    return phrase_isolated(label_bare(audience, person).text);
}

Phrase label_by_id(Audience audience, PersonId person)
{
    Person loaded;
    people_load(audience.db, person, &loaded);
    return label_of(audience, &loaded);
}

Phrase label_pair(const char *first, const char *second, const Language *language)
{
    /* Translators: the two partners of a team. */
    return phrase(tr(language, "%s & %s"), first, second);
}

void label_list_add(GString *list, const char *item, const Language *language)
{
    if (list->len)
        /* Translators: what stands between the items of a list. */
        g_string_append(list, tr(language, ", "));
    g_string_append(list, item);
}
