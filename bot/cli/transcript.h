/* A match in English sentences, with every hand shown: only for matches without people. */
#pragma once

#include <glib.h>

#include "core/match.h"

typedef struct {
    GString *text;            /* borrowed; each call appends whole lines */
    const char *const *names; /* borrowed; one a seat, printed as they are */
} Transcript;

/* The rules, and who plays whom. */
void transcript_start(Transcript out, const Match *match);

/* The deal, every turn so far, and the outcome if there is one. Rounds are numbered from 1. */
void transcript_round(Transcript out, const Round *round, int number);

/* The score after a round, and the winner once there is one. */
void transcript_score(Transcript out, const Match *match);
