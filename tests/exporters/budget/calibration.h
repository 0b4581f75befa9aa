/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Fits a machine's prices to what its emulator reports for many scenes, and prints them. */
#pragma once

#include "core/model/project/machine.h"

/* The reports are kept in the file `notebook`, and those that it has already are not taken again. */
void bl_calibrate (BlMachine machine, const char *notebook);
