/* The YM3812's operators, a sample at a time. hardware/sound/ym3812.py says what is modelled. */
#include <stdbool.h>

#include "steps.h"

enum { TEST = 0x01, NOTE_SELECT = 0x08, CHARACTER = 0x20, LEVEL = 0x40, ATTACK_DECAY = 0x60,
       SUSTAIN_RELEASE = 0x80, F_NUMBER = 0xA0, KEY_BLOCK = 0xB0, RHYTHM = 0xBD, CONNECTION = 0xC0,
       WAVE = 0xE0 };
enum { RELEASE, ATTACK, DECAY, SUSTAIN };
/* Attenuation is in steps of 3/16 dB. */
enum { SILENT = 511 };
#define GAIN (1.0f / 24576)

/* Operators are numbered two to a channel, the modulator first. */
static int offset_of(int op) { return op / 6 * 8 + op / 2 % 3 + op % 2 * 3; }

void vc_ym3812_keys(vc_ym3812 *chip, const uint8_t *r) {
    static const uint8_t drums[6] = {0x10, 0x10, 0x01, 0x08, 0x04, 0x02};
    for (int n = 0; n < 18; n++) {
        vc_operator *op = chip->operators + n;
        bool drum = n >= 12 && r[RHYTHM] & 0x20 && r[RHYTHM] & drums[n - 12];
        bool down = drum || r[KEY_BLOCK + n / 2] & 0x20;
        if (down && op->stage == RELEASE) op->stage = ATTACK, op->phase = 0;
        if (!down) op->stage = RELEASE;
    }
}

/* What stays the same for an operator until a register is written. */
typedef struct {
    int f_number, block, multiple, level, sustain, wave;
    uint32_t rates[4];
    bool tremolo, vibrato;
} setting;

/* Envelope steps a sample, in 32768ths. */
static uint32_t speed(int rate, int scaling) {
    int full = 4 * rate + scaling;
    return !rate ? 0 : full >= 60 ? 4u << 15 : (4u + (full & 3)) << (full >> 2);
}

static setting setting_of(const uint8_t *r, int n) {
    static const uint8_t doubled[16] = {1, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 20, 24, 24, 30, 30};
    static const uint8_t by_note[16] = {0,  32, 40, 45, 48, 51, 53, 55,
                                        56, 58, 59, 60, 61, 62, 63, 64};
    static const uint8_t by_note_shifts[4] = {8, 1, 2, 0};
    const uint8_t *own = r + offset_of(n);
    int f_number = r[F_NUMBER + n / 2] | (r[KEY_BLOCK + n / 2] & 3) << 8;
    int block = r[KEY_BLOCK + n / 2] >> 2 & 7, sustain = own[SUSTAIN_RELEASE] >> 4;
    int scaling = block << 1 | (f_number >> (r[NOTE_SELECT] & 0x40 ? 8 : 9) & 1);
    int quieter = 4 * by_note[f_number >> 6] - 32 * (8 - block);
    scaling >>= own[CHARACTER] & 0x10 ? 0 : 2;
    uint32_t release = speed(own[SUSTAIN_RELEASE] & 15, scaling);
    return (setting){
        f_number, block, doubled[own[CHARACTER] & 15],
        4 * (own[LEVEL] & 63) + ((quieter > 0 ? quieter : 0) >> by_note_shifts[own[LEVEL] >> 6]),
        16 * (sustain == 15 ? 31 : sustain), r[TEST] & 0x20 ? own[WAVE] & 3 : 0,
        {release, speed(own[ATTACK_DECAY] >> 4, scaling), speed(own[ATTACK_DECAY] & 15, scaling),
         own[CHARACTER] & 0x20 ? 0 : release},
        own[CHARACTER] & 0x80, own[CHARACTER] & 0x40};
}

static void advance(vc_operator *op, const setting *s, int vibrato_step, bool deep) {
    int f_number = s->f_number;
    if (s->vibrato && vibrato_step & 3) {
        int swing = f_number >> 7 >> (vibrato_step & 1) >> !deep;
        f_number += vibrato_step & 4 ? -swing : swing;
    }
    op->phase += (uint32_t)((f_number << s->block >> 1) * s->multiple >> 1);

    if (op->stage == DECAY && op->attenuation >= s->sustain) op->stage = SUSTAIN;
    op->fraction += s->rates[op->stage];
    int steps = (int)(op->fraction >> 15);
    op->fraction &= 0x7FFF;
    if (op->stage != ATTACK) {
        op->attenuation = op->attenuation + steps < SILENT ? op->attenuation + steps : SILENT;
        return;
    }
    op->attenuation -=
        s->rates[ATTACK] == 4u << 15 ? SILENT : ((op->attenuation + 1) * steps + 7) / 8;
    if (op->attenuation <= 0) op->attenuation = 0, op->stage = DECAY;
}

