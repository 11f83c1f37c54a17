/* A surface's clip and camera, its single pixels and its rectangles. */
#include "blocks.h"

void vc_set_clip(vc_surface *s, double x, double y, double w, double h) {
    vc_box box = vc_box_at((vc_point){vc_whole(x), vc_whole(y)}, vc_whole(w), vc_whole(h));
    bool open = !isunordered(x, y) && vc_crop(&box, vc_bounds(s));
    s->clip = open ? box : (vc_box){0};
}

void vc_set_camera(vc_surface *s, double x, double y) {
    s->camera_x = isnan(x) ? 0 : vc_whole(x);
    s->camera_y = isnan(y) ? 0 : vc_whole(y);
}

int vc_get(const vc_surface *s, double x, double y) {
    vc_point p;
    return vc_place(s, x, y, &p) && vc_contains(vc_bounds(s), p) ? *vc_at(s, p.x, p.y) : 0;
}

void vc_pixel(const vc_surface *s, double x, double y, double ink) {
    vc_point p;
    if (vc_place(s, x, y, &p) && vc_contains(s->clip, p) && !isnan(ink))
        *vc_at(s, p.x, p.y) = vc_ink(ink);
}

/* Overlapping stores of `size` cover each row with no branch on its width. */
VC_SPECIALISED void fill_rows(uint8_t *row, int64_t pitch, int64_t width, int64_t height, int size,
                              int stores, uint8_t ink) {
    for (; height > 0; height--, row += pitch) {
        for (int i = 0; i < stores - 1; i++) memset(row + vc_min(i * size, width - size), ink, size);
        memset(row + width - size, ink, size);
    }
}

VC_SPECIALISED void fill_box(const vc_surface *s, vc_box box, uint8_t ink) {
    if (!vc_crop(&box, s->clip)) return;
    uint8_t *row = vc_at(s, box.left, box.top);
    int64_t width = box.right - box.left, height = box.bottom - box.top, pitch = s->width;
    if (width < 4) fill_rows(row, pitch, width, height, 1, 3, ink);
    else if (width < 8) fill_rows(row, pitch, width, height, 4, 2, ink);
    else if (width < 16) fill_rows(row, pitch, width, height, 8, 2, ink);
    else if (width <= 32) fill_rows(row, pitch, width, height, 16, 2, ink);
    else if (width <= 48) fill_rows(row, pitch, width, height, 16, 3, ink);
    else if (width == pitch) memset(row, ink, (size_t)(width * height));
    else for (; height > 0; height--, row += pitch) memset(row, ink, (size_t)width);
}

void vc_fill_box(const vc_surface *s, vc_box box, uint8_t ink) { fill_box(s, box, ink); }

void vc_clear(const vc_surface *s, double ink) {
    if (!isnan(ink)) vc_fill_box(s, s->clip, vc_ink(ink));
}

/* False if the rectangle has no pixels. */
VC_SPECIALISED bool place_box(const vc_surface *s, double x, double y, double w, double h,
                              vc_box *box) {
    vc_point corner;
    if (!vc_place(s, x, y, &corner)) return false;
    *box = vc_box_at(corner, vc_whole(w), vc_whole(h));
    return box->left < box->right && box->top < box->bottom;
}

void vc_rect(const vc_surface *surface, double x, double y, double w, double h, double any_ink) {
    const vc_surface s = *surface; /* a copy, which stores to pixels cannot alias */
    vc_box box, seen;
    if (isnan(any_ink) || !place_box(&s, x, y, w, h, &box) || !vc_crop((seen = box, &seen), s.clip))
        return;
    uint8_t ink = vc_ink(any_ink);
    if (seen.top == box.top) vc_fill_short_span(&s, box.top, box.left, box.right - 1, 48, ink);
    if (seen.bottom == box.bottom)
        vc_fill_short_span(&s, box.bottom - 1, box.left, box.right - 1, 48, ink);
    /* A side that is clipped away takes the place of the other. */
    int64_t left = seen.left == box.left ? box.left : box.right - 1;
    int64_t right = seen.right == box.right ? box.right - 1 : box.left;
    if (left >= seen.right) return;
    for (int64_t row = seen.top; row < seen.bottom; row++)
        *vc_at(&s, left, row) = *vc_at(&s, right, row) = ink;
}

void vc_fill_rect(const vc_surface *s, double x, double y, double w, double h, double ink, int op) {
    vc_box box;
    if (isnan(ink) || !place_box(s, x, y, w, h, &box)) return;
    if (op == VC_OP_COPY) {
        fill_box(s, box, vc_ink(ink));
    } else if (vc_crop(&box, s->clip)) {
        vc_box seen = box; /* so that `box` can stay in registers */
        uint8_t row[VC_MAX_SIDE];
        memset(row, vc_ink(ink), (size_t)(box.right - box.left));
        vc_combine_block(s, &seen, (vc_rows){row, 0}, (vc_rows){row, 0}, VC_NO_KEY, op);
    }
}

void vc_remap_rect(const vc_surface *s, double x, double y, double w, double h,
                   const uint8_t *table) {
    vc_box box;
    if (!place_box(s, x, y, w, h, &box) || !vc_crop(&box, s->clip)) return;
    for (int64_t row = box.top; row < box.bottom; row++) {
        uint8_t *run = vc_at(s, box.left, row);
        vc_look_up(run, run, box.right - box.left, table);
    }
}
