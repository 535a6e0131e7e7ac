/* A ring buffer of bytes whose size is a power of two. */
#include <stdint.h>
#include <stdio.h>

#if defined(RING_BITS) && \
    RING_BITS > 16
#error RING_BITS can't be above 16
#endif

#define CAPACITY 0x40u
#define WRAP(index) \
    ((index) & (CAPACITY - 1))

typedef struct {
    uint8_t bytes[CAPACITY];
    size_t head, tail;
} Ring;

/// Returns false when the ring is full.
[[nodiscard]] static bool push(Ring *restrict ring, uint8_t byte) {
    if (ring->head - ring->tail == CAPACITY)
        return false;
    ring->bytes[WRAP(ring->head++)] = byte;
    return true;
}

#if 0
#ifdef DEBUG
static void dump(const Ring *ring);
#endif
#endif

int main(void) {
    Ring ring = {};
    const char *text = u8"caf\u00e9 \"au lait\", \
to go\n";
    while (*text != '\0' && push(&ring, *text))
        text++;
    printf("%zu bytes, %.1f%% full\n", ring.head, 1e+2 * ring.head / CAPACITY);
    return 0; // success
}
