/* Rotated sprites. Each surface pixel takes the sprite pixel under its centre. */
#include "blocks.h"

void vc_blit_rotated(const vc_surface *s, const vc_surface *sprite, double x, double y,
                     double area_x, double area_y, double area_w, double area_h, double scale_x,
                     double scale_y, const uint8_t *table, double transparent, int flags, int op,
                     double cosine, double sine) {
    vc_point corner;
    if (!vc_place(s, x, y, &corner) || isunordered(area_x, area_y) || isnan(transparent)) return;
    int64_t w = vc_whole(area_w), h = vc_whole(area_h);
    int64_t drawn_w = vc_whole(w * scale_x + 0.5), drawn_h = vc_whole(h * scale_y + 0.5);
    if (w <= 0 || h <= 0 || drawn_w <= 0 || drawn_h <= 0 || isunordered(cosine, sine)) return;

    double half_w = drawn_w / 2.0, half_h = drawn_h / 2.0;
    double centre_x = corner.x + half_w, centre_y = corner.y + half_h;
    double reach_x = fabs(cosine) * half_w + fabs(sine) * half_h + 1;
    double reach_y = fabs(sine) * half_w + fabs(cosine) * half_h + 1;
    vc_box box = {(int64_t)(centre_x - reach_x) - 1, (int64_t)(centre_y - reach_y) - 1,
                  (int64_t)(centre_x + reach_x) + 1, (int64_t)(centre_y + reach_y) + 1};
    if (!vc_crop(&box, s->clip)) return;

    vc_point origin = {vc_whole(area_x), vc_whole(area_y)};
    int key = vc_key(transparent, flags);
    uint8_t inks[VC_MAX_SIDE], drawn[VC_MAX_SIDE];
    for (int64_t row = box.top; row < box.bottom; row++) {
        double down = row + 0.5 - centre_y;
        for (int64_t i = 0; i < box.right - box.left; i++) {
            double across = box.left + i + 0.5 - centre_x;
            double u = across * cosine + down * sine + half_w;
            double v = down * cosine - across * sine + half_h;
            inks[i] = drawn[i] = 0;
            if (!(u >= 0 && u < drawn_w && v >= 0 && v < drawn_h)) continue;
            int64_t column = vc_min((int64_t)(u * w / drawn_w), w - 1);
            int64_t line = vc_min((int64_t)(v * h / drawn_h), h - 1);
            vc_point from = {origin.x + (flags & VC_FLIP_X ? w - 1 - column : column),
                             origin.y + (flags & VC_FLIP_Y ? h - 1 - line : line)};
            if (!vc_contains(vc_bounds(sprite), from)) continue;
            uint8_t ink = *vc_at(sprite, from.x, from.y);
            drawn[i] = ink != key;
            inks[i] = table ? table[ink] : ink;
        }
        vc_combine_block(s, &(vc_box){box.left, row, box.right, row + 1}, (vc_rows){inks, 0},
                         (vc_rows){drawn, 0}, 0, op);
    }
}
