/* Which sides of a pad a typed name can stand for. */
#pragma once

#include "bot/book/pad.h"
#include "bot/chat/people/directory.h"
#include "bot/grammar/reading.h"

/* Bit n is set for side n. `sender` is the record of whoever typed it. */
unsigned named_sides(Db *db, const Directory *directory, const Pad *pad, const TypedName *name,
                     PersonId sender);

/* Whether a player was called this when the pad was typed. */
bool named_on_pad(const Pad *pad, const char *key);
