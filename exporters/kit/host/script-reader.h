/* SPDX-License-Identifier: MIT-0 */
/* Reads a script's text, as `blitloom replay` takes it, into the words of core/engine/game/replay.h. */
#pragma once

#include "exporters/kit/tool-files.h"

/* Ends the program, naming the line, if the script is wrong. */
BlToolFile bl_host_read_script (const char *path);
