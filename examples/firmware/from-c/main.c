/* Firmware for the micro:bit that prints the tokens of a few lines of JSON. It needs no C library. */
#include "highlight.h"

static const char *const LINES[] = {"{\"a\": [1.5, true, /*two\n", "lines*/ null]}\n"};

/* Asks the debugger, here QEMU, to do something. */
static void semihost(int operation, const void *argument) {
    register int r0 __asm__("r0") = operation;
    register const void *r1 __asm__("r1") = argument;
    __asm__ volatile("bkpt 0xab" : "+r"(r0) : "r"(r1) : "memory");
}

enum { WRITE_CHARACTER = 0x03, WRITE_STRING = 0x04, EXIT = 0x18, EXIT_SUCCESS = 0x20026 };

static const char *label(uint8_t kind) {
    switch (kind) {
    case HIGHLIGHT_COMMENT: return "comment ";
    case HIGHLIGHT_STRING: return "string ";
    case HIGHLIGHT_NUMBER: return "number ";
    case HIGHLIGHT_CONSTANT: return "constant ";
    case HIGHLIGHT_PROPERTY: return "property ";
    default: return "other ";
    }
}

static void print_token(void *context, size_t start, size_t end, uint8_t kind) {
    const char *line = context;
    semihost(WRITE_STRING, label(kind));
    for (size_t at = start; at < end; at++) semihost(WRITE_CHARACTER, line + at);
    semihost(WRITE_STRING, "\n");
}

void reset(void) {
    highlight_state state;
    highlight_start(&state);
    for (size_t index = 0; index < sizeof LINES / sizeof *LINES; index++) {
        size_t length = 0;
        while (LINES[index][length]) length++;
        highlight_line(&state, LINES[index], length, print_token, (void *)LINES[index]);
    }
    for (;;) semihost(EXIT, (const void *)EXIT_SUCCESS);
}
