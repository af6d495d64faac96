/* Hands updates to the conversation, commits, and only then answers the taps among them. */
#pragma once

#include "bot/host/bot.h"
#include "bot/telegram/detached.h"
#include "bot/telegram/memberships.h"
#include "bot/telegram/update.h"

typedef struct {
    Bot *bot;
    Api *api;
    DetachedCalls *detached;
    Memberships *memberships;
    int64_t bot_id;
    GPtrArray *inquiries;  /* taps that wait to learn whether their sender is an admin */
    int downloads;         /* among the inquiries */
    GPtrArray *awaiting;   /* updates that wait to learn whether their sender is in the family */
    int64_t answers_seen;  /* of the memberships */
    int failures;          /* batches in a row that could not be saved */
    int64_t apologised_to; /* the last update that was told so */
} Intake;

Intake intake_new(Bot *bot, Api *api, DetachedCalls *detached, Memberships *memberships,
                  int64_t bot_id);
void intake_clear(Intake *intake);

/* False while so many taps await their answers that no more should be fetched. */
bool intake_has_room(const Intake *intake);

typedef enum { BATCH_SAVED, BATCH_NOTHING_NEW, BATCH_NOT_SAVED } BatchResult;

/* `updates` holds RawUpdate. They are saved all together, or not at all. */
BatchResult intake_batch(Intake *intake, const GArray *updates);

/* For a start: the updates that were still waiting when the bot stopped. */
void intake_take_held(Intake *intake);

/* Hands in again the updates whose question about membership may have been answered. */
void intake_resume(Intake *intake);
