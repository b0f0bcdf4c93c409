// ICU's headers, which only libxml2's own converters need, clash with Foundation's copy of them.
#include <libxml/xmlversion.h>
#undef LIBXML_ICU_ENABLED

#include <libxml/HTMLparser.h>
#include <libxml/xmlreader.h>

#include "../loading.h"

#define XML2_FUNCTIONS(EACH, library) \
    EACH(library, htmlReadMemory) \
    EACH(library, xmlFreeDoc) \
    EACH(library, xmlFreeTextReader) \
    EACH(library, xmlGetLineNo) \
    EACH(library, xmlGetProp) \
    EACH(library, xmlNodeGetContent) \
    EACH(library, xmlReaderForMemory) \
    EACH(library, xmlTextReaderConstLocalName) \
    EACH(library, xmlTextReaderConstName) \
    EACH(library, xmlTextReaderConstValue) \
    EACH(library, xmlTextReaderCurrentNode) \
    EACH(library, xmlTextReaderGetParserLineNumber) \
    EACH(library, xmlTextReaderIsEmptyElement) \
    EACH(library, xmlTextReaderMoveToNextAttribute) \
    EACH(library, xmlTextReaderNodeType) \
    EACH(library, xmlTextReaderRead)
FUNCTION_TABLE(xml2, XML2_FUNCTIONS)

// Swift sees `xmlFree` as a variable that any thread might change.
static inline void free_xml(void *memory) { (*FOUND(xml2, xmlFree))(memory); }
