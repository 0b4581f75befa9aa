/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The memory view of a VGA's pages, or of the composite display's buffer. */
#pragma once

#include "core/engine/soft/vga-display.h"
#include "core/preview/memory-view.h"

/* Adds each buffer to the view, as the last jump or step left it. */
void bl_memory_view_add_vga (BlMemoryView *view, BlVgaDisplay *vga);
