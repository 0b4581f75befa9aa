/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/art/art-import.h"

#include "core/base/error.h"
#include "core/edit/art/art-slicing.h"
#include "core/edit/layers/level-edits.h"
#include "core/edit/palette/palette-edits.h"
#include "core/edit/palette/palette-match.h"
#include "core/edit/palette/palette-merge.h"
#include "core/edit/palette/source-colours.h"

#include <glib/gi18n.h>

#define FRAME_MILLISECONDS 100
#define EMPTY_LEVEL_WIDTH 1024 /* pixels */
#define EMPTY_LEVEL_HEIGHT 512

static BlArtOptions
fill_in_tile_size (const BlArt *art, BlArtOptions options)
{
  int width = art->sprite != NULL ? art->frame_width : art->image->width - 2 * options.margin;
  int height = art->sprite != NULL ? art->frame_height : art->image->height - 2 * options.margin;
  gboolean fits_frame = MIN (width, height) > 0 && MAX (width, height) <= BL_MAX_FRAME_SIDE;
  gboolean is_whole = options.use == BL_ART_AS_SPRITES
                          ? fits_frame || art->sprite != NULL
                          : options.use == BL_ART_AS_TILESET && fits_frame && art->sprite != NULL;

  if (options.tile_width == 0)
    options.tile_width = is_whole ? width : BL_DEFAULT_TILE_SIDE;
  if (options.tile_height == 0)
    options.tile_height = is_whole ? height : BL_DEFAULT_TILE_SIDE;
  return options;
}

static gboolean
check_options (const BlProject *project, const BlArt *art, const BlArtOptions *options, GError **error)
{
  int limit = options->use == BL_ART_AS_SPRITES ? BL_MAX_FRAME_SIDE : BL_MAX_CELL_SIDE;

  if (project->tilesets->len >= BL_MAX_TILESETS)
    return bl_fail (error, BL_ERROR_LIMIT, _ ("the project already has %d tilesets"), BL_MAX_TILESETS);
  if (MIN (options->tile_width, options->tile_height) < 1
      || MAX (options->tile_width, options->tile_height) > limit)
    return bl_fail (error, BL_ERROR_LIMIT,
                    options->use == BL_ART_AS_SPRITES
                        ? _ ("the frames are %d×%d, and the limit is %d pixels a side")
                        : _ ("the tiles are %d×%d, and the limit is %d pixels a side"),
                    options->tile_width, options->tile_height, limit);
  if (MIN (options->margin, options->spacing) < 0
      || MAX (options->margin, options->spacing) > BL_MAX_CELL_SIDE)
    return bl_fail (error, BL_ERROR_LIMIT, _ ("the margin and the spacing go from 0 to %d pixels"),
                    BL_MAX_CELL_SIDE);
  if (options->margin >= MIN (art->image->width, art->image->height))
    return bl_fail (error, BL_ERROR_SETTING, _ ("the margin leaves nothing of the picture"));
  if (options->transparency.kind != BL_TRANSPARENT_INDEX)
    return TRUE;
  if (art->colours != NULL)
    return bl_fail (error, BL_ERROR_SETTING,
                    _ ("a true-colour picture has no indices; name the transparent colour, such as #ff00ff"));
  if (options->transparency.index < 0 || options->transparency.index >= art->palette.count)
    return bl_fail (error, BL_ERROR_SETTING, _ ("there is no index %d; the picture’s go from 0 to %d"),
                    options->transparency.index, art->palette.count - 1);
  return TRUE;
}

static gboolean
has_same_colours (const BlPalette *a, const BlPalette *b, BlCycle cycle)
{
  return memcmp (a->colours + cycle.first, b->colours + cycle.first,
                 MAX (cycle.last - cycle.first + 1, 0) * sizeof (BlColour))
         == 0;
}

static gboolean
take_cycle (BlPalette *palette, BlCycle cycle)
{
  int found = bl_palette_find_cycle (palette, cycle.first);

  return (found >= 0 && palette->cycles[found].first == cycle.first
          && palette->cycles[found].last == cycle.last)
         || bl_palette_set_cycle (palette, palette->cycle_count, cycle, NULL);
}

/* Art that was not painted for one of the project's cycles must not land in it, or it would flash. */
static void
merge_colours (const BlProject *project, BlPalette *palette, BlArt *art, BlTask *task)
{
  const BlPalette own = art->palette;
  BlPalette merged = *palette;
  gboolean is_spare[BL_MAX_COLOURS];

  bl_project_find_spare_colours (project, -1, is_spare);
  for (int i = 0; i < palette->cycle_count; i++)
    if (art->colours != NULL || !has_same_colours (palette, &own, palette->cycles[i]))
      for (int entry = palette->cycles[i].first; entry <= palette->cycles[i].last; entry++)
        merged.flags[entry] |= BL_ENTRY_RESERVED;
  bl_palette_merge_over (&merged, is_spare, &art, 1, task);
  memcpy (merged.flags, palette->flags, sizeof merged.flags);
  *palette = merged;
  for (int i = 0; i < own.cycle_count; i++)
    if (!has_same_colours (palette, &own, own.cycles[i]) || !take_cycle (palette, own.cycles[i]))
      bl_task_warn (task, _ ("%s: the cycle of colours %d to %d was left out, as those entries are taken"),
                    art->name, own.cycles[i].first, own.cycles[i].last);
}

