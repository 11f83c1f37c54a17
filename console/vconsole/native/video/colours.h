/* Colours are 0xBBGGRR, the order of the bytes written. Each function here may read up to 32
   pixels past its `width`, and write up to VC_SPARE_BYTES past its last. */
#ifndef VC_COLOURS_H
#define VC_COLOURS_H

#include <string.h>

#include "layouts.h"

#define VC_SPARE_BYTES 128

/* Also gun by gun, for the first 16 colours. */
typedef struct {
    uint32_t colours[256];
    uint8_t levels[3][16];
} vc_palette;

static inline void set_colour(vc_palette *live, uint32_t pixel, uint32_t colour) {
    live->colours[pixel] = colour;
    for (int gun = 0; gun < 3 && pixel < 16; gun++)
        live->levels[gun][pixel] = (uint8_t)(colour >> 8 * gun);
}

/* Stores four bytes; the next pixel overwrites the fourth. */
static inline void put(uint8_t *rgb, int x, uint32_t colour) { memcpy(rgb + 3 * x, &colour, 4); }

void vc_look_up(const uint8_t *row, int width, int depth, const vc_palette *live, uint8_t *rgb);
/* Returns the colour that is held after the last pixel. */
uint32_t vc_hold_and_modify(const uint8_t *row, int width, int ham8, const vc_palette *live,
                            uint32_t held, uint8_t *rgb);
void vc_true_colour_halves(uint32_t *halves);
void vc_true_colour(const uint8_t *row, int width, const uint32_t *halves, uint8_t *rgb);

#endif
