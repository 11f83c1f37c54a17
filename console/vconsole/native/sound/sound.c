/* Square waves are centred on zero, unlike the real ones, so that a note starts with no click. */

#include "steps.h"

#define PAULA_GAIN (0.45f / (128 * 64))
#define SPEAKER_GAIN 0.2f

enum {
    YM_NOISE = 6, YM_MIXER = 7, YM_VOLUME = 8, YM_ENVELOPE = 11, YM_SHAPE = 13,
    YM_HOLD = 1, YM_ALTERNATE = 2, YM_ATTACK = 4, YM_CONTINUE = 8, YM_USE_ENVELOPE = 16,
    YM_ULTRASONIC = 5, SPEAKER_ULTRASONIC = 48, /* periods up to these are over 24 kHz */
    PAULA_SHORTEST = 32,
    PAULA_GLIDE = 3547, /* a millisecond: a sudden change of volume would click */
};

/* Counts one cycle, and says whether the period is over. A period of 0 acts as 1. */
static int elapsed(uint32_t *count, uint32_t period)
{
    if (++*count < period)
        return 0;
    *count = 0;
    return 1;
}

/* Steps 0 to 31 are the first ramp; 32 to 95 then repeat. */
static uint32_t envelope_level(uint32_t shape, uint32_t step)
{
    int rising = (shape & YM_ATTACK) != 0, alternates = (shape & YM_ALTERNATE) != 0;
    if (step >= 32 && !(shape & YM_CONTINUE))
        return 0;
    if (step >= 32 && shape & YM_HOLD)
        return rising != alternates ? 31 : 0;
    rising ^= alternates && step & 32;
    return rising ? step & 31 : 31 - (step & 31);
}

static float ym_output(const vc_ym2149 *chip, const uint32_t *registers, const uint32_t *periods,
                       const float *volumes)
{
    float sum = 0;
    for (int voice = 0; voice < 3; voice++) {
        uint32_t volume = registers[YM_VOLUME + voice], off = registers[YM_MIXER] >> voice;
        uint32_t step = volume < 2 ? volume : 2 * volume + 1;
        if (volume & YM_USE_ENVELOPE)
            step = envelope_level(registers[YM_SHAPE], chip->envelope_step);
        const vc_ym_timer *timer = chip->timers + voice;
        if (timer->kind == VC_YM_DRUM) {
            sum += timer->drum[timer->count] * (0.5f / 255);
            continue;
        }
        if (timer->kind == VC_YM_SID)
            step = timer->count & 1 && timer->value & 15 ? 2 * (timer->value & 15) + 1 : 0;
        int ultrasonic = periods[voice] <= YM_ULTRASONIC;
        int tone = !(off & 1) && !ultrasonic, noise = !(off & 8);
        int high = (!tone || chip->tone_high[voice]) && (!noise || chip->noise & 1);
        float mean = tone && noise ? 0.25f : tone || noise ? 0.5f : 0;
        if (timer->kind == VC_YM_SID || volume & YM_USE_ENVELOPE) /* there the mean is heard */
            mean = 0;
        sum += volumes[step] * ((float)high - mean) * (!(off & 1) && ultrasonic ? 0.5f : 1);
    }
    return sum;
}

/* One cycle of the timers. Says whether any has come due. */
static int run_timers(vc_ym2149 *chip)
{
    int due = 0;
    for (vc_ym_timer *timer = chip->timers; timer < chip->timers + 4; timer++) {
        if (!timer->kind || (timer->phase += timer->step) >= timer->step)
            continue;
        due = 1;
        timer->count++;
        if (timer->kind == VC_YM_DRUM && timer->count >= timer->value)
            timer->kind = 0;
        if (timer->kind == VC_YM_BUZZER)
            chip->envelope_count = chip->envelope_step = 0;
    }
    return due;
}

