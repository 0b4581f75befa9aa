/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads and writes the .blitloom file. */
#pragma once

#include "core/base/task.h"
#include "core/model/project/project.h"

#define BL_FORMAT_VERSION 2

BlProject *bl_project_load (const char *path, BlTask *task, GError **error);
gboolean bl_project_save (const BlProject *project, const char *path, GError **error);

/* The first saves a project that holds nothing but an import, with a checksum at its end, and never
 * overwrites the task's inputs. The second tells whether that checksum is still right. */
gboolean bl_project_save_import (const BlProject *project, const char *path, const BlTask *task,
                                 GError **error);
gboolean bl_project_is_unedited_import (const char *path);

/* Returns the file's bytes. The art's sources are written relative to `folder`. */
GBytes *bl_project_to_xml (const BlProject *project, const char *folder);
