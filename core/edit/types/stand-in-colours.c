/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/types/stand-in-colours.h"

#include "core/edit/objects/object-iterator.h"
#include "core/edit/palette/palette-edits.h"
#include "core/edit/palette/palette-merge.h"
#include "core/edit/types/stand-ins.h"
#include "core/model/level/tile-use.h"

#define SMALL_PALETTE 16
#define DUAL_PLAYFIELD_COLOURS 7
#define FEWEST_COLOURS 3 /* an outline, a highlight and a fill */
#define NO_ENTRY (-1)

/* These are added to a distance. Two fills may merge if no other entry is near, but a picture whose fill
 * merges with its outline is only a blot. */
#define SHARING_COST (9 * 0x50 * 0x50)
#define OUTLINE_SHARING_COST (9 * 0x100 * 0x100)

typedef struct
{
  BlPalette *palette;
  gboolean shown[BL_MAX_COLOURS]; /* the entries that the actors' playfields show */
  int room;                       /* for further entries there */
  int costs[BL_MAX_COLOURS];      /* of giving an entry to one more of the picture's colours */
} Matcher;

static void
count_box (const BlImage *sheet, BlRect box, guint64 *counts)
{
  box = bl_rect_intersect (box, bl_image_bounds (sheet));
  for (int y = box.y; y < box.y + box.height; y++)
    bl_image_count_colours (&(BlImage){ .width = box.width, 1, bl_image_row (sheet, y) + box.x }, counts);
}

static void
count_sprite (const BlProject *project, const BlSprite *sprite, guint64 *counts)
{
  for (guint i = 0; i < sprite->animations->len; i++)
    {
      const GArray *frames = bl_sprite_get_animation (sprite, i)->frames;

      for (guint j = 0; j < frames->len; j++)
        {
          BlPose pose = bl_frame_pose (project, sprite, &g_array_index (frames, BlFrame, j));

          count_box (pose.sheet, pose.box, counts);
        }
    }
}

/* Returns a project of one level, with only the layers that are drawn with the actors. */
static BlProject *
isolate_front (const BlProject *project, const BlLevel *whole)
{
  BlProject *front = bl_shared_copy (project);
  BlLevel *level = bl_shared_copy (whole);

  g_ptr_array_set_size (front->levels, 0);
  g_ptr_array_add (front->levels, level);
  for (guint i = level->layers->len; i-- > 0;)
    if (bl_level_get_layer (level, i)->is_marker
        || !bl_playfield_follows_camera (
            bl_level_get_playfield (level, bl_level_get_layer (level, i)->playfield)))
      g_ptr_array_remove_index (level->layers, i);
  return front;
}

static void
count_level (const BlProject *project, const BlLevel *level, guint64 *counts)
{
  g_autoptr (BlProject) front = isolate_front (project, level);
  g_autoptr (GHashTable) sprites = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < project->tilesets->len; i++)
    {
      const BlTileset *tileset = bl_project_get_tileset (project, i);
      g_autofree guint *uses = bl_tileset_count_uses_in_levels (front, i);

      for (guint id = 0; id < tileset->tiles->len; id++)
        if (uses[id] > 0)
          count_box (tileset->sheet, bl_tileset_get_tile (tileset, id)->box, counts);
    }
  for (BlObjectIterator at = { 0 }; bl_object_iterator_seek (level, &at); at.index++)
    g_hash_table_add (sprites,
                      GUINT_TO_POINTER (bl_object_sprite (project, bl_object_iterator_get (level, at))));
  /* The other stand-ins are about to be placed too. */
  for (guint i = 0; i < project->sprites->len; i++)
    if (g_hash_table_contains (sprites, GUINT_TO_POINTER (bl_project_get_sprite (project, i)->id))
        || g_str_has_prefix (bl_project_get_sprite (project, i)->name, BL_STAND_IN_PREFIX))
      count_sprite (project, bl_project_get_sprite (project, i), counts);
}

/* Returns how many entries there are with as many bitplanes as `count` need. */
static int
round_up_entries (int count)
{
  return MAX (1 << g_bit_storage (MAX (count, 1) - 1), SMALL_PALETTE);
}

/* A stand-in can be placed in any level, so an entry is free only if they all show it. Levels that have too
 * few in common must do with the entries of any. */
