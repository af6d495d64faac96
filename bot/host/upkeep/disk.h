/* Tells a disk that is full or failing from other trouble with a file, and one disk from
 * another. */
#pragma once

#include <stdbool.h>

/* An errno if the disk of this path is full or failing, which can pass by itself; or 0. */
int disk_fault(const char *path);

/* Whether an ordinary user has no room left beside this file. Unlike disk_fault(), it writes
 * nothing. */
bool disk_is_full(const char *path);

/* Whether both files exist, and are not on one disk. Two partitions of a disk count as one. */
bool disk_is_another(const char *path, const char *other);
