/* Many shapes for the price of one call from Python. */
#include "blocks.h"

void vc_blit_many(const vc_surface *s, const vc_surface *sprite, const void *rows, size_t count) {
    const double *v = rows;
    for (size_t i = 0; i < count; i++, v += 2) vc_blit(s, sprite, v[0], v[1]);
}

void vc_pixel_many(const vc_surface *s, const void *rows, size_t count, const void *inks,
                   size_t ink_step) {
    const double *v = rows, *ink = inks;
    for (size_t i = 0; i < count; i++, v += 2, ink += ink_step) vc_pixel(s, v[0], v[1], *ink);
}

void vc_line_many(const vc_surface *s, const void *rows, size_t count, const void *inks,
                  size_t ink_step) {
    const double *v = rows, *ink = inks;
    for (size_t i = 0; i < count; i++, v += 4, ink += ink_step)
        vc_line(s, v[0], v[1], v[2], v[3], *ink);
}

void vc_fill_triangle_many(const vc_surface *s, const void *rows, size_t count, const void *inks,
                           size_t ink_step) {
    const double *v = rows, *ink = inks;
    for (size_t i = 0; i < count; i++, v += 6, ink += ink_step)
        vc_fill_triangle(s, v[0], v[1], v[2], v[3], v[4], v[5], *ink);
}

void vc_fill_rect_many(const vc_surface *s, const void *rows, size_t count, const void *inks,
                       size_t ink_step) {
    const double *v = rows, *ink = inks;
    for (size_t i = 0; i < count; i++, v += 4, ink += ink_step)
        vc_fill_rect(s, v[0], v[1], v[2], v[3], *ink, VC_OP_COPY);
}
