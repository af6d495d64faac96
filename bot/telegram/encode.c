#include "bot/telegram/encode.h"

#include <string.h>

#include "bot/telegram/attachment.h"

enum { MAX_NESTING = 4 };

static void append_escaped(GString *html, char character)
{
    if (character == '<')
        g_string_append(html, "&lt;");
    else if (character == '>')
        g_string_append(html, "&gt;");
    else if (character == '&')
        g_string_append(html, "&amp;");
    else
        g_string_append_c(html, character);
}

char *encode_html(const char *text)
{
    GString *html = g_string_new(NULL);
    const char *closers[MAX_NESTING];
    int depth = 0;
    for (const char *at = text; *at; at++) {
        if (*at == *MARK_END) {
            g_string_append(html, depth ? closers[--depth] : "");
        } else if (*at == *MARK_BOLD && depth < MAX_NESTING) {
            g_string_append(html, "<b>");
            closers[depth++] = "</b>";
        } else if (*at == *MARK_MENTION && depth < MAX_NESTING) {
            int digits = (int)strspn(at + 1, "0123456789");
            g_string_append_printf(html, "<a href=\"tg://user?id=%.*s\">", digits, at + 1);
            closers[depth++] = "</a>";
            at += phrase_mark_length(at) - 1;
        } else if (*at == *MARK_TIME && depth < MAX_NESTING) {
            int digits = (int)strspn(at + 1, "0123456789");
            g_string_append_printf(html, "<tg-time unix=\"%.*s\" format=\"dt\">", digits, at + 1);
            closers[depth++] = "</tg-time>";
            at += phrase_mark_length(at) - 1;
        } else {
            append_escaped(html, *at);
        }
    }
    while (depth)
        g_string_append(html, closers[--depth]);
    return g_string_free(html, false);
}

static void add_keyboard(cJSON *parameters, const Screen *screen)
{
    cJSON *rows = cJSON_AddArrayToObject(cJSON_AddObjectToObject(parameters, "reply_markup"),
                                         "inline_keyboard");
    cJSON *row = NULL;
    for (guint i = 0; i < screen->buttons->len; i++) {
        const Button *button = &g_array_index(screen->buttons, Button, i);
        if (button->starts_row) {
            row = cJSON_CreateArray();
            cJSON_AddItemToArray(rows, row);
        }
        cJSON *key = cJSON_CreateObject();
        cJSON_AddItemToArray(row, key);
        cJSON_AddStringToObject(key, "text", button->label);
        if (button->opens_app)
            cJSON_AddStringToObject(cJSON_AddObjectToObject(key, "web_app"), "url", button->url);
        else if (*button->url)
            cJSON_AddStringToObject(key, "url", button->url);
        else
            cJSON_AddStringToObject(key, "callback_data", button->action.text);
        if (button->stands_out)
            cJSON_AddStringToObject(key, "style", "primary");
    }
}

static void add_html(cJSON *object, const char *field, const char *text)
{
    g_autofree char *html = encode_html(text);
    cJSON_AddStringToObject(object, field, html);
    cJSON_AddStringToObject(object, "parse_mode", "HTML");
}

static void add_text(cJSON *parameters, const char *text)
{
    add_html(parameters, "text", text);
    /* A name can look like a web address. */
    cJSON_AddTrueToObject(cJSON_AddObjectToObject(parameters, "link_preview_options"),
                          "is_disabled");
}

static cJSON *address(const Delivery *delivery, bool new_message)
{
    const Post *post = &delivery->post;
    cJSON *parameters = cJSON_CreateObject();
    json_add_integer(parameters, "chat_id", delivery->chat.telegram_id);
    if (!new_message) {
        if (delivery->receiver)
            json_add_integer(parameters, "receiver_user_id", delivery->receiver);
        json_add_integer(parameters, delivery->receiver ? "ephemeral_message_id" : "message_id",
                         post->message_id);
        return parameters;
    }
    if (post->topic)
        json_add_integer(parameters, "message_thread_id", post->topic);
    cJSON_AddBoolToObject(parameters, "disable_notification", !delivery->screen.makes_sound);
    return parameters;
}

