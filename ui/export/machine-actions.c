/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The actions that choose the current machine and edit its settings. */
#include "core/edit/hardware-edits.h"
#include "ui/export/machine-dialog.h"
#include "ui/shell/actions/action.h"

#include <glib/gi18n.h>

static void
choose_machine (BlWindow *window, GVariant *id)
{
  for (BlMachine machine = 0; machine < BL_MACHINE_COUNT; machine++)
    if (g_str_equal (bl_machine_info (machine)->id, g_variant_get_string (id, NULL)))
      bl_editor_state_set_machine (bl_window_get_state (window), machine);
}

static GVariant *
get_machine_id (BlWindow *window)
{
  return g_variant_new_string (
      bl_machine_info (bl_editor_state_get_machine (bl_window_get_state (window)))->id);
}

static const BlHardware *
get_amiga (BlWindow *window)
{
  return bl_project_hardware (bl_document_get_project (bl_window_get_document (window)), BL_MACHINE_AMIGA);
}

static void
choose_chipset (BlWindow *window, GVariant *id)
{
  const BlHardware *old = get_amiga (window);
  BlChipset chipset =
      g_str_equal (g_variant_get_string (id, NULL), bl_chipset_ids[0]) ? BL_CHIPSET_OCS : BL_CHIPSET_AGA;
  BlDocument *document = bl_window_get_document (window);

  bl_settings_set_hardware (&bl_document_begin (document, _ ("Change Chipset"))->settings[BL_MACHINE_AMIGA],
                            chipset, old->video);
  bl_document_end (document, chipset != old->chipset);
  bl_editor_state_set_machine (bl_window_get_state (window), BL_MACHINE_AMIGA);
}

static GVariant *
get_chipset_id (BlWindow *window)
{
  return g_variant_new_string (bl_chipset_ids[get_amiga (window)->chipset - 1]);
}

const BlAction bl_machine_actions[] = {
  { "machine", .activate_with = choose_machine, .parameter_type = "s", .get_state = get_machine_id },
  { "chipset", .activate_with = choose_chipset, .parameter_type = "s", .get_state = get_chipset_id },
  { "machine-settings", .activate = bl_machine_dialog },
  { NULL },
};
