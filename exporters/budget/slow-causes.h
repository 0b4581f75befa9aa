/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Says which layer or actor makes an Amiga's frame too long, and what to do about it. */
#pragma once

#include "exporters/budget/search/worst-frame.h"

/* Returns whole sentences about the last frame of the worst frame's script, or NULL if nothing stands out.
 * The pack is written to, as in any play. */
char *bl_explain_slow_frame (const BlBake *bake, const BlWorstFrame *worst, BlSoundLoad sound);
