/* The daemon as a process: being told to stop, and reporting to systemd. */
#pragma once

#include "bot/host/runtime/loop.h"

typedef struct {
    Loop *loop;
    int signals;
    Instant watchdog_interval; /* 0 if systemd does not watch */
    Instant watchdog_due;      /* in ticks */
    bool stopping;
} Service;

/* Call before any thread is started, so that none of them takes the signals. */
Service service_open(Loop *loop);
void service_close(Service *service);

void service_ready(const char *status);

/* Waits on the loop, and notes whether it has been told to stop. */
void service_wait(Service *service, Instant longest);