static int sound(const vc_ym3812 *chip, int n, const setting *s, int tremolo, uint32_t phase) {
    int attenuation = chip->operators[n].attenuation + s[n].level + (s[n].tremolo ? tremolo : 0);
    if (attenuation >= SILENT) return 0;
    return chip->waves[s[n].wave << 10 | (phase & 1023)] * chip->gains[attenuation] / 4096;
}

static uint32_t phase_of(const vc_ym3812 *chip, int n) { return chip->operators[n].phase >> 9; }

static int channel(vc_ym3812 *chip, int c, const setting *s, int tremolo, int connection,
                   bool drum) {
    int *last = chip->feedback[c], feedback = connection >> 1 & 7;
    int bend = feedback ? (last[0] + last[1]) >> (9 - feedback) : 0;
    last[1] = last[0];
    last[0] = sound(chip, 2 * c, s, tremolo, phase_of(chip, 2 * c) + (uint32_t)bend);
    uint32_t phase = phase_of(chip, 2 * c + 1) + (connection & 1 ? 0 : (uint32_t)last[0]);
    return sound(chip, 2 * c + 1, s, tremolo, phase) + (connection & 1 && !drum ? last[0] : 0);
}

/* The hi-hat, snare, tom-tom and cymbal, from bits of two phases and the noise. */
static int percussion(const vc_ym3812 *chip, const setting *s, int tremolo) {
    uint32_t hat = phase_of(chip, 14), top = phase_of(chip, 17), noise = chip->noise & 1;
    uint32_t ring = ((hat >> 2 ^ hat >> 7) | (hat >> 3 ^ top >> 5) | (top >> 3 ^ top >> 5)) & 1;
    uint32_t snare = hat >> 8 & 1;
    return sound(chip, 14, s, tremolo, ring << 9 | (ring ^ noise ? 0xD0 : 0x34)) +
           sound(chip, 15, s, tremolo, snare << 9 | (snare ^ noise) << 8) +
           sound(chip, 16, s, tremolo, phase_of(chip, 16)) +
           sound(chip, 17, s, tremolo, ring << 9 | 0x80);
}

void vc_ym3812_run(vc_ym3812 *chip, const uint8_t *r, const vc_output *out, uint32_t cycles) {
    setting s[18];
    int active[9], count = 0;
    bool rhythm = r[RHYTHM] & 0x20;
    for (int c = 0; c < 9; c++) {
        const vc_operator *pair = chip->operators + 2 * c;
        bool over = pair[0].attenuation + pair[1].attenuation == 2 * SILENT;
        if (over && pair[0].stage != ATTACK && pair[1].stage != ATTACK && !(rhythm && c > 6))
            continue;
        s[2 * c] = setting_of(r, 2 * c), s[2 * c + 1] = setting_of(r, 2 * c + 1);
        active[count++] = c;
    }
    move_to(&chip->level, count ? chip->level : 0, out, 0, 0);
    for (uint32_t cycle = 0; count && cycle < cycles; cycle++, chip->clock++) {
        int place = (int)(chip->clock / 64 % 210), sum = 0;
        int tremolo = (place < 105 ? place : 210 - place) >> (r[RHYTHM] & 0x80 ? 2 : 4);
        for (int k = 0; k < count; k++) {
            int c = active[k];
            for (int n = 2 * c; n < 2 * c + 2; n++)
                advance(chip->operators + n, s + n, chip->clock >> 10 & 7, r[RHYTHM] & 0x40);
            bool drum = rhythm && c >= 6;
            if (!drum || c == 6)
                sum += (1 + drum) * channel(chip, c, s, tremolo, r[CONNECTION + c], drum);
        }
        if (rhythm) sum += 2 * percussion(chip, s, tremolo);
        chip->noise = chip->noise >> 1 | ((chip->noise ^ chip->noise >> 14) & 1) << 22;
        move_to(&chip->level, GAIN * (float)sum, out, 0, cycle + 1);
    }
}
