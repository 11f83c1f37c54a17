/* Masked copies and logic operations, 16 pixels at a time. */
#include "blocks.h"

typedef uint64_t lane_halves __attribute__((vector_size(VC_LANES)));

VC_SPECIALISED vc_lanes spread(uint8_t value) { return (vc_lanes){0} + value; }
VC_SPECIALISED vc_lanes equal(vc_lanes a, vc_lanes b) { return (vc_lanes)(a == b); }

/* Going through words keeps a partial load in registers. */
VC_SPECIALISED vc_lanes load(const uint8_t *from, int size) {
    uint64_t low = 0;
    if (size == VC_LANES) {
        vc_lanes all;
        memcpy(&all, from, VC_LANES);
        return all;
    }
    memcpy(&low, from, size);
    return (vc_lanes)(lane_halves){low, 0};
}

VC_SPECIALISED void store(uint8_t *to, vc_lanes value, int size) { memcpy(to, &value, size); }
VC_SPECIALISED vc_lanes choose(vc_lanes mask, vc_lanes set, vc_lanes clear) {
    return clear ^ (mask & (set ^ clear));
}

/* The flags are constants wherever a rule is made, so each use compiles to a loop of its own. */
typedef struct {
    bool keyed, logical;
    vc_lanes key, truth[4];
} rule;

VC_SPECIALISED vc_lanes mix(const rule *r, const uint8_t *target, const uint8_t *source,
                      const uint8_t *shape, ptrdiff_t x, int size) {
    vc_lanes old = load(target + x, size), ink = load(source + x, size);
    if (r->logical)
        ink = choose(ink, choose(old, r->truth[0], r->truth[1]),
                     choose(old, r->truth[2], r->truth[3]));
    return r->keyed ? choose(equal(load(shape + x, size), r->key), old, ink) : ink;
}

/* A row ends with a piece that may overlap the one before. It is worked out before anything is
   stored, so no pixel is combined twice. */
VC_SPECIALISED void mix_rows(const rule *r, uint8_t *target, ptrdiff_t pitch, vc_rows source,
                          vc_rows shape, ptrdiff_t width, ptrdiff_t height, int size) {
    ptrdiff_t end = width - size;
    for (ptrdiff_t y = 0; y < height; y++) {
        uint8_t *to = target + y * pitch;
        const uint8_t *from = source.first + y * source.pitch;
        const uint8_t *mask = shape.first + y * shape.pitch;
        vc_lanes last = mix(r, to, from, mask, end, size);
        if (size == VC_LANES || size == 1) {
            for (ptrdiff_t x = 0; x < end; x += size)
                store(to + x, mix(r, to, from, mask, x, size), size);
        } else if (end > 0) {
            store(to, mix(r, to, from, mask, 0, size), size);
        }
        store(to + end, last, size);
    }
}

VC_SPECIALISED void mix_block(const rule *r, const vc_surface *s, const vc_box *box, vc_rows source,
                           vc_rows shape) {
    uint8_t *target = vc_at(s, box->left, box->top);
    ptrdiff_t pitch = s->width, width = box->right - box->left, height = box->bottom - box->top;
    /* The usual widths of sprites and tiles get loops with nothing left to decide. */
    if (width == 8) mix_rows(r, target, pitch, source, shape, 8, height, 8);
    else if (width == 16) mix_rows(r, target, pitch, source, shape, 16, height, 16);
    else if (width == 32) mix_rows(r, target, pitch, source, shape, 32, height, 16);
    else if (width > 16) mix_rows(r, target, pitch, source, shape, width, height, 16);
    else if (width > 8) mix_rows(r, target, pitch, source, shape, width, height, 8);
    else if (width >= 4) mix_rows(r, target, pitch, source, shape, width, height, 4);
    else mix_rows(r, target, pitch, source, shape, width, height, 1);
}

void vc_copy_block(const vc_surface *s, const vc_box *box, vc_rows source, int key) {
    bool whole_rows = box->right - box->left == s->width && source.pitch == s->width;
    if (key == VC_NO_KEY && whole_rows)
        memmove(vc_at(s, 0, box->top), source.first, (size_t)s->width * (box->bottom - box->top));
    else if (key == VC_NO_KEY)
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
