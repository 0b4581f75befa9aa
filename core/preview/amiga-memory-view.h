/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The memory view of an Amiga's bitmaps. */
#pragma once

#include "core/engine/soft/amiga-display.h"
#include "core/preview/memory-view.h"

/* Adds each buffer to the view, as the last jump or step left it. */
void bl_memory_view_add_amiga (BlMemoryView *view, const BlAmigaDisplay *amiga);
