/* Triangles. A filled one is the three lines that lines.c would draw, and what lies between. */
#include "blocks.h"

typedef struct {
    vc_point top, bottom;
} segment;

/* Follows a line down the rows. `x` is where it enters the present one. */
typedef struct {
    int64_t x, direction, step, remainder, step_remainder, divisor;
    int64_t left, right;
    bool shallow;
} edge;

static inline edge edge_on_row(segment line, int64_t y) {
    vc_point top = line.top, bottom = line.bottom;
    edge e = {.left = vc_min(top.x, bottom.x), .right = vc_max(top.x, bottom.x)};
    int64_t width = e.right - e.left, height = bottom.y - top.y;
    e.direction = bottom.x < top.x ? -1 : 1;
    e.shallow = width > height;
    if (height == 0) {
        e.x = top.x;
        e.step = e.direction * (width + 1);
        e.divisor = 1;
        return e;
    }
    /* A steep line has the pixel nearest the row's centre; a shallow one enters half a row up. */
    int64_t travelled = 2 * (y - top.y) * width + (e.shallow ? 2 * height - 1 - width : height);
    e.divisor = 2 * height;
    int64_t across = vc_floor_div(travelled, e.divisor);
    e.x = top.x + e.direction * across;
    e.remainder = travelled - across * e.divisor;
    e.step = e.direction * (width / height);
    e.step_remainder = 2 * (width % height);
    return e;
}

static inline void descend(edge *e) {
    e->remainder += e->step_remainder;
    int64_t carry = -(int64_t)(e->remainder >= e->divisor);
    e->remainder -= carry & e->divisor;
    e->x += e->step + (carry & e->direction);
}

/* Makes `x` follow the line's leftmost (`side` -1) or rightmost (1) pixel on each row. A shallow
   line leaves a row one pixel before it enters the next. */
static inline edge outermost(edge e, int side) {
    if (e.shallow && e.direction == side) {
        descend(&e);
        e.x -= side;
    }
    return e;
}

/* On a corner's row the lines stop short, and either of them may reach further than the other. */
static inline void fill_corner_row(const vc_surface *s, int64_t y, edge a, edge b, uint8_t ink) {
    int64_t first = vc_min(vc_max(outermost(a, -1).x, a.left), vc_max(outermost(b, -1).x, b.left));
    int64_t last = vc_max(vc_min(outermost(a, 1).x, a.right), vc_min(outermost(b, 1).x, b.right));
    vc_fill_span(s, y, first, last, ink);
}

/* Fills the rows from `from` to `to`, between two sides. */
static void fill_between(const vc_surface *surface, segment left, segment right, int64_t from,
                         int64_t to, uint8_t ink) {
    const vc_surface s = *surface; /* a copy, which stores to pixels cannot alias */
    int64_t y = vc_max(from, s.clip.top), end = vc_min(to, s.clip.bottom);
    if (y > to || y >= s.clip.bottom) return;
    edge l = edge_on_row(left, y), r = edge_on_row(right, y);
    if (y == from) {
        fill_corner_row(&s, y++, l, r, ink);
        descend(&l);
        descend(&r);
    }
    for (l = outermost(l, -1), r = outermost(r, 1); y < end; y++, descend(&l), descend(&r))
        vc_fill_span(&s, y, l.x, r.x, ink);
    if (y == to && y < s.clip.bottom)
        fill_corner_row(&s, y, edge_on_row(left, y), edge_on_row(right, y), ink);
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
    if (b.x == c.x && b.y == c.y) { /* how a batch of faces carries its edges */
        vc_join_points(s, a, b, vc_ink(ink));
        return;
    }
    order_by_row(&a, &b);
    order_by_row(&b, &c);
    order_by_row(&a, &b);
    segment tall = {a, c}, upper = {a, b}, lower = {b, c};
    bool points_left = (b.x - a.x) * (c.y - a.y) < (c.x - a.x) * (b.y - a.y);
    fill_between(s, points_left ? upper : tall, points_left ? tall : upper, a.y, b.y, vc_ink(ink));
    fill_between(s, points_left ? lower : tall, points_left ? tall : lower, b.y, c.y, vc_ink(ink));
}

void vc_triangle(const vc_surface *s, double x0, double y0, double x1, double y1, double x2,
                 double y2, double ink) {
    vc_point a, b, c;
    if (!vc_place(s, x0, y0, &a) || !vc_place(s, x1, y1, &b) || !vc_place(s, x2, y2, &c)) return;
    if (isnan(ink)) return;
    vc_join_points(s, a, b, vc_ink(ink));
    vc_join_points(s, b, c, vc_ink(ink));
    vc_join_points(s, c, a, vc_ink(ink));
}
