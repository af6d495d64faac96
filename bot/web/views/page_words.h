/* The touch table's own labels, which it takes from the same catalogues as the chat. */
#pragma once

#include <cJSON.h>

#include "bot/text/catalogue.h"

/* An object of each label by its key. The page fills in a %s or %d. A table needs fewer than the
 * other screens. The caller frees it. */
cJSON *page_words(const Language *language, bool is_elsewhere);
