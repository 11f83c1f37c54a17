/* One row of a picture, to and from VRAM. A row has a byte a pixel, or two in VC_WORDS, and
   lies in a buffer of VC_MAX_ROW bytes whatever its width. */
#ifndef VC_LAYOUTS_H
#define VC_LAYOUTS_H

#include <stddef.h>
#include <stdint.h>

#include "video_api.h"

#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "the video kernels need a little-endian host"
#endif

/* The widest mode, and room to pan it. */
#define VC_MAX_ROW (1280 + 128)

/* Keeps a looked-up value from the vectoriser, whose emulated gathers are slower than loads. */
#if defined(__GNUC__) && !defined(VC_PLAIN_C)
#define SCALAR(value) __asm__("" : "+r"(value))
#else
#define SCALAR(value) (void)0
#endif

void vc_pack_row(const vc_picture *picture, int y, const uint8_t *row);
void vc_unpack_row(const vc_picture *picture, int y, uint8_t *row);

#endif
