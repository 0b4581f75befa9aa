/* SPDX-License-Identifier: MIT-0 */
/* The blits that copy patches from one bitmap to another. The Amiga's player links m68k/copy-blits.S for
 * this, and everything else copy-blits.c. */
#pragma once

#include "core/engine/amiga/bitmaps/bitmap-patch.h"
#include "core/engine/amiga/bitmaps/blitter.h"

/* `patches` must not be empty. It may return while the last blit goes on. */
void bl_blit_copies (BlBlitter *blitter, const BlPatches *patches, const uint8_t *source, uint8_t *target,
                     int32_t row_bytes);
