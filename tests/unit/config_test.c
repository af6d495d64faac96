#include <string.h>

#include "bot/host/settings/config.h"
#include "bot/host/settings/config_fields.h"
#include "bot/host/settings/config_load.h"
#include "bot/host/settings/token.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#define TOKEN "123456:not-a-real-token"

/* GLib gives each process its folders once, so all tests share them. */
static char *home;
static Config config;
static GError *error;

static const char *at_home(const char *name)
{
    g_autofree char *path = g_build_filename(home, name, NULL);
    return g_intern_string(path);
}

static const char *write_bytes(const char *name, const char *bytes, gssize length)
{
    g_autofree char *folder = g_path_get_dirname(at_home(name));
    g_mkdir_with_parents(folder, 0700);
    assert_true(g_file_set_contents(at_home(name), bytes, length, NULL));
    return at_home(name);
}

static bool load_with(ConfigFlags flags)
{
    config_clear(&config);
    g_clear_error(&error);
    return config_load(&config, &flags, &error);
}

static bool load_bytes(const char *bytes, gssize length)
{
    g_setenv("DOMINOBOT_CONFIG", write_bytes("etc/bot.conf", bytes, length), TRUE);
    return load_with((ConfigFlags){0});
}

static bool load(const char *text)
{
    return load_bytes(text, -1);
}

static void assert_error(const char *part)
{
    assert_non_null(error);
    if (!strstr(error->message, part))
        fail_msg("\"%s\" lacks \"%s\"", error->message, part);
    g_clear_error(&error);
}

static int reset(void **state G_GNUC_UNUSED)
{
    g_auto(GStrv) names = g_listenv();
    for (char **name = names; *name; name++)
        if (g_str_has_prefix(*name, "DOMINOBOT_") || g_str_has_prefix(*name, "XDG_") ||
            g_str_has_suffix(*name, "_DIRECTORY"))
            g_unsetenv(*name);
    config_clear(&config);
    g_clear_error(&error);
    scratch_empty(home);
    return 0;
}

TEST(no_setting_is_required)
{
    assert_true(load(""));
    assert_string_equal(config.db, at_home(".local/share/dominobot/games.db"));
    assert_true(g_file_test(at_home(".local/share/dominobot"), G_FILE_TEST_IS_DIR));
    assert_string_equal(config.api_url, "https://api.telegram.org");
    assert_true(config.pacing);
    assert_int_equal(config.cpu_movetime_ms, 200);
    assert_in_range(config.cpu_threads, 1, 4);
    assert_int_equal(config.log_level, LOG_LEVEL_INFO);
    assert_int_equal(config.allowed_chats.ids->len, 0);
    assert_int_equal(config.max_open_tables, 50000);
    assert_int_equal(config.group_messages_per_minute, 20);
    assert_int_equal(config.messages_per_second, 30);
    assert_int_equal(config.commands_per_minute, 10);
    assert_int_equal(config.max_reply_kb, 4096);
}

TEST(the_example_file_shows_every_setting_with_its_default)
{
    g_autofree char *example = NULL;
    assert_true(g_file_get_contents("config/dominobot.conf", &example, NULL, NULL));
    assert_true(load(example));
    for (size_t i = 0; config_field_name(i); i++) {
        g_auto(Config) defaults = config_defaults();
        g_autofree char *value = config_field_show(&defaults, i);
        bool varies = g_str_equal(config_field_name(i), "cpu_threads");
        g_autofree char *line =
            g_strdup_printf("\n#%s = %s", config_field_name(i), varies ? "" : value);
        assert_non_null(strstr(example, g_strchomp(line)));
    }
}

TEST(a_flag_wins_over_the_environment_which_wins_over_the_file)
{
    assert_true(load("db = /file.db\npacing = off\n"));
    assert_string_equal(config.db, "/file.db");
    g_setenv("DOMINOBOT_DB", "/variable.db", TRUE);
    g_setenv("DOMINOBOT_PACING", "", TRUE);
    assert_true(load_with((ConfigFlags){0}));
    assert_string_equal(config.db, "/variable.db");
    assert_true(load_with((ConfigFlags){.db = (char[]){"flag.db"}}));
    assert_string_equal(config.db, "flag.db");
    assert_false(config.pacing);
}

