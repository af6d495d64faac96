#include "bot/telegram/route.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

/* libcurl's, for a proxy whose address names none. */
enum { PROXY_PORT = 1080, TLS_PROXY_PORT = 443 };

/* With a folder of certificates beside the bundle, libcurl rereads the bundle for each new
 * connection, and holds up every other call meanwhile. */
static void trust_only(CURL *easy, const char *bundle)
{
    curl_easy_setopt(easy, CURLOPT_CAINFO, bundle);
    curl_easy_setopt(easy, CURLOPT_CAPATH, NULL);
    curl_easy_setopt(easy, CURLOPT_PROXY_CAINFO, bundle);
    curl_easy_setopt(easy, CURLOPT_PROXY_CAPATH, NULL);
}

void route_set_options(const Config *config, CURL *easy)
{
    if (config->proxy) {
        curl_easy_setopt(easy, CURLOPT_PROXY, config->proxy);
        curl_easy_setopt(easy, CURLOPT_NOPROXY, ""); /* the setting outranks no_proxy */
    }
    char *bundle = config->ca_file;
#if CURL_AT_LEAST_VERSION(7, 84, 0)
    if (!bundle)
        curl_easy_getinfo(easy, CURLINFO_CAINFO, &bundle);
#endif
    if (bundle)
        trust_only(easy, bundle);
}

/* Cut by hand: a parser may take part of a badly escaped password for the host. */
static Proxy read_proxy(const char *address, const char *source)
{
    Proxy proxy = {.source = source,
                   .is_socks = g_ascii_strncasecmp(address, "socks", strlen("socks")) == 0,
                   .has_tls = g_ascii_strncasecmp(address, "https:", strlen("https:")) == 0};
    const char *login_end = strrchr(address, '@');
    const char *scheme_end = strstr(address, "://");
    const char *start = scheme_end ? scheme_end + strlen("://") : address;
    g_autofree char *url = g_strconcat("http://", login_end ? login_end + 1 : start, NULL);
    g_autofree char *host = NULL;
    if (!g_uri_split_network(url, G_URI_FLAGS_NONE, NULL, &host, &proxy.port, NULL)) {
        g_snprintf(proxy.name, sizeof proxy.name, "in %s", source);
        return proxy;
    }
    if (proxy.port < 0)
        proxy.port = proxy.has_tls ? TLS_PROXY_PORT : PROXY_PORT;
    g_snprintf(proxy.name, sizeof proxy.name, strchr(host, ':') ? "[%s]:%d" : "%s:%d", host,
               proxy.port);
    return proxy;
}

Proxy route_proxy(const Config *config)
{
    /* In libcurl's order. */
    static const char *const FOR_HTTPS[] = {"https_proxy", "HTTPS_PROXY", "all_proxy", "ALL_PROXY",
                                            NULL};
    static const char *const FOR_HTTP[] = {"http_proxy", "all_proxy", "ALL_PROXY", NULL};
    if (config->proxy)
        return read_proxy(config->proxy, "the proxy setting");
    bool has_tls = g_str_has_prefix(config->api_url, "https:");
    for (const char *const *name = has_tls ? FOR_HTTPS : FOR_HTTP; *name; name++) {
        const char *address = g_getenv(*name);
        if (address && *address)
            return read_proxy(address, *name);
    }
    return (Proxy){0};
}

char *route_ca_file_problem(const Config *config)
{
    if (!config->ca_file)
        return NULL;
    FILE *file = fopen(config->ca_file, "re");
    int error = file ? 0 : errno;
    bool found = false;
    if (file) {
        char line[256];
        while (!found && fgets(line, sizeof line, file))
            found = strstr(line, "CERTIFICATE-----") != NULL;
        error = ferror(file) ? errno : 0;
        fclose(file);
    }
    if (error)
        return g_strdup_printf("cannot read ca_file %s: %s", config->ca_file, g_strerror(error));
    return found ? NULL : g_strdup_printf("ca_file %s holds no PEM certificate", config->ca_file);
}
