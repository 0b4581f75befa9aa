/* SPDX-License-Identifier: MIT-0 */
#pragma once

/* A game hears each signal for one frame. */
void bl_kit_forget_signals (void);
