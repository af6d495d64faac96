/* /pad: a typed line is obeyed, or asked about until it can be. */
#pragma once

#include "bot/chat/common/request.h"

void handle_pad(Request *request);
void handle_pad_page(Request *request);

/* The answers to a question about a line. */
void handle_pad_meant(Request *request);
void handle_pad_who(Request *request);
void handle_pad_others(Request *request);
