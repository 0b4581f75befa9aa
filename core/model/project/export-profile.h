/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An export that is saved in the project, to be run again. */
#pragma once

#include "core/model/project/machine.h"
#include "core/model/project/properties.h"

typedef struct
{
  BlShared shared;
  char *name;
  char *target;
  char *output; /* an absolute path, or NULL while none is chosen */
  char *level;  /* its name; empty for all levels */
  BlSettings settings;
  BlProperties *options; /* the target's own, as text */
} BlExportProfile;

BlExportProfile *bl_export_profile_new (const char *name, const char *target);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlExportProfile, bl_shared_unref)
