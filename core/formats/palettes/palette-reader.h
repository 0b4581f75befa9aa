/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Palette files of any format that Blitloom reads, recognised by content. A picture gives its palette. */
#pragma once

#include "core/base/task.h"
#include "core/model/art/palette.h"

/* On success the palette has at least one colour. */
gboolean bl_palette_load (const char *path, BlPalette *palette, BlTask *task, GError **error);

/* `name` is for messages. */
gboolean bl_palette_parse (GBytes *file, const char *name, BlPalette *palette, BlTask *task, GError **error);
