/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The dialog that asks for a new property's name and type. */
#pragma once

#include "ui/shell/window.h"

/* Adds the property to each BlOwner in `owners`, and keeps a reference to the array meanwhile. */
void bl_property_dialog_open (BlWindow *window, GArray *owners);
