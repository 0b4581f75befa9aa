/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/model/project/export-profile.h"

static void
adopt_profile (gpointer copy)
{
  BlExportProfile *profile = copy;

  profile->name = g_strdup (profile->name);
  profile->target = g_strdup (profile->target);
  profile->output = g_strdup (profile->output);
  profile->level = g_strdup (profile->level);
  bl_shared_ref (profile->options);
}

static void
clear_profile (gpointer part)
{
  BlExportProfile *profile = part;

  g_free (profile->name);
  g_free (profile->target);
  g_free (profile->output);
  g_free (profile->level);
  bl_shared_unref (profile->options);
}

BlExportProfile *
bl_export_profile_new (const char *name, const char *target)
{
  static const BlSharedClass class = { sizeof (BlExportProfile), adopt_profile, clear_profile };
  BlExportProfile *profile = bl_shared_new (&class);

  profile->name = g_strdup (name);
  profile->target = g_strdup (target);
  profile->level = g_strdup ("");
  return profile;
}
