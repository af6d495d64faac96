/* Erasing for good. */
#pragma once

#include "storage/people.h"

/* The chat's entries, tallies and ended games. A game that is still open stays. */
void erase_book(Db *db, ChatId chat);

/* Leaves only the person's row, blank, so that the books still add up. Their private chat goes,
 * with its games, and their menus are taken away. Free their seats first. */
void erase_person(Db *db, const Person *person, Instant now);
