/* SPDX-License-Identifier: MIT-0 */
/* The Amiga's part of the picture's checksum (game/checksum.h). */
#pragma once

#include "core/engine/amiga/video.h"

/* Adds the last copper list, and the pixels of its bitmaps that are on view. The blitter must be done. */
uint32_t bl_checksum_add_amiga_video (uint32_t sum, const BlAmigaVideo *video);
