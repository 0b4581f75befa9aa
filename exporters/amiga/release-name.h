/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The game's name in the forms that AmigaDOS takes. */
#pragma once

#include "exporters/target.h"

/* Returns a name for a disk or a file, in Latin-1. */
char *bl_amiga_release_name (const BlExport *export);

/* Returns the text, with its final 0, that the Version command looks for in a program. */
GBytes *bl_amiga_version_text (const BlExport *export);
