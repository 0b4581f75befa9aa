/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads and writes sprites, with their animations and frames. */
#include "core/formats/project/parts.h"

#include <glib/gi18n.h>

static void
write_frame (BlXmlWriter *out, const BlFrame *frame)
{
  bl_xml_open (out, "frame");
  bl_xml_put_int (out, "tileset", frame->tileset);
  bl_xml_put_int (out, "x", frame->box.x);
  bl_xml_put_int (out, "y", frame->box.y);
  bl_xml_put_int (out, "width", frame->box.width);
  bl_xml_put_int (out, "height", frame->box.height);
  bl_xml_put_int (out, "milliseconds", frame->milliseconds);
  bl_xml_put_bool_or (out, "mirrored", frame->mirrored, FALSE);
  if (frame->has_mask)
    {
      bl_xml_put_int (out, "mask-x", frame->mask_x);
      bl_xml_put_int (out, "mask-y", frame->mask_y);
    }
  bl_xml_close (out);
}

/* A box may lie outside a sheet that has shrunk. The frame then shows nothing, and is still there to be
 * mended. */
static gpointer
read_frame (BlXml *xml, gpointer animation)
{
  const BlTileset *tileset = bl_read_tileset_reference (xml);
  BlFrame frame;

  if (tileset == NULL)
    return NULL;
  frame.tileset = tileset->id;
  frame.box.x = bl_xml_int (xml, "x", 0, BL_MAX_PICTURE_SIDE);
  frame.box.y = bl_xml_int (xml, "y", 0, BL_MAX_PICTURE_SIDE);
  frame.box.width = bl_xml_int (xml, "width", 1, BL_MAX_FRAME_SIDE);
  frame.box.height = bl_xml_int (xml, "height", 1, BL_MAX_FRAME_SIDE);
  frame.milliseconds = bl_xml_int (xml, "milliseconds", 0, G_MAXUINT16);
  frame.mirrored = bl_xml_bool_or (xml, "mirrored", FALSE);
  frame.has_mask = bl_xml_string (xml, "mask-x", NULL) != NULL;
  frame.mask_x = bl_xml_int_or (xml, "mask-x", 0, BL_MAX_PICTURE_SIDE, 0);
  frame.mask_y = bl_xml_int_or (xml, "mask-y", 0, BL_MAX_PICTURE_SIDE, 0);
  g_array_append_val (((BlAnimation *) animation)->frames, frame);
  return NULL;
}

static gpointer
read_animation (BlXml *xml, gpointer parent)
{
  BlSprite *sprite = parent;
  guint last_id = sprite->last_animation_id;
  guint id = bl_read_id (xml, sprite->animations->len, BL_MAX_ID);

  if (id <= last_id && bl_sprite_animation_index (sprite, id) >= 0)
    bl_xml_fail (xml, BL_ERROR_DAMAGED, _ ("two animations of sprite “%s” have the id %u"), sprite->name, id);
  sprite->last_animation_id = id - 1;

  BlAnimation *animation = bl_sprite_add_animation (sprite, "");

  sprite->last_animation_id = MAX (last_id, id);
  bl_read_text (xml, "name", &animation->name);
  animation->repeat = bl_xml_int_or (xml, "repeat", 0, BL_MAX_REPEAT, 0);
  return animation;
}

void
bl_write_sprite (BlXmlWriter *out, const BlSprite *sprite)
{
  guint highest = 0;

  for (guint i = 0; i < sprite->animations->len; i++)
    highest = MAX (highest, bl_sprite_get_animation (sprite, i)->id);
  bl_xml_open (out, "sprite");
  bl_xml_put_int (out, "id", sprite->id);
  bl_write_text (out, "name", sprite->name);
  bl_xml_put_bool_or (out, "own-masks", sprite->has_own_masks, FALSE);
  bl_xml_put_int_or (out, "depth", sprite->depth, 0);
  bl_xml_put_int_or (out, "last-animation", sprite->last_animation_id, highest);
  for (guint i = 0; i < sprite->animations->len; i++)
    {
      const BlAnimation *animation = bl_sprite_get_animation (sprite, i);

      bl_xml_open (out, "animation");
      bl_xml_put_int (out, "id", animation->id);
      bl_write_text (out, "name", animation->name);
      bl_xml_put_int_or (out, "repeat", animation->repeat, 0);
      for (guint j = 0; j < animation->frames->len; j++)
        write_frame (out, &g_array_index (animation->frames, BlFrame, j));
      bl_xml_close (out);
    }
  bl_xml_close (out);
}

gpointer
bl_read_sprite (BlXml *xml, gpointer parent)
{
  BlProject *project = parent;
  BlSprite *sprite = bl_sprite_new ("");

  sprite->id = bl_read_id (xml, project->sprites->len, BL_MAX_ID);
  if (sprite->id <= project->last_sprite_id && bl_project_sprite_index (project, sprite->id) >= 0)
    bl_xml_fail (xml, BL_ERROR_DAMAGED, _ ("two sprites have the id %u"), sprite->id);
  project->last_sprite_id = MAX (project->last_sprite_id, sprite->id);
  g_ptr_array_add (project->sprites, sprite);
  sprite->last_animation_id = bl_xml_int_or (xml, "last-animation", 0, BL_MAX_ID, 0);
  bl_read_text (xml, "name", &sprite->name);
  sprite->has_own_masks = bl_xml_bool_or (xml, "own-masks", FALSE);
  sprite->depth =
      bl_xml_int_or (xml, "depth", 0, bl_amiga_hardware (BL_CHIPSET_AGA, BL_VIDEO_PAL)->max_depth, 0);
  return sprite;
}

static const BlXmlElement animation_children[] = {
  { "frame", read_frame },
  { 0 },
};

const BlXmlElement bl_sprite_children[] = {
  { "animation", read_animation, animation_children },
  { 0 },
};
