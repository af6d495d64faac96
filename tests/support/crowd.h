/* Other chats' work, for a worker that scene_occupy() keeps busy. */
#pragma once

#include "bot/host/runtime/workers.h"

/* Each of so many chats, none of them a family's, submits so many jobs that do nothing. */
void crowd_submit(Workers *workers, int chats, int jobs_each);
