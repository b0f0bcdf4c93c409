#include <curl/curl.h>
#include <dlfcn.h>

// libcurl brings thirty libraries with it, so it is loaded at its first use and not by every command.
static inline void *libcurl(void)
{
#ifdef __APPLE__
    return dlopen("libcurl.4.dylib", RTLD_LAZY);
#else
    return dlopen("libcurl.so.4", RTLD_LAZY);
#endif
}

#define CALL(name) ((__typeof__(&name))dlsym(libcurl(), #name))

// Nothing below may be called unless this succeeded.
static inline int start_curl(void) { return libcurl() && CALL(curl_global_init)(CURL_GLOBAL_SSL) == CURLE_OK; }

static inline CURL *new_transfer(void) { return CALL(curl_easy_init)(); }
static inline CURLcode perform_transfer(CURL *curl) { return CALL(curl_easy_perform)(curl); }
static inline void free_transfer(CURL *curl) { CALL(curl_easy_cleanup)(curl); }
static inline struct curl_slist *append_header(struct curl_slist *list, const char *line) { return CALL(curl_slist_append)(list, line); }
static inline void free_headers(struct curl_slist *list) { CALL(curl_slist_free_all)(list); }

static inline CURLcode send_bytes(CURL *curl, const void *bytes, size_t count, size_t *sent)
{
    return CALL(curl_easy_send)(curl, bytes, count, sent);
}

static inline CURLcode receive_bytes(CURL *curl, void *buffer, size_t room, size_t *received)
{
    return CALL(curl_easy_recv)(curl, buffer, room, received);
}

// Swift cannot call a variadic function.
static inline void set_text(CURL *curl, CURLoption option, const char *value) { CALL(curl_easy_setopt)(curl, option, value); }
static inline void set_number(CURL *curl, CURLoption option, long value) { CALL(curl_easy_setopt)(curl, option, value); }
static inline void set_headers(CURL *curl, struct curl_slist *list) { CALL(curl_easy_setopt)(curl, CURLOPT_HTTPHEADER, list); }

static inline void set_receiver(CURL *curl, curl_write_callback receive, void *context)
{
    CALL(curl_easy_setopt)(curl, CURLOPT_WRITEFUNCTION, receive);
    CALL(curl_easy_setopt)(curl, CURLOPT_WRITEDATA, context);
}

static inline long status_of(CURL *curl)
{
    long status = 0;
    CALL(curl_easy_getinfo)(curl, CURLINFO_RESPONSE_CODE, &status);
    return status;
}

// The value lasts until the next call.
static inline const char *header_of(CURL *curl, const char *name)
{
    struct curl_header *header;
    return CALL(curl_easy_header)(curl, name, 0, CURLH_HEADER, -1, &header) == CURLHE_OK ? header->value : NULL;
}

static inline void set_body(CURL *curl, const unsigned char *bytes, long count)
{
    CALL(curl_easy_setopt)(curl, CURLOPT_POSTFIELDSIZE, count);
    CALL(curl_easy_setopt)(curl, CURLOPT_COPYPOSTFIELDS, bytes);
}

static inline int socket_of(CURL *curl)
{
    curl_socket_t socket = CURL_SOCKET_BAD;
    CALL(curl_easy_getinfo)(curl, CURLINFO_ACTIVESOCKET, &socket);
    return socket;
}
