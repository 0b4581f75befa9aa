/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The dialogs for the game's settings and text, the copper gradients and the hero. Each makes one undo step
 * if it is accepted. */
#pragma once

#include "ui/shell/window.h"

void bl_cards_dialog_open (BlWindow *window);
void bl_font_dialog_open (BlWindow *window);
void bl_game_dialog_open (BlWindow *window);
void bl_gradient_dialog_open (BlWindow *window);
void bl_hero_dialog_open (BlWindow *window);
void bl_saving_dialog_open (BlWindow *window);
void bl_status_bar_dialog_open (BlWindow *window);
