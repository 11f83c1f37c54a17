/* Coloured light on a true-colour picture. */
#include <stddef.h>
#include <stdint.h>

#include "video_api.h"

static const uint8_t BAYER[4][4] = {{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};

/* What is bright gives back more of the light than what is dark. */
static int lit(int level, int top, int gain, int light, int dither) {
    int fine = (level * gain + light * (top / 2 + level) + 16 * dither) >> 8;
    return fine < top ? fine : top;
}

void vc_light(const vc_picture *picture, const vc_canvas *c, const vc_lamp *lamp,
              const uint8_t *only) {
    float reach = 1 / (lamp->radius * lamp->radius);
    for (int row = lamp->top * c->scale_y; row < lamp->bottom * c->scale_y; row++) {
        const uint8_t *inks = c->inks + (size_t)(row / c->scale_y) * (size_t)c->width;
        uint32_t start = picture->start + (uint32_t)(c->top + row) * picture->pitch;
        float down = (float)(row / c->scale_y) - lamp->y;
        for (int x = lamp->left; x < lamp->right; x++) {
            float across = (float)x - lamp->x, near = 1 - (across * across + down * down) * reach;
            int share = near > 0 ? (int)(256 * near * near) : 0;
            if (!only[inks[x]] || (!share && lamp->beyond == 256)) continue;
            int gain = lamp->beyond + ((256 - lamp->beyond) * share >> 8);
            for (int column = x * c->scale_x; column < (x + 1) * c->scale_x; column++) {
                uint32_t address = start + 2 * (uint32_t)(c->left + column);
                uint8_t *high = picture->vram + (address & (picture->size - 1));
                uint8_t *low = picture->vram + ((address + 1) & (picture->size - 1));
                int word = *high << 8 | *low, dither = BAYER[row & 3][column & 3];
                word = lit(word >> 11, 31, gain, lamp->red * share >> 8, dither) << 11 |
                       lit(word >> 5 & 63, 63, gain, lamp->green * share >> 8, dither) << 5 |
                       lit(word & 31, 31, gain, lamp->blue * share >> 8, dither);
                *high = (uint8_t)(word >> 8), *low = (uint8_t)word;
            }
        }
    }
}
