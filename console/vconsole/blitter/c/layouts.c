#include "layouts.h"

#include <string.h>

#define CGA_BANK 8192u

/* A row lies in VRAM as one run of bytes a plane. */
typedef uint8_t runs_t[8][VC_MAX_ROW];

static int run_count(const vc_picture *p) {
    return p->layout == VC_PLANAR ? p->depth : p->layout == VC_BYTE_PLANAR ? 4 : 1;
}

/* Copies a run out of VRAM, or into it, wrapping as the address counter does. */
static void transfer(const vc_picture *p, int y, int plane, uint8_t *run, int store) {
    size_t length = (size_t)(p->width * p->depth / 8 / run_count(p)), size = p->size;
    uint8_t *memory = p->vram;
    if (p->layout == VC_TWO_BANK) {
        memory += (size_t)(y & 1) * CGA_BANK;
        size = CGA_BANK;
        y /= 2;
    }
    size_t at = (p->start + (uint64_t)y * p->pitch + (uint64_t)plane * p->plane_stride) % size;
    size_t first = length < size - at ? length : size - at;
    if (store) {
        memcpy(memory + at, run, first);
        if (first < length) memcpy(memory, run + first, length - first);
    } else {
        memcpy(run, memory + at, first);
        if (first < length) memcpy(run + first, memory, length - first);
    }
}

/* The loops below run to a multiple of 16 bytes a plane, so that they vectorise with no tail. */
static int padded(int width) { return (width / 8 + 15) & ~15; }

static inline void exchange(uint64_t *a, uint64_t *b, int shift, uint64_t mask) {
    uint64_t differing = (*a >> shift ^ *b) & mask;
    *b ^= differing;
    *a ^= differing << shift;
}

/* Bit p of planes[k][i] changes places with bit k of planes[p][i]. */
static void transpose(runs_t planes, int count) {
    for (int i = 0; i < count; i += 8) {
        uint64_t v[8];
        for (int k = 0; k < 8; k++) memcpy(v + k, planes[k] + i, 8);
        for (int k = 0; k < 4; k++) exchange(v + k, v + k + 4, 4, 0x0F0F0F0F0F0F0F0Fu);
        for (int k = 0; k < 4; k++)
            exchange(v + k + (k & 2), v + k + (k & 2) + 2, 2, 0x3333333333333333u);
        for (int k = 0; k < 8; k += 2) exchange(v + k, v + k + 1, 1, 0x5555555555555555u);
        for (int k = 0; k < 8; k++) memcpy(planes[k] + i, v + k, 8);
    }
}

/* The same within each nibble of four planes: half the work, for up to 16 colours. */
static void transpose_nibbles(runs_t planes, int count) {
    for (int i = 0; i < count; i += 8) {
        uint64_t v[4];
        for (int k = 0; k < 4; k++) memcpy(v + k, planes[k] + i, 8);
        for (int k = 0; k < 2; k++) exchange(v + k, v + k + 2, 2, 0x3333333333333333u);
        for (int k = 0; k < 4; k += 2) exchange(v + k, v + k + 1, 1, 0x5555555555555555u);
        for (int k = 0; k < 4; k++) memcpy(planes[k] + i, v + k, 8);
    }
}

/* Pixels k and k + 4 of each eight share a byte. */
static void split_four_planes(const uint8_t *restrict row, int count, runs_t planes) {
    uint8_t pairs[VC_MAX_ROW / 2];
    for (int i = 0; i < count; i++) {
        uint32_t left, right;
        memcpy(&left, row + 8 * i, 4);
        memcpy(&right, row + 8 * i + 4, 4);
        uint32_t both = (left & 0x0F0F0F0Fu) << 4 | (right & 0x0F0F0F0Fu);
        memcpy(pairs + 4 * i, &both, 4);
    }
    for (int i = 0; i < count; i++)
        for (int k = 0; k < 4; k++) planes[3 - k][i] = pairs[4 * i + k];
    transpose_nibbles(planes, count);
}

static void join_four_planes(runs_t planes, uint8_t used, int count, uint8_t *restrict row) {
    uint8_t pairs[VC_MAX_ROW / 2];
    uint32_t mask = used * 0x01010101u;
    transpose_nibbles(planes, count);
    for (int i = 0; i < count; i++)
        for (int k = 0; k < 4; k++) pairs[4 * i + k] = planes[3 - k][i];
    for (int i = 0; i < count; i++) {
        uint32_t both;
        memcpy(&both, pairs + 4 * i, 4);
        uint32_t left = both >> 4 & mask, right = both & mask;
        memcpy(row + 8 * i, &left, 4);
        memcpy(row + 8 * i + 4, &right, 4);
    }
}

static void split_planes(const uint8_t *restrict row, int depth, int width, runs_t planes) {
    int count = padded(width);
    if (depth <= 4) {
        split_four_planes(row, count, planes);
        return;
    }
    for (int i = 0; i < count; i++)
        for (int k = 0; k < 8; k++) planes[7 - k][i] = row[8 * i + k];
    transpose(planes, count);
}

