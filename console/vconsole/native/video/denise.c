/* Denise, and AGA's Lisa: bitplanes and sprites into a row of colours.

   Modelled: the fetch (DDFSTRT, DDFSTOP, modulos, FMODE), the window, fine scroll, dual playfields,
   half-bright and HAM, eight sprites by DMA or by hand, attached and reused, their priorities,
   collisions, and AGA's colour banks and wide sprites. Omitted: interlace, super-high resolution,
   DIWHIGH, sprites in high resolution or in the border, CLXCON2, the sprites that an early
   DDFSTRT takes away, and the limit that bandwidth sets on AGA's planes. */
#include "amiga.h"
#include "planes.h"

enum { HIRES = 0x8000, HAM = 0x800, DUAL = 0x400, KILLEHB = 0x200, PF2PRI = 0x40, ATTACH = 0x80 };
enum { FIRST_SPRITE_LINE = 25, EARLIEST_FETCH = 0x18, LATEST_FETCH = 0xD8, MOST_BYTES = 128 };

static int clamped(int value, int low, int high) {
    return value < low ? low : value > high ? high : value;
}

void vc_denise_colour(const vc_amiga *a, denise *d, int entry) {
    uint32_t value = (uint32_t)a->cells[VC_COLOURS + entry], colour, half;
    if (a->aga) {
        colour = (value >> 16 & 255) | (value & 0xFF00) | (value & 255) << 16;
        half = colour >> 1 & 0x7F7F7F;
    } else {
        uint32_t nibbles = (value >> 8 & 15) | (value & 0xF0) << 4 | (value & 15) << 16;
        colour = nibbles * 17, half = (nibbles >> 1 & 0x070707) * 17;
    }
    set_colour(&d->palette, (uint32_t)entry, colour);
    if (entry < 32)
        d->half_bright.colours[entry] = colour, d->half_bright.colours[32 + entry] = half;
}

/* FMODE has two bits for bitplanes and two for sprites. The result is 0, 1 or 2. */
static int doublings(const vc_amiga *a, int shift) {
    return a->aga ? (int)((word(a, FMODE) >> shift & 3) + 1) / 2 : 0;
}

static uint64_t fetch_wide(const vc_amiga *a, int pointer, int words) {
    uint32_t address = (uint32_t)REGISTER(a, pointer);
    uint64_t data = 0;
    for (int k = 0; k < words; k++, address += 2)
        data |= (uint64_t)read_word(a, address) << (48 - 16 * k);
    REGISTER(a, pointer) = address;
    return data;
}

void vc_fetch_sprites(const vc_amiga *a, denise *d, int line) {
    if (line < FIRST_SPRITE_LINE || !dma(a, SPREN)) return;
    d->display.known = false;
    for (int n = 0; n < 8; n++) {
        sprite *s = d->sprites + n;
        int position = (int)word(a, SPR0POS + 8 * n), control = (int)word(a, SPR0CTL + 8 * n);
        bool ends = line == FIRST_SPRITE_LINE || line == (control >> 8 | (control & 2) << 7);
        s->fetching = !ends && (s->fetching || line == (position >> 8 | (control & 4) << 6));
        for (int k = 0; k < 2 && (ends || s->fetching); k++) {
            uint64_t data = fetch_wide(a, SPR0PT + 4 * n, 1 << doublings(a, 2));
            int offset = (ends ? SPR0POS : SPR0DATA) + 8 * n + 2 * k;
            REGISTER(a, offset) = vc_custom_write(a, offset, (int)(data >> 48)).value;
            if (!ends) s->data[k] = data;
        }
    }
}

static bool armed(const vc_amiga *a, int n) {
    return (REGISTER(a, SPR0CTL + 8 * n) ^ REGISTER(a, SPR0DATA + 8 * n)) & ARMED;
}

bool vc_any_sprite(const vc_amiga *a) {
    for (int n = 0; n < 8; n++)
        if (armed(a, n)) return true;
    return false;
}

static int first_fetch(const vc_amiga *a) {
    return clamped(word(a, DDFSTRT) & 0xFE, EARLIEST_FETCH, LATEST_FETCH);
}

int vc_fetched_bytes(const vc_amiga *a) {
    int hires = !!(word(a, BPLCON0) & HIRES), start = first_fetch(a),
        stop = word(a, DDFSTOP) & 0xFE;
    int unit = clamped(8 << doublings(a, 0) >> hires, 8, 32);
    if (stop < start || stop > LATEST_FETCH) stop = LATEST_FETCH;
    return ((stop - start + unit - 1) / unit + 1) * unit / 4 << hires;
}

static int plane_count(const vc_amiga *a) {
    int control = (int)word(a, BPLCON0), count = control >> 12 & 7;
    if (!dma(a, BPLEN)) return 0;
    if (a->aga) return control & 0x10 ? (count ? 0 : 8) : count;
    return control & HIRES && count > 4 ? 0 : count == 7 ? 4 : count;
}

