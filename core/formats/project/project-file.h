/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The .blitloom file. */
#pragma once

#include "core/base/task.h"
#include "core/model/project/project.h"

#define BL_FORMAT_VERSION 2

BlProject *bl_project_load (const char *path, BlTask *task, GError **error);
gboolean bl_project_save (const BlProject *project, const char *path, GError **error);

/* For a project that holds nothing but what an import put there. Any later change to the file breaks the
 * seal. It spares the task's inputs. */
gboolean bl_project_save_sealed (const BlProject *project, const char *path, const BlTask *task,
                                 GError **error);
gboolean bl_project_is_sealed (const char *path);

/* The file's bytes. The art's sources are written relative to `folder`. */
GBytes *bl_project_to_xml (const BlProject *project, const char *folder);
