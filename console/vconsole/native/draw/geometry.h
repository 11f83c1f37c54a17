/* From a caller's doubles to whole, clipped pixels.

   Numbers are clamped to 2^28 either side of zero. With the camera a point is within 2^29 and a
   distance within 2^30, so twice the product of two distances still fits an int64_t. */
#ifndef VC_GEOMETRY_H
#define VC_GEOMETRY_H

#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Calls between kernels then skip the dynamic linker, and can be inlined. */
#pragma GCC visibility push(hidden)
#include "draw_api.h"

#define VC_SPECIALISED static inline __attribute__((always_inline))
#define VC_ONE (INT64_C(1) << 32) /* in fixed point */

typedef struct {
    int64_t x, y;
} vc_point;

static inline int64_t vc_min(int64_t a, int64_t b) { return a < b ? a : b; }
static inline int64_t vc_max(int64_t a, int64_t b) { return a > b ? a : b; }

/* Divisors are positive. */
static inline int64_t vc_floor_div(int64_t a, int64_t b) { return a / b - (a % b < 0); }
static inline int64_t vc_ceil_div(int64_t a, int64_t b) { return a / b + (a % b > 0); }

/* Floors and clamps. NaN comes out negative, so as a size it is empty. */
static inline int64_t vc_whole(double value) {
    if (!(fabs(value) < VC_MAX_COORDINATE))
        return value > 0 ? VC_MAX_COORDINATE : -VC_MAX_COORDINATE;
    int64_t truncated = (int64_t)value;
    return truncated - (value < (double)truncated);
}

static inline uint8_t vc_ink(double value) { return (uint8_t)vc_whole(value); }

/* Where the camera puts a point on the surface. False for NaN. */
static inline bool vc_place(const vc_surface *s, double x, double y, vc_point *point) {
    point->x = vc_whole(x) - s->camera_x;
    point->y = vc_whole(y) - s->camera_y;
    return !isunordered(x, y);
}

static inline vc_box vc_box_at(vc_point corner, int64_t width, int64_t height) {
    return (vc_box){corner.x, corner.y, corner.x + width, corner.y + height};
}

/* Shrinks `box` to its part within `bounds`. False if nothing is left. */
static inline bool vc_crop(vc_box *box, vc_box bounds) {
    box->left = vc_max(box->left, bounds.left);
    box->top = vc_max(box->top, bounds.top);
    box->right = vc_min(box->right, bounds.right);
    box->bottom = vc_min(box->bottom, bounds.bottom);
    return box->left < box->right && box->top < box->bottom;
}

static inline bool vc_contains(vc_box box, vc_point p) {
    return p.x >= box.left && p.x < box.right && p.y >= box.top && p.y < box.bottom;
}

static inline vc_box vc_bounds(const vc_surface *s) { return (vc_box){0, 0, s->width, s->height}; }

static inline uint8_t *vc_at(const vc_surface *s, int64_t x, int64_t y) {
    return s->pixels + y * s->width + x;
}

/* These clip for themselves. */
void vc_fill_box(const vc_surface *s, vc_box box, uint8_t ink);
void vc_join_points(const vc_surface *s, vc_point a, vc_point b, uint8_t ink);

#pragma GCC visibility pop

#endif
