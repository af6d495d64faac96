/* What must hold of the database between any two events, whatever people have done. */
#pragma once

#include "storage/db/db.h"

/* Each gives the first thing that is wrong, in words, or "". */
const char *invariants_broken(Db *db);

/* Of what a topic has room for. These limits give way when two chats become one. */
const char *invariants_exceeded(Db *db);
