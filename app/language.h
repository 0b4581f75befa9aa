/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Sets up translation for both programs. */
#pragma once

/* Sets the locale and finds the translations. */
void bl_language_set_up (void);
