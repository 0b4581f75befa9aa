/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A palette's entries as a machine shows them, with marks for what is locked, reserved, cycled or new.
 *
 * If it is editable, it emits "chosen" (int entry, int other end of the range), "moved" (int from, int to)
 * and "activated". */
#pragma once

#include "core/model/project/machine.h"

#include <gtk/gtk.h>

#define BL_SWATCH_COLUMNS 16
#define BL_SWATCH_HEIGHT 20

#define BL_TYPE_SWATCHES (bl_swatches_get_type ())
G_DECLARE_FINAL_TYPE (BlSwatches, bl_swatches, BL, SWATCHES, GtkWidget)

BlSwatches *bl_swatches_new (gboolean is_editable);

/* Entries that `before` lacks, or has in another colour, get a dot. It may be NULL. */
void bl_swatches_show (BlSwatches *swatches, const BlPalette *palette, const BlPalette *before,
                       const BlHardware *hardware);
void bl_swatches_select (BlSwatches *swatches, int entry, int other_end);
