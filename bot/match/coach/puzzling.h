/* Each day's puzzle is found once, on a worker, and kept. */
#pragma once

#include "bot/host/bot.h"

/* Starts on it, unless it has been asked for before. False if too many jobs are waiting. */
bool puzzling_ask(Bot *bot, ChatId chat, int date);

/* Starts again on those that were asked for and never found. */
void puzzling_resume(Bot *bot);
