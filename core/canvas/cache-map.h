/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The canvas's pixels, by Graham Goring's cache map.
 *
 * Each playfield keeps an indexed picture of about the view's size that wraps in both directions. Scrolling
 * redraws only the boxes that it exposes, and an edit only its rectangles. Zoomed out, the pictures hold
 * every nth pixel of the level, so that time and memory follow the view's size and not the level's. */
#pragma once

#include "core/canvas/shown-colours.h"

typedef struct BlCacheMap BlCacheMap;

BlCacheMap *bl_cache_map_new (void);
void bl_cache_map_free (BlCacheMap *map);

/* Keeps a snapshot of the project. Unless `bright_layer` is 0, the layers with other ids are dimmed. */
void bl_cache_map_set_level (BlCacheMap *map, const BlProject *project, guint level_index,
                             guint bright_layer);

/* Shifts and repeats the playfields as a screen with its top left corner at `camera` shows them, also beyond
 * the level's edges. With NULL, as at first, each lies where it was painted. */
void bl_cache_map_set_camera (BlCacheMap *map, const BlPoint *camera);

/* With NULL, as at first, it shows the project's palette. */
void bl_cache_map_set_colours (BlCacheMap *map, const BlShownColours *colours);

/* Fills `pixels`, row by row, with the part `view` of the level as it is when `zoom` times its size. They are
 * 0xAARRGGBB: opaque, or 0 where nothing is painted. Once a pixel stands for a whole cell or more, it shows
 * only the tiles of the cell under it, and not those that reach in from its neighbours. */
void bl_cache_map_compose (BlCacheMap *map, BlRect view, double zoom, guint32 *pixels);

/* Returns the same picture of `area`, unzoomed, as palette entries. */
BlImage *bl_cache_map_compose_entries (BlCacheMap *map, BlRect area);

/* Returns how many pixels it has drawn from tiles so far. */
guint64 bl_cache_map_count_drawn (const BlCacheMap *map);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlCacheMap, bl_cache_map_free)
