/* Between rows of pixel values and the byte layouts of real video memory. */

enum { VC_CHUNKY, VC_PLANAR, VC_INTERLEAVED, VC_TWO_BANK, VC_BYTE_PLANAR, VC_WORDS };
enum { VC_INDEXED, VC_HAM6, VC_HAM8, VC_RGB565 };

/* Where a picture lies in VRAM. Addresses wrap at `size`. Widths are multiples of 16. */
typedef struct {
    uint8_t *vram;
    uint32_t size, start, pitch, plane_stride;
    int layout, width, height, depth;
} vc_picture;

/* From scanline `line` on, pixel value `pixel` shows as `colour` (0xBBGGRR). */
typedef struct {
    uint32_t line, pixel, colour;
} vc_raster_write;

/* A surface of inks, and where it goes in the picture. It must fit. */
typedef struct {
    const uint8_t *inks;
    int width, height, left, top, scale_x, scale_y;
} vc_canvas;

/* `patterns` is [4][4][256]: the pixel value of each ink at each place of the dither grid. */
void vc_present(const vc_picture *picture, const vc_canvas *canvas, const uint16_t *patterns);

/* `colours` has 256 entries; `writes` is sorted by line; `rgb` takes width * height * 3 bytes. */
void vc_scanout(const vc_picture *picture, int decoding, const uint32_t *colours,
                const vc_raster_write *writes, size_t write_count, uint8_t *rgb);
