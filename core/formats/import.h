/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Makes a project out of a file of any format that Blitloom reads, its own included. A new format is a
 * function that recognises it, one that imports it, and a row in import.c. */
#pragma once

#include "core/formats/import-options.h"

/* `options` may be NULL. */
BlProject *bl_import (const char *path, const BlImportOptions *options, BlTask *task, GError **error);
