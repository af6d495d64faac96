/* The socket that the touch table listens on. */
#pragma once

#include <glib.h>

/* A listening socket for HOST:PORT; or -1, and an error whose code is an errno. */
int listener_open(const char *address, GError **error);

int listener_port(int listener);
int listener_port_in(const char *address);

/* How many of `wanted` connections the process can hold and still leave the chat its descriptors.
 * Raises its limit on them as far as that is needed and allowed. */
int listener_make_room(int wanted);
