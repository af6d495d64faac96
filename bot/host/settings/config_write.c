#include "bot/host/settings/config_write.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "bot/host/runtime/fail.h"
#include "bot/host/settings/config_file.h"

/* False if no line has the name, in any spelling that is read, after `start`. */
static bool replace_line(GString *text, const char *start, const char *name, const char *line)
{
    g_auto(GStrv) words = g_strsplit(name, "_", -1);
    g_autofree char *spellings = g_strjoinv("[-_ ]", words);
    g_autofree char *pattern = g_strdup_printf("^ *%s[\"']?%s[\"']? *[=:].*$", start, spellings);
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_CASELESS | G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int from, to;
    if (!g_regex_match(regex, text->str, 0, &match) ||
        !g_match_info_fetch_pos(match, 0, &from, &to))
        return false;
    g_string_insert(g_string_erase(text, from, to - from), from, line);
    return true;
}

static void set(GString *text, Setting setting)
{
    g_autofree char *line = g_strdup_printf("%s = %s", setting.name, setting.value);
    if (replace_line(text, "", setting.name, line) || replace_line(text, "# *", setting.name, line))
        return;
    bool ends_line = !text->len || g_str_has_suffix(text->str, "\n");
    g_string_append_printf(text, "%s%s\n", ends_line ? "" : "\n", line);
}

static bool save(const char *path, const char *text, GError **error)
{
    struct stat old = {.st_mode = 0644, .st_uid = (uid_t)-1, .st_gid = (gid_t)-1};
    g_autofree char *folder = g_path_get_dirname(path);
    if (stat(path, &old) != 0)
        g_mkdir_with_parents(folder, 0755);
    /* It may hold a proxy's password, so it is private until it has its old permissions. */
    if (!g_file_set_contents_full(path, text, -1,
                                  G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                  0600, error))
        return false;
    if ((geteuid() == 0 && chown(path, old.st_uid, old.st_gid) != 0) ||
        chmod(path, old.st_mode & 0777) != 0)
        return fail(error, "%s", g_strerror(errno));
    return true;
}

bool config_write(const char *path, const Setting settings[], GError **error)
{
    /* A link stays a link. */
    g_autofree char *resolved = realpath(path, NULL);
    g_autofree char *old = resolved ? config_file_text(resolved, error) : g_strdup("");
    if (!old)
        return false;
    g_autoptr(GString) text = g_string_new(old);
    for (const Setting *setting = settings; setting->name; setting++)
        set(text, *setting);
    return save(resolved ? resolved : path, text->str, error);
}
