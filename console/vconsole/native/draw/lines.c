/* Lines. Step i of n along the longer axis lies round(i * m / n) along the shorter one, counted
   from the upper end, with halves rounded up. Clipping solves that for the first and last visible
   steps, so it moves no pixel and walks over none that is hidden. */
#include "blocks.h"

typedef struct {
    int64_t length;
    int64_t enters, leaves; /* the clip, as distances from the start, both inside it */
    ptrdiff_t stride;
} axis;

/* The first step that has gone `distance` along the shorter axis, for 0 < distance <= m. */
static int64_t step_reaching(int64_t distance, int64_t n, int64_t m) {
    return vc_ceil_div((2 * distance - 1) * n, 2 * m);
}

VC_SPECIALISED void walk(uint8_t *pixels, int64_t start, axis major, axis minor, uint8_t ink) {
    int64_t n = major.length, m = minor.length;
    if (minor.enters > m || minor.leaves < 0) return;
    int64_t first = vc_max(major.enters, 0), last = vc_min(major.leaves, n);
    if (minor.enters > 0) first = vc_max(first, step_reaching(minor.enters, n, m));
    if (minor.leaves < m) last = vc_min(last, step_reaching(minor.leaves + 1, n, m) - 1);
    if (first > last) return;

    int64_t travelled = n, offset = start;
    if (first > 0) {
        travelled += 2 * first * m;
        offset += first * major.stride + travelled / (2 * n) * minor.stride;
        travelled %= 2 * n;
    }
    /* With 50 bits of fraction, rounding up by this little never reaches the next pixel. */
    double scale = (double)(INT64_C(1) << 49) / (double)n;
    uint64_t place = (int64_t)(travelled * scale) + 2, step = (int64_t)(2 * m * scale) + 2;
    for (int64_t left = last - first; left >= 0; left--, offset += major.stride, place += step)
        pixels[offset + (int64_t)(place >> 50) * minor.stride] = ink;
}

void vc_join_points(const vc_surface *s, vc_point a, vc_point b, uint8_t ink) {
    vc_point from = a.y <= b.y ? a : b, to = a.y <= b.y ? b : a;
    if (a.x == b.x || a.y == b.y) {
        vc_fill_box(s, (vc_box){vc_min(a.x, b.x), from.y, vc_max(a.x, b.x) + 1, to.y + 1}, ink);
        return;
    }
    vc_box clip = s->clip;
    axis y = {to.y - from.y, clip.top - from.y, clip.bottom - 1 - from.y, s->width};
    axis x = to.x > from.x ? (axis){to.x - from.x, clip.left - from.x, clip.right - 1 - from.x, 1}
                           : (axis){from.x - to.x, from.x - clip.right + 1, from.x - clip.left, -1};
    int64_t start = from.y * s->width + from.x;
    if (x.length > y.length)
        walk(s->pixels, start, x, y, ink);
    else
        walk(s->pixels, start, y, x, ink);
}

void vc_line(const vc_surface *s, double x0, double y0, double x1, double y1, double ink) {
    vc_point a, b;
    if (vc_place(s, x0, y0, &a) && vc_place(s, x1, y1, &b) && !isnan(ink))
        vc_join_points(s, a, b, vc_ink(ink));
}
