/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Imports a project of the level editor LDtk, with all its levels. */
#pragma once

#include "core/formats/import-options.h"

/* The property of a material that has its number in the IntGrid. */
#define BL_LDTK_VALUE "intgrid"

BlProject *bl_ldtk_import (const char *path, const BlImportOptions *options, BlTask *task, GError **error);
