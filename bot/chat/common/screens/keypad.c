#include "bot/chat/common/screens/keypad.h"

static void digit_button(Screen *screen, Action action, int digit)
{
    action.points = digit;
    screen_button(screen, phrase("%d", digit).text, action);
}

/* As on a phone's keypad, so that a finger knows the way. */
void keypad_buttons(Screen *screen, Keypad keypad)
{
    for (int digit = 1; digit <= 9; digit++) {
        if (digit % 3 == 1)
            screen_row(screen);
        digit_button(screen, keypad.digit, digit);
    }
    screen_row(screen);
    screen_button(screen, "⌫", keypad.erase);
    digit_button(screen, keypad.digit, 0);
    screen_button(screen, keypad.done_label, keypad.done)->stands_out = true;
    screen_row(screen);
}

int keypad_press(int number, int key, int most)
{
    if (key >= KEY_ERASE)
        return number < 10 ? NO_DIGITS : number / 10;
    int longer = CLAMP(number, 0, most) * 10 + key;
    return longer <= most ? longer : number;
}

Phrase keypad_display(int number)
{
    return number == NO_DIGITS ? phrase("…") : phrase_bold(phrase("%d", number).text);
}
