#include "bot/cli/finding.h"

#include <stdio.h>
#include <sysexits.h>

#include "bot/host/log.h"

int finding(int status, const char *subject, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *safe = log_safe_text(text);
    printf("%-8s %-9s %s\n", status == EX_OK ? "ok" : "PROBLEM", subject, safe);
    return status;
}
