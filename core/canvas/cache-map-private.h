/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the files of the cache map share. */
#pragma once

#include "core/canvas/cache-map.h"

/* Above its palette entry, a cached pixel says whether it is dimmed, and then which playfield it is of. */
#define PIXEL_DIMMED 0x200
#define PIXEL_VALUES 0x400

/* Rectangles here count samples: sample (x, y) is a playfield's pixel (x × step, y × step), and its picture
 * keeps it at (x mod width, y mod height). The samples of a playfield that is shown repeated go on for ever.
 */
typedef struct
{
  BlImage *picture;
  BlRect valid;
  BlPoint shift; /* where sample 0, 0 is in the view */
  int camera_x;  /* the lines of scroll bands are kept as they slide for this */
} Cache;

struct BlCacheMap
{
  BlProject *project;
  guint level_index;
  guint bright_layer;
  BlShownColours *colours; /* or NULL */
  gboolean has_camera;
  BlPoint camera;
  int step;
  GArray *caches; /* Cache, one for each playfield */
  GArray *damage; /* BlDamage, in samples, still to be redrawn */
  guint64 drawn;
};

static inline const BlLevel *
get_level (const BlCacheMap *map)
{
  return bl_project_get_level (map->project, map->level_index);
}

static inline Cache *
get_cache (const BlCacheMap *map, guint playfield)
{
  return &g_array_index (map->caches, Cache, playfield);
}

/* Redraws what is damaged or newly in view. `reach` is the view's samples. */
void bl_cache_map_update (BlCacheMap *map, BlRect reach, int step);
