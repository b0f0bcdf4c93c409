// ICU's headers, which only libxml2's own converters need, clash with Foundation's copy of them.
#include <libxml/xmlversion.h>
#undef LIBXML_ICU_ENABLED

#include <libxml/HTMLparser.h>
#include <libxml/xmlreader.h>

// Swift sees `xmlFree` as a variable that any thread might change.
static inline void free_xml(void *memory) { xmlFree(memory); }
