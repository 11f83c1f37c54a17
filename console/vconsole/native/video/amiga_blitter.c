/* The Amiga's blitter: three sources into 256 minterms, with shifts, masks, descending order, both
   fills, lines with textures, BZERO and the big blits of ECS. Omitted: its time. A blit is done at
   once, so BBUSY is set only while one waits for its DMA. */
#include "amiga.h"

enum { USE_A = 0x800, USE_B = 0x400, USE_C = 0x200, USE_D = 0x100 };
enum { LINE = 1, DESCENDING = 2, CARRY_IN = 4, INCLUSIVE = 8, EXCLUSIVE = 0x10 };
enum { ONE_DOT = 2, AUL = 4, SUL = 8, SUD = 0x10, SIGN = 0x40 };

static void write_word(const vc_amiga *a, uint32_t address, uint32_t value) {
    uint8_t *at = a->ram + (address & (a->size - 2));
    at[0] = (uint8_t)(value >> 8), at[1] = (uint8_t)value;
}

static uint32_t modulo(const vc_amiga *a, int offset) {
    return (uint32_t)(int16_t)(word(a, offset) & ~1u);
}

static uint32_t minterm(uint32_t terms, uint32_t a, uint32_t b, uint32_t c) {
    uint32_t result = 0;
    for (int term = 0; term < 8; term++)
        if (terms >> term & 1)
            result |= (term & 4 ? a : ~a) & (term & 2 ? b : ~b) & (term & 1 ? c : ~c);
    return result & 0xFFFF;
}

static uint32_t shifted(uint32_t before, uint32_t now, uint32_t shift, bool descending) {
    return (descending ? (now << 16 | before) >> (16 - shift) : (before << 16 | now) >> shift) &
           0xFFFF;
}

/* From the lowest bit up, each set bit turns the fill on or off. */
static uint32_t filled(uint32_t edges, bool inclusive, bool *carry) {
    uint32_t inside = edges;
    for (int shift = 1; shift < 16; shift *= 2) inside ^= inside << shift;
    inside = (*carry ? ~inside : inside) & 0xFFFF;
    *carry = inside >> 15;
    return inclusive ? inside | edges : inside;
}

static uint32_t blit_area(const vc_amiga *a, int rows, int words) {
    /* In the order of the registers: C, B, A, D. */
    static const uint32_t uses[4] = {USE_C, USE_B, USE_A, USE_D};
    uint32_t con0 = word(a, BLTCON0), con1 = word(a, BLTCON1), at[4], data[3];
    bool down = con1 & DESCENDING;
    uint32_t way = down ? -1u : 1u, old_a = 0, old_b = 0, any = 0, due = 0, due_at = 0;
    bool writing = false;
    for (int k = 0; k < 4; k++) at[k] = (uint32_t)REGISTER(a, BLTCPT + 4 * k);
    for (int k = 0; k < 3; k++) data[k] = word(a, BLTCDAT + 2 * k);
    for (int y = 0; y < rows; y++) {
        bool carry = con1 & CARRY_IN;
        for (int x = 0; x < words; x++) {
            for (int k = 0; k < 3; k++)
                if (con0 & uses[k]) data[k] = read_word(a, at[k]), at[k] += 2 * way;
            /* A result is written after the next word's sources have been read. */
            if (writing) write_word(a, due_at, due);
            uint32_t new_a = data[2] & (x ? 0xFFFF : word(a, BLTAFWM));
            new_a &= x + 1 < words ? 0xFFFF : word(a, BLTALWM);
            due = minterm(con0, shifted(old_a, new_a, con0 >> 12, down),
                          shifted(old_b, data[1], con1 >> 12, down), data[0]);
            old_a = new_a, old_b = data[1];
            if (con1 & (INCLUSIVE | EXCLUSIVE)) due = filled(due, con1 & INCLUSIVE, &carry);
            any |= due;
            if ((writing = con0 & USE_D)) due_at = at[3], at[3] += 2 * way;
        }
        for (int k = 0; k < 4; k++)
            if (con0 & uses[k]) at[k] += way * modulo(a, BLTCMOD + 2 * k);
    }
    if (writing) write_word(a, due_at, due);
    for (int k = 0; k < 4; k++) REGISTER(a, BLTCPT + 4 * k) = at[k] & 0x1FFFFE;
    for (int k = 0; k < 3; k++) REGISTER(a, BLTCDAT + 2 * k) = data[k];
    return any;
}

static uint32_t blit_line(const vc_amiga *a, int length) {
    uint32_t con0 = word(a, BLTCON0), con1 = word(a, BLTCON1), any = 0;
    uint32_t from = (uint32_t)REGISTER(a, BLTCPT), to = (uint32_t)REGISTER(a, BLTDPT);
    uint32_t error = word(a, BLTAPT), x = con0 >> 12, texture = con1 >> 12;
    bool sign = con1 & SIGN, dotted = false;
    for (int k = 0; k < length; k++, to = from, texture = (texture - 1) & 15) {
        uint32_t dot = (word(a, BLTADAT) & word(a, BLTAFWM)) >> x;
        uint32_t under = con0 & USE_C ? read_word(a, from) : word(a, BLTCDAT);
        uint32_t result = minterm(con0, dot, -(word(a, BLTBDAT) >> texture & 1), under);
        any |= result;
        if (con0 & USE_C && !(dotted && con1 & ONE_DOT)) write_word(a, to, result);
        int always = con1 & AUL ? -1 : 1, sometimes = sign ? 0 : con1 & SUL ? -1 : 1;
        int dx = con1 & SUD ? always : sometimes, dy = con1 & SUD ? sometimes : always;
        x += (uint32_t)dx;
        from += (x > 15 ? 2 * (uint32_t)dx : 0) + (uint32_t)dy * modulo(a, BLTCMOD);
        x &= 15, dotted = !dy;
        if (con0 & USE_A) error += modulo(a, sign ? BLTBMOD : BLTAMOD);
        sign = error & 0x8000;
    }
    REGISTER(a, BLTCON0) = (con0 & 0xFFF) | x << 12;
    REGISTER(a, BLTCON1) = (con1 & 0xFFF & ~(uint32_t)SIGN) | texture << 12 | (sign ? SIGN : 0);
    REGISTER(a, BLTAPT) = error & 0xFFFF;
    REGISTER(a, BLTCPT) = REGISTER(a, BLTDPT) = from & 0x1FFFFE;
    return any;
}

int32_t vc_amiga_blit(const vc_amiga *a, int offset, int32_t most) {
    if (offset == BLTSIZE) {
        REGISTER(a, BLTSIZV) = (((word(a, BLTSIZE) >> 6) - 1) & 1023) + 1;
        REGISTER(a, BLTSIZH) = ((word(a, BLTSIZE) - 1) & 63) + 1;
    }
    if (offset == BLTSIZE || offset == BLTSIZH) REGISTER(a, DMACON) |= BBUSY;
    if (!(word(a, DMACON) & BBUSY) || !dma(a, BLTEN)) return 0;
    REGISTER(a, DMACON) &= ~(BBUSY | BZERO);
    bool line = word(a, BLTCON1) & LINE;
    int rows = (int)((word(a, BLTSIZV) - 1) & 0x7FFF) + 1;
    int words = line ? 1 : (int)((word(a, BLTSIZH) - 1) & 0x7FF) + 1;
    if (rows * words > most) return -1;
    if (!(line ? blit_line(a, rows) : blit_area(a, rows, words))) REGISTER(a, DMACON) |= BZERO;
    REGISTER(a, INTREQ) |= BLIT;
    return rows * words;
}
