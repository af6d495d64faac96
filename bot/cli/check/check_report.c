#include "bot/cli/check/check_report.h"

#include <stdio.h>
#include <sysexits.h>

#include "bot/host/runtime/log.h"

G_GNUC_PRINTF(3, 0)
static void print(const char *verdict, const char *subject, const char *format, va_list arguments)
{
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    g_autofree char *safe = log_safe_text(text);
    printf("%-8s %-9s %s\n", verdict, subject, safe);
}

int finding(int status, const char *subject, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print(status == EX_OK ? "ok" : "PROBLEM", subject, format, arguments);
    va_end(arguments);
    return status;
}

void finding_note(const char *subject, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print("note", subject, format, arguments);
    va_end(arguments);
}
