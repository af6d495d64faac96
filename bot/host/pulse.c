#include "bot/host/pulse.h"

#include <fcntl.h>
#include <glib.h>
#include <unistd.h>

#include "bot/host/marks.h"
#include "bot/host/system.h"

#define ENDING "-pulse"

/* Each sign has a stretch of the file to itself, too long for two locks ever to meet. */
static const int64_t STRETCH = INT64_C(1) << 40;

static struct flock part_of(PulseSign sign, int type, int64_t from, int64_t until)
{
    return (struct flock){.l_type = (short)type,
                          .l_whence = SEEK_SET,
                          .l_start = sign * STRETCH + from,
                          .l_len = until - from};
}

Pulse pulse_open(const char *db)
{
    Pulse pulse = {.file = marks_open(db, ENDING)};
    pulse_show(&pulse, PULSE_STARTED, system_now());
    return pulse;
}

void pulse_close(Pulse *pulse)
{
    if (pulse->file >= 0)
        close(pulse->file);
}

void pulse_show(Pulse *pulse, PulseSign sign, Instant at)
{
    pulse_show_number(pulse, sign, at / SECONDS(1));
}

void pulse_show_number(Pulse *pulse, PulseSign sign, int64_t number)
{
    int64_t shown = pulse->shown[sign];
    if (number == shown)
        return;
    /* One call lengthens or shortens the lock, so that a reader never finds it missing. */
    struct flock change = number > shown ? part_of(sign, F_WRLCK, shown, number)
                                         : part_of(sign, F_UNLCK, number, shown);
    if (fcntl(pulse->file, F_OFD_SETLK, &change) == 0)
        pulse->shown[sign] = number;
}

Instant pulse_read(const char *db, PulseSign sign)
{
    return SECONDS(pulse_read_number(db, sign));
}

int64_t pulse_read_number(const char *db, PulseSign sign)
{
    g_autofree char *path = g_strconcat(db, ENDING, NULL);
    int file = open(path, O_RDONLY | O_NOFOLLOW | O_CLOEXEC);
    if (file < 0)
        return 0;
    struct flock held = part_of(sign, F_RDLCK, 0, STRETCH);
    bool is_shown = fcntl(file, F_OFD_GETLK, &held) == 0 && held.l_type != F_UNLCK;
    close(file);
    return is_shown ? held.l_len : 0;
}
