#include "bot/chat/people/directory.h"

#include <string.h>

#include "bot/text/name_key.h"
#include "bot/text/names.h"
#include "storage/book/joins.h"
#include "storage/ids.h"
#include "storage/members.h"

static void list(Directory *directory, PersonId person, Phrase name)
{
    Phrase key = name_key(name.text);
    GArray *bearers = g_hash_table_lookup(directory->by_key, key.text);
    if (!*key.text || ids_hold(bearers, person))
        return;
    if (!bearers) {
        bearers = g_array_new(false, false, sizeof(PersonId));
        g_hash_table_insert(directory->by_key, g_strdup(key.text), bearers);
    }
    g_array_append_val(bearers, person);
}

static void list_names(Directory *directory, PersonId record, const Person *person)
{
    const char *name = person->app_name;
    const char *surname = person->app_surname;
    list(directory, record, phrase("%s", name));
    list(directory, record, phrase("%s", person->chosen_name));
    if (*surname) {
        list(directory, record, phrase("%s %s", name, surname));
        list(directory, record, phrase("%s %s", surname, name));
        list(directory, record, phrase("%s %s", name, name_initial(surname).text));
    }
    if (*person->username)
        list(directory, record, phrase("@%s", person->username));
}

/* Whatever the bot prints can be typed back. */
static void list_labels(Directory *directory, Audience audience, const Person *person)
{
    const GArray *bearers = directory_find(directory, name_key(person_name(person)).text);
    bool is_plain = !person_is_guest(person) && bearers && bearers->len == 1 &&
                    g_str_equal(name_clean(person_name(person)).text, person_name(person));
    for (const Language *const *language = LANGUAGES; *language && !is_plain; language++) {
        audience.language = *language;
        list(directory, person->id, label_bare(audience, person));
        is_plain = !person_is_guest(person);
    }
}

Directory directory_load(Db *db, ChatId chat)
{
    Directory directory = {
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_array_unref)};
    g_autoptr(GArray) ids = members_ever(db, chat);
    g_autoptr(GArray) alone = g_array_new(false, false, sizeof(Person));
    for (guint i = 0; i < ids->len; i++) {
        Person person;
        people_load(db, g_array_index(ids, PersonId, i), &person);
        PersonId record = joins_resolve(db, chat, person.id);
        list_names(&directory, record, &person);
        if (record == person.id)
            g_array_append_val(alone, person);
    }
    for (guint i = 0; i < alone->len; i++)
        list_labels(&directory, (Audience){db, chat, &ENGLISH}, &g_array_index(alone, Person, i));
    return directory;
}

void directory_clear(Directory *directory)
{
    g_clear_pointer(&directory->by_key, g_hash_table_unref);
}

const GArray *directory_find(const Directory *directory, const char *key)
{
    return g_hash_table_lookup(directory->by_key, key);
}

static int oldest_first(const void *first, const void *second)
{
    PersonId a = *(const PersonId *)first;
    PersonId b = *(const PersonId *)second;
    return (a > b) - (a < b);
}

void directory_add_likely(const Directory *directory, const char *key, GArray *people)
{
    g_autoptr(GArray) found = g_array_new(false, false, sizeof(PersonId));
    GHashTableIter each;
    void *known = NULL;
    void *bearers = NULL;
    for (g_hash_table_iter_init(&each, directory->by_key);
         g_hash_table_iter_next(&each, &known, &bearers);) {
        if (name_key_is_like(key, known))
            g_array_append_vals(found, ((GArray *)bearers)->data, ((GArray *)bearers)->len);
    }
    g_array_sort(found, oldest_first);
    for (guint i = 0; i < found->len; i++) {
        if (!ids_hold(people, g_array_index(found, PersonId, i)))
            g_array_append_val(people, g_array_index(found, PersonId, i));
    }
}

void directory_add_relatives(Db *db, ChatId chat, PersonId sender, const char *key, GArray *people)
{
    g_autoptr(GArray) groups = members_groups_of(db, sender);
    for (guint i = 0; i < groups->len; i++) {
        ChatId group = g_array_index(groups, ChatId, i);
        if (group == chat)
            continue;
        g_auto(Directory) theirs = directory_load(db, group);
        g_autoptr(GArray) likely = g_array_new(false, false, sizeof(PersonId));
        directory_add_likely(&theirs, key, likely);
        for (guint j = 0; j < likely->len; j++) {
            Person person;
            /* A guest belongs to one chat. */
            if (people_load(db, g_array_index(likely, PersonId, j), &person) && person.user_id &&
                members_load(db, group, person.id).present && !members_has(db, chat, person.id) &&
                !ids_hold(people, person.id))
                g_array_append_val(people, person.id);
        }
    }
}

bool directory_is_reserved(const char *name)
{
    static const char *const NAMES[] = {N_("Robot"),   N_("Robot A"), N_("Robot B"),
                                        N_("Robot C"), N_("Robot D"), N_("Guest")};
    Phrase key = name_key(name);
    int number = (int)CLAMP(g_ascii_strtoll(key.text + strcspn(key.text, "0123456789"), NULL, 10),
                            0, INT_MAX);
    bool found = false;
    for (const Language *const *language = LANGUAGES; *language; language++) {
        found |=
            g_str_equal(key.text, name_key(phrase(tr(*language, "Player %d"), number).text).text);
        for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++)
            found |= g_str_equal(key.text, name_key(tr(*language, NAMES[i])).text);
    }
    return found;
}