static Call open_panel(const Delivery *delivery, cJSON *parameters)
{
    cJSON *nested = cJSON_AddObjectToObject(parameters, "ephemeral_message_parameters");
    json_add_integer(nested, "receiver_user_id", delivery->receiver);
    if (delivery->post.answers_command)
        json_add_integer(cJSON_AddObjectToObject(parameters, "reply_parameters"),
                         "ephemeral_message_id", delivery->post.answers_command);
    else
        cJSON_AddStringToObject(nested, "callback_query_id", delivery->post.tap_id);
    add_text(parameters, tr(delivery->screen.language, "One moment…"));
    return (Call){.method = "sendMessage", .parameters = parameters};
}

static Call with_picture(const Delivery *delivery, cJSON *parameters, GBytes *picture)
{
    cJSON *holder = delivery->anew ? parameters : cJSON_AddObjectToObject(parameters, "media");
    if (!delivery->anew)
        cJSON_AddStringToObject(holder, "type", "photo");
    cJSON_AddStringToObject(holder, delivery->anew ? "photo" : "media", "attach://picture");
    add_html(holder, "caption", delivery->screen.text->str);
    return (Call){.method = delivery->anew       ? "sendPhoto"
                            : delivery->receiver ? "editEphemeralMessageMedia"
                                                 : "editMessageMedia",
                  .parameters = parameters,
                  .upload = {picture, "picture", "table.png"}};
}

static Call with_document(const Delivery *delivery, cJSON *parameters, GBytes *bytes)
{
    Call call = {
        .method = "sendDocument", .parameters = parameters, .upload = {bytes, "document", ""}};
    g_strlcpy(call.upload.name,
              attachment_name(&delivery->screen.attachment, delivery->post.queued_at).text,
              sizeof call.upload.name);
    add_html(parameters, "caption", delivery->screen.text->str);
    return call;
}

Call encode_delivery(const Delivery *delivery, GBytes *upload)
{
    PostKind kind = delivery->post.kind;
    cJSON *parameters = address(delivery, delivery->anew);
    if (kind == POST_DELETE)
        return (Call){.method = delivery->receiver ? "deleteEphemeralMessage" : "deleteMessage",
                      .parameters = parameters};
    if (kind == POST_UNPIN)
        return (Call){.method = "unpinChatMessage", .parameters = parameters};
    if (kind == POST_PIN) {
        cJSON_AddTrueToObject(parameters, "disable_notification");
        return (Call){.method = "pinChatMessage", .parameters = parameters};
    }
    if (kind == POST_PANEL && delivery->anew)
        return open_panel(delivery, parameters);

    add_keyboard(parameters, &delivery->screen);
    if (kind == POST_STRIP)
        return (Call){.method = "editMessageReplyMarkup", .parameters = parameters};
    if (kind == POST_FILE)
        return with_document(delivery, parameters, upload);
    if (upload)
        return with_picture(delivery, parameters, upload);
    add_text(parameters, delivery->screen.text->str);
    if (kind == POST_PANEL)
        return (Call){.method = "editEphemeralMessageText", .parameters = parameters};
    return (Call){.method = delivery->anew ? "sendMessage" : "editMessageText",
                  .parameters = parameters};
}

Call encode_panel_deletion(const Delivery *delivery)
{
    return (Call){.method = "deleteEphemeralMessage", .parameters = address(delivery, false)};
}

Call encode_answer(const char *tap_id, const Answer *answer)
{
    Phrase text = phrase("%s", answer->text);
    /* One that is too long would not be shown at all. */
    while (phrase_utf16_length(text.text) > MAX_ANSWER_LENGTH)
        *g_utf8_prev_char(text.text + strlen(text.text)) = '\0';
    cJSON *parameters = cJSON_CreateObject();
    cJSON_AddStringToObject(parameters, "callback_query_id", tap_id);
    if (*text.text)
        cJSON_AddStringToObject(parameters, "text", text.text);
    if (answer->popup)
        cJSON_AddTrueToObject(parameters, "show_alert");
    return (Call){.method = "answerCallbackQuery", .parameters = parameters};
}