static void join_planes(runs_t planes, int depth, int width, uint8_t *restrict row) {
    int count = padded(width);
    uint8_t used = (uint8_t)((1 << depth) - 1); /* the other planes hold leftovers */
    if (depth <= 4) {
        join_four_planes(planes, used, count, row);
        return;
    }
    transpose(planes, count);
    for (int i = 0; i < count; i++)
        for (int k = 0; k < 8; k++) row[8 * i + k] = planes[7 - k][i] & used;
}

/* Atari words: 16 pixels of plane 0, the same 16 of plane 1, and so on. */
static inline void shuffle_words(runs_t planes, int depth, int width, uint8_t *restrict run,
                                 int store) {
    int count = padded(width) / 2;
    for (int i = 0; i < count; i++)
        for (int plane = 0; plane < depth; plane++) {
            uint8_t *word = run + 2 * (i * depth + plane), *apart = planes[plane] + 2 * i;
            memcpy(store ? word : apart, store ? apart : word, 2);
        }
}

#ifdef __has_builtin
#if __has_builtin(__builtin_shufflevector) && !defined(VC_PLAIN_C)
#define VC_WORD_VECTORS
#endif
#endif

#ifdef VC_WORD_VECTORS
typedef uint16_t words __attribute__((vector_size(16)));

/* With eight planes it is a transposition of 8x8 words, which compilers do not find. */
static inline void transpose_words(runs_t planes, int width, uint8_t *run, int store) {
    for (int i = 0, count = padded(width); i < count; i += 16) {
        words v[8], next[8];
        for (int k = 0; k < 8; k++) memcpy(v + k, store ? planes[k] + i : run + 8 * i + 16 * k, 16);
        for (int round = 0; round < 3; round++) {
            for (int k = 0; k < 4; k++) {
                next[2 * k] = __builtin_shufflevector(v[k], v[k + 4], 0, 8, 1, 9, 2, 10, 3, 11);
                next[2 * k + 1] =
                    __builtin_shufflevector(v[k], v[k + 4], 4, 12, 5, 13, 6, 14, 7, 15);
            }
            for (int k = 0; k < 8; k++) v[k] = next[k];
        }
        for (int k = 0; k < 8; k++) memcpy(store ? run + 8 * i + 16 * k : planes[k] + i, v + k, 16);
    }
}
#else
static inline void transpose_words(runs_t planes, int width, uint8_t *run, int store) {
    shuffle_words(planes, 8, width, run, store);
}
#endif

/* A constant depth lets each case vectorise. */
static inline void interleave(runs_t planes, int depth, int width, uint8_t *run, int store) {
    if (depth == 8)
        transpose_words(planes, width, run, store);
    else if (depth == 4)
        shuffle_words(planes, 4, width, run, store);
    else
        shuffle_words(planes, depth, width, run, store);
}

void vc_pack_row(const vc_picture *p, int y, const uint8_t *row) {
    runs_t runs, planes;
    int width = p->width;
    if (p->layout == VC_CHUNKY || p->layout == VC_WORDS) {
        memcpy(runs[0], row, (size_t)(width * p->depth / 8));
    } else if (p->layout == VC_BYTE_PLANAR) {
        for (int i = 0; i < width / 4; i++)
            for (int plane = 0; plane < 4; plane++) runs[plane][i] = row[4 * i + plane];
    } else if (p->layout == VC_INTERLEAVED) {
        split_planes(row, p->depth, width, planes);
        interleave(planes, p->depth, width, runs[0], 1);
    } else if (p->layout == VC_TWO_BANK && p->depth == 2) {
        for (int i = 0; i < width / 4; i++)
            runs[0][i] = (uint8_t)(row[4 * i] << 6 | row[4 * i + 1] << 4 | row[4 * i + 2] << 2 |
                                   row[4 * i + 3]);
    } else {
        split_planes(row, p->depth, width, runs);
    }
    for (int plane = 0; plane < run_count(p); plane++) transfer(p, y, plane, runs[plane], 1);
}

void vc_unpack_row(const vc_picture *p, int y, uint8_t *row) {
    runs_t runs, planes;
    int width = p->width;
    for (int plane = 0; plane < run_count(p); plane++) transfer(p, y, plane, runs[plane], 0);
    if (p->layout == VC_CHUNKY || p->layout == VC_WORDS) {
        memcpy(row, runs[0], (size_t)(width * p->depth / 8));
    } else if (p->layout == VC_BYTE_PLANAR) {
        for (int i = 0; i < width / 4; i++)
            for (int plane = 0; plane < 4; plane++) row[4 * i + plane] = runs[plane][i];
    } else if (p->layout == VC_INTERLEAVED) {
        interleave(planes, p->depth, width, runs[0], 0);
        join_planes(planes, p->depth, width, row);
    } else if (p->layout == VC_TWO_BANK && p->depth == 2) {
        for (int i = 0; i < width / 4; i++)
            for (int k = 0; k < 4; k++) row[4 * i + k] = runs[0][i] >> (6 - 2 * k) & 3;
    } else {
        join_planes(runs, p->depth, width, row);
    }
}
