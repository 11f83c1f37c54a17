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

void vc_fill_box(const vc_surface *s, vc_box box, uint8_t ink) {
    if (!vc_crop(&box, s->clip)) return;
    uint8_t *corner = vc_at(s, box.left, box.top);
    int64_t width = box.right - box.left, height = box.bottom - box.top, pitch = s->width;
    if (width == pitch)
        memset(corner, ink, (size_t)(width * height));
    else
        for (int64_t y = 0; y < height; y++) vc_fill_run(corner + y * pitch, width, ink);
}

void vc_clear(const vc_surface *s, double ink) {
    if (!isnan(ink)) vc_fill_box(s, s->clip, vc_ink(ink));
}

/* False if the rectangle has no pixels. */
static bool place_box(const vc_surface *s, double x, double y, double w, double h, vc_box *box) {
    vc_point corner;
    if (!vc_place(s, x, y, &corner)) return false;
    *box = vc_box_at(corner, vc_whole(w), vc_whole(h));
    return box->left < box->right && box->top < box->bottom;
}

void vc_rect(const vc_surface *s, double x, double y, double w, double h, double ink) {
    vc_box b;
    if (isnan(ink) || !place_box(s, x, y, w, h, &b)) return;
    vc_fill_box(s, (vc_box){b.left, b.top, b.right, b.top + 1}, vc_ink(ink));
    vc_fill_box(s, (vc_box){b.left, b.bottom - 1, b.right, b.bottom}, vc_ink(ink));
    vc_fill_box(s, (vc_box){b.left, b.top, b.left + 1, b.bottom}, vc_ink(ink));
    vc_fill_box(s, (vc_box){b.right - 1, b.top, b.right, b.bottom}, vc_ink(ink));
}

void vc_fill_rect(const vc_surface *s, double x, double y, double w, double h, double ink, int op) {
    vc_box box;
    if (isnan(ink) || !place_box(s, x, y, w, h, &box)) return;
    if (op == VC_OP_COPY) {
        vc_fill_box(s, box, vc_ink(ink));
    } else if (vc_crop(&box, s->clip)) {
        uint8_t row[VC_MAX_SIDE];
        memset(row, vc_ink(ink), (size_t)(box.right - box.left));
        vc_combine_block(s, &box, (vc_rows){row, 0}, (vc_rows){row, 0}, VC_NO_KEY, op);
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