void vc_ym2149_run(vc_ym2149 *chip, const uint32_t *registers, const float *volumes,
                   const vc_output *out, uint32_t cycles)
{
    uint32_t periods[3], noise_period = 2 * (registers[YM_NOISE] ? registers[YM_NOISE] : 1);
    uint32_t envelope_period = registers[YM_ENVELOPE] | registers[YM_ENVELOPE + 1] << 8;
    int noise_heard = 0, envelope_heard = 0, timed = 0;
    for (int n = 0; n < 4; n++)
        timed |= chip->timers[n].kind;
    for (int voice = 0; voice < 3; voice++) {
        periods[voice] = registers[2 * voice] | registers[2 * voice + 1] << 8;
        noise_heard |= !(registers[YM_MIXER] >> voice & 8);
        envelope_heard |= (registers[YM_VOLUME + voice] & YM_USE_ENVELOPE) != 0;
    }
    move_to(&chip->level, ym_output(chip, registers, periods, volumes), out, 0, 0);
    for (uint32_t cycle = 0; cycle < cycles; cycle++) {
        int changed = timed && run_timers(chip);
        for (int voice = 0; voice < 3; voice++)
            if (elapsed(&chip->tone_count[voice], periods[voice])) {
                chip->tone_high[voice] ^= 1;
                changed |= periods[voice] > YM_ULTRASONIC;
            }
        if (elapsed(&chip->noise_count, noise_period)) {
            chip->noise = chip->noise >> 1 | ((chip->noise ^ chip->noise >> 3) & 1) << 16;
            changed |= noise_heard;
        }
        if (elapsed(&chip->envelope_count, envelope_period)) {
            chip->envelope_step = chip->envelope_step < 95 ? chip->envelope_step + 1 : 32;
            changed |= envelope_heard;
        }
        if (changed)
            move_to(&chip->level, ym_output(chip, registers, periods, volumes), out, 0, cycle + 1);
    }
}

void vc_paula_run(vc_paula_channel *channel, const uint32_t *registers, int enabled, int side,
                  const vc_memory *memories, const vc_output *out, uint32_t cycles)
{
    uint32_t period = registers[3] ? registers[3] : 65536, volume = registers[4] & 127;
    float gain = PAULA_GAIN * (float)(volume < 64 ? volume : 64);
    period = period < PAULA_SHORTEST ? PAULA_SHORTEST : period;
    if (channel->volume < 0 || period >= PAULA_GLIDE)
        channel->volume = gain;
    if (!enabled)
        channel->sample = 0;
    move_to(&channel->level, channel->volume * (float)channel->sample, out, side, 0);
    if (!enabled)
        return;
    uint32_t cycle = channel->wait;
    for (; cycle < cycles; cycle += period) {
        if (!channel->bytes_left) {
            channel->address = registers[0] << 16 | registers[1];
            channel->bytes_left = 2 * (registers[2] ? registers[2] : 65536);
        }
        const vc_memory *memory = memories + (channel->address >> 30);
        uint32_t at = channel->address & 0x3FFFFFFF;
        channel->sample = at < memory->size ? (int8_t)memory->bytes[at] : 0;
        channel->address++;
        channel->bytes_left--;
        float gap = gain - channel->volume;
        channel->volume = gap * gap < 1e-14f ? gain : channel->volume + gap * period / PAULA_GLIDE;
        move_to(&channel->level, channel->volume * (float)channel->sample, out, side, cycle);
    }
    channel->wait = cycle - cycles;
}

void vc_speaker_run(vc_speaker *speaker, uint32_t count, int connected, const vc_output *out,
                    uint32_t cycles)
{
    float gain = connected ? SPEAKER_GAIN : 0;
    if (count <= SPEAKER_ULTRASONIC) {
        speaker->wait = speaker->low = 0;
        move_to(&speaker->level, count ? gain / 2 : gain, out, 0, 0);
        return;
    }
    if (!speaker->wait)
        speaker->wait = (count + 1) / 2;
    move_to(&speaker->level, speaker->low ? -gain / 2 : gain / 2, out, 0, 0);
    uint32_t cycle = speaker->wait;
    for (; cycle <= cycles; cycle += (count + !speaker->low) / 2) {
        speaker->low ^= 1;
        move_to(&speaker->level, speaker->low ? -gain / 2 : gain / 2, out, 0, cycle);
    }
    speaker->wait = cycle - cycles;
}

void vc_samples_run(float *level, const double *levels, int side, const vc_output *out,
                    uint32_t cycles)
{
    for (uint32_t cycle = 0; cycle < cycles; cycle++)
        move_to(level, (float)levels[cycle], out, side, cycle);
}

void vc_filter_twice(float *samples, size_t count, const double *weights, double *state)
{
    for (float *sample = samples; sample < samples + 2 * count; sample += 2) {
        double in = weights[0] * *sample, out = in + state[0];
        state[0] = 2 * in - weights[1] * out + state[1];
        state[1] = in - weights[2] * out;
        if (state[0] * state[0] + state[1] * state[1] < 1e-18)
            state[0] = state[1] = 0;
        *sample = (float)out;
    }
}

void vc_filter_changes(const float *changes, size_t count, double keep, double follow,
                       double *filters, float *samples)
{
    double high = filters[0], low = filters[1];
    for (size_t sample = 0; sample < count; sample++) {
        high = high * keep + changes[sample];
        low += (high - low) * follow;
        if (high * high + low * low < 1e-18) /* or silence would decay into slow denormals */
            high = low = 0;
        samples[2 * sample] = (float)low;
    }
    filters[0] = high;
    filters[1] = low;
}
