#include <glib.h>
#include <string.h>

#include "bot/web/init_data.h"
#include "tests/support/test.h"

#define TOKEN "7000000001:only-the-stand-in-knows-this-token"
#define SIGNED_AT SECONDS(1798200000)

/* Signed by @tma.js/init-data-node 2.0.8, whose validate() accepts all but NO_DATE. */
static const char PLAIN[] =
    "user=%7B%22id%22%3A5000000001%2C%22first_name%22%3A%22Amina%22%2C%22language_code%22%3A%22"
    "fr%22%7D&auth_date=1798200000&signature=&hash=0f8961aa8778d1fb0aab4011083ca55f107afe396fac"
    "89dc8ea949a28c3a5a0f";
static const char FULL[] =
    "user=%7B%22id%22%3A4503599627370495%2C%22first_name%22%3A%22%D8%A3%D9%85%D9%8A%D9%86%D8%A9"
    "+%F0%9F%91%B5%22%2C%22last_name%22%3A%22O%27Neil+%26+%5C%22Co%5C%22+%2B1%3D%25%22%2C%22use"
    "rname%22%3A%22amina%22%2C%22language_code%22%3A%22pt-br%22%2C%22is_premium%22%3Atrue%2C%22"
    "photo_url%22%3A%22https%3A%2F%2Ft.me%2Fi%2Fa.svg%22%7D&chat_instance=-42&chat_type=supergr"
    "oup&start_param=123&signature=c2ln-_&auth_date=1798200000&hash=4a331c6bcc98de0363bd26af259"
    "769d1a6bb8642946e45beed44802eb5153502";
static const char NO_USER[] =
    "query_id=AAH&auth_date=1798200000&signature=&hash=496cdd53cd88a27a1b8486ed6568d2e62487b7d9"
    "16240a9d797807e773b732bf";
static const char ODDLY_SPELT[] =
    "user=%7B%22id%22%3A%207%2C%20%22first_name%22%3A%20%22A%5C%2Fb%20%5Cu202e%5Cu0007c%22%7D&a"
    "uth_date=1798200000&hash=ee357a9a4c53c893db16530969366774bb84c0e6dc25dbae2891e1c993e41f8e";
static const char NO_DATE[] =
    "user=%7B%22id%22%3A7%7D&hash=2903371c956be24a4e791d55576c97eb3d1bb67443408146a34bf45f94527"
    "d2b";
static const char NEGATIVE_ID[] =
    "user=%7B%22id%22%3A-7%7D&auth_date=1798200000&hash=8450ea5b46976992af89861f774f76bd9a9efb3"
    "1130e8659cb37a72058803566";
static const char USER_IN_A_VALUE[] =
    "auth_date=1798200000&start_param=1%0Auser%3D%7B%22id%22%3A7%7D&hash=84f5c491d91b9514613cdd"
    "cc9c9f307353c92cc5233b056f89b308fa8b435e5b";

static Identity who;

static AuthVerdict check_at(const char *proof, Instant now)
{
    InitDataKey key = init_data_key(TOKEN);
    return init_data_check(&key, proof, now, &who);
}

static AuthVerdict check(const char *proof)
{
    return check_at(proof, SIGNED_AT);
}

static AuthVerdict check_changed(const char *proof, const char *old, const char *new)
{
    g_autoptr(GString) changed = g_string_new(proof);
    assert_int_equal(g_string_replace(changed, old, new, 1), 1);
    return check(changed->str);
}

TEST(a_good_proof_says_who_opened_the_page)
{
    assert_int_equal(check(PLAIN), AUTH_GOOD);
    assert_int_equal(who.user_id, 5000000001);
    assert_string_equal(who.name, "Amina");
    assert_string_equal(who.surname, "");
    assert_string_equal(who.language, "fr");

    assert_int_equal(check(FULL), AUTH_GOOD);
    assert_int_equal(who.user_id, 4503599627370495);
    assert_string_equal(who.name, "أمينة 👵");
    assert_true(g_str_has_prefix(who.surname, "O'Neil & \"Co\" +1"));
    assert_string_equal(who.language, "pt-br");
}

TEST(the_user_is_checked_as_it_was_spelt_and_the_name_is_then_cleaned)
{
    assert_int_equal(check(ODDLY_SPELT), AUTH_GOOD);
    assert_int_equal(who.user_id, 7);
    assert_true(*who.name == 'A' && g_str_has_suffix(who.name, "c"));
    assert_null(g_utf8_strchr(who.name, -1, 0x202e));
    assert_null(strchr(who.name, '\a'));
    assert_int_equal(check_changed(FULL, "+", "%20"), AUTH_GOOD);
}

TEST(a_proof_lasts_a_day_and_may_be_a_little_early)
{
    assert_int_equal(check_at(PLAIN, SIGNED_AT + DAYS(1)), AUTH_GOOD);
    assert_int_equal(check_at(PLAIN, SIGNED_AT + DAYS(1) + 1), AUTH_EXPIRED);
    assert_string_equal(who.language, "fr");
    assert_int_equal(check_at(PLAIN, SIGNED_AT - HOURS(1)), AUTH_GOOD);
    assert_int_equal(check_at(PLAIN, SIGNED_AT - HOURS(1) - 1), AUTH_EXPIRED);
}

TEST(any_change_spoils_it)
{
    for (size_t i = 0; i < strlen(FULL); i++) {
        g_autofree char *changed = g_strdup(FULL);
        changed[i] ^= 1;
        assert_int_equal(check(changed), AUTH_BAD);
        changed[i] = '\0';
        assert_int_equal(check(changed), AUTH_BAD);
    }
    assert_int_equal(check_changed(FULL, "&signature=c2ln-_", ""), AUTH_BAD);
    assert_int_equal(check_changed(PLAIN, "user=", "user=%7B%22id%22%3A1%7D&user="), AUTH_BAD);
    assert_int_equal(check_changed(PLAIN, "&hash=", "%00x&hash="), AUTH_BAD);
}

TEST(another_bots_proof_is_bad_and_its_mark_differs)
{
    InitDataKey key = init_data_key(TOKEN "2");
    assert_int_equal(init_data_check(&key, PLAIN, SIGNED_AT, &who), AUTH_BAD);
    assert_string_not_equal(token_fingerprint(TOKEN).text, token_fingerprint(TOKEN "2").text);
}

TEST(a_signed_proof_still_needs_a_person_and_a_date)
{
    assert_int_equal(check(NO_USER), AUTH_BAD);
    assert_int_equal(check(NO_DATE), AUTH_BAD);
    assert_int_equal(check(NEGATIVE_ID), AUTH_BAD);
    assert_int_equal(check(USER_IN_A_VALUE), AUTH_BAD);
}

TEST(two_fields_cannot_pass_for_one_nor_a_crowd_of_them_for_none)
{
    assert_int_equal(check_changed(PLAIN, "&signature=", "%0Asignature="), AUTH_BAD);
    g_autofree char *crowd = g_strnfill(100, '&');
    assert_int_equal(check_changed(PLAIN, "&", crowd), AUTH_BAD);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_good_proof_says_who_opened_the_page),
        cmocka_unit_test(the_user_is_checked_as_it_was_spelt_and_the_name_is_then_cleaned),
        cmocka_unit_test(a_proof_lasts_a_day_and_may_be_a_little_early),
        cmocka_unit_test(any_change_spoils_it),
        cmocka_unit_test(another_bots_proof_is_bad_and_its_mark_differs),
        cmocka_unit_test(a_signed_proof_still_needs_a_person_and_a_date),
        cmocka_unit_test(two_fields_cannot_pass_for_one_nor_a_crowd_of_them_for_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
