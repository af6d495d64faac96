/* The daemon as a process: being told to stop, and reporting to systemd. */
#pragma once

#include "bot/telegram/api.h"

typedef struct {
    int signals;
    Instant watchdog_interval; /* 0 if systemd does not watch */
    Instant watchdog_due;      /* in ticks */
    bool stopping;
} Service;

/* Call before any thread is started, so that none of them takes the signals. */
Service service_open(void);
void service_close(Service *service);

void service_ready(const char *status);

/* Runs the Api until a call ends, a worker wakes it, the time is up, or it is told to stop. */
void service_wait(Service *service, Api *api, Instant longest);
