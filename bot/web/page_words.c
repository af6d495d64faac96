#include "bot/web/page_words.h"

#include <glib.h>

/* page/contract.d.ts lists the same keys. */
static const struct {
    const char *key;
    const char *english;
} WORDS[] = {
    {"back", N_("Back")},
    {"cannotPlay", N_("That tile cannot be played now.")},
    {"clap", N_("Applause")},
    {"close", N_("Close")},
    {"confirm", N_("Play %s? Tap it again to confirm.")},
    {"goOn", N_("Go on")},
    {"hand", N_("My tiles")},
    {"justDrawn", N_("Just drawn:")},
    {"laugh", N_("Laughter")},
    {"line", N_("The tiles on the table")},
    {"menu", N_("More")},
    {"nextMove", N_("Next move")},
    {"offline", N_("No connection. Trying again…")},
    /* Translators: a very short tag beside the name of someone who could not play. */
    {"passed", N_("Passed")},
    {"pause", N_("Pause")},
    {"previousMove", N_("Previous move")},
    {"reactions", N_("Reactions")},
    {"score", N_("Score")},
    {"slam", N_("Slam a tile")},
    {"sound", N_("Sound and vibration")},
    {"stock", N_("Stock %d")},
    {"suggested", N_("Suggested")},
    /* Translators: the sum of the numbers at the line's ends, in All Fives. Very short. */
    {"total", N_("Ends: %d")},
    {"watchAgain", N_("Watch again")},
    {"whichEnd", N_("Now tap a golden square.")},
    {"wow", N_("Amazement")},
};

cJSON *page_words(const Language *language)
{
    cJSON *words = cJSON_CreateObject();
    for (size_t i = 0; i < G_N_ELEMENTS(WORDS); i++)
        cJSON_AddStringToObject(words, WORDS[i].key, tr(language, WORDS[i].english));
    return words;
}
