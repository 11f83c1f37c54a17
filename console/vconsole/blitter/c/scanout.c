/* VRAM to RGB, a scanline at a time. Colours are 0xBBGGRR, the order of the bytes written. */
#include <string.h>

#include "layouts.h"

/* Stores four bytes; the next pixel overwrites the fourth. */
static inline void put(uint8_t *rgb, int x, uint32_t colour) { memcpy(rgb + 3 * x, &colour, 4); }

typedef struct {
    uint64_t first, second, third;
} eight_colours;

static inline eight_colours look_up_eight(uint64_t pixels, const uint32_t *colours) {
    uint64_t c[8];
    for (int k = 0; k < 8; k++) c[k] = colours[pixels >> 8 * k & 255];
    return (eight_colours){c[0] | c[1] << 24 | c[2] << 48,
                           c[2] >> 16 | c[3] << 8 | c[4] << 32 | c[5] << 56,
                           c[5] >> 8 | c[6] << 16 | c[7] << 40};
}

/* Most of a picture is flat, so eight pixels that repeat the eight before need no look-ups. */
static void indexed(const uint8_t *row, int width, const uint32_t *colours, uint8_t *rgb) {
    uint64_t known = 0;
    eight_colours run = look_up_eight(known, colours);
    for (int x = 0; x < width; x += 8, rgb += 24) {
        uint64_t pixels;
        memcpy(&pixels, row + x, 8);
        if (pixels != known) run = look_up_eight(known = pixels, colours);
        memcpy(rgb, &run.first, 8);
        memcpy(rgb + 8, &run.second, 8);
        memcpy(rgb + 16, &run.third, 8);
    }
}

static void hold_and_modify(const uint8_t *row, int width, const uint32_t *colours, int ham8,
                            uint8_t *rgb) {
    static const int shifts[4] = {0, 16, 0, 8}; /* controls 1 to 3: blue, red, green */
    uint32_t held = colours[0];
    for (int x = 0; x < width; x++) {
        uint32_t control = ham8 ? row[x] & 3 : row[x] >> 4 & 3;
        uint32_t data = ham8 ? row[x] >> 2 : row[x] & 15;
        uint32_t mask = ham8 ? 0xFC : 0xFF, level = ham8 ? data << 2 : data * 17;
        int shift = shifts[control];
        held = control ? (held & ~(mask << shift)) | level << shift : colours[data];
        put(rgb, x, held);
    }
}

static void true_colour(const uint8_t *row, int width, uint8_t *rgb) {
    for (int x = 0; x < width; x++) {
        uint32_t word = (uint32_t)row[2 * x] << 8 | row[2 * x + 1];
        uint32_t r = word >> 11, g = word >> 5 & 63, b = word & 31;
        put(rgb, x, (r << 3 | r >> 2) | (g << 2 | g >> 4) << 8 | (b << 3 | b >> 2) << 16);
    }
}

void vc_scanout(const vc_picture *picture, int decoding, const uint32_t *colours,
                const vc_raster_write *writes, size_t write_count, uint8_t *rgb) {
    uint8_t row[VC_MAX_ROW], last[VC_MAX_ROW * 3 + 1];
    uint32_t live[256];
    int width = picture->width;
    size_t next = 0, row_bytes = (size_t)width * 3;
    memcpy(live, colours, sizeof live);
    for (int y = 0; y < picture->height; y++, rgb += row_bytes) {
        for (; next < write_count && writes[next].line <= (uint32_t)y; next++)
            live[writes[next].pixel & 255] = writes[next].colour;
        /* The last row has no room for the spare byte of `put`. */
        uint8_t *out = y + 1 < picture->height ? rgb : last;
        vc_unpack_row(picture, y, row);
        if (decoding == VC_INDEXED)
            indexed(row, width, live, out);
        else if (decoding == VC_RGB565)
            true_colour(row, width, out);
        else
            hold_and_modify(row, width, live, decoding == VC_HAM8, out);
        if (out == last) memcpy(rgb, last, row_bytes);
    }
}
