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

/* One of the map's tilesets, how the map uses it, and what it has become. */
typedef struct
{
  BlTiledTileset *tiled;
  guint uses;          /* BlTiledUse */
  guint last_id;       /* the highest that a kept layer has */
  gboolean is_missing; /* its file cannot be read */
  guint number;        /* its number in cells; 0 if it is left out */
  BlTileset *tileset;  /* the project's tileset */
} BlTiledTilesetEntry;

/* What an image layer becomes: a tileset of cell-sized tiles, which are laid out in order and repeated. */
typedef struct
{
  guint number; /* its number in cells */
  BlRect cells; /* the part of the level that it covers */
  int columns;
  int rows;
} BlTiledImageLayer;

/* What a layer of the level was in Tiled. */
typedef struct
{
  BlTiledLayerKind kind;
  BlTiledStyle style;      /* with its groups' opacity and tint */
  gboolean is_as_stated;   /* nothing is to be assumed about it */
  const char *shared_name; /* in a file of levels, the name under which it shares drawn tiles; else NULL */
  const GArray *undrawn;   /* BlTiledLooseTile: those that are still to be drawn into its cells, or NULL */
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
  guint64 is_translucent; /* its own pixels are blended; 64 bits, so that the struct has no padding */
} BlTiledTransform;

typedef struct
{
  BlTiledTransform transform;
  gboolean is_anonymous; /* it has no name, no class and no properties, not even from its tile */
} BlTiledTileObject;

/* What is known of one level while it is converted. */
typedef struct
{
  BlTiledMap *map;
  BlPoint origin;           /* the map's cell that is the level's first */
  GHashTable *origins;      /* BlTiledOrigin, by a layer's id */
  GHashTable *tile_objects; /* BlTiledTileObject, by an object's id */
  GHashTable *object_ids;
  GHashTable *named_objects; /* the ids of those that rules name */
  guint last_object_id;
  guint spare_layers; /* how many more the level can have than its map has */
} BlTiledLevelNotes;

typedef struct
{
  GArray *all_notes; /* BlTiledLevelNotes, for each level */
  /* These three are of the level that is being worked on. */
  BlTiledLevelNotes *notes;
  BlTiledMap *map;
  BlLevel *level;
  const BlImportOptions *options;
  GPtrArray *art;           /* BlArt: for each of the project's tilesets, until their colours are merged */
  GHashTable *image_layers; /* BlTiledImageLayer, by BlTiledLayer */
  BlTask *task;
  BlProject *project;        /* new, so each tileset's id is its index plus one */
  BlTiledTilesetEntry *sets; /* in the order of their first ids */
  guint set_count;
  const BlTiledTilesetEntry
      *numbered_sets[BL_MAX_TILESETS + 1]; /* by their numbers in cells; NULL for other tilesets */
  gboolean has_drawn_tiles;
  gboolean is_scorpion;          /* the map was made for Scorpion Engine */
  GHashTable *translucent_tiles; /* by bl_tile_key() */
  GHashTable *painters;          /* BlTiledPainter, by the `shared_name` of layers */
  GHashTable *type_tiles;      /* the sprite's id, by the bl_tile_key() of a tile that is a type's picture */
  GHashTable *classed_objects; /* the ids of those whose class is to make them of a stock type */
  gint64 cell_count;
  BlLayer *last_tiles; /* the tile layer that a BL_TILED_ROLE layer would belong to, or NULL */
} BlTiledConverter;

/* values.c */

/* Returns the tileset that a global id belongs to, or NULL. */
BlTiledTilesetEntry *bl_tiled_find_tileset (const BlTiledConverter *converter, guint32 gid);

/* Returns the cell for a global id, which is empty if `set` is NULL or has no such tile. */
BlCell bl_tiled_cell (const BlTiledTilesetEntry *set, guint32 gid);

/* Multiplies two colours. */
BlColour bl_tiled_tint (BlColour a, BlColour b);

/* Rounds to a whole pixel, and notes in `losses` if a fraction is lost. */
int bl_tiled_round (double pixels, guint *losses);

/* properties.c */

/* Adds a part's properties to `properties`, with its class as one more. Unless `flags` is NULL, a boolean
 * that is named after a flag sets or clears that flag instead. */
void bl_tiled_take_properties (const BlTiledPart *part, BlProperties **properties, guint16 *flags);

