/* A member sends an old notebook in private, answers what is asked about it, and agrees to it. */
#pragma once

#include "bot/chat/common/request.h"
#include "storage/book/imports.h"

/* Whether words that are no command look like matches to bring in. */
bool sending_is_notebook(const char *words);

/* The books that they may write in: their groups', then their own. The caller frees the array of
 * ChatId. */
GArray *sending_books(const Bot *bot, const Chat *here, PersonId person);

/* A file, pasted lines, or /import. */
void handle_import(Request *request);

void handle_import_book(Request *request);
void handle_import_dates(Request *request);
void handle_import_game(Request *request);
void handle_import_name(Request *request);
void handle_import_agree(Request *request);
