/* With real tiles, whoever is in a tournament can enter the others, and speaks for its guests. */
#pragma once

#include "bot/chat/common/request.h"
#include "bot/chat/common/screens/canvas.h"

/* Before it begins, it is a choice among everyone. After, it is among the guests who entered. */
void handle_players_page(Request *request);
void render_players(Canvas *canvas);

/* With `on` it enters the member, or brings them back; without, it takes them out. */
void handle_enter(Request *request);

/* Puts them on a list for real tiles, if the sender is on one here and it has room. */
void players_enter_new_guest(Request *request, PersonId guest);
