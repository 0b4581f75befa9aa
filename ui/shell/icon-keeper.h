/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

/* Keeps each icon of the theme that has been shown, until the program ends. */
void bl_keep_icons (void);
