#include "bot/check.h"

#include <stdio.h>
#include <sysexits.h>

#include "bot/options.h"
#include "bot/setting.h"
#include "bot/token.h"

static void print_settings(const Config *config)
{
    for (size_t i = 0; setting_name(i); i++) {
        g_autofree char *value = setting_show(config, i);
        printf("%s =%s%s\n", setting_name(i), *value ? " " : "", value);
    }
}

int check_main(int argc, char **argv)
{
    gboolean settings_only = FALSE;
    gboolean has_token = FALSE;
    const GOptionEntry extra[] = {
        {"settings", 0, 0, G_OPTION_ARG_NONE, &settings_only, "Only print the settings in force",
         NULL},
        {"has-token", 0, 0, G_OPTION_ARG_NONE, &has_token,
         "Only exit with 0 if a token is set, and 1 if not", NULL},
        {0},
    };
    const Options options = {
        .summary = "Looks at the settings and the token.",
        .use = OPTIONS_FOR_TELEGRAM,
        .extra = extra,
    };
    g_auto(Config) config = {0};
    int status = options_load(&options, argc, argv, &config);
    if (status != EX_OK)
        return status;
    if (has_token)
        return token_is_given(&config) ? EX_OK : 1;
    if (settings_only) {
        print_settings(&config);
        return EX_OK;
    }
    g_autoptr(GError) error = NULL;
    return token_load(&config, &error) ? EX_OK : options_refuse(error->message);
}
