/* Buttons for choosing among the people of a chat, with Guest for anyone else. */
#pragma once

#include "bot/chat/common/screens/canvas.h"

enum { NAMES_A_PAGE = 10 };

typedef struct {
    const PersonId *picked;
    int picked_count;
    int slice;
    Action pick;  /* it is given the member */
    Action turn;  /* it is given the page */
    bool toggles; /* `pick` is then given `on`, unless they are picked */
} NamePicker;

void name_picker_buttons(Canvas *canvas, NamePicker picker);

/* The same among an array of PersonId. */
void name_picker_among(Canvas *canvas, const GArray *members, NamePicker picker);

/* Those whom the first offers, in an array of PersonId that the caller frees. */
GArray *name_picker_everyone(const Canvas *canvas);
