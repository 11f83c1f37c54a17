/* Between rows of pixel values and the byte layouts of real video memory, and the scan-out. */

enum { VC_CHUNKY, VC_PLANAR, VC_INTERLEAVED, VC_TWO_BANK, VC_BYTE_PLANAR, VC_WORDS, VC_TEXT };
enum { VC_INDEXED, VC_HAM6, VC_HAM8, VC_RGB565 };

/* A video chip's state is VC_CELLS integers. Snapshots hold them, so their numbers are fixed.
   The kernels are safe with any values. */
enum {
    VC_COLOURS = 0,      /* 256 of 0xBBGGRR; on an Amiga, its colour registers */
    VC_MAP = 256,        /* which of those each pixel value shows */
    VC_START = 512,      /* in bytes, like the next three */
    VC_PITCH,
    VC_STRIDE,
    VC_ADDRESS,          /* a write in mid-frame sends the address counter there */
    VC_PAN,              /* pixels */
    VC_SPLIT,            /* the row at which the address counter is cleared */
    VC_SPLIT_STOPS_PAN,
    VC_BLANK,
    VC_BLINK,
    VC_GLYPH_HEIGHT,     /* this and the rest are for text */
    VC_FIRST_SCAN,
    VC_FONT,             /* two addresses, for attribute bit 3 clear and set */
    VC_CURSOR = 525,
    VC_CURSOR_TOP,
    VC_CURSOR_BOTTOM,
    VC_UNDERLINE,
    VC_LINE_GRAPHICS,
    VC_GLYPH_WIDTH,
    VC_REGISTERS = 544,  /* from here on, each chip's own */
    VC_CELLS = 928
};

/* Where a picture lies in VRAM. Addresses wrap at `size`, or within planes of `plane_size` if
   that is not 0. Widths are multiples of 4, and in bit planes of 8. */
typedef struct {
    uint8_t *vram;
    uint32_t size, plane_size, start, pitch, plane_stride;
    int layout, width, height, depth;
} vc_picture;

/* From row `line` on, a cell has this value. */
typedef struct {
    int32_t line, cell;
    int64_t value;
} vc_write;

/* A surface of inks, and where it goes in the picture. It must fit. */
typedef struct {
    const uint8_t *inks;
    int width, height, left, top, scale_x, scale_y;
} vc_canvas;

/* `patterns` is [4][4][256]: the pixel value of each ink at each place of the dither grid. */
void vc_present(const vc_picture *picture, const vc_canvas *canvas, const uint16_t *patterns);

/* In the canvas's pixels, and the box lies within it. `beyond` is in 256ths. */
typedef struct {
    float x, y, radius;
    int red, green, blue, beyond, left, top, right, bottom;
} vc_lamp;

/* Lights the pixels of a true-colour picture whose ink is marked in `only`, which has 256. */
void vc_light(const vc_picture *picture, const vc_canvas *canvas, const vc_lamp *lamp,
              const uint8_t *only);

/* Text has 32 bytes a glyph. The cursor and blinking go by the number of the frame. */
typedef struct {
    const uint8_t *glyphs;
    uint32_t size, frame;
} vc_fonts;

/* An Atari's or a PC's frame. The addresses come from `cells`, and not from `picture`.
   `writes` is sorted by line; `rgb` takes width * height * 3 bytes. */
void vc_scanout(const vc_picture *picture, int decoding, const int64_t *cells,
                const vc_fonts *fonts, const vc_write *writes, size_t write_count, uint8_t *rgb);

/* `size` is a power of two. */
typedef struct {
    int64_t *cells;
    uint8_t *ram;
    uint32_t size;
    int aga;
} vc_amiga;

enum { VC_AMIGA_LINES = 313, VC_LARGEST_BLIT = 1048576 };

/* What a word written at this offset from DFF000h does to the cells. */
vc_write vc_custom_write(const vc_amiga *amiga, int offset, int value);
/* The bytes that each bitplane fetches for a row. */
int vc_fetched_bytes(const vc_amiga *amiga);
/* Takes the size from BLTSIZE or BLTSIZH, if `offset` is one, and blits if DMA allows.
   Returns the words done, or -1 if they are over `most`. */
int32_t vc_amiga_blit(const vc_amiga *amiga, int offset, int32_t most);

/* Each of these runs one frame, and leaves the cells as it ends. The first only says whether
   any row is in high resolution. The second takes 256 rows of 320 or, if `wide`, 640. The third
   alone has collisions and blits, and marks the lines that the copper interrupts. */
int vc_amiga_rehearse(const vc_amiga *amiga, const vc_write *writes, size_t count);
void vc_amiga_scanout(const vc_amiga *amiga, const vc_write *writes, size_t count, int wide,
                      uint8_t *rgb);
void vc_amiga_advance(const vc_amiga *amiga, const vc_write *writes, size_t count,
                      uint8_t *interrupts);

/* `registers` are the 31 words from FF8A00h. `size` is a power of two. */
void vc_atari_blit(int64_t *registers, uint8_t *ram, uint32_t size);
