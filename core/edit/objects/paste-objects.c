/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Brings the sprites, tiles and types of pasted objects along. */
#include "core/edit/art/sprite-edits.h"
#include "core/edit/mapping/mapping.h"
#include "core/edit/tools/paste.h"
#include "core/edit/types/rule-names.h"
#include "core/edit/types/type-edits.h"
#include "core/model/game/stock-types.h"

typedef enum
{
  LIKENESS_NONE,
  LIKENESS_EDITED, /* the same name and some of the same frames */
  LIKENESS_RENAMED,
  LIKENESS_SAME,
} Likeness;

static gboolean
is_same_picture (const BlFrame *a, const BlFrame *b)
{
  return a->tileset == b->tileset && memcmp (&a->box, &b->box, sizeof a->box) == 0;
}

static gboolean
play_the_same (const BlAnimation *own, const BlAnimation *other)
{
  if (own->repeat != other->repeat || own->frames->len != other->frames->len)
    return FALSE;
  for (guint i = 0; i < own->frames->len; i++)
    {
      const BlFrame *a = &g_array_index (own->frames, BlFrame, i);
      const BlFrame *b = &g_array_index (other->frames, BlFrame, i);

      if (!is_same_picture (a, b) || a->milliseconds != b->milliseconds || a->mirrored != b->mirrored
          || a->has_mask != b->has_mask
          || (a->has_mask && (a->mask_x != b->mask_x || a->mask_y != b->mask_y)))
        return FALSE;
    }
  return TRUE;
}

static gboolean
has_animation (const BlSprite *own, const BlAnimation *other)
{
  for (guint i = 0; i < own->animations->len; i++)
    if (g_str_equal (bl_sprite_get_animation (own, i)->name, other->name)
        && play_the_same (bl_sprite_get_animation (own, i), other))
      return TRUE;
  return FALSE;
}

static gboolean
look_the_same (const BlSprite *own, const BlSprite *other)
{
  if (own->has_own_masks != other->has_own_masks || own->animations->len != other->animations->len)
    return FALSE;
  for (guint i = 0; i < other->animations->len; i++)
    if (!has_animation (own, bl_sprite_get_animation (other, i)))
      return FALSE;
  return TRUE;
}

/* Returns the BlFrame records of all the sprite's animations. */
static GArray *
list_frames (const BlSprite *sprite)
{
  GArray *all = g_array_new (FALSE, FALSE, sizeof (BlFrame));

  for (guint i = 0; i < sprite->animations->len; i++)
    {
      const GArray *frames = bl_sprite_get_animation (sprite, i)->frames;

      g_array_append_vals (all, frames->data, frames->len);
    }
  return all;
}

static gboolean
share_a_picture (const BlSprite *own, const BlSprite *other)
{
  g_autoptr (GArray) a = list_frames (own);
  g_autoptr (GArray) b = list_frames (other);

  for (guint i = 0; i < a->len; i++)
    for (guint j = 0; j < b->len; j++)
      if (is_same_picture (&g_array_index (a, BlFrame, i), &g_array_index (b, BlFrame, j)))
        return TRUE;
  return FALSE;
}

static Likeness
compare_sprites (const BlSprite *own, const BlSprite *other)
{
  gboolean is_namesake = g_str_equal (own->name, other->name);

  if (look_the_same (own, other))
    return is_namesake ? LIKENESS_SAME : LIKENESS_RENAMED;
  return is_namesake && share_a_picture (own, other) ? LIKENESS_EDITED : LIKENESS_NONE;
}

/* Returns the id of the project's sprite that is most like `other`, or 0. The same id settles a tie. */
static guint
find_sprite (const BlProject *project, const BlSprite *other)
{
  Likeness best = LIKENESS_NONE;
  guint id = 0;

  for (guint i = 0; i < project->sprites->len; i++)
    {
      const BlSprite *own = bl_project_get_sprite (project, i);
      Likeness likeness = compare_sprites (own, other);

      if (likeness > best || (likeness == best && id != 0 && own->id == other->id))
        {
          best = likeness;
          id = own->id;
        }
    }
  return id;
}

/* Returns the id that `own` has for an animation of `other`, or 0. Ids of different projects are unrelated,
 * so the name counts first. One that has been renamed since it was copied still has both its ids. */
static guint
find_animation (const BlSprite *own, const BlSprite *other, guint id)
{
  const BlAnimation *wanted = bl_sprite_find_animation_by_id (other, id);

  if (wanted == NULL)
    return 0;

  const BlAnimation *same = own->id == other->id ? bl_sprite_find_animation_by_id (own, id) : NULL;
  const BlAnimation *namesake = bl_sprite_find_animation (own, wanted->name);

  if (same != NULL && (namesake == NULL || g_str_equal (same->name, wanted->name)))
    return id;
  return namesake == NULL ? 0 : namesake->id;
}

static gboolean
transfer_frames (BlArtTransfer *transfer, GArray *frames, GError **error)
{
  for (guint i = 0; i < frames->len; i++)
    {
      BlFrame *frame = &g_array_index (frames, BlFrame, i);

      frame->tileset = bl_transfer_sheet (transfer, frame->tileset, error);
      if (frame->tileset == 0)
        return FALSE;
    }
  return TRUE;
}

