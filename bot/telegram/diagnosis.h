/* Tells the host why a call did not reach Telegram: the network, the proxy or a certificate. */
#pragma once

#include <curl/curl.h>

#include "bot/host/settings/config.h"
#include "bot/text/phrase.h"

typedef struct {
    Phrase what;    /* never holds a password or the token */
    Phrase suspect; /* what to check, such as "the ca_file setting" */
} Diagnosis;

typedef struct {
    CURL *easy;
    CURLcode code;
    int port;          /* that it went to, or 0 */
    const char *reply; /* with CURLE_OK, what was wrong with it */
} FailedCall;

Diagnosis diagnose(const Config *config, FailedCall call);

#define USUAL_SUSPECTS "the network and the api_url setting"
