/* Text, in which each glyph has its own box and advance. */
#include "blocks.h"

typedef struct {
    const vc_font *font;
    int64_t scale_x, scale_y;
    vc_rows ink; /* one row of it, as wide as any glyph */
} pen;

/* Each run of set pixels becomes one rectangle. */
static void draw_enlarged(const vc_surface *s, const pen *p, const vc_glyph *g, vc_point at) {
    const uint8_t *glyph = p->font->pixels + g->start;
    int width = g->width;
    for (int y = 0, height = g->height; y < height; y++, glyph += width) {
        for (int x = 0; x < width; x++) {
            if (!glyph[x]) continue;
            int start = x;
            while (x < width && glyph[x]) x++;
            vc_point corner = {at.x + start * p->scale_x, at.y + y * p->scale_y};
            vc_fill_box(s, vc_box_at(corner, (x - start) * p->scale_x, p->scale_y), *p->ink.first);
        }
    }
}

static void draw_glyph(const vc_surface *s, const pen *p, const vc_glyph *g, vc_point at) {
    at.x += g->left * p->scale_x;
    at.y += g->top * p->scale_y;
    vc_box box = vc_box_at(at, g->width * p->scale_x, g->height * p->scale_y);
    if (!vc_crop(&box, s->clip)) return;
    if (p->scale_x > 1 || p->scale_y > 1) {
        draw_enlarged(s, p, g, at);
        return;
    }
    const uint8_t *glyph = p->font->pixels + g->start;
    vc_rows shape = {glyph + (box.top - at.y) * g->width + (box.left - at.x), g->width};
    vc_combine_block(s, &box, p->ink, shape, 0, VC_OP_COPY);
}

static inline const vc_glyph *glyph_for(const vc_font *font, uint32_t code) {
    return font->glyphs + (code < font->codes ? font->glyph_of[code] : 0);
}

void vc_text(const vc_surface *s, const vc_font *font, const void *text, size_t length, double x,
             double y, double ink, int scale_x, int scale_y, int halves) {
    vc_point origin;
    if (!vc_place(s, x, y, &origin) || isnan(ink)) return;
    uint8_t ink_row[VC_MAX_SIDE];
    memset(ink_row, vc_ink(ink), (size_t)font->widest);
    const pen p = {font, scale_x, scale_y, {ink_row, 0}};
    const uint32_t *codes = (const uint32_t *)text + 1;

    for (size_t start = 0, end; start < length; start = end + 1) {
        for (end = start; end < length && codes[end] != '\n';) end++;
        int64_t width = 0;
        for (size_t i = start; halves && i < end; i++) width += glyph_for(font, codes[i])->advance;
        vc_point at = {origin.x - width * p.scale_x * halves / 2, origin.y};
        for (size_t i = start; i < end; i++) {
            const vc_glyph *glyph = glyph_for(font, codes[i]);
            draw_glyph(s, &p, glyph, at);
            at.x += glyph->advance * p.scale_x;
        }
        origin.y += font->height * p.scale_y;
    }
}
