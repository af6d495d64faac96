/* The people of a chat's book, by every name that one might type for them. */
#pragma once

#include "bot/chat/common/words/labels.h"

typedef struct {
    GHashTable *by_key; /* from a name_key() to a GArray of PersonId, after any joins */
} Directory;

Directory directory_load(Db *db, ChatId chat);
void directory_clear(Directory *directory);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Directory, directory_clear)

/* Those who have exactly this key: an array of PersonId that the directory owns, or NULL. */
const GArray *directory_find(const Directory *directory, const char *key);

/* Adds to an array of PersonId those whose names are like it, and are not there yet. */
void directory_add_likely(const Directory *directory, const char *key, GArray *people);

/* The same for those whom this chat does not know, from the other groups of `sender`. */
void directory_add_relatives(Db *db, ChatId chat, PersonId sender, const char *key, GArray *people);

/* Whether the bot itself calls someone so, in any language: a robot, a guest or someone erased. */
bool directory_is_reserved(const char *name);
