#include "bot/chat/import/casting.h"

#include "bot/chat/people/guests.h"
#include "bot/grammar/vocabulary.h"
#include "bot/text/name_key.h"
#include "storage/book/joins.h"
#include "storage/book/tallies.h"
#include "storage/ids.h"
#include "storage/members.h"

/* An id in an export may be from another database, so the name must agree too. */
static bool is_same_record(Db *db, ChatId chat, const OldName *old)
{
    Person person;
    if (!people_load(db, old->id, &person))
        return false;
    if (!*person_name(&person))
        return directory_is_reserved(old->name.text) && tallies_matches_of(db, chat, person.id);
    return members_has(db, chat, person.id) &&
           name_key_is_part(name_key(person_name(&person)).text, name_key(old->name.text).text);
}

static bool is_robot(const char *key)
{
    for (const Language *const *language = LANGUAGES; *language; language++) {
        if (g_str_equal(key, name_key(tr(*language, "Robot")).text))
            return true;
    }
    return false;
}

static void recognise(ImportName *name, PersonId person)
{
    name->role = ROLE_KNOWN;
    name->person = person;
}

static void cast(Db *db, const Import *import, const Directory *directory, const OldName *old,
                 ImportName *name)
{
    Phrase key = name_key(name->meant);
    const GArray *bearers = directory_find(directory, key.text);
    g_autoptr(GArray) likely = g_array_new(false, false, sizeof(PersonId));
    directory_add_likely(directory, key.text, likely);
    bool is_sender = !bearers && vocabulary_means(key.text, PIECE_SENDER);
    if (is_same_record(db, import->chat, old))
        recognise(name, old->id);
    else if (bearers && bearers->len == 1)
        recognise(name, g_array_index(bearers, PersonId, 0));
    else if (!bearers && is_robot(key.text))
        recognise(name, THE_ROBOT);
    else if (!bearers && vocabulary_means(key.text, PIECE_ANY_GUEST))
        recognise(name, THE_GUEST);
    else if (is_sender && import->person)
        recognise(name, import->person);
    else
        name->role = likely->len || is_sender ? ROLE_UNCLEAR : ROLE_NEW_GUEST;
}

static const ImportName *find_chosen(const GArray *chosen, const char *written)
{
    Phrase key = name_key(written);
    for (guint i = 0; i < chosen->len; i++) {
        const ImportName *name = &g_array_index(chosen, ImportName, i);
        if (name->is_chosen && g_str_equal(name_key(name->written).text, key.text))
            return name;
    }
    return NULL;
}

/* Whom the name stood for when it was last imported, if they are still here; or NOBODY. */
static PersonId remembered(Db *db, ChatId chat, const GArray *earlier, const OldName *old)
{
    const ImportName *answer = old->id ? NULL : find_chosen(earlier, old->name.text);
    bool holds = answer && !vocabulary_means(name_key(answer->written).text, PIECE_SENDER) &&
                 members_has(db, chat, joins_resolve(db, chat, answer->person));
    return holds ? answer->person : NOBODY;
}

/* A name that was said to be another spelling of a new guest's goes where that one goes. */
static void follow_corrections(GArray *names)
{
    for (guint i = 0; i < names->len; i++) {
        ImportName *name = &g_array_index(names, ImportName, i);
        const ImportName *other =
            name->role == ROLE_NEW_GUEST ? find_chosen(names, name->meant) : NULL;
        if (other && other->role == ROLE_KNOWN)
            recognise(name, other->person);
    }
}

GArray *casting_of(Db *db, const Import *import, const Directory *directory,
                   const Notebook *notebook, const GArray *chosen)
{
    GArray *names = g_array_new(false, false, sizeof(ImportName));
    g_autoptr(GArray) earlier = imports_earlier_names(db, import->chat);
    for (guint i = 0; i < notebook->names->len; i++) {
        const OldName *old = &g_array_index(notebook->names, OldName, i);
        const ImportName *answer = find_chosen(chosen, old->name.text);
        PersonId before = answer ? NOBODY : remembered(db, import->chat, earlier, old);
        ImportName name = answer ? *answer : (ImportName){0};
        name.import = import->id;
        name.number = (int)i;
        phrase_copy(name.written, old->name.text, sizeof name.written);
        if (!answer)
            phrase_copy(name.meant, old->name.text, sizeof name.meant);
        if (before)
            recognise(&name, before);
        else if (!answer)
            cast(db, import, directory, old, &name);
        name.person = joins_resolve(db, import->chat, name.person);
        g_array_append_val(names, name);
    }
    follow_corrections(names);
    return names;
}

const ImportName *casting_first_unclear(const GArray *names)
{
    for (guint i = 0; i < names->len; i++) {
        if (g_array_index(names, ImportName, i).role == ROLE_UNCLEAR)
            return &g_array_index(names, ImportName, i);
    }
    return NULL;
}

GArray *casting_candidates(Db *db, ChatId chat, const ImportName *name, guint *likely)
{
    g_auto(Directory) directory = directory_load(db, chat);
    g_autoptr(GArray) everyone = members_listed(db, chat);
    GArray *people = g_array_new(false, false, sizeof(PersonId));
    directory_add_likely(&directory, name_key(name->written).text, people);
    *likely = people->len;
    for (guint i = 0; i < everyone->len; i++) {
        if (!ids_hold(people, g_array_index(everyone, PersonId, i)))
            g_array_append_val(people, g_array_index(everyone, PersonId, i));
    }
    return people;
}

int casting_first_of_guest(const GArray *names, int number)
{
    const ImportName *all = (const ImportName *)names->data;
    Phrase key = name_key(all[number].meant);
    int first = 0;
    while (first < number && (all[first].role != ROLE_NEW_GUEST ||
                              !g_str_equal(name_key(all[first].meant).text, key.text)))
        first++;
    return first;
}

int casting_count_new_guests(const GArray *names)
{
    int count = 0;
    for (int i = 0; i < (int)names->len; i++)
        count += g_array_index(names, ImportName, i).role == ROLE_NEW_GUEST &&
                 casting_first_of_guest(names, i) == i;
    return count;
}

void casting_settle(Db *db, const Import *import, GArray *names, Instant now)
{
    ImportName *all = (ImportName *)names->data;
    for (int i = 0; i < (int)names->len; i++) {
        if (all[i].role != ROLE_NEW_GUEST)
            continue;
        int first = casting_first_of_guest(names, i);
        all[i].person =
            first < i ? all[first].person : guests_keep(db, import->chat, all[i].meant, now);
    }
    for (guint i = 0; i < names->len; i++) {
        all[i].import = import->id;
        all[i].role = ROLE_KNOWN;
        all[i].is_chosen = true;
        imports_save_name(db, &all[i]);
    }
}
