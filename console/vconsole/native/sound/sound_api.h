/* The sound chips' oscillators. Each reports its changes of level as band-limited steps. */

enum { VC_STEP_TAPS = 32, VC_STEP_PHASES = 64 };

/* Where one run of a chip goes. */
typedef struct {
    float *changes[2];   /* left and right, `length` each: a sample less the one before it */
    size_t length;
    const float *step;   /* [VC_STEP_PHASES + 1][VC_STEP_TAPS]: the changes that a step makes */
    double start, pace;  /* the sample at which the run starts, and samples a cycle */
} vc_output;

typedef struct {
    uint32_t tone_count[3], tone_high[3], noise_count, noise, envelope_count, envelope_step;
    float level;
} vc_ym2149;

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

/* `registers` has the channel's LCH, LCL, LEN, PER and VOL. The top bit of a location means
   `chip_ram`. Past its size, memory reads as 0. */
void vc_paula_run(vc_paula_channel *channel, const uint32_t *registers, int enabled, int side,
                  const uint8_t *memory, size_t size, const uint8_t *chip_ram, size_t chip_size,
                  const vc_output *out, uint32_t cycles);

/* `count` is 1 to 65536, or 0 while the counter is held. */
void vc_speaker_run(vc_speaker *speaker, uint32_t count, int connected, const vc_output *out,
                    uint32_t cycles);

/* Sums `count` changes into every second float of `samples`, through a high-pass and a low-pass
   filter of one pole each. `filters` holds their two outputs from call to call. */
void vc_filter_changes(const float *changes, size_t count, double keep, double follow,
                       double *filters, float *samples);
