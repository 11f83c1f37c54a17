/* Pixel values to RGB. */
#include "colours.h"

#if defined(__GNUC__) && defined(__x86_64__) && !defined(VC_PLAIN_C)
#define VC_SHUFFLES
#include <immintrin.h>
#endif

#ifdef VC_SHUFFLES
/* Sixteen colours fit half a register for each gun, so 32 pixels are looked up at once. */
__attribute__((target("avx2"))) static void
indexed_by_shuffles(const uint8_t *row, int width, const vc_palette *live, uint8_t *rgb) {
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
                                                             const vc_palette *live, uint8_t *rgb) {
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

static void indexed(const uint8_t *row, int width, const vc_palette *live, uint8_t *rgb) {
    for (int x = 0; x < width; x++) {
        uint32_t colour = live->colours[row[x]];
        SCALAR(colour);
        put(rgb, x, colour);
    }
}

void vc_look_up(const uint8_t *row, int width, int depth, const vc_palette *live, uint8_t *rgb) {
#ifdef VC_SHUFFLES
    if (__builtin_cpu_supports("avx2")) {
        if (depth <= 4) indexed_by_shuffles(row, width, live, rgb);
        else indexed_by_fours(row, width, live, rgb);
        return;
    }
#endif
    (void)depth;
    indexed(row, width, live, rgb);
}

uint32_t vc_hold_and_modify(const uint8_t *row, int width, int ham8, const vc_palette *live,
                            uint32_t held, uint8_t *rgb) {
    static const int shifts[4] = {0, 16, 0, 8}; /* controls 1 to 3: blue, red, green */
    for (int x = 0; x < width; x++) {
        uint32_t control = ham8 ? row[x] & 3 : row[x] >> 4 & 3;
        uint32_t data = ham8 ? row[x] >> 2 : row[x] & 15;
        uint32_t mask = ham8 ? 0xFC : 0xFF, level = ham8 ? data << 2 : data * 17;
        int shift = shifts[control];
        held = control ? (held & ~(mask << shift)) | level << shift : live->colours[data];
        put(rgb, x, held);
    }
    return held;
}

static uint32_t widen_565(uint32_t word) {
    uint32_t r = word >> 11, g = word >> 5 & 63, b = word & 31;
    return (r << 3 | r >> 2) | (g << 2 | g >> 4) << 8 | (b << 3 | b >> 2) << 16;
}

/* Each bit of a colour is one bit of its word, so the two bytes can be looked up apart. */
void vc_true_colour(const uint8_t *row, int width, const uint32_t *halves, uint8_t *rgb) {
    for (const uint8_t *end = row + 2 * width; row < end; row += 16, rgb += 24)
        for (int k = 0; k < 8; k++) {
            uint32_t colour = halves[row[2 * k]] | halves[256 + row[2 * k + 1]];
            SCALAR(colour);
            put(rgb, k, colour);
        }
}

void vc_true_colour_halves(uint32_t *halves) {
    for (uint32_t byte = 0; byte < 256; byte++) {
        halves[byte] = widen_565(byte << 8);
        halves[256 + byte] = widen_565(byte);
    }
}
