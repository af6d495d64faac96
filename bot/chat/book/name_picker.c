#include "bot/chat/book/name_picker.h"

#include "bot/chat/book/tally_page.h"
#include "storage/members.h"

static bool is_picked(const NamePicker *picker, PersonId member)
{
    for (int i = 0; i < picker->picked_count; i++) {
        if (picker->picked[i] == member)
            return member != THE_GUEST;
    }
    return false;
}

void name_picker_among(Canvas *canvas, const GArray *members, NamePicker picker)
{
    Slice slice = slice_of(members->len, picker.slice, NAMES_A_PAGE);
    enum { HALF_A_ROW = 16 };
    bool has_room = false;
    for (guint i = slice.first; i < slice.end; i++) {
        PersonId member = g_array_index(members, PersonId, i);
        Phrase name = words_member(AUDIENCE(canvas), member);
        bool is_short = g_utf8_strlen(name.text, -1) <= HALF_A_ROW;
        if (!has_room || !is_short)
            screen_row(canvas->screen);
        has_room = is_short && !has_room;
        picker.pick.member = member_to_argument(member);
        if (picker.toggles)
            picker.pick.on = !is_picked(&picker, member);
        screen_choice(canvas->screen, name.text, is_picked(&picker, member), picker.pick);
    }
    slice_buttons(canvas->screen, slice, picker.turn);
}

GArray *name_picker_everyone(const Canvas *canvas)
{
    GArray *members = members_listed(canvas->db, canvas->chat.id);
    return g_array_append_vals(members, &(PersonId){THE_GUEST}, 1);
}

void name_picker_buttons(Canvas *canvas, NamePicker picker)
{
    g_autoptr(GArray) members = name_picker_everyone(canvas);
    name_picker_among(canvas, members, picker);
}
