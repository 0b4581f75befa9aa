/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads and writes a script of key presses as text, in lines of `FRAMES KEY...`. A first line `rate 50`
 * makes the frames game steps. */
#pragma once

#include "core/model/game/script.h"

BlScript *bl_script_load (const char *path, GError **error);

/* Errors name the line. */
BlScript *bl_script_parse (GBytes *text, GError **error);
GBytes *bl_script_to_text (const BlScript *script);
