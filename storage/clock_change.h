/* For when the clock has been set back. */
#pragma once

#include "storage/db/db.h"
#include "storage/types.h"

/* Moves every running wait back with it, so that each has as long left as before. */
void clock_change_apply(Db *db, Instant set_back);
