/* Text, in which each glyph has its own box and advance. */
#include "blocks.h"

typedef uint64_t two_words __attribute__((vector_size(16)));

typedef struct {
    const vc_font *font;
    int64_t scale_x, scale_y;
    uint64_t inks; /* eight of the one */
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
            vc_fill_box(s, vc_box_at(corner, (x - start) * p->scale_x, p->scale_y), (uint8_t)p->inks);
        }
    }
}

VC_SPECIALISED uint64_t word_at(const uint8_t *bytes) {
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return word;
}

VC_SPECIALISED void draw_strip(uint8_t *to, int64_t pitch, const uint8_t *from, int64_t from_pitch,
                               int64_t rows, uint64_t columns, uint64_t inks) {
    for (int64_t y = 0; y < rows; y++, to += pitch, from += from_pitch) {
        uint64_t pixels = word_at(to);
        pixels ^= (pixels ^ inks) & word_at(from) & columns;
        memcpy(to, &pixels, sizeof pixels);
    }
}

/* In strips 8 pixels wide. */
static void draw_glyph(const vc_surface *s, const pen *p, const vc_glyph *g, vc_point at) {
    at.x += g->left * p->scale_x;
    at.y += g->top * p->scale_y;
    vc_box box = vc_box_at(at, g->width * p->scale_x, g->height * p->scale_y);
    if (!vc_crop(&box, s->clip)) return;
    if (p->scale_x > 1 || p->scale_y > 1) {
        draw_enlarged(s, p, g, at);
        return;
    }
    int64_t pitch = g->width, rows = box.bottom - box.top;
    const uint8_t *from = p->font->pixels + g->start + (box.top - at.y) * pitch + box.left - at.x;
    for (int64_t x = box.left; x < box.right; x += 8, from += 8) {
        uint64_t columns = word_at(vc_mask(vc_min(box.right - x, 8)));
        draw_strip(vc_at(s, x, box.top), s->width, from, pitch, rows, columns, p->inks);
    }
}

static inline const vc_glyph *glyph_for(const vc_font *font, uint32_t code) {
    return font->glyphs + (code < font->codes ? font->glyph_of[code] : 0);
}

/* A row of two neighbouring cells at a time. */
VC_SPECIALISED void draw_pair(uint8_t *to, int64_t pitch, const uint8_t *left, const uint8_t *right,
                              int64_t rows, uint64_t inks) {
    for (int64_t y = 0; y < rows; y++, to += pitch) {
        two_words pixels, set = {word_at(left + 8 * y), word_at(right + 8 * y)};
        memcpy(&pixels, to, sizeof pixels);
        pixels ^= (pixels ^ inks) & set;
        memcpy(to, &pixels, sizeof pixels);
    }
}

/* Where every glyph is an 8x8 cell, as in the default font, only those in `seen` are looked up. */
VC_SPECIALISED void draw_cells(const vc_surface *s, const pen *p, const uint32_t *codes,
                               vc_point at, vc_box seen, int64_t rows) {
    const vc_font font = *p->font; /* copies, which stores to pixels cannot alias */
    const uint64_t inks = p->inks;
    const uint8_t *from = font.pixels + 8 * (seen.top - at.y);
    uint8_t *to = vc_at(s, 0, seen.top);
    int64_t pitch = s->width, hidden = (seen.left - at.x) % 8;
    codes += (seen.left - at.x) / 8;
    for (int64_t x = seen.left; x < seen.right; hidden = 0) {
        const uint8_t *glyph = from + glyph_for(&font, *codes++)->start;
        if (!hidden && x + 16 <= seen.right) {
            draw_pair(to + x, pitch, glyph, from + glyph_for(&font, *codes++)->start, rows, inks);
            x += 16;
        } else {
            int64_t width = vc_min(8 - hidden, seen.right - x);
            draw_strip(to + x, pitch, glyph + hidden, 8, rows, word_at(vc_mask(width)), inks);
            x += width;
        }
    }
}

static inline void draw_line(const vc_surface *s, const pen *p, const uint32_t *codes,
                             int64_t count, vc_point at) {
    if (p->font->cells && p->scale_x == 1 && p->scale_y == 1) {
        vc_box seen = vc_box_at(at, 8 * count, 8);
        if (!vc_crop(&seen, s->clip)) return;
        if (seen.bottom - seen.top == 8) draw_cells(s, p, codes, at, seen, 8);
        else draw_cells(s, p, codes, at, seen, seen.bottom - seen.top);
        return;
    }
    for (int64_t i = 0; i < count; i++) {
        const vc_glyph *g = glyph_for(p->font, codes[i]);
        draw_glyph(s, p, g, at);
        at.x += g->advance * p->scale_x;
    }
}

void vc_text(const vc_surface *s, const vc_font *font, const void *text, size_t length, double x,
             double y, double ink, int scale_x, int scale_y, int halves) {
    vc_point origin;
    if (!vc_place(s, x, y, &origin) || isnan(ink)) return;
    const pen p = {font, scale_x, scale_y, vc_ink(ink) * UINT64_C(0x0101010101010101)};
    const uint32_t *codes = (const uint32_t *)text + 1;

    for (size_t start = 0, end; start < length; start = end + 1) {
        for (end = start; end < length && codes[end] != '\n';) end++;
        int64_t width = 0;
        for (size_t i = start; halves && i < end; i++) width += glyph_for(font, codes[i])->advance;
        vc_point at = {origin.x - width * p.scale_x * halves / 2, origin.y};
        draw_line(s, &p, codes + start, (int64_t)(end - start), at);
        origin.y += font->height * p.scale_y;
    }
}
