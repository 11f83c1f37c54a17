/* The inner loops: runs and rectangles of bytes, already clipped. */
#ifndef VC_BLOCKS_H
#define VC_BLOCKS_H

#include <string.h>

#include "geometry.h"

enum { VC_OP_COPY = 3, VC_NO_KEY = -1, VC_LANES = 16 };

typedef uint8_t vc_lanes __attribute__((vector_size(VC_LANES)));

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

/* Draws the sprite's `area` as large as `place`, turned about its centre. */
void vc_blit_rotated(const vc_surface *s, const vc_surface *sprite, vc_box place, vc_box area,
                     double degrees, const uint8_t *table, int key, int flags, int op);

static inline int vc_key(double transparent, int flags) {
    return flags & VC_OPAQUE ? VC_NO_KEY : vc_ink(transparent);
}

static inline void vc_look_up(uint8_t *out, const uint8_t *in, int64_t count,
                              const uint8_t *table) {
    for (int64_t i = 0; i < count; i++) out[i] = table[in[i]];
}

/* Bytes of which the first `count`, at most VC_SPARE, are all ones. */
static inline const uint8_t *vc_mask(int64_t count) {
    static const int64_t masks[VC_SPARE / 4] = {-1, -1, -1, -1, -1, -1, -1, -1};
    return (const uint8_t *)masks + VC_SPARE - count;
}

/* Fills from `first` to `last` inclusive, as far as the clip allows. Row `y` is within it.
   A shape's spans all differ in length, so up to `widest` a mask is quicker than any branch. */
VC_SPECIALISED void vc_fill_short_span(const vc_surface *s, int64_t y, int64_t first, int64_t last,
                                       int widest, uint8_t ink) {
    first = vc_max(first, s->clip.left);
    int64_t count = vc_min(last + 1, s->clip.right) - first;
    if (count <= 0) return;
    uint8_t *run = vc_at(s, first, y);
    if (count > widest) {
        memset(run, ink, (size_t)count);
        return;
    }
    for (int at = 0; at < widest; at += VC_LANES) {
        vc_lanes pixels, mask;
        memcpy(&pixels, run + at, VC_LANES);
        memcpy(&mask, vc_mask(count) + at, VC_LANES);
        pixels ^= (pixels ^ ink) & mask;
        memcpy(run + at, &pixels, VC_LANES);
    }
}

VC_SPECIALISED void vc_fill_span(const vc_surface *s, int64_t y, int64_t first, int64_t last,
                                 uint8_t ink) {
    vc_fill_short_span(s, y, first, last, 32, ink);
}

#endif
