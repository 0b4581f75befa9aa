/* SPDX-License-Identifier: MIT-0 */
/* The soft player's pictures, sound and keys, through SDL. */
#pragma once

#include "core/engine/soft/soft-player.h"

/* Plays until the game quits or the window is closed. */
void bl_host_play_in_window (BlSoftPlayer *player, const char *title);

/* Saves the present picture as a BMP file. */
void bl_host_save_picture (BlSoftPlayer *player, const char *path);
