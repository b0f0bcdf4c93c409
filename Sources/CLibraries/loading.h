// A library that few commands use is loaded at its first use, through a table of its functions.
//
// `scripts/release-flags` names each one's file and keeps the linker from binding it. In any other build it is linked
// as usual, and the same table is filled from the program itself.
#pragma once
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

#define QUOTED(name) #name
#define EXPANDED_AND_QUOTED(name) QUOTED(name)

#ifdef OUTLAY_LOADS_LIBRARIES
#define FILE_OF(library) EXPANDED_AND_QUOTED(OUTLAY_FILE_OF_##library)
#else
#define FILE_OF(library) NULL
#endif

// Where a library is missing this ends the program, as the system would have at its start.
static inline void *symbol_in(const char *file, const char *name)
{
    void *library = dlopen(file, RTLD_LAZY);
    void *symbol = library ? dlsym(library, name) : NULL;
    if (symbol) return symbol;
    fprintf(stderr, "outlay: %s. Install that library, then try again.\n", dlerror());
    _Exit(127);
}

#define FOUND(library, name) ((__typeof__(&name))symbol_in(FILE_OF(library), EXPANDED_AND_QUOTED(name)))

#define DECLARE_MEMBER(library, name) __typeof__(&name) _Nonnull name;
#define FILL_MEMBER(library, name) .name = FOUND(library, name),

// Declares the table's type and `load_LIBRARY()`, from a macro that lists the functions.
#define FUNCTION_TABLE(library, FUNCTIONS)                                   \
    typedef struct { FUNCTIONS(DECLARE_MEMBER, library) } library##_functions; \
    static inline library##_functions load_##library(void) { return (library##_functions){ FUNCTIONS(FILL_MEMBER, library) }; }

#pragma clang diagnostic ignored "-Wnullability-completeness"
