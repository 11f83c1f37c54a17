/* How an oscillator reports a change of level. */
#ifndef VC_STEPS_H
#define VC_STEPS_H

#include <stddef.h>
#include <stdint.h>

#include "sound_api.h"

static inline void move_to(float *level, float target, const vc_output *out, int side,
                           uint32_t cycle)
{
    float height = target - *level;
    double place = out->start + out->pace * cycle;
    if (height == 0 || !(place >= 0 && place + VC_STEP_TAPS < (double)out->length))
        return;
    *level = target;
    size_t sample = (size_t)place;
    double phase = (place - (double)sample) * VC_STEP_PHASES;
    const float *early = out->step + (size_t)phase * VC_STEP_TAPS, *late = early + VC_STEP_TAPS;
    float of_late = height * (float)(phase - (int)phase), of_early = height - of_late;
    float *changes = out->changes[side] + sample;
    for (int tap = 0; tap < VC_STEP_TAPS; tap++)
        changes[tap] += of_early * early[tap] + of_late * late[tap];
}

#endif
