/* What a line after /pad can mean here and now: its readings, set against the pads that are open.
 */
#pragma once

#include "bot/book/pad.h"
#include "bot/chat/people/directory.h"
#include "bot/grammar/reading.h"
#include "storage/chats.h"

typedef struct {
    Db *db;
    const Chat *chat;
    int64_t topic;
    PersonId sender;
    const Language *language;
    Instant now;
    PadId replied_to; /* or 0 */
    const char *text;
} ScoreLine;

typedef enum { MEANS_NEW_PAD, MEANS_RESULT, MEANS_PLAYERS, MEANS_ROUND, MEANS_UNDO } MeaningKind;

typedef struct {
    MeaningKind kind;
    int id;          /* the same whenever the line means this, so that a button can name it */
    bool is_sure;    /* otherwise it is asked about, even if it is the only one */
    Reading reading; /* for the first two, with its game and its target or day */
    PadId pad;       /* for the last three */
    PadRound round;  /* with an id if it corrects one */
} Meaning;

typedef struct {
    Directory directory;
    GArray *all;    /* of Meaning */
    Phrase problem; /* if there is none: why, for the sender */
} Meanings;

Meanings meanings_of(const ScoreLine *line);
void meanings_clear(Meanings *meanings);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Meanings, meanings_clear)

/* The one with this id; with 0, the only one if it is sure. NULL if there is none. */
const Meaning *meanings_find(const Meanings *meanings, int id);
