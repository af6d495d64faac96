#include "bot/host/settings/config.h"

bool config_lists_chat(const Config *config, int64_t id)
{
    const GArray *ids = config->allowed_chats.ids;
    for (guint i = 0; i < ids->len; i++) {
        if (g_array_index(ids, int64_t, i) == id)
            return true;
    }
    return false;
}

void config_clear(Config *config)
{
    g_free(config->file);
    g_free(config->mistake);
    g_free(config->db);
    g_free(config->api_url);
    g_free(config->proxy);
    g_free(config->ca_file);
    g_free(config->token_file);
    g_free(config->token);
    g_free(config->web_listen);
    g_free(config->web_url);
    g_clear_pointer(&config->allowed_chats.ids, g_array_unref);
    *config = (Config){0};
}
