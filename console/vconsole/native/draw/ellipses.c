/* Ellipses and circles: the pixels with x^2 / (rx^2 + rx) + y^2 / (ry^2 + ry) < 1. Adding the
   radius rounds off the lone pixels that a true ellipse has at the ends of its axes. */
#include "blocks.h"

/* The last x inside on a row that is `y` from the centre, or -1 if there is none. */
static int64_t reach(int64_t rx, int64_t ry, int64_t y) {
    if (y > ry) return -1;
    if (y == 0 || rx == 0) return rx;
    int64_t wide = rx * (rx + 1), tall = ry * (ry + 1);
    double edge = sqrt((double)wide * (double)(tall - y * y) / (double)tall);
    int64_t whole = (int64_t)edge;
    return whole - ((double)whole == edge);
}

void vc_ellipse(const vc_surface *s, double x, double y, double radius_x, double radius_y,
                double ink, int filled) {
    vc_point centre;
    int64_t rx = vc_whole(radius_x), ry = vc_whole(radius_y);
    if (!vc_place(s, x, y, &centre) || rx < 0 || ry < 0 || isnan(ink)) return;
    vc_box box = {centre.x - rx, centre.y - ry, centre.x + rx + 1, centre.y + ry + 1};
    if (!vc_crop(&box, s->clip)) return;
    uint8_t value = vc_ink(ink);
    for (int64_t row = box.top; row < box.bottom; row++) {
        int64_t distance = vc_max(row - centre.y, centre.y - row);
        int64_t outer = reach(rx, ry, distance);
        if (filled) {
            vc_fill_span(s, row, centre.x - outer, centre.x + outer, value);
            continue;
        }
        /* The outline is the row's end pixels, and those that the next row out does not cover. */
        int64_t inner = vc_min(reach(rx, ry, distance + 1) + 1, outer);
        vc_fill_span(s, row, centre.x - outer, centre.x - inner, value);
        vc_fill_span(s, row, centre.x + inner, centre.x + outer, value);
    }
}
