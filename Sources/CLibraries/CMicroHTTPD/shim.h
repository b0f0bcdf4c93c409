#include <microhttpd.h>

#include "../loading.h"

#define MICROHTTPD_FUNCTIONS(EACH, library) \
    EACH(library, MHD_add_response_header) \
    EACH(library, MHD_create_post_processor) \
    EACH(library, MHD_create_response_from_buffer) \
    EACH(library, MHD_destroy_post_processor) \
    EACH(library, MHD_destroy_response) \
    EACH(library, MHD_get_connection_values) \
    EACH(library, MHD_post_process) \
    EACH(library, MHD_queue_response) \
    EACH(library, MHD_stop_daemon)
FUNCTION_TABLE(microhttpd, MICROHTTPD_FUNCTIONS)

// Swift names an enum's cases by what they have in common, which differs between releases of the library.
static const enum MHD_Result result_yes = MHD_YES;
static const enum MHD_Result result_no = MHD_NO;
static const enum MHD_ValueKind header_values = MHD_HEADER_KIND;
static const enum MHD_ValueKind query_values = MHD_GET_ARGUMENT_KIND;
static const enum MHD_ResponseMemoryMode memory_must_copy = MHD_RESPMEM_MUST_COPY;

static const enum MHD_ConnectionNotificationCode connection_started = MHD_CONNECTION_NOTIFY_STARTED;

static inline int socket_of(struct MHD_Connection *connection)
{
    const union MHD_ConnectionInfo *info =
        FOUND(microhttpd, MHD_get_connection_info)(connection, MHD_CONNECTION_INFO_CONNECTION_FD);
    return info ? info->connect_fd : -1;
}

// Swift cannot call a variadic function. With no certificate, the list ends before the TLS options.
static inline struct MHD_Daemon *start_daemon(
    int socket, unsigned idle_seconds, unsigned connections, const char *certificate, const char *key,
    MHD_AccessHandlerCallback handler, void *context, MHD_RequestCompletedCallback completed,
    MHD_NotifyConnectionCallback notify)
{
    unsigned flags = MHD_USE_INTERNAL_POLLING_THREAD | MHD_USE_THREAD_PER_CONNECTION | MHD_USE_AUTO | MHD_USE_ITC;
    return FOUND(microhttpd, MHD_start_daemon)(
        certificate ? flags | MHD_USE_TLS : flags, 0, NULL, NULL, handler, context,
        MHD_OPTION_LISTEN_SOCKET, socket,
        MHD_OPTION_CONNECTION_TIMEOUT, idle_seconds,
        MHD_OPTION_CONNECTION_LIMIT, connections,
        MHD_OPTION_THREAD_STACK_SIZE, (size_t)4 << 20,
        MHD_OPTION_NOTIFY_COMPLETED, completed, NULL,
        MHD_OPTION_NOTIFY_CONNECTION, notify, context,
        certificate ? MHD_OPTION_HTTPS_MEM_CERT : MHD_OPTION_END, certificate,
        MHD_OPTION_HTTPS_MEM_KEY, key,
        MHD_OPTION_END);
}
