/* Why one move is better than another, in terms that a player at the table would use. */
#pragma once

#include "core/games.h"

/* What the better move brings about. Stored by number: add new values at the end. */
typedef enum {
    REASON_NONE,
    REASON_SCORES,      /* it scores more at once */
    REASON_GIVES_LESS,  /* `seat`, an opponent, scores less at their next turn */
    REASON_CLOSES,      /* it blocks the line at once, and its side wins that */
    REASON_KEEPS_OPEN,  /* the other move blocks the line at once, and its side loses that */
    REASON_STOPS_NEXT,  /* `seat`, an opponent, cannot play at their next turn */
    REASON_FREES_NEXT,  /* `seat`, the player or their partner, can */
    REASON_STOPS_LATER, /* as these two, at some turn in the rest of the round */
    REASON_FREES_LATER,
    REASON_SHEDS_DOUBLE, /* it is a double, which would be left in hand */
    REASON_SHEDS_WEIGHT, /* it is `number` pips heavier, which would count against its side */
    REASON_WINS_BLOCK,   /* the round ends in a block that its side wins */
    REASON_AVOIDS_BLOCK, /* it does not end in one that its side loses */
    REASON_KEEPS_IN,     /* `seat`, an opponent with few tiles, does not go out */
    REASON_GETS_OUT,     /* `seat`, the player or their partner, with few tiles, does */
    REASON_SCORES_NEXT,  /* `seat`, the player or their partner, scores more at their next turn */
    REASON_EARNS_BONUS,  /* its side gets more in bonuses */
    REASON_DENIES_BONUS, /* the other side gets less */
    REASON_WINS_MATCH,   /* what it scores at once reaches the target: for a hint alone */
    REASON_WINS_ROUND,   /* its side wins the round, in whatever way */
    REASON_SURE_WIN,     /* that is proved: for a hint alone, as are the next two */
    REASON_ON_BALANCE,   /* nothing stands out, but it is worth `with` more in the round */
    REASON_FOR_MATCH,    /* the same, in chances in a hundred of winning the match */
    REASON_KIND_COUNT
} ReasonKind;

/* What the player could see that points to it. Stored by number: add new values at the end. */
typedef enum {
    EVIDENCE_NONE,
    EVIDENCE_PASSED,       /* it leaves `number` open, which `seat` had passed on */
    EVIDENCE_SPARES_SUIT,  /* the other move does */
    EVIDENCE_OPENS_SUIT,   /* it leaves `number` open, which `seat` had left open too */
    EVIDENCE_COVERS_SUIT,  /* only the other move does */
    EVIDENCE_LONG_SUIT,    /* it leaves `number` open, and the hand has two or more left */
    EVIDENCE_LAST_OF_SUIT, /* it leaves `number` open, and the hand has all that are left */
    EVIDENCE_KEEPS_SUIT,   /* the other move spends the hand's only `number` */
    EVIDENCE_FEW_TILES,    /* `seat` has only `number` tiles */
    EVIDENCE_NO_FIVE,      /* after it, no tile that another may hold can score */
    EVIDENCE_COUNT
} Evidence;

typedef struct {
    ReasonKind kind;
    Evidence evidence;
    Seat seat;
    int number;
    /* After the better move and after the other: in how many of a hundred deals the thing happens,
     * wanted or not; or, where the kind is about points, how many there are on average. A chance
     * is 100 only if it is certain. */
    int with;
    int without;
} Reason;
