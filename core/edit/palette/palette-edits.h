/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Edits of a project's palette. Those that renumber entries take the art, cycles and gradients along. */
#pragma once

#include "core/model/project/project.h"

/* Adds each entry's opaque pixels to `counts`, which has BL_MAX_COLOURS. */
void bl_image_count_colours (const BlImage *image, guint64 *counts);

/* Marks the entries that can take another colour with no effect: those that are not locked or reserved, and
 * that no art, cycle or gradient uses. The art of the tileset at that index does not count; -1 counts all. */
void bl_project_find_spare_colours (const BlProject *project, int tileset, gboolean *is_spare);

/* Moving and sorting colours both move a cycle as a whole, and reserved entries keep their numbers unless
 * they are the one moved. Both fail, changing nothing, if a cycle then fits nowhere. */

/* Returns the entry's new number, which is as near to `to` as that allows, or -1. */
int bl_project_move_colour (BlProject *project, int from, int to, GError **error);

/* Sorts greys first, then by hue, each from dark to light. The first entry stays. */
gboolean bl_project_sort_colours (BlProject *project, GError **error);

/* Returns the new entry, or -1 if the palette is full. */
int bl_palette_add_colour (BlPalette *palette, BlColour colour);

/* The entry's pixels take the nearest colour that is left. Fails for a locked, reserved or gradient entry. */
gboolean bl_project_remove_colour (BlProject *project, int entry, GError **error);

/* Returns how many were removed. Those before a reserved entry stay, so that it keeps its number. */
int bl_project_remove_unused_colours (BlProject *project);

/* Rounds all entries that are not locked to what the machine has. */
void bl_palette_round (BlPalette *palette, const BlHardware *hardware);

/* Takes another palette's colours, entry for entry, but for locked and reserved ones; and its cycles, if it
 * has any. With `matches_art`, each pixel then takes the entry nearest to the colour that it had, and the
 * palette is cut to the new length. Without, pixels keep their numbers and so change colour. */
void bl_project_take_palette (BlProject *project, const BlPalette *other, gboolean matches_art);

/* Sets the cycle of that index, or adds one if it is the count. Fails if it would overlap another. */
gboolean bl_palette_set_cycle (BlPalette *palette, int index, BlCycle cycle, GError **error);
void bl_palette_remove_cycle (BlPalette *palette, int index);

/* Returns the index of the first cycle that holds an entry, or -1. */
int bl_palette_find_cycle (const BlPalette *palette, int entry);

/* Whether no other entry that art may use is nearer to the colour. */
gboolean bl_palette_is_nearest (const BlPalette *palette, int entry, BlColour colour);

/* Returns the nearest entry that is neither reserved nor `excluded`, or -1. A tie goes to `preferred`, so
 * that duplicates stay apart. Either may be -1. */
int bl_palette_find_nearest (const BlPalette *palette, BlColour colour, int preferred, int excluded);
