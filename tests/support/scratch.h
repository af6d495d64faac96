/* Folders that a test may fill and throw away. */
#pragma once

/* A new, empty folder. Release it with scratch_remove. */
char *scratch_new(void);

/* Deletes what is in the folder. */
void scratch_empty(const char *folder);

/* Deletes the folder too, and frees its name. */
void scratch_remove(char *folder);
