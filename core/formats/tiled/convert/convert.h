/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the files that turn a Tiled map into a project share. */
#pragma once

#include "core/base/error.h"
#include "core/formats/tiled/tiled-map.h"

/* The property of a tile that has collision shapes. */
#define BL_TILED_COLLISION_SHAPE "collision-shape"

typedef enum
{
  BL_USE_SKIPPED = 1 << 0,
  BL_USE_KEPT = 1 << 1,
} BlTiledUse;

/* One of the map's tilesets. */
typedef struct
{
  BlTiledTileset *tiled;
  guint uses;          /* BlTiledUse */
  guint last_id;       /* the highest that a kept layer has */
  gboolean is_missing; /* its file cannot be read */
  guint number;        /* what cells call it; 0 if it is left out */
  BlTileset *tileset;  /* in the project */
} BlTiledSet;

/* What an image layer becomes: a tileset of cell-sized tiles, laid in their order and over and over. */
typedef struct
{
  guint number; /* what cells call it */
  BlRect cells; /* that it covers */
  int columns;
  int rows;
} BlTiledBackdrop;

/* What a layer of the level was in Tiled. */
typedef struct
{
  BlTiledLayerKind kind;
  BlTiledStyle style;    /* with its groups' opacity and tint */
  gboolean is_as_stated; /* nothing is to be assumed about it */
} BlTiledOrigin;

/* A tile as Tiled draws it, in the level's pixels. */
typedef struct
{
  BlCell cell; /* only the tileset, tile and flips */
  double x;    /* the bottom left corner of the box that the tile is scaled to */
  double y;
  double width;
  double height;
  double rotation;    /* in degrees, clockwise */
  BlTiledPoint pivot; /* from that corner */
  BlTiledStyle style;
  guint64 is_translucent; /* its own pixels are to be blended. So wide that the struct has no padding */
} BlTiledTransform;

typedef struct
{
  BlTiledTransform pose;
  gboolean is_anonymous; /* it has no name, no class and no properties, not even from its tile */
} BlTiledTileObject;

typedef struct
{
  BlTiledMap *map;
  const BlImportOptions *options;
  BlPoint origin;        /* the map's cell that is the level's first */
  GPtrArray *art;        /* BlArt: for each of the project's tilesets, until their colours are merged */
  GHashTable *backdrops; /* BlTiledBackdrop, by BlTiledLayer */
  BlTask *task;
  BlProject *project;
  BlLevel *level;
  BlTiledSet *sets; /* in the order of their first ids */
  guint set_count;
  const BlTiledSet *numbered_sets[BL_MAX_TILESETS + 1]; /* by what cells call them; NULL for other tilesets */
  gboolean has_drawn_tiles;
  gboolean is_scorpion;          /* the map was made for Scorpion Engine */
  GHashTable *translucent_tiles; /* by bl_tiled_tile_key() */
  GHashTable *origins;           /* BlTiledOrigin, by a layer's id */
  GHashTable *tile_objects;      /* BlTiledTileObject, by an object's id */
  GHashTable *object_ids;
  guint last_object_id;
  gint64 cell_count;
  BlLayer *last_tiles; /* the layer that one with a BL_TILED_ROLE would belong to, or NULL */
} BlTiledConverter;

static inline gpointer
bl_tiled_tile_key (guint tileset, guint id)
{
  return GUINT_TO_POINTER (tileset << 16 | id);
}

/* The tileset whose ids a global id is among, or NULL. */
BlTiledSet *bl_tiled_find_set (const BlTiledConverter *converter, guint32 gid);

/* Empty if there is no such tile. */
BlCell bl_tiled_cell (const BlTiledSet *set, guint32 gid);

/* Adds a part's properties, and its class as one. With `flags`, those named after a flag set or clear it
 * instead. */
void bl_tiled_take_properties (const BlTiledPart *part, BlProperties **properties, guint16 *flags);

/* Notes each loss, about a subject such as a layer. */
void bl_tiled_note_losses (const BlTiledConverter *converter, guint losses, const char *subject, ...)
    G_GNUC_PRINTF (3, 4);

/* Notes that what `text` says happened so many times in a layer. */
void bl_tiled_warn_of_layer (const BlTiledConverter *converter, const BlLayer *layer, const char *text,
                             gsize count);

/* Takes the problem with a tileset's or a picture's file. Returns FALSE if the import cannot go on without
 * it. */
gboolean bl_tiled_go_on_without (const BlTiledConverter *converter, GError *problem, const char *what,
                                 GError **error);

/* NULL for a layer that the map did not have. */
const BlTiledOrigin *bl_tiled_get_origin (const BlTiledConverter *converter, const BlLayer *layer);

/* Puts an empty layer of that kind, with the settings of the one at `index`, at `place`. NULL if there is no
 * room. */
BlLayer *bl_tiled_add_twin (BlTiledConverter *converter, guint index, BlLayerKind kind, guint place);

/* The different BlCell values of a tile layer, some of them twice; or the tiles of a layer's objects. */
GArray *bl_tiled_list_cells (const BlLayer *layer);