TEST(the_users_file_is_read_unless_another_is_named)
{
    write_bytes(".config/dominobot/dominobot.conf", "cpu_threads = 9", -1);
    write_bytes(".config/dominobot/token", TOKEN, -1);
    assert_true(load_with((ConfigFlags){0}));
    assert_int_equal(config.cpu_threads, 9);
    assert_true(token_is_given(&config));
    g_setenv("DOMINOBOT_CONFIG", "/dev/null", TRUE);
    assert_true(load_with((ConfigFlags){0}));
    assert_int_not_equal(config.cpu_threads, 9);
    assert_false(token_is_given(&config));
}

TEST(the_terminal_game_keeps_away_from_the_daemons_database)
{
    g_setenv("STATE_DIRECTORY", at_home("state"), TRUE);
    assert_true(load(""));
    assert_string_equal(config.db, at_home("state/games.db"));
    assert_true(load("db = /file.db"));
    g_setenv("DOMINOBOT_DB", "/variable.db", TRUE);
    assert_true(load_with((ConfigFlags){.terminal = true}));
    assert_string_equal(config.db, at_home(".local/share/dominobot/terminal.db"));
    assert_true(load_with((ConfigFlags){.terminal = true, .db = (char[]){"mine.db"}}));
    assert_string_equal(config.db, "mine.db");
}

TEST(a_path_starts_from_the_files_folder_or_from_home)
{
    assert_true(load("db = \"my #1 games.db\" # mine\ntoken_file = ~/token"));
    assert_string_equal(config.db, at_home("etc/my #1 games.db"));
    assert_string_equal(config.token_file, at_home("token"));
}

static void assert_sample(void)
{
    assert_false(config.pacing);
    assert_string_equal(config.api_url, "http://127.0.0.1:81");
    assert_int_equal(config.allowed_chats.ids->len, 2);
    assert_int_equal(g_array_index(config.allowed_chats.ids, int64_t, 0), -1001234567890);
    assert_int_equal(g_array_index(config.allowed_chats.ids, int64_t, 1), -5);
}

TEST(the_file_reads_the_same_however_it_was_saved)
{
    static const char *const spellings[] = {
        "pacing=off\napi_url=http://127.0.0.1:81\nallowed_chats=-1001234567890,-5",
        "\uFEFFpacing = off\r\napi_url = http://127.0.0.1:81/\r\nallowed_chats = -1001234567890, -5\r\n",
        "pacing: No\rapi_url: http://127.0.0.1:81\rallowed_chats: [-1001234567890, -5]\r",
        "[bot]\nPACING = OFF\n  Api-Url = 'http://127.0.0.1:81'\n\tAllowed Chats\t=\t-1001234567890 -5",
        "pacing\u00a0= “off” # why\napi_url = \" http://127.0.0.1:81 \" ; why\nallowed_chats=-1001234567890,-5",
        "pacing=0\napi_url=http://127.0.0.1:81\n# caf\xe9\nallowed_chats = \"\u200e−1001234567890\", \"-5\"",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++) {
        assert_true(load(spellings[i]));
        assert_sample();
    }
}

TEST(a_long_line_is_refused_and_never_cut_short_unless_it_is_a_comment)
{
    g_autofree char *longest = g_strdup_printf("db = /%0191d\npacing = off", 7);
    assert_true(load(longest));
    assert_true(g_str_has_suffix(config.db, "07"));
    g_autofree char *longer = g_strdup_printf("#%0300d\ndb = /%0192d\npacing = off", 0, 7);
    assert_false(load(longer));
    assert_error("line 2: write it as name = value in at most 197 bytes");
    assert_true(load_with((ConfigFlags){.forgiving = true}));
    assert_true(g_str_has_suffix(config.db, "games.db"));
    assert_false(config.pacing);
}

