#include "tests/support/tourney.h"

#include "tests/support/scene.h"

const char *tourney_sheet(const Family *family)
{
    return scene_page_text(family, GROUP, PAGE_TOURNAMENT);
}

const Message *tourney_last_message(const Family *family)
{
    guint last = family->messages->len - 1;
    while (((const Message *)family->messages->pdata[last])->deleted)
        last--;
    return family->messages->pdata[last];
}

void tourney_gather(Family *family, int people, const char *rules)
{
    family_say(family, AMINA, GROUP, phrase("/tournament %s", rules).text);
    for (int i = 1; i < people; i++)
        family_press(family, AMINA + i, GROUP, "Join");
}

void tourney_start(Family *family, int people)
{
    tourney_gather(family, people, "1");
    family_say(family, AMINA, GROUP, "/deal");
}

void tourney_drop_out(Family *family, int64_t user)
{
    family_press(family, user, GROUP, "Drop out");
    family_press(family, user, GROUP, "Yes, drop out");
}