static gboolean
is_name_taken (const BlProject *project, const char *name)
{
  gboolean is_taken = bl_project_has_tileset_named (project, name);

  for (guint i = 0; i < project->sprites->len; i++)
    is_taken |= g_str_equal (bl_project_get_sprite (project, i)->name, name);
  return is_taken || bl_project_find_level (project, name, NULL) >= 0;
}

static char *
choose_name (const BlProject *project, const BlArt *art)
{
  g_autofree char *stem = g_path_get_basename (art->name);
  char *dot = strrchr (stem, '.');

  if (dot != NULL && dot != stem)
    *dot = '\0';

  char *name = g_strdup (stem);

  for (int number = 2; is_name_taken (project, name); number++)
    {
      g_free (name);
      name = g_strdup_printf ("%s %d", stem, number);
    }
  return name;
}

static gboolean
add_level (BlProject *project, const BlArt *art, const char *name, const BlArtOptions *options, BlTask *task,
           GError **error)
{
  g_autoptr (BlTileset) tileset = NULL;
  BlLevel *level = bl_art_slice (project, art->image, name, options, &tileset, task, error);

  if (level == NULL)
    return FALSE;
  level->backdrop = options->transparency.kind == BL_TRANSPARENT_AS_FILE ? art->backdrop : 0;
  bl_project_append_tileset (project, g_steal_pointer (&tileset));
  g_ptr_array_add (project->levels, level);
  return TRUE;
}

static BlSprite *
sprite_from_rows (const BlTileset *tileset)
{
  BlSprite *sprite = bl_sprite_new ("");
  BlAnimation *animation = NULL;
  int y = -1;

  for (guint id = 0; id < tileset->tiles->len; id++)
    {
      BlFrame frame = { .box = bl_tileset_get_tile (tileset, id)->box, .milliseconds = FRAME_MILLISECONDS };

      if (bl_image_box_is_clear (tileset->sheet, frame.box))
        continue;
      if (animation == NULL || frame.box.y != y)
        {
          g_autofree char *name = g_strdup_printf ("row-%u", sprite->animations->len + 1);

          animation = bl_sprite_add_animation (sprite, animation == NULL ? "idle" : name);
          y = frame.box.y;
        }
      g_array_append_val (animation->frames, frame);
    }
  return sprite;
}

static void
add_sprite (BlProject *project, const BlArt *art, const BlTileset *tileset)
{
  gboolean has_own = art->sprite != NULL && art->frame_width == tileset->tile_width
                     && art->frame_height == tileset->tile_height;
  BlSprite *sprite = has_own ? bl_shared_copy (art->sprite) : sprite_from_rows (tileset);

  bl_set_string (&sprite->name, tileset->name);
  for (guint i = 0; i < sprite->animations->len; i++)
    {
      GArray *frames = bl_sprite_edit_animation (sprite, i)->frames;

      for (guint j = 0; j < frames->len; j++)
        g_array_index (frames, BlFrame, j).tileset = tileset->id;
    }
  bl_project_append_sprite (project, sprite);
}

/* Each tile of an animation's first frame plays the tiles at the same place in its other frames. */
static void
animate_tiles (BlTileset *tileset, const GArray *frames)
{
  int columns = tileset->sheet->width / tileset->tile_width;
  BlRect first = g_array_index (frames, BlFrame, 0).box;

  for (int y = 0; y < first.height; y += tileset->tile_height)
    for (int x = 0; x < first.width; x += tileset->tile_width)
      {
        g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (BlTileFrame));
        gboolean moves = FALSE;

        for (guint i = 0; i < frames->len; i++)
          {
            const BlFrame *frame = &g_array_index (frames, BlFrame, i);
            int left = frame->box.x + x;
            int top = frame->box.y + y;
            BlTileFrame step = { top / tileset->tile_height * columns + left / tileset->tile_width,
                                 frame->milliseconds };

            g_array_append_val (steps, step);
            for (int row = 0; row < tileset->tile_height && !moves; row++)
              moves = memcmp (bl_image_row (tileset->sheet, top + row) + left,
                              bl_image_row (tileset->sheet, first.y + y + row) + first.x + x,
                              tileset->tile_width * sizeof (BlPixel))
                      != 0;
          }

        BlTile *tile = bl_tileset_edit_tile (tileset, g_array_index (steps, BlTileFrame, 0).tile);

        if (moves && tile->frames == NULL)
          tile->frames = g_steal_pointer (&steps);
      }
}

static void
keep_animations (BlTileset *tileset, const BlArt *art, BlTask *task)
{
  if (tileset->margin != 0 || tileset->spacing != 0 || art->frame_width % tileset->tile_width != 0
      || art->frame_height % tileset->tile_height != 0)
    {
      bl_task_warn (task, _ ("%s: the tiles do not animate, as they do not fill the %d×%d frames"), art->name,
                    art->frame_width, art->frame_height);
      return;
    }
  for (guint i = 0; i < art->sprite->animations->len; i++)
    animate_tiles (tileset, bl_sprite_get_animation (art->sprite, i)->frames);
}