/* Multiplies two colours. */
BlColour bl_tiled_tint (BlColour a, BlColour b);

/* A property as a whole number from `-most` to `most`, or 0. */
int bl_tiled_get_number (const BlProperties *properties, const char *name, int most);

/* Notes in `losses` if that loses a fraction. */
int bl_tiled_round (double pixels, guint *losses);

/* convert-art.c */

/* Which pixels are transparent, by the command line, the map, or the engine that it was made for. */
BlTransparency bl_tiled_choose_transparency (const BlTiledConverter *converter, const BlTiledImage *image,
                                             const BlArt *art);

/* `referrer` is the file that names the picture. One that cannot be read gives a warning, and blank art of
 * the size that the file says, or else of `size`. */
BlArt *bl_tiled_load_art (const BlTiledConverter *converter, const BlTiledImage *image, const char *referrer,
                          BlPoint size, GError **error);

/* Packs a collection's pictures on one sheet, and moves each tile's box to its place there. */
BlArt *bl_tiled_pack_collection (const BlTiledConverter *converter, BlTiledTileset *tiled, GError **error);

/* Gives places to boxes of known sizes, in rows on a sheet that is about square. Returns the sheet's bounds.
 */
BlRect bl_tiled_place_boxes (BlRect *const *boxes, guint count);

/* Finds the tiles that are mostly partly transparent, such as shadows and glass. A tile that only has soft
 * edges is not, so that it keeps its few colours and stays tied to its picture. */
void bl_tiled_find_translucent_tiles (const BlTiledConverter *converter);
gboolean bl_tiled_is_translucent (const BlTiledConverter *converter, BlCell cell);

/* `offset` is in the level. */
gboolean bl_tiled_cut_backdrop (BlTiledConverter *converter, BlTiledLayer *tiled, BlPoint offset,
                                GError **error);

/* convert-tilesets.c */
gboolean bl_tiled_read_tilesets (BlTiledConverter *converter, GError **error);
gboolean bl_tiled_convert_tilesets (BlTiledConverter *converter, GError **error);

/* Takes the art. The tileset has its sheet until bl_tiled_merge_colours() replaces it. */
BlTileset *bl_tiled_add_sheet (BlTiledConverter *converter, const char *name, BlArt *art, int tile_width,
                               int tile_height);

/* convert-colours.c */
void bl_tiled_merge_colours (BlTiledConverter *converter);

/* Adds those of a box to a set. Stops once there are more than a palette holds. */
void bl_tiled_add_colours (const BlArt *art, BlRect box, GHashTable *colours);

/* convert-cells.c */
gboolean bl_tiled_measure_infinite_map (BlTiledConverter *converter, GError **error);
void bl_tiled_convert_cells (const BlTiledConverter *converter, const BlTiledLayer *tiled, BlLayer *layer,
                             guint *losses);
void bl_tiled_lay_backdrop (const BlTiledBackdrop *backdrop, BlLayer *layer);

/* These move what objects they can out of `objects` and into the cells of `tiles`. */
void bl_tiled_fold_cells (const BlTiledConverter *converter, BlLayer *objects, BlLayer *tiles);
void bl_tiled_fold_flags (const BlTiledConverter *converter, BlLayer *objects, BlLayer *tiles);

/* The cell that would show a tile object, and its place. FALSE if no cell is near enough. */
gboolean bl_tiled_find_cell (const BlTiledConverter *converter, const BlObject *object,
                             const BlLayer *objects, const BlLayer *tiles, BlCell *cell, BlPoint *place);

/* convert-objects.c. The first gives `id` if that is free and not 0. */
guint bl_tiled_choose_object_id (BlTiledConverter *converter, guint id);
void bl_tiled_convert_objects (BlTiledConverter *converter, const BlTiledLayer *tiled, BlTiledStyle style,
                               BlLayer *layer);

/* assumptions.c: makes markers of collision overlays and of layers of editor icons. */
void bl_tiled_assume_roles (BlTiledConverter *converter);

/* Whether a layer's name says that its tile objects are no scenery, as "Enemies" does. */
gboolean bl_tiled_names_actors (const char *name);

/* Makes the layer a marker with those flags, in a way that a later mapping can take back. */
void bl_tiled_assume_marker (BlLayer *layer, guint16 flags);

/* scorpion.c. The first comes before the tilesets are converted, and the second once there is a level. */
void bl_scorpion_translate_properties (BlTiledConverter *converter);
void bl_scorpion_convert_icons (BlTiledConverter *converter);

/* convert-looks.c: draws what cells and actors cannot show into new tiles. */
gboolean bl_tiled_redraw_tiles (BlTiledConverter *converter, GError **error);

/* convert-scenery.c. The ids of the objects that should become cells. */
GHashTable *bl_tiled_choose_scenery (const BlTiledConverter *converter);

/* The layer at `index` is one of objects. Its scenery goes to a new layer below it. */
void bl_tiled_convert_scenery (BlTiledConverter *converter, guint index, GHashTable *scenery);
