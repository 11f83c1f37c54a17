/* An Atari's or a PC's VRAM to RGB, a row at a time, as the cells are at that row. */
#include <stdbool.h>

#include "colours.h"

/* `size` is a power of two. */
static uint32_t wrapped(int64_t address, uint32_t size) { return (uint32_t)address & (size - 1); }

/* Characters and attributes alternate from the address on. The values are attribute colours. */
static void text_row(const vc_picture *p, const int64_t *cells, const vc_fonts *fonts, int scan,
                     uint8_t *row) {
    uint32_t size = p->plane_size ? p->plane_size : p->size;
    int dots = cells[VC_GLYPH_WIDTH] == 9 ? 9 : 8;
    bool cursor = fonts->frame % 16 < 8 && cells[VC_CURSOR_TOP] <= scan &&
                  scan <= cells[VC_CURSOR_BOTTOM];
    for (int x = 0, column = 0; x < p->width; x += dots, column++) {
        uint32_t at = wrapped(p->start + 2 * (uint32_t)column, size) & ~1u;
        uint32_t code = p->vram[at], attribute = p->vram[at + 1];
        uint32_t font = (uint32_t)cells[VC_FONT + (attribute >> 3 & 1)];
        uint32_t bits = fonts->glyphs[wrapped(font + 32 * code + (uint32_t)scan, fonts->size)];
        bits = bits << 1 | (bits & 1 && cells[VC_LINE_GRAPHICS] && code >> 5 == 6);
        uint8_t ink = attribute & 15, paper = (uint8_t)(attribute >> 4);
        if ((attribute & 0x77) == 1 && scan == cells[VC_UNDERLINE]) bits = 0x1FF;
        if (cells[VC_BLINK] && paper & 8) {
            paper &= 7;
            bits *= fonts->frame % 32 < 16;
        }
        if (cursor && at == wrapped(cells[VC_CURSOR], size)) bits = 0x1FF;
        uint64_t set = ((bits >> 1) * 0x8040201008040201u >> 7 & 0x0101010101010101u) * 255;
        uint64_t eight = paper * 0x0101010101010101u ^ (set & (ink ^ paper) * 0x0101010101010101u);
        memcpy(row + x, &eight, 8);
        row[x + 8] = bits & 1 ? ink : paper;
    }
}

/* Returns whether each pixel value shows the colour of its own number. */
static bool mix(const int64_t *cells, int depth, vc_palette *live) {
    bool direct = true;
    for (uint32_t pixel = 0; pixel < (depth <= 4 ? 16u : 256u); pixel++) {
        uint32_t entry = cells[VC_MAP + pixel] & 255;
        set_colour(live, pixel, (uint32_t)cells[VC_COLOURS + entry]);
        direct &= entry == pixel;
    }
    return direct;
}

void vc_scanout(const vc_picture *picture, int decoding, const int64_t *first_cells,
                const vc_fonts *fonts, const vc_write *writes, size_t write_count, uint8_t *rgb) {
    uint8_t row[VC_MAX_ROW] = {0}, last[VC_MAX_ROW * 3 + VC_SPARE_BYTES];
    int64_t cells[VC_REGISTERS];
    uint32_t halves[512];
    vc_palette live;
    memcpy(cells, first_cells, sizeof cells);
    if (decoding == VC_RGB565) vc_true_colour_halves(halves);
    const vc_write *end = writes + write_count;
    size_t row_bytes = (size_t)picture->width * 3, left = row_bytes * (size_t)picture->height;
    int scan = 0, pixel_bytes = decoding == VC_RGB565 ? 2 : 1;
    bool stale = true, direct = false, split = false;
    vc_picture line = *picture;
    line.pitch = 0;
    for (int y = 0; y < picture->height; y++, rgb += row_bytes, left -= row_bytes) {
        bool sent = false;
        for (; writes < end && writes->line <= y; writes++) {
            if ((uint32_t)writes->cell >= VC_REGISTERS) continue;
            cells[writes->cell] = writes->value;
            if (direct && writes->cell < VC_MAP)
                set_colour(&live, (uint32_t)writes->cell, (uint32_t)writes->value);
            else
                stale |= writes->cell < VC_START;
            sent |= writes->cell == VC_ADDRESS && writes->line >= 0;
        }
        if (stale) direct = mix(cells, picture->depth, &live);
        stale = false;
        if (!y) scan = cells[VC_FIRST_SCAN] & 31;
        if (!y || sent) line.start = wrapped(cells[sent ? VC_ADDRESS : VC_START], line.size);
        if (y == cells[VC_SPLIT]) line.start = 0, scan = 0, split = true;
        line.plane_stride = wrapped(cells[VC_STRIDE], line.size);

        int pan = split && cells[VC_SPLIT_STOPS_PAN] ? 0 : cells[VC_PAN] & 63;
        line.width = (picture->width + pan + 15) & ~15;
        bool row_ends = true;
        if (picture->layout == VC_TEXT) {
            text_row(&line, cells, fonts, scan, row);
            row_ends = scan + 1 >= cells[VC_GLYPH_HEIGHT];
            scan = row_ends ? 0 : (scan + 1) & 31;
        } else if (picture->layout == VC_TWO_BANK) {
            vc_unpack_row(&line, scan & 1, row);
            row_ends = scan++ & 1;
        } else {
            vc_unpack_row(&line, 0, row);
        }
        if (row_ends) line.start = wrapped(line.start + (uint32_t)cells[VC_PITCH], line.size);

        uint8_t *out = left >= row_bytes + VC_SPARE_BYTES ? rgb : last;
        const uint8_t *pixels = row + pan * pixel_bytes;
        if (cells[VC_BLANK]) memset(out, 0, row_bytes);
        else if (decoding == VC_RGB565) vc_true_colour(pixels, picture->width, halves, out);
        else vc_look_up(pixels, picture->width, picture->depth, &live, out);
        if (out == last) memcpy(rgb, last, row_bytes);
    }
}
