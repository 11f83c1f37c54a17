/* Inks to VRAM: enlarge, border with ink 0, dither, pack. */
#include <stdbool.h>
#include <string.h>

#include "layouts.h"

/* The inks of picture row y: in the canvas itself where possible, else built in `line`. */
static const uint8_t *ink_row(const vc_canvas *c, int y, int width, uint8_t *restrict line) {
    if (y < c->top || y >= c->top + c->height * c->scale_y) return memset(line, 0, VC_MAX_ROW);
    const uint8_t *inks = c->inks + (size_t)((y - c->top) / c->scale_y) * (size_t)c->width;
    if (c->width == width && width % 16 == 0) return inks;
    memset(line, 0, (size_t)width + 16);
    uint8_t *out = line + c->left;
    int count = c->width, scale = c->scale_x;
    if (scale == 2) /* the common case, which vectorises */
        for (int x = 0; x < count; x++) out[2 * x] = out[2 * x + 1] = inks[x];
    else
        for (int k = 0; k < scale; k++)
            for (int x = 0; x < count; x++) out[scale * x + k] = inks[x];
    return line;
}

/* One row of the dither grid: byte k of a word is an ink's pixel value in columns k, k + 4... */
typedef uint32_t dither_table[4][256];

/* Returns whether every ink is its own pixel value, as where each has a register. */
static bool prepare(const uint16_t *pattern, dither_table table) {
    int changed = 0;
    for (int k = 0; k < 4; k++)
        for (int ink = 0; ink < 256; ink++) {
            table[k][ink] = (uint32_t)(uint8_t)pattern[k * 256 + ink] << 8 * k;
            changed |= pattern[k * 256 + ink] ^ ink;
        }
    return !changed;
}

static inline uint32_t dither_four(const uint8_t *inks, dither_table table) {
    return table[0][inks[0]] | table[1][inks[1]] | table[2][inks[2]] | table[3][inks[3]];
}

/* Much of a picture is flat, so sixteen inks that repeat those before need no look-ups. */
static void dither_row(const uint8_t *inks, int width, dither_table table, uint8_t *restrict row) {
    for (int x = 0; x < width; x += 16) {
        if (x && !memcmp(inks + x, inks + x - 16, 16)) {
            for (int k = 0; k < 16; k += 4) memcpy(row + x + k, row + x + k - 16, 4);
            continue;
        }
        for (int k = x; k < x + 16; k += 4) {
            uint32_t values = dither_four(inks + k, table);
            SCALAR(values);
            memcpy(row + k, &values, 4);
        }
    }
}

/* Four big-endian words a store. */
static void true_colour_row(const uint8_t *inks, int width, const uint16_t *pattern, uint8_t *row) {
    for (const uint8_t *end = inks + width; inks < end; inks += 4, row += 8) {
        uint64_t four = 0;
        for (int k = 0; k < 4; k++) four |= (uint64_t)pattern[k * 256 + inks[k]] << 16 * k;
        four = (four & 0x00FF00FF00FF00FFu) << 8 | (four >> 8 & 0x00FF00FF00FF00FFu);
        SCALAR(four);
        memcpy(row, &four, 8);
    }
}

void vc_present(const vc_picture *picture, const vc_canvas *canvas, const uint16_t *patterns) {
    uint8_t line[VC_MAX_ROW], row[VC_MAX_ROW];
    int width = picture->width;
    /* Bit planes are packed 128 pixels at a time, which may read past a row's end. */
    bool in_place = picture->layout == VC_CHUNKY || width % 128 == 0;
    dither_table tables[4];
    bool unchanged[4];
    for (int y = 0; y < 4; y++) unchanged[y] = prepare(patterns + y * 4 * 256, tables[y]);
    for (int y = 0; y < picture->height; y++) {
        const uint8_t *inks = ink_row(canvas, y, width, line);
        const uint16_t *pattern = patterns + (y & 3) * 4 * 256;
        const uint8_t *values = row;
        if (picture->layout == VC_WORDS) {
            true_colour_row(inks, width, pattern, row);
        } else if (unchanged[y & 3]) {
            values = in_place ? inks : memcpy(row, inks, (size_t)width);
        } else {
            dither_row(inks, width, tables[y & 3], row);
        }
        vc_pack_row(picture, y, values);
    }
}
