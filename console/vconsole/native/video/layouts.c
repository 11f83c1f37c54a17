#include "layouts.h"

#include <string.h>

#include "planes.h"

#define CGA_BANK 8192u

static int run_count(const vc_picture *p) {
    return p->layout == VC_PLANAR ? p->depth : p->layout == VC_BYTE_PLANAR ? 4 : 1;
}

/* Copies a run out of VRAM, or into it, wrapping as the address counter does. */
static void transfer(const vc_picture *p, int y, int plane, uint8_t *run, int store) {
    int bits = p->layout == VC_PLANAR ? 1 : p->layout == VC_BYTE_PLANAR ? 2 : p->depth;
    size_t length = (size_t)(p->width * bits / 8), size = p->size;
    uint8_t *memory = p->vram;
    if (p->layout == VC_TWO_BANK) {
        memory += (size_t)(y & 1) * CGA_BANK;
        size = CGA_BANK;
        y /= 2;
    }
    uint64_t address = p->start + (uint64_t)y * p->pitch;
    if (p->plane_size) {
        size = p->plane_size;
        memory += (size_t)plane * size % p->size;
    } else {
        address += (uint64_t)plane * p->plane_stride;
    }
    size_t at = address < size ? address : address % size;
    size_t first = length < size - at ? length : size - at;
    if (store) {
        memcpy(memory + at, run, first);
        if (first < length) memcpy(memory, run + first, length - first);
    } else {
        memcpy(run, memory + at, first);
        if (first < length) memcpy(run + first, memory, length - first);
    }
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

#ifdef VC_VECTORS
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
        transfer(p, y, 0, (uint8_t *)row, 1);
        return;
    }
    if (p->layout == VC_BYTE_PLANAR) {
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
    if (p->layout == VC_CHUNKY || p->layout == VC_WORDS) {
        transfer(p, y, 0, row, 0);
        return;
    }
    for (int plane = 0; plane < run_count(p); plane++) transfer(p, y, plane, runs[plane], 0);
    if (p->layout == VC_BYTE_PLANAR) {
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
