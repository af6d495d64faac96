/* People who play at the real table, and have never used the bot in this chat. */
#pragma once

#include "bot/chat/common/request.h"
#include "bot/chat/common/screens/canvas.h"
#include "bot/chat/people/directory.h"

enum { MAX_GUESTS = 100 };

/* /guest: the list, a new one, or another name. */
void handle_guest(Request *request);

void handle_forget_guest(Request *request);
void render_forget_guest(Canvas *canvas);

/* False, with a word to the sender, if the chat cannot keep so many more. */
bool guests_have_room(Request *request, int more);

/* The same if the name is someone's already. */
bool guests_may_be_called(Request *request, const Directory *directory, const char *name);

/* One who is on no pad and in no match is soon forgotten again. */
PersonId guests_add(Request *request, const char *name);

/* The same, but they are kept for a day in any case. */
PersonId guests_keep(Db *db, ChatId chat, const char *name, Instant now);
