/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An Aseprite file as it is stored, before its layers are flattened. */
#pragma once

#include "core/edit/art/art.h"
#include "core/formats/pictures/blend.h"

#define BL_ASE_NO_GROUP (-1)

typedef enum
{
  BL_ASE_INDEXED = 1, /* each value is the size of a pixel in bytes */
  BL_ASE_GREY = 2,
  BL_ASE_RGBA = 4,
} BlAseMode;

typedef struct
{
  guint32 id;
  int width; /* of a tile */
  int height;
  guint32 count;
  GBytes *pixels; /* the tiles, one below the other */
} BlAseTileset;

typedef struct
{
  char *name;
  gboolean is_shown; /* it and all its groups are visible */
  gboolean is_background;
  gboolean is_tilemap;
  guint32 tileset_id;
  BlBlendMode mode;
  guint opacity;
  int group; /* the layer that it is drawn into; BL_ASE_NO_GROUP in a file whose groups only order the list */
  int place; /* among the layers with the same `group` */
} BlAseLayer;

/* What one layer has in one frame. */
typedef struct
{
  guint layer;
  int z_index; /* how many layers later it is drawn */
  guint opacity;
  BlRect box;   /* a tilemap's size is in tiles */
  GBytes *data; /* pixels, or a tilemap's 32-bit cells */
  gboolean is_tilemap;
  guint32 id_mask;
  guint32 x_flip_mask;
  guint32 y_flip_mask;
  guint32 diagonal_flip_mask;
} BlAseCel;

typedef struct
{
  guint milliseconds;
  GArray *cels; /* BlAseCel, of the layers that are shown */
} BlAseFrame;

typedef struct
{
  char *name;
  guint first; /* frames */
  guint last;
  gboolean is_reversed;
  gboolean bounces;
  guint repeat; /* how often it plays, each way of a bounce counting once; 0 for ever */
} BlAseTag;

typedef struct
{
  int width;
  int height;
  BlAseMode mode;
  guint transparent; /* the index, on all layers but the background */
  BlPalette palette;
  guint palette_size; /* as the file states it */
  guint8 alphas[BL_MAX_COLOURS];
  gboolean palette_changes; /* in a later frame */
  gboolean has_slices;
  GArray *tilesets;
  GArray *layers;
  GArray *frames; /* at least one */
  GArray *tags;
} BlAseFile;

/* Clear `file` afterwards, even if this fails. */
gboolean bl_ase_file_parse (BlAseFile *file, GBytes *bytes, GError **error);
void bl_ase_file_clear (BlAseFile *file);

/* Draws all frames on one sheet. An indexed file keeps its indices, unless blending makes more colours than
 * fit. */
BlArt *bl_ase_file_flatten (BlAseFile *file, gboolean *has_partial_alpha, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BlAseFile, bl_ase_file_clear)
