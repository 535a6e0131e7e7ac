/* A tokenizer for JSON. It allocates nothing and has no static RAM, so any task or interrupt may call it. */
#ifndef HIGHLIGHT_H
#define HIGHLIGHT_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* At least the "State size" that `rubricate inspect` gives for the grammar, and a multiple of 4. */
#define HIGHLIGHT_STATE_SIZE 16

/* What one line hands on to the next. It may be copied, but it has padding, so do not compare it with memcmp. */
typedef struct {
    uint32_t opaque[HIGHLIGHT_STATE_SIZE / 4];
} highlight_state;

/* These numbers never change. A later release may add more, so treat an unknown one as HIGHLIGHT_TEXT. */
enum highlight_kind {
    HIGHLIGHT_TEXT = 0,
    HIGHLIGHT_COMMENT = 1,
    HIGHLIGHT_COMMENT_DOC = 2,
    HIGHLIGHT_STRING = 3,
    HIGHLIGHT_STRING_CHAR = 4,
    HIGHLIGHT_STRING_ESCAPE = 5,
    HIGHLIGHT_STRING_REGEX = 6,
    HIGHLIGHT_NUMBER = 7,
    HIGHLIGHT_CONSTANT = 8,
    HIGHLIGHT_KEYWORD = 9,
    HIGHLIGHT_KEYWORD_DIRECTIVE = 10,
    HIGHLIGHT_TYPE = 11,
    HIGHLIGHT_BUILTIN = 12,
    HIGHLIGHT_FUNCTION = 13,
    HIGHLIGHT_VARIABLE = 14,
    HIGHLIGHT_PROPERTY = 15,
    HIGHLIGHT_LABEL = 16,
    HIGHLIGHT_ATTRIBUTE = 17,
    HIGHLIGHT_TAG = 18,
    HIGHLIGHT_OPERATOR = 19,
    HIGHLIGHT_PUNCTUATION = 20,
    HIGHLIGHT_MARKUP_HEADING = 21,
    HIGHLIGHT_MARKUP_EMPHASIS = 22,
    HIGHLIGHT_MARKUP_STRONG = 23,
    HIGHLIGHT_MARKUP_LINK = 24,
    HIGHLIGHT_MARKUP_CODE = 25,
    HIGHLIGHT_MARKUP_QUOTE = 26,
    HIGHLIGHT_DIFF_INSERTED = 27,
    HIGHLIGHT_DIFF_DELETED = 28,
    HIGHLIGHT_DIFF_HEADER = 29,
    HIGHLIGHT_INVALID = 30,
    HIGHLIGHT_ARGUMENT = 31,
    HIGHLIGHT_MARKUP_LIST = 32,
};

/* Receives one token: the bytes of the line from `start` up to `end`, and a highlight_kind. */
typedef void highlight_on_token(void *context, size_t start, size_t end, uint8_t kind);

/* Makes `state` that at the start of a text. Call this before the first highlight_line. */
void highlight_start(highlight_state *state);

/* Calls `on_token` for each token of one line, in order, and makes `state` that after the line. The line may end
 * in LF or CRLF. Bytes that are in no token are plain text. `state` and `on_token` must not be NULL. */
void highlight_line(highlight_state *state, const char *line, size_t length, highlight_on_token *on_token,
                    void *context);

#ifdef __cplusplus
}
#endif

#endif
