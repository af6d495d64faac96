/* Digits under a message, for a number that is tapped in. */
#pragma once

#include "bot/chat/common/screens/screen.h"
#include "bot/text/phrase.h"

/* As the `points` of a key's action. */
enum { KEY_ERASE = 10 };

enum { NO_DIGITS = -1 };

typedef struct {
    Action digit; /* it is given the digit, as `points` */
    Action erase;
    const char *done_label;
    Action done;
} Keypad;

void keypad_buttons(Screen *screen, Keypad keypad);

/* The number, or NO_DIGITS, after a digit or KEY_ERASE. A digit that would take it past `most`
 * changes nothing. */
int keypad_press(int number, int key, int most);

/* The number so far, or a blank to fill. */
Phrase keypad_display(int number);
