/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Merges sprites and their animations. The record has our id for each name in the source, so that the user
 * can rename and reorder them. */
#include "core/edit/art/sprite-edits.h"
#include "core/formats/checksum.h"
#include "core/formats/reimport/merge.h"

#include <glib/gi18n.h>

static guint64
sum_frames (const BlReimport *merge, gconstpointer part)
{
  const GArray *frames = ((const BlAnimation *) part)->frames;
  guint64 sum = 0;

  for (guint i = 0; i < frames->len; i++)
    {
      BlFrame frame = g_array_index (frames, BlFrame, i);

      sum += merge->tileset_sums[frame.tileset];
      frame.tileset = 0;
      sum = bl_checksum (sum, &frame, sizeof frame);
    }
  return sum;
}

static void
take_frames (BlReimport *merge, gpointer ours, gconstpointer theirs)
{
  GArray *frames = ((const BlAnimation *) theirs)->frames;

  g_array_append_vals (g_array_set_size (((BlAnimation *) ours)->frames, 0), frames->data, frames->len);
}

static const BlMemberGroup animation_groups[] = {
  { N_ ("frames"), .sum = sum_frames, .take = take_frames },
  { N_ ("repeat count"), { BL_MEMBER (PLAIN, BlAnimation, repeat) } },
  { 0 },
};

/* On a sheet without a source, a changed tile has a new box. Returns FALSE if the user has removed the sheet.
 */
static gboolean
translate_frame (const BlReimport *merge, BlFrame *frame)
{
  const BlTileset *theirs = bl_project_find_tileset (merge->theirs, frame->tileset);
  const BlTilesetMatch *match = &merge->tilesets[bl_project_tileset_index (merge->theirs, frame->tileset)];

  if (match->index < 0)
    return FALSE;
  frame->tileset = bl_merge_translate_tileset (merge, frame->tileset);
  for (guint id = 0; theirs->source == NULL && match->ids != NULL && id < match->ids->len; id++)
    if (memcmp (&bl_tileset_get_tile (theirs, id)->box, &frame->box, sizeof frame->box) == 0)
      {
        const BlTileset *ours = bl_project_get_tileset (merge->ours, match->index);

        frame->box = bl_tileset_get_tile (ours, g_array_index (match->ids, guint16, id))->box;
        break;
      }
  return TRUE;
}

BlSprite *
bl_merge_translate_sprite (const BlReimport *merge, const BlSprite *theirs)
{
  g_autoptr (BlSprite) sprite = bl_shared_copy (theirs);

  for (guint i = 0; i < sprite->animations->len; i++)
    {
      GArray *frames = bl_sprite_edit_animation (sprite, i)->frames;

      for (guint number = 0; number < frames->len; number++)
        if (!translate_frame (merge, &g_array_index (frames, BlFrame, number)))
          return NULL;
    }
  return g_steal_pointer (&sprite);
}

static int
find_animation (const BlSprite *sprite, const char *name)
{
  for (guint i = 0; i < sprite->animations->len; i++)
    if (g_str_equal (bl_sprite_get_animation (sprite, i)->name, name))
      return (int) i;
  return -1;
}

/* Returns the index of our animation for a key of the record, or -1. Without an id there, the name must do.
 */
static int
find_recorded_animation (const BlReimport *merge, const BlSprite *ours, const char *key, const char *name)
{
  if (bl_merge_has_id (merge->base, key))
    return bl_sprite_animation_index (ours, bl_merge_get_id (merge->base, key));
  return find_animation (ours, name);
}

/* Returns our id for their animation. One that the user has removed does not come back, and gets 0. */
static guint
merge_animation (BlReimport *merge, const char *key, BlSprite *ours, const BlSprite *theirs,
                 const BlAnimation *animation)
{
  g_autofree char *name =
      g_strdup_printf (_ ("animation “%s” of sprite “%s”"), animation->name, theirs->name);
  const GArray *base = bl_import_record_find (merge->base, key);
  int index = find_recorded_animation (merge, ours, key, animation->name);

  if (index >= 0)
    {
      bl_merge_part (merge, animation_groups, name, base, bl_import_record_find (merge->record, key),
                     bl_sprite_edit_animation (ours, index), animation);
      return bl_sprite_get_animation (ours, index)->id;
    }
  if (base != NULL)
    return 0;

  BlAnimation *added = bl_sprite_add_animation (ours, animation->name);

  added->repeat = animation->repeat;
  take_frames (merge, added, animation);
  return added->id;
}