/* Where the first fetched pixel of an odd plane (0) or an even one shows, in the row's pixels. */
static int first_pixel(const vc_amiga *a, int even, int hires) {
    int scroll = (int)word(a, BPLCON1) >> 4 * even, wide = doublings(a, 0);
    int delay = ((scroll & 15) | (scroll >> 6 & 0x30)) & ((16 << wide >> hires) - 1);
    int place = 2 * first_fetch(a) + (hires && !wide ? 9 : 17) + delay - LEFT;
    return place * (1 + hires) + (a->aga && hires && scroll & 0x200);
}

static void copy_out(const vc_amiga *a, uint32_t address, int count, uint8_t *run) {
    address &= a->size - 1;
    if (count == 40 && address < a->size - 40) { /* the usual row, which then needs no call */
        memcpy(run, a->ram + address, 40);
        return;
    }
    size_t first = (uint32_t)count < a->size - address ? (size_t)count : a->size - address;
    memcpy(run, a->ram + address, first);
    if (first < (size_t)count) memcpy(run + first, a->ram, (size_t)count - first);
}

static void fetch_plane(const vc_amiga *a, uint32_t address, int fetched, int first, int bytes,
                        uint8_t *run) {
    if (!first && fetched >= bytes) {
        copy_out(a, address, bytes, run);
        return;
    }
    uint8_t padded_data[4 * MOST_BYTES] = {0};
    copy_out(a, address, fetched, padded_data + 2 * MOST_BYTES);
    int bit = 16 * MOST_BYTES - first;
    const uint8_t *from = padded_data + bit / 8;
    for (int i = 0; i < bytes; i++)
        run[i] = (uint8_t)((from[i] << 8 | from[i + 1]) >> (8 - bit % 8));
}

static int alternate_bits(int value) {
    return (value & 1) | (value >> 1 & 2) | (value >> 2 & 4) | (value >> 3 & 8);
}

/* For each pixel value, its colour register, and how many pairs of sprites are in front of it. */
static void make_tables(const vc_amiga *a, denise *d) {
    uint32_t dual = word(a, BPLCON0) & DUAL, control = word(a, BPLCON2) & 0x7F;
    uint32_t offset = a->aga ? word(a, BPLCON3) >> 10 & 7 : 3,
             flip = a->aga ? word(a, BPLCON4) >> 8 : 0;
    uint32_t key = 1u << 31 | flip << 16 | dual | offset << 7 | control;
    if (key == d->tables_for) return;
    d->tables_for = key;
    for (int pixel = 0; pixel < 256; pixel++) {
        int one = alternate_bits(pixel), two = alternate_bits(pixel >> 1);
        bool second = !dual || (two && (!one || control & PF2PRI));
        int shown = !dual ? pixel : second ? two + (offset ? 1 << offset : 0) : one;
        d->shown[pixel] = (uint8_t)(shown ^ (int)flip);
        d->priority[pixel] = pixel ? control >> 3 * second & 7 : 4;
    }
}

/* Two bits for each sprite at each low-resolution pixel. */
static void lay_sprites(const vc_amiga *a, const denise *d, uint16_t *bits) {
    memset(bits, 0, COLUMNS * sizeof *bits);
    for (int n = 0; n < 8; n++) {
        int x = (int)((word(a, SPR0POS + 8 * n) & 255) << 1 | (word(a, SPR0CTL + 8 * n) & 1)) + 1 -
                LEFT;
        uint64_t low = d->sprites[n].data[0], high = d->sprites[n].data[1];
        for (; armed(a, n) && (low | high) && x < COLUMNS; x++, low <<= 1, high <<= 1)
            if (x >= 0) bits[x] |= (uint16_t)((low >> 63 | high >> 63 << 1) << 2 * n);
    }
}

static void collide_at(const vc_amiga *a, int pixel, uint32_t bits) {
    uint32_t control = word(a, CLXCON), unlike = ((uint32_t)pixel ^ control) & control >> 6;
    bool even = !(unlike & 0x2A), odd = !(unlike & 0x15);
    uint32_t found = odd && even, pairs = 0, next = 9;
    for (int pair = 0; pair < 4; pair++)
        pairs |= (uint32_t)!!(bits >> 4 * pair & (control >> (12 + pair) & 1 ? 15 : 3)) << pair;
    /* With one playfield, the odd planes match only where the even ones do. */
    if (odd && (even || word(a, BPLCON0) & DUAL)) found |= pairs << 1;
    if (even) found |= pairs << 5;
    for (int one = 0; one < 3; one++)
        for (int other = one + 1; other < 4; other++)
            found |= (pairs >> one & pairs >> other & 1) << next++;
    REGISTER(a, CLXDAT) |= found;
}

static uint8_t sprite_colour(const vc_amiga *a, uint32_t bits, int priority) {
    int pair = 0;
    while (!(bits >> 4 * pair & 15)) pair++;
    if (pair >= priority) return 0;
    uint32_t both = bits >> 4 * pair & 15, banks = a->aga ? word(a, BPLCON4) : 0x11;
    if (word(a, SPR0CTL + 16 * pair + 8) & ATTACH) return (uint8_t)((banks & 15) << 4 | both);
    uint32_t colour = both & 3 ? (banks & 0xF0) | (both & 3) : (banks & 15) << 4 | both >> 2;
    return (uint8_t)(colour + 4 * (uint32_t)pair);
}

