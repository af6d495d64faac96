/* Changing a person's or a group's settings. Buttons carry these enums by number. */
#pragma once

#include "bot/chat/common/request.h"

typedef enum { QUIET_FROM, QUIET_UNTIL } QuietEdge;

typedef enum {
    TOGGLE_PANEL,
    TOGGLE_ONLY_MOVE,
    TOGGLE_CONFIRM,
    TOGGLE_TURNS_IN_PRIVATE,
    TOGGLE_PICTURES,
    TOGGLE_COUNT
} Toggle;

/* The minutes on offer, where 0 is "never". */
enum { DELAY_CHOICES = 5 };
extern const int REMINDER_CHOICES[DELAY_CHOICES];
extern const int PATIENCE_CHOICES[DELAY_CHOICES];

bool settings_is_on(const Person *person, Toggle toggle);

/* The scope that an action asks for. A private chat has no group. */
Scope settings_scope(const Action *action, const Chat *chat);

void handle_name(Request *request);
void handle_toggle(Request *request);
void handle_language(Request *request);
void handle_zone(Request *request);
void handle_hour(Request *request);
void handle_no_quiet(Request *request);
void handle_pictures(Request *request);
void handle_ladder(Request *request);
void handle_year_card(Request *request);
void handle_pins(Request *request);
void handle_reminder(Request *request);
void handle_patience(Request *request);
