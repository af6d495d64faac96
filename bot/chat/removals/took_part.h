/* Who may bring something back without being an admin. */
#pragma once

#include "storage/book/removals.h"

bool removal_concerns(Db *db, const Removal *removal, PersonId person);
