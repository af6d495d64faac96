/* Tells a disk that is full or failing from other trouble with a file. */
#pragma once

/* An errno if the disk of this path is full or failing, which can pass by itself; or 0. */
int disk_fault(const char *path);
