/* Between a row with a byte a pixel and the same row as bit planes, 128 pixels at a time. */
#ifndef VC_PLANES_H
#define VC_PLANES_H

#include <string.h>

#include "layouts.h"

/* A row lies in VRAM as one run of bytes a plane. */
typedef uint8_t runs_t[8][VC_MAX_ROW];

/* Loops run to a multiple of 16 bytes a plane, so that they need no tail. */
static inline int padded(int width) { return (width / 8 + 15) & ~15; }

#ifdef __has_builtin
#if __has_builtin(__builtin_shufflevector) && !defined(VC_PLAIN_C)
#define VC_VECTORS
#endif
#endif

#ifdef VC_VECTORS
#define UNROLLED static inline __attribute__((always_inline))
typedef uint8_t bytes __attribute__((vector_size(16)));
typedef uint32_t quads __attribute__((vector_size(16)));
typedef uint64_t halves __attribute__((vector_size(16)));

/* A perfect shuffle of the bytes of `count` vectors, so many times. Each one rotates the bits of a
   byte's place, so a few of them interleave the vectors and a few more part them again. */
UNROLLED void riffle(bytes *v, int count, int times) {
    for (int round = 0; round < times; round++) {
        bytes next[8];
        for (int k = 0; k < count / 2; k++) {
            bytes a = v[k], b = v[k + count / 2];
            next[2 * k] = __builtin_shufflevector(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6,
                                                  22, 7, 23);
            next[2 * k + 1] = __builtin_shufflevector(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28,
                                                      13, 29, 14, 30, 15, 31);
        }
        for (int k = 0; k < count; k++) v[k] = next[k];
    }
}

/* One step of a bit transposition, in which v[count - 1 - p] is plane p. */
UNROLLED void exchange(bytes *v, int count, int shift, uint64_t mask) {
    for (int k = 0; k < count; k++) {
        if (k & shift) continue;
        halves differing = ((halves)v[k + shift] >> shift ^ (halves)v[k]) & mask;
        v[k] ^= (bytes)differing;
        v[k + shift] ^= (bytes)(differing << shift);
    }
}

UNROLLED void transpose(bytes *v, int count) {
    if (count == 8) exchange(v, count, 4, 0x0F0F0F0F0F0F0F0Fu);
    exchange(v, count, 2, 0x3333333333333333u);
    exchange(v, count, 1, 0x5555555555555555u);
}

/* With four planes, pixels k and k + 4 of each eight share a byte: half the work. */
UNROLLED void split(const uint8_t *row, int count, int width, runs_t planes) {
    for (int i = 0; i < padded(width); i += 16) {
        bytes v[8];
        for (int k = 0; k < 8; k++) memcpy(v + k, row + 8 * i + 16 * k, 16);
        for (int k = 0; count == 4 && k < 4; k++) {
            quads a = (quads)v[2 * k] & 0x0F0F0F0Fu, b = (quads)v[2 * k + 1] & 0x0F0F0F0Fu;
            v[k] = (bytes)(__builtin_shufflevector(a, b, 0, 2, 4, 6) << 4 |
                           __builtin_shufflevector(a, b, 1, 3, 5, 7));
        }
        riffle(v, count, 4);
        transpose(v, count);
        for (int k = 0; k < count; k++) memcpy(planes[count - 1 - k] + i, v + k, 16);
    }
}

/* The planes past `depth` hold leftovers. */
UNROLLED void join(runs_t planes, int count, int depth, int width, uint8_t *row) {
    uint32_t used = ((1u << depth) - 1) * 0x01010101u;
    for (int i = 0; i < padded(width); i += 16) {
        bytes v[8];
        for (int k = 0; k < count; k++) memcpy(v + k, planes[count - 1 - k] + i, 16);
        transpose(v, count);
        riffle(v, count, count == 8 ? 3 : 2);
        for (int k = 3; count == 4 && k >= 0; k--) {
            quads right = (quads)v[k], left = right >> 4;
            v[2 * k] = (bytes)__builtin_shufflevector(left, right, 0, 4, 1, 5);
            v[2 * k + 1] = (bytes)__builtin_shufflevector(left, right, 2, 6, 3, 7);
        }
        for (int k = 0; k < 8; k++) {
            quads pixels = (quads)v[k] & used;
            memcpy(row + 8 * i + 16 * k, &pixels, 16);
        }
    }
}

static inline void split_planes(const uint8_t *row, int depth, int width, runs_t planes) {
    if (depth <= 4) split(row, 4, width, planes);
    else split(row, 8, width, planes);
}

static inline void join_planes(runs_t planes, int depth, int width, uint8_t *row) {
    if (depth <= 4) join(planes, 4, depth, width, row);
    else join(planes, 8, depth, width, row);
}
#else
/* A multiplication gathers one bit of each of eight bytes, or spreads them out again. */
static inline void split_planes(const uint8_t *row, int depth, int width, runs_t planes) {
    for (int i = 0; i < padded(width); i++) {
        uint64_t eight;
        memcpy(&eight, row + 8 * i, 8);
        for (int p = 0; p < depth; p++)
            planes[p][i] =
                (uint8_t)((eight >> p & 0x0101010101010101u) * 0x8040201008040201u >> 56);
    }
}

static inline void join_planes(runs_t planes, int depth, int width, uint8_t *row) {
    for (int i = 0; i < width / 8; i++) {
        uint64_t eight = 0;
        for (int p = 0; p < depth; p++)
            eight |= (planes[p][i] * 0x8040201008040201u >> 7 & 0x0101010101010101u) << p;
        memcpy(row + 8 * i, &eight, 8);
    }
}
#endif

#endif
