/* Whether someone is in a group, as Telegram says. */
#pragma once

#include "storage/chats.h"

typedef enum {
    MEMBERSHIP_UNKNOWN, /* Telegram would not say, or may not be asked just now */
    MEMBERSHIP_PENDING, /* a change of the whole chat is noted when the answer comes */
    MEMBERSHIP_IN,
    MEMBERSHIP_OUT,
} Membership;

/* All zeroes knows nobody. It never waits. */
typedef struct {
    Membership (*ask)(void *context, const Chat *group, int64_t user_id);
    void *context;
} MembershipSource;

static inline Membership membership_of(MembershipSource source, const Chat *group, int64_t user_id)
{
    return source.ask ? source.ask(source.context, group, user_id) : MEMBERSHIP_UNKNOWN;
}