TEST(the_touch_table_is_off_until_it_has_both_its_addresses)
{
    assert_true(load("web_listen =\nweb_url ="));
    assert_null(config.web_listen);
    assert_null(config.web_url);
    assert_true(load("web_listen = [::1]:8080\nweb_url = HTTPS://Box.example.org:8443/Dominoes/"));
    assert_string_equal(config.web_listen, "[::1]:8080");
    assert_string_equal(config.web_url, "https://Box.example.org:8443/Dominoes");
    g_setenv("DOMINOBOT_WEB_LISTEN", "localhost:8080", TRUE);
    assert_true(load("web_url: https://example.org"));
    assert_string_equal(config.web_listen, "localhost:8080");
}

TEST(a_mistake_is_named_with_its_line)
{
    static const char *const mistakes[][2] = {
        {"\r\n# note\r\npaceing = on", "bot.conf, line 3: \"paceing\" is not a setting"},
        {"pacing = on\n\nPacing = on", "line 3: pacing is already set above"},
        {"pacing = on\n  off", "line 2: write it as name = value"},
        {"nonsense\npacing = maybe", "line 1: write it as name = value"},
        {"pacing = maybe", "line 1: pacing must be on or off, not \"maybe\""},
        {"group_messages_per_minute = 1", "must be a whole number from 2 to"},
        {"max_open_tables = 50,000", "in digits alone, not \"50,000\""},
        {"cpu_movetime_ms = 99999999999999999999", "must be a whole number"},
        {"log_level = loud", "must be error, warning, info or debug"},
        {"api_url = localhost:8081", "starts with https:// or http://"},
        {"api_url = http://", "starts with https:// or http://"},
        {"allowed_chats = @family", "must be chat ids"},
        {"allowed_chats = -1,001,234", "must be chat ids"},
        {"host_user = @nephew", "host_user must be one person's id"},
        {"host_user = -1001234567890", "host_user must be one person's id"},
        {"host_user = +213555123456", "host_user must be one person's id"},
        {"host_user = 12, 34", "host_user must be one person's id"},
        {"web_listen = 8080", "web_listen must be a host and a port"},
        {"web_listen = :8080", "web_listen must be"},
        {"web_listen = 127.0.0.1", "web_listen must be"},
        {"web_listen = 127.0.0.1:0", "web_listen must be"},
        {"web_listen = 127.0.0.1:65536", "web_listen must be"},
        {"web_listen = http://127.0.0.1:8080", "web_listen must be"},
        {"web_url = dominoes.example.org", "web_url must be the page's public https address"},
        {"web_url = http://dominoes.example.org", "web_url must be"},
        {"web_url = https://localhost", "web_url must be"},
        {"web_url = https://<your name>.example.org", "web_url must be"},
        {"web_url = https://me:secret@example.org", "web_url must be"},
        {"web_url = https://example.org/?table=1", "web_url must be"},
        {"web_url = https://example.org:65536", "web_url must be"},
        {"web_listen = 127.0.0.1:8080", "needs both web_listen and web_url"},
        {"web_url = https://example.org", "needs both web_listen and web_url"},
        {"db =", "db must be the name of a file"},
        {"db = \"games.db", "db must be the name of a file"},
        {"token = " TOKEN, "the token does not belong here"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(mistakes); i++) {
        assert_false(load(mistakes[i][0]));
        assert_error(mistakes[i][1]);
    }
    g_setenv("DOMINOBOT_CPU_THREADS", "0", TRUE);
    assert_false(load(""));
    assert_error("DOMINOBOT_CPU_THREADS: cpu_threads must be");
}

TEST(a_forgiving_reader_notes_the_first_mistake_and_reads_on)
{
    assert_false(load("paceing = on\nnonsense\ndb = /file.db\nhost_user = 5000000001"));
    g_setenv("DOMINOBOT_CPU_THREADS", "0", TRUE);
    assert_true(load_with((ConfigFlags){.forgiving = true}));
    assert_non_null(strstr(config.mistake, "line 1: \"paceing\""));
    assert_string_equal(config.db, "/file.db");
    assert_int_equal(config.host_user, 5000000001);
    g_setenv("DOMINOBOT_CONFIG", at_home("missing.conf"), TRUE);
    assert_false(load_with((ConfigFlags){.forgiving = true}));
}

TEST(a_named_file_that_cannot_be_read_is_an_error)
{
    assert_false(load_bytes("SQLite format 3\0", 16));
    assert_error("is not a text file");
    gsize length;
    g_autofree char *wide = g_convert("pacing = off", -1, "UTF-16", "UTF-8", NULL, &length, NULL);
    assert_false(load_bytes(wide, (gssize)length));
    assert_error("is not a text file");
    g_setenv("DOMINOBOT_CONFIG", at_home("missing.conf"), TRUE);
    assert_false(load_with((ConfigFlags){0}));
    assert_error("missing.conf (No such file");
    g_setenv("DOMINOBOT_CONFIG", home, TRUE);
    assert_false(load_with((ConfigFlags){0}));
    assert_error("Is a directory");
}

static void assert_token(const char *settings, const char *token)
{
    assert_true(load(settings));
    assert_true(token_load(&config, &error));
    assert_string_equal(config.token, token);
}

TEST(the_token_comes_from_the_first_place_that_has_one)
{
    assert_true(load(""));
    assert_false(token_load(&config, &error));
    assert_error("no token: send /newbot to @BotFather");
    write_bytes("etc/token", "1:stored\n", -1);
    g_setenv("CREDENTIALS_DIRECTORY", at_home("credentials"), TRUE);
    assert_token("", "1:stored");
    write_bytes("credentials/token", "2:credential", -1);
    assert_token("", "2:credential");
    write_bytes("etc/named", "\uFEFF \"3:named\"\r\n\r\n", -1);
    assert_token("token_file = named", "3:named");
    g_setenv("DOMINOBOT_TOKEN", " 4:variable\n", TRUE);
    assert_token("token_file = named", "4:variable");
}

TEST(the_units_stand_in_for_a_missing_token_is_no_token)
{
    write_bytes("credentials/token", "missing", -1);
    g_setenv("CREDENTIALS_DIRECTORY", at_home("credentials"), TRUE);
    assert_true(load(""));
    assert_false(token_is_given(&config));
    assert_false(token_load(&config, &error));
    assert_error("no token");
}

TEST(a_malformed_token_is_refused_without_being_quoted)
{
    static const char *const malformed[] = {
        "",           "secret", "123:", ":secret", "123:secret/../x", "123:secret\n123:secret",
        "123: secret"};
    for (size_t i = 0; i < G_N_ELEMENTS(malformed); i++) {
        write_bytes("etc/token", malformed[i], -1);
        assert_true(load(""));
        assert_false(token_load(&config, &error));
        assert_null(strstr(error->message, "secret"));
        assert_error("etc/token is not a bot token");
    }
}

#define CASE(name) cmocka_unit_test_setup_teardown(name, reset, reset)

int main(void)
{
    home = scratch_new();
    g_setenv("HOME", home, TRUE);
    const struct CMUnitTest tests[] = {
        CASE(no_setting_is_required),
        CASE(the_example_file_shows_every_setting_with_its_default),
        CASE(a_flag_wins_over_the_environment_which_wins_over_the_file),
        CASE(the_users_file_is_read_unless_another_is_named),
        CASE(the_terminal_game_keeps_away_from_the_daemons_database),
        CASE(a_path_starts_from_the_files_folder_or_from_home),
        CASE(the_file_reads_the_same_however_it_was_saved),
        CASE(a_long_line_is_refused_and_never_cut_short_unless_it_is_a_comment),
        CASE(the_touch_table_is_off_until_it_has_both_its_addresses),
        CASE(a_mistake_is_named_with_its_line),
        CASE(a_forgiving_reader_notes_the_first_mistake_and_reads_on),
        CASE(a_named_file_that_cannot_be_read_is_an_error),
        CASE(the_token_comes_from_the_first_place_that_has_one),
        CASE(the_units_stand_in_for_a_missing_token_is_no_token),
        CASE(a_malformed_token_is_refused_without_being_quoted),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    scratch_remove(home);
    return failures;
}
