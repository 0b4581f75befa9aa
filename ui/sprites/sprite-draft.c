/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/sprites/sprite-draft.h"

#include "core/edit/art/sprite-edits.h"

#include <glib/gi18n.h>

#define DRAFT_KEY "bl-sprite-draft"

G_DEFINE_FINAL_TYPE (BlSpriteDraft, bl_sprite_draft, G_TYPE_OBJECT)

static guint changed_signal;

static void
bl_sprite_draft_finalize (GObject *object)
{
  g_object_unref (BL_SPRITE_DRAFT (object)->document);
  G_OBJECT_CLASS (bl_sprite_draft_parent_class)->finalize (object);
}

static void
bl_sprite_draft_class_init (BlSpriteDraftClass *class)
{
  G_OBJECT_CLASS (class)->finalize = bl_sprite_draft_finalize;
  changed_signal =
      g_signal_new ("changed", BL_TYPE_SPRITE_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
bl_sprite_draft_init (BlSpriteDraft *draft)
{
}

BlSpriteDraft *
bl_sprite_draft_new (const BlProject *project, const BlSprite *sprite, guint sheet)
{
  BlSpriteDraft *draft = g_object_new (BL_TYPE_SPRITE_DRAFT, NULL);
  g_autoptr (BlProject) art = bl_shared_copy (project);
  BlSprite *copy = sprite == NULL ? bl_sprite_new (_ ("Sprite")) : bl_shared_copy (sprite);
  const BlTileset *tileset = bl_project_find_tileset (project, sheet);

  if (copy->animations->len == 0)
    bl_sprite_add_animation (copy, "idle");
  g_ptr_array_set_size (art->levels, 0);
  g_ptr_array_set_size (art->sprites, 0);
  g_ptr_array_add (art->sprites, copy);
  draft->document = bl_document_new (art);
  draft->sheet = sheet;
  g_signal_connect_swapped (draft->document, "changed", G_CALLBACK (bl_sprite_draft_announce), draft);
  bl_sprite_draft_choose (draft, 0, 0);

  const BlFrame *frame = bl_sprite_draft_get_frame (draft);

  draft->box_size = frame != NULL ? (BlPoint){ frame->box.width, frame->box.height }
                                  : (BlPoint){ MIN (tileset->tile_width, BL_MAX_FRAME_SIDE),
                                               MIN (tileset->tile_height, BL_MAX_FRAME_SIDE) };
  return draft;
}

void
bl_sprite_draft_announce (BlSpriteDraft *draft)
{
  const BlSprite *sprite = bl_sprite_draft_get_sprite (draft);

  draft->animation = MIN (draft->animation, sprite->animations->len - 1);
  draft->frame = MIN (draft->frame, MAX (bl_sprite_draft_get_animation (draft)->frames->len, 1) - 1);

  const BlFrame *frame = bl_sprite_draft_get_frame (draft);

  draft->is_taking_mask &= sprite->has_own_masks && frame != NULL && frame->tileset == draft->sheet;
  g_signal_emit (draft, changed_signal, 0);
}

void
bl_sprite_draft_observe (BlSpriteDraft *draft, GCallback changed, gpointer observer)
{
  g_object_set_data_full (observer, DRAFT_KEY, g_object_ref (draft), g_object_unref);
  g_signal_connect_object (draft, "changed", changed, observer, G_CONNECT_SWAPPED);
  ((void (*) (gpointer)) changed) (observer);
}

BlSpriteDraft *
bl_sprite_draft_of (gpointer observer)
{
  return g_object_get_data (observer, DRAFT_KEY);
}

const BlProject *
bl_sprite_draft_get_art (BlSpriteDraft *draft)
{
  return bl_document_get_project (draft->document);
}

const BlSprite *
bl_sprite_draft_get_sprite (BlSpriteDraft *draft)
{
  return bl_project_get_sprite (bl_sprite_draft_get_art (draft), 0);
}

const BlAnimation *
bl_sprite_draft_get_animation (BlSpriteDraft *draft)
{
  return bl_sprite_get_animation (bl_sprite_draft_get_sprite (draft), draft->animation);
}

const BlFrame *
bl_sprite_draft_get_frame (BlSpriteDraft *draft)
{
  const GArray *frames = bl_sprite_draft_get_animation (draft)->frames;

  return draft->frame < frames->len ? &g_array_index (frames, BlFrame, draft->frame) : NULL;
}

BlSprite *
bl_sprite_draft_edit_sprite (BlSpriteDraft *draft)
{
  return bl_project_edit_sprite (bl_document_begin (draft->document, ""), 0);
}

BlAnimation *
bl_sprite_draft_edit_animation (BlSpriteDraft *draft)
{
  return bl_sprite_edit_animation (bl_sprite_draft_edit_sprite (draft), draft->animation);
}

BlFrame *
bl_sprite_draft_edit_frame (BlSpriteDraft *draft)
{
  return &g_array_index (bl_sprite_draft_edit_animation (draft)->frames, BlFrame, draft->frame);
}

void
bl_sprite_draft_commit (BlSpriteDraft *draft)
{
  bl_document_commit (draft->document);
}

void
bl_sprite_draft_choose (BlSpriteDraft *draft, guint animation, guint frame)
{
  draft->animation = animation;
  draft->frame = frame;
  if (bl_sprite_draft_get_frame (draft) != NULL)
    draft->sheet = bl_sprite_draft_get_frame (draft)->tileset;
  bl_sprite_draft_announce (draft);
}

GArray *
bl_sprite_draft_find_boxes (BlSpriteDraft *draft, BlPoint from, BlPoint to)
{
  const BlTileset *tileset = bl_project_find_tileset (bl_sprite_draft_get_art (draft), draft->sheet);

  if (!draft->is_taking_mask)
    return bl_sheet_boxes (tileset, draft->box_size, from, to);

  GArray *boxes = bl_sheet_boxes (tileset, draft->box_size, to, to);

  for (guint i = 0; i < boxes->len; i++)
    {
      g_array_index (boxes, BlRect, i).width = bl_sprite_draft_get_frame (draft)->box.width;
      g_array_index (boxes, BlRect, i).height = bl_sprite_draft_get_frame (draft)->box.height;
    }
  return boxes;
}

void
bl_sprite_draft_take_boxes (BlSpriteDraft *draft, const GArray *boxes)
{
  if (boxes->len == 0)
    return;
  if (draft->is_taking_mask)
    {
      BlFrame *frame = bl_sprite_draft_edit_frame (draft);

      frame->has_mask = TRUE;
      frame->mask_x = g_array_index (boxes, BlRect, 0).x;
      frame->mask_y = g_array_index (boxes, BlRect, 0).y;
      draft->is_taking_mask = FALSE;
    }
  else
    {
      bl_animation_add_frames (bl_sprite_draft_edit_animation (draft), draft->sheet, boxes);
      draft->frame = G_MAXUINT;
    }
  bl_sprite_draft_commit (draft);
}
