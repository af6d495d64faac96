/* What the picture of a season, a year or a person says. Every text is UTF-8, without markup. */
#pragma once

#include <stdbool.h>

enum { SHORT_TEXT = 128, LONG_TEXT = 384, MAX_CARD_FACTS = 3, MAX_SERIES = 12, CHART_POINTS = 40 };

typedef struct {
    char label[SHORT_TEXT];
    char names[LONG_TEXT];
    char figure[SHORT_TEXT];
} CardFact;

typedef struct {
    char name[SHORT_TEXT];      /* empty for a line in the background */
    short shares[CHART_POINTS]; /* in thousandths, at even steps; 0 before the line begins */
} Series;

typedef struct {
    char title[SHORT_TEXT];
    char start[SHORT_TEXT]; /* these two are dates */
    char end[SHORT_TEXT];
    int count; /* 0 for no chart */
    Series series[MAX_SERIES];
} Chart;

typedef struct {
    bool right_to_left;
    bool has_cup; /* or else a star */
    char title[SHORT_TEXT];
    char subtitle[LONG_TEXT];
    CardFact hero;
    int fact_count;
    CardFact facts[MAX_CARD_FACTS];
    Chart chart;
} Card;
