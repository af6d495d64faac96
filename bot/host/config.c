#include "bot/host/config.h"

bool config_allows_chat(const Config *config, int64_t id, int64_t former_id)
{
    guint count = config->allowed_chats ? config->allowed_chats->len : 0;
    for (guint i = 0; i < count; i++) {
        int64_t allowed = g_array_index(config->allowed_chats, int64_t, i);
        if (allowed == id || allowed == former_id)
            return true;
    }
    return count == 0;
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
    g_clear_pointer(&config->allowed_chats, g_array_unref);
    *config = (Config){0};
}
