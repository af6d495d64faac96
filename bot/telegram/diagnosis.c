#include "bot/telegram/diagnosis.h"

#include "bot/telegram/route.h"

enum { HTTP_OK = 200, HTTP_PROXY_WANTS_LOGIN = 407 };

static long number_of(FailedCall call, CURLINFO what)
{
    long number = 0;
    curl_easy_getinfo(call.easy, what, &number);
    return number;
}

static const char *symptom(FailedCall call)
{
    return call.code == CURLE_OK ? call.reply : curl_easy_strerror(call.code);
}

/* libcurl does not say whether no_proxy applied, but the port that it dialled does. */
static bool went_by(const Config *config, const Proxy *proxy, FailedCall call)
{
    return *proxy->name &&
           (config->proxy || call.code == CURLE_COULDNT_RESOLVE_PROXY || call.port == proxy->port);
}

static const char *socks_fault(FailedCall call)
{
    switch (number_of(call, CURLINFO_PROXY_ERROR)) {
    case CURLPX_USER_REJECTED:
    case CURLPX_NO_AUTH:
        return "wants another user name or password";
    case CURLPX_REPLY_NOT_ALLOWED:
        return "does not allow a connection to the server";
    case CURLPX_REPLY_CONNECTION_REFUSED:
    case CURLPX_REPLY_GENERAL_SERVER_FAILURE:
    case CURLPX_REPLY_HOST_UNREACHABLE:
    case CURLPX_REPLY_NETWORK_UNREACHABLE:
    case CURLPX_REPLY_TTL_EXPIRED:
        return "cannot reach the server";
    case CURLPX_RESOLVE_HOST:
        return "is not asked for the server's address, which is unknown here: try socks5h://";
    default:
        return "does not answer as a SOCKS proxy";
    }
}

/* Follows "the proxy host:port". Empty unless the proxy is surely the cause. */
static Phrase proxy_fault(FailedCall call)
{
    long tunnel = number_of(call, CURLINFO_HTTP_CONNECTCODE);
    if (tunnel == HTTP_PROXY_WANTS_LOGIN ||
        number_of(call, CURLINFO_RESPONSE_CODE) == HTTP_PROXY_WANTS_LOGIN)
        return phrase("wants another user name or password");
    if (tunnel && tunnel != HTTP_OK)
        return phrase("did not connect to the server: HTTP %ld", tunnel);
    if (call.code == CURLE_PROXY)
        return phrase("%s", socks_fault(call));
    if (call.code == CURLE_COULDNT_RESOLVE_PROXY)
        return phrase("cannot be found");
    if (call.code == CURLE_COULDNT_CONNECT)
        return phrase("cannot be reached");
    return (Phrase){0};
}

static Diagnosis blame_certificate(const Config *config, const Proxy *proxy, FailedCall call)
{
    Diagnosis diagnosis = {.suspect = phrase("the ca_file setting and this machine's clock")};
    bool is_the_proxy = proxy && proxy->has_tls && !number_of(call, CURLINFO_HTTP_CONNECTCODE);
    diagnosis.what = phrase("the certificate of the %s%s is expired, for another name, or %s",
                            is_the_proxy ? "proxy " : "server", is_the_proxy ? proxy->name : "",
                            config->ca_file ? "from a CA that is not in ca_file"
                                            : "from an unknown CA, which ca_file can name");
    return diagnosis;
}

static Diagnosis blame_ca_file(const Config *config)
{
    g_autofree char *problem = route_ca_file_problem(config);
    Diagnosis diagnosis = {.suspect = phrase("the ca_file setting")};
    if (problem)
        diagnosis.what = phrase("%s", problem);
    else if (config->ca_file)
        diagnosis.what = phrase("ca_file %s is damaged", config->ca_file);
    else
        diagnosis.what = phrase("the system's certificates cannot be read, and ca_file is not set");
    return diagnosis;
}

Diagnosis diagnose(const Config *config, FailedCall call)
{
    Proxy proxy = route_proxy(config);
    bool by_proxy = went_by(config, &proxy, call);
    if (call.code == CURLE_SSL_CACERT_BADFILE)
        return blame_ca_file(config);
    if (call.code == CURLE_PEER_FAILED_VERIFICATION)
        return blame_certificate(config, by_proxy ? &proxy : NULL, call);

    /* A reply that came through a tunnel is the server's own. */
    bool has_tunnel = proxy.is_socks || g_str_has_prefix(config->api_url, "https:");
    if (!by_proxy || (call.code == CURLE_OK && has_tunnel))
        return (Diagnosis){phrase("%s", symptom(call)), phrase(USUAL_SUSPECTS)};
    Phrase fault = proxy_fault(call);
    if (*fault.text)
        return (Diagnosis){phrase("the proxy %s %s", proxy.name, fault.text),
                           phrase("the proxy and %s", proxy.source)};
    return (Diagnosis){phrase("%s, through the proxy %s", symptom(call), proxy.name),
                       phrase("the network, the proxy and %s", proxy.source)};
}
