/* The way to the server: through which proxy, and trusting which certificates. */
#pragma once

#include <curl/curl.h>

#include "bot/host/settings/config.h"

/* Without the proxy setting, libcurl follows https_proxy and the like. */
void route_set_options(const Config *config, CURL *easy);

/* A proxy, as far as it may be shown. */
typedef struct {
    char name[100];     /* host:port; empty if there is no proxy */
    const char *source; /* "the proxy setting", or a variable's name */
    int port;
    bool is_socks;
    bool has_tls;
} Proxy;

/* From the setting, or else the environment, where no_proxy may still exempt the server. */
Proxy route_proxy(const Config *config);

/* NULL if ca_file is unset or looks usable; else what is wrong, which the caller frees. */
char *route_ca_file_problem(const Config *config);
