/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The Amiga's blitter, in its ascending area mode. */
#pragma once

#include "core/engine/amiga/blitter.h"

/* Does the whole blit that the registers describe. */
void bl_amiga_blitter_run (BlBlitter *blitter);
