#include "bot/web/views/page_words.h"

#include <glib.h>

typedef struct {
    const char *key;
    const char *english;
} Label;

/* page/contract.d.ts lists the same keys. */
static const Label AT_TABLE[] = {
    {"back", N_("Back")},
    {"cannotPlay", N_("That tile cannot be played now.")},
    {"clap", N_("Applause")},
    {"close", N_("Close")},
    {"confirm", N_("Tap it again to play it.")},
    {"enlarge", N_("Enlarge the table")},
    {"goOn", N_("Go on")},
    {"hand", N_("My tiles")},
    {"home", N_("Home")},
    {"justDrawn", N_("Just drawn:")},
    {"largeText", N_("Large text")},
    {"laugh", N_("Laughter")},
    {"line", N_("The tiles on the table")},
    {"matchOver", N_("The match is over.")},
    {"menu", N_("More")},
    {"nextMove", N_("Next move")},
    {"offline", N_("No connection. Trying again…")},
    /* Translators: a very short tag beside the name of someone who could not play. */
    {"passed", N_("Passed")},
    {"pause", N_("Pause")},
    {"playGoesOn", N_("The next round is being played.")},
    {"previousMove", N_("Previous move")},
    {"reactions", N_("Reactions")},
    {"score", N_("Score")},
    {"sitHere", N_("Sit here")},
    {"slam", N_("Slam a tile")},
    {"sound", N_("Sound and vibration")},
    {"stock", N_("Stock %d")},
    {"stopped",
     N_("The program has stopped. Run dominobot play --web again, and open the address that it prints.")},
    {"suggested", N_("Suggested")},
    {"tooOld",
     N_("This phone is too old for the touch table. You can play the same match in the chat.")},
    /* Translators: the sum of the numbers at the line's ends, in All Fives. Very short. */
    {"total", N_("Ends: %d")},
    /* Translators: the name of a group or a table. */
    {"waits", N_("Your turn at %s")},
    {"watchAgain", N_("Watch again")},
    {"whichEnd", N_("Now tap a golden square.")},
    {"wow", N_("Amazement")},
    {"youWon", N_("You won!")},
    {"yourTurn", N_("It is your turn.")},
};

static const Label ELSEWHERE[] = {
    {"add", N_("Add")},
    {"against", N_("Against each opponent")},
    {"date", N_("Date")},
    {"difference", N_("Difference")},
    {"erase", N_("Erase")},
    {"game", N_("Which game?")},
    {"ladder", N_("The ladder over time")},
    {"ladderMeans", N_("How often each would win, with an average partner.")},
    {"lately", N_("The latest matches")},
    {"lost", N_("Lost")},
    {"mayNotWrite", N_("First open our private chat, and tap Start there.")},
    {"myTables", N_("My tables")},
    {"openChat", N_("Open our private chat")},
    {"pairs", N_("Who wins with whom")},
    {"partners", N_("With each partner")},
    {"people", N_("People")},
    {"period", N_("Which time?")},
    {"records", N_("Records")},
    {"rivalries", N_("Rivalries, in every game")},
    {"rounds", N_("Round by round")},
    {"schedule", N_("Schedule")},
    {"seasons", N_("Seasons")},
    {"shortcut", N_("Add to the home screen")},
    {"startAgain", N_("Start again")},
    {"standings", N_("Standings")},
    {"whoWon", N_("Who won the round?")},
    {"won", N_("Won")},
    {"wonLost", N_("Won–lost")},
    /* Translators: such as "Round 3: 🔴 +16". */
    {"written", N_("Someone else has just written this: %s")},
};

static void add_labels(cJSON *words, const Label *labels, size_t count, const Language *language)
{
    for (size_t i = 0; i < count; i++)
        cJSON_AddStringToObject(words, labels[i].key, tr(language, labels[i].english));
}

cJSON *page_words(const Language *language, bool is_elsewhere)
{
    cJSON *words = cJSON_CreateObject();
    add_labels(words, AT_TABLE, G_N_ELEMENTS(AT_TABLE), language);
    if (is_elsewhere)
        add_labels(words, ELSEWHERE, G_N_ELEMENTS(ELSEWHERE), language);
    return words;
}
