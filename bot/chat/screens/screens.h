/* Every screen but the score book's. */
#pragma once

#include "bot/chat/screens/canvas.h"

/* A game's own messages. */
void draw_lobby(Canvas *canvas);
void draw_table(Canvas *canvas);
void draw_result(Canvas *canvas);
void draw_ending(Canvas *canvas);
void draw_hand(Canvas *canvas);

/* Pages about the game. */
void draw_rules(Canvas *canvas);
void draw_house_rules(Canvas *canvas);
void draw_which_end(Canvas *canvas);
void draw_more(Canvas *canvas);
void draw_seats(Canvas *canvas);
void draw_stop(Canvas *canvas);
void draw_games(Canvas *canvas);

void draw_welcome(Canvas *canvas);
void draw_help(Canvas *canvas);

/* Pages of settings. */
void draw_settings(Canvas *canvas);
void draw_group_settings(Canvas *canvas);
void draw_languages(Canvas *canvas);
void draw_reminders(Canvas *canvas);
void draw_patience(Canvas *canvas);
void draw_quiet_hours(Canvas *canvas);
void draw_regions(Canvas *canvas);
void draw_cities(Canvas *canvas);
void draw_hours(Canvas *canvas);

/* "22:00 to 08:00, Algiers time", or that there are none. */
Phrase quiet_hours_in_words(const QuietHours *quiet, const Language *language);
