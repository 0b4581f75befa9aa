/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A level: its size, its playfields and their layers. */
#pragma once

#include "core/model/level/gradient.h"
#include "core/model/level/layer.h"
#include "core/model/level/scroll-band.h"

/* A playfield is a group of layers that scroll as one. */
typedef struct
{
  double parallax_x; /* 1 moves with the camera, 0 holds still */
  double parallax_y;
  int repeat_width; /* the playfield's first so many pixels repeat for ever; 0 for no repeat */
  int repeat_height;
  BlScrollBands bands; /* none unless it has a `repeat_width` */
} BlPlayfield;

typedef struct
{
  BlShared shared;
  char *name;
  int width; /* in cells */
  int height;
  int cell_width; /* in pixels */
  int cell_height;
  BlColour backdrop; /* shows on the machines where nothing is painted */
  int gradient_count;
  BlGradient gradients[BL_MAX_GRADIENTS];
  GArray *playfields; /* BlPlayfield, back to front; at least one */
  GPtrArray *layers;  /* BlLayer, bottom to top, and so in the order of their playfields */
  BlProperties *properties;
  /* These are the highest ids that an import has given, or 0 in a level that no import made. They are never
   * given again, so that the next import cannot mistake a new layer or object for a removed one. */
  guint last_imported_layer;
  guint last_imported_object;
  guint import_id; /* what the record of its import knows it by, or 0 */
} BlLevel;

/* Returns a level with one playfield and no layers. */
BlLevel *bl_level_new (const char *name, int width, int height, int cell_width, int cell_height);

/* Takes the layer and gives it an id. `index` is -1 for the top. Returns the layer. */
BlLayer *bl_level_insert_layer (BlLevel *level, int index, BlLayer *layer);

/* Returns the index of the layer with that id, or -1. */
int bl_level_find_layer (const BlLevel *level, guint id);

/* Returns the index of the layer of that kind and name that comes after `skipped` others, or -1. */
int bl_level_find_layer_named (const BlLevel *level, BlLayerKind kind, const char *name, guint skipped);

static inline const BlLayer *
bl_level_get_layer (const BlLevel *level, guint index)
{
  return level->layers->pdata[index];
}

static inline BlLayer *
bl_level_edit_layer (BlLevel *level, guint index)
{
  return bl_shared_edit (&level->layers->pdata[index]);
}

static inline const BlPlayfield *
bl_level_get_playfield (const BlLevel *level, guint index)
{
  return &g_array_index (level->playfields, BlPlayfield, index);
}

static inline gboolean
bl_playfield_repeats (const BlPlayfield *playfield)
{
  return playfield->repeat_width > 0 || playfield->repeat_height > 0;
}

/* Only a playfield that scrolls with the camera holds actors, and cells that the hero collides with. */
static inline gboolean
bl_playfield_follows_camera (const BlPlayfield *playfield)
{
  return playfield->parallax_x == 1 && playfield->parallax_y == 1 && playfield->bands.count == 0;
}

static inline gboolean
bl_playfield_equal (const BlPlayfield *a, const BlPlayfield *b)
{
  return a->parallax_x == b->parallax_x && a->parallax_y == b->parallax_y
         && a->repeat_width == b->repeat_width && a->repeat_height == b->repeat_height
         && bl_scroll_bands_equal (&a->bands, &b->bands);
}

/* Returns the level's area in pixels. Nothing is drawn outside it. */
static inline BlRect
bl_level_bounds (const BlLevel *level)
{
  return (BlRect){ 0, 0, level->width * level->cell_width, level->height * level->cell_height };
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlLevel, bl_shared_unref)
