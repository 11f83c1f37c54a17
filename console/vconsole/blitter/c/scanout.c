/* VRAM to RGB, a scanline at a time. Colours are 0xBBGGRR, the order of the bytes written. */
#include <string.h>

#include "layouts.h"

#if defined(__GNUC__) && defined(__x86_64__) && !defined(VC_PLAIN_C)
#define VC_SHUFFLES
#include <tmmintrin.h>
#endif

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

#ifdef VC_SHUFFLES
/* Sixteen colours fit a register for each gun, so sixteen pixels are looked up at once. */
__attribute__((target("ssse3"))) static void indexed_by_shuffles(const uint8_t *row, int width,
                                                                 const uint32_t *colours,
                                                                 uint8_t *rgb) {
    uint8_t levels[3][16];
    for (int pixel = 0; pixel < 16; pixel++)
        for (int gun = 0; gun < 3; gun++) levels[gun][pixel] = (uint8_t)(colours[pixel] >> 8 * gun);
    /* Where each of 48 bytes comes from among one gun's sixteen. -1 gives zero. */
    static const int8_t spread[50] = {-1, -1, 0,  -1, -1, 1,  -1, -1, 2,  -1, -1, 3,  -1,
                                      -1, 4,  -1, -1, 5,  -1, -1, 6,  -1, -1, 7,  -1, -1,
                                      8,  -1, -1, 9,  -1, -1, 10, -1, -1, 11, -1, -1, 12,
                                      -1, -1, 13, -1, -1, 14, -1, -1, 15, -1, -1};
    for (int x = 0; x < width; x += 16) {
        __m128i pixels = _mm_loadu_si128((const void *)(row + x)), guns[3];
        for (int gun = 0; gun < 3; gun++)
            guns[gun] = _mm_shuffle_epi8(_mm_loadu_si128((const void *)levels[gun]), pixels);
        for (int third = 0; third < 3; third++) {
            __m128i bytes = _mm_setzero_si128();
            for (int gun = 0; gun < 3; gun++)
                bytes |= _mm_shuffle_epi8(
                    guns[gun], _mm_loadu_si128((const void *)(spread + 16 * third + 2 - gun)));
            _mm_storeu_si128((void *)(rgb + 3 * x + 16 * third), bytes);
        }
    }
}
#endif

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
    void (*look_up)(const uint8_t *, int, const uint32_t *, uint8_t *) = indexed;
#ifdef VC_SHUFFLES
    if (picture->depth <= 4 && __builtin_cpu_supports("ssse3")) look_up = indexed_by_shuffles;
#endif
    memcpy(live, colours, sizeof live);
    for (int y = 0; y < picture->height; y++, rgb += row_bytes) {
        for (; next < write_count && writes[next].line <= (uint32_t)y; next++)
            live[writes[next].pixel & 255] = writes[next].colour;
        /* The last row has no room for the spare byte of `put`. */
        uint8_t *out = y + 1 < picture->height ? rgb : last;
        vc_unpack_row(picture, y, row);
        if (decoding == VC_INDEXED)
            look_up(row, width, live, out);
        else if (decoding == VC_RGB565)
            true_colour(row, width, out);
        else
            hold_and_modify(row, width, live, decoding == VC_HAM8, out);
        if (out == last) memcpy(rgb, last, row_bytes);
    }
}
