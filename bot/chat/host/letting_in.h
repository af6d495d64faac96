/* Letting a chat in or shutting it out: by a link, or by the host's word. */
#pragma once

#include "bot/chat/common/request.h"
#include "bot/chat/common/screens/canvas.h"

/* Lets the request's group in if the request opens a link, or is the host adding the bot. */
void letting_in_consider(Request *request);

/* The host's own decision. A group that is let in is greeted. Nothing is ever erased. */
void letting_in_decide(Bot *bot, Chat *chat, bool lets_in);

void handle_let_in(Request *request);

/* "It is let in.", and so on. */
const char *letting_in_state(const Bot *bot, const Chat *chat, const Language *language);

/* Asks the host about the request's group, unless they have been asked enough. */
void letting_in_ask_host(Request *request);

/* Takes that question away. */
void letting_in_withdraw_question(Bot *bot, const Chat *chat);

void render_request(Canvas *canvas);
void render_new_host(Canvas *canvas);

/* A link adds the bot a moment before it sends its code, so a refusal waits this long. */
static inline Instant letting_in_grace(const Bot *bot)
{
    return bot->config->pacing ? SECONDS(5) : 0;
}
