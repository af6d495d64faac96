#include "bot/chat/host/weekly_backup.h"

#include "bot/chat/common/menu.h"
#include "bot/chat/common/posting/notes.h"
#include "storage/daemon_state.h"

bool weekly_backup_is_on(const Bot *bot)
{
    int64_t host = access_host(bot);
    return host && daemon_state_load(bot->db).backup_to == host;
}

static void set_due(Bot *bot, Instant due_at)
{
    DaemonState state = daemon_state_load(bot->db);
    state.backup_due_at = due_at;
    daemon_state_save(bot->db, &state);
}

void handle_weekly_backup(Request *request)
{
    Bot *bot = request->bot;
    if (weekly_backup_is_on(bot) != (bool)request->action.on) {
        DaemonState state = daemon_state_load(bot->db);
        state.backup_to = request->action.on ? request->person.user_id : 0;
        state.backup_due_at = bot->now;
        daemon_state_save(bot->db, &state);
        weekly_backup_tend(bot);
    }
    menu_redraw(request);
}

void weekly_backup_tend(Bot *bot)
{
    DaemonState state = daemon_state_load(bot->db);
    Chat own;
    Person host;
    if (!weekly_backup_is_on(bot) || state.backup_due_at > bot->now ||
        !chats_find(bot->db, state.backup_to, &own))
        return;
    people_find(bot->db, state.backup_to, &host);
    set_due(bot, bot->now + DAYS(1));
    file_post(bot, (Bulletin){own.id, 0, ACTION(PAGE_BACKUP_FILE), host.id});
}

void weekly_backup_settle(Bot *bot)
{
    set_due(bot, bot->now + DAYS(7));
}

void render_backup_file(Canvas *canvas)
{
    if (!weekly_backup_is_on(canvas->bot))
        return;
    screen_say(
        canvas->screen,
        N_("This week's backup. It holds every name and every hand, so do not forward it. Delete the older ones: they keep what people have erased since."));
    canvas->screen->attachment.kind = ATTACHMENT_BACKUP;
    screen_button(canvas->screen, tr(canvas->language, "Hosting"), ACTION(PAGE_HOST));
}