/* Makes inert the properties that our export has listed as such. */
void bl_tiled_take_inert (BlProperties **properties);

/* Returns a property that is a whole number from `-most` to `most`, or else 0. */
int bl_tiled_get_number (const BlProperties *properties, const char *name, int most);

/* losses.c */

/* Adds a warning for each BlTiledLoss in `losses`, about a subject such as a layer. */
void bl_tiled_note_losses (const BlTiledConverter *converter, guint losses, const char *subject, ...)
    G_GNUC_PRINTF (3, 4);

/* Warns that what `text` says happened `count` times in a layer. */
void bl_tiled_warn_of_layer (const BlTiledConverter *converter, const BlLayer *layer, const char *text,
                             gsize count);

/* Takes over the error from reading a tileset or a picture, and makes a warning of it. Returns FALSE, with
 * `error` set, if the import cannot go on without that file. */
gboolean bl_tiled_go_on_without (const BlTiledConverter *converter, GError *problem, const char *what,
                                 GError **error);

/* layers.c */

/* Returns NULL for a layer that the import has added. */
const BlTiledOrigin *bl_tiled_get_origin (const BlTiledConverter *converter, const BlLayer *layer);

/* Inserts at `place` an empty layer with the name and settings of the one at `index`. Returns NULL if the
 * level has too many. */
BlLayer *bl_tiled_add_layer_like (BlTiledConverter *converter, guint index, BlLayerKind kind, guint place);

/* Returns each different BlCell of a tile layer at least once, or the tile of each object of an object layer.
 */
GArray *bl_tiled_list_cells (const BlLayer *layer);

/* sheets.c */

/* Decides which pixels are transparent: by the command line, else by the map, else by the engine that it was
 * made for. */
BlTransparency bl_tiled_choose_transparency (const BlTiledConverter *converter, const BlTiledImage *image,
                                             const BlArt *art);

/* Loads a picture that the file `referrer` names. One that cannot be read gives a warning and blank art, of
 * the size that the file states or else of `size`. */
BlArt *bl_tiled_load_art (const BlTiledConverter *converter, const BlTiledImage *image, const char *referrer,
                          BlPoint size, GError **error);

/* Returns transparent art, which is true colour if `palette` is NULL. */
BlArt *bl_tiled_new_sheet (const char *name, int width, int height, const BlPalette *palette);

/* `to` must be true colour, or have the palette of `from`. */
void bl_tiled_copy_pixel (BlArt *to, int to_x, int to_y, const BlArt *from, int x, int y);

/* Places boxes of known sizes in rows, on a sheet that is about square. Returns the sheet's bounds. */
BlRect bl_tiled_place_boxes (BlRect *const *boxes, guint count);

/* Adds a tileset to the project, and takes over `art`. Its pixels index the project's palette only after
 * bl_tiled_merge_colours(). */
BlTileset *bl_tiled_add_sheet (BlTiledConverter *converter, const char *name, BlArt *art, int tile_width,
                               int tile_height);

/* collections.c */

/* Returns a sheet of all the collection's pictures, and moves each tile's box to its place there. */
BlArt *bl_tiled_pack_collection (const BlTiledConverter *converter, BlTiledTileset *tiled, GError **error);

/* blockouts.c */

/* Returns a sheet of the tileset's materials, and sets the box of each. */
BlArt *bl_tiled_draw_materials (BlTiledTileset *tiled, GError **error);

/* stacks.c */

/* Spreads a layer's loose tiles over as many grids as they need, and returns those from the bottom up. The
 * tiles that no cell can show stay in `tiled`, and if there are any, the last grid is empty and is for them.
 */
GPtrArray *bl_tiled_unstack (BlTiledConverter *converter, BlTiledLayer *tiled, BlLayer *layer, guint *losses);

/* translucency.c */

/* Finds the tiles whose pixels are mostly translucent, such as shadows and glass. A tile that only has soft
 * edges does not count, so that it keeps its few colours and stays tied to its picture. */
void bl_tiled_find_translucent_tiles (const BlTiledConverter *converter);
gboolean bl_tiled_is_translucent (const BlTiledConverter *converter, BlCell cell);

/* image-layers.c */

/* Makes the layer's tileset, and notes it in the converter. `offset` is the picture's position in the level.
 */
gboolean bl_tiled_cut_image_layer (BlTiledConverter *converter, BlTiledLayer *tiled, BlPoint offset,
                                   GError **error);
