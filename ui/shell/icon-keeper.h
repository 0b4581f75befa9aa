/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A way round a crash in GTK's icon cache. */
#pragma once

/* Keeps each icon of the theme that has been shown, until the program ends. */
void bl_keep_icons (void);
