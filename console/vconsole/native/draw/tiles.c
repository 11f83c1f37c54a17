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

/* Where a sheet's tiles are. Dividing by `across` would cost as much as drawing a small tile. */
typedef struct {
    const vc_surface *surface;
    int width, height, across, count;
    uint64_t reciprocal;
} tile_sheet;

static inline const uint8_t *tile_corner(const tile_sheet *sheet, int64_t tile) {
    /* Exact, since a tile's number is below 2^26 and `across` at most 2^13. */
    int64_t row = (int64_t)((uint64_t)tile * sheet->reciprocal >> 40);
    return vc_at(sheet->surface, (tile - row * sheet->across) * sheet->width, row * sheet->height);
}

enum { GROUP = 4 };

/* Copies a group of opaque tiles that lie side by side. A constant `width` makes each row of each
   one move, and the stores follow one another. */
static inline void copy_group(uint8_t *to, ptrdiff_t pitch, const uint8_t *const *from,
                              ptrdiff_t from_pitch, int64_t first, int64_t end, int width) {
    const uint8_t *tiles[GROUP] = {from[0], from[1], from[2], from[3]};
    for (ptrdiff_t row = first; row < end; row++, to += pitch)
        for (int k = 0; k < GROUP; k++)
            memcpy(to + k * width, tiles[k] + row * from_pitch, (size_t)width);
}

/* False unless all are on the sheet. */
static inline bool find_group(const tile_sheet *sheet, const int64_t *tiles, const uint8_t **from) {
    for (int k = 0; k < GROUP; k++) {
        if (tiles[k] < 0 || tiles[k] >= sheet->count) return false;
        from[k] = tile_corner(sheet, tiles[k]);
    }
    return true;
}

void vc_tilemap(const vc_surface *surface, const vc_surface *pictures, double x, double y,
                int tile_w, int tile_h, vc_box cells, const void *tiles, double transparent,
                int flags) {
    const vc_surface s = *surface, source = *pictures; /* copies, which stores cannot alias */
    vc_point origin;
    int key = vc_key(transparent, flags), across = source.width / tile_w;
    if (!vc_place(&s, x, y, &origin) || isnan(transparent) || !across) return;
    tile_sheet sheet = {&source, tile_w, tile_h, across, across * (source.height / tile_h),
                        (UINT64_C(1) << 40) / (uint64_t)across + 1};
    bool grouped = key == VC_NO_KEY && (tile_w == 8 || tile_w == 16);
    const int64_t *next = tiles;
    for (int64_t row = cells.top; row < cells.bottom; row++) {
        int64_t top = origin.y + row * tile_h;
        int64_t first = vc_max(s.clip.top - top, 0), end = vc_min(s.clip.bottom - top, tile_h);
        for (int64_t column = cells.left; column < cells.right; column++, next++) {
            int64_t left = origin.x + column * tile_w;
            const uint8_t *from[GROUP];
            if (grouped && column + GROUP <= cells.right && first < end && left >= s.clip.left &&
                left + GROUP * tile_w <= s.clip.right && find_group(&sheet, next, from)) {
                uint8_t *to = vc_at(&s, left, top + first);
                if (tile_w == 8) copy_group(to, s.width, from, source.width, first, end, 8);
                else copy_group(to, s.width, from, source.width, first, end, 16);
                column += GROUP - 1;
                next += GROUP - 1;
                continue;
            }
            vc_box box = vc_box_at((vc_point){left, top}, tile_w, tile_h);
            if (*next < 0 || *next >= sheet.count || !vc_crop(&box, s.clip)) continue;
            const uint8_t *pixels = tile_corner(&sheet, *next) + first * source.width;
            vc_copy_block(surface, &box, (vc_rows){pixels + box.left - left, source.width}, key);
        }
    }
}