static void
survey (Matcher *matcher, const BlProject *project)
{
  guint levels[BL_MAX_COLOURS] = { 0 };
  guint painted = 0;
  int common = 0;

  matcher->room = BL_MAX_COLOURS;
  for (guint i = 0; i < project->levels->len; i++)
    {
      const BlLevel *level = bl_project_get_level (project, i);
      guint64 counts[BL_MAX_COLOURS] = { 0 };
      int shown = 0;

      count_level (project, level, counts);
      for (int entry = 0; entry < BL_MAX_COLOURS; entry++)
        {
          shown += counts[entry] != 0;
          levels[entry] += counts[entry] != 0;
        }
      painted += shown > 0;

      /* The backdrop takes a register too. */
      int most = level->playfields->len > 1 ? DUAL_PLAYFIELD_COLOURS : round_up_entries (shown + 1) - 1;

      matcher->room = MIN (matcher->room, most - shown);
    }
  for (int entry = 0; entry < BL_MAX_COLOURS; entry++)
    common += levels[entry] == painted;
  for (int entry = 0; entry < BL_MAX_COLOURS; entry++)
    matcher->shown[entry] =
        levels[entry] > 0 && (levels[entry] == painted || common + MAX (matcher->room, 0) < FEWEST_COLOURS);
}

static void
bar_changing_entries (Matcher *matcher, const BlProject *project)
{
  for (int i = 0; i < project->palette.count; i++)
    if (project->palette.flags[i] & BL_ENTRY_RESERVED || bl_palette_find_cycle (&project->palette, i) >= 0)
      matcher->costs[i] = 2 * OUTLINE_SHARING_COST;
  for (guint i = 0; i < project->levels->len; i++)
    {
      const BlLevel *level = bl_project_get_level (project, i);

      for (int j = 0; j < level->gradient_count; j++)
        if (level->gradients[j].entry != BL_GRADIENT_BACKDROP)
          matcher->costs[level->gradients[j].entry] = 2 * OUTLINE_SHARING_COST;
    }
}

static int
find_best (const Matcher *matcher, BlColour colour, gboolean must_be_shown)
{
  int best = NO_ENTRY;
  int least = G_MAXINT;

  for (int i = 0; i < matcher->palette->count; i++)
    {
      int cost = bl_colour_distance (matcher->palette->colours[i], colour) + matcher->costs[i];

      if (cost < least && (matcher->shown[i] || !must_be_shown))
        {
          best = i;
          least = cost;
        }
    }
  return best;
}

static gboolean
is_good (const Matcher *matcher, int entry, BlColour colour)
{
  return entry != NO_ENTRY && matcher->costs[entry] == 0
         && bl_colours_are_near (matcher->palette->colours[entry], colour);
}

static int
choose_entry (Matcher *matcher, BlColour colour)
{
  int entry = find_best (matcher, colour, TRUE);

  if (is_good (matcher, entry, colour) || (entry != NO_ENTRY && matcher->room <= 0))
    return entry;
  entry = find_best (matcher, colour, FALSE);
  if (!is_good (matcher, entry, colour)
      && matcher->palette->count < round_up_entries (matcher->palette->count))
    entry = bl_palette_add_colour (matcher->palette, colour);
  matcher->room -= !matcher->shown[entry];
  matcher->shown[entry] = TRUE;
  return entry;
}

void
bl_project_match_stand_in (BlProject *project, BlArt *art)
{
  Matcher matcher = { &project->palette };
  guint64 used[BL_MAX_COLOURS] = { 0 };
  int entries[BL_MAX_COLOURS] = { 0 };

  survey (&matcher, project);
  bar_changing_entries (&matcher, project);
  bl_image_count_colours (art->image, used);
  for (int i = 0; i < art->palette.count; i++)
    if (used[i] != 0)
      {
        entries[i] = choose_entry (&matcher, art->palette.colours[i]);
        matcher.costs[entries[i]] += i == 0 ? OUTLINE_SHARING_COST : SHARING_COST;
      }
  for (int i = 0; i < art->image->width * art->image->height; i++)
    if (!(art->image->pixels[i] & BL_PIXEL_TRANSPARENT))
      art->image->pixels[i] = entries[art->image->pixels[i]];
}
