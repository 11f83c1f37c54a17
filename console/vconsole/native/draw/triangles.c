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

/* The same pixels with no integer division, for lines that span less than SMALL each way. Places
   have 32 bits of fraction, and are rounded up by too little to reach the next pixel. */
enum { SMALL = 1 << 14 };

typedef struct {
    int64_t top, leftmost, rightmost, step, left, right; /* the outermost pixels on row `top` */
} slope;

static inline slope slope_of(segment line) {
    vc_point top = line.top, bottom = line.bottom;
    int64_t left = vc_min(top.x, bottom.x), right = vc_max(top.x, bottom.x);
    int64_t width = right - left, height = bottom.y - top.y;
    if (height == 0) return (slope){top.y, left * VC_ONE, right * VC_ONE, 0, left, right};
    bool shallow = width > height, leftward = bottom.x < top.x;
    double scale = (double)VC_ONE / (double)(2 * height);
    int64_t step = (int64_t)(2 * width * scale) + 2;
    int64_t enters = (int64_t)((shallow ? 2 * height - 1 - width : height) * scale) + 2;
    int64_t leaves = enters + (shallow ? step - VC_ONE : 0);
    int64_t origin = top.x * VC_ONE, mirror = origin + VC_ONE - 1;
    return (slope){top.y,
                   leftward ? mirror - leaves : origin + enters,
                   leftward ? mirror - enters : origin + leaves,
                   leftward ? -step : step,
                   left,
                   right};
}

static inline int64_t leftmost(const slope *line, int64_t y) {
    return vc_max((line->leftmost + (y - line->top) * line->step) >> 32, line->left);
}

static inline int64_t rightmost(const slope *line, int64_t y) {
    return vc_min((line->rightmost + (y - line->top) * line->step) >> 32, line->right);
}

static inline void fill_small_corner(const vc_surface *s, int64_t y, const slope *a, const slope *b,
                                     uint8_t ink) {
    if (y >= s->clip.top && y < s->clip.bottom)
        vc_fill_span(s, y, vc_min(leftmost(a, y), leftmost(b, y)),
                     vc_max(rightmost(a, y), rightmost(b, y)), ink);
}

/* Fills the rows between `from` and `to`, but not those two. */
static inline void fill_small_rows(const vc_surface *s, const slope *left, const slope *right,
                                   int64_t from, int64_t to, uint8_t ink) {
    int64_t y = vc_max(from + 1, s->clip.top), end = vc_min(to, s->clip.bottom);
    if (y >= end) return;
    int64_t first = left->leftmost + (y - left->top) * left->step, first_step = left->step;
    int64_t last = right->rightmost + (y - right->top) * right->step, last_step = right->step;
    for (; y < end; y++, first += first_step, last += last_step)
        vc_fill_span(s, y, first >> 32, last >> 32, ink);
}

static void fill_small(const vc_surface *surface, vc_point a, vc_point b, vc_point c,
                       bool points_left, uint8_t ink) {
    const vc_surface s = *surface;
    slope tall = slope_of((segment){a, c}), bent[2] = {slope_of((segment){a, b}),
                                                       slope_of((segment){b, c})};
    int64_t rows[3] = {a.y, b.y, c.y};
    for (int half = 0; half < 2; half++) {
        const slope *side = bent + half;
        fill_small_corner(&s, rows[half], side, &tall, ink);
        fill_small_rows(&s, points_left ? side : &tall, points_left ? &tall : side, rows[half],
                        rows[half + 1], ink);
        fill_small_corner(&s, rows[half + 1], side, &tall, ink);
    }
}

static inline void order_by_row(vc_point *upper, vc_point *lower) {
    /* A mask, because a branch here would be mispredicted half the time. */
    int64_t swap = -(int64_t)(upper->y > lower->y);
    vc_point change = {(upper->x ^ lower->x) & swap, (upper->y ^ lower->y) & swap};
    *upper = (vc_point){upper->x ^ change.x, upper->y ^ change.y};
    *lower = (vc_point){lower->x ^ change.x, lower->y ^ change.y};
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
    int64_t width = vc_max(a.x, vc_max(b.x, c.x)) - vc_min(a.x, vc_min(b.x, c.x));
    if (width < SMALL && c.y - a.y < SMALL) {
        fill_small(s, a, b, c, points_left, vc_ink(ink));
        return;
    }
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
