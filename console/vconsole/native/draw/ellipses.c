/* Ellipses and circles: the pixels with x^2 / (rx^2 + rx) + y^2 / (ry^2 + ry) < 1. Adding the
   radius rounds off the lone pixels that a true ellipse has at the ends of its axes. */
#include "blocks.h"

typedef struct {
    double wide, tall, per_tall;
} curve;

static inline curve curve_of(int64_t rx, int64_t ry) {
    return (curve){(double)rx * (rx + 1), (double)ry * (ry + 1), 1 / ((double)ry * (ry + 1))};
}

/* The last x inside on a row that is `y` from the centre. The half leaves out the curve itself. */
static inline int64_t reach(curve c, int64_t y) {
    return (int64_t)sqrt((c.wide * (c.tall - (double)(y * y)) - 0.5) * c.per_tall);
}

/* The ends of the rows where the curve is steep. With `swapped`, of columns where it is shallow. */
VC_SPECIALISED void draw_ends(const vc_surface *s, vc_point centre, vc_box seen, int64_t rx,
                              int64_t ry, bool swapped, bool clipped, uint8_t ink) {
    curve c = swapped ? curve_of(ry, rx) : curve_of(rx, ry);
    int64_t low = swapped ? seen.left - centre.x : seen.top - centre.y;
    int64_t high = (swapped ? seen.right - centre.x : seen.bottom - centre.y) - 1;
    int64_t last = vc_min(vc_max(-low, high), (int64_t)(c.tall / sqrt(c.wide + c.tall)) + 1);
    for (int64_t distance = vc_max(vc_max(low, -high), 0); distance <= last; distance++) {
        int64_t end = reach(c, distance), x = swapped ? distance : end, y = swapped ? end : distance;
        for (int corner = 0; corner < 4; corner++) {
            vc_point p = {centre.x + (corner & 1 ? x : -x), centre.y + (corner & 2 ? y : -y)};
            if (!clipped || vc_contains(seen, p)) *vc_at(s, p.x, p.y) = ink;
        }
    }
}

VC_SPECIALISED void fill_rows(const vc_surface *s, vc_point centre, vc_box seen, curve c,
                              int widest, uint8_t ink) {
    for (int64_t row = seen.top; row < seen.bottom; row++) {
        int64_t end = reach(c, row - centre.y);
        vc_fill_short_span(s, row, centre.x - end, centre.x + end, widest, ink);
    }
}

void vc_ellipse(const vc_surface *surface, double x, double y, double radius_x, double radius_y,
                double ink, int filled) {
    const vc_surface s = *surface; /* a copy, which stores to pixels cannot alias */
    vc_point centre;
    int64_t rx = vc_whole(radius_x), ry = vc_whole(radius_y);
    if (!vc_place(&s, x, y, &centre) || rx < 0 || ry < 0 || isnan(ink)) return;
    vc_box seen = {centre.x - rx, centre.y - ry, centre.x + rx + 1, centre.y + ry + 1};
    if (!vc_crop(&seen, s.clip)) return;
    uint8_t value = vc_ink(ink);
    if (!rx || !ry) {
        vc_fill_box(surface, seen, value);
    } else if (filled) {
        if (rx < 8) fill_rows(&s, centre, seen, curve_of(rx, ry), 16, value);
        else if (rx < 16) fill_rows(&s, centre, seen, curve_of(rx, ry), 32, value);
        else fill_rows(&s, centre, seen, curve_of(rx, ry), 48, value);
    } else if (seen.right - seen.left > 2 * rx && seen.bottom - seen.top > 2 * ry) {
        draw_ends(&s, centre, seen, rx, ry, false, false, value);
        draw_ends(&s, centre, seen, rx, ry, true, false, value);
    } else {
        draw_ends(&s, centre, seen, rx, ry, false, true, value);
        draw_ends(&s, centre, seen, rx, ry, true, true, value);
    }
}
