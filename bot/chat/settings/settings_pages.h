/* A person's settings, and a group's. */
#pragma once

#include "bot/chat/common/screens/canvas.h"

void render_settings(Canvas *canvas);
void render_group_settings(Canvas *canvas);
void render_languages(Canvas *canvas);
void render_reminders(Canvas *canvas);
void render_patience(Canvas *canvas);
void render_playing(Canvas *canvas);
void render_group_looks(Canvas *canvas);