static void
warn_of_leftovers (const BlTileset *tileset, const BlArt *art, BlTask *task)
{
  const BlImage *sheet = tileset->sheet;
  BlRect last = bl_tileset_get_tile (tileset, tileset->tiles->len - 1)->box;
  int gap = MAX (tileset->margin, tileset->spacing);
  int right = last.x + last.width + gap;
  int bottom = last.y + last.height + gap;

  if (!bl_image_box_is_clear (sheet, (BlRect){ right, 0, sheet->width - right, sheet->height })
      || !bl_image_box_is_clear (sheet, (BlRect){ 0, bottom, sheet->width, sheet->height - bottom }))
    bl_task_warn (task, _ ("%s: the picture is %d×%d, so tiles of %d×%d leave its right or bottom edge out"),
                  art->name, sheet->width, sheet->height, last.width, last.height);
}

static gboolean
add_sheet (BlProject *project, const BlArt *art, const char *name, const BlArtOptions *options, BlTask *task,
           GError **error)
{
  g_autoptr (BlTileset) tileset =
      bl_tileset_new (name, art->image, options->tile_width, options->tile_height);

  tileset->source = g_strdup (art->source);
  tileset->source_digest = g_strdup (art->source_digest);
  tileset->transparency = options->transparency;
  tileset->margin = options->margin;
  tileset->spacing = options->spacing;
  if (!bl_tileset_cut (tileset, error))
    return FALSE;
  if (tileset->tiles->len == 0)
    return bl_fail (error, BL_ERROR_SETTING, _ ("the picture is %d×%d, too small for a tile of %d×%d"),
                    art->image->width, art->image->height, options->tile_width, options->tile_height);
  warn_of_leftovers (tileset, art, task);
  bl_project_append_tileset (project, bl_shared_ref (tileset));
  if (options->use == BL_ART_AS_SPRITES)
    add_sprite (project, art, tileset);
  else if (art->sprite != NULL)
    keep_animations (tileset, art, task);
  return TRUE;
}

gboolean
bl_project_add_art (BlProject *project, const BlArt *art, const BlArtOptions *options, BlTask *task,
                    GError **error)
{
  BlArtOptions whole = fill_in_tile_size (art, *options);
  g_autoptr (BlArt) copy = bl_art_copy (art);
  g_autofree char *name = choose_name (project, art);
  BlPalette palette = project->palette;

  if (whole.use == BL_ART_AS_LEVEL && art->sprite != NULL)
    {
      if (art->frame_width != art->image->width || art->frame_height != art->image->height)
        bl_task_warn (task, _ ("%s: the level shows the first frame; import it as sprites for the others"),
                      art->name);
      bl_art_keep_first_frame (copy);
    }
  if (check_options (project, copy, &whole, error))
    {
      if (whole.transparency.kind == BL_TRANSPARENT_INDEX)
        whole.transparency.colour = art->palette.colours[whole.transparency.index];
      bl_art_apply_transparency (copy, whole.transparency);
      if (whole.use == BL_ART_AS_LEVEL)
        g_array_append_vals (copy->shown, &(BlRect){ 0, 0, copy->image->width, copy->image->height }, 1);

      g_autoptr (GArray) colours = whole.use == BL_ART_AS_LEVEL ? NULL : bl_source_colours_new (copy);

      gboolean is_matched = whole.matches_palette && bl_palette_match (&palette, copy);

      if (!is_matched)
        merge_colours (project, &palette, copy, task);
      if ((whole.use == BL_ART_AS_LEVEL ? add_level : add_sheet) (project, copy, name, &whole, task, error))
        {
          BlTileset *tileset = bl_project_edit_tileset (project, project->tilesets->len - 1);

          tileset->source_colours = g_steal_pointer (&colours);
          tileset->matches_palette = is_matched;
          project->palette = palette;
          return TRUE;
        }
    }
  g_prefix_error (error, "%s: ", art->name);
  return FALSE;
}

BlProject *
bl_project_new_from_art (const BlArt *art, const BlArtOptions *options, BlTask *task, GError **error)
{
  g_autoptr (BlProject) project = bl_project_new ();

  if (!bl_project_add_art (project, art, options, task, error))
    return NULL;
  if (project->levels->len == 0)
    {
      const BlTileset *tileset = bl_project_get_tileset (project, 0);
      int width = options->use == BL_ART_AS_TILESET ? tileset->tile_width : BL_DEFAULT_TILE_SIDE;
      int height = options->use == BL_ART_AS_TILESET ? tileset->tile_height : BL_DEFAULT_TILE_SIDE;

      bl_project_add_first_level (project, (EMPTY_LEVEL_WIDTH + width - 1) / width,
                                  (EMPTY_LEVEL_HEIGHT + height - 1) / height, width, height);
    }
  return g_steal_pointer (&project);
}
