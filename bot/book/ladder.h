/* Keeps each chat's ratings in step with its book. */
#pragma once

#include "storage/ratings.h"

/* Before this many, a rating is mostly luck. */
enum { MATCHES_TO_BE_RANKED = 10 };

/* Rates some of the entries that are not rated yet. It takes a few milliseconds at most. */
void ladder_catch_up(Db *db, ChatId chat);
