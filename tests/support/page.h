/* The touch table for a Family, without HTTP: queries are answered on its movable clock. */
#pragma once

#include "bot/web/serving.h"
#include "tests/support/family.h"

/* Until it is turned off, which a test must do. */
void page_turn_on(Family *family);
void page_turn_off(Family *family);

/* A FAMILY_TEST with the page on, which family_test() lists. */
#define PAGE_TEST(name)                                                                            \
    static void name(Family *family);                                                              \
    static void name##_run(void **state)                                                           \
    {                                                                                              \
        page_turn_on(*state);                                                                      \
        name(*state);                                                                              \
        page_turn_off(*state);                                                                     \
    }                                                                                              \
    static void name(Family *family)

typedef struct {
    HttpStatus status;
    const cJSON *json; /* NULL if it would wait; it lasts until the page is turned off */
} PageReply;

/* `path` follows /api/. With a body it is a POST. */
PageReply page_request(Family *family, int64_t user, const char *path, const char *body);

/* `route` follows the table's address, as "/moves" or "?away=1". Nothing is delivered to the chat
 * until the family next acts or waits. */
PageReply page_ask(Family *family, int64_t user, int64_t key, const char *route, const char *body);

/* Of the open game of GROUP. The test fails if it is refused. */
const cJSON *page_view(Family *family, int64_t user);

/* The person whom GROUP's table waits for makes their first move on the page. Returns that user. */
int64_t page_move(Family *family);

/* Taps the first button anywhere within `shown` whose label holds these words. */
PageReply page_tap(Family *family, int64_t user, int64_t key, const cJSON *shown,
                   const char *words);

/* The same on any screen. `subject` is its table or chat, as "chats/1". */
PageReply page_press(Family *family, int64_t user, const char *subject, const cJSON *shown,
                     const char *words);

/* As JSON, without marks of direction. It lasts until the test ends. */
const char *page_text(const cJSON *json);

/* The tiles that it names, in whatever way. */
TileSet page_tiles_in(const cJSON *json);
