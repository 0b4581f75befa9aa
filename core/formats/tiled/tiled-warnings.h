/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Gathers an import's warnings, to give one line for each kind. */
#pragma once

#include "core/base/task.h"

typedef struct BlTiledWarnings BlTiledWarnings;

BlTiledWarnings *bl_tiled_warnings_new (void);
void bl_tiled_warnings_free (BlTiledWarnings *warnings);

/* Notes that what `text` says happened `count` times to a subject, such as a layer. Warnings with the same
 * text are of one kind. */
void bl_tiled_warn (BlTiledWarnings *warnings, const char *text, gsize count, const char *subject, ...)
    G_GNUC_PRINTF (4, 5);

/* Gives the task one warning for each kind, starting with the map's `path`. */
void bl_tiled_report_warnings (const BlTiledWarnings *warnings, const char *path, BlTask *task);
