/* SPDX-License-Identifier: MIT-0 */
#include "exporters/kit/player/kit-world.h"

BlWorld *bl_kit_world;
const BlPackKit *bl_kit_layout;
