/* Choosing a game and its length, for a lobby or a tournament. Only what can be chosen is offered.
 */
#pragma once

#include "bot/chat/common/screens/canvas.h"

typedef struct {
    Rules rules;
    int people; /* who need a seat */
    bool needs_partners;
    Action rule;   /* it is given the choice as its `word` */
    Action target; /* and this one as its `points` */
    Action back;
} RuleChoice;

/* Each renders a whole page. The first has the rarer games at `step` 1. */
void rule_choice_of_game(Canvas *canvas, const RuleChoice *choice);
void rule_choice_of_length(Canvas *canvas, const RuleChoice *choice);

/* The buttons that open those two, each with what is chosen now. */
void rule_choice_buttons(Canvas *canvas, const Rules *rules, Action game, Action length);
