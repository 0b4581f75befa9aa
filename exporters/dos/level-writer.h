/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Writes a bake as the level file that the DOS player loads. */
#pragma once

#include "core/bake/bake.h"
#include "exporters/dos/player/level-file.h"

/* `header` comes with its pack_count and first_pack, and is filled in, in the host's byte order. */
GBytes *bl_dos_write_level (const BlBake *bake, BlDosFileHeader *header);