/* Returns the id that the project has for the source's sprite at that index, or 0. */
static guint
transfer_sprite (BlArtTransfer *transfer, guint index, GError **error)
{
  BlProject *project = transfer->project;
  g_autoptr (BlSprite) sprite = bl_shared_copy (bl_project_get_sprite (transfer->source, index));

  for (guint i = 0; i < sprite->animations->len; i++)
    if (!transfer_frames (transfer, bl_sprite_edit_animation (sprite, i)->frames, error))
      return 0;

  guint id = find_sprite (project, sprite);

  return id != 0 ? id : bl_project_get_sprite (project, bl_project_add_sprite (project, sprite))->id;
}

typedef struct
{
  BlArtTransfer art;
  guint *sprites; /* for each of the source's, its id in the project once it is there */
} Paste;

/* Changes the id of one of the source's sprites to that in the project. One that names none stays. */
static gboolean
bring_sprite (Paste *paste, guint *id, GError **error)
{
  int index = bl_project_sprite_index (paste->art.source, *id);

  if (index < 0)
    return TRUE;
  if (paste->sprites[index] == 0)
    paste->sprites[index] = transfer_sprite (&paste->art, index, error);
  *id = paste->sprites[index];
  return *id != 0;
}

static gboolean bring_named_types (Paste *paste, const BlRuleOwner *owner, BlProperties **properties,
                                   GError **error);

/* Returns the name that one of the source's own types has in the project, or NULL. */
static char *
bring_type (Paste *paste, int index, GError **error)
{
  BlProject *project = paste->art.project;
  const BlActorType *original = bl_project_get_type (paste->art.source, index);
  g_autofree char *name = bl_project_name_incoming_type (project, original->name);

  if (bl_project_type_index (project, name) >= 0)
    return g_steal_pointer (&name);
  if (!bl_project_has_capacity_for_type (project, error))
    return NULL;

  BlActorType *type = bl_shared_copy (original);

  /* It is added first, because types can name each other. */
  bl_set_string (&type->name, name);
  g_ptr_array_add (project->types, type);
  return bring_sprite (paste, &type->sprite, error)
                 && bring_named_types (paste, &(BlRuleOwner){ paste->art.source, .type = original },
                                       &type->properties, error)
             ? g_steal_pointer (&name)
             : NULL;
}

/* `owner` is in the source, and `properties` are those of its copy. */
static gboolean
bring_named_types (Paste *paste, const BlRuleOwner *owner, BlProperties **properties, GError **error)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  bl_rule_owner_list_types (owner, names);
  for (guint i = 0; i < names->len; i++)
    {
      int index = bl_project_type_index (paste->art.source, names->pdata[i]);
      g_autofree char *name = index < 0 ? g_strdup (names->pdata[i]) : bring_type (paste, index, error);

      if (name == NULL)
        return FALSE;
      if (g_ascii_strcasecmp (name, names->pdata[i]) != 0)
        bl_properties_rename_type (properties, names->pdata[i], name);
    }
  return TRUE;
}

static gboolean
bring_types (Paste *paste, BlObject *object, const BlObject *original, GError **error)
{
  int index = bl_project_type_index (paste->art.source, original->type);
  g_autofree char *name = index < 0 ? NULL : bring_type (paste, index, error);

  if (index >= 0 && name == NULL)
    return FALSE;
  if (name != NULL)
    bl_set_string (&object->type, name);
  else if (bl_built_in_type_find (object->type) == NULL
           && bl_project_type_index (paste->art.project, object->type) >= 0)
    bl_object_set_mapped_type (object, bl_behaviour_info (BL_BEHAVIOUR_SCENERY)->type);
  return bring_named_types (paste, &(BlRuleOwner){ paste->art.source, .object = original },
                            &object->properties, error);
}

static gboolean
bring_sprite_and_types (Paste *paste, BlObject *object, const BlObject *original, GError **error)
{
  const BlProject *source = paste->art.source;
  const BlProject *project = paste->art.project;

  if (!bring_sprite (paste, &object->sprite, error) || !bring_types (paste, object, original, error))
    return FALSE;

  const BlSprite *own = bl_project_find_sprite (project, bl_object_sprite (project, object));
  const BlSprite *other = bl_project_find_sprite (source, bl_object_sprite (source, original));

  if (other != NULL)
    object->animation = own == NULL ? 0 : find_animation (own, other, object->animation);
  return TRUE;
}

GPtrArray *
bl_project_transfer_objects (BlProject *project, const BlProject *source, const GPtrArray *objects,
                             BlTask *task, GError **error)
{
  g_autofree guint *sprites = g_new0 (guint, source->sprites->len + 1);
  Paste paste = { { project, source, task }, sprites };
  g_autoptr (GPtrArray) transferred = bl_shared_list_new ();

  for (guint i = 0; i < objects->len; i++)
    {
      BlObject *object = bl_shared_copy (objects->pdata[i]);

      g_ptr_array_add (transferred, object);
      if (object->tile.tileset == 0)
        continue;
      object->tile.tileset = bl_transfer_tileset (&paste.art, object->tile.tileset, error);
      if (object->tile.tileset == 0)
        return NULL;
    }
  for (guint i = 0; i < transferred->len; i++)
    if (!bring_sprite_and_types (&paste, transferred->pdata[i], objects->pdata[i], error))
      return NULL;
  return g_steal_pointer (&transferred);
}
