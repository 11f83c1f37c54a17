/* The inner loops: runs and rectangles of bytes, already clipped. */
#ifndef VC_BLOCKS_H
#define VC_BLOCKS_H

#include <string.h>

#include "geometry.h"

enum { VC_OP_COPY = 3, VC_NO_KEY = -1 };

/* Rows of bytes, `pitch` apart. A pitch of 0 repeats one row. */
typedef struct {
    const uint8_t *first;
    ptrdiff_t pitch;
} vc_rows;

/* Copies `source` into `box`, but for pixels equal to `key`, which may be VC_NO_KEY. */
void vc_copy_block(const vc_surface *s, const vc_box *box, vc_rows source, int key);

/* Combines `source` with `box` by a logic operation, but for pixels where `shape` equals `key`. */
void vc_combine_block(const vc_surface *s, const vc_box *box, vc_rows source, vc_rows shape,
                      int key, int op);

static inline int vc_key(double transparent, int flags) {
    return flags & VC_OPAQUE ? VC_NO_KEY : vc_ink(transparent);
}

static inline void vc_look_up(uint8_t *out, const uint8_t *in, int64_t count,
                              const uint8_t *table) {
    for (int64_t i = 0; i < count; i++) out[i] = table[in[i]];
}

/* For short runs, two overlapping stores are faster than a call to memset. */
static inline void vc_fill_run(uint8_t *run, int64_t count, uint8_t ink) {
    if (count > 32) {
        memset(run, ink, (size_t)count);
    } else if (count >= 16) {
        memset(run, ink, 16);
        memset(run + count - 16, ink, 16);
    } else if (count >= 8) {
        memset(run, ink, 8);
        memset(run + count - 8, ink, 8);
    } else if (count >= 4) {
        memset(run, ink, 4);
        memset(run + count - 4, ink, 4);
    } else {
        run[0] = run[count / 2] = run[count - 1] = ink;
    }
}

/* Fills from `first` to `last` inclusive, as far as the clip allows. Row `y` is within it. */
static inline void vc_fill_span(const vc_surface *s, int64_t y, int64_t first, int64_t last,
                                uint8_t ink) {
    first = vc_max(first, s->clip.left);
    last = vc_min(last, s->clip.right - 1);
    if (first > last) return;
    int64_t count = last - first + 1;
#if defined(__GNUC__) && !defined(VC_PLAIN_C)
    /* A shape's spans all differ in length, so a mask is quicker than any branch on it. */
    if (count <= 32 && y * s->width + first + 32 <= (int64_t)s->width * s->height) {
        typedef uint8_t lanes __attribute__((vector_size(16)));
        static const uint64_t masks[8] = {UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX};
        for (int at = 0; at < 32; at += 16) {
            lanes pixels, mask;
            memcpy(&pixels, vc_at(s, first + at, y), 16);
            memcpy(&mask, (const uint8_t *)masks + 32 - count + at, 16);
            pixels ^= (pixels ^ ink) & mask;
            memcpy(vc_at(s, first + at, y), &pixels, 16);
        }
        return;
    }
#endif
    vc_fill_run(vc_at(s, first, y), count, ink);
}

#endif
