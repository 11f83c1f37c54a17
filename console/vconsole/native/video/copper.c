/* The Amiga's frame: Agnus's beam and copper, and what a write does to a custom register.

   The copper has MOVE, WAIT with its masks, SKIP, both jumps and the danger bit. A MOVE takes four
   colour clocks. A colour changes at once, in mid-row too, and anything else from the next row if
   the row's fetch has begun. Omitted: the cycles that five or more bitplanes take from the copper,
   and its writes to Paula. The bitplane and sprite pointers begin each frame as the CPU last wrote
   them, as if a system copper list reloaded them. */
#include "amiga.h"

enum { LINE_CLOCKS = 227, SPRITE_CLOCK = 0x14, FETCH_CLOCK = 0x38 };
/* Unverified: a MOVE just after a WAIT for 3Fh shows from the window's first pixel. */
enum { CLOCK_OF_FIRST_PIXEL = 0x44 };
/* About what the blitter can do in a frame. The copper's blits past it are dropped. */
enum { WORDS_A_FRAME = VC_AMIGA_LINES * LINE_CLOCKS };

typedef struct {
    const vc_amiga *amiga;
    denise denise;
    uint32_t counter, wait[2];
    bool waiting, stopped, skipping;
    int line, clock;
    int32_t blit_words;
    uint8_t *interrupts;
} frame;

static bool is_pointer(int offset) {
    return (offset >= BLTCPT && offset < BLTSIZE) || (offset >= COP1LC && offset < COPJMP1) ||
           (offset >= BPL1PT && offset < BPLCON0) || (offset >= SPR0PT && offset < SPR0POS);
}

static vc_write colour_write(const vc_amiga *a, int entry, uint32_t value) {
    if (!a->aga) return (vc_write){0, VC_COLOURS + entry, value & 0xFFF};
    uint32_t control = word(a, BPLCON3);
    uint32_t nibbles = (value & 0xF00) << 8 | (value & 0xF0) << 4 | (value & 15);
    int cell = VC_COLOURS + (int)(control >> 13) * 32 + entry;
    bool low = control & 0x200;
    return (vc_write){0, cell, low ? (a->cells[cell] & 0xF0F0F0) | nibbles : nibbles * 17};
}

vc_write vc_custom_write(const vc_amiga *a, int offset, int written) {
    int64_t value = written & 0xFFFF;
    offset &= 0x1FE;
    if (offset >= COLOR00 && offset < COLOR00 + 64)
        return colour_write(a, (offset - COLOR00) / 2, (uint32_t)value);
    if (is_pointer(offset)) {
        int64_t old = REGISTER(a, offset & ~2);
        value = offset & 2 ? (old & 0x1F0000) | (value & ~1) : (old & 0xFFFF) | (value & 31) << 16;
        offset &= ~2;
    } else if (offset == DMACON || offset == INTENA || offset == INTREQ) {
        int64_t bits = value & (offset == DMACON ? 0x07F0 : 0x7FFF);
        value = value & 0x8000 ? word(a, offset) | bits : word(a, offset) & ~bits;
    } else if (offset == BPL1MOD || offset == BPL2MOD) {
        value = (int16_t)(value & ~1);
    } else if (offset == BLTCON0L) {
        offset = BLTCON0, value = (word(a, BLTCON0) & 0xFF00) | (value & 255);
    } else if (offset >= SPR0POS && offset < COLOR00) {
        if (offset % 8 == SPR0CTL % 8) value |= REGISTER(a, offset + 2) & ARMED;
        if (offset % 8 == SPR0DATA % 8) value |= ~REGISTER(a, offset - 2) & ARMED;
    }
    return (vc_write){0, CELL(offset), value};
}

/* A word that did not come by DMA fills the first 16 pixels of a sprite. */
static void load_sprite(frame *f, int offset) {
    if (offset >= SPR0POS && offset < COLOR00 && offset & 4)
        f->denise.sprites[(offset - SPR0POS) / 8].data[offset >> 1 & 1] =
            (uint64_t)word(f->amiga, offset) << 48;
}

static void apply(frame *f, vc_write write) {
    if ((uint32_t)write.cell >= VC_CELLS) return;
    f->amiga->cells[write.cell] = write.value;
    f->denise.display.known &= write.cell < VC_MAP;
    if (write.cell < VC_MAP) vc_denise_colour(f->amiga, &f->denise, write.cell);
    else load_sprite(f, 2 * (write.cell - VC_REGISTERS));
}

static void move(frame *f, int offset, uint32_t value) {
    const vc_amiga *a = f->amiga;
    if (offset < (word(a, COPCON) & 2 ? BLTCON0 : COP1LC)) {
        f->stopped = !(word(a, COPCON) & 2);
    } else if (offset == COPJMP1 || offset == COPJMP2) {
        f->counter = (uint32_t)REGISTER(a, offset == COPJMP1 ? COP1LC : COP2LC);
    } else {
        if (offset >= COLOR00) vc_paint_until(&f->denise, 2 * (f->clock - CLOCK_OF_FIRST_PIXEL));
        apply(f, vc_custom_write(a, offset, (int)value));
        if (!f->interrupts) return;
        if (offset == BLTSIZE || offset == BLTSIZH || offset == DMACON) {
            int32_t words = vc_amiga_blit(a, offset, f->blit_words);
            f->blit_words -= words > 0 ? words : 0;
        }
        int shown_from = f->line + (f->clock > FETCH_CLOCK);
        bool enabled = (word(a, INTENA) & (INTEN | COPER)) == (INTEN | COPER);
        if (offset == INTREQ && value & 0x8000 && value & COPER && shown_from < VC_AMIGA_LINES)
            f->interrupts[shown_from] |= enabled;
    }
}