/* From the planes' pixel values to colour registers, within the window. */
static void compose(const vc_amiga *a, denise *d, bool collide) {
    int left = d->display.left, right = d->display.right, hires = d->display.hires;
    uint16_t bits[COLUMNS];
    make_tables(a, d);
    if (d->has_sprites || collide) lay_sprites(a, d, bits);
    if (d->has_sprites) memset(d->front, 0, 2 * COLUMNS);
    for (int x = left; (d->has_sprites || collide) && x < right; x++) {
        uint32_t here = bits[x >> hires];
        if (collide && (here || !(word(a, CLXDAT) & 1))) collide_at(a, d->pixels[x], here);
        if (here) d->front[x] = sprite_colour(a, here, d->priority[d->pixels[x]]);
    }
    if (collide || !d->display.translated) return;
    d->depth = 8;
    for (int x = left; x < right; x++) d->pixels[x] = d->shown[d->pixels[x]];
}

static void resample(uint8_t *row, bool wider) {
    for (int x = 2 * COLUMNS - 1; wider && x; x--) row[x] = row[x / 2];
    for (int x = 1; !wider && x < COLUMNS; x++) row[x] = row[2 * x];
}

static void decode(const vc_amiga *a, denise *d) {
    int control = (int)word(a, BPLCON0), hires = !!(control & HIRES), count = plane_count(a);
    int bottom = (int)word(a, DIWSTOP) >> 8;
    int left = clamped((int)(word(a, DIWSTRT) & 255) - LEFT, 0, COLUMNS);
    int right = clamped((int)(word(a, DIWSTOP) & 255) + 256 - LEFT, left, COLUMNS);
    d->display = (display){
        .known = true,
        .hires = hires,
        .planes = count,
        .fetched = vc_fetched_bytes(a),
        .first = {first_pixel(a, 0, hires), first_pixel(a, 1, hires)},
        .top = (int)word(a, DIWSTRT) >> 8,
        .bottom = bottom < 128 ? bottom + 256 : bottom,
        .left = left << hires,
        .right = right << hires,
        .ham = (control & (HAM | DUAL)) == HAM && count > 4 ? (count > 6 ? 8 : 6) : 0,
        .halved = count == 6 && !(control & (HAM | DUAL)) && !(word(a, BPLCON2) & KILLEHB),
        .sprites = vc_any_sprite(a),
        .translated = control & DUAL || (a->aga && word(a, BPLCON4) >> 8),
    };
}

void vc_fetch_row(const vc_amiga *a, denise *d, int line, int width, bool collide) {
    runs_t planes;
    if (!d->display.known) decode(a, d);
    const display *v = &d->display;
    int count = line >= v->top && line < v->bottom ? v->planes : 0, pixels = COLUMNS << v->hires;
    for (int p = 0; p < count; p++) {
        uint32_t address = (uint32_t)REGISTER(a, BPL1PT + 4 * p);
        if (width) fetch_plane(a, address, v->fetched, v->first[p & 1], pixels / 8, planes[p]);
        address += (uint32_t)v->fetched + (uint32_t)REGISTER(a, p & 1 ? BPL2MOD : BPL1MOD);
        REGISTER(a, BPL1PT + 4 * p) = address;
    }
    if (!width) return;
    int left = count ? v->left : 0, right = count ? v->right : 0;
    d->width = width, d->done = 0, d->depth = count, d->held = d->palette.colours[0];
    d->has_sprites = count && v->sprites;
    if (count) join_planes(planes, count, pixels, d->pixels);
    if (count && (collide || v->sprites || v->translated)) compose(a, d, collide);
    if (left) memset(d->pixels, 0, (size_t)left);
    if (right < pixels) memset(d->pixels + right, 0, (size_t)(pixels - right));
    if (width == pixels || collide) return;
    resample(d->pixels, width > pixels);
    if (d->has_sprites) resample(d->front, width > pixels);
}

void vc_paint_until(denise *d, int x) {
    int from = d->done, to = clamped(x, 0, COLUMNS) * (d->width / COLUMNS);
    if (!d->rgb || to <= from) return;
    const uint8_t *pixels = d->pixels + from;
    uint8_t *out = d->rgb + 3 * from;
    if (d->display.ham)
        d->held =
            vc_hold_and_modify(pixels, to - from, d->display.ham == 8, &d->palette, d->held, out);
    else
        vc_look_up(pixels, to - from, d->depth, d->display.halved ? &d->half_bright : &d->palette,
                   out);
    for (int k = from; d->has_sprites && k < to; k++)
        if (d->front[k]) memcpy(d->rgb + 3 * k, d->palette.colours + d->front[k], 3);
    d->done = to;
}
