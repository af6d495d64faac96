#include "tests/support/scratch.h"

#include <glib.h>
#include <stdio.h>

char *scratch_new(void)
{
    char *folder = g_dir_make_tmp("dominobot-XXXXXX", NULL);
    g_assert_nonnull(folder);
    return folder;
}

void scratch_empty(const char *folder)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *child = g_build_filename(folder, name, NULL);
        if (remove(child) != 0) {
            scratch_empty(child);
            remove(child);
        }
    }
}

void scratch_remove(char *folder)
{
    scratch_empty(folder);
    remove(folder);
    g_free(folder);
}
