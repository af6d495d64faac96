#include "bot/chat/common/input/commands.h"

#include <string.h>

#include "bot/text/tiles.h"

#include "bot/text/catalogue.h"
#include "bot/text/plain_text.h"

const Command COMMANDS[] = {
    {"new", N_("Start a new game"), VERB_NEW, ANYWHERE},
    {"board", N_("Show the table again"), VERB_BOARD, ANYWHERE},
    {"hand", N_("See my tiles"), VERB_HAND, ANYWHERE},
    {"score", N_("The score, and the teams' tallies"), PAGE_SCORE, ANYWHERE},
    {"history", N_("Past matches, move by move"), PAGE_HISTORY, ANYWHERE},
    {"me", N_("My own page in the score book"), PAGE_ME, ANYWHERE},
    {"vs", N_("Me against someone else"), PAGE_VERSUS, ANYWHERE},
    {"season", N_("A season, with a champion"), VERB_SEASON, IN_GROUPS},
    {"puzzle", N_("Today's puzzle"), VERB_PUZZLE, ANYWHERE},
    {"tournament", N_("A tournament, for 4 to 12"), VERB_TOURNAMENT, IN_GROUPS},
    {"pad", N_("Keep the score at a real table"), VERB_PAD, ANYWHERE},
    {"guest", N_("Guests, and who is who"), VERB_GUEST, ANYWHERE},
    {"games", N_("The tables that are waiting for me"), PAGE_GAMES, IN_PRIVATE},
    {"join", N_("Take a seat"), VERB_JOIN, IN_GROUPS},
    {"deal", N_("Start, with robots in the free seats"), VERB_DEAL, ANYWHERE},
    {"play", N_("Play a tile by typing its numbers"), VERB_PLAY, ANYWHERE},
    {"undo", N_("Take my last tile back"), VERB_UNDO, ANYWHERE},
    {"hint", N_("Ask the robot for a hint"), VERB_HINT, ANYWHERE},
    {"pause", N_("Pause the match"), VERB_PAUSE, ANYWHERE},
    {"resume", N_("Go on after a pause"), VERB_RESUME, ANYWHERE},
    {"leave", N_("Leave my seat"), VERB_LEAVE, IN_GROUPS},
    {"stop", N_("End the match early"), PAGE_STOP, ANYWHERE},
    {"settings", N_("Language, reminders and more"), PAGE_SETTINGS, ANYWHERE},
    {"name", N_("Choose what the table calls me"), VERB_NAME, ANYWHERE},
    {"import", N_("Bring in an old notebook"), VERB_IMPORT, ANYWHERE},
    {"export", N_("Get the score book as a file"), VERB_EXPORT, ANYWHERE},
    {"privacy", N_("What I keep, and how to erase it"), PAGE_PRIVACY, ANYWHERE},
    {"rules", N_("The rules of this table"), PAGE_RULES, ANYWHERE},
    {"help", N_("How to play"), PAGE_HELP, ANYWHERE},
    {"host", NULL, PAGE_HOST, ANYWHERE},
    {"start", NULL, VERB_START, ANYWHERE},
    {0},
};

static size_t word_length(const char *text)
{
    size_t length = 0;
    while (g_ascii_isalnum(text[length]) || text[length] == '_')
        length++;
    return length;
}

static bool word_is(const char *text, size_t length, const char *word)
{
    return strlen(word) == length && g_ascii_strncasecmp(text, word, length) == 0;
}

/* Text that was copied from a message brings its marks of direction along. */
static const char *skip_unseen(const char *text)
{
    for (;; text = g_utf8_next_char(text)) {
        gunichar character = g_utf8_get_char_validated(text, -1);
        if (!g_unichar_validate(character) ||
            (!g_unichar_isspace(character) && g_unichar_type(character) != G_UNICODE_FORMAT))
            return text;
    }
}

Typed command_read(const char *text, const char *username)
{
    text = skip_unseen(text);
    size_t length = text[0] == '/' ? word_length(text + 1) : 0;
    if (length == 0)
        return (Typed){TYPED_WORDS, VERB_NONE, text};

    const char *rest = text + 1 + length;
    bool addressed = *rest == '@';
    if (addressed) {
        size_t name_length = word_length(++rest);
        if (!username || !word_is(rest, name_length, username))
            return (Typed){TYPED_FOR_ANOTHER_BOT, VERB_NONE, ""};
        rest += name_length;
    }
    rest = skip_unseen(rest);
    for (const Command *command = COMMANDS; command->name; command++) {
        if (word_is(text + 1, length, command->name))
            return (Typed){TYPED_COMMAND, command->verb, rest};
    }
    return (Typed){addressed ? TYPED_UNKNOWN : TYPED_UNCLAIMED, VERB_NONE, rest};
}

static Arm arm_named_in(const char *text)
{
    for (Arm arm = ARM_LEFT; arm <= ARM_SOUTH; arm++) {
        if (strstr(text, arm_arrow(arm)))
            return arm;
    }
    return ANY_ARM;
}

bool command_read_move(const char *words, TypedMove *move)
{
    g_autofree char *text = plain_text(words);
    int numbers[3] = {0, 0, -1};
    int count = 0;
    bool end_promised = false;
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        if (g_ascii_isdigit(*at)) {
            if (count == 3 || *at - '0' > MAX_PIPS)
                return false;
            numbers[count++] = *at - '0';
        } else if (g_unichar_isalpha(g_utf8_get_char(at))) {
            /* The only word is "on", in whatever language. */
            if (count != 2)
                return false;
            end_promised = true;
        }
    }
    *move = (TypedMove){move_on(move_from(numbers[0], numbers[1]), arm_named_in(text)), numbers[2]};
    return count == 3 || (count == 2 && !end_promised);
}
