/* Erasing for good. A book may be too long to delete at once, so it is left behind in a row of
 * chats that nothing can find, and is then deleted little by little. */
#pragma once

#include "storage/chats.h"
#include "storage/people.h"

/* The chat's entries, tallies, ladder and guests, and whatever has ended. All else stays, and the
 * chat gets a new id. */
void erase_book(Db *db, Chat *chat, Instant now);

/* Leaves only the person's row, blank, so that the books still add up. Their private chat goes,
 * with its games, and their menus are taken away. So it is with the guests and the idle accounts
 * that were joined to them. Free their seats first. */
void erase_person(Db *db, const Person *person, Instant now);

/* Whether erase_some_more() has anything left to do. */
bool erase_is_under_way(Db *db);

/* It takes a few milliseconds. */
void erase_some_more(Db *db);

/* Deletes what is of no more use: strangers who were turned away, old menus and panels, and what
 * can no longer be brought back. */
void erase_leftovers(Db *db, Instant now);
