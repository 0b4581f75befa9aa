/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A sprite while its dialog is open, with a history of its own. The dialog's parts know each other only
 * through this. Emits "changed". */
#pragma once

#include "core/edit/document.h"

#define BL_TYPE_SPRITE_DRAFT (bl_sprite_draft_get_type ())
G_DECLARE_FINAL_TYPE (BlSpriteDraft, bl_sprite_draft, BL, SPRITE_DRAFT, GObject)

/* After changing a member, call bl_sprite_draft_announce(). */
struct _BlSpriteDraft
{
  GObject parent;
  BlDocument *document; /* of the project's art and this one sprite, which has an animation at least */
  guint animation;
  guint frame;
  guint sheet;      /* the id of the tileset that is shown */
  BlPoint box_size; /* 0, 0 for free boxes */
  gboolean is_taking_mask;
};

/* The project needs a tileset. `sprite` is NULL for a new one, which starts on `sheet`. */
BlSpriteDraft *bl_sprite_draft_new (const BlProject *project, const BlSprite *sprite, guint sheet);
void bl_sprite_draft_announce (BlSpriteDraft *draft);

/* Calls `void changed (gpointer observer)` now and after each change. The observer, a GObject, keeps the
 * draft alive. */
void bl_sprite_draft_observe (BlSpriteDraft *draft, GCallback changed, gpointer observer);

/* Returns the draft that `observer` observes. */
BlSpriteDraft *bl_sprite_draft_of (gpointer observer);

const BlProject *bl_sprite_draft_get_art (BlSpriteDraft *draft);
const BlSprite *bl_sprite_draft_get_sprite (BlSpriteDraft *draft);
const BlAnimation *bl_sprite_draft_get_animation (BlSpriteDraft *draft);
const BlFrame *bl_sprite_draft_get_frame (BlSpriteDraft *draft); /* NULL in an empty animation */

/* Each opens a step of the draft's history, for bl_sprite_draft_commit() to close. */
BlSprite *bl_sprite_draft_edit_sprite (BlSpriteDraft *draft);
BlAnimation *bl_sprite_draft_edit_animation (BlSpriteDraft *draft);
BlFrame *bl_sprite_draft_edit_frame (BlSpriteDraft *draft);
void bl_sprite_draft_commit (BlSpriteDraft *draft);

/* Chooses a frame, and shows the sheet that it comes from. */
void bl_sprite_draft_choose (BlSpriteDraft *draft, guint animation, guint frame);

/* Returns the BlRect boxes that a drag on the sheet takes, as new frames or as the chosen frame's mask. */
GArray *bl_sprite_draft_find_boxes (BlSpriteDraft *draft, BlPoint from, BlPoint to);
void bl_sprite_draft_take_boxes (BlSpriteDraft *draft, const GArray *boxes);
