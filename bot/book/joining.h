/* Making two records one person's, and parting them again. */
#pragma once

#include "bot/host/bot.h"
#include "storage/book/joins.h"

typedef enum {
    JOINING_OK,
    JOINING_OUT_OF_DATE, /* one of them is not in this chat's book, or no longer stands alone */
    JOINING_HAVE_MET,    /* they have been in one match, so they are two people */
} JoiningStatus;

/* A guest can be joined to anyone, and an account only to another account. */
JoiningStatus joining_status(Db *db, ChatId chat, PersonId person, PersonId kept);

/* Saves the join in this state, and has the book follow. */
void joining_decide(Bot *bot, Join *join, JoinState state, PersonId by);

/* Whether they are in this chat's book, and joined to nobody. */
bool joining_stands_alone(Db *db, ChatId chat, PersonId person);
