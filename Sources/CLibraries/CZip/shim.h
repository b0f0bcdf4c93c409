#include <zip.h>

#include "../loading.h"

#define ZIP_FUNCTIONS(EACH, library) \
    EACH(library, zip_close) \
    EACH(library, zip_discard) \
    EACH(library, zip_fclose) \
    EACH(library, zip_file_add) \
    EACH(library, zip_fopen) \
    EACH(library, zip_fread) \
    EACH(library, zip_get_name) \
    EACH(library, zip_get_num_entries) \
    EACH(library, zip_open) \
    EACH(library, zip_open_from_source) \
    EACH(library, zip_set_file_compression) \
    EACH(library, zip_source_buffer_create) \
    EACH(library, zip_source_file) \
    EACH(library, zip_source_free) \
    EACH(library, zip_stat) \
    EACH(library, zip_strerror)
FUNCTION_TABLE(zip, ZIP_FUNCTIONS)
