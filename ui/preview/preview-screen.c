/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the preview shows, where in the level that is, and the signals that tell of a change in either. */
#include "ui/preview/preview-private.h"

void
bl_preview_announce (BlPreview *preview)
{
  BlRect area = preview->is_elsewhere ? (BlRect){ 0 } : bl_preview_get_area (preview);

  g_signal_emit_by_name (preview, "screen-changed");
  if (memcmp (&area, &preview->announced_area, sizeof area) == 0)
    return;
  preview->announced_area = area;
  g_signal_emit_by_name (preview, "moved");
}

void
bl_preview_wake (BlPreview *preview)
{
  preview->steps_to_rest = BL_STILL_STEPS_TO_REST;
  bl_preview_announce (preview);
}

BlSimulator *
bl_preview_get_redrawn_simulator (BlPreview *preview)
{
  if (preview->needs_redraw)
    bl_simulator_redraw (preview->simulator);
  preview->needs_redraw = FALSE;
  return preview->simulator;
}

BlPreviewScreen
bl_preview_scan_out (BlPreview *preview)
{
  BlRect area = bl_preview_get_area (preview);

  if (preview->simulator == NULL)
    return (BlPreviewScreen){ NULL, area.width, area.height };

  BlSimulator *simulator = bl_preview_get_redrawn_simulator (preview);

  return (BlPreviewScreen){ bl_simulator_scan_out (simulator), area.width, area.height,
                            bl_simulator_scan_border (simulator) };
}

BlMemoryView *
bl_preview_view_memory (BlPreview *preview)
{
  return preview->simulator == NULL ? bl_memory_view_new ()
                                    : bl_simulator_view_memory (bl_preview_get_redrawn_simulator (preview));
}

const BlWorld *
bl_preview_get_world (BlPreview *preview)
{
  return preview->simulator == NULL ? NULL : bl_simulator_get_world (preview->simulator);
}

const char *
bl_preview_get_elsewhere (BlPreview *preview)
{
  return preview->is_elsewhere ? bl_bake_get_name (preview->bake) : NULL;
}

const BlHardware *
bl_preview_get_hardware (BlPreview *preview)
{
  return preview->simulator != NULL ? bl_simulator_get_hardware (preview->simulator)
                                    : bl_machine_hardware (bl_editor_state_get_machine (preview->state));
}

BlRect
bl_preview_get_area (BlPreview *preview)
{
  if (preview->simulator == NULL)
    {
      const BlHardware *hardware = bl_preview_get_hardware (preview);

      return (BlRect){ preview->position.x, preview->position.y, hardware->screen_width,
                       hardware->screen_height };
    }

  const BlWorld *world = bl_simulator_get_world (preview->simulator);

  return (BlRect){ world->camera.x.position, world->camera.y.position, world->pack->header->screen_width,
                   world->pack->header->screen_height };
}
