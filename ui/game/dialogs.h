/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The dialogs behind the Game menu and the Properties panel. Each that is accepted makes one undo step. */
#pragma once

#include "core/edit/properties/property-owner.h"
#include "ui/shell/window.h"

void bl_game_dialog_open (BlWindow *window);
void bl_gradient_dialog_open (BlWindow *window);
void bl_hero_dialog_open (BlWindow *window);

/* `index` is -1 for a new sprite. */
void bl_sprite_dialog_open (BlWindow *window, int index);

/* Adds a property to each of the BlOwner records, of which it keeps a reference. */
void bl_property_dialog_open (BlWindow *window, GArray *owners);
