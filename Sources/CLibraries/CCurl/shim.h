#include <curl/curl.h>

// Swift cannot call a variadic function.
static inline void set_text(CURL *curl, CURLoption option, const char *value) { curl_easy_setopt(curl, option, value); }
static inline void set_number(CURL *curl, CURLoption option, long value) { curl_easy_setopt(curl, option, value); }
static inline void set_headers(CURL *curl, struct curl_slist *list) { curl_easy_setopt(curl, CURLOPT_HTTPHEADER, list); }

static inline void set_receiver(CURL *curl, curl_write_callback receive, void *context)
{
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, receive);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, context);
}

static inline long status_of(CURL *curl)
{
    long status = 0;
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &status);
    return status;
}

// The value lasts until the next call.
static inline const char *header_of(CURL *curl, const char *name)
{
    struct curl_header *header;
    return curl_easy_header(curl, name, 0, CURLH_HEADER, -1, &header) == CURLHE_OK ? header->value : NULL;
}

static inline void set_body(CURL *curl, const unsigned char *bytes, long count)
{
    curl_easy_setopt(curl, CURLOPT_POSTFIELDSIZE, count);
    curl_easy_setopt(curl, CURLOPT_COPYPOSTFIELDS, bytes);
}

static inline int socket_of(CURL *curl)
{
    curl_socket_t socket = CURL_SOCKET_BAD;
    curl_easy_getinfo(curl, CURLINFO_ACTIVESOCKET, &socket);
    return socket;
}
