/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Converts the project's colours for GTK and cairo. */
#pragma once

#include "core/model/art/palette.h"

#include <gtk/gtk.h>

GdkRGBA bl_colour_to_rgba (BlColour colour);
BlColour bl_colour_from_rgba (const GdkRGBA *rgba);

void bl_cairo_set_colour (cairo_t *cr, BlColour colour, double opacity);
