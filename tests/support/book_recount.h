/* Checks each chat's tallies and ladder against its entries, with none of the code that keeps them.
 */
#pragma once

#include "storage/db/db.h"

/* What is wrong, or "". What is still being worked out in the background is passed over. */
const char *book_recount_differs(Db *db);
