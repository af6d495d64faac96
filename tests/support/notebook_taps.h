/* Bringing an old notebook in, from a person's private chat. */
#pragma once

#include "tests/support/family.h"

/* Each waits for the bot to finish, and gives the text of the private chat's newest page. */
const char *notebook_send(Family *family, int64_t user, const char *file);
const char *notebook_paste(Family *family, int64_t user, const char *lines);
/* Taps the buttons with these labels in turn, as in "Correct a name/2/Karim". */
const char *notebook_tap(Family *family, int64_t user, const char *labels);
