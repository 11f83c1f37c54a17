/* Rotated sprites. Each surface pixel takes the sprite pixel under its centre. */
#include "blocks.h"

/* One coordinate of the sprite, with 32 bits of fraction, as it changes over the surface. */
typedef struct {
    int64_t start, across, down, low, high; /* it may be read from `low` to below `high` */
} axis;

static int64_t fixed(double value, double limit) {
    return (int64_t)((value < -limit ? -limit : value > limit ? limit : value) * VC_ONE);
}

/* `length` sprite pixels from `source` on are drawn `size` long, in the direction (dx, dy).
   `start` is for the pixel that is (x, y) from their centre. */
static axis axis_of(int64_t source, int64_t length, int64_t size, int extent, bool flipped,
                    double dx, double dy, double x, double y) {
    double scale = (double)length / size, along = (x * dx + y * dy) * scale + length / 2.0;
    /* The addition outweighs all rounding, so that a centre on a pixel's edge takes that pixel. */
    axis a = {fixed(along, 1 << 29) + (1 << 15), fixed(dx * scale, 1 << 15),
              fixed(dy * scale, 1 << 15), vc_max(source, 0) * VC_ONE,
              vc_min(source + length, extent) * VC_ONE};
    if (flipped) a = (axis){length * VC_ONE - 1 - a.start, -a.across, -a.down, a.low, a.high};
    a.start += source * VC_ONE;
    return a;
}

/* Shrinks a run of a row to the pixels at which the axis, starting from `at`, may be read. */
static inline void narrow(const axis *a, int64_t at, int64_t *first, int64_t *end) {
    int64_t before = a->across > 0 ? a->low - at : at - a->high + 1;
    int64_t step = a->across > 0 ? a->across : -a->across;
    if (step) {
        *first = vc_max(*first, vc_ceil_div(before, step));
        *end = vc_min(*end, vc_ceil_div(before + a->high - a->low, step));
    } else if (at < a->low || at >= a->high) {
        *end = *first;
    }
}

void vc_blit_rotated(const vc_surface *s, const vc_surface *sprite, vc_box place, vc_box area,
                     double degrees, const uint8_t *table, int key, int flags, int op) {
    int64_t w = area.right - area.left, h = area.bottom - area.top;
    int64_t drawn_w = place.right - place.left, drawn_h = place.bottom - place.top;
    if (w <= 0 || h <= 0 || drawn_w <= 0 || drawn_h <= 0 || isnan(degrees)) return;
    double turn = degrees * (3.14159265358979323846 / 180), cosine = cos(turn), sine = sin(turn);
    if (fmod(degrees, 90) == 0) cosine = rint(cosine), sine = rint(sine);

    double centre_x = place.left + drawn_w / 2.0, centre_y = place.top + drawn_h / 2.0;
    double reach_x = (fabs(cosine) * drawn_w + fabs(sine) * drawn_h) / 2 + 1;
    double reach_y = (fabs(sine) * drawn_w + fabs(cosine) * drawn_h) / 2 + 1;
    vc_box box = {(int64_t)(centre_x - reach_x), (int64_t)(centre_y - reach_y),
                  (int64_t)(centre_x + reach_x), (int64_t)(centre_y + reach_y)};
    if (!vc_crop(&box, vc_bounds(s))) return;
    vc_point from = {box.left, box.top}; /* before the clip, so that the clip moves no pixel */
    if (!vc_crop(&box, s->clip)) return;
    double x = from.x + 0.5 - centre_x, y = from.y + 0.5 - centre_y;
    axis u = axis_of(area.left, w, drawn_w, sprite->width, flags & VC_FLIP_X, cosine, sine, x, y);
    axis v = axis_of(area.top, h, drawn_h, sprite->height, flags & VC_FLIP_Y, -sine, cosine, x, y);

    uint8_t shape[VC_MAX_SIDE], inks[VC_MAX_SIDE];
    const uint8_t *pixels = sprite->pixels;
    for (int64_t row = box.top, pitch = sprite->width; row < box.bottom; row++) {
        int64_t at_u = u.start + (row - from.y) * u.down, at_v = v.start + (row - from.y) * v.down;
        int64_t first = box.left - from.x, end = box.right - from.x;
        narrow(&u, at_u, &first, &end);
        narrow(&v, at_v, &first, &end);
        if (first >= end) continue;
        at_u += first * u.across;
        at_v += first * v.across;
        for (int64_t i = 0; i < end - first; i++, at_u += u.across, at_v += v.across)
            shape[i] = pixels[(at_v >> 32) * pitch + (at_u >> 32)];
        if (table) vc_look_up(inks, shape, end - first, table);
        vc_combine_block(s, &(vc_box){from.x + first, row, from.x + end, row + 1},
                         (vc_rows){table ? inks : shape, 0}, (vc_rows){shape, 0}, key, op);
    }
}
