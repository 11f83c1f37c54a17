/* The sound chips' oscillators. Each reports its changes of level as band-limited steps. */

enum { VC_STEP_TAPS = 32, VC_STEP_PHASES = 64 };

/* Where one run of a chip goes. */
typedef struct {
    float *changes[2];   /* left and right, `length` each: a sample less the one before it */
    size_t length;
    const float *step;   /* [VC_STEP_PHASES + 1][VC_STEP_TAPS]: the changes that a step makes */
    double start, pace;  /* the sample at which the run starts, and samples a cycle */
} vc_output;

/* A timer that works on a YM2149 between frames. It comes due when `phase` overflows. */
enum { VC_YM_SID = 1, VC_YM_DRUM, VC_YM_BUZZER };
typedef struct {
    int kind;
    uint32_t step, phase, count;
    uint32_t value;      /* the volume that it switches on and off, or the drum's length */
    const uint8_t *drum;
} vc_ym_timer;

typedef struct {
    uint32_t tone_count[3], tone_high[3], noise_count, noise, envelope_count, envelope_step;
    float level;
    vc_ym_timer timers[4]; /* one for each voice, and the envelope's */
} vc_ym2149;

typedef struct {
    uint32_t phase, fraction;
    int attenuation, stage;
} vc_operator;

typedef struct {
    vc_operator operators[18];
    int feedback[9][2];
    uint32_t clock, noise;
    float level;
    const int *waves, *gains; /* [4][1024] and [512] */
} vc_ym3812;

typedef struct {
    const uint8_t *bytes;
    size_t size;
} vc_memory;

typedef struct {
    uint32_t address, bytes_left, wait;
    int sample;
    float volume, level; /* a negative volume takes the register's at once */
} vc_paula_channel;

typedef struct {
    uint32_t wait, low;
    float level;
} vc_speaker;

/* One cycle here is 8 of the chip's clock. `registers` has 14 or more, `volumes` 32. */
void vc_ym2149_run(vc_ym2149 *chip, const uint32_t *registers, const float *volumes,
                   const vc_output *out, uint32_t cycles);

/* `registers` has the channel's LCH, LCL, LEN, PER and VOL. The top two bits of a location
   choose among four `memories`. Past its size, memory reads as 0. */
void vc_paula_run(vc_paula_channel *channel, const uint32_t *registers, int enabled, int side,
                  const vc_memory *memories, const vc_output *out, uint32_t cycles);

/* One cycle here is 72 of the chip's clock. Call the first after each write to a key. */
void vc_ym3812_keys(vc_ym3812 *chip, const uint8_t *registers);
void vc_ym3812_run(vc_ym3812 *chip, const uint8_t *registers, const vc_output *out,
                   uint32_t cycles);

/* A converter that takes one of `levels` in each cycle. */
void vc_samples_run(float *level, const double *levels, int side, const vc_output *out,
                    uint32_t cycles);

/* A low-pass filter of two poles, on every second float. `weights` are b0, a1 and a2. */
void vc_filter_twice(float *samples, size_t count, const double *weights, double *state);

/* `count` is 1 to 65536, or 0 while the counter is held. */
void vc_speaker_run(vc_speaker *speaker, uint32_t count, int connected, const vc_output *out,
                    uint32_t cycles);

/* Sums `count` changes into every second float of `samples`, through a high-pass and a low-pass
   filter of one pole each. `filters` holds their two outputs from call to call. */
void vc_filter_changes(const float *changes, size_t count, double keep, double follow,
                       double *filters, float *samples);
