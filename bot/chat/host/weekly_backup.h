/* The database, sent each week to the private chat of a host who has asked for it. */
#pragma once

#include "bot/chat/common/request.h"
#include "bot/chat/common/screens/canvas.h"

/* A new host has not asked, so it is then off. */
bool weekly_backup_is_on(const Bot *bot);

void handle_weekly_backup(Request *request);

/* Has one sent if it is due. Unless it is then settled, another is due in a day. */
void weekly_backup_tend(Bot *bot);
void weekly_backup_settle(Bot *bot);

void render_backup_file(Canvas *canvas);
