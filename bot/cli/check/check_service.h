/* The part of `sudo dominobot check` that says whether systemd runs the bot and its backups. */
#pragma once

/* Prints its findings. A service that was never started, or was stopped on purpose, is no problem.
 */
int check_service(void);
