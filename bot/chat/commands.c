#include "bot/chat/commands.h"

#include <string.h>

#include "bot/text/catalogue.h"

const Command COMMANDS[] = {
    {"new", VERB_NEW, N_("Start a new game"), ANYWHERE},
    {"board", VERB_BOARD, N_("Show the table again"), ANYWHERE},
    {"hand", VERB_HAND, N_("See my tiles"), ANYWHERE},
    {"score", PAGE_SCORE, N_("The score, and the teams' tallies"), ANYWHERE},
    {"history", PAGE_HISTORY, N_("Past matches, move by move"), ANYWHERE},
    {"games", PAGE_GAMES, N_("The tables that are waiting for me"), IN_PRIVATE},
    {"join", VERB_JOIN, N_("Take a seat"), IN_GROUPS},
    {"deal", VERB_DEAL, N_("Start, with robots in the free seats"), ANYWHERE},
    {"play", VERB_PLAY, N_("Play a tile by typing its numbers"), ANYWHERE},
    {"pause", VERB_PAUSE, N_("Pause the match"), ANYWHERE},
    {"resume", VERB_RESUME, N_("Go on after a pause"), ANYWHERE},
    {"leave", VERB_LEAVE, N_("Leave my seat"), IN_GROUPS},
    {"stop", PAGE_STOP, N_("End the match early"), ANYWHERE},
    {"settings", PAGE_SETTINGS, N_("Language, reminders and more"), ANYWHERE},
    {"name", VERB_NAME, N_("Choose what the table calls me"), ANYWHERE},
    {"rules", PAGE_RULES, N_("The rules of this table"), ANYWHERE},
    {"help", PAGE_HELP, N_("How to play"), ANYWHERE},
    {"start", VERB_START, NULL, ANYWHERE},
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

Typed command_read(const char *text, const char *username)
{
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
    while (g_ascii_isspace(*rest))
        rest++;
    for (const Command *command = COMMANDS; command->name; command++) {
        if (word_is(text + 1, length, command->name))
            return (Typed){TYPED_COMMAND, command->verb, rest};
    }
    return (Typed){addressed ? TYPED_UNKNOWN : TYPED_UNCLAIMED, VERB_NONE, rest};
}

char *command_ascii_digits(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *out = g_string_new(NULL);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (g_unichar_isdigit(character))
            g_string_append_c(out, (char)('0' + g_unichar_digit_value(character)));
        else if (g_unichar_isspace(character))
            g_string_append_c(out, ' ');
        else if (g_unichar_type(character) != G_UNICODE_FORMAT)
            g_string_append_unichar(out, character);
    }
    return g_string_free(out, false);
}

bool command_read_move(const char *words, TypedMove *move)
{
    g_autofree char *text = command_ascii_digits(words);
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
    *move = (TypedMove){{(uint8_t)numbers[0], (uint8_t)numbers[1]}, numbers[2]};
    return count == 3 || (count == 2 && !end_promised);
}
