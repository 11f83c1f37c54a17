/* Sprites: plain, or cut out, flipped, scaled, remapped and combined. */
#include "blocks.h"

/* Clips a whole sprite, and finds the part of it that is left. */
static inline bool place_sprite(const vc_surface *s, const vc_surface *sprite, double x, double y,
                                vc_box *box, vc_rows *rows) {
    vc_point corner;
    if (!vc_place(s, x, y, &corner)) return false;
    *box = vc_box_at(corner, sprite->width, sprite->height);
    if (!vc_crop(box, s->clip)) return false;
    *rows = (vc_rows){vc_at(sprite, box->left - corner.x, box->top - corner.y), sprite->width};
    return true;
}

void vc_blit(const vc_surface *s, const vc_surface *sprite, double x, double y) {
    vc_box box;
    vc_rows rows;
    if (place_sprite(s, sprite, x, y, &box, &rows)) vc_copy_block(s, &box, rows, 0);
}

void vc_shade(const vc_surface *s, const vc_surface *sprite, double x, double y,
              const uint8_t *table) {
    vc_box box;
    vc_rows shape;
    if (!place_sprite(s, sprite, x, y, &box, &shape)) return;
    uint8_t shaded[VC_MAX_SIDE];
    int64_t width = box.right - box.left;
    for (vc_box band = box; band.top < box.bottom; band.top = band.bottom) {
        band.bottom = vc_min(band.top + VC_MAX_SIDE / width, box.bottom);
        for (int64_t row = band.top; row < band.bottom; row++)
            vc_look_up(shaded + (row - band.top) * width, vc_at(s, box.left, row), width, table);
        vc_rows mask = {shape.first + (band.top - box.top) * shape.pitch, shape.pitch};
        vc_combine_block(s, &band, (vc_rows){shaded, width}, mask, 0, VC_OP_COPY);
    }
}

/* One axis of a blit: `length` sprite pixels from `source` on become `size` from `target` on. */
typedef struct {
    int64_t source, length, target, size;
    bool flipped;
} stretch;

/* The sprite pixel under the centre of a surface pixel. */
static int64_t sample(const stretch *a, int64_t position) {
    int64_t i = a->flipped ? a->target + a->size - 1 - position : position - a->target;
    return a->source + (a->size == a->length ? i : (2 * i + 1) * a->length / (2 * a->size));
}

/* How many of the surface pixels sample the sprite before `limit`. */
static int64_t samples_before(const stretch *a, int64_t limit) {
    int64_t count = vc_min(vc_max(limit - a->source, 0), a->length);
    if (a->size == a->length) return count;
    return vc_ceil_div(2 * count * a->size - a->length, 2 * a->length);
}

/* Finds the surface pixels that sample a sprite `extent` long, since an area may stick out. */
static bool cover(const stretch *a, int extent, int64_t *start, int64_t *end) {
    if (a->length <= 0 || a->size <= 0) return false;
    int64_t from = samples_before(a, 0), to = samples_before(a, extent);
    *start = a->target + (a->flipped ? a->size - to : from);
    *end = a->target + (a->flipped ? a->size - from : to);
    return true;
}

/* Compilers know this as one byte-swapping instruction. */
static inline uint64_t reversed(uint64_t v) {
    v = (v & 0x00FF00FF00FF00FF) << 8 | (v >> 8 & 0x00FF00FF00FF00FF);
    v = (v & 0x0000FFFF0000FFFF) << 16 | (v >> 16 & 0x0000FFFF0000FFFF);
    return v << 32 | v >> 32;
}

static void read_backwards(uint8_t *out, const uint8_t *last, int64_t count) {
    int64_t i = 0;
    for (uint64_t word; i + 8 <= count; i += 8) {
        memcpy(&word, last - i - 7, 8);
        word = reversed(word);
        memcpy(out + i, &word, 8);
    }
    for (; i < count; i++) out[i] = last[-i];
}

/* Prepares as many rows as fit a buffer, and lays them down together. */
static void blit_in_bands(const vc_surface *s, const vc_surface *sprite, vc_box box,
                          const stretch *across, const stretch *down, const uint8_t *table, int key,
                          int op) {
    uint8_t shape[VC_MAX_SIDE], inks[VC_MAX_SIDE];
    uint16_t columns[VC_MAX_SIDE];
    int64_t width = box.right - box.left, first_column = sample(across, box.left);
    bool scaled = across->size != across->length;
    if (scaled)
        for (int64_t i = 0; i < width; i++) columns[i] = (uint16_t)sample(across, box.left + i);

    for (vc_box band = box; band.top < box.bottom; band.top = band.bottom) {
        band.bottom = vc_min(band.top + VC_MAX_SIDE / width, box.bottom);
        uint8_t *out = shape;
        const uint8_t *previous = NULL;
        for (int64_t y = band.top; y < band.bottom; y++, out += width) {
            const uint8_t *row = vc_at(sprite, 0, sample(down, y));
            if (row == previous) memcpy(out, out - width, (size_t)width);
            else if (scaled) for (int64_t i = 0; i < width; i++) out[i] = row[columns[i]];
            else if (across->flipped) read_backwards(out, row + first_column, width);
            else memcpy(out, row + first_column, (size_t)width);
            previous = row;
        }
        if (table) vc_look_up(inks, shape, out - shape, table);
        vc_combine_block(s, &band, (vc_rows){table ? inks : shape, width}, (vc_rows){shape, width},
                         key, op);
    }
}

void vc_blit_area(const vc_surface *s, const vc_surface *sprite, double x, double y, double area_x,
                  double area_y, double area_w, double area_h, double scale_x, double scale_y,
                  double angle, const uint8_t *table, double transparent, int flags, int op) {
    vc_point corner;
    if (!vc_place(s, x, y, &corner) || isunordered(area_x, area_y) || isnan(transparent)) return;
    int64_t w = vc_whole(area_w), h = vc_whole(area_h);
    int64_t scaled_w = vc_whole(w * scale_x + 0.5), scaled_h = vc_whole(h * scale_y + 0.5);
    vc_point source = {vc_whole(area_x), vc_whole(area_y)};
    int key = vc_key(transparent, flags);
    if (angle != 0 && (angle = fmod(angle, 360)) != 0) {
        vc_blit_rotated(s, sprite, vc_box_at(corner, scaled_w, scaled_h), vc_box_at(source, w, h),
                        angle, table, key, flags, op);
        return;
    }
    stretch across = {source.x, w, corner.x, scaled_w, flags & VC_FLIP_X};
    stretch down = {source.y, h, corner.y, scaled_h, flags & VC_FLIP_Y};
    vc_box box;
    if (!cover(&across, sprite->width, &box.left, &box.right) ||
        !cover(&down, sprite->height, &box.top, &box.bottom) || !vc_crop(&box, s->clip))
        return;

    if (table || across.flipped || across.size != w || down.size != h) {
        blit_in_bands(s, sprite, box, &across, &down, table, key, op);
        return;
    }
    vc_rows rows = {vc_at(sprite, sample(&across, box.left), sample(&down, box.top)),
                    down.flipped ? -sprite->width : sprite->width};
    if (op == VC_OP_COPY)
        vc_copy_block(s, &box, rows, key);
    else
        vc_combine_block(s, &box, rows, rows, key, op);
}