void bl_tiled_fill_image_layer (const BlTiledImageLayer *image_layer, BlLayer *layer);

/* tilesets.c. Both leave out the tilesets that only skipped layers use. */
gboolean bl_tiled_read_tilesets (BlTiledConverter *converter, GError **error);
gboolean bl_tiled_convert_tilesets (BlTiledConverter *converter, GError **error);

/* colours.c */

/* Makes the project's palette out of the colours of all sheets. */
void bl_tiled_merge_colours (BlTiledConverter *converter);

/* Adds the colours inside a box to a set. It stops once there are more than a palette holds. */
void bl_tiled_add_colours (const BlArt *art, BlRect box, GHashTable *colours);

/* cells.c */

/* Warns of `count` cells whose tiles no tileset has. `gid` and `place` are the first one's. */
void bl_tiled_warn_of_unknown_tiles (const BlTiledConverter *converter, const BlLayer *layer, gsize count,
                                     guint32 gid, BlPoint place);

/* Sets the map's size and the origin in the level's notes from the cells that are painted. */
gboolean bl_tiled_measure_infinite_map (BlTiledConverter *converter, GError **error);
void bl_tiled_convert_cells (const BlTiledConverter *converter, const BlTiledLayer *tiled, BlLayer *layer,
                             guint *losses);

/* object-cells.c */

/* These move what objects they can out of the layer `objects` and into the cells of `tiles`. */
void bl_tiled_objects_to_cells (const BlTiledConverter *converter, BlLayer *objects, BlLayer *tiles);
void bl_tiled_objects_to_flags (const BlTiledConverter *converter, BlLayer *objects, BlLayer *tiles);

/* Finds the cell that would show a tile object, and its place. Returns FALSE if no cell is near enough. */
gboolean bl_tiled_find_cell (const BlTiledConverter *converter, const BlObject *object,
                             const BlLayer *objects, const BlLayer *tiles, BlCell *cell, BlPoint *place);

/* objects.c */

/* Returns `id` if that is free and not 0, or else a new id. */
guint bl_tiled_choose_object_id (BlTiledConverter *converter, guint id);
void bl_tiled_convert_objects (BlTiledConverter *converter, const BlTiledLayer *tiled, BlTiledStyle style,
                               BlLayer *layer);

/* level.c */

/* Checks the names of the layers to skip against the layers of all levels. */
gboolean bl_tiled_check_skipped (const BlTiledConverter *converter, GError **error);

/* These are steps for the level that is being worked on. */
gboolean bl_tiled_survey_level (BlTiledConverter *converter, GError **error);
gboolean bl_tiled_cut_image_layers (BlTiledConverter *converter, GError **error);
gboolean bl_tiled_convert_level (BlTiledConverter *converter, GError **error);

/* actor-types.c */

/* Makes types of the tiles that our export wrote for them. Call it before the tiles' properties are read. */
void bl_tiled_take_types (BlTiledConverter *converter, const BlTiledTilesetEntry *set);

/* Notes what the class of an object that has just been converted means. */
void bl_tiled_read_type (BlTiledConverter *converter, const BlLayer *layer, BlObject *object);

/* Call the first once all objects have their types. The second then says whether an object is more than a
 * picture in play. */
void bl_tiled_find_named_objects (BlTiledConverter *converter);
gboolean bl_tiled_takes_part (const BlTiledConverter *converter, const BlObject *object);

/* Makes inert the rules that a tile has only to hand them to its objects. */
void bl_tiled_settle_tile_rules (BlTiledConverter *converter);

/* Rules on a layer or a tileset, or under a name such as "Rules", are only data. */
void bl_tiled_warn_of_idle_rules (const BlTiledConverter *converter);

/* overlay-layers.c */

/* Makes marker layers of collision overlays and of layers of editor icons. */
void bl_tiled_assume_roles (BlTiledConverter *converter);

/* Returns whether a layer's name says that its tile objects are actors, as "Enemies" does. */
gboolean bl_tiled_names_actors (const char *name);

/* Makes the layer a marker with those flags, in a way that a later mapping can take back. */
void bl_tiled_assume_marker (BlLayer *layer, guint16 flags);

/* scorpion.c. Call the first before the tilesets are converted, and the second once there is a level. */
void bl_scorpion_translate_properties (BlTiledConverter *converter);
void bl_scorpion_convert_icons (BlTiledConverter *converter);