/* The first clock before `limit` at which the beam is at or past the instruction's place. */
static int reached(const frame *f, const uint32_t *words, int limit) {
    uint32_t mask = words[1] >> 8 | 0x80;
    uint32_t line = (uint32_t)f->line & mask, wanted = words[0] >> 8 & mask;
    if (line != wanted) return line > wanted ? f->clock : limit;
    int clock = f->clock;
    for (mask = words[1] & 0xFE; clock < limit; clock++)
        if (((uint32_t)clock & mask) >= (words[0] & mask)) break;
    return clock;
}

static void step_copper(frame *f, int limit) {
    while (f->clock < limit) {
        if (f->stopped || !dma(f->amiga, COPEN)) {
            f->clock = limit;
        } else if (f->waiting) {
            f->clock = reached(f, f->wait, limit);
            f->waiting = f->clock >= limit;
            f->clock += f->waiting ? 0 : 2;
        } else {
            uint32_t words[2] = {read_word(f->amiga, f->counter),
                                 read_word(f->amiga, f->counter + 2)};
            bool skipped = f->skipping;
            f->counter += 4, f->clock += 4, f->skipping = false;
            if (skipped && !(words[0] & 1)) continue; /* only a MOVE can be skipped */
            if (!(words[0] & 1)) move(f, words[0] & 0x1FE, words[1]);
            else if (words[1] & 1) f->skipping = reached(f, words, f->clock + 1) == f->clock;
            else f->waiting = true, f->wait[0] = words[0], f->wait[1] = words[1];
        }
    }
}

static inline void run_copper(frame *f, int limit) {
    if (dma(f->amiga, COPEN)) step_copper(f, limit);
    else f->clock = limit;
}

/* Returns whether any row is in high resolution. `rgb` and `interrupts` may be NULL. */
static bool run_frame(const vc_amiga *a, const vc_write *writes, size_t count, int width,
                      uint8_t *rgb, uint8_t *interrupts) {
    uint8_t last[2 * COLUMNS * 3 + VC_SPARE_BYTES];
    int64_t planes[16], sprites[16];
    frame f = {.amiga = a, .blit_words = WORDS_A_FRAME, .interrupts = interrupts};
    const vc_write *end = writes + count;
    bool hires = false;
    memcpy(planes, &REGISTER(a, BPL1PT), sizeof planes);
    memcpy(sprites, &REGISTER(a, SPR0PT), sizeof sprites);
    for (int entry = 0; entry < (a->aga ? 256 : 32); entry++) vc_denise_colour(a, &f.denise, entry);
    for (int offset = SPR0POS; offset < COLOR00; offset += 2) load_sprite(&f, offset);
    for (; f.line < VC_AMIGA_LINES; f.line++, f.clock -= LINE_CLOCKS) {
        int y = f.line - TOP;
        bool shown = y >= 0 && y < ROWS;
        for (; writes < end && writes->line <= y; writes++) apply(&f, *writes);
        if (!f.line) f.counter = (uint32_t)REGISTER(a, COP1LC);
        run_copper(&f, SPRITE_CLOCK);
        vc_fetch_sprites(a, &f.denise, f.line);
        run_copper(&f, FETCH_CLOCK);
        hires |= shown && word(a, BPLCON0) & 0x8000;
        bool collide = shown && interrupts && (vc_any_sprite(a) || !(word(a, CLXDAT) & 1));
        vc_fetch_row(a, &f.denise, f.line, collide ? COLUMNS : shown && rgb ? width : 0, collide);
        f.denise.rgb = !shown || !rgb ? NULL : y == ROWS - 1 ? last : rgb + y * width * 3;
        run_copper(&f, LINE_CLOCKS);
        vc_paint_until(&f.denise, COLUMNS);
        if (f.denise.rgb == last) memcpy(rgb + y * width * 3, last, (size_t)width * 3);
        f.denise.rgb = NULL;
    }
    for (; writes < end; writes++) apply(&f, *writes);
    memcpy(&REGISTER(a, BPL1PT), planes, sizeof planes);
    memcpy(&REGISTER(a, SPR0PT), sprites, sizeof sprites);
    return hires;
}

int vc_amiga_rehearse(const vc_amiga *a, const vc_write *writes, size_t count) {
    return run_frame(a, writes, count, 0, NULL, NULL);
}

void vc_amiga_scanout(const vc_amiga *a, const vc_write *writes, size_t count, int wide,
                      uint8_t *rgb) {
    run_frame(a, writes, count, wide ? 2 * COLUMNS : COLUMNS, rgb, NULL);
}

void vc_amiga_advance(const vc_amiga *a, const vc_write *writes, size_t count,
                      uint8_t *interrupts) {
    run_frame(a, writes, count, 0, NULL, interrupts);
}
