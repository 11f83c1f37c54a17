/* What the Amiga's custom chips share. Registers have the names of the Hardware Reference Manual.
   A pointer is one cell, that of its high word. */
#ifndef VC_AMIGA_H
#define VC_AMIGA_H

#include <stdbool.h>

#include "colours.h"

enum {
    CLXDAT = 0x00E, COPCON = 0x02E, BLTCON0 = 0x040, BLTCON1 = 0x042, BLTAFWM = 0x044,
    BLTALWM = 0x046, BLTCPT = 0x048, BLTBPT = 0x04C, BLTAPT = 0x050, BLTDPT = 0x054,
    BLTSIZE = 0x058, BLTCON0L = 0x05A, BLTSIZV = 0x05C, BLTSIZH = 0x05E, BLTCMOD = 0x060,
    BLTBMOD = 0x062, BLTAMOD = 0x064, BLTDMOD = 0x066, BLTCDAT = 0x070, BLTBDAT = 0x072,
    BLTADAT = 0x074, COP1LC = 0x080, COP2LC = 0x084, COPJMP1 = 0x088, COPJMP2 = 0x08A,
    DIWSTRT = 0x08E, DIWSTOP = 0x090, DDFSTRT = 0x092, DDFSTOP = 0x094, DMACON = 0x096,
    CLXCON = 0x098, INTENA = 0x09A, INTREQ = 0x09C, BPL1PT = 0x0E0, BPLCON0 = 0x100,
    BPLCON1 = 0x102, BPLCON2 = 0x104, BPLCON3 = 0x106, BPL1MOD = 0x108, BPL2MOD = 0x10A,
    BPLCON4 = 0x10C, SPR0PT = 0x120, SPR0POS = 0x140, SPR0CTL = 0x142, SPR0DATA = 0x144,
    SPR0DATB = 0x146, COLOR00 = 0x180, FMODE = 0x1FC
};
enum { SPREN = 0x20, BLTEN = 0x40, COPEN = 0x80, BPLEN = 0x100, DMAEN = 0x200, BZERO = 0x2000,
       BBUSY = 0x4000 };
enum { COPER = 0x10, BLIT = 0x40, INTEN = 0x4000 };
/* The picture is the standard PAL window, whose corner is DIWSTRT = 2C81h. */
enum { TOP = 0x2C, LEFT = 0x81, ROWS = 256, COLUMNS = 320 };
/* A sprite is armed while this bit differs between its CTL cell and its DATA cell. */
enum { ARMED = 0x10000 };

#define CELL(offset) (VC_REGISTERS + (offset) / 2)
#define REGISTER(amiga, offset) ((amiga)->cells[CELL(offset)])

static inline uint32_t word(const vc_amiga *a, int offset) { return REGISTER(a, offset) & 0xFFFF; }

static inline bool dma(const vc_amiga *a, uint32_t channel) {
    return (word(a, DMACON) & (DMAEN | channel)) == (DMAEN | channel);
}

static inline uint32_t read_word(const vc_amiga *a, uint32_t address) {
    const uint8_t *at = a->ram + (address & (a->size - 2));
    return (uint32_t)(at[0] << 8 | at[1]);
}

typedef struct {
    uint64_t data[2]; /* from the top bit down */
    bool fetching;
} sprite;

/* What the registers say of a row, worked out again after a write to any but a colour. */
typedef struct {
    bool known, halved, sprites, translated;
    int hires, planes, fetched, first[2], top, bottom, left, right, ham;
} display;

/* Denise's side of one frame. */
typedef struct {
    vc_palette palette, half_bright;
    display display;
    sprite sprites[8];
    uint32_t tables_for;
    uint8_t shown[256], priority[256];
    /* The row under the beam: its pixel values, and the colours of the sprites in front. */
    uint8_t pixels[VC_MAX_ROW], front[VC_MAX_ROW];
    int width, done, depth;
    bool has_sprites;
    uint32_t held;
    uint8_t *rgb;
} denise;

void vc_denise_colour(const vc_amiga *a, denise *d, int entry);
void vc_fetch_sprites(const vc_amiga *a, denise *d, int line);
/* Moves the bitplane pointers past the line, and unless `width` is 0 puts the row together. */
void vc_fetch_row(const vc_amiga *a, denise *d, int line, int width, bool collide);
/* Colours the row up to this low-resolution pixel. */
void vc_paint_until(denise *d, int x);
bool vc_any_sprite(const vc_amiga *a);

#endif
