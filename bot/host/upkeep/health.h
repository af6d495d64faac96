/* How the bot on a database is doing, as seen from another process. */
#pragma once

#include "bot/host/settings/config.h"
#include "bot/host/upkeep/backups.h"
#include "storage/counts.h"

/* These are also the exit statuses of `dominobot status`, in the order that monitors expect. */
typedef enum {
    HEALTH_OK,
    HEALTH_WARNING,  /* people can play, but the host has something to mend */
    HEALTH_CRITICAL, /* nobody can play */
} HealthGrade;

/* A time of 0 is not known. */
typedef struct {
    HealthGrade grade;
    GPtrArray *problems; /* of sentences, the worst first */
    bool is_running;
    Instant polled_at;
    bool was_counted; /* false if the database could not be read */
    Counts counts;
    Backups backups;
    int web_port; /* 0 unless the touch table listens */
    int64_t pages_open;
} Health;

/* It changes nothing, and does not ask Telegram. */
Health health_examine(const Config *config, Instant now);

void health_clear(Health *health);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Health, health_clear)
