/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The .info file that shows a program on the Workbench. */
#pragma once

#include "exporters/target.h"

#define BL_ICON_SUFFIX ".info"

GBytes *bl_workbench_icon_new (const BlExport *export);

/* Returns whether the file is such an icon that nobody has changed since. */
gboolean bl_workbench_icon_is_untouched (GBytes *file);
