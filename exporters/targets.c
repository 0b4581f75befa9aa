/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "exporters/targets.h"

#include "core/base/error.h"

#include <glib/gi18n.h>

#define ADDRESS(target) &(target),

const BlTarget *const bl_targets[] = { BL_TARGETS (ADDRESS) NULL };

const BlTarget *
bl_target_find (const char *name)
{
  for (const BlTarget *const *target = bl_targets; *target != NULL; target++)
    if (g_str_equal ((*target)->name, name))
      return *target;
  return NULL;
}

BlMachine
bl_target_get_machine (const BlTarget *target, const BlExport *export)
{
  return target->choose_machine != NULL ? target->choose_machine (export) : target->machine;
}

const BlTarget *
bl_target_for_machine (BlMachine machine)
{
  for (const BlTarget *const *target = bl_targets; *target != NULL; target++)
    if ((*target)->machine == machine && (*target)->emulator_command != NULL)
      return *target;
  g_return_val_if_reached (NULL);
}

const BlTarget *
bl_export_take_profile (BlExport *export, const BlExportProfile *profile, GError **error)
{
  const BlTarget *target = bl_target_find (profile->target);

  if (target == NULL)
    {
      bl_fail (error, BL_ERROR_SETTING, _ ("There is no target “%s”"), profile->target);
      return NULL;
    }
  if (export->level == BL_ALL_LEVELS && *profile->level != '\0')
    {
      export->level = bl_project_find_level (export->project, profile->level, error);
      if (export->level < 0)
        return NULL;
    }
  bl_settings_fill_in (&export->settings, &profile->settings);
  export->options = profile->options;
  export->path = profile->output;
  return target;
}
