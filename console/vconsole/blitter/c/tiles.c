/* Tile maps. */
#include "blocks.h"

vc_box vc_visible_cells(const vc_surface *s, double x, double y, int tile_w, int tile_h,
                        int64_t columns, int64_t rows) {
    vc_point origin;
    if (!vc_place(s, x, y, &origin)) return (vc_box){0};
    vc_box cells = {vc_floor_div(s->clip.left - origin.x, tile_w),
                    vc_floor_div(s->clip.top - origin.y, tile_h),
                    vc_ceil_div(s->clip.right - origin.x, tile_w),
                    vc_ceil_div(s->clip.bottom - origin.y, tile_h)};
    return vc_crop(&cells, (vc_box){0, 0, columns, rows}) ? cells : (vc_box){0};
}

void vc_tilemap(const vc_surface *s, const vc_surface *sheet, double x, double y, int tile_w,
                int tile_h, vc_box cells, const void *tiles, double transparent, int flags) {
    vc_point origin;
    if (!vc_place(s, x, y, &origin) || isnan(transparent)) return;
    int key = vc_key(transparent, flags), across = sheet->width / tile_w;
    int count = across * (sheet->height / tile_h);
    const int64_t *next = tiles;
    for (int64_t row = cells.top; row < cells.bottom; row++) {
        for (int64_t column = cells.left; column < cells.right; column++) {
            int64_t tile = *next++;
            vc_point corner = {origin.x + column * tile_w, origin.y + row * tile_h};
            vc_box box = vc_box_at(corner, tile_w, tile_h);
            if (tile < 0 || tile >= count || !vc_crop(&box, s->clip)) continue;
            const uint8_t *first = vc_at(sheet, (int)tile % across * tile_w + box.left - corner.x,
                                         (int)tile / across * tile_h + box.top - corner.y);
            vc_copy_block(s, &box, (vc_rows){first, sheet->width}, key);
        }
    }
}
