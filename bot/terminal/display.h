/* The terminal as a chat: prints screens, and remembers their buttons. */
#pragma once

#include <stdio.h>

#include "bot/chat/outbox.h"

typedef struct {
    FILE *out;
    bool bold; /* whether the terminal can show it */
    GArray *keyboards;
} Display;

/* The buttons of one message, of Button. */
typedef struct {
    int64_t message_id;
    PostKind kind;
    GArray *buttons;
} Keyboard;

Display display_new(FILE *out);
void display_clear(Display *display);

void display_text(const Display *display, const char *text);
void display_delivery(Display *display, const Delivery *delivery, int64_t message_id);

/* The buttons of the latest message that has any, or NULL. */
const Keyboard *display_keyboard(const Display *display);

/* Prints those buttons, numbered from 1, and a prompt. */
void display_prompt(const Display *display);