/* `ours` is NULL if the project has no such sprite, or will get a copy of theirs. */
static void
merge_animations (BlReimport *merge, const char *kind, BlSprite *ours, const BlSprite *theirs)
{
  for (guint i = 0; i < theirs->animations->len; i++)
    {
      const BlAnimation *animation = bl_sprite_get_animation (theirs, i);

      /* The record can hold only the first of a name. */
      if (find_animation (theirs, animation->name) != (int) i)
        continue;

      g_autofree char *key = g_strconcat (kind, animation->name, NULL);

      bl_merge_record (merge, animation_groups, key, animation);
      bl_merge_record_id (
          merge, key, ours == NULL ? animation->id : merge_animation (merge, key, ours, theirs, animation));
    }
}

/* One that the user has edited is theirs to keep. */
static void
remove_dropped_animations (BlReimport *merge, const char *kind, BlSprite *ours)
{
  g_autoptr (GPtrArray) dropped = bl_merge_list_dropped (merge, kind);

  for (guint i = 0; i < dropped->len; i++)
    {
      int index = find_recorded_animation (merge, ours, dropped->pdata[i],
                                           (const char *) dropped->pdata[i] + strlen (kind));

      if (index >= 0
          && bl_merge_is_untouched (merge, animation_groups,
                                    bl_import_record_find (merge->base, dropped->pdata[i]),
                                    bl_sprite_get_animation (ours, index)))
        g_ptr_array_remove_index (ours->animations, index);
    }
}

static guint
find_first_sheet (const BlSprite *sprite)
{
  const BlAnimation *first = bl_sprite_find_animation (sprite, NULL);

  return first == NULL ? 0 : g_array_index (first->frames, BlFrame, 0).tileset;
}

/* Returns our id for a sprite that the record has none for, or 0. It is known by its name, or else by the
 * sheet of its first frame, and is never another map's. */
static guint
guess_sprite (const BlReimport *merge, const BlSprite *theirs)
{
  guint sheet = bl_merge_translate_tileset (merge, find_first_sheet (theirs));
  guint found = 0;

  for (guint i = merge->ours->sprites->len; i-- > 0;)
    {
      const BlSprite *sprite = bl_project_get_sprite (merge->ours, i);

      if (bl_merge_find_key (merge->base, BL_PART_SPRITE, sprite->id) == NULL
          && bl_merge_find_owner (merge->ours, BL_PART_SPRITE, sprite->id) != NULL)
        continue;
      if (g_str_equal (sprite->name, theirs->name))
        return sprite->id;
      if (sheet != 0 && find_first_sheet (sprite) == sheet)
        found = sprite->id;
    }
  return found;
}

/* Returns our id for their sprite. One that the user has removed does not come back, but keeps its id, so
 * that the source's objects can still name it. */
static guint
merge_sprite (BlReimport *merge, const char *key, const BlSprite *original)
{
  g_autoptr (BlSprite) theirs = bl_merge_translate_sprite (merge, original);
  g_autofree char *kind = g_strdup_printf ("animation of %s: ", original->name);

  if (merge->ours == NULL)
    {
      merge_animations (merge, kind, NULL, theirs);
      return original->id;
    }

  guint id = bl_merge_has_id (merge->base, key) ? bl_merge_get_id (merge->base, key)
                                                : guess_sprite (merge, original);
  int index = bl_project_sprite_index (merge->ours, id);

  if (theirs == NULL)
    return id != 0 ? id : bl_project_take_sprite_id (merge->ours);
  merge_animations (merge, kind, index < 0 ? NULL : bl_project_edit_sprite (merge->ours, index), theirs);
  if (index < 0)
    return id != 0 ? id
                   : bl_project_get_sprite (merge->ours, bl_project_add_sprite (merge->ours, theirs))->id;
  remove_dropped_animations (merge, kind, bl_project_edit_sprite (merge->ours, index));
  bl_project_forget_missing_animations (merge->ours, index);
  return id;
}

void
bl_merge_sprites (BlReimport *merge)
{
  g_autoptr (GHashTable) seen = bl_merge_new_seen ();

  merge->sprite_ids = g_new (guint, merge->theirs->sprites->len);
  for (guint i = 0; i < merge->theirs->sprites->len; i++)
    {
      const BlSprite *theirs = bl_project_get_sprite (merge->theirs, i);
      g_autofree char *key = bl_merge_key (seen, BL_PART_SPRITE, theirs->name);

      merge->sprite_ids[i] = merge_sprite (merge, key, theirs);
      bl_merge_record_id (merge, key, merge->sprite_ids[i]);
    }
}
