/* Masked copies and logic operations, 16 pixels at a time. -DVC_PLAIN_C selects the fallback. */
#include "blocks.h"

#if defined(__GNUC__) && !defined(VC_PLAIN_C)
#define SPECIALISED static inline __attribute__((always_inline))
#define LANES 16
typedef uint8_t lanes __attribute__((vector_size(LANES)));
typedef uint64_t lane_halves __attribute__((vector_size(LANES)));

SPECIALISED lanes spread(uint8_t value) { return (lanes){0} + value; }
SPECIALISED lanes equal(lanes a, lanes b) { return (lanes)(a == b); }

/* Going through words keeps a partial load in registers. */
SPECIALISED lanes load(const uint8_t *from, int size) {
    uint64_t low = 0;
    if (size == LANES) {
        lanes all;
        memcpy(&all, from, LANES);
        return all;
    }
    memcpy(&low, from, size);
    return (lanes)(lane_halves){low, 0};
}
#else
#define SPECIALISED static inline
#define LANES 1
typedef uint8_t lanes;

SPECIALISED lanes spread(uint8_t value) { return value; }
SPECIALISED lanes equal(lanes a, lanes b) { return a == b ? 0xFF : 0; }
SPECIALISED lanes load(const uint8_t *from, int size) { return (void)size, *from; }
#endif

SPECIALISED void store(uint8_t *to, lanes value, int size) { memcpy(to, &value, size); }
SPECIALISED lanes choose(lanes mask, lanes set, lanes clear) {
    return clear ^ (mask & (set ^ clear));
}

/* The flags are constants wherever a rule is made, so each use compiles to a loop of its own. */
typedef struct {
    bool keyed, logical;
    lanes key, truth[4];
} rule;

SPECIALISED lanes mix(const rule *r, const uint8_t *target, const uint8_t *source,
                      const uint8_t *shape, ptrdiff_t x, int size) {
    lanes old = load(target + x, size), ink = load(source + x, size);
    if (r->logical)
        ink = choose(ink, choose(old, r->truth[0], r->truth[1]),
                     choose(old, r->truth[2], r->truth[3]));
    return r->keyed ? choose(equal(load(shape + x, size), r->key), old, ink) : ink;
}

/* A row ends with a piece that may overlap the one before. It is worked out before anything is
   stored, so no pixel is combined twice. */
SPECIALISED void mix_rows(const rule *r, uint8_t *target, ptrdiff_t pitch, vc_rows source,
                          vc_rows shape, ptrdiff_t width, ptrdiff_t height, int size) {
    ptrdiff_t end = width - size;
    for (ptrdiff_t y = 0; y < height; y++) {
        uint8_t *to = target + y * pitch;
        const uint8_t *from = source.first + y * source.pitch;
        const uint8_t *mask = shape.first + y * shape.pitch;
        lanes last = mix(r, to, from, mask, end, size);
        if (size == LANES || size == 1) {
            for (ptrdiff_t x = 0; x < end; x += size)
                store(to + x, mix(r, to, from, mask, x, size), size);
        } else if (end > 0) {
            store(to, mix(r, to, from, mask, 0, size), size);
        }
        store(to + end, last, size);
    }
}

SPECIALISED void mix_block(const rule *r, const vc_surface *s, const vc_box *box, vc_rows source,
                           vc_rows shape) {
    uint8_t *target = vc_at(s, box->left, box->top);
    ptrdiff_t pitch = s->width, width = box->right - box->left, height = box->bottom - box->top;
#if LANES == 16
    /* The usual widths of sprites and tiles get loops with nothing left to decide. */
    if (width == 8) mix_rows(r, target, pitch, source, shape, 8, height, 8);
    else if (width == 16) mix_rows(r, target, pitch, source, shape, 16, height, 16);
    else if (width == 32) mix_rows(r, target, pitch, source, shape, 32, height, 16);
    else if (width > 16) mix_rows(r, target, pitch, source, shape, width, height, 16);
    else if (width > 8) mix_rows(r, target, pitch, source, shape, width, height, 8);
    else if (width >= 4) mix_rows(r, target, pitch, source, shape, width, height, 4);
    else
#endif
        mix_rows(r, target, pitch, source, shape, width, height, 1);
}

void vc_copy_block(const vc_surface *s, const vc_box *box, vc_rows source, int key) {
    if (key == VC_NO_KEY)
        mix_block(&(rule){.keyed = false}, s, box, source, source);
    else
        mix_block(&(rule){.keyed = true, .key = spread((uint8_t)key)}, s, box, source, source);
}

void vc_combine_block(const vc_surface *s, const vc_box *box, vc_rows source, vc_rows shape,
                      int key, int op) {
    rule r = {.key = spread((uint8_t)key)};
    if (op == VC_OP_COPY && key != VC_NO_KEY) {
        r.keyed = true;
        mix_block(&r, s, box, source, shape);
        return;
    }
    /* Bit 3 - (2S + D) of an operation's number is its result for those inputs. */
    for (int bit = 0; bit < 4; bit++) r.truth[bit] = spread(op >> bit & 1 ? 0xFF : 0);
    r.logical = true;
    if (key == VC_NO_KEY) {
        mix_block(&r, s, box, source, source);
    } else {
        r.keyed = true;
        mix_block(&r, s, box, source, shape);
    }
}
