/* Filled triangles: exactly the three lines that lines.c would draw, and what lies between. */
#include "blocks.h"

/* Follows a line down the rows. `along` is how far across it has gone when it enters a row. */
typedef struct {
    int64_t x, direction, width;
    int64_t along, remainder, step, step_remainder, divisor;
} edge;

static inline edge edge_from_row(vc_point top, vc_point bottom, int64_t y) {
    int64_t direction = bottom.x < top.x ? -1 : 1;
    int64_t width = (bottom.x - top.x) * direction, height = bottom.y - top.y;
    edge e = {.x = top.x, .direction = direction, .width = width, .step = width + 1, .divisor = 1};
    if (height == 0) return e;
    /* A steep line has the pixel nearest the row's centre; a shallow one enters half a row up. */
    int64_t bias = width > height ? 2 * height - 1 - width : height;
    int64_t travelled = 2 * (y - top.y) * width + bias;
    e.divisor = 2 * height;
    e.along = vc_floor_div(travelled, e.divisor);
    e.remainder = travelled - e.along * e.divisor;
    e.step = width / height;
    e.step_remainder = 2 * (width % height);
    return e;
}

/* Widens `first`..`last` to hold the edge's pixels on its present row, and moves it down. */
static inline void take_row(edge *e, int64_t *first, int64_t *last) {
    int64_t enters = vc_max(e->along, 0);
    e->remainder += e->step_remainder;
    int64_t carry = e->remainder >= e->divisor;
    e->remainder -= -carry & e->divisor;
    e->along += e->step + carry;
    int64_t leaves = vc_max(enters, vc_min(e->along - 1, e->width));
    int64_t a = e->x + e->direction * enters, b = e->x + e->direction * leaves;
    *first = vc_min(*first, vc_min(a, b));
    *last = vc_max(*last, vc_max(a, b));
}

/* Fills the rows from `from` to `to`, between that side and the side of full height. */
static void fill_half(const vc_surface *surface, vc_point top, vc_point bottom, vc_point from,
                      vc_point to, uint8_t ink) {
    const vc_surface s = *surface; /* a copy, which stores to pixels cannot alias */
    int64_t y = vc_max(from.y, s.clip.top), end = vc_min(to.y + 1, s.clip.bottom);
    if (y >= end) return;
    edge tall = edge_from_row(top, bottom, y), side = edge_from_row(from, to, y);
    for (; y < end; y++) {
        int64_t first = INT64_MAX, last = INT64_MIN;
        take_row(&tall, &first, &last);
        take_row(&side, &first, &last);
        vc_fill_span(&s, y, first, last, ink);
    }
}

static inline void order_by_row(vc_point *upper, vc_point *lower) {
    if (upper->y <= lower->y) return;
    vc_point was_upper = *upper;
    *upper = *lower;
    *lower = was_upper;
}

void vc_fill_triangle(const vc_surface *s, double x0, double y0, double x1, double y1, double x2,
                      double y2, double ink) {
    vc_point a, b, c;
    if (!vc_place(s, x0, y0, &a) || !vc_place(s, x1, y1, &b) || !vc_place(s, x2, y2, &c)) return;
    if (isnan(ink)) return;
    order_by_row(&a, &b);
    order_by_row(&b, &c);
    order_by_row(&a, &b);
    fill_half(s, a, c, a, b, vc_ink(ink));
    fill_half(s, a, c, b, c, vc_ink(ink));
}
