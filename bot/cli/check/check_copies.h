/* What `dominobot check` says about where the backups are. */
#pragma once

/* It is advice, and never a problem. */
void check_copies(const char *db);
