/* SPDX-License-Identifier: MIT-0 */
/* Sends text to the serial port, at 9600 baud with eight bits and no parity. */
#pragma once

#include <stdint.h>

void serial_set_speed (void);
void serial_write (const char *text);
