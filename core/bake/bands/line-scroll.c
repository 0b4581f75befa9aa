/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/bands/line-scroll.h"

#include "core/bake/bands/amiga-strips.h"
#include "core/bake/bands/band-lines.h"
#include "core/bake/bands/vga-strips.h"
#include "core/base/error.h"

#include <glib/gi18n.h>

#define KILOBYTE 1024

static gboolean
has_actors (const BlDisplayPlan *plan)
{
  for (guint i = 0; i < plan->level->layers->len; i++)
    {
      const BlLayer *layer = bl_level_get_layer (plan->level, i);

      if (layer->kind != BL_LAYER_OBJECTS || layer->is_marker || !bl_layer_is_for (layer, plan->machine))
        continue;
      for (guint j = 0; j < layer->objects->len; j++)
        if (bl_object_is_actor (plan->project, bl_layer_get_object (layer, j)))
          return TRUE;
    }
  return FALSE;
}

void
bl_line_scroll_provide_ground (BlDisplayPlan *plan, gboolean is_kit)
{
  if (plan->playfields[plan->actor_playfield].bands.count > 0
      && (has_actors (plan) || (is_kit && plan->project->sprites->len > 0)))
    bl_display_plan_provide_ground (plan);
}

static void
add_note (const BlPackedPlayfield *packed, const BlPackLineScroll *layout, const GArray *strips,
          const char *names)
{
  const BlDisplayPlan *plan = packed->flat->plan;
  int bands = packed->flat->playfield->bands.count;
  int floor_lines = 0;
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < strips->len; i++)
    if (g_array_index (strips, BlPackStrip, i).factor_step != 0)
      floor_lines += g_array_index (strips, BlPackStrip, i).height;
  g_string_append_printf (
      text, ngettext ("%d band of %s scrolls by itself.", "%d bands of %s scroll by themselves.", bands),
      bands, names);
  if (floor_lines > 0)
    g_string_append_printf (
        g_string_append_c (text, ' '),
        ngettext ("So does %d line in perspective.", "So do %d lines in perspective.", floor_lines),
        floor_lines);
  if (plan->machine == BL_MACHINE_AMIGA)
    g_string_append_printf (g_string_append_c (text, ' '), _ ("The playfield’s bitmap takes %uK."),
                            (layout->plane_bytes * packed->record.depth + KILOBYTE - 1) / KILOBYTE);
  bl_technique_notes_add (plan->notes, BL_TECHNIQUE_LINE_SCROLL, TRUE, "%s", text->str);
}

static gboolean
check_playfield (const BlPackedPlayfield *packed, const BlPackHeader *header, const char *names,
                 GError **error)
{
  int period = packed->flat->playfield->repeat_width;

  if (period < 1 || period > BL_MAX_STRIP_PERIOD)
    return bl_fail (error, BL_ERROR_DOES_NOT_FIT,
                    _ ("The playfield of %s has scroll bands, so it must repeat every %d pixels or fewer"),
                    names, BL_MAX_STRIP_PERIOD);
  if (packed->flat->plan->machine == BL_MACHINE_AMIGA && packed->index == header->actor_playfield
      && (header->bob_count > 0 || header->sprites != 0))
    return bl_fail (
        error, BL_ERROR_DOES_NOT_FIT,
        _ ("The Amiga cannot draw actors on %s, whose playfield has scroll bands. Give the actors a "
           "playfield that moves with the camera, and leave only one other"),
        names);
  return TRUE;
}

gboolean
bl_line_scroll_add_to_pack (BlPackedPlayfield *packed, BlPackBuilder *builder, const BlPackHeader *header,
                            GError **error)
{
  const BlDisplayPlan *plan = packed->flat->plan;
  g_autofree char *names = bl_display_plan_name_layers (plan, packed->flat->playfield);
  g_autoptr (GArray) strips = g_array_new (FALSE, FALSE, sizeof (BlPackStrip));
  BlPackLineScroll layout = { .height = bl_banded_playfield_height (packed->flat->playfield) };
  g_auto (BlTileSlices) slices;

  bl_tile_slices_init (&slices, packed);
  if (!check_playfield (packed, header, names, error))
    return FALSE;
  if (plan->machine != BL_MACHINE_AMIGA)
    bl_vga_strips_cut (&slices, builder, strips);
  else if (!bl_amiga_strips_cut (&slices, header, plan->hardware->memory, builder, strips, &layout))
    return bl_fail (error, BL_ERROR_DOES_NOT_FIT,
                    _ ("The scroll bands of %s need a bitmap larger than the %uK of chip memory. Make their "
                       "playfield repeat sooner, or paint fewer of its lines"),
                    names, (guint) plan->hardware->memory / KILOBYTE);
  if (!bl_tile_slices_add_to_pack (&slices, builder))
    return bl_fail (error, BL_ERROR_LIMIT,
                    _ ("The scroll bands of %s cut it into more than %d different tiles. Make its playfield "
                       "repeat sooner, or give fewer lines a range of factors"),
                    names, BL_MAX_BAKED_TILES);
  layout.strip_count = strips->len;
  layout.strips = bl_pack_builder_add_records (builder, strips->data, strips->len, sizeof (BlPackStrip),
                                               offsetof (BlPackStrip, pitch));
  packed->record.line_scroll =
      bl_pack_builder_add_records (builder, &layout, 1, sizeof layout, offsetof (BlPackLineScroll, strips));
  add_note (packed, &layout, strips, names);
  return TRUE;
}
