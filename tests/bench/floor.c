/* The least that any bot must do for a move that it keeps: poll, commit one row, answer.
 * Usage: floor URL DATABASE. It runs until it is killed. */
#include <cJSON.h>
#include <curl/curl.h>
#include <glib.h>
#include <sqlite3.h>

typedef struct {
    CURL *easy;
    const char *url;
    GString *reply;
} Client;

static size_t receive(const char *data, size_t size, size_t count, void *reply)
{
    g_string_append_len(reply, data, (gssize)(size * count));
    return size * count;
}

static void call(const Client *client, const char *method, const char *json)
{
    g_autofree char *url = g_strdup_printf("%s/bot1:floor/%s", client->url, method);
    g_string_truncate(client->reply, 0);
    curl_easy_setopt(client->easy, CURLOPT_URL, url);
    curl_easy_setopt(client->easy, CURLOPT_POSTFIELDS, json);
    if (curl_easy_perform(client->easy) != CURLE_OK)
        g_error("%s failed", method);
}

int main(int argc, char **argv)
{
    sqlite3 *db = NULL;
    sqlite3_stmt *insert = NULL;
    if (argc != 3 || sqlite3_open(argv[2], &db) != SQLITE_OK)
        return 2;
    sqlite3_exec(db,
                 "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE moves (data)",
                 NULL, NULL, NULL);
    sqlite3_prepare_v2(db, "INSERT INTO moves VALUES (?)", -1, &insert, NULL);

    Client client = {curl_easy_init(), argv[1], g_string_new(NULL)};
    curl_easy_setopt(client.easy, CURLOPT_WRITEFUNCTION, receive);
    curl_easy_setopt(client.easy, CURLOPT_WRITEDATA, client.reply);
    for (double offset = 0;;) {
        g_autofree char *poll = g_strdup_printf("{\"offset\":%.0f,\"timeout\":50}", offset);
        call(&client, "getUpdates", poll);
        cJSON *batch = cJSON_Parse(client.reply->str);
        const cJSON *update = NULL;
        cJSON_ArrayForEach(update, cJSON_GetObjectItem(batch, "result"))
        {
            const cJSON *tap = cJSON_GetObjectItem(update, "callback_query");
            offset = cJSON_GetNumberValue(cJSON_GetObjectItem(update, "update_id")) + 1;
            sqlite3_bind_text(insert, 1, cJSON_GetStringValue(cJSON_GetObjectItem(tap, "data")), -1,
                              SQLITE_STATIC);
            if (sqlite3_step(insert) != SQLITE_DONE)
                g_error("%s", sqlite3_errmsg(db));
            sqlite3_reset(insert);
            g_autofree char *answer =
                g_strdup_printf("{\"callback_query_id\":\"%s\"}",
                                cJSON_GetStringValue(cJSON_GetObjectItem(tap, "id")));
            call(&client, "answerCallbackQuery", answer);
        }
        cJSON_Delete(batch);
    }
}
