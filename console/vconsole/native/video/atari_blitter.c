/* The Atari's BLiTTER. hardware/video/atari/blitter.py says what it models. */
#include <stdbool.h>

#include "layouts.h"

enum { HALFTONE, SRC_XINC = 16, SRC_YINC, SRC_ADDR, ENDMASK1 = 20, ENDMASK2, ENDMASK3, DST_XINC,
       DST_YINC, DST_ADDR, X_COUNT = 27, Y_COUNT, HOP_AND_OP, CONTROL_AND_SKEW };
enum { BUSY = 0x8000, SMUDGE = 0x2000, FXSR = 0x80, NFSR = 0x40 };

static uint32_t step(int64_t increment) { return (uint32_t)(int16_t)(increment & 0xFFFE); }

static uint32_t address_in(const int64_t *words) {
    return (uint32_t)((words[0] & 0xFF) << 16 | (words[1] & 0xFFFE));
}

static uint32_t combined(uint32_t op, uint32_t s, uint32_t d) {
    return (op & 1 ? s & d : 0) | (op & 2 ? s & ~d : 0) | (op & 4 ? ~s & d : 0) |
           (op & 8 ? ~s & ~d : 0);
}

void vc_atari_blit(int64_t *r, uint8_t *ram, uint32_t size) {
    uint32_t source = address_in(r + SRC_ADDR), target = address_in(r + DST_ADDR), buffer = 0;
    uint32_t control = r[CONTROL_AND_SKEW] & 0xFFFF, line = control >> 8 & 15;
    uint32_t hop = r[HOP_AND_OP] >> 8 & 3, op = r[HOP_AND_OP] & 15;
    int words = (int)(((uint32_t)r[X_COUNT] - 1) & 0xFFFF) + 1;
    int rows = (int)(((uint32_t)r[Y_COUNT] - 1) & 0xFFFF) + 1;
    bool leftwards = r[SRC_XINC] & 0x8000, extra = control & FXSR;
    bool reads = (op >> 2) != (op & 3) && (hop & 2 || (hop && control & SMUDGE));
    int fetches = words + extra - (control & NFSR && words > 1);
    for (int y = 0; y < rows; y++) {
        for (int x = -extra; x < words; x++) {
            buffer = leftwards ? buffer >> 16 : buffer << 16;
            if (reads && x + extra < fetches) {
                const uint8_t *from = ram + (source & (size - 2));
                buffer |= (uint32_t)(from[0] << 8 | from[1]) << 16 * leftwards;
                source += step(r[x + extra + 1 < fetches ? SRC_XINC : SRC_YINC]);
            }
            if (x < 0) continue;
            uint8_t *to = ram + (target & (size - 2));
            uint32_t skewed = buffer >> (control & 15), old = (uint32_t)(to[0] << 8 | to[1]);
            uint32_t pattern = (uint32_t)r[HALFTONE + (control & SMUDGE ? skewed & 15 : line)];
            uint32_t value =
                combined(op, (hop & 1 ? pattern : ~0u) & (hop & 2 ? skewed : ~0u), old);
            uint32_t mask = (uint32_t)r[!x ? ENDMASK1 : x + 1 < words ? ENDMASK2 : ENDMASK3];
            value = (value & mask) | (old & ~mask);
            to[0] = (uint8_t)(value >> 8), to[1] = (uint8_t)value;
            target += step(r[x + 1 < words ? DST_XINC : DST_YINC]);
        }
        line = (line + (r[DST_YINC] & 0x8000 ? 15 : 1)) & 15;
    }
    r[SRC_ADDR] = source >> 16 & 0xFF, r[SRC_ADDR + 1] = source & 0xFFFF;
    r[DST_ADDR] = target >> 16 & 0xFF, r[DST_ADDR + 1] = target & 0xFFFF;
    r[Y_COUNT] = 0, r[CONTROL_AND_SKEW] = (control & ~(BUSY | 0xF00u)) | line << 8;
}
