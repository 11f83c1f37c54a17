/* Text in a fixed-pitch font. */
#include "blocks.h"

typedef struct {
    const vc_font *font;
    int64_t scale_x, scale_y;
    vc_rows ink; /* one row of it, as wide as a glyph */
} pen;

/* Each run of set pixels becomes one rectangle. */
static void draw_enlarged(const vc_surface *s, const pen *p, const uint8_t *glyph, vc_point at) {
    int width = p->font->width;
    for (int y = 0; y < p->font->height; y++, glyph += width) {
        for (int x = 0; x < width; x++) {
            if (!glyph[x]) continue;
            int start = x;
            while (x < width && glyph[x]) x++;
            vc_point corner = {at.x + start * p->scale_x, at.y + y * p->scale_y};
            vc_fill_box(s, vc_box_at(corner, (x - start) * p->scale_x, p->scale_y), *p->ink.first);
        }
    }
}

static void draw_character(const vc_surface *s, const pen *p, uint32_t code, vc_point at) {
    const vc_font *font = p->font;
    vc_box box = vc_box_at(at, font->width * p->scale_x, font->height * p->scale_y);
    if (!vc_crop(&box, s->clip)) return;
    size_t number = code < font->codes ? font->glyph_of[code] : 0;
    const uint8_t *glyph = font->glyphs + number * font->width * font->height;
    if (p->scale_x > 1 || p->scale_y > 1) {
        draw_enlarged(s, p, glyph, at);
        return;
    }
    vc_rows shape = {glyph + (box.top - at.y) * font->width + (box.left - at.x), font->width};
    vc_combine_block(s, &box, p->ink, shape, 0, VC_OP_COPY);
}

void vc_text(const vc_surface *s, const vc_font *font, const void *text, size_t length, double x,
             double y, double ink, int scale_x, int scale_y, int halves) {
    vc_point origin;
    if (!vc_place(s, x, y, &origin) || isnan(ink)) return;
    uint8_t ink_row[VC_MAX_SIDE];
    memset(ink_row, vc_ink(ink), (size_t)font->width);
    const pen p = {font, scale_x, scale_y, {ink_row, 0}};
    const uint32_t *codes = (const uint32_t *)text + 1;
    int64_t pitch = font->width * p.scale_x;

    for (size_t start = 0, end; start < length; start = end + 1) {
        for (end = start; end < length && codes[end] != '\n';) end++;
        vc_point at = {origin.x - (int64_t)(end - start) * pitch * halves / 2, origin.y};
        for (size_t i = start; i < end; i++, at.x += pitch) draw_character(s, &p, codes[i], at);
        origin.y += font->height * p.scale_y;
    }
}
