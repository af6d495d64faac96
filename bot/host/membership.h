/* Whether someone is in a group, as Telegram says. */
#pragma once

#include "storage/chats.h"

typedef enum {
    MEMBERSHIP_UNKNOWN, /* Telegram would not say, or may not be asked just now */
    MEMBERSHIP_PENDING, /* a change of the whole chat is noted when the answer comes */
    MEMBERSHIP_IN,
    MEMBERSHIP_OUT,
} Membership;

/* Strangers have an allowance of questions apart, so that a crowd of them cannot use it all. */
typedef enum { ABOUT_STRANGER, ABOUT_MEMBER } Inquiry;

/* All zeroes knows nobody. It never waits. A no about a member is taken as their departure. */
typedef struct {
    Membership (*ask)(void *context, const Chat *group, int64_t user_id, Inquiry inquiry);
    void *context;
} MembershipSource;

static inline Membership membership_of(MembershipSource source, const Chat *group, int64_t user_id,
                                       Inquiry inquiry)
{
    return source.ask ? source.ask(source.context, group, user_id, inquiry) : MEMBERSHIP_UNKNOWN;
}
