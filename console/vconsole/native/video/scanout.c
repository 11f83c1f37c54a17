/* VRAM to RGB, a scanline at a time. Colours are 0xBBGGRR, the order of the bytes written. */
#include <string.h>

#include "layouts.h"

#if defined(__GNUC__) && defined(__x86_64__) && !defined(VC_PLAIN_C)
#define VC_SHUFFLES
#include <immintrin.h>
#endif

/* Stores four bytes; the next pixel overwrites the fourth. */
static inline void put(uint8_t *rgb, int x, uint32_t colour) { memcpy(rgb + 3 * x, &colour, 4); }

/* The palette as the raster list has left it, also gun by gun for the first 16 colours. */
typedef struct {
    uint32_t colours[256];
    uint8_t levels[3][16];
} palette;

static inline void set_colour(palette *live, uint32_t pixel, uint32_t colour) {
    live->colours[pixel] = colour;
    for (int gun = 0; gun < 3 && pixel < 16; gun++)
        live->levels[gun][pixel] = (uint8_t)(colour >> 8 * gun);
}

#ifdef VC_SHUFFLES
/* Sixteen colours fit half a register for each gun, so 32 pixels are looked up at once. */
__attribute__((target("avx2"))) static void indexed_by_shuffles(const uint8_t *row, int width,
                                                                const palette *live, uint8_t *rgb) {
    /* Where each of 48 bytes comes from among one gun's sixteen. -1 gives zero. */
    static const int8_t owners[50] = {-1, -1, 0,  -1, -1, 1,  -1, -1, 2,  -1, -1, 3,  -1,
                                      -1, 4,  -1, -1, 5,  -1, -1, 6,  -1, -1, 7,  -1, -1,
                                      8,  -1, -1, 9,  -1, -1, 10, -1, -1, 11, -1, -1, 12,
                                      -1, -1, 13, -1, -1, 14, -1, -1, 15, -1, -1};
    __m256i levels[3], spread[3][3];
    for (int gun = 0; gun < 3; gun++) {
        levels[gun] = _mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)live->levels[gun]));
        for (int third = 0; third < 3; third++)
            spread[gun][third] = _mm256_broadcastsi128_si256(
                _mm_loadu_si128((const void *)(owners + 16 * third + 2 - gun)));
    }
    for (int x = 0; x < width; x += 32, rgb += 96) {
        __m256i pixels = _mm256_loadu_si256((const void *)(row + x));
        __m256i bytes[3] = {{0}};
        for (int gun = 0; gun < 3; gun++) {
            __m256i level = _mm256_shuffle_epi8(levels[gun], pixels);
            for (int third = 0; third < 3; third++)
                bytes[third] |= _mm256_shuffle_epi8(level, spread[gun][third]);
        }
        _mm256_storeu_si256((void *)rgb, _mm256_permute2x128_si256(bytes[0], bytes[1], 0x20));
        _mm256_storeu_si256((void *)(rgb + 32), _mm256_blend_epi32(bytes[2], bytes[0], 0xF0));
        _mm256_storeu_si256((void *)(rgb + 64),
                            _mm256_permute2x128_si256(bytes[1], bytes[2], 0x31));
    }
}

/* Four pixels a store. The next four overwrite the spare bytes. */
__attribute__((target("avx2"))) static void indexed_by_fours(const uint8_t *row, int width,
                                                             const palette *live, uint8_t *rgb) {
    const __m128i packed = _mm_setr_epi8(0, 1, 2, 4, 5, 6, 8, 9, 10, 12, 13, 14, -1, -1, -1, -1);
    const int *colours = (const int *)live->colours;
    for (const uint8_t *end = row + width; row < end; row += 16, rgb += 48)
        for (int k = 0; k < 16; k += 4) {
            __m128i four = _mm_setr_epi32(colours[row[k]], colours[row[k + 1]], colours[row[k + 2]],
                                          colours[row[k + 3]]);
            _mm_storeu_si128((void *)(rgb + 3 * k), _mm_shuffle_epi8(four, packed));
        }
}
#endif

static void indexed(const uint8_t *row, int width, const palette *live, uint8_t *rgb) {
    for (int x = 0; x < width; x++) {
        uint32_t colour = live->colours[row[x]];
        SCALAR(colour);
        put(rgb, x, colour);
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

static uint32_t widen_565(uint32_t word) {
    uint32_t r = word >> 11, g = word >> 5 & 63, b = word & 31;
    return (r << 3 | r >> 2) | (g << 2 | g >> 4) << 8 | (b << 3 | b >> 2) << 16;
}

/* Each bit of a colour is one bit of its word, so the two bytes can be looked up apart. */
static void true_colour(const uint8_t *row, int width, const uint32_t *halves, uint8_t *rgb) {
    for (const uint8_t *end = row + 2 * width; row < end; row += 16, rgb += 24)
        for (int k = 0; k < 8; k++) {
            uint32_t colour = halves[row[2 * k]] | halves[256 + row[2 * k + 1]];
            SCALAR(colour);
            put(rgb, k, colour);
        }
}

void vc_scanout(const vc_picture *picture, int decoding, const uint32_t *colours,
                const vc_raster_write *writes, size_t write_count, uint8_t *rgb) {
    uint8_t row[VC_MAX_ROW], last[VC_MAX_ROW * 3 + 4];
    palette live;
    int width = picture->width;
    size_t next = 0, row_bytes = (size_t)width * 3;
    void (*look_up)(const uint8_t *, int, const palette *, uint8_t *) = indexed;
#ifdef VC_SHUFFLES
    if (__builtin_cpu_supports("avx2"))
        look_up = picture->depth <= 4 && width % 32 == 0 ? indexed_by_shuffles : indexed_by_fours;
#endif
    for (uint32_t pixel = 0; pixel < 256; pixel++) set_colour(&live, pixel, colours[pixel]);
    uint32_t halves[512];
    for (uint32_t byte = 0; byte < 256; byte++) {
        halves[byte] = widen_565(byte << 8);
        halves[256 + byte] = widen_565(byte);
    }
    for (int y = 0; y < picture->height; y++, rgb += row_bytes) {
        for (; next < write_count && writes[next].line <= (uint32_t)y; next++)
            set_colour(&live, writes[next].pixel & 255, writes[next].colour);
        /* The last row has no room for the spare bytes that the stores write. */
        uint8_t *out = y + 1 < picture->height ? rgb : last;
        vc_unpack_row(picture, y, row);
        if (decoding == VC_INDEXED)
            look_up(row, width, &live, out);
        else if (decoding == VC_RGB565)
            true_colour(row, width, halves, out);
        else
            hold_and_modify(row, width, live.colours, decoding == VC_HAM8, out);
        if (out == last) memcpy(rgb, last, row_bytes);
    }
}
