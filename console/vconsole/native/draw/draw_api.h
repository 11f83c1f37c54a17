/* Drawing on 8-bit surfaces. Coordinates, sizes and inks arrive as doubles of any value: the
   kernels floor, clamp and clip them. A source surface is never also the target. */

enum { VC_MAX_SIDE = 8192, VC_MAX_COORDINATE = 268435456, VC_SPARE = 64 };
enum { VC_FLIP_X = 1, VC_FLIP_Y = 2, VC_OPAQUE = 4 };

/* The right and bottom edges are outside. */
typedef struct {
    int64_t left, top, right, bottom;
} vc_box;

/* Rows are `width` bytes apart, and VC_SPARE bytes follow the last, so that a masked store may
   overrun. `clip` lies within the surface, or is empty. */
typedef struct {
    uint8_t *pixels;
    int width, height;
    vc_box clip;
    int64_t camera_x, camera_y;
} vc_surface;

/* `start` is where its rows are in the font's pixels. `left` and `top` are from the pen. */
typedef struct {
    uint32_t start;
    int16_t left, top, width, height, advance, unused;
} vc_glyph;

/* `pixels` has a byte a pixel, 0 or 255, and then VC_SPARE more. `glyph_of` maps the code points
   below `codes` to glyph numbers. */
typedef struct {
    const uint8_t *pixels;
    const vc_glyph *glyphs;
    const uint32_t *glyph_of;
    uint32_t codes;
    int height;
    int cells; /* whether every glyph fills 8x8 pixels and advances by 8 */
} vc_font;

void vc_set_clip(vc_surface *s, double x, double y, double w, double h);
void vc_set_camera(vc_surface *s, double x, double y);
int vc_get(const vc_surface *s, double x, double y);
void vc_pixel(const vc_surface *s, double x, double y, double ink);

/* A `table` has 256 entries, and `op` is an ST logic operation. */
void vc_clear(const vc_surface *s, double ink);
void vc_rect(const vc_surface *s, double x, double y, double w, double h, double ink);
void vc_fill_rect(const vc_surface *s, double x, double y, double w, double h, double ink, int op);
void vc_remap_rect(const vc_surface *s, double x, double y, double w, double h,
                   const uint8_t *table);

void vc_line(const vc_surface *s, double x0, double y0, double x1, double y1, double ink);
void vc_ellipse(const vc_surface *s, double x, double y, double rx, double ry, double ink,
                int filled);
void vc_triangle(const vc_surface *s, double x0, double y0, double x1, double y1, double x2,
                 double y2, double ink);
void vc_fill_triangle(const vc_surface *s, double x0, double y0, double x1, double y1, double x2,
                      double y2, double ink);
/* `xy` holds `count` pairs of doubles. Returns 0 if memory ran out. */
int vc_polygon(const vc_surface *s, const void *xy, size_t count, double ink, int filled);
/* So does this. */
int vc_flood_fill(const vc_surface *s, double x, double y, double ink);

/* A whole sprite, with ink 0 transparent. */
void vc_blit(const vc_surface *s, const vc_surface *sprite, double x, double y);
/* `table` may be NULL. `angle` is in degrees. */
void vc_blit_area(const vc_surface *s, const vc_surface *sprite, double x, double y, double area_x,
                  double area_y, double area_w, double area_h, double scale_x, double scale_y,
                  double angle, const uint8_t *table, double transparent, int flags, int op);
void vc_shade(const vc_surface *s, const vc_surface *sprite, double x, double y,
              const uint8_t *table);

/* The cells of a map that show through the clip. All zero if there are none. */
vc_box vc_visible_cells(const vc_surface *s, double x, double y, int tile_w, int tile_h,
                        int64_t columns, int64_t rows);
/* `tiles` holds an int64_t for each of those `cells`. */
void vc_tilemap(const vc_surface *s, const vc_surface *sheet, double x, double y, int tile_w,
                int tile_h, vc_box cells, const void *tiles, double transparent, int flags);

/* `text` is UTF-32: a byte order mark, then `length` characters. Each line moves left by `halves`
   halves of its width. Scales are 0 to VC_MAX_SIDE. */
void vc_text(const vc_surface *s, const vc_font *font, const void *text, size_t length, double x,
             double y, double ink, int scale_x, int scale_y, int halves);

/* `rows` holds `count` rows of doubles. Row i is drawn in the double `inks[i * ink_step]`. */
void vc_blit_many(const vc_surface *s, const vc_surface *sprite, const void *rows, size_t count);
void vc_pixel_many(const vc_surface *s, const void *rows, size_t count, const void *inks,
                   size_t ink_step);
void vc_line_many(const vc_surface *s, const void *rows, size_t count, const void *inks,
                  size_t ink_step);
void vc_fill_triangle_many(const vc_surface *s, const void *rows, size_t count, const void *inks,
                           size_t ink_step);
void vc_fill_rect_many(const vc_surface *s, const void *rows, size_t count, const void *inks,
                       size_t ink_step);
