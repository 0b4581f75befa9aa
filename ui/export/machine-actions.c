/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The actions that choose the current machine and edit its settings. */
#include "ui/export/machine-dialog.h"
#include "ui/shell/actions/action.h"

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

const BlAction bl_machine_actions[] = {
  { "machine", .activate_with = choose_machine, .parameter_type = "s", .get_state = get_machine_id },
  { "machine-settings", .activate = bl_machine_dialog },
  { NULL },
};
