/* Polygons. A filled one is its outline and every pixel that the outline winds around. */
#include <stdlib.h>

#include "blocks.h"

typedef struct {
    int32_t x; /* the first pixel at or right of where a side crosses the row */
    int32_t winding;
} crossing;

static int by_x(const void *a, const void *b) {
    return ((const crossing *)a)->x - ((const crossing *)b)->x;
}

/* Most rows have two or four crossings, too few to pay for qsort. */
static void sort_crossings(crossing *crossings, size_t count) {
    if (count > 16) {
        qsort(crossings, count, sizeof *crossings, by_x);
        return;
    }
    for (size_t i = 1; i < count; i++) {
        crossing moving = crossings[i];
        size_t j = i;
        for (; j > 0 && crossings[j - 1].x > moving.x; j--) crossings[j] = crossings[j - 1];
        crossings[j] = moving;
    }
}

/* A side's lowest row is left out, so that a corner between two sides counts once. */
static size_t cross_row(const vc_point *points, size_t count, int64_t y, crossing *crossings) {
    size_t found = 0;
    for (size_t i = 0, previous = count - 1; i < count; previous = i++) {
        vc_point a = points[previous], b = points[i];
        if ((a.y <= y) == (b.y <= y)) continue;
        vc_point top = a.y < b.y ? a : b, bottom = a.y < b.y ? b : a;
        int64_t x = top.x + vc_ceil_div((y - top.y) * (bottom.x - top.x), bottom.y - top.y);
        crossings[found++] = (crossing){(int32_t)x, a.y < b.y ? 1 : -1};
    }
    sort_crossings(crossings, found);
    return found;
}

static bool fill_inside(const vc_surface *s, const vc_point *points, size_t count, uint8_t ink) {
    crossing *crossings = malloc(count * sizeof *crossings);
    if (!crossings) return false;
    int64_t top = INT64_MAX, bottom = INT64_MIN;
    for (size_t i = 0; i < count; i++) {
        top = vc_min(top, points[i].y);
        bottom = vc_max(bottom, points[i].y);
    }
    for (int64_t y = vc_max(top, s->clip.top); y < vc_min(bottom, s->clip.bottom); y++) {
        size_t found = cross_row(points, count, y, crossings);
        int64_t winding = 0;
        for (size_t i = 0; i + 1 < found; i++) {
            winding += crossings[i].winding;
            if (winding) vc_fill_span(s, y, crossings[i].x, crossings[i + 1].x - 1, ink);
        }
    }
    free(crossings);
    return true;
}

static bool place_all(const vc_surface *s, const double *xy, size_t count, vc_point *points) {
    for (size_t i = 0; i < count; i++)
        if (!vc_place(s, xy[2 * i], xy[2 * i + 1], &points[i])) return false;
    return true;
}

int vc_polygon(const vc_surface *s, const void *xy, size_t count, double ink, int filled) {
    if (count == 0 || isnan(ink)) return true;
    vc_point *points = malloc(count * sizeof *points);
    bool had_memory = points != NULL;
    if (had_memory && place_all(s, xy, count, points)) {
        if (filled) had_memory = fill_inside(s, points, count, vc_ink(ink));
        for (size_t i = 0, previous = count - 1; i < count; previous = i++)
            vc_join_points(s, points[previous], points[i], vc_ink(ink));
    }
    free(points);
    return had_memory;
}
