/* Inks to VRAM: enlarge, border with ink 0, dither, pack. */
#include <string.h>

#include "layouts.h"

/* The inks of picture row y: in the canvas itself where possible, else built in `line`. */
static const uint8_t *ink_row(const vc_canvas *c, int y, int width, uint8_t *restrict line) {
    if (y < c->top || y >= c->top + c->height * c->scale_y) return memset(line, 0, (size_t)width);
    const uint8_t *inks = c->inks + (size_t)((y - c->top) / c->scale_y) * (size_t)c->width;
    if (c->width == width) return inks;
    memset(line, 0, (size_t)width);
    uint8_t *out = line + c->left;
    int count = c->width, scale = c->scale_x;
    if (scale == 2) /* the common case, which vectorises */
        for (int x = 0; x < count; x++) out[2 * x] = out[2 * x + 1] = inks[x];
    else
        for (int k = 0; k < scale; k++)
            for (int x = 0; x < count; x++) out[scale * x + k] = inks[x];
    return line;
}

static inline uint64_t dither_eight(uint64_t inks, const uint16_t *pattern) {
    uint64_t values = 0;
    for (int k = 0; k < 8; k++)
        values |= (uint64_t)(uint8_t)pattern[(k & 3) * 256 + (inks >> 8 * k & 255)] << 8 * k;
    return values;
}

/* Most of a picture is flat, so eight inks that repeat the eight before need no look-ups. */
static void dither_row(const uint8_t *inks, int width, const uint16_t *pattern, uint8_t *row) {
    uint64_t known = 0, values = dither_eight(known, pattern);
    for (int x = 0; x < width; x += 8) {
        uint64_t eight;
        memcpy(&eight, inks + x, 8);
        if (eight != known) values = dither_eight(known = eight, pattern);
        memcpy(row + x, &values, 8);
    }
}

void vc_present(const vc_picture *picture, const vc_canvas *canvas, const uint16_t *patterns) {
    uint8_t line[VC_MAX_ROW], row[VC_MAX_ROW];
    int width = picture->width;
    for (int y = 0; y < picture->height; y++) {
        const uint8_t *inks = ink_row(canvas, y, width, line);
        const uint16_t *pattern = patterns + (y & 3) * 4 * 256;
        if (picture->layout == VC_WORDS) {
            for (int x = 0; x < width; x++) {
                uint16_t value = pattern[(x & 3) * 256 + inks[x]];
                row[2 * x] = (uint8_t)(value >> 8);
                row[2 * x + 1] = (uint8_t)value;
            }
        } else {
            dither_row(inks, width, pattern, row);
        }
        vc_pack_row(picture, y, row);
    }
}
